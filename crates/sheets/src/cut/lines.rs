//! Cutting pieces that lie together, each shared line once.
//!
//! Which sides coincide is decided exactly; floats only choose the order.

use std::collections::BTreeMap;

use nalgebra::{Point2, Similarity2, distance};
use stomakhion_diagram::Path;
use stomakhion_exact::{Number, Point, Polygon, Shape};

use crate::projection::Projection;
use crate::ring::{Ring, innermost_first};

/// The inner lines, then the holes, then the outlines, so that nothing comes loose before it is finished.
pub(super) fn strokes<'a>(
    pieces: impl Iterator<Item = &'a Polygon>,
    shape: &Shape,
    scale: &Similarity2<f64>,
) -> Vec<Path> {
    let projection = Projection::of(shape.rings().flatten());
    let place = |point: &Point| scale * projection.apply(point);
    let inner = chained(shared_lines(pieces), place);
    let inner =
        inner.into_iter().map(|stroke| Path::polyline(stroke.into_iter().map(|point| place(point).into())));
    let rings = innermost_first(shape.rings().map(|ring| Ring(ring.iter().map(place).collect())).collect());
    inner.chain(rings.iter().map(Ring::path)).collect()
}

/// The longest straight stretches that have a piece on both hands.
fn shared_lines<'a>(pieces: impl Iterator<Item = &'a Polygon>) -> Vec<[&'a Point; 2]> {
    // For each line, how the number of sides along it changes at each point. Points sort in order along a line.
    let mut lines: BTreeMap<_, BTreeMap<&Point, i32>> = BTreeMap::new();
    for [from, to] in pieces.flat_map(Polygon::sides) {
        let changes = lines.entry(line_through(from, to)).or_default();
        *changes.entry(from.min(to)).or_default() += 1;
        *changes.entry(from.max(to)).or_default() -= 1;
    }
    let mut stretches = Vec::new();
    for changes in lines.into_values() {
        let (mut sides, mut start) = (0, None);
        for (point, change) in changes {
            sides += change;
            if sides == 2 {
                start.get_or_insert(point);
            } else {
                stretches.extend(start.take().map(|start| [start, point]));
            }
        }
    }
    stretches
}

/// The slope and the intercept; an upright line has no slope, and gives its `x`.
fn line_through(from: &Point, to: &Point) -> (Option<Number>, Number) {
    let slope = (&to.y - &from.y).checked_div(&(&to.x - &from.x));
    let intercept = slope.as_ref().map_or_else(|| from.x.clone(), |slope| &from.y - &(slope * &from.x));
    (slope, intercept)
}

/// Joins stretches that meet end to end, and otherwise moves on to the nearest.
fn chained(mut stretches: Vec<[&Point; 2]>, place: impl Fn(&Point) -> Point2<f64>) -> Vec<Vec<&Point>> {
    let mut ends: Vec<[Point2<f64>; 2]> = stretches.iter().map(|stretch| stretch.map(&place)).collect();
    let mut strokes: Vec<Vec<&Point>> = Vec::new();
    let mut head = ends.first().map_or_else(Point2::origin, |first| first[0]);
    loop {
        let choices = (0..ends.len()).flat_map(|index| [(index, 0), (index, 1)]);
        let away = |&(index, end): &(usize, usize)| distance(&head, &ends[index][end]);
        let Some((index, end)) = choices.min_by(|a, b| away(a).total_cmp(&away(b))) else { return strokes };
        let stretch = stretches.swap_remove(index);
        let (from, to) = (stretch[end], stretch[1 - end]);
        head = ends.swap_remove(index)[1 - end];
        match strokes.last_mut().filter(|stroke| stroke.last() == Some(&from)) {
            Some(stroke) => stroke.push(to),
            None => strokes.push(vec![from, to]),
        }
    }
}
