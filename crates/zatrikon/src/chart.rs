//! The ring in a terminal, White at the bottom.

use std::f64::consts::TAU;

use stomakhion_game::Annotations;
use stomakhion_game::support::Grid;

use crate::{Position, Square};

/// The rows from the centre to the sector numbers. A character is about half as wide as it is tall.
const RADIUS: f64 = 11.5;
const RING_WIDTH: f64 = 1.75;

/// The cell in the middle of a sector, this many rings in from the numbers.
fn cell(sector: f64, depth: f64) -> (usize, usize) {
    let (sine, cosine) = ((sector + 0.5) / 16.0 * TAU).sin_cos();
    let radius = RADIUS - RING_WIDTH * depth;
    ((2.0 * (RADIUS + radius * sine) + 2.0).round() as usize, (RADIUS + radius * cosine).round() as usize)
}

pub(crate) fn chart(position: &Position, annotations: &Annotations<Position>) -> String {
    let mut grid = Grid::default();
    for square in Square::all() {
        let (sector, depth) = (f64::from(square.sector()), f64::from(square.ring() + 1));
        let (column, row) = cell(sector, depth);
        let empty = if square.is_dark() { ':' } else { '.' };
        let has_moved = annotations.last_move.is_some_and(|last| last.from == square || last.to == square);
        grid.write(column, row, position.piece_at(square).map_or(empty, |man| man.letter()));
        grid.highlight(column, row, 1, annotations.marks.contains(&square), has_moved);
        if square.ring() == 0 {
            let (column, row) = cell(sector, 0.0);
            grid.write(column - usize::from(square.sector() >= 9), row, square.sector() + 1);
        }
    }
    let key = [
        "Rings: a outermost, d innermost",
        "Capitals are White's men",
        "P, p: pawns going up the sectors",
        "D, d: pawns going down",
    ];
    for (row, line) in key.iter().enumerate() {
        grid.write(4 * RADIUS as usize + 3, row, line);
    }
    if position.is_check() {
        grid.write(2 * RADIUS as usize + 1, RADIUS as usize, "check");
    }
    grid.to_string()
}
