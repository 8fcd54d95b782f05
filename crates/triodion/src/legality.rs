//! Judging one move, rule by rule.

use stomakhion_game::Position as _;
use thiserror::Error;

use crate::board;
use crate::{BoardPoint, Line, Move, Position};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Violation {
    /// The side to move has already lost.
    #[error("the game is over")]
    GameOver,
    /// A slide, with pieces still in hand.
    #[error("all pieces in hand must be placed before any moves")]
    MustPlace,
    /// A placement, with none in hand.
    #[error("no piece is left in hand, so one on the board must move, as in d2-d3")]
    NoneInHand,
    /// The mover has no piece on this point.
    #[error("the player has no piece on {0}")]
    NotOwnPiece(BoardPoint),
    /// This point is not empty.
    #[error("a piece may go only to an empty point, and {0} is taken")]
    Occupied(BoardPoint),
    /// A flight, by a side that may not fly.
    #[error("a piece slides only to the next point along a line")]
    NotAdjacent,
    /// The move completes this line, which its side has just broken.
    #[error("the three on {0} was just broken, and may not be formed again at once")]
    Banned(Line),
    /// The move wins a piece and takes none.
    #[error("a move that completes a three must take a piece")]
    CaptureOwed,
    /// A capture with no new three.
    #[error("only a move that completes a three takes a piece")]
    NoThree,
    /// A capture by a placement, under rules that allow none.
    #[error("nothing is captured while pieces are being entered")]
    CaptureWhileEntering,
    /// A capture by a three that shares a piece, under rules that allow none.
    #[error("a three that shares a piece with a standing three wins nothing")]
    SharedPiece,
    /// There is no opposing piece to take on this point.
    #[error("there is no opposing piece on {0}")]
    NoVictim(BoardPoint),
    /// The piece on this point is safe.
    #[error("the piece on {0} stands in a three, and is safe")]
    Protected(BoardPoint),
}

impl Position {
    pub(crate) fn check(&self, chosen: Move) -> Result<(), Violation> {
        let Move { from, to, capture } = chosen;
        let mover = self.turn;
        match (from, self.hands[mover]) {
            _ if self.outcome().is_some() => return Err(Violation::GameOver),
            (Some(_), 1..) => return Err(Violation::MustPlace),
            (None, 0) => return Err(Violation::NoneInHand),
            (Some(from), _) if self.piece_at(from) != Some(mover) => {
                return Err(Violation::NotOwnPiece(from));
            }
            _ if self.piece_at(to).is_some() => return Err(Violation::Occupied(to)),
            (Some(from), _) if !from.is_adjacent(to) && !self.flies(mover) => {
                return Err(Violation::NotAdjacent);
            }
            _ => {}
        }
        let after = self.pieces[mover] ^ from.map_or(0, BoardPoint::bit) | to.bit();
        if let Some(ban) = self.ban(mover).filter(|ban| after & ban.0 == ban.0) {
            return Err(Violation::Banned(ban));
        }
        let no_capture = if board::in_threes(after) & to.bit() == 0 {
            Some(Violation::NoThree)
        } else if from.is_none() && !self.rules.captures_on_placing {
            Some(Violation::CaptureWhileEntering)
        } else {
            (!self.earns_capture(after, to)).then_some(Violation::SharedPiece)
        };
        match (capture, no_capture) {
            (None, None) if self.victims() != 0 => Err(Violation::CaptureOwed),
            (Some(_), Some(rule)) => Err(rule),
            (Some(victim), _) if self.piece_at(victim) != Some(!mover) => Err(Violation::NoVictim(victim)),
            (Some(victim), _) if self.victims() & victim.bit() == 0 => Err(Violation::Protected(victim)),
            _ => Ok(()),
        }
    }
}
