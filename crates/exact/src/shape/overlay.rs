//! Adds up closed chains of sides, and finds the area that they wind round once.
//!
//! Vertices are numbered by x and then y, so along any line their numbers are in order, and "left of" can be
//! read from numbers as if the plane were sheared slightly to leave no side upright.

use std::collections::BTreeMap;

use super::vertices::Vertices;
use super::{Part, Shape, sorted};
use crate::Point;
use crate::ring::{sides, signed_area, start_at_least_side};

/// A stretch of side with no vertex inside it.
#[derive(Clone, Copy)]
struct Edge {
    left: usize,
    right: usize,
    /// How many more times it is travelled rightward than leftward.
    net: i32,
}

/// The shape that `boundary` has on its left, or a place where it crosses itself or winds other than once or not at all.
pub(super) fn overlay<'a>(boundary: impl Iterator<Item = [&'a Point; 2]>) -> Result<Shape, [f64; 2]> {
    let boundary: Vec<[&Point; 2]> = boundary.collect();
    let vertices = Vertices::new(boundary.iter().map(|[from, _]| *from));
    let edges = uncancelled_edges(&vertices, &boundary);
    refuse_crossings(&vertices, &edges)?;
    for edge in &edges {
        let below = winding_below(&vertices, edge, &edges);
        if !matches!((below, below + edge.net), (0, 1) | (1, 0)) {
            return Err(vertices.float(edge.left));
        }
    }
    Ok(assemble(&vertices, &edges))
}

/// Sorted by their left ends.
fn uncancelled_edges(vertices: &Vertices, boundary: &[[&Point; 2]]) -> Vec<Edge> {
    let mut net: BTreeMap<(usize, usize), i32> = BTreeMap::new();
    for side in boundary {
        let [from, to] = side.map(|point| vertices.number(point));
        let (first, last, direction) = if from < to { (from, to, 1) } else { (to, from, -1) };
        let mut left = first;
        for right in (first + 1..=last).filter(|&on| vertices.orientation(first, last, on).is_eq()) {
            *net.entry((left, right)).or_default() += direction;
            left = right;
        }
    }
    net.into_iter()
        .filter(|&(_, net)| net != 0)
        .map(|((left, right), net)| Edge { left, right, net })
        .collect()
}

fn refuse_crossings(vertices: &Vertices, edges: &[Edge]) -> Result<(), [f64; 2]> {
    let straddles = |line: &Edge, edge: &Edge| {
        let side = |end| vertices.orientation(line.left, line.right, end) as i8;
        side(edge.left) * side(edge.right) < 0
    };
    for (index, a) in edges.iter().enumerate() {
        let mut alongside = edges[index + 1..].iter().take_while(|b| b.left < a.right);
        if let Some(b) = alongside.find(|b| straddles(a, b) && straddles(b, a)) {
            return Err(vertices.crossing([a.left, a.right], [b.left, b.right]));
        }
    }
    Ok(())
}

/// How often `edges` wind round a point just under the left end of `edge`.
fn winding_below(vertices: &Vertices, edge: &Edge, edges: &[Edge]) -> i32 {
    let spanning = edges.iter().filter(|other| other.left <= edge.left && edge.left < other.right);
    let under = spanning.filter(|other| {
        let probe = if other.left == edge.left { edge.right } else { edge.left };
        vertices.orientation(other.left, other.right, probe).is_gt()
    });
    under.map(|other| other.net).sum()
}

fn assemble(vertices: &Vertices, edges: &[Edge]) -> Shape {
    let mut leaving: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for edge in edges {
        let (from, to) = if edge.net > 0 { (edge.left, edge.right) } else { (edge.right, edge.left) };
        leaving.entry(from).or_default().push(to);
    }
    let pinches =
        leaving.iter().filter(|(_, ways)| ways.len() > 1).map(|(&at, _)| vertices.point(at)).collect();

    let mut rings = Vec::new();
    while let Some((&start, ways)) = leaving.first_key_value() {
        rings.push(Ring::new(vertices, &trace(vertices, [start, ways[0]], &mut leaving)));
    }
    let (outlines, holes): (Vec<Ring>, Vec<Ring>) = rings.into_iter().partition(|ring| ring.is_outline);
    let mut parts: Vec<Part> =
        outlines.iter().map(|ring| Part { outline: ring.corners.clone(), holes: Vec::new() }).collect();
    for hole in holes {
        let around =
            (0..outlines.len()).filter(|&i| winding_below(vertices, &hole.edges[0], &outlines[i].edges) == 1);
        let owner =
            around.min_by_key(|&i| signed_area(&outlines[i].corners)).expect("a hole lies in an outline");
        parts[owner].holes.push(hole.corners);
    }
    parts.iter_mut().for_each(|part| part.holes.sort());
    Shape { parts: sorted(parts.into_iter()), pinches }
}

/// Follows the boundary from `first` until it closes, taking its edges out of `leaving`. Where several leave one
/// vertex it takes the sharpest left turn, and so stays beside the same wedge of the shape.
fn trace(vertices: &Vertices, first: [usize; 2], leaving: &mut BTreeMap<usize, Vec<usize>>) -> Vec<usize> {
    let mut path = Vec::new();
    let [mut from, mut at] = first;
    loop {
        let ways = leaving.get_mut(&at).expect("as many edges leave a vertex as arrive");
        let leftmost = (0..ways.len()).max_by(|&a, &b| {
            let turn = |way: usize| vertices.orientation(from, at, ways[way]);
            turn(a).cmp(&turn(b)).then_with(|| vertices.orientation(at, ways[b], ways[a]))
        });
        let to = ways.swap_remove(leftmost.expect("empty lists are removed"));
        if ways.is_empty() {
            leaving.remove(&at);
        }
        path.push(at);
        [from, at] = [at, to];
        if [from, at] == first {
            return path;
        }
    }
}

struct Ring {
    corners: Vec<Point>,
    edges: Vec<Edge>,
    is_outline: bool,
}

impl Ring {
    fn new(vertices: &Vertices, path: &[usize]) -> Self {
        let edge = |[&from, &to]: [&usize; 2]| Edge {
            left: from.min(to),
            right: from.max(to),
            net: if from < to { 1 } else { -1 },
        };
        let edges: Vec<Edge> = sides(path).map(edge).collect();
        // An outline has nothing of itself on its outer side; a hole winds backward round its inner side.
        let outside = winding_below(vertices, &edges[0], &edges) + edges[0].net.min(0);

        let at = |index: usize| path[index % path.len()];
        let bends = (0..path.len()).filter(|&i| vertices.orientation(at(i), at(i + 1), at(i + 2)).is_ne());
        let mut corners: Vec<usize> = bends.map(|i| at(i + 1)).collect();
        start_at_least_side(&mut corners);
        Self {
            corners: corners.iter().map(|&corner| vertices.point(corner)).collect(),
            edges,
            is_outline: outside == 0,
        }
    }
}
