//! How a game ends.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

/// The result of a finished game, and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    winner: Option<Side>,
    reason: Reason,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Triôdion: the loser has fewer than three pieces.
    TooFewPieces,
    /// Triôdion: the loser cannot move.
    Blocked,
    /// Tavla: the winner has borne off all fifteen.
    BorneOff,
    /// Zatrikon: the loser is in check and cannot move.
    Checkmate,
    /// Zatrikon: the side to move is not in check and cannot move.
    Stalemate,
    /// Zatrikon: the loser, or in a draw each side, has only a king.
    BareKing,
    /// Zatrikon: neither side could ever mate.
    DeadMaterial,
    /// The same position has arisen three times.
    Repetition,
    /// A hundred plies have passed without progress.
    NoProgress,
    /// The players ended the game themselves, by resigning or agreeing a draw.
    Declared,
}

impl Outcome {
    /// A win for `winner`.
    #[doc(hidden)]
    pub const fn win(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A draw.
    #[doc(hidden)]
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }

    /// Who won; nobody in a draw.
    pub const fn winner(self) -> Option<Side> {
        self.winner
    }

    /// Why the game is over.
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn score(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match (self.reason, self.winner) {
            (Reason::TooFewPieces, _) => "by leaving the opponent two pieces",
            (Reason::Blocked, _) => "by leaving the opponent no move",
            (Reason::BorneOff, _) => "by bearing off all fifteen",
            (Reason::Checkmate, _) => "by checkmate",
            (Reason::Stalemate, _) => "by stalemate",
            (Reason::BareKing, Some(_)) => "against a bare king",
            (Reason::BareKing, None) => "with both kings bare",
            (Reason::DeadMaterial, _) => "with too few men left to mate",
            (Reason::Repetition, _) => "by the third repetition",
            (Reason::NoProgress, _) => "after 100 plies without progress",
            (Reason::Declared, Some(_)) => "by resignation",
            (Reason::Declared, None) => "by agreement",
        };
        match self.winner {
            Some(winner) => write!(f, "{winner} wins {reason}"),
            None => write!(f, "Drawn {reason}"),
        }
    }
}
