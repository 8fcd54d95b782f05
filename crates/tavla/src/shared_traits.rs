//! The position as the code for all three games sees it.

use stomakhion_game::support::ChartStyle;
use stomakhion_game::{Annotations, MoveError, Outcome, ParseError, Reason, Side};

use crate::army::{Army, PIECES};
use crate::{Dice, Place, Play, Position, Rules, Violation};

impl stomakhion_game::Position for Position {
    const GAME: &'static str = "tavla";
    const TITLE: &'static str = "Tavla";
    const PASS: Option<Play> = Some(Play::PASS);

    type Rules = Rules;
    type Place = Place;
    type Move = Play;
    type Throw = Dice;
    type Violation = Violation;

    fn start(rules: Rules) -> Self {
        let mut army = Army::default();
        (0..PIECES).for_each(|_| army.add(Place::WAITING));
        Self { armies: [army; 2], turn: Side::White, rules }
    }

    fn parse(text: &str, rules: Rules) -> Result<Self, ParseError> {
        crate::notation::parse(text, rules)
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let winner = Side::BOTH.into_iter().find(|&side| self.armies[side].has_won())?;
        Some(Outcome::win(winner, Reason::BorneOff))
    }

    fn moves_with(&self, dice: Dice) -> Vec<Play> {
        self.plays(dice)
    }

    fn play_with(&self, dice: Dice, chosen: Play) -> Result<Self, Violation> {
        self.follow_exactly(dice, chosen)
    }

    fn read_move(&self, dice: Dice, text: &str) -> Result<Play, MoveError<Violation>> {
        self.interpret(dice, text.parse()?)
    }

    fn chart_in(&self, style: ChartStyle, annotations: &Annotations<Self>) -> String {
        crate::chart::chart(self, style, annotations)
    }

    fn is_progress(&self, _: &Self) -> bool {
        true
    }
}
