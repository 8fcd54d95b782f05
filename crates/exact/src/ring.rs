//! Closed lines of corners, which polygons and shapes are made of.

use crate::{Motion, Number, Point};

pub(crate) fn sides<T>(ring: &[T]) -> impl Iterator<Item = [&T; 2]> + Clone {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| [from, to])
}

pub(crate) fn signed_area(ring: &[Point]) -> Number {
    sides(ring).map(|[a, b]| &a.x * &b.y - &a.y * &b.x).sum::<Number>() * Number::ratio(1, 2)
}

/// The moved ring, with its inside still on the left.
pub(crate) fn moved_ring(ring: &[Point], motion: &Motion) -> Vec<Point> {
    let mut moved: Vec<Point> = ring.iter().map(|point| motion.apply(point)).collect();
    if motion.is_mirroring() {
        moved.reverse();
    }
    start_at_least_side(&mut moved);
    moved
}

pub(crate) fn start_at_least_side<T: Ord>(ring: &mut [T]) {
    let least = sides(ring).enumerate().min_by_key(|&(_, side)| side).map_or(0, |(index, _)| index);
    ring.rotate_left(least);
}
