//! A set of points numbered in their order, with a fast orientation test.

use std::cmp::Ordering;

use crate::{Number, Point};

pub(super) struct Vertices<'a> {
    exact: Vec<&'a Point>,
    floats: Vec<[f64; 2]>,
    /// A float determinant further than this from zero has the right sign.
    bound: f64,
}

impl<'a> Vertices<'a> {
    pub(super) fn new(points: impl Iterator<Item = &'a Point>) -> Self {
        let mut exact: Vec<&Point> = points.collect();
        exact.sort();
        exact.dedup();
        let floats: Vec<[f64; 2]> = exact.iter().map(|point| point.to_f64()).collect();
        let size = floats.iter().flatten().fold(0.0, |size, coordinate| coordinate.abs().max(size));
        // Each of four differences is at most 2·size and errs by about 2·size·RELATIVE_ERROR, so the determinant
        // errs by about 16·size²·RELATIVE_ERROR. Twice that covers its own roundings, and the rest any underflow.
        // Where the determinant could overflow, so does the bound.
        let bound = 32.0 * size * size * Number::RELATIVE_ERROR + f64::MIN_POSITIVE;
        Self { exact, floats, bound }
    }

    pub(super) fn number(&self, point: &Point) -> usize {
        self.exact.binary_search(&point).expect("every point was given to `new`")
    }

    pub(super) fn point(&self, number: usize) -> Point {
        self.exact[number].clone()
    }

    pub(super) fn float(&self, number: usize) -> [f64; 2] {
        self.floats[number]
    }

    pub(super) fn orientation(&self, a: usize, b: usize, c: usize) -> Ordering {
        if a == b || b == c || a == c {
            return Ordering::Equal;
        }
        let determinant = self.determinant(a, b, c);
        if determinant.abs() > self.bound {
            return determinant.total_cmp(&0.0);
        }
        Point::orientation(self.exact[a], self.exact[b], self.exact[c])
    }

    /// Roughly where the segment from `c` to `d` crosses the line through `a` and `b`.
    pub(super) fn crossing(&self, [a, b]: [usize; 2], [c, d]: [usize; 2]) -> [f64; 2] {
        let (near, far) = (self.determinant(a, b, c).abs(), self.determinant(a, b, d).abs());
        let share = if near + far > 0.0 { near / (near + far) } else { 0.0 };
        [0, 1].map(|axis| self.floats[c][axis] * (1.0 - share) + self.floats[d][axis] * share)
    }

    fn determinant(&self, a: usize, b: usize, c: usize) -> f64 {
        let ([ax, ay], [bx, by], [cx, cy]) = (self.floats[a], self.floats[b], self.floats[c]);
        (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    }
}
