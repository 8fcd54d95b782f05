//! The usual fast program for pentominoes: the box is one word, and its first empty cell is always filled next.
//!
//! Rows run along the short side. The X is laid first, and only in one quarter of the box.

use std::hint::black_box;
use std::time::Duration;

use stomakhion::Puzzle;

use super::grid::{CELL_CENTRE, Grid};
use crate::measure::best_time;

const WIDTH: u32 = 6;
const HEIGHT: u32 = 10;
const PIECES: usize = 12;

/// For each cell and each piece, the placements whose first cell it is.
type Placements = [[Vec<u64>; PIECES]; 64];

/// How long it takes to count the 9,356 tilings of the 6 x 10 box, without making its tables.
pub(crate) fn time(pentominoes: &Puzzle) -> Duration {
    let grid = Grid { size: [WIDTH.into(), HEIGHT.into()], samples: CELL_CENTRE };
    let mut placements: Placements = std::array::from_fn(|_| Default::default());
    let mask = |cells: &Vec<usize>| cells.iter().map(|cell| 1u64 << cell).sum();
    let of_piece = |piece| grid.placements_of(piece, 8).iter().map(mask).collect();
    let mut masks: Vec<Vec<u64>> = pentominoes.pieces().iter().map(of_piece).collect();
    masks.sort_by_key(Vec::len);
    for (piece, masks) in masks.iter().enumerate() {
        masks.iter().for_each(|&mask| placements[mask.trailing_zeros() as usize][piece].push(mask));
    }
    // The X has the fewest placements. Its centre is one row past its first cell, and on no middle line of this box.
    let is_in_first_quarter = |cross: &&u64| {
        let centre = cross.trailing_zeros() + WIDTH;
        centre % WIDTH < WIDTH / 2 && centre / WIDTH < HEIGHT / 2
    };
    best_time(|| {
        let crosses = black_box(&masks[0]).iter().filter(is_in_first_quarter);
        let tilings: u64 = crosses.map(|&cross| 4 * fill(&placements, cross, (1 << PIECES) - 2)).sum();
        assert_eq!(tilings, 9356);
    })
}

fn fill(placements: &Placements, covered: u64, unused: u32) -> u64 {
    if unused == 0 {
        return 1;
    }
    let here = &placements[covered.trailing_ones() as usize];
    let (mut untried, mut tilings) = (unused, 0);
    while untried != 0 {
        let piece = untried.trailing_zeros();
        untried &= untried - 1;
        for mask in &here[piece as usize] {
            if mask & covered == 0 {
                tilings += fill(placements, covered | mask, unused & !(1 << piece));
            }
        }
    }
    tilings
}
