//! The state of a game.

use stomakhion_game::Side;

use crate::square::Squares;
use crate::{Chessman, Direction, Role, Rules, Square, attacks};

/// The men, the side to move, any en passant square and the counters, under one set of [`Rules`].
///
/// Most of its methods come from the traits in [`prelude`](crate::prelude).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) roles: [Squares; 7],
    pub(crate) sides: [Squares; 2],
    pub(crate) turn: Side,
    /// Set only when the capture is legal.
    pub(crate) en_passant: Option<Square>,
    pub(crate) clock: u16,
    pub(crate) move_number: u16,
    pub(crate) rules: Rules,
}

impl Position {
    /// The man on a square.
    pub fn piece_at(&self, square: Square) -> Option<Chessman> {
        let side = Side::BOTH.into_iter().find(|&side| self.sides[side] & square.bit() != 0)?;
        Some(Chessman { side, role: self.role_at(square)? })
    }

    /// Where a side's king stands.
    #[inline]
    #[doc(hidden)]
    pub fn king(&self, side: Side) -> Square {
        Square::first(self.all(Role::King) & self.sides[side])
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.is_king_attacked(self.turn)
    }

    /// The square on which a pawn can now capture en passant.
    #[doc(hidden)]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    #[inline]
    pub(crate) fn all(&self, role: Role) -> Squares {
        self.roles[role.index()]
    }

    #[inline]
    pub(crate) fn pawns(&self) -> Squares {
        self.all(Role::Pawn(Direction::Up)) | self.all(Role::Pawn(Direction::Down))
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        self.roles.iter().position(|squares| squares & square.bit() != 0).map(|index| Role::ALL[index])
    }

    #[inline]
    pub(crate) fn put(&mut self, square: Square, piece: Chessman) {
        self.roles[piece.role.index()] |= square.bit();
        self.sides[piece.side] |= square.bit();
    }

    #[inline]
    pub(crate) fn clear(&mut self, squares: Squares) {
        self.roles.iter_mut().for_each(|men| *men &= !squares);
        self.sides.iter_mut().for_each(|men| *men &= !squares);
    }

    /// The squares that a man attacks.
    #[inline(always)]
    pub(crate) fn reach(&self, role: Role, from: Square, occupied: Squares) -> Squares {
        match (role, self.rules == Rules::SHATRANJ) {
            (Role::Pawn(direction), _) => attacks::pawn(from.bit(), direction, 1),
            (Role::Knight, _) => attacks::KNIGHT[from.index()],
            (Role::Bishop, true) => attacks::ELEPHANT[from.index()],
            (Role::Bishop, false) => attacks::bishop(from, occupied),
            (Role::Rook, _) => attacks::rook(from, occupied),
            (Role::Queen, true) => attacks::COUNSELLOR[from.index()],
            (Role::Queen, false) => attacks::bishop(from, occupied) | attacks::rook(from, occupied),
            (Role::King, _) => attacks::KING[from.index()],
        }
    }

    /// The men of both sides that slide as a rook does, and those that slide as a bishop does.
    #[inline]
    pub(crate) fn sliders(&self) -> [Squares; 2] {
        let (rooks, queens) = (self.all(Role::Rook), self.all(Role::Queen));
        if self.rules == Rules::SHATRANJ {
            [rooks, 0]
        } else {
            [rooks | queens, self.all(Role::Bishop) | queens]
        }
    }

    /// The men of both sides that attack a square by a step or a leap.
    #[inline]
    pub(crate) fn leapers_onto(&self, square: Square) -> Squares {
        let by = |role| self.reach(role, square, 0) & self.all(role);
        let pawns = |direction| attacks::pawn(square.bit(), direction, -1) & self.all(Role::Pawn(direction));
        let medieval = if self.rules == Rules::SHATRANJ { by(Role::Bishop) | by(Role::Queen) } else { 0 };
        pawns(Direction::Up) | pawns(Direction::Down) | by(Role::Knight) | by(Role::King) | medieval
    }

    #[inline]
    pub(crate) fn is_attacked(&self, square: Square, by: Side, occupied: Squares) -> bool {
        let [straight, diagonal] = self.sliders();
        let sliders =
            attacks::rook(square, occupied) & straight | attacks::bishop(square, occupied) & diagonal;
        (sliders | self.leapers_onto(square)) & self.sides[by] != 0
    }

    #[inline]
    pub(crate) fn is_king_attacked(&self, side: Side) -> bool {
        self.is_attacked(self.king(side), !side, self.occupied())
    }
}
