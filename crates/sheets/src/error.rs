//! Why a sheet cannot be made.

/// Why a sheet cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A gallery has more figures or pieces than one sheet takes.
    #[error(
        "{0} pictures are too many for one sheet, which holds {figures} with {pieces} pieces in all",
        figures = crate::gallery::MAX_FIGURES,
        pieces = crate::gallery::MAX_PIECES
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
    /// An answer failed verification.
    #[error("the answer is wrong: {0}")]
    WrongAnswer(#[from] stomakhion_solver::Fault),
    /// The pages could not be laid out.
    #[error(transparent)]
    Diagram(#[from] stomakhion_diagram::Error),
}
