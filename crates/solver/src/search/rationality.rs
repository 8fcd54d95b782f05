//! The rationality rule: in a rational puzzle, a piece's side lies only along a side of commensurable length.
//!
//! Call a shape *rational* if, with one of its sides along an axis and that side as the unit, the offsets between all
//! its corners are rational. Suppose that the target and every piece are rational, and that the squares of those
//! units have rational ratios. Take the target's axes and unit. Then in every tiling each piece has rational corners.
//!
//! *Proof.* The pieces' angles have rational tangents, and a tiling can be built by laying each piece along a side of
//! what is left. So by induction every slope is rational, and each piece's side vectors are `sqrt(m)` times rational
//! ones, for some square-free `m`. Replace each coordinate by its rational part. That map is linear over the
//! rationals, so points on a line of rational slope stay on one line, and signed area stays additive. It keeps the
//! area of the target and of each piece with `m = 1`, and shrinks every other piece to a point. So there is no other
//! piece. By the same induction, each piece has a corner at a rational corner of what is left.
//!
//! So every side of the empty space is a rational vector, and a rational vector along it has a commensurable length.
//! Conversely a piece with one rational side is rational, so the search meets no other kind of region.

use stomakhion_exact::{Number, Point};

use super::pieces::Inventory;

/// The reciprocal of the square of a unit in which all the pieces are rational, if there is one.
pub(super) fn scale_of(inventory: &Inventory) -> Option<Number> {
    let corners = inventory.kinds[0].outline.corners();
    let side = &corners[1] - &corners[0];
    let scale = Number::from(1).checked_div(&side.dot(&side))?;
    inventory.kinds.iter().all(|kind| is_rational(kind.outline.corners(), &scale)).then_some(scale)
}

/// Whether the shape with these corners, the first two different, is rational in the unit that `scale` stands for.
pub(super) fn is_rational<'a>(corners: impl IntoIterator<Item = &'a Point>, scale: &Number) -> bool {
    let mut corners = corners.into_iter();
    let Some(origin) = corners.next() else { return false };
    let mut offsets = corners.map(|corner| corner - origin).peekable();
    let Some(axis) = offsets.peek().map(|side| side * scale) else { return false };
    offsets.all(|offset| axis.dot(&offset).is_rational() && axis.cross(&offset).is_rational())
}
