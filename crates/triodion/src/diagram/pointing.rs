//! A move is entered as the piece, its new point, and any piece that it takes.

use stomakhion_diagram::{Coord, Path, Rect, Scene};
use stomakhion_game::diagram::pointing::{Action, Entry, Pointable, Touch};
use stomakhion_game::diagram::{Drawable, View};
use stomakhion_game::{Annotations, NoDice, Position as _, Side};

use super::{HAND, PITCH, centre};
use crate::{Move, Position};

impl Pointable for Position {
    fn entries(&self, throw: NoDice) -> Vec<Entry<Self>> {
        let entry = |played: Move| {
            let parts =
                [(Action::Lift, played.from), (Action::Put, Some(played.to)), (Action::Take, played.capture)];
            (parts.into_iter().filter_map(|(action, point)| Some((action, point?))).collect(), played)
        };
        self.moves_with(throw).into_iter().map(entry).collect()
    }

    fn field(&self, _: Side, (_, point): Touch<Self>) -> (Path, Coord) {
        let [x, y] = centre(point);
        (Path::rect(Rect::new(x, y + HAND, 0.0, 0.0).inset(-PITCH / 2.0)), [x, y + HAND])
    }

    fn part_way(
        &self,
        touches: &[Touch<Self>],
        view: &View,
        annotations: &Annotations<Self>,
    ) -> (Self, Scene) {
        let (mut shown, mut annotations) = (*self, annotations.clone());
        let played = match *touches {
            [(Action::Put, to)] => Some(Move::place(to)),
            [(_, from), (_, to)] => Some(Move::slide(from, to)),
            _ => None,
        };
        if let Some(Move { from, to, .. }) = played {
            shown.pieces[self.turn] ^= to.bit() | from.map_or(0, |from| from.bit());
            shown.hands[self.turn] -= u8::from(from.is_none());
            annotations.last_move = played;
        }
        (shown, shown.diagram(view, &annotations))
    }
}
