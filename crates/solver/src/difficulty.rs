//! How hard a target is for a person.

use std::fmt;

use stomakhion_exact::Point;

use crate::{Puzzle, Target};

/// How much of a solution a silhouette hides.
///
/// People solve by reading pieces' edges off the outline. The score is the length of the seams, which they cannot
/// see, over the length of the outline, which they can. Every solution has the same seam length, so the score
/// needs no search, and does not change when the target is moved or turned.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Difficulty {
    score: f64,
}

/// A [`Difficulty`] in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// A score under 0.9.
    Easy,
    /// From 0.9 to 1.2.
    Medium,
    /// From 1.2 to 1.7.
    Hard,
    /// From 1.7 up.
    Fiendish,
}

impl Difficulty {
    /// The difficulty of filling `target` with the pieces of `puzzle`, supposing that it can be done.
    pub fn of(puzzle: &Puzzle, target: &Target) -> Self {
        let length = |[from, to]: [&Point; 2]| {
            let [x, y] = (to - from).to_f64();
            x.hypot(y)
        };
        let outline: f64 = target.shape().sides().map(length).sum();
        let edges: f64 = puzzle.pieces().iter().flat_map(|piece| piece.outline().sides()).map(length).sum();
        Self { score: ((edges - outline) / 2.0 / outline).max(0.0) }
    }

    /// Seam length over outline length.
    pub fn score(self) -> f64 {
        self.score
    }

    /// The score in a word.
    pub fn grade(self) -> Grade {
        match self.score {
            ..0.9 => Grade::Easy,
            0.9..1.2 => Grade::Medium,
            1.2..1.7 => Grade::Hard,
            _ => Grade::Fiendish,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        })
    }
}
