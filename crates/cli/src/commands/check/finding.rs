//! What `check` has to say about one file.

use std::fmt::Display;
use std::path::Path;

use serde::Serialize;
use stomakhion::silhouette::Drawing;
use stomakhion::solver::{Counts, Grade};
use stomakhion::{Puzzle, Target};

use crate::exit::Status;

pub(super) type Ring = Vec<[f64; 2]>;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(super) enum Verdict {
    Solved,
    Close,
    Impossible,
    Undecided,
    Unreadable,
}

impl Verdict {
    pub(super) const ALL: [Self; 5] =
        [Self::Solved, Self::Close, Self::Impossible, Self::Undecided, Self::Unreadable];

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Close => "close",
            Self::Impossible => "impossible",
            Self::Undecided => "undecided",
            Self::Unreadable => "unreadable",
        }
    }

    pub(super) fn status(self) -> Status {
        match self {
            Self::Solved | Self::Close => Status::Yes,
            Self::Impossible => Status::No,
            Self::Undecided => Status::Undecided,
            Self::Unreadable => Status::BadInput,
        }
    }
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        verdict.word()
    }
}

#[derive(Serialize)]
pub(super) struct Finding {
    pub(super) file: String,
    pub(super) verdict: Verdict,
    pub(super) reason: String,
    #[serde(flatten)]
    pub(super) figure: Option<Figure>,
    pub(super) notes: Vec<String>,
    /// The names of the figures, if the file seems to hold several.
    pub(super) figures: Vec<String>,
    #[serde(skip)]
    pub(super) evidence: Option<Evidence>,
}

impl Finding {
    pub(super) fn new(path: &Path, verdict: Verdict, reason: impl Display) -> Self {
        let (file, reason) = (path.display().to_string(), reason.to_string());
        Self { file, verdict, reason, figure: None, notes: Vec::new(), figures: Vec::new(), evidence: None }
    }

    /// `reason` may begin with the file's name, which is then not said twice.
    pub(super) fn unreadable(path: &Path, reason: impl Display) -> Self {
        let reason = reason.to_string();
        Self::new(
            path,
            Verdict::Unreadable,
            reason.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&reason),
        )
    }
}

/// The exact figure that was found. Points are in the file's own coordinates.
#[derive(Serialize)]
pub(super) struct Figure {
    pub(super) deviation: f64,
    #[serde(flatten)]
    pub(super) counts: Counts,
    /// `None` if the count was cut short before a second solution.
    pub(super) unique: Option<bool>,
    /// `None` if the solutions are too many to compare.
    pub(super) forced: Option<Vec<String>>,
    pub(super) parts: usize,
    pub(super) holes: usize,
    pub(super) pinches: Vec<[f64; 2]>,
    pub(super) difficulty: Grade,
    pub(super) difficulty_score: f64,
    pub(super) pieces: Vec<Piece>,
    #[serde(skip)]
    pub(super) target: Target,
    #[serde(skip)]
    pub(super) outline: Drawing,
}

#[derive(Serialize)]
pub(super) struct Piece {
    pub(super) name: String,
    pub(super) flipped: bool,
    pub(super) points: Ring,
}

/// What a report picture shows, with y downward.
pub(super) struct Evidence {
    pub(super) puzzle: Puzzle,
    pub(super) is_drawing: bool,
    pub(super) outline: Vec<Ring>,
    pub(super) places: Vec<Option<Ring>>,
    pub(super) fault: Ring,
}
