//! Directed segments.

use kurbo::Vec2;

use super::{Similarity, turn_between, turned};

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

    /// Undoes [`moved`](Self::moved).
    pub(crate) fn moved_back(&self, motion: Similarity) -> Self {
        Self {
            start: turn_between(motion.turn, self.start - motion.shift),
            direction: turn_between(motion.turn, self.direction),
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

    pub(crate) fn nearest(&self, point: Vec2) -> Vec2 {
        self.at(self.along(point).clamp(0.0, self.length))
    }

    pub(crate) fn distance(&self, point: Vec2) -> f64 {
        (point - self.nearest(point)).length()
    }

    /// Where the line from `from` to `to` crosses the segment's line, as a distance along it.
    pub(crate) fn crossing(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let (before, after) = (self.left(from), self.left(to));
        ((before > 0.0) != (after > 0.0)).then(|| self.along(from.lerp(to, before / (before - after))))
    }

    pub(crate) fn is_crossed(&self, from: Vec2, to: Vec2) -> bool {
        self.crossing(from, to).is_some_and(|along| (0.0..=self.length).contains(&along))
    }

    /// Where this runs the same way as `other`, and within `reach` of it all along.
    pub(crate) fn beside(&self, other: &Self, reach: f64) -> Option<Stretch> {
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
