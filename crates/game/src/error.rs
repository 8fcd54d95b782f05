//! Text that cannot be read, and moves that cannot be played.

use std::fmt::Display;

use thiserror::Error;

use crate::Outcome;

/// The most turns in a game or a record.
pub(crate) const MAX_PLIES: usize = 20_000;

/// Text that is not the position, move, throw or rule set that it should be.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    /// An error whose message gives the place, the cause and, if there is one, the fix.
    #[doc(hidden)]
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}

/// Why a move was refused. `V` is the game's own list of the rules that a move can break.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError<V> {
    /// The text is not a move at all.
    #[error(transparent)]
    Malformed(#[from] ParseError),
    /// The move breaks a rule.
    #[error("{rule}{}", listed("; try", candidates))]
    Illegal {
        /// The rule that it breaks.
        rule: V,
        /// Legal moves that may have been meant.
        candidates: Vec<String>,
    },
    /// The text fits all of these legal moves.
    #[error("it is ambiguous{}", listed("; write", .0))]
    Ambiguous(Vec<String>),
    /// The game has ended.
    #[error("the game is over ({0})")]
    GameOver(Outcome),
    /// The game's seed gives this other throw.
    #[error("the seed gives the throw {0} here")]
    WrongThrow(String),
    /// The game is as long as a record may be.
    #[error("a game may have at most {MAX_PLIES} plies")]
    TooLong,
}

impl<V> MoveError<V> {
    /// A move that breaks `rule`, with nothing to suggest instead.
    #[doc(hidden)]
    pub fn breaks(rule: V) -> Self {
        Self::Illegal { rule, candidates: Vec::new() }
    }

    /// Whether the fault lies in the input itself, so that the rules never came to judge it.
    #[doc(hidden)]
    pub fn is_malformed(&self) -> bool {
        matches!(self, Self::Malformed(_) | Self::TooLong)
    }
}

fn listed(lead: &str, moves: &[String]) -> String {
    const MOST: usize = 12;
    match moves {
        [] => String::new(),
        [only] => format!("{lead} {only}"),
        _ if moves.len() > MOST => {
            format!("{lead} {} or {} more", moves[..MOST].join(", "), moves.len() - MOST)
        }
        [others @ .., last] => format!("{lead} {} or {last}", others.join(", ")),
    }
}
