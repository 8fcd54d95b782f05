//! Judging one move, rule by rule.

use stomakhion_game::Deterministic;
use thiserror::Error;

use crate::square::Squares;
use crate::{Move, Position, Role, Rules, Square};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Violation {
    /// The side to move has no move at all.
    #[error("the game is over")]
    GameOver,
    /// The mover has no man on this square.
    #[error("the player has no man on {0}")]
    NotOwnMan(Square),
    /// The mover has no man of the kind, or in the place, that a short move names.
    #[error("the player has no such man")]
    NoSuchMan,
    /// The move ends where it began.
    #[error("a man may not end where it began, even after a full circle")]
    FullCircle,
    /// The mover has a man on this square already.
    #[error("the player's own man stands on {0}")]
    OwnMan(Square),
    /// A man of this kind does not move like that, or its way is blocked.
    #[error("no {} has an open way to {to}", name(*role))]
    Unreachable {
        /// The kind of man.
        role: Role,
        /// Where it was to go.
        to: Square,
    },
    /// A short move marks a capture on this square, where there is none.
    #[error("there is nothing to capture on {0}")]
    NothingToCapture(Square),
    /// The mover's king would be attacked.
    #[error("it would leave the king attacked")]
    KingAttacked,
    /// A pawn reaches its goal and does not become a queen, rook, bishop or knight.
    #[error("a pawn that reaches its goal must become a queen, rook, bishop or knight")]
    PromotionOwed,
    /// A promotion where there is none.
    #[error("only a pawn that reaches its goal is promoted, and only under the circular rules")]
    NoPromotion,
    /// A bare king does something other than take the last opposing man.
    #[error("a bare king may only capture the last opposing man")]
    BareKing,
}

pub(crate) fn name(role: Role) -> &'static str {
    ["pawn", "pawn", "knight", "bishop", "rook", "queen", "king"][role.index()]
}

impl Position {
    pub(crate) fn check(&self, chosen: Move) -> Result<(), Violation> {
        let Move { from, to, promotion } = chosen;
        if self.count_moves() == 0 {
            return Err(Violation::GameOver);
        }
        let role =
            self.piece_at(from).filter(|man| man.side == self.turn).ok_or(Violation::NotOwnMan(from))?.role;
        let is_promoted = match role {
            Role::Pawn(direction) => {
                self.rules == Rules::CIRCULAR && direction.goal(self.turn) & to.bit() != 0
            }
            _ => false,
        };
        Err(match promotion {
            _ if from == to => Violation::FullCircle,
            _ if self.sides[self.turn] & to.bit() != 0 => Violation::OwnMan(to),
            _ if self.destinations(role, from) & to.bit() == 0 => Violation::Unreachable { role, to },
            Some(_) if !is_promoted => Violation::NoPromotion,
            _ if is_promoted && !promotion.is_some_and(|role| Role::PROMOTIONS.contains(&role)) => {
                Violation::PromotionOwed
            }
            _ if self.allowed_by_bare_king_rule() & to.bit() == 0 => Violation::BareKing,
            _ if self.exposes_king(chosen) => Violation::KingAttacked,
            _ => return Ok(()),
        })
    }

    /// Where a man could go, were it not for its king and its own side's men.
    fn destinations(&self, role: Role, from: Square) -> Squares {
        let attacked = self.reach(role, from, self.occupied());
        let Role::Pawn(direction) = role else { return attacked };
        let step = |squares| direction.advance(squares, 1) & !self.occupied();
        let at_home = if self.rules == Rules::SHATRANJ { 0 } else { from.bit() & direction.home(self.turn) };
        attacked & (self.sides[!self.turn] | self.en_passant.map_or(0, Square::bit))
            | step(from.bit())
            | step(step(at_home))
    }
}
