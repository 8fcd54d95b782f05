//! Vectors and rings with whole coordinates, on which every test is exact.

use kurbo::Vec2;
use num_integer::gcd;
use stomakhion_exact::Number;

use crate::geometry::PieceTable;

/// On a finer grid than this, in cells to the side of the pieces' square, there are too many outlines to list.
const MAX_CELLS: f64 = 32.0;

pub(crate) type Whole = [i32; 2];

pub(crate) fn float([x, y]: Whole) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

pub(crate) fn floats(rings: &[Vec<Whole>]) -> Vec<Vec<Vec2>> {
    rings.iter().map(|ring| ring.iter().copied().map(float).collect()).collect()
}

pub(crate) fn cross([ax, ay]: Whole, [bx, by]: Whole) -> i32 {
    ax * by - ay * bx
}

pub(crate) fn dot([ax, ay]: Whole, [bx, by]: Whole) -> i32 {
    ax * bx + ay * by
}

pub(crate) fn plus([ax, ay]: Whole, [bx, by]: Whole) -> Whole {
    [ax + bx, ay + by]
}

pub(crate) fn minus([ax, ay]: Whole, [bx, by]: Whole) -> Whole {
    [ax - bx, ay - by]
}

pub(crate) fn times([x, y]: Whole, factor: i32) -> Whole {
    [x * factor, y * factor]
}

/// The shortest whole vector in the same direction, and how many of it there are.
pub(crate) fn reduced([x, y]: Whole) -> (Whole, i32) {
    let steps = gcd(x, y);
    ([x / steps, y / steps], steps)
}

/// The same for all the vectors that the grid's motions take into each other.
pub(crate) fn family_of([x, y]: Whole) -> Whole {
    [x.abs().max(y.abs()), x.abs().min(y.abs())]
}

fn side(ring: &[Whole], index: usize) -> [Whole; 2] {
    [ring[index], ring[if index + 1 == ring.len() { 0 } else { index + 1 }]]
}

pub(crate) fn sides(ring: &[Whole]) -> impl Iterator<Item = [Whole; 2]> {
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

pub(crate) fn is_simple(ring: &[Whole]) -> bool {
    (2..ring.len()).all(|late| {
        (usize::from(late + 1 == ring.len())..late - 1)
            .all(|early| !touch(side(ring, early), side(ring, late)))
    })
}

/// Whether a hole lies inside the area of `rings`, or a part outside it, without touching or enclosing any.
pub(crate) fn has_room(rings: &[Vec<Whole>], ring: &[Whole]) -> bool {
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
pub(crate) fn is_corner(ring: &[Whole], index: usize) -> bool {
    left_of(side(ring, index), ring[index.checked_sub(1).unwrap_or(ring.len() - 1)]) != 0
}

pub(crate) fn without_straight_corners(rings: &[Vec<Whole>]) -> Vec<Vec<Whole>> {
    let corners =
        |ring: &Vec<Whole>| (0..ring.len()).filter(|&at| is_corner(ring, at)).map(|at| ring[at]).collect();
    rings.iter().map(corners).collect()
}

/// The largest cell in which all sides are whole, and each form's sides in such cells.
pub(crate) fn whole_sides(table: &PieceTable) -> Option<(Number, Vec<Vec<Whole>>)> {
    let (mut above, mut below) = (0, 1_i64);
    for part in table.forms.iter().flat_map(|form| &form.exact).flat_map(|corner| [&corner.x, &corner.y]) {
        let (numerator, denominator) = part.to_ratio()?;
        above = gcd(above, numerator.checked_abs()?);
        below = (below / gcd(below, denominator)).checked_mul(denominator)?;
    }
    let cell = Number::ratio(above, below);
    let cells = table.unit / cell.to_f64();
    let is_coarse =
        cells <= MAX_CELLS && table.forms.iter().all(|form| form.radius * cells <= 2.0 * MAX_CELLS);
    let forms = table.forms.iter().map(|form| {
        let sides = form.sides.iter().map(|side| (side.direction * side.length * cells).round());
        sides.map(|side| [side.x as i32, side.y as i32]).collect()
    });
    is_coarse.then(|| (cell, forms.collect()))
}
