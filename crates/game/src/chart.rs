//! A sheet of characters, for diagrams in the terminal.

use std::fmt;

use crate::chart_style::Medium;
use crate::{Annotations, Position, Side};

/// A background, numbered as in a terminal's 256 colours. Both sides' pieces show on a board in any theme,
/// because its own colours are middle tones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The board, and its light squares.
    Light = 137,
    /// Dark squares.
    Dark = 94,
    /// What the last move touched.
    Moved = 65,
    /// A mark, an end of an arrow, or a king in check.
    Marked = 167,
    /// A die.
    Die = 230,
}

const PIECE_INKS: [u8; 2] = [231, 16];
const BOARD_INK: u8 = 52;

#[derive(Clone, Copy, Debug)]
struct Cell {
    letter: char,
    owner: Option<Side>,
    ground: Option<Ground>,
}

/// Rows of characters that grow to hold whatever is written.
#[derive(Debug)]
pub struct Chart {
    rows: Vec<Vec<Cell>>,
    has_colour: bool,
}

impl Chart {
    /// An empty chart.
    pub fn new(medium: Medium) -> Self {
        Self { rows: Vec::new(), has_colour: medium == Medium::ColourTerminal }
    }

    fn cell(&mut self, column: usize, row: usize) -> &mut Cell {
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), Cell { letter: ' ', owner: None, ground: None });
        &mut cells[column]
    }

    /// Writes `text` rightwards from a cell.
    pub fn write(&mut self, column: usize, row: usize, text: impl fmt::Display) {
        self.write_for(None, column, row, text);
    }

    /// Writes `text` in the colour of its owner's pieces.
    pub fn write_for(&mut self, owner: Option<Side>, column: usize, row: usize, text: impl fmt::Display) {
        for (column, letter) in (column..).zip(text.to_string().chars()) {
            let cell = self.cell(column, row);
            (cell.letter, cell.owner) = (letter, owner);
        }
    }

    /// Draws a plain piece: a disc or, where no colour tells the sides apart, `W` or `B`.
    pub fn counter(&mut self, side: Side, column: usize, row: usize) {
        self.write_for(Some(side), column, row, if self.has_colour { '●' } else { ['W', 'B'][side] });
    }

    /// Colours the background of a block of cells, if there is colour.
    pub fn fill(&mut self, [column, row, width, height]: [usize; 4], ground: Ground) {
        if self.has_colour {
            for row in row..row + height {
                (column..column + width).for_each(|column| self.cell(column, row).ground = Some(ground));
            }
        }
    }

    /// Brackets the `width` cells that show a place: `[ ]` for a mark, `< >` for an end of an arrow, or `( )`
    /// if the last move touched it. Returns the background that they get.
    pub fn highlight<P: Position>(
        &mut self,
        [column, row, width]: [usize; 3],
        place: P::Place,
        annotations: &Annotations<P>,
        has_moved: bool,
    ) -> Option<Ground> {
        let is_on_arrow = annotations.arrows.iter().any(|&(from, to)| place == from || place == to);
        let (open, close, ground) = match has_moved {
            _ if annotations.marks.contains(&place) => ('[', ']', Ground::Marked),
            _ if is_on_arrow => ('<', '>', Ground::Marked),
            true => ('(', ')', Ground::Moved),
            false => return None,
        };
        self.write(column - 1, row, open);
        self.write(column + width, row, close);
        self.fill([column - 1, row, width + 2, 1], ground);
        Some(ground)
    }

    /// The rows as lines, and under them the arrows, which characters cannot draw.
    pub fn finish<P: Position>(self, annotations: &Annotations<P>) -> String {
        let mut lines = Vec::from_iter(self.rows.iter().map(|row| line(row)));
        let arrows = Vec::from_iter(annotations.arrows.iter().map(|(from, to)| format!("{from} -> {to}")));
        if !arrows.is_empty() {
            lines.push(format!("Arrows: {}", arrows.join(", ")));
        }
        lines.join("\n") + "\n"
    }
}

/// Cells with no background keep the terminal's own colours.
fn line(cells: &[Cell]) -> String {
    let run = |run: &[Cell]| {
        let letters = String::from_iter(run.iter().map(|cell| cell.letter));
        let Some(ground) = run[0].ground else { return letters };
        let ink = run[0].owner.map_or(BOARD_INK, |side| PIECE_INKS[side]);
        format!("\x1b[38;5;{ink};48;5;{}m{letters}\x1b[0m", ground as u8)
    };
    let runs = cells.chunk_by(|one, next| (one.owner, one.ground) == (next.owner, next.ground));
    String::from_iter(runs.map(run)).trim_end().to_owned()
}
