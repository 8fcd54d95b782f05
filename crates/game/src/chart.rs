//! A sheet of characters, for diagrams in the terminal.

use std::fmt;

use crate::{Annotations, Position};

/// Rows of characters that grow to hold whatever is written.
#[derive(Debug, Default)]
pub struct Chart(Vec<Vec<char>>);

impl Chart {
    /// Writes `text` rightwards from a cell.
    pub fn write(&mut self, column: usize, row: usize, text: impl fmt::Display) {
        if self.0.len() <= row {
            self.0.resize(row + 1, Vec::new());
        }
        let cells = &mut self.0[row];
        for (index, letter) in (column..).zip(text.to_string().chars()) {
            cells.resize(cells.len().max(index + 1), ' ');
            cells[index] = letter;
        }
    }

    /// Brackets the `width` cells that show a place: `[ ]` for a mark, `< >` for an end of an arrow, or `( )`
    /// if the last move touched it.
    pub fn highlight<P: Position>(
        &mut self,
        [column, row, width]: [usize; 3],
        place: P::Place,
        annotations: &Annotations<P>,
        has_moved: bool,
    ) {
        let (open, close) = match has_moved {
            _ if annotations.marks.contains(&place) => ('[', ']'),
            _ if annotations.arrows.iter().any(|&(from, to)| place == from || place == to) => ('<', '>'),
            true => ('(', ')'),
            false => return,
        };
        self.write(column - 1, row, open);
        self.write(column + width, row, close);
    }

    /// The rows as lines, and under them the arrows, which characters cannot draw.
    pub fn finish<P: Position>(self, annotations: &Annotations<P>) -> String {
        let mut lines = Vec::from_iter(self.0.iter().map(|row| String::from_iter(row).trim_end().to_owned()));
        let arrows = Vec::from_iter(annotations.arrows.iter().map(|(from, to)| format!("{from} -> {to}")));
        if !arrows.is_empty() {
            lines.push(format!("Arrows: {}", arrows.join(", ")));
        }
        lines.join("\n") + "\n"
    }
}
