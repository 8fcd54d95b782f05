//! The position as the code for all three games sees it.

use stomakhion_game::support::ChartStyle;
use stomakhion_game::{Annotations, Deterministic, MoveError, NoDice, Outcome, ParseError, Reason, Side};

use crate::position::PIECES;
use crate::{BoardPoint, Move, Position, Rules, Violation, board};

impl stomakhion_game::Position for Position {
    const GAME: &'static str = "triodion";
    const TITLE: &'static str = "Triôdion";

    type Rules = Rules;
    type Place = BoardPoint;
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
