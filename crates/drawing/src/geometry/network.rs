//! The faces into which lines divide the plane, with the corners that the lines themselves have.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::Vec2;
use stomakhion_solver::sorting::Order;

use super::{Ring, Segment, area, connected, ring_of, vector, weighted_median};

/// The most straight steps in all the lines, and the most points at which they end or cross.
pub(crate) const MAX_STEPS: usize = 4000;
/// Lines meet if they come this near, as a share of the length of a typical step.
const REACH: f64 = 3e-3;

/// Lines that may come in any order, overlap, cross, and end on each other.
pub(crate) struct Network {
    /// Each enclosed area. What lies in it without touching it is no hole, but has faces of its own.
    pub(crate) faces: Vec<Ring>,
    /// The outline of each group of faces that hang together.
    pub(crate) outlines: Vec<Ring>,
    pub(crate) loose: Vec<LooseLine>,
    /// The widest gap that was closed.
    pub(crate) widest_gap: f64,
}

/// Joined steps that divide nothing.
pub(crate) struct LooseLine {
    /// A free end, if it has one.
    pub(crate) end: Vec2,
    /// A point of it that is on no face's side.
    pub(crate) middle: Vec2,
    /// The greatest distance from that end.
    pub(crate) span: f64,
    /// The distance from that end to the nearest other free end, or infinity.
    pub(crate) gap: f64,
    pub(crate) starts_on_a_face: bool,
}

pub(crate) fn steps(line: &Ring) -> impl Iterator<Item = Segment> {
    line.windows(2)
        .filter(|ends| ends[0] != ends[1])
        .map(|ends| Segment::new(vector(ends[0]), vector(ends[1])))
}

/// How near these lines must come to meet.
pub(crate) fn reach(lines: &[&Ring]) -> f64 {
    REACH * typical_length(lines)
}

/// The median length of a step. Each counts by its length, so that lettering changes nothing.
pub(crate) fn typical_length(lines: &[&Ring]) -> f64 {
    weighted_median(lines.iter().flat_map(|line| steps(line)).map(|step| step.length).collect())
}

/// Whether an end of either step is within `reach` of the other.
pub(crate) fn touch(a: &Segment, b: &Segment, reach: f64) -> bool {
    [(a, b), (b, a)].iter().any(|(a, b)| a.distance(b.start) <= reach || a.distance(b.end()) <= reach)
}

/// Where the steps cross, with the ends of each more than `margin` to either side of the other.
pub(crate) fn crossing(a: &Segment, b: &Segment, margin: f64) -> Option<Vec2> {
    let heights = |a: &Segment, b: &Segment| {
        Some([a.left(b.start), a.left(b.end())])
            .filter(|[from, to]| from.min(*to) < -margin && from.max(*to) > margin)
    };
    let ([from, to], _) = heights(a, b).zip(heights(b, a))?;
    Some(b.at(b.length * from / (from - to)))
}

impl Network {
    /// A closed line ends where it began. `None` if the lines are past [`MAX_STEPS`].
    pub(crate) fn new(lines: &[&Ring], reach: f64) -> Option<Self> {
        let steps: Vec<Segment> = lines.iter().flat_map(|line| steps(line)).collect();
        if steps.len() > MAX_STEPS {
            return None;
        }
        let points = points(lines, &steps, reach)?;
        let (mut edges, mut passed, mut widest_gap) = (BTreeSet::new(), BTreeSet::new(), 0.0_f64);
        for step in &steps {
            let mut stops =
                Vec::from_iter((0..points.len()).filter(|&point| step.distance(points[point]) <= reach));
            stops.order_by(|&a, &b| step.along(points[a]).total_cmp(&step.along(points[b])));
            widest_gap = stops.iter().map(|&stop| step.left(points[stop]).abs()).fold(widest_gap, f64::max);
            edges.extend(stops.windows(2).flat_map(|ends| [[ends[0], ends[1]], [ends[1], ends[0]]]));
            passed.extend(
                stops.windows(3).flat_map(|way| [[way[0], way[1], way[2]], [way[2], way[1], way[0]]]),
            );
        }

        // An edge divides nothing if one walk has both its sides.
        let mut idle: Vec<[usize; 2]> = Vec::new();
        for walk in walks(&points, &edges) {
            let taken: BTreeSet<[usize; 2]> =
                (0..walk.len()).map(|nth| [walk[nth], walk[(nth + 1) % walk.len()]]).collect();
            idle.extend(taken.iter().filter(|&&[from, to]| from < to && taken.contains(&[to, from])));
        }
        for &[from, to] in &idle {
            edges.remove(&[from, to]);
            edges.remove(&[to, from]);
        }

        let (mut faces, mut outlines) = (Vec::new(), Vec::new());
        for walk in walks(&points, &edges) {
            // A point at which another line only ends on a straight side is no corner.
            let way = |nth: usize| [walk.len() - 1, 0, 1].map(|ahead| walk[(nth + ahead) % walk.len()]);
            let corners = Vec::from_iter(
                (0..walk.len()).filter(|&nth| !passed.contains(&way(nth))).map(|nth| points[walk[nth]]),
            );
            // Two strokes along one line may leave a sliver between them.
            let half_width = area(&corners) / stomakhion_plane::perimeter(&corners);
            if half_width.abs() > reach {
                if half_width > 0.0 { &mut faces } else { &mut outlines }.push(from_least(ring_of(&corners)));
            }
        }
        faces.order_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        Some(Self { faces, outlines, loose: loose_lines(&points, &idle, &edges), widest_gap })
    }
}

/// The ends and crossings of the steps, with one for any that are within `reach`.
fn points(lines: &[&Ring], steps: &[Segment], reach: f64) -> Option<Vec<Vec2>> {
    let pairs = steps.iter().enumerate().flat_map(|(index, b)| steps[..index].iter().map(move |a| (a, b)));
    let crossings = pairs.filter_map(|(a, b)| crossing(a, b, 0.0).filter(|_| !touch(a, b, reach)));
    let mut points: Vec<Vec2> = Vec::new();
    for (tried, point) in lines.iter().copied().flatten().copied().map(vector).chain(crossings).enumerate() {
        if points.iter().all(|&other| (other - point).hypot2() > reach * reach) {
            points.push(point);
        }
        if points.len() > MAX_STEPS || tried > 20 * MAX_STEPS {
            return None;
        }
    }
    Some(points)
}

/// The closed walks that keep one face on their left. Each of `edges` is there in both directions.
fn walks(points: &[Vec2], edges: &BTreeSet<[usize; 2]>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); points.len()];
    edges.iter().for_each(|&[from, to]| neighbours[from].push(to));
    let mut next = BTreeMap::new();
    for (at, around) in neighbours.iter_mut().enumerate() {
        let angle = |&to: &usize| (points[to] - points[at]).atan2();
        around.order_by(|a, b| angle(a).total_cmp(&angle(b)));
        next.extend((0..around.len()).map(|nth| ([around[(nth + 1) % around.len()], at], [at, around[nth]])));
    }
    let mut walks = Vec::new();
    while let Some((_, first)) = next.pop_first() {
        walks.push(
            std::iter::successors(Some(first), |edge| next.remove(edge)).map(|[from, _]| from).collect(),
        );
    }
    walks
}

fn loose_lines(points: &[Vec2], idle: &[[usize; 2]], sides: &BTreeSet<[usize; 2]>) -> Vec<LooseLine> {
    let is_on_a_face = |point: usize| sides.range([point, 0]..[point + 1, 0]).next().is_some();
    let are_joined =
        |a: usize, b: usize| idle[a].iter().any(|&end| idle[b].contains(&end) && !is_on_a_face(end));
    let line = |members: Vec<usize>| {
        let ends = || members.iter().flat_map(|&member| idle[member]);
        let is_free = |&end: &usize| !is_on_a_face(end) && ends().filter(|&other| other == end).count() == 1;
        let [from, to] = idle[members[0]];
        let end = points[ends().find(is_free).unwrap_or(from)];
        LooseLine {
            end,
            middle: points[from].lerp(points[to], 0.5),
            span: ends().map(|other| (points[other] - end).length()).fold(0.0, f64::max),
            gap: ends()
                .filter(is_free)
                .skip(1)
                .map(|other| (points[other] - end).length())
                .fold(f64::INFINITY, f64::min),
            starts_on_a_face: ends().any(is_on_a_face),
        }
    };
    connected(idle.len(), are_joined).into_iter().map(line).collect()
}

/// The ring from its least corner, so that the order of the lines does not show.
fn from_least(mut ring: Ring) -> Ring {
    let least = (0..ring.len()).reduce(|least, nth| if ring[nth] < ring[least] { nth } else { least });
    ring.rotate_left(least.unwrap_or(0));
    ring
}
