//! The tips and notches of a drawing. A beak or a waist has little area, but the eye looks for it first.

use stomakhion_solver::sorting::Order;

use super::bend::{Bend, SPAN};
use super::boundary::Boundary;
use super::measure::CELL;
use crate::geometry::Segment;

/// How far apart the drawing's bends are measured, unless that would make too many.
const SPACING: f64 = 0.7 * CELL;
const MOST_BENDS: f64 = 160.0;
/// The cost of losing a tip, for each radian that it turns beyond a curve's.
const TIP_COST: f64 = 13.0;
const CURVE: f64 = 0.7;
/// The cost of losing a notch. Even a shallow one divides a shape into parts, so it is all due at this turn.
const NOTCH_COST: f64 = 12.0;
const CLEAR_NOTCH: f64 = 0.5;
const LEAST_NOTCH: f64 = 0.15;
const MOST_LANDMARKS: usize = 40;
/// A bend that is this near to a sharper one is part of it.
const SAME_BEND: f64 = 1.2 * CELL;
/// A corner this far from a landmark does not stand for it.
const REACH: f64 = 5.0 * CELL;
/// What the square of a change of heading counts for, beside that of a turn.
const HEADING_WEIGHT: f64 = 0.45;
/// A corner of the figure is compared with the drawn bend that is most like it. This distance counts as a radian.
const DRAWN_REACH: f64 = 2.6 * CELL;
const MOST_UNLIKE: f64 = 4.0;
/// The cost of that difference for each radian that the corner turns, and the further cost if it is convex.
const UNLIKE_COST: f64 = 0.4;
const UNLIKE_TIP_COST: f64 = 1.2;
/// A tip or a notch that stands for no landmark costs this share of losing one.
const EXTRA_SHARE: f64 = 0.27;
/// A bend that is this near to the mirror line is on it, and counts so many times.
const ON_MIRROR: f64 = 0.8 * CELL;
const ON_MIRROR_WEIGHT: f64 = 1.4;

#[derive(Debug)]
pub(super) struct Landmarks {
    /// All along the outline.
    bends: Vec<Bend>,
    /// The sharpest of their neighbourhoods, each with the cost of losing it.
    marks: Vec<(Bend, f64)>,
    mirror: Option<Segment>,
}

impl Landmarks {
    pub(super) fn of(rings: &[Vec<Segment>], mirror: Option<Segment>) -> Self {
        let length = |ring: &Vec<Segment>| ring.iter().map(|side| side.length).sum::<f64>();
        let spacing = SPACING.max(rings.iter().map(length).sum::<f64>() / MOST_BENDS);
        let mut bends = Vec::new();
        // A smaller ring is a dot.
        for ring in rings.iter().filter(|ring| length(ring) > 2.5 * SPAN) {
            let outline = Boundary::of_sides(ring.iter().copied());
            for side in outline.sides() {
                let steps = (side.length / spacing).ceil();
                let along = |step: u32| side.length * f64::from(step) / steps;
                bends.extend((0..steps as u32).map(|step| Bend::at(outline.sides(), side, along(step))));
            }
        }
        let mut sharpest = bends.clone();
        sharpest.order_by(|a, b| b.turn.abs().total_cmp(&a.turn.abs()));
        let mut marks = Vec::new();
        for (index, bend) in sharpest.iter().enumerate() {
            let hides = |sharper: &Bend| sharper.is_with(bend, SAME_BEND);
            if cost(bend.turn) > 0.0 && !sharpest[..index].iter().any(hides) {
                marks.push((*bend, weight(bend, mirror) * cost(bend.turn)));
            }
        }
        marks.order_by(|a, b| b.1.total_cmp(&a.1));
        marks.truncate(MOST_LANDMARKS);
        Self { bends, marks, mirror }
    }

    /// The cost of the landmarks for which none of a figure's `corners` quite stands. `on_match` is shown each corner
    /// that stands for one.
    pub(super) fn lost(&self, corners: &[Bend], mut on_match: impl FnMut(&Bend)) -> f64 {
        let lost = |(mark, cost): &(Bend, f64)| {
            let (mut least, mut best) = (1.0, None);
            for corner in corners {
                let apart = (corner.place - mark.place).length_squared() * REACH.powi(-2);
                if apart >= least || corner.turn * mark.turn <= 0.0 {
                    continue;
                }
                let blunt = (1.0 - corner.turn / mark.turn).max(0.0);
                let loss = apart + askew(corner, mark) + blunt * blunt;
                if loss < least {
                    (least, best) = (loss, Some(corner));
                }
            }
            best.into_iter().for_each(&mut on_match);
            cost * least
        };
        self.marks.iter().map(lost).sum()
    }

    /// The same, with the cost of corners that bend as the drawing does not, such as a square one on a dome, and of
    /// tips and notches that stand for none, such as a third ear.
    pub(super) fn cost(&self, corners: &[Bend]) -> f64 {
        let mut matched = Vec::with_capacity(self.marks.len());
        let lost = self.lost(corners, |corner| matched.push(*corner));
        let undrawn = |corner: &Bend| {
            let unlike = |drawn: &Bend| {
                (corner.place - drawn.place).length_squared() * DRAWN_REACH.powi(-2)
                    + askew(corner, drawn)
                    + (corner.turn - drawn.turn).powi(2)
            };
            let least = self.bends.iter().map(unlike).fold(MOST_UNLIKE, |a, b| if b < a { b } else { a });
            let is_extra = !matched.iter().any(|other| other.is_with(corner, SPAN));
            let extra = if is_extra { EXTRA_SHARE * cost(corner.turn) } else { 0.0 };
            let price =
                UNLIKE_COST * corner.turn.abs() + if corner.turn > 0.0 { UNLIKE_TIP_COST } else { 0.0 };
            weight(corner, self.mirror) * (least * price + extra)
        };
        lost + corners.iter().map(undrawn).sum::<f64>()
    }
}

/// Of losing a landmark that turns so much.
fn cost(turn: f64) -> f64 {
    match turn < -LEAST_NOTCH {
        true => NOTCH_COST * (-turn / CLEAR_NOTCH).min(1.0),
        false => TIP_COST * (turn - CURVE).max(0.0),
    }
}

/// What is on the mirror line has no image to share its cost, but is seen as soon as any pair.
fn weight(bend: &Bend, mirror: Option<Segment>) -> f64 {
    if mirror.is_some_and(|line| line.left(bend.place).abs() < ON_MIRROR) { ON_MIRROR_WEIGHT } else { 1.0 }
}

#[inline]
fn askew(a: &Bend, b: &Bend) -> f64 {
    HEADING_WEIGHT * (a.heading - b.heading).length_squared()
}
