//! Floating-point geometry, with y upward and the side of the pieces' square as the unit of length.

use kurbo::Vec2;

/// A directed segment. As a side of a piece or a wall of a space, it has the inside on its left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) start: Vec2,
    /// Of length one.
    pub(crate) direction: Vec2,
    pub(crate) length: f64,
}

/// Where one segment runs beside another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    /// Its two ends, as distances along the one segment.
    pub(crate) along: [f64; 2],
    /// How far those ends lie to the left of the other.
    pub(crate) gaps: [f64; 2],
}

impl Stretch {
    pub(crate) fn length(&self) -> f64 {
        self.along[1] - self.along[0]
    }

    pub(crate) fn widest_gap(&self) -> f64 {
        self.gaps[0].abs().max(self.gaps[1].abs())
    }
}

impl Segment {
    pub(crate) fn new(start: Vec2, end: Vec2) -> Self {
        let length = (end - start).length();
        Self {
            start,
            direction: if length > 0.0 { (end - start) / length } else { Vec2::new(1.0, 0.0) },
            length,
        }
    }

    pub(crate) fn at(&self, along: f64) -> Vec2 {
        self.start + self.direction * along
    }

    pub(crate) fn end(&self) -> Vec2 {
        self.at(self.length)
    }

    pub(crate) fn reversed(&self) -> Self {
        Self { start: self.end(), direction: -self.direction, length: self.length }
    }

    /// After a motion that keeps lengths.
    pub(crate) fn moved(&self, motion: Similarity) -> Self {
        Self {
            start: motion.apply(self.start),
            direction: turned(self.direction, motion.turn),
            length: self.length,
        }
    }

    pub(crate) fn part(&self, from: f64, to: f64) -> Self {
        Self { start: self.at(from), direction: self.direction, length: to - from }
    }

    pub(crate) fn along(&self, point: Vec2) -> f64 {
        self.direction.dot(point - self.start)
    }

    /// How far `point` lies to the left of the segment's line.
    pub(crate) fn left(&self, point: Vec2) -> f64 {
        self.direction.cross(point - self.start)
    }

    pub(crate) fn distance(&self, point: Vec2) -> f64 {
        (point - self.at(self.along(point).clamp(0.0, self.length))).length()
    }

    /// Where the straight way from `from` to `to` crosses the segment's line, as a distance along it.
    pub(crate) fn crossing(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let (before, after) = (self.left(from), self.left(to));
        ((before > 0.0) != (after > 0.0)).then(|| self.along(from.lerp(to, before / (before - after))))
    }

    pub(crate) fn is_crossed(&self, from: Vec2, to: Vec2) -> bool {
        self.crossing(from, to).is_some_and(|along| (0.0..=self.length).contains(&along))
    }

    /// Where this runs the same way as `other`, and within `reach` of it all along.
    pub(crate) fn beside(&self, other: &Self, reach: f64) -> Option<Stretch> {
        // Sides more than 8 degrees apart make a wedge, however short they are.
        const LEAST_COSINE: f64 = 0.99;
        if self.direction.dot(other.direction) < LEAST_COSINE {
            return None;
        }
        let along = [self.along(other.start).max(0.0), self.along(other.end()).min(self.length)];
        let stretch = Stretch { along, gaps: [other.left(self.at(along[0])), other.left(self.at(along[1]))] };
        (along[0] < along[1] && stretch.widest_gap() <= reach).then_some(stretch)
    }
}

pub(crate) fn sides(ring: &[Vec2]) -> impl Iterator<Item = Segment> {
    (0..ring.len()).map(|index| Segment::new(ring[index], ring[(index + 1) % ring.len()]))
}

pub(crate) fn area(ring: &[Vec2]) -> f64 {
    ring.windows(2).map(|pair| (pair[0] - ring[0]).cross(pair[1] - ring[0])).sum::<f64>() / 2.0
}

pub(crate) fn mean(points: &[Vec2]) -> Vec2 {
    points.iter().copied().sum::<Vec2>() / points.len() as f64
}

/// The product as complex numbers: `vector` turned by the angle of `turn`, and scaled by its length.
pub(crate) fn turned(vector: Vec2, turn: Vec2) -> Vec2 {
    Vec2::new(vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x)
}

/// The turn that takes the direction of `from` to that of `to`, scaled by both their lengths.
pub(crate) fn turn_between(from: Vec2, to: Vec2) -> Vec2 {
    Vec2::new(from.dot(to), from.cross(to))
}

pub(crate) fn vector([x, y]: [f64; 2]) -> Vec2 {
    Vec2::new(x, y)
}

/// A turn and a change of scale about the origin, then a shift.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Similarity {
    pub(crate) turn: Vec2,
    pub(crate) shift: Vec2,
}

impl Similarity {
    /// The one that takes each of `from` nearest to its match in `to`, by least squares.
    pub(crate) fn fitted(from: &[Vec2], to: &[Vec2]) -> Self {
        let (here, there) = (mean(from), mean(to));
        let turn: Vec2 = from.iter().zip(to).map(|(&a, &b)| turn_between(a - here, b - there)).sum();
        let turn = turn / from.iter().map(|&a| (a - here).length_squared()).sum::<f64>();
        Self { turn, shift: there - turned(here, turn) }
    }

    pub(crate) fn apply(&self, point: Vec2) -> Vec2 {
        turned(point, self.turn) + self.shift
    }
}

/// The side of the convex ring `a` beyond which `b` lies farthest, and how far; negative if they overlap.
pub(crate) fn separation(a: &[Vec2], b: &[Vec2]) -> (usize, f64) {
    let beyond = |side: Segment| b.iter().map(|&point| -side.left(point)).fold(f64::INFINITY, f64::min);
    sides(a).map(beyond).enumerate().max_by(|x, y| x.1.total_cmp(&y.1)).unwrap_or_default()
}
