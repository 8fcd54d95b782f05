//! The ring in a terminal, White at the bottom, and beside it the same squares unrolled into a table.

use std::f64::consts::TAU;

use stomakhion_game::Annotations;
use stomakhion_game::support::Grid;

use crate::{Position, Square};

/// The rows from the centre to the sector numbers. A character is about half as wide as it is tall.
const RADIUS: f64 = 11.5;
const RING_WIDTH: f64 = 1.75;
/// The first column of the table.
const TABLE: usize = 53;

/// The cell in the middle of a sector, this many rings in from the numbers.
fn cell(sector: f64, depth: f64) -> (usize, usize) {
    let (sine, cosine) = ((sector + 0.5) / 16.0 * TAU).sin_cos();
    let radius = RADIUS - RING_WIDTH * depth;
    ((2.0 * (RADIUS + radius * sine) + 2.0).round() as usize, (RADIUS + radius * cosine).round() as usize)
}

/// The sectors run up the table from Black's line to Black's line, so that White's army stays together.
fn table_cell(square: Square) -> (usize, usize) {
    (TABLE + 6 + 3 * usize::from(square.ring()), 16 - usize::from((square.sector() + 8) % 16))
}

pub(crate) fn chart(position: &Position, annotations: &Annotations<Position>) -> String {
    let mut grid = Grid::default();
    for square in Square::all() {
        let (sector, depth) = (f64::from(square.sector()), f64::from(square.ring() + 1));
        let empty = if square.is_dark() { ':' } else { '.' };
        let has_moved = annotations.last_move.is_some_and(|last| last.from == square || last.to == square);
        for (column, row) in [cell(sector, depth), table_cell(square)] {
            grid.write(column, row, position.piece_at(square).map_or(empty, |man| man.letter()));
            grid.highlight(column, row, 1, annotations.marks.contains(&square), has_moved);
        }
        let ((column, row), (table_column, table_row)) = (cell(sector, 0.0), table_cell(square));
        grid.write(column - usize::from(square.sector() >= 9), row, square.sector() + 1);
        grid.write(TABLE + 2, table_row, format_args!("{:2}", square.sector() + 1));
        grid.write(table_column, 0, square.ring_letter());
    }
    let key = [
        "Ring a is the outermost.",
        "Capitals are White's men.",
        "P, p: pawns going up.",
        "D, d: pawns going down.",
    ];
    for (row, line) in (19..).zip(key) {
        grid.write(TABLE, row, line);
    }
    if position.is_check() {
        grid.write(2 * RADIUS as usize + 1, RADIUS as usize, "check");
    }
    grid.to_string()
}
