//! A move is entered as its two squares. A promotion is then chosen by name.

use stomakhion_diagram::{Coord, Path, Scene};
use stomakhion_game::diagram::pointing::{Action, Entry, Pointable, Touch};
use stomakhion_game::diagram::{Drawable, View};
use stomakhion_game::{Annotations, NoDice, Position as _, Side};

use super::{cell, middle, polar};
use crate::{Move, Position, Role};

impl Pointable for Position {
    fn entries(&self, throw: NoDice) -> Vec<Entry<Self>> {
        let entry = |played: Move| {
            let arrival = if self.piece_at(played.to).is_some() { Action::Take } else { Action::Put };
            (vec![(Action::Lift, played.from), (arrival, played.to)], played)
        };
        self.moves_with(throw).into_iter().map(entry).collect()
    }

    fn field(&self, _: Side, (_, square): Touch<Self>) -> (Path, Coord) {
        (cell(square), polar(middle(square)))
    }

    fn part_way(
        &self,
        touches: &[Touch<Self>],
        view: &View,
        annotations: &Annotations<Self>,
    ) -> (Self, Scene) {
        let mut annotations = annotations.clone();
        annotations.arrows.extend(touches.as_chunks().0.iter().map(|&[(_, from), (_, to)]| (from, to)));
        (*self, self.diagram(view, &annotations))
    }

    fn choice(played: Move) -> &'static str {
        match played.promotion {
            Some(Role::Knight) => "zatrikon-example-knight",
            Some(Role::Bishop) => "zatrikon-example-bishop",
            Some(Role::Rook) => "zatrikon-example-rook",
            _ => "zatrikon-example-queen",
        }
    }
}
