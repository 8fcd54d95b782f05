//! Vectors and rings with whole coordinates, on which every test is exact.

pub(super) use crate::whole_rings::{Whole, float};

pub(super) fn cross([ax, ay]: Whole, [bx, by]: Whole) -> i32 {
    ax * by - ay * bx
}

pub(super) fn dot([ax, ay]: Whole, [bx, by]: Whole) -> i32 {
    ax * bx + ay * by
}

pub(super) fn plus([ax, ay]: Whole, [bx, by]: Whole) -> Whole {
    [ax + bx, ay + by]
}

pub(super) fn minus([ax, ay]: Whole, [bx, by]: Whole) -> Whole {
    [ax - bx, ay - by]
}

pub(super) fn times([x, y]: Whole, factor: i32) -> Whole {
    [x * factor, y * factor]
}

fn side(ring: &[Whole], index: usize) -> [Whole; 2] {
    [ring[index], ring[if index + 1 == ring.len() { 0 } else { index + 1 }]]
}

fn sides(ring: &[Whole]) -> impl Iterator<Item = [Whole; 2]> {
    (0..ring.len()).map(move |index| side(ring, index))
}

/// Whether a ring runs clockwise.
fn is_hole(ring: &[Whole]) -> bool {
    sides(ring).map(|[from, to]| cross(from, to)).sum::<i32>() < 0
}

fn left_of([from, to]: [Whole; 2], point: Whole) -> i32 {
    cross(minus(to, from), minus(point, from)).signum()
}

#[inline]
fn touch(a: [Whole; 2], b: [Whole; 2]) -> bool {
    let spans = |axis: usize| {
        a[0][axis].min(a[1][axis]) <= b[0][axis].max(b[1][axis])
            && b[0][axis].min(b[1][axis]) <= a[0][axis].max(a[1][axis])
    };
    spans(0)
        && spans(1)
        && left_of(a, b[0]) * left_of(a, b[1]) <= 0
        && left_of(b, a[0]) * left_of(b, a[1]) <= 0
}

pub(super) fn is_simple(ring: &[Whole]) -> bool {
    (2..ring.len()).all(|late| {
        (usize::from(late + 1 == ring.len())..late - 1)
            .all(|early| !touch(side(ring, early), side(ring, late)))
    })
}

/// Whether a hole lies inside the area of `rings`, or a part outside it, without touching or enclosing any.
pub(super) fn has_room(rings: &[Vec<Whole>], ring: &[Whole]) -> bool {
    let encloses = |ring, point: Whole| {
        let is_crossed = |&[from, to]: &[Whole; 2]| {
            (from[1] > point[1]) != (to[1] > point[1])
                && (left_of([from, to], point) > 0) == (to[1] > from[1])
        };
        sides(ring).filter(is_crossed).count() % 2 == 1
    };
    (rings.iter().filter(|other| encloses(other, ring[0])).count() % 2 == 1) == is_hole(ring)
        && rings
            .iter()
            .all(|other| !encloses(ring, other[0]) && sides(other).all(|a| sides(ring).all(|b| !touch(a, b))))
}

/// Whether a ring turns at a corner.
pub(super) fn is_corner(ring: &[Whole], index: usize) -> bool {
    left_of(side(ring, index), ring[index.checked_sub(1).unwrap_or(ring.len() - 1)]) != 0
}

pub(super) fn without_straight_corners(rings: &[Vec<Whole>]) -> Vec<Vec<Whole>> {
    let corners =
        |ring: &Vec<Whole>| (0..ring.len()).filter(|&at| is_corner(ring, at)).map(|at| ring[at]).collect();
    rings.iter().map(corners).collect()
}
