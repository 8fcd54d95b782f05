//! The moves from one tiling: turning or mirroring a symmetric, connected group of its pieces.

use num_complex::Complex64;
use rustc_hash::FxHashMap;
use stomakhion_exact::{Point, Shape};

use super::moments::Moments;
use crate::Solutions;

/// The moments of each place that a piece can take, scaled into the unit disc.
pub(super) fn moments(solutions: &Solutions) -> Vec<Moments> {
    let Some(origin) = solutions.places().next().map(|place| &place.corners()[0]) else { return Vec::new() };
    let complex = |corner: &Point| {
        let [x, y] = (corner - origin).to_f64();
        Complex64::new(x, y)
    };
    let rings: Vec<Vec<Complex64>> =
        solutions.places().map(|place| place.corners().iter().map(complex).collect()).collect();
    let radius = rings.iter().flatten().map(|corner| corner.norm()).fold(0.0, f64::max);
    rings
        .iter()
        .map(|ring| Moments::of(&ring.iter().map(|corner| corner / radius).collect::<Vec<_>>()))
        .collect()
}

pub(super) struct Move {
    /// The tiling afterwards, as places.
    pub(super) tiling: Vec<u32>,
    pub(super) number: usize,
    /// The places of the group afterwards.
    pub(super) group: Vec<u32>,
}

/// One thread's finder of moves, with what it has worked out exactly.
pub(super) struct Mover<'a> {
    solutions: &'a Solutions,
    moments: &'a [Moments],
    touching: FxHashMap<[u32; 2], bool>,
    /// For a group's places, where each of its symmetries takes them.
    images: FxHashMap<Vec<u32>, Vec<Vec<u32>>>,
}

impl<'a> Mover<'a> {
    pub(super) fn new(solutions: &'a Solutions, moments: &'a [Moments]) -> Self {
        Self { solutions, moments, touching: FxHashMap::default(), images: FxHashMap::default() }
    }

    /// `tiling` must be sorted, and have fewer than 32 pieces.
    pub(super) fn moves(&mut self, tiling: &[u32]) -> Vec<Move> {
        let mut neighbours = vec![0; tiling.len()];
        for (a, b) in (0..tiling.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if self.share_a_side([tiling[a], tiling[b]]) {
                neighbours[a] |= 1 << b;
                neighbours[b] |= 1 << a;
            }
        }
        let moments = tiling.iter().map(|&place| self.moments[place as usize]).collect();
        let mut groups = Groups { neighbours, moments, promising: Vec::new() };
        for first in 0..tiling.len() {
            groups.grow(0, Moments::default(), 1 << first, (1 << first) - 1);
        }

        let mut moves = Vec::new();
        for members in groups
            .promising
            .into_iter()
            .filter(|members| (2..tiling.len()).contains(&(members.count_ones() as usize)))
        {
            let chosen = |inside: bool| {
                (0..tiling.len()).filter(move |i| (members >> i & 1 == 1) == inside).map(|i| tiling[i])
            };
            let images = self
                .images
                .entry(chosen(true).collect())
                .or_insert_with_key(|group| images(self.solutions, group));
            for group in images.iter() {
                let mut tiling: Vec<u32> = chosen(false).chain(group.iter().copied()).collect();
                tiling.sort_unstable();
                // A mirrored group is no solution if pieces may not be flipped.
                moves.extend(self.solutions.number_of_places(&tiling).map(|number| Move {
                    tiling,
                    number,
                    group: group.clone(),
                }));
            }
        }
        moves
    }

    fn share_a_side(&mut self, places: [u32; 2]) -> bool {
        let is_joined = || {
            Shape::union(places.map(|place| self.solutions.place(place)))
                .is_ok_and(|both| both.parts().len() == 1)
        };
        *self.touching.entry(places).or_insert_with(is_joined)
    }
}

fn images(solutions: &Solutions, group: &[u32]) -> Vec<Vec<u32>> {
    let outlines = || group.iter().map(|&place| solutions.place(place));
    let symmetries = Shape::union(outlines()).map(|shape| shape.symmetries()).unwrap_or_default();
    let image = |symmetry| group.iter().map(|&place| solutions.moved_place(place, symmetry)).collect();
    symmetries.iter().skip(1).filter_map(image).collect()
}

/// Lists each connected group once, as bits, and keeps those that may be symmetric.
struct Groups {
    neighbours: Vec<u32>,
    moments: Vec<Moments>,
    promising: Vec<u32>,
}

impl Groups {
    /// Adds each piece of `frontier` in turn, and leaves it out of all later groups.
    fn grow(&mut self, members: u32, moments: Moments, mut frontier: u32, mut left_out: u32) {
        while frontier != 0 {
            let piece = frontier.trailing_zeros() as usize;
            frontier &= frontier - 1;
            let (members, moments) = (members | 1 << piece, moments + self.moments[piece]);
            if moments.may_be_symmetric() {
                self.promising.push(members);
            }
            self.grow(members, moments, frontier | self.neighbours[piece] & !members & !left_out, left_out);
            left_out |= 1 << piece;
        }
    }
}
