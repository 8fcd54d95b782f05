//! A piece set and the target to fill with it.

use std::fmt;

use stomakhion::{Puzzle, Target};
use stomakhion_text::counted;

pub(crate) struct Problem {
    pub(crate) puzzle: Puzzle,
    pub(crate) target: Target,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = counted(self.puzzle.pieces().len(), "piece");
        write!(f, "{}, from the {pieces} of {}", self.target.name(), self.puzzle.name())
    }
}
