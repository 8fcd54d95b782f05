//! The state of a game.

use stomakhion_game::Side;

use crate::army::{Army, PIECES};
use crate::{Place, Play, Rules, Step};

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
    pub(crate) fn pips(&self, side: Side) -> u32 {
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
