//! The ring for a person at a terminal.
//!
//! Each player's half is laid straight, so that the squares look like a chessboard's, and lines at both ends carry
//! each ring round to the other half.

use stomakhion_game::support::{Chart, ChartStyle, Ground, Medium};
use stomakhion_game::{Annotations, Side};

use crate::{Chessman, Direction, Position, Role, Rules, Square};

const SQUARE_WIDTH: usize = 5;
/// The columns that the lines take at each end.
const BEND: usize = 10;
const WIDTH: usize = 2 * BEND + 8 * SQUARE_WIDTH;
/// Each ring takes two rows in each half, and the sectors' numbers take two between the halves.
const HEIGHT: usize = 18;
const KEY: usize = WIDTH + 3;

/// The first column of a sector, and whether it is in the half nearer to `viewer`.
fn column_of(sector: u8, viewer: Side) -> (usize, bool) {
    let from_left = usize::from(sector + [4, 12][viewer]) % 16;
    (BEND + SQUARE_WIDTH * from_left.min(15 - from_left), from_left < 8)
}

fn row_of(ring: u8, is_near: bool) -> usize {
    let depth = 2 * usize::from(ring);
    if is_near { HEIGHT - 2 - depth } else { depth }
}

/// Where colour tells the sides apart, both get the solid glyphs, which are easier to see.
fn glyph(piece: Chessman, medium: Medium) -> char {
    let side = if medium == Medium::ColourTerminal { Side::Black } else { piece.side };
    Chessman { side, ..piece }.glyph()
}

pub(crate) fn chart(position: &Position, style: ChartStyle, annotations: &Annotations<Position>) -> String {
    let mut chart = Chart::new(style.medium);
    bends(&mut chart);
    for square in Square::all() {
        let (column, is_near) = column_of(square.sector(), style.side);
        let (middle, row) = (column + SQUARE_WIDTH / 2, row_of(square.ring(), is_near));
        chart.write(
            middle - 1,
            HEIGHT / 2 - usize::from(!is_near),
            format_args!("{:2}", square.sector() + 1),
        );
        if square.is_dark() && style.medium != Medium::ColourTerminal {
            (row..row + 2).for_each(|row| chart.write(column, row, "░".repeat(SQUARE_WIDTH)));
        }
        if let Some(piece) = position.piece_at(square) {
            chart.write_for(
                Some(piece.side),
                middle - 1,
                row,
                format_args!(" {} ", glyph(piece, style.medium)),
            );
            if let Role::Pawn(direction) = piece.role {
                let arrow = if (direction == Direction::Up) == is_near { '→' } else { '←' };
                chart.write_for(Some(piece.side), middle, row + 1, arrow);
            }
        }
        let has_moved = annotations.last_move.is_some_and(|last| last.from == square || last.to == square);
        let ground = match chart.highlight([middle, row, 1], square, annotations, has_moved) {
            _ if position.is_check() && square == position.king(position.turn) => Ground::Marked,
            Some(ground) => ground,
            None if square.is_dark() => Ground::Dark,
            None => Ground::Light,
        };
        chart.fill([column, row, SQUARE_WIDTH, 2], ground);
    }
    key(&mut chart, position, style);
    // Without this selector some terminals draw the solid pawn as an emoji, which is black on both sides.
    chart.finish(annotations).replace('♟', "♟\u{fe0e}")
}

/// The lines that join the halves, with each ring's letter at their ends.
fn bends(chart: &mut Chart) {
    for (ring, letter) in (0..4).zip('a'..) {
        let (top, bottom, inset) = (row_of(ring, false), row_of(ring, true), 2 * usize::from(ring));
        let line = "─".repeat(BEND - 3 - inset);
        for (row, left, right) in [(top, '╭', '╮'), (bottom, '╰', '╯')] {
            chart.write(inset, row, format_args!("{left}{line}{letter}"));
            chart.write(WIDTH - BEND + 1, row, format_args!("{letter}{line}{right}"));
        }
        for row in top + 1..bottom {
            chart.write(inset, row, '│');
            chart.write(WIDTH - 1 - inset, row, '│');
        }
    }
}

/// Who sits where, the letter to type for each glyph, and any check.
fn key(chart: &mut Chart, position: &Position, style: ChartStyle) {
    for (side, row) in [(!style.side, 0), (style.side, HEIGHT - 2)] {
        chart.fill([KEY - 1, row, 3, 1], Ground::Light);
        chart.write_for(Some(side), KEY, row, glyph(Chessman { side, role: Role::King }, style.medium));
        chart.write(KEY + 3, row, side);
    }
    let [queen, bishop] =
        if position.rules == Rules::SHATRANJ { ["counsellor", "elephant"] } else { ["queen", "bishop"] };
    let names = ["king", queen, "rook", bishop, "knight", "pawn"];
    for (row, (role, name)) in (5..).zip(Role::ALL.into_iter().rev().zip(names)) {
        let letter = if role.is_pawn() { ' ' } else { role.letter() };
        let glyph = glyph(Chessman { side: style.side, role }, style.medium);
        chart.write(KEY, row, format_args!("{glyph}  {letter} {name}"));
    }
    if let Some(word) = position.threat() {
        chart.fill([KEY - 1, 13, word.len() + 3, 1], Ground::Marked);
        chart.write_for(Some(Side::White), KEY, 13, format_args!("{}!", word.to_uppercase()));
    }
}
