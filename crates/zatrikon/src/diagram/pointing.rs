//! A move is entered as its two squares. A promotion is then chosen by name.

use stomakhion_diagram::{Coord, Path};
use stomakhion_game::diagram::pointing::{Action, Entry, Pointable, Touch};
use stomakhion_game::{NoDice, Position as _, Side};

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

    fn choice(played: Move) -> &'static str {
        match played.promotion {
            Some(Role::Knight) => "zatrikon-example-knight",
            Some(Role::Bishop) => "zatrikon-example-bishop",
            Some(Role::Rook) => "zatrikon-example-rook",
            _ => "zatrikon-example-queen",
        }
    }
}
