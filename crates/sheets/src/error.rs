//! Why a sheet cannot be made.

/// The most that one sheet of a gallery holds.
pub(crate) const MAX_FIGURES: usize = 10_000;
pub(crate) const MAX_PIECES: usize = 200_000;

/// Why a sheet cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A gallery has more figures or pieces than one sheet takes.
    #[error(
        "{0} pictures are too many for one sheet, which holds {figures} with {pieces} pieces in all",
        figures = MAX_FIGURES,
        pieces = MAX_PIECES
    )]
    SheetTooFull(usize),
    /// The least number of hints could not be proved promptly.
    #[error(
        "this figure needs so many hints that the fewest cannot be found; ask for a number of hints instead"
    )]
    TooManyHints,
    /// This piece has no width to speak of at the chosen size.
    #[error("piece {0} is too thin to cut; widen it or choose a larger size")]
    TooThin(String),
    /// No side of the tray's opening has room for a finger.
    #[error("the tray has no side with room for a notch; choose a larger size, or do without")]
    NoRoomForNotch,
    /// The pieces, or their size, do not suit a lesson.
    #[error("this lesson cannot be made: {0}")]
    NoLesson(&'static str),
    /// An answer failed verification.
    #[error("the answer is wrong: {0}")]
    WrongAnswer(#[from] stomakhion_solver::Fault),
    /// The pages could not be laid out.
    #[error(transparent)]
    Diagram(#[from] stomakhion_diagram::Error),
    /// The search for a solution failed or was stopped.
    #[error(transparent)]
    Search(#[from] stomakhion_solver::SearchError),
    /// The pieces cannot make the target.
    #[error("there is no solution: {0}")]
    NoSolution(Box<stomakhion_solver::Obstacle>),
    /// No solution has the number that was asked for.
    #[error("there is no solution {number}; choose from 1 to {count}")]
    NoSuchSolution {
        /// The number asked for.
        number: usize,
        /// How many solutions there are.
        count: usize,
    },
    /// The solution with this number does not have the given pieces in their places.
    #[error("solution {0} does not keep the given pieces")]
    NotACompletion(usize),
    /// A [`Choice`](crate::Choice) needs numbered solutions, and was given an answer without them.
    #[error("this choice needs numbered solutions; search with its `numbering`")]
    Unnumbered,
}
