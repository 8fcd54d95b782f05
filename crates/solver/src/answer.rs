//! The answer to "how is this target solved?".

use crate::{Arrangement, Obstacle, Solutions};

/// How much work [`Solver::answer`](crate::Solver::answer) may spend on numbering the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// As much as it takes.
    Always,
    /// A second or two, judged by work and not by the clock.
    IfPrompt,
    /// None: the first solution found will do.
    Never,
}

/// A target's solutions, one of them, or the reason that it has none.
#[derive(Clone, Debug)]
pub enum Answer {
    /// Every solution. There is at least one.
    Numbered(Box<Solutions>),
    /// The first solution found.
    Unnumbered {
        /// The solution.
        arrangement: Arrangement,
        /// Whether the watch stopped the numbering, so that another run might give a number.
        was_stopped: bool,
    },
    /// There is no solution.
    Impossible(Box<Obstacle>),
}

impl Answer {
    /// The solution with the least number, or else the first found.
    ///
    /// # Errors
    ///
    /// The obstacle, if there is no solution.
    pub fn arrangement(&self) -> Result<Arrangement, &Obstacle> {
        match self {
            Self::Numbered(solutions) => solutions.iter().next().ok_or(&Obstacle::Exhausted),
            Self::Unnumbered { arrangement, .. } => Ok(arrangement.clone()),
            Self::Impossible(obstacle) => Err(obstacle),
        }
    }
}
