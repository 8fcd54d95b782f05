//! The position as the code for all three games sees it.

use stomakhion_game::support::{ChartStyle, Medium};
use stomakhion_game::{Annotations, Deterministic, MoveError, NoDice, Outcome, ParseError, Side};

use crate::{Move, Position, Rules, Square, Violation};

impl stomakhion_game::Position for Position {
    const GAME: &'static str = "zatrikon";
    const TITLE: &'static str = "Zatrikon";

    type Rules = Rules;
    type Place = Square;
    type Move = Move;
    type Throw = NoDice;
    type Violation = Violation;

    fn start(rules: Rules) -> Self {
        let inner_ring = if rules == Rules::CIRCULAR { "QP4dqkp4DK" } else { "KP4dqkp4DQ" };
        Self::parse(&format!("RP4drrp4DR/NP4dnnp4DN/BP4dbbp4DB/{inner_ring} w - 0 1"), rules)
            .expect("the start is valid")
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

    fn outcome(&self) -> Option<Outcome> {
        self.ending()
    }

    fn moves_with(&self, _: NoDice) -> Vec<Move> {
        self.legal_moves().to_vec()
    }

    fn play_with(&self, _: NoDice, chosen: Move) -> Result<Self, Violation> {
        self.check(chosen).map(|()| self.play_unchecked(chosen))
    }

    fn read_move(&self, _: NoDice, text: &str) -> Result<Move, MoveError<Violation>> {
        self.read_short(text)
    }

    fn write_move(&self, chosen: Move) -> String {
        self.write_short(chosen)
    }

    fn chart_in(&self, style: ChartStyle, annotations: &Annotations<Self>) -> String {
        match style.medium {
            Medium::Text => crate::chart::chart(self, annotations),
            _ => crate::terminal_chart::chart(self, style, annotations),
        }
    }

    fn move_number(&self) -> u32 {
        self.move_number.into()
    }

    fn clock(&self) -> u32 {
        self.clock.into()
    }

    fn is_progress(&self, next: &Self) -> bool {
        next.clock == 0
    }

    fn repeats(&self, earlier: &Self) -> bool {
        *self == Self { clock: self.clock, move_number: self.move_number, ..*earlier }
    }
}
