//! A piece set and the target to fill with it.

use std::fmt;

use stomakhion::solver::Obstacle;
use stomakhion::{Puzzle, Target};
use stomakhion_text::counted;

pub(crate) struct Problem {
    pub(crate) puzzle: Puzzle,
    pub(crate) target: Target,
}

impl Problem {
    /// The obstacle in words, with the flag that would get round it.
    pub(crate) fn why_not(&self, obstacle: &Obstacle) -> String {
        let is_smaller = matches!(obstacle, Obstacle::Area { target, pieces } if target < pieces);
        obstacle.explained(&self.puzzle) + if is_smaller { " (--some leaves pieces over)" } else { "" }
    }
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
