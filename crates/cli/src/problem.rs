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
        let pieces = self.puzzle.pieces();
        let pieces = if pieces.iter().all(|piece| piece.palette_index().is_some()) {
            let names: Vec<&str> = pieces.iter().map(|piece| piece.name()).collect();
            format!("{} ({})", counted(names.len(), "piece"), names.join(" "))
        } else {
            format!("the {}", counted(pieces.len(), "piece"))
        };
        write!(f, "{}, from {pieces} of {}", spoken_name(&self.target), self.puzzle.name())
    }
}

/// A target's name for a sentence.
pub(crate) fn spoken_name(target: &Target) -> &str {
    if target.is_home() { "the set's own shape" } else { target.name() }
}
