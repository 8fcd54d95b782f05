//! The outline of shapes that only nearly touch, and the motions that nearly take one outline to another.

use stomakhion_exact::{Point, Polygon, Shape};
use stomakhion_plane::{Segment, Similarity, Vec2, all_sides, reflected, vector};

use super::range::{Question, Range};
use super::rings::{Laying, Ring, floats, straightened, thinnest};
use super::walls::{self, Wall};

/// Corners are welded if they are nearer than this many tolerances.
pub(super) const WELDING: f64 = 2.0;

/// The rings of the area that `rings` enclose together. A straight corner stays if `keeps_pinches` and the outline
/// touches itself there.
pub(super) fn united(rings: &[Ring], range: &mut Range, keeps_pinches: bool) -> Option<Vec<Ring>> {
    let walls = walls::united(rings, WELDING * range.tolerance);
    let must_stay = |point| keeps_pinches && walls.iter().filter(|wall| wall.line.start == point).count() > 1;
    let rings = walls::linked(&walls)?.into_iter().map(|ring| straightened(corners(&ring), range, must_stay));
    Some(rings.filter(|ring| ring.len() > 2).collect()).filter(|rings: &Vec<Ring>| !rings.is_empty())
}

fn corners(ring: &[Wall]) -> Ring {
    ring.iter().map(|wall| wall.line.start).collect()
}

/// The outline of `shape` without its straight corners, and with its cracks closed.
pub(crate) fn simplified(shape: &Shape, tolerance: f64) -> Option<Vec<Ring>> {
    united(&Vec::from_iter(shape.rings().map(floats)), &mut Range::new(tolerance), false)
}

/// The area that `rings` enclose together, where a hole runs clockwise. Its corners are some of theirs. `None` if they
/// overlap by more than the tolerance.
pub(crate) fn shape_of(rings: &[&[Point]], tolerance: f64) -> Option<Shape> {
    let floats: Vec<Ring> = rings.iter().copied().map(floats).collect();
    let outline = united(&floats, &mut Range::new(tolerance), true)?;
    Shape::bounded_by(&as_exact(&outline, rings, &floats)).ok()
}

/// The same polygons, each moved and bent a little so that they meet exactly wherever they nearly do. `None`
/// if one is so thin that this could spoil it.
pub(crate) fn welded(polygons: &[&[Point]], tolerance: f64) -> Option<Vec<Polygon>> {
    let floats: Vec<Ring> = polygons.iter().copied().map(floats).collect();
    if floats.iter().any(|ring| thinnest(ring) < 4.0 * WELDING * tolerance) {
        return None;
    }
    let rings = Vec::from_iter(walls::welded(&floats, WELDING * tolerance).iter().map(|ring| corners(ring)));
    as_exact(&rings, polygons, &floats).into_iter().map(|ring| Polygon::new(ring).ok()).collect()
}

/// Every corner of `rings` is one of `floats`, which stand for the points of `exact`.
fn as_exact(rings: &[Ring], exact: &[&[Point]], floats: &[Ring]) -> Vec<Vec<Point>> {
    let known: Vec<(&Vec2, &Point)> = floats.iter().flatten().zip(exact.iter().copied().flatten()).collect();
    let point =
        |corner: &Vec2| known.iter().find(|(float, _)| *float == corner).map(|&(_, point)| point.clone());
    rings.iter().map(|ring| ring.iter().filter_map(point).collect()).collect()
}

/// A rigid motion, perhaps after a mirroring.
#[derive(Clone, Copy)]
pub(super) struct Isometry {
    pub(super) is_mirroring: bool,
    motion: Similarity,
}

impl Isometry {
    pub(super) fn apply(&self, point: Vec2) -> Vec2 {
        self.motion.apply(if self.is_mirroring { reflected(point) } else { point })
    }

    pub(super) fn apply_to_exact(&self, point: &Point) -> Vec2 {
        self.apply(vector(point.to_f64()))
    }
}

/// The motions that take one outline to the other within the tolerance. Those that do not mirror come first.
pub(super) fn motions(from: &[Ring], onto: &[Ring], range: &mut Range) -> Vec<Isometry> {
    /// Sides whose lengths differ by a greater share are not tried against each other.
    const ALIKE: f64 = 0.05;
    let [ours, theirs] = [from, onto].map(|rings| Vec::from_iter(all_sides(rings)));
    let longest = (0..ours.len()).max_by(|&a, &b| ours[a].length.total_cmp(&ours[b].length));
    let Some(longest) = longest.filter(|_| ours.len() == theirs.len()) else { return Vec::new() };
    let play = ALIKE * ours[longest].length + 2.0 * range.tolerance;

    let mut found = Vec::new();
    for is_mirroring in [false, true] {
        let ends = |side: &Segment| match is_mirroring {
            true => [reflected(side.end()), reflected(side.start)],
            false => [side.start, side.end()],
        };
        let images: Vec<[Vec2; 2]> = ours.iter().map(ends).collect();
        for goal in theirs.iter().filter(|side| (side.length - ours[longest].length).abs() < play) {
            let rough = Laying::new(&images[longest], &[goal.start, goal.end()]).motion;
            let Some(matches) = matching_starts(&images, rough, &theirs) else { continue };
            let laying = Laying::new(&Vec::from_iter(images.iter().map(|&[start, _]| start)), &matches);
            if range.accepts(laying.misfit, Question::Symmetric) {
                found.push(Isometry { is_mirroring, motion: laying.motion });
            }
        }
    }
    found
}

/// For each of `sides` after `motion`, the start of the nearest of `goals`. `None` if two have the same.
fn matching_starts(sides: &[[Vec2; 2]], motion: Similarity, goals: &[Segment]) -> Option<Vec<Vec2>> {
    let mut is_taken = vec![false; goals.len()];
    let nearest = |side: &[Vec2; 2]| {
        let [start, end] = side.map(|point| motion.apply(point));
        let miss =
            |goal: &Segment| (goal.start - start).length_squared() + (goal.end() - end).length_squared();
        let (index, _) = goals.iter().map(miss).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        (!std::mem::replace(&mut is_taken[index], true)).then(|| goals[index].start)
    };
    sides.iter().map(nearest).collect()
}

/// Whether `shape` is a square, to within the tolerance.
pub(crate) fn is_square(shape: &Shape, tolerance: f64) -> bool {
    let rings: Vec<Ring> = shape.rings().map(floats).collect();
    shape.sides().count() == 4 && motions(&rings, &rings, &mut Range::new(tolerance)).len() == 8
}
