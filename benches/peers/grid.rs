//! Pieces on a square grid, as the usual solvers see them: each placement is a set of sample points.

use std::collections::BTreeSet;

use stomakhion::Puzzle;
use stomakhion::exact::Shape;
use stomakhion::solver::Piece;

/// Samples are given in these parts of a cell. It is prime, so that none lies on a piece's edge.
const PARTS: i64 = 101;
pub(crate) const CELL_CENTRE: &[[i64; 2]] = &[[50, 50]];
pub(crate) const FOUR_POINTS: &[[i64; 2]] = &[[50, 17], [17, 51], [84, 50], [51, 84]];

/// Congruent pieces, and the samples that each of their placements covers, in rising order.
pub(crate) struct Kind {
    pub(crate) count: usize,
    pub(crate) placements: BTreeSet<Vec<usize>>,
}

pub(crate) struct Grid {
    pub(crate) size: [i64; 2],
    pub(crate) samples: &'static [[i64; 2]],
}

impl Grid {
    pub(crate) fn sample_count(&self) -> usize {
        (self.size[0] * self.size[1]) as usize * self.samples.len()
    }

    /// Every placement under the grid's eight symmetries, at whole offsets. The unsymmetric piece with the most
    /// corners is held to so few orientations that only one image of each tiling is left.
    pub(crate) fn kinds(&self, puzzle: &Puzzle) -> Vec<Kind> {
        let symmetries = if self.size[0] == self.size[1] { 8 } else { 4 };
        let unsymmetric =
            puzzle.pieces().iter().filter(|piece| Shape::from(piece.outline()).symmetries().len() == 1);
        let held = unsymmetric.max_by_key(|piece| piece.outline().corners().len());
        let mut kinds: Vec<Kind> = Vec::new();
        for piece in puzzle.pieces() {
            let placements = self.placements_of(piece, if Some(piece) == held { 8 / symmetries } else { 8 });
            match kinds.iter_mut().find(|kind| kind.placements == placements) {
                Some(twin) => twin.count += 1,
                None => kinds.push(Kind { count: 1, placements }),
            }
        }
        kinds
    }

    /// The samples that each of the piece's placements covers, in the first so many of its eight orientations.
    pub(crate) fn placements_of(&self, piece: &Piece, orientations: u8) -> BTreeSet<Vec<usize>> {
        let corners =
            piece.outline().corners().iter().map(|corner| corner.to_f64().map(|value| value as i64));
        let oriented =
            (0..orientations).map(|way| corners.clone().map(|corner| orient(corner, way)).collect());
        oriented.flat_map(|ring| self.placements(ring)).collect()
    }

    fn placements(&self, ring: Vec<[i64; 2]>) -> Vec<Vec<usize>> {
        let [across, up] = [0, 1].map(|axis| {
            let values = || ring.iter().map(|corner| corner[axis]);
            -values().min().unwrap_or(0)..=self.size[axis] - values().max().unwrap_or(0)
        });
        let offsets = across.flat_map(|x| up.clone().map(move |y| [x, y]));
        let covered = |[dx, dy]: [i64; 2]| {
            let ring: Vec<[i64; 2]> =
                ring.iter().map(|[x, y]| [(x + dx) * PARTS, (y + dy) * PARTS]).collect();
            (0..self.sample_count()).filter(|&sample| contains(&ring, self.sample(sample))).collect()
        };
        offsets.map(covered).collect()
    }

    fn sample(&self, number: usize) -> [i64; 2] {
        let (cell, [x, y]) =
            ((number / self.samples.len()) as i64, self.samples[number % self.samples.len()]);
        [cell % self.size[0] * PARTS + x, cell / self.size[0] * PARTS + y]
    }
}

fn orient([x, y]: [i64; 2], way: u8) -> [i64; 2] {
    let [x, y] = if way & 1 == 0 { [x, y] } else { [y, x] };
    [if way & 2 == 0 { x } else { -x }, if way & 4 == 0 { y } else { -y }]
}

fn contains(ring: &[[i64; 2]], [x, y]: [i64; 2]) -> bool {
    let crossings = ring.iter().zip(ring.iter().cycle().skip(1)).filter(|&(&[ax, ay], &[bx, by])| {
        (ay > y) != (by > y) && ((bx - ax) * (y - ay) > (by - ay) * (x - ax)) == (by > ay)
    });
    crossings.count() % 2 == 1
}
