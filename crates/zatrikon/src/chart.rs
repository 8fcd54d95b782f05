//! The ring in plain text, White at the bottom, and beside it the same squares unrolled into a table.
//!
//! Characters cannot draw a circle that can be read, so the ring is squared: four straight arms of four
//! sectors, joined by a corner for each ring.

use stomakhion_game::Annotations;
use stomakhion_game::support::{Chart, Medium};

use crate::{Position, Square};

/// The ring lies on a square of places this far across, with the sector numbers on its edge.
const LAST: usize = 15;
const PLACE_WIDTH: usize = 3;
/// The first column of the table.
const TABLE: usize = 54;

/// The cell of a place on the bottom side, once the board has made `quarters` anticlockwise.
fn turned(quarters: usize, across: usize, depth: usize) -> [usize; 2] {
    let [x, y] = (0..quarters).fold([across, LAST - depth], |[x, y], _| [y, LAST - x]);
    [1 + PLACE_WIDTH * x, y]
}

/// The cell of a sector, this many rings in from the numbers.
fn ring_cell(sector: u8, depth: u8) -> [usize; 2] {
    let from_white = usize::from(sector + 2) % 16;
    turned(from_white / 4, 6 + from_white % 4, depth.into())
}

/// The sectors run up the table from Black's line to Black's line, so that White's army stays together.
fn table_cell(square: Square) -> [usize; 2] {
    [TABLE + 4 + PLACE_WIDTH * usize::from(square.ring()), 16 - usize::from((square.sector() + 8) % 16)]
}

/// The lines that carry each ring round the four corners, with its letter at the bend.
fn corners(chart: &mut Chart) {
    for (quarters, (depth, letter)) in
        (0..4).flat_map(|quarters| (1..=4).zip('a'..).map(move |ring| (quarters, ring)))
    {
        let [x, y] = turned(quarters, depth, depth);
        for [u, v] in [turned(quarters, 5, depth), turned(quarters, depth, 5)] {
            (y.min(v)..=y.max(v)).for_each(|row| chart.write(x, row, '|'));
            chart.write(x.min(u), y, "-".repeat(x.abs_diff(u) + usize::from(x != u)));
        }
        chart.write(x, y, if quarters == 0 || quarters == 2 { letter } else { '+' });
    }
}

pub(crate) fn chart(position: &Position, annotations: &Annotations<Position>) -> String {
    let mut chart = Chart::new(Medium::Text);
    corners(&mut chart);
    for sector in 0..16 {
        let [column, row] = ring_cell(sector, 0);
        chart.write(column - 1, row, format_args!("{:2}", sector + 1));
    }
    for square in Square::all() {
        let empty = if square.is_dark() { ':' } else { '.' };
        let has_moved = annotations.last_move.is_some_and(|last| last.from == square || last.to == square);
        let in_table = table_cell(square);
        for [column, row] in [ring_cell(square.sector(), square.ring() + 1), in_table] {
            chart.write(column, row, position.piece_at(square).map_or(empty, |man| man.letter()));
            chart.highlight([column, row, 1], square, annotations, has_moved);
        }
        chart.write(TABLE, in_table[1], format_args!("{:2}", square.sector() + 1));
        chart.write(in_table[0], 0, square.ring_letter());
    }
    if let Some(word) = position.threat() {
        chart.write(PLACE_WIDTH * LAST / 2 - 1, LAST / 2, word);
    }
    chart.write(0, 18, "Capitals are White's. Pawns P and p go up the sectors, and D and d down.");
    chart.finish(annotations)
}
