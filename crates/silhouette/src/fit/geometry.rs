//! The fitter's floating-point tools. Its unit of length is a twelfth of the side of the pieces' square.

use kurbo::Vec2;

use crate::geometry::{Similarity, turn_between, turned};

/// The side of the pieces' square. Every set is scaled to the stomakhion's size, so one set of tuned lengths serves all.
pub(super) const SIDE: f64 = 12.0;

/// Lengths nearer than this are taken to be equal. The exact rebuilding has the last word.
pub(super) const HAIR: f64 = 1e-7;

/// The wedge of a straight angle.
pub(super) const STRAIGHT: f64 = 2.0;

#[inline]
pub(super) fn meet(a: Vec2, b: Vec2) -> bool {
    (a.x - b.x).abs() + (a.y - b.y).abs() < HAIR
}

/// The wedge on the right of a path that turns from one unit direction to another. It grows with the angle, from 0
/// through [`STRAIGHT`] to 4, and is far cheaper than an arctangent.
#[inline]
pub(super) fn wedge_on_right(arriving: Vec2, leaving: Vec2) -> f64 {
    let angle = turn_between(-arriving, leaving);
    if angle.y >= 0.0 { 1.0 - angle.x } else { 3.0 + angle.x }
}

pub(super) fn shifting(shift: Vec2) -> Similarity {
    Similarity { turn: Vec2::new(1.0, 0.0), shift }
}

/// A turn of nearly `radians`, when that is small.
pub(super) fn turning(pivot: Vec2, radians: f64) -> Similarity {
    let turn = Vec2::new(1.0, radians).normalize();
    Similarity { turn, shift: pivot - turned(pivot, turn) }
}

/// One rigid motion after another.
pub(super) fn composed(first: Similarity, next: Similarity) -> Similarity {
    Similarity { turn: turned(first.turn, next.turn).normalize(), shift: next.apply(first.shift) }
}

/// The least upright box round some points, which has no area if there are none.
#[inline]
pub(super) fn bounds<'a>(points: impl IntoIterator<Item = &'a Vec2>) -> kurbo::Rect {
    let nothing = kurbo::Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);
    points.into_iter().fold(nothing, |so_far, point| so_far.union_pt(point.to_point()))
}
