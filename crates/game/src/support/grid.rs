//! A sheet of characters, for diagrams in the terminal.

use std::fmt;

/// Rows of characters that grow to hold whatever is written.
#[derive(Debug, Default)]
pub struct Grid(Vec<Vec<char>>);

impl Grid {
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

    /// Brackets the `width` cells that start at a cell: `[ ]` for a mark, else `( )` for the last move.
    pub fn highlight(&mut self, column: usize, row: usize, width: usize, is_marked: bool, has_moved: bool) {
        if is_marked || has_moved {
            let (open, close) = if is_marked { ('[', ']') } else { ('(', ')') };
            self.write(column - 1, row, open);
            self.write(column + width, row, close);
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row).trim_end()))
    }
}
