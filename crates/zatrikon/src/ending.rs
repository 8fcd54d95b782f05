//! Mate, stalemate, the bare king and dead material.

use stomakhion_game::{Deterministic, Outcome, Reason, Side};

use crate::square::Squares;
use crate::{Position, Role, Rules};

impl Position {
    /// A side's men, apart from its king.
    #[inline]
    pub(crate) fn followers(&self, side: Side) -> Squares {
        self.sides[side] & !self.all(Role::King)
    }

    /// The squares that the bare king rule lets the side to move go to.
    #[inline]
    pub(crate) fn allowed_by_bare_king_rule(&self) -> Squares {
        match (self.followers(self.turn), self.followers(!self.turn)) {
            _ if self.rules != Rules::SHATRANJ => Squares::MAX,
            (_, 0) => 0,
            (0, last) if last.is_power_of_two() => last,
            (0, _) => 0,
            _ => Squares::MAX,
        }
    }

    pub(crate) fn ending(&self) -> Option<Outcome> {
        let (mover, is_shatranj) = (self.turn, self.rules == Rules::SHATRANJ);
        if self.count_moves() > 0 {
            return self.is_dead().then_some(Outcome::draw(Reason::DeadMaterial));
        }
        Some(match [mover, !mover].map(|side| is_shatranj && self.followers(side) == 0) {
            [true, true] => Outcome::draw(Reason::BareKing),
            [false, true] => Outcome::win(mover, Reason::BareKing),
            [true, false] => Outcome::win(!mover, Reason::BareKing),
            _ if self.is_check() => Outcome::win(!mover, Reason::Checkmate),
            _ if is_shatranj => Outcome::win(!mover, Reason::Stalemate),
            _ => Outcome::draw(Reason::Stalemate),
        })
    }

    /// What a diagram calls an attack on the king.
    pub(crate) fn threat(&self) -> Option<&'static str> {
        self.is_check().then(|| if self.is_checkmate() { "mate" } else { "check" })
    }

    pub(crate) fn is_checkmate(&self) -> bool {
        self.ending().is_some_and(|outcome| outcome.reason() == Reason::Checkmate)
    }

    fn is_dead(&self) -> bool {
        let others = self.occupied() & !self.all(Role::King);
        let promotable = if self.rules == Rules::CIRCULAR { self.pawns() } else { 0 };
        let could_mate = self.all(Role::Rook) | self.all(Role::Queen) | promotable;
        self.rules != Rules::SHATRANJ && could_mate == 0 && others & others.wrapping_sub(1) == 0
    }
}
