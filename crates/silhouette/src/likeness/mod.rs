//! How unlike a drawing a figure looks. The searches minimise this cost, and the finder ranks figures by it.
//!
//! Overlap is a poor guide, since a blob has much of it and an ear has next to no area. So the cost is that of the two
//! outlines not following each other, of tips, notches and holes that are lost, and of the figure's own untidiness.
//! Its unit is about what a cell's length of outline costs when it runs a cell from its place.

mod bend;
mod boundary;
mod holes;
mod landmarks;
mod measure;
mod samples;
#[cfg(test)]
mod tests;
mod view;

use kurbo::Vec2;

pub(crate) use boundary::{Boundary, Side};
pub(crate) use measure::{CELL, CELL_AREA, EPSILON, STRAIGHT, coincide, pseudo_angle_on_right};
pub(crate) use samples::Samples;
pub(crate) use view::View;

use crate::geometry::{self, Segment, simplify};
use bend::Bend;
use holes::Holes;
use landmarks::Landmarks;

/// The weights of the drawing's outline, which the figure must follow, and of the figure's, which must not stray.
const DRAWN_WEIGHT: f64 = 0.75;
const FIGURE_WEIGHT: f64 = 0.4;
/// Symmetric figures are few and none follows closely, so for a symmetric drawing only this share of those weights
/// counts, and the tips and notches decide.
const MIRRORED_SHARE: f64 = 0.25;
/// A side shorter than the first looks fussy, and one shorter than the second looks like a slip of the knife.
const SHORT_SIDE: f64 = 2.2 * CELL;
pub(crate) const TINY_SIDE: f64 = 0.49 * CELL;
const TINY_SIDE_COST: f64 = 5.0;
/// The cost of each corner more than was asked for.
const EXCESS_COST: f64 = 6.0;
/// A side lies round a hole if it is no farther from its middle than its size and this much.
const RIM: f64 = 1.5 * CELL;
/// The drawing is simplified by this much, or by more if it would still have too many sides.
const SMOOTHING: f64 = 0.08 * CELL;
const MOST_SIDES: usize = 80;

/// What a figure's details cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prices {
    pub(crate) corner: f64,
    /// For a side of no length. It falls as the side grows.
    short_side: f64,
}

impl Prices {
    /// A detail that is repeated across a mirror line looks meant, so it costs less.
    pub(crate) fn of(is_mirrored: bool) -> Self {
        match is_mirrored {
            true => Self { corner: 0.15, short_side: 2.0 },
            false => Self { corner: 1.6, short_side: 14.0 },
        }
    }

    /// For a side and the corner at its end.
    #[inline]
    pub(crate) fn of_side(self, length: f64) -> f64 {
        let tiny = if length < TINY_SIDE { TINY_SIDE_COST } else { 0.0 };
        self.corner + self.short_side * boundary::shortfall(length, SHORT_SIDE) + tiny
    }
}

/// A drawing, prepared for comparing figures with.
#[derive(Debug)]
pub(crate) struct Likeness {
    pub(crate) sides: Vec<Segment>,
    samples: Samples,
    landmarks: Landmarks,
    holes: Holes,
    centre: Vec2,
    /// The share of the outlines' weights that counts.
    strictness: f64,
    most_corners: usize,
}

impl Likeness {
    /// The rings have the inside on their left. A figure is charged for each corner beyond `most_corners`. With
    /// the drawing's `mirror` line, it is judged as a symmetric figure should be.
    pub(crate) fn new(rings: &[Vec<Vec2>], mirror: Option<Segment>, most_corners: Option<usize>) -> Self {
        let simplified =
            |tolerance: f64| Vec::from_iter(rings.iter().map(|ring| simplify::sides(ring, tolerance)));
        let mut stages = [1.0, 2.0, 4.0].into_iter().map(|times| simplified(times * SMOOTHING));
        let outline = stages
            .find(|rings| rings.iter().flatten().count() <= MOST_SIDES)
            .unwrap_or_else(|| simplified(8.0 * SMOOTHING));
        let sides = outline.concat();
        Self {
            samples: Samples::of_drawing(&sides),
            sides,
            landmarks: Landmarks::of(&outline, mirror),
            strictness: if mirror.is_some() { MIRRORED_SHARE } else { 1.0 },
            holes: Holes::of(rings),
            centre: geometry::centroid(rings),
            most_corners: most_corners.unwrap_or(usize::MAX),
        }
    }

    /// The whole cost of a figure that is seen in one way.
    pub(crate) fn cost(&self, figure: &Boundary, prices: Prices, view: View) -> f64 {
        self.faults(figure, prices) + self.mismatch(figure, view) + self.misbent(figure, view)
    }

    /// The whole cost in the best view near `start`, and that view.
    pub(crate) fn least_cost(&self, figure: &Boundary, prices: Prices, start: View) -> (f64, View) {
        let (mismatch, view) = start.improved(&|view| self.mismatch(figure, view));
        (self.faults(figure, prices) + mismatch + self.misbent(figure, view), view)
    }

    /// The part of the cost that no view changes.
    pub(crate) fn faults(&self, figure: &Boundary, prices: Prices) -> f64 {
        figure.roughness(prices)
            + figure.narrowness()
            + self.holes.lost(figure)
            + EXCESS_COST * figure.sides().len().saturating_sub(self.most_corners) as f64
    }

    /// The cost of the view, and of the outlines not following each other in it.
    fn mismatch(&self, figure: &Boundary, view: View) -> f64 {
        let seen = view.of(self.centre);
        let sides =
            Vec::from_iter(figure.lines().map(|side| Segment::new(seen(side.start), seen(side.end()))));
        let (drawn, own) = (self.samples.cost(&sides), Samples::of_figure(&sides).cost(&self.sides));
        self.strictness * (view.cost() + DRAWN_WEIGHT * drawn + FIGURE_WEIGHT * own)
    }

    /// The cost of tips and notches that are lost, and of those that were not drawn.
    fn misbent(&self, figure: &Boundary, view: View) -> f64 {
        self.landmarks.cost(&self.corners(figure, view))
    }

    fn corners(&self, figure: &Boundary, view: View) -> Vec<Bend> {
        let (seen, sides) = (view.of(self.centre), figure.sides());
        sides.iter().map(|side| Bend { place: seen(side.start), ..Bend::at(sides, side, 0.0) }).collect()
    }

    /// The sides of `figure` that lie round a hole of the drawing which it does not yet enclose.
    pub(crate) fn round_open_holes(&self, figure: &Boundary) -> Vec<Side> {
        let open = Vec::from_iter(self.holes.open(figure));
        let is_near =
            |side: &Side| open.iter().any(|&(middle, area)| side.distance(middle) < area.sqrt() + RIM);
        figure.sides().iter().copied().filter(is_near).collect()
    }

    /// The cost of the holes that `figure` does not enclose.
    pub(crate) fn lost_holes(&self, figure: &Boundary) -> f64 {
        self.holes.lost(figure)
    }

    /// The cost of the tips and notches that some of the pieces have not yet made.
    pub(crate) fn lost_landmarks(&self, figure: &Boundary) -> f64 {
        self.landmarks.lost(&self.corners(figure, View::default()), |_| {})
    }
}
