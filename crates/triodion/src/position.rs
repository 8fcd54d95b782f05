//! The state of a game.

use stomakhion_game::support::ChartStyle;
use stomakhion_game::{Annotations, Deterministic, MoveError, NoDice, Outcome, ParseError, Reason, Side};

use crate::board::{self, Points};
use crate::{Line, Move, Point, Rules, Violation};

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
    pub fn piece_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side] & point.bit() != 0)
    }

    /// The pieces that a side has still to place.
    pub fn in_hand(&self, side: Side) -> u32 {
        self.hands[side].into()
    }

    /// The pieces that a side has left, on the board and in hand.
    #[inline]
    pub fn remaining(&self, side: Side) -> u32 {
        self.pieces[side].count_ones() + self.in_hand(side)
    }

    /// The line that a side has just broken, and may not complete on its next turn.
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

impl stomakhion_game::Position for Position {
    const GAME: &'static str = "triodion";
    const TITLE: &'static str = "Triôdion";

    type Rules = Rules;
    type Place = Point;
    type Move = Move;
    type Throw = NoDice;
    type Violation = Violation;

    fn start(rules: Rules) -> Self {
        Self { pieces: [0; 2], bans: [0; 2], hands: [PIECES; 2], turn: Side::White, rules }
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, ParseError> {
        crate::notation::parse(text, rules)
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let side = self.turn;
        if self.remaining(side) < 3 {
            return Some(Outcome::win(!side, Reason::TooFewPieces));
        }
        // A ban never takes away the last move: a piece of its line can slide into the gap.
        let can_move = self.hands[side] > 0
            || board::neighbours(self.pieces[side]) & self.empty() != 0
            || self.flies(side);
        (!can_move).then_some(Outcome::win(!side, Reason::Blocked))
    }

    fn moves_with(&self, _: NoDice) -> Vec<Move> {
        self.legal_moves().to_vec()
    }

    fn play_with(&self, _: NoDice, chosen: Move) -> Result<Self, Violation> {
        self.check(chosen).map(|()| self.play_unchecked(chosen))
    }

    fn read_move(&self, _: NoDice, text: &str) -> Result<Move, MoveError<Violation>> {
        let typed: Move = text.parse()?;
        self.check(typed).map(|()| typed).map_err(|rule| {
            let is_alike = |legal: &&Move| (legal.from, legal.to) == (typed.from, typed.to);
            MoveError::Illegal {
                rule,
                candidates: self.legal_moves().iter().filter(is_alike).map(Move::to_string).collect(),
            }
        })
    }

    fn chart_in(&self, style: ChartStyle, annotations: &Annotations<Self>) -> String {
        crate::chart::chart(self, style, annotations)
    }

    #[inline]
    fn is_progress(&self, next: &Self) -> bool {
        self.hands[self.turn] > 0 || self.pieces[!self.turn] != next.pieces[!self.turn]
    }
}
