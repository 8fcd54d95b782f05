//! The state of a game.

use stomakhion_game::support::ChartStyle;
use stomakhion_game::{Annotations, MoveError, Outcome, ParseError, Reason, Side};

use crate::army::{Army, PIECES};
use crate::{Dice, Place, Play, Rules, Step, Violation};

/// Where the thirty pieces are and who is to throw, under one set of [`Rules`].
///
/// Most of its methods come from the traits in [`prelude`](crate::prelude).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) armies: [Army; 2],
    pub(crate) turn: Side,
    pub(crate) rules: Rules,
}

impl Position {
    /// How many of a side's pieces are in a place.
    pub fn count(&self, side: Side, place: Place) -> u32 {
        self.armies[side].count(place)
    }

    /// How many of a side's pieces stand alone on a point, where they can be hit.
    pub fn lone_pieces(&self, side: Side) -> u32 {
        self.armies[side].lone().count_ones()
    }

    /// The pips that a side needs to bear everything off: 375 at the start.
    pub fn pips(&self, side: Side) -> u32 {
        PIECES * u32::from(Place::OFF.progress()) - u32::from(self.armies[side].progress)
    }

    /// The step of the side to throw from one place to another, with its hit.
    #[inline]
    pub(crate) fn step(&self, from: Place, to: Place) -> Step {
        Step { from, to, hits: self.armies[!self.turn].lone() & to.bit() != 0 }
    }

    /// Takes a step within a turn.
    #[inline]
    pub(crate) fn take(&mut self, step: Step) {
        self.armies[self.turn].remove(step.from);
        self.armies[self.turn].add(step.to);
        if step.hits {
            self.armies[!self.turn].remove(step.to);
            self.armies[!self.turn].add(Place::BAR);
        }
    }

    /// Takes back the last step.
    #[inline]
    pub(crate) fn retract(&mut self, step: Step) {
        self.armies[self.turn].remove(step.to);
        self.armies[self.turn].add(step.from);
        if step.hits {
            self.armies[!self.turn].remove(Place::BAR);
            self.armies[!self.turn].add(step.to);
        }
    }

    /// The position after a generated play.
    pub(crate) fn after(&self, play: Play) -> Self {
        let mut next = *self;
        play.steps().iter().for_each(|&step| next.take(step));
        Self { turn: !self.turn, ..next }
    }
}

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
