//! A job as an exact cover: cells, and the sets of them that may be covered at once.

use smallvec::SmallVec;
use stomakhion_exact::Motion;

use super::board::Neighbours;
use super::places::Places;
use super::tessellation::{Cell, SIXTHS};
use super::usage::Usage;
use crate::sorting::Order;

/// Numbers of cells, in order.
type Cells = SmallVec<[u16; 8]>;

pub(super) struct Cover {
    /// For each number on the board, whether it is a cell to cover.
    pub(super) cells: Vec<bool>,
    /// In the order of their first cells.
    pub(super) choices: Vec<Choice>,
    /// Given if no choice fits in a hollow of one or two cells.
    pub(super) neighbours: Option<Neighbours>,
    /// The cost of a piece that has so few places that the search may as well begin with it.
    pub(super) opening: Option<u64>,
}

/// A piece in a place, or several at once.
pub(super) struct Choice {
    pub(super) cells: Cells,
    /// What it adds to the pieces used.
    pub(super) cost: u64,
    /// How many tilings each one with this choice stands for.
    pub(super) weight: u32,
    pub(super) place: u32,
    /// Which way its first cell points, if that is a triangle.
    pub(super) sort_of_cell: Cell,
}

impl Choice {
    fn new(places: &Places, place: usize, cells: Cells, cost: u64, weight: u32) -> Self {
        let first = places.board.cells()[usize::from(cells[0])].expect("no piece lies in a gap");
        Self {
            cells,
            cost,
            weight,
            place: place as u32,
            sort_of_cell: first.map(|sixths| sixths.rem_euclid(SIXTHS)),
        }
    }

    pub(super) fn first(&self) -> usize {
        self.cells[0].into()
    }

    pub(super) fn last(&self) -> usize {
        self.cells[self.cells.len() - 1].into()
    }
}

impl Cover {
    /// The cover whose solutions are the tilings, but for some copies under `symmetries`, which are a group.
    ///
    /// They take the places of a piece without a twin to one another, and as many tilings have it in one place as in
    /// any image of that place. So only the earliest image is kept, and weighs as much as all.
    pub(super) fn of_tilings(places: &Places, usage: &Usage, symmetries: &[Motion]) -> Option<Self> {
        let maps: Vec<_> =
            symmetries.iter().map(|symmetry| cell_map(places, symmetry)).collect::<Option<_>>()?;
        let kinds = &places.kinds.inventory.kinds;
        let mut freedom = vec![0; kinds.len()];
        (0..places.len()).for_each(|place| freedom[places.kind(place)] += 1);
        let singles = (0..kinds.len()).filter(|&kind| kinds[kind].members.len() == 1 && freedom[kind] > 0);
        let restricted = singles.min_by_key(|&kind| freedom[kind]).filter(|_| maps.len() > 1);

        let choice = |place: usize| {
            let (kind, cells) = (places.kind(place), places.cells(place).map(|cell| cell as u16).collect());
            let mut weight = 1;
            if Some(kind) == restricted {
                let mut images: Vec<Cells> = maps.iter().map(|map| mapped(&cells, map)).collect();
                images.sort_unstable();
                images.dedup();
                weight = (images[0] == cells).then_some(images.len() as u32)?;
            }
            Some(Choice::new(places, place, cells, usage.units[kind], weight))
        };
        let choices: Vec<Choice> = (0..places.len()).filter_map(choice).collect();
        let piece_count: u32 = kinds.iter().map(|kind| kind.members.len() as u32).sum();
        let has_small_piece = choices.iter().any(|choice| choice.cells.len() < 3);
        Some(Self {
            cells: places.board.cells().iter().map(Option::is_some).collect(),
            choices,
            neighbours: places.board.neighbours().filter(|_| !has_small_piece),
            // With many twins the memo does the work, and each opening would need positions of its own.
            opening: restricted
                .filter(|_| 2 * usage.singles.count_ones() >= piece_count)
                .map(|kind| usage.units[kind]),
        })
    }

    /// The cover whose solutions are the tilings that `symmetry` takes to themselves.
    ///
    /// Such a tiling is made of whole orbits of places, which cover whole orbits of cells. So each orbit of cells
    /// becomes its earliest cell, and each orbit of places that does not overlap itself becomes one choice.
    pub(super) fn of_symmetric_tilings(places: &Places, usage: &Usage, symmetry: &Motion) -> Option<Self> {
        let map = cell_map(places, symmetry)?;
        let orbit_of = |cell: u16| {
            std::iter::successors(Some(cell), |&last| {
                Some(map[usize::from(last)]).filter(|&next| next != cell)
            })
            .min()
        };
        let earliest: Vec<u16> = (0..map.len() as u16).filter_map(orbit_of).collect();

        let choice = |place: usize| {
            let own: Cells = places.cells(place).map(|cell| cell as u16).collect();
            let mut kinds: SmallVec<[usize; 6]> = SmallVec::from_slice(&[places.kind(place)]);
            let mut image = mapped(&own, &map);
            while image != own {
                if image < own || image.iter().any(|cell| own.contains(cell)) {
                    return None;
                }
                kinds.push(if symmetry.is_mirroring() { places.mirrored_kind(place)? } else { kinds[0] });
                image = mapped(&image, &map);
            }
            let is_in_stock = |&kind: &usize| {
                kinds.iter().filter(|&&other| other == kind).count()
                    <= places.kinds.inventory.kinds[kind].members.len()
            };
            let mut cells = mapped(&own, &earliest);
            cells.dedup();
            let cost =
                kinds.iter().all(is_in_stock).then(|| kinds.iter().map(|&kind| usage.units[kind]).sum())?;
            Some(Choice::new(places, place, cells, cost, 1))
        };
        let mut choices: Vec<Choice> = (0..places.len()).filter_map(choice).collect();
        choices.order_by_key(Choice::first);
        let is_earliest =
            |(number, cell): (u16, &Option<_>)| cell.is_some() && earliest[usize::from(number)] == number;
        let cells = (0..).zip(places.board.cells()).map(is_earliest).collect();
        Some(Self { cells, choices, neighbours: None, opening: None })
    }

    /// The most numbers that one choice stretches over.
    pub(super) fn span(&self) -> usize {
        self.choices.iter().map(|choice| choice.last() - choice.first() + 1).max().unwrap_or(1)
    }
}

/// Where a symmetry of the target takes each number on the board. Those in gaps stay.
fn cell_map(places: &Places, symmetry: &Motion) -> Option<Vec<u16>> {
    let (moved, board) = (places.frame.on_cells(symmetry)?, &places.board);
    let image =
        |(number, cell): (usize, &Option<_>)| cell.map_or(Some(number), |cell| board.number(moved(cell)));
    board.cells().iter().enumerate().map(|cell| Some(image(cell)? as u16)).collect()
}

fn mapped(cells: &Cells, map: &[u16]) -> Cells {
    let mut mapped: Cells = cells.iter().map(|&cell| map[usize::from(cell)]).collect();
    mapped.sort_unstable();
    mapped
}
