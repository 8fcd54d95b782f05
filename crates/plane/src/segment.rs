//! Directed segments.

use kurbo::Vec2;

use super::{Similarity, turn_between, turned};

/// A directed segment. As a side of a piece or a wall of a space, it has the inside on its left.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub start: Vec2,
    /// Of length one.
    pub direction: Vec2,
    pub length: f64,
}

/// Where one segment runs beside another.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// Its two ends, as distances along the one segment.
    pub along: [f64; 2],
    /// How far those ends lie to the left of the other.
    pub gaps: [f64; 2],
}

impl Stretch {
    #[inline]
    pub fn length(&self) -> f64 {
        self.along[1] - self.along[0]
    }

    #[inline]
    pub fn widest_gap(&self) -> f64 {
        self.gaps[0].abs().max(self.gaps[1].abs())
    }
}

impl Segment {
    #[inline]
    pub fn new(start: Vec2, end: Vec2) -> Self {
        let length = (end - start).length();
        Self {
            start,
            direction: if length > 0.0 { (end - start) / length } else { Vec2::new(1.0, 0.0) },
            length,
        }
    }

    #[inline]
    pub fn at(&self, along: f64) -> Vec2 {
        self.start + self.direction * along
    }

    #[inline]
    pub fn end(&self) -> Vec2 {
        self.at(self.length)
    }

    #[inline]
    pub fn reversed(&self) -> Self {
        Self { start: self.end(), direction: -self.direction, length: self.length }
    }

    /// After a motion that keeps lengths.
    #[inline]
    pub fn moved(&self, motion: Similarity) -> Self {
        Self {
            start: motion.apply(self.start),
            direction: turned(self.direction, motion.direction()),
            length: self.length,
        }
    }

    /// Undoes [`moved`](Self::moved).
    #[inline]
    pub fn moved_back(&self, motion: Similarity) -> Self {
        Self {
            start: motion.apply_back(self.start),
            direction: turn_between(motion.direction(), self.direction),
            length: self.length,
        }
    }

    #[inline]
    pub fn part(&self, from: f64, to: f64) -> Self {
        Self { start: self.at(from), direction: self.direction, length: to - from }
    }

    #[inline]
    pub fn along(&self, point: Vec2) -> f64 {
        self.direction.dot(point - self.start)
    }

    /// How far `point` lies to the left of the segment's line.
    #[inline]
    pub fn left(&self, point: Vec2) -> f64 {
        self.direction.cross(point - self.start)
    }

    #[inline]
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        self.at(self.along(point).clamp(0.0, self.length))
    }

    #[inline]
    pub fn distance(&self, point: Vec2) -> f64 {
        (point - self.nearest(point)).length()
    }

    /// The inside angle of the corner where this ends and `leaving` starts.
    #[inline]
    pub fn angle_to(&self, leaving: &Self) -> f64 {
        std::f64::consts::PI - turn_between(self.direction, leaving.direction).angle()
    }

    /// Where the line from `from` to `to` crosses the segment's line, as a distance along it.
    #[inline]
    pub fn crossing(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let (before, after) = (self.left(from), self.left(to));
        ((before > 0.0) != (after > 0.0)).then(|| self.along(from.lerp(to, before / (before - after))))
    }

    #[inline]
    pub fn is_crossed(&self, from: Vec2, to: Vec2) -> bool {
        self.crossing(from, to).is_some_and(|along| (0.0..=self.length).contains(&along))
    }

    /// Where this runs the same way as `other`, and within `reach` of it all along.
    #[inline]
    pub fn beside(&self, other: &Self, reach: f64) -> Option<Stretch> {
        // Sides more than 8 degrees apart are not parallel, however short they are.
        const LEAST_COSINE: f64 = 0.99;
        if self.direction.dot(other.direction) < LEAST_COSINE {
            return None;
        }
        let along = [self.along(other.start).max(0.0), self.along(other.end()).min(self.length)];
        let stretch = Stretch { along, gaps: [other.left(self.at(along[0])), other.left(self.at(along[1]))] };
        (along[0] < along[1] && stretch.widest_gap() <= reach).then_some(stretch)
    }
}
