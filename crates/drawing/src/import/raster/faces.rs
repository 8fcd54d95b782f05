//! The areas of one colour between a picture's lines. A line, a dot or a letter is shared out among those beside it.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use stomakhion_solver::sorting::Order;

use super::cells::Cells;
use super::patches::neighbours;
use crate::colour::{Colour, LIKE_GROUND, SAME_COLOUR, difference, mean, whiteness};

/// A board has at least this many free cells, each with this share of the picture.
const LEAST_CELLS: usize = 12;
const LEAST_SHARE: f64 = 3e-4;
/// A line across it crosses at least this many cells in a row.
const LEAST_ROW: usize = 4;

pub(super) struct Faces {
    width: usize,
    height: usize,
    pub(super) all: Vec<Face>,
}

/// Connected cells, each of which has the colour of its neighbours.
pub(super) struct Face {
    pub(super) cells: Vec<usize>,
    pub(super) colour: Colour,
}

/// Whether some row or column crosses evenly spaced edges, as on a board. That is much quicker to tell than the faces.
pub(super) fn may_be_board(picture: &Cells) -> bool {
    let Cells { width, height, ref colours, .. } = *picture;
    let is_ruled = |start: usize, step: usize, count: usize| {
        let is_edge = |nth: usize| {
            difference(colours[start + (nth - 1) * step], colours[start + nth * step]) > LIKE_GROUND
        };
        let edges = Vec::from_iter((2..count).filter(|&nth| is_edge(nth) && !is_edge(nth - 1)));
        let is_row = |first: usize, pitch: usize| {
            let has_edge = |at: usize| edges.iter().any(|edge| edge.abs_diff(at) <= 1 + LEAST_ROW / 2);
            (pitch * pitch) as f64 > LEAST_SHARE * (width * height) as f64
                && (2..=LEAST_ROW).all(|nth| has_edge(first + nth * pitch))
        };
        // A heavy line has two edges, and a slanting row meets two sets of lines.
        (0..edges.len())
            .any(|nth| edges[nth + 1..].iter().take(4).any(|next| is_row(edges[nth], next - edges[nth])))
    };
    (0..height).step_by(7).any(|y| is_ruled(y * width, 1, width))
        || (0..width).step_by(7).any(|x| is_ruled(x, width, height))
}

impl Faces {
    /// `noise` is how much a plain colour varies from cell to cell.
    pub(super) fn of(picture: &Cells, noise: u8) -> Self {
        let Cells { width, height, ref colours, .. } = *picture;
        let mut is_free = vec![true; colours.len()];
        for step in [1, width] {
            for cell in step..colours.len() {
                if difference(colours[cell - step], colours[cell]) > 6 + noise {
                    (is_free[cell - step], is_free[cell]) = (false, false);
                }
            }
        }
        let mut all = Vec::new();
        for seed in 0..colours.len() {
            let mut take = |&cell: &usize| std::mem::take(&mut is_free[cell]);
            let (mut cells, mut next) = (Vec::from_iter(Some(seed).filter(&mut take)), 0);
            while let Some(&cell) = cells.get(next) {
                cells.extend(neighbours(cell, 1, width, height).filter(&mut take));
                next += 1;
            }
            all.extend(mean(cells.iter().map(|&cell| colours[cell])).map(|colour| Face { cells, colour }));
        }
        Self { width, height, all }
    }

    /// For each cell, 255 if the nearest face is ink and 0 if it is ground. `is_ink` may say that a face is neither.
    pub(super) fn coverage(&self, is_ink: impl Fn(&Face) -> Option<bool>) -> Vec<u8> {
        let (mut owners, mut front) = (vec![None; self.width * self.height], VecDeque::new());
        for face in &self.all {
            let Some(owner) = is_ink(face) else { continue };
            face.cells.iter().for_each(|&cell| owners[cell] = Some(owner));
            front.extend(&face.cells);
        }
        while let Some(cell) = front.pop_front() {
            for other in neighbours(cell, 1, self.width, self.height) {
                if owners[other].is_none() {
                    owners[other] = owners[cell];
                    front.push_back(other);
                }
            }
        }
        owners.into_iter().map(|owner| if owner == Some(true) { 255 } else { 0 }).collect()
    }

    /// If many faces are of one size, as on a board: the coverage of those of each common colour, and of the two
    /// commonest together, each with their number.
    pub(super) fn boards(&self) -> Vec<(Vec<u8>, usize)> {
        let least = (LEAST_SHARE * (self.width * self.height) as f64) as usize;
        let mut sizes: Vec<usize> =
            self.all.iter().map(|it| it.cells.len()).filter(|&it| it > least).collect();
        sizes.sort_unstable();
        let Some(&usual) = sizes.get(sizes.len() / 2) else { return Vec::new() };
        let is_square = |face: &&Face| (6 * usual..14 * usual).contains(&(10 * face.cells.len()));
        let is_like = |colour: Colour, face: &Face| difference(colour, face.colour) <= SAME_COLOUR;
        let mut shades: Vec<(Vec<Colour>, usize)> = Vec::new();
        for face in self.all.iter().filter(is_square) {
            match shades.iter_mut().find(|(colours, _)| is_like(colours[0], face)) {
                Some((_, count)) => *count += 1,
                None => shades.push((vec![face.colour], 1)),
            }
        }
        shades.order_by_key(|&(_, count)| Reverse(count));
        shades.truncate(3);
        shades.retain(|&(_, count)| count >= LEAST_CELLS);
        if let [(first, many), (second, more), ..] = &shades[..] {
            shades.push((vec![first[0], second[0]], many + more));
        }
        // A heavy line is a face too, but it holds no square that is a third as wide as a cell.
        let side = usual.isqrt() / 3;
        let steps = [side, side * self.width, side * (self.width + 1), side / 2 * (self.width + 1)];
        let holds_square = |cells: &[usize]| {
            let own: HashSet<usize> = cells.iter().copied().collect();
            cells.iter().any(|cell| steps.iter().all(|step| own.contains(&(cell + step))))
        };
        let is_area = |face: &Face| {
            10 * face.cells.len() > usual && (whiteness(face.colour) > 200 || holds_square(&face.cells))
        };
        let board = |(colours, count): (Vec<Colour>, usize)| {
            let is_free =
                |face: &Face| is_square(&face) && colours.iter().any(|&colour| is_like(colour, face));
            (self.coverage(|face| is_area(face).then(|| is_free(face))), count)
        };
        shades.into_iter().map(board).collect()
    }
}
