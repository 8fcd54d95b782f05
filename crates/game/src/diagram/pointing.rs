//! Entering a move by pointing at a diagram.

use stomakhion_diagram::{Coord, Path, Scene};

use super::{Drawable, View};
use crate::{Annotations, Position, Side};

/// What pointing at a place does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Picks up one of the player's pieces.
    Lift,
    /// Puts a piece down.
    Put,
    /// Takes one of the opponent's.
    Take,
}

/// One part of entering a move.
pub type Touch<P> = (Action, <P as Position>::Place);

/// A legal move, and touches that enter it.
pub type Entry<P> = (Vec<Touch<P>>, <P as Position>::Move);

/// A game that can be played on its diagram.
pub trait Pointable: Drawable {
    /// Every legal move or else the pass, with each order in which it can be entered.
    fn entries(&self, throw: Self::Throw) -> Vec<Entry<Self>>;

    /// The area that answers to a touch by `mover`, and the spot in it to mark, as White sees the diagram.
    fn field(&self, mover: Side, touch: Touch<Self>) -> (Path, Coord);

    /// The position and its diagram when only the first `touches` of a legal move have been made.
    fn part_way(
        &self,
        touches: &[Touch<Self>],
        view: &View,
        annotations: &Annotations<Self>,
    ) -> (Self, Scene);

    /// The message that tells a move from others that have the same touches.
    fn choice(_played: Self::Move) -> &'static str {
        "game-pass"
    }
}

/// A move that is being entered.
#[derive(Debug)]
pub struct Pointing<P: Position> {
    entries: Vec<Entry<P>>,
    touches: Vec<Touch<P>>,
}

impl<P: Pointable> Pointing<P> {
    /// The start of a turn.
    pub fn new(position: &P, throw: P::Throw) -> Self {
        let mut pointing = Self { entries: position.entries(throw), touches: Vec::new() };
        pointing.lift_the_only_piece();
        pointing
    }

    /// Points at a place. A place that leads to no legal move puts back any piece that is held.
    pub fn touch(&mut self, place: P::Place) {
        let held = self.held();
        let at_place = |this: &Self| this.after(&this.touches).into_iter().find(|touch| touch.1 == place);
        if at_place(self).is_none() && held.is_some() {
            self.touches.pop();
        }
        self.touches.extend(at_place(self).filter(|_| held != Some(place)));
        self.lift_the_only_piece();
    }

    /// The touches so far.
    pub fn touches(&self) -> &[Touch<P>] {
        &self.touches
    }

    /// The place of the piece that has been lifted and not yet put down.
    pub fn held(&self) -> Option<P::Place> {
        self.touches.last().filter(|touch| touch.0 == Action::Lift).map(|touch| touch.1)
    }

    /// What can be touched now. While a piece is held, another can be lifted instead.
    pub fn open(&self) -> Vec<Touch<P>> {
        let onward = self.after(&self.touches);
        let mut instead =
            self.held().map_or(Vec::new(), |_| self.after(&self.touches[..self.touches.len() - 1]));
        instead.retain(|other| onward.iter().all(|touch| touch.1 != other.1));
        [onward, instead].concat()
    }

    /// The moves that need no further touch.
    pub fn finished(&self) -> Vec<P::Move> {
        self.entries
            .iter()
            .filter(|(touches, _)| *touches == self.touches)
            .map(|&(_, played)| played)
            .collect()
    }

    /// Arrows and marks that show a legal move.
    pub fn showing(&self, played: P::Move) -> Annotations<P> {
        let mut annotations = Annotations::default();
        let mut held = None;
        let entry = self.entries.iter().find(|(_, other)| *other == played);
        for &(action, place) in entry.into_iter().flat_map(|(touches, _)| touches) {
            match (action, held.take()) {
                (Action::Lift, _) => held = Some(place),
                (_, Some(from)) => annotations.arrows.push((from, place)),
                (_, None) => annotations.marks.push(place),
            }
        }
        annotations
    }

    fn after(&self, touches: &[Touch<P>]) -> Vec<Touch<P>> {
        let mut next = Vec::new();
        for touch in self.entries.iter().filter_map(|(all, _)| all.strip_prefix(touches)?.first()) {
            if !next.contains(touch) {
                next.push(*touch);
            }
        }
        next
    }

    fn lift_the_only_piece(&mut self) {
        if let [only @ (Action::Lift, _)] = self.after(&self.touches)[..] {
            self.touches.push(only);
        }
    }
}
