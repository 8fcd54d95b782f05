//! One thread's points, numbered by exact value, and the exact facts about them that it has worked out.
//!
//! Every geometric decision of the search passes through here. A float answers when it is clear of its error
//! bound; otherwise the exact numbers do, once, and the answer is kept.

use std::cmp::Ordering;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use stomakhion_exact::{Motion, Number, Point, Vector};

use super::bounds::Bounds;
use super::compass::{Compass, Direction, HALF_TURN};
use super::measures::{Angle, Length, Measures};

/// Floats are scaled to lie within ±1 and are right to `RELATIVE_ERROR`, so a product of differences such as a
/// determinant errs by about 16 times that. Twice as much covers its own roundings.
const DOUBT: f64 = 32.0 * Number::RELATIVE_ERROR;
const MAX_POINTS: usize = 30_000;
const MAX_DIRECTIONS: usize = 8000;
const MAX_FACTS: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PointId(pub(super) u32);

#[derive(Clone, Copy)]
struct Float {
    xy: [f64; 2],
    bounds: Bounds,
}

/// A corner and the side that leaves it, with the inside on the left.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: PointId,
    pub(super) to: PointId,
    pub(super) along: Direction,
    /// From `from` towards the corner before.
    pub(super) back: Direction,
    /// The inside angle at `from`, anticlockwise from `along` to `back`.
    pub(super) angle: Angle,
    pub(super) length: Length,
    pub(super) bounds: Bounds,
}

pub(super) struct Plane<'a> {
    measures: &'a Measures,
    /// A power of two that brings every coordinate within ±1.
    scale: f64,
    pub(super) compass: Compass,
    exact: Vec<Point>,
    floats: Vec<Float>,
    numbers: HashTable<(u64, PointId)>,
    strides: FxHashMap<(Direction, Length), Vector>,
    steps: FxHashMap<(PointId, Direction, Length), PointId>,
    /// The way from one point to another of a higher number.
    offsets: FxHashMap<u64, (Direction, Length)>,
}

impl<'a> Plane<'a> {
    /// No coordinate may be larger than `extent`.
    pub(super) fn new(measures: &'a Measures, extent: f64) -> Self {
        Self {
            measures,
            scale: 2f64.powi(-(extent * 1.01).log2().ceil() as i32),
            compass: Compass::default(),
            exact: Vec::new(),
            floats: Vec::new(),
            numbers: HashTable::new(),
            strides: FxHashMap::default(),
            steps: FxHashMap::default(),
            offsets: FxHashMap::default(),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.exact.len() > MAX_POINTS || self.compass.len() > MAX_DIRECTIONS || self.offsets.len() > MAX_FACTS
    }

    pub(super) fn exact(&self, point: PointId) -> &Point {
        &self.exact[point.0 as usize]
    }

    fn float(&self, point: PointId) -> &Float {
        &self.floats[point.0 as usize]
    }

    pub(super) fn point(&mut self, point: Point) -> PointId {
        let hash = FxBuildHasher.hash_one(&point);
        if let Some(&(_, known)) = self.numbers.find(hash, |&(_, known)| *self.exact(known) == point) {
            return known;
        }
        let xy = [&point.x, &point.y].map(|coordinate| {
            let estimate = coordinate.estimate();
            let is_close = estimate.error * self.scale <= Number::RELATIVE_ERROR;
            self.scale * if is_close { estimate.value } else { coordinate.to_f64() }
        });
        let number = PointId(self.exact.len() as u32);
        self.numbers.insert_unique(hash, (hash, number), |&(hash, _)| hash);
        self.floats.push(Float { xy, bounds: Bounds::around(xy) });
        self.exact.push(point);
        number
    }

    /// Where `motion` takes a point and a direction.
    pub(super) fn moved(&mut self, at: PointId, along: Direction, motion: &Motion) -> (PointId, Direction) {
        (
            self.point(motion.apply(self.exact(at))),
            self.compass.direction(motion.apply_to_vector(self.compass.unit(along))),
        )
    }

    pub(super) fn step(&mut self, from: PointId, along: Direction, length: Length) -> PointId {
        if let Some(&to) = self.steps.get(&(from, along, length)) {
            return to;
        }
        let stride = self.strides.entry((along, length));
        let stride = stride.or_insert_with(|| self.compass.unit(along) * self.measures.exact_length(length));
        let to = &self.exact[from.0 as usize] + &*stride;
        let to = self.point(to);
        self.record(from, to, along, length);
        to
    }

    pub(super) fn turned_clockwise(&mut self, from: Direction, angle: Angle) -> Direction {
        self.compass.turned_clockwise(from, angle, self.measures)
    }

    /// Notes that `to` lies `length` from `from` in the direction `along`.
    pub(super) fn record(&mut self, from: PointId, to: PointId, along: Direction, length: Length) {
        self.offsets.insert(pair(from, to), (if from < to { along } else { along.opposite() }, length));
        self.steps.insert((from, along, length), to);
        self.steps.insert((to, along.opposite(), length), from);
    }

    #[inline]
    fn offset(&self, from: PointId, to: PointId) -> Option<(Direction, Length)> {
        let &(direction, length) = self.offsets.get(&pair(from, to))?;
        Some((if from < to { direction } else { direction.opposite() }, length))
    }

    /// Works out the offset of a point on the line from `from` in the direction `along`.
    #[cold]
    #[inline(never)]
    fn measure(&mut self, from: PointId, to: PointId, along: Direction) -> (Direction, Length) {
        let distance = (self.exact(to) - self.exact(from)).dot(self.compass.unit(along));
        let (along, distance) =
            if distance.signum().is_lt() { (along.opposite(), -distance) } else { (along, distance) };
        let length = self.measures.length(distance);
        self.record(from, to, along, length);
        (along, length)
    }

    /// The edge between two points, of which `to` must lie in the direction `along`.
    #[inline]
    pub(super) fn edge(&mut self, from: PointId, to: PointId, along: Direction, back: Direction) -> Edge {
        let (_, length) = self.offset(from, to).unwrap_or_else(|| self.measure(from, to, along));
        let angle = self.compass.angle(along, back, self.measures);
        Edge { from, to, along, back, angle, length, bounds: self.bounds(from, to) }
    }

    pub(super) fn bounds(&self, from: PointId, to: PointId) -> Bounds {
        self.float(from).bounds.with(self.float(to).bounds)
    }

    /// `Greater` if `point`, which is not the start of `edge`, lies to the left of its line.
    #[inline(always)]
    pub(super) fn side(&mut self, edge: &Edge, point: PointId) -> Ordering {
        let ([ax, ay], [bx, by], [x, y]) =
            (self.float(edge.from).xy, self.float(edge.to).xy, self.float(point).xy);
        let determinant = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
        if determinant > DOUBT {
            Ordering::Greater
        } else if determinant < -DOUBT {
            Ordering::Less
        } else {
            self.exact_side(edge, point)
        }
    }

    /// The side of `line` that `edge` starts on, if it starts on the line or crosses it, and does not end on it.
    #[inline(always)]
    pub(super) fn start_if_reaching(&mut self, line: &Edge, edge: &Edge) -> Option<Ordering> {
        let end = self.side(line, edge.to);
        if end.is_eq() { None } else { Some(self.side(line, edge.from)).filter(|&start| start != end) }
    }

    /// Whether a point on the line of `edge` lies strictly between its ends.
    #[inline(always)]
    pub(super) fn is_within(&mut self, edge: &Edge, point: PointId) -> bool {
        point != edge.to && self.precedes(edge, edge.from, point) && self.precedes(edge, point, edge.to)
    }

    #[inline(never)]
    fn exact_side(&mut self, edge: &Edge, point: PointId) -> Ordering {
        match self.offset(edge.from, point) {
            Some((direction, _)) if direction.is_parallel_to(edge.along) => Ordering::Equal,
            Some((direction, _)) => HALF_TURN.cmp(&self.compass.sweep(edge.along, direction)),
            None => {
                let side =
                    self.compass.unit(edge.along).turn_to(&(self.exact(point) - self.exact(edge.from)));
                if side.is_eq() {
                    self.measure(edge.from, point, edge.along);
                }
                side
            }
        }
    }

    /// Whether `first` comes strictly before `second`, for two points on the line of `edge`.
    #[inline(always)]
    pub(super) fn precedes(&mut self, edge: &Edge, first: PointId, second: PointId) -> bool {
        if first == second {
            return false;
        }
        let ([ax, ay], [bx, by]) = (self.float(edge.from).xy, self.float(edge.to).xy);
        let ([px, py], [qx, qy]) = (self.float(first).xy, self.float(second).xy);
        let advance = (bx - ax) * (qx - px) + (by - ay) * (qy - py);
        if advance.abs() > DOUBT {
            return advance > 0.0;
        }
        self.precedes_exactly(edge, first, second)
    }

    #[cold]
    fn precedes_exactly(&mut self, edge: &Edge, first: PointId, second: PointId) -> bool {
        self.offset(first, second).unwrap_or_else(|| self.measure(first, second, edge.along)).0 == edge.along
    }

    /// The area inside a ring, and a bound on its error.
    pub(super) fn area(&self, ring: &[Edge]) -> (f64, f64) {
        let term = |edge: &Edge| {
            let ([ax, ay], [bx, by]) = (self.float(edge.from).xy, self.float(edge.to).xy);
            ax * by - ay * bx
        };
        let unit = 1.0 / (self.scale * self.scale);
        (ring.iter().map(term).sum::<f64>() / 2.0 * unit, ring.len() as f64 * DOUBT * unit)
    }
}

/// Two points in either order, as one word, which hashes in one step.
fn pair(a: PointId, b: PointId) -> u64 {
    u64::from(a.min(b).0) << 32 | u64::from(a.max(b).0)
}
