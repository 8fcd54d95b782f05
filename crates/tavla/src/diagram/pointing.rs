//! A play is entered step by step, a die at a time and in any order.

use stomakhion_diagram::{Coord, Path, Rect, Scene};
use stomakhion_game::diagram::pointing::{Action, Entry, Pointable, Touch};
use stomakhion_game::diagram::{Drawable, View};
use stomakhion_game::{Annotations, Position as _, Side};

use super::{PITCH, STACK_LENGTH, base, die_square, top};
use crate::dice::DiceLeft;
use crate::{Dice, Place, Play, Position};

impl Position {
    /// Each way to go on from `taken` until `due` dice are used.
    fn complete(&self, dice: Dice, unused: DiceLeft, taken: Play, due: usize, plays: &mut Vec<Play>) {
        if self.dice_credited(taken) >= due {
            return plays.push(taken);
        }
        for (die, rest) in dice.choices(unused) {
            let origins = Place::all().filter(|&from| from != Place::OFF);
            for step in origins.filter_map(|from| self.try_step(from, die).ok()) {
                let mut next = *self;
                next.take(step);
                next.complete(dice, rest, taken.then(step), due, plays);
            }
        }
    }
}

impl Pointable for Position {
    fn entries(&self, dice: Dice) -> Vec<Entry<Self>> {
        let mut plays = Vec::new();
        if self.outcome().is_none() {
            self.complete(dice, DiceLeft::ALL, Play::PASS, self.walk(dice, &mut ()), &mut plays);
        }
        // Different dice may bear off the same piece.
        plays.sort_unstable();
        plays.dedup();
        let touches = |play: Play| {
            play.steps().iter().flat_map(|step| [(Action::Lift, step.from), (Action::Put, step.to)]).collect()
        };
        plays.into_iter().map(|play| (touches(play), play)).collect()
    }

    fn field(&self, mover: Side, (action, place): Touch<Self>) -> (Path, Coord) {
        let ([x, y], inward) = base(place, mover);
        let column = Rect::new(x - PITCH / 2.0, y.min(y + inward * STACK_LENGTH), PITCH, STACK_LENGTH);
        (Path::rect(column), top(place, mover, self.count(mover, place) + u32::from(action == Action::Put)))
    }

    fn part_way(
        &self,
        touches: &[Touch<Self>],
        view: &View,
        annotations: &Annotations<Self>,
    ) -> (Self, Scene) {
        let (mut shown, mut play) = (*self, Play::PASS);
        for &[(_, from), (_, to)] in touches.as_chunks().0 {
            let step = shown.step(from, to);
            shown.take(step);
            play = play.then(step);
        }
        let Some(dice) = annotations.throw.filter(|_| play != Play::PASS) else {
            return (shown, self.diagram(view, annotations));
        };
        let mut annotations = annotations.clone();
        annotations.last_move = Some(play);
        let mut scene = self.after(play).diagram(view, &annotations);
        let mut unused = Vec::from_iter(dice.faces().into_iter().enumerate());
        for step in play.steps() {
            // The least die that makes a step leaves the most choice.
            if let Some(used) = unused.iter().position(|&(_, face)| step.from.after(face) == step.to) {
                let cover = Path::rect(die_square(unused.remove(used).0).inset(-0.4));
                scene.fill(
                    cover.turned(view.tilt(), scene.area().centre()),
                    view.theme.light().with_opacity(0.85),
                );
            }
        }
        (shown, scene)
    }
}
