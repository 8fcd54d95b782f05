//! The state of a game.

use stomakhion_game::Side;

use crate::board::{self, Points};
use crate::{BoardPoint, Line, Rules};

pub(crate) const PIECES: u8 = 9;

/// The board, the pieces in hand, the side to move and any bans, under one set of [`Rules`].
///
/// Most of its methods come from the traits in [`prelude`](crate::prelude).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pieces: [Points; 2],
    /// The line that each side may not complete, or no points.
    pub(crate) bans: [Points; 2],
    pub(crate) hands: [u8; 2],
    pub(crate) turn: Side,
    pub(crate) rules: Rules,
}

impl Position {
    /// Whose piece stands on a point.
    pub fn piece_at(&self, point: BoardPoint) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side] & point.bit() != 0)
    }

    /// The pieces that a side has still to place.
    pub fn in_hand(&self, side: Side) -> u32 {
        self.hands[side].into()
    }

    /// The pieces that a side has left, on the board and in hand.
    #[inline]
    #[doc(hidden)]
    pub fn remaining(&self, side: Side) -> u32 {
        self.pieces[side].count_ones() + self.in_hand(side)
    }

    /// The line that a side has just broken, and may not complete on its next turn.
    #[doc(hidden)]
    pub fn ban(&self, side: Side) -> Option<Line> {
        (self.bans[side] != 0).then_some(Line(self.bans[side]))
    }

    #[inline]
    pub(crate) fn empty(&self) -> Points {
        board::ALL & !(self.pieces[0] | self.pieces[1])
    }

    #[inline]
    pub(crate) fn flies(&self, side: Side) -> bool {
        self.rules.flying && self.hands[side] == 0 && self.remaining(side) == 3
    }
}
