//! The page's coordinates.

use stomakhion_exact::{Motion, Point, Vector};
use stomakhion_solver::Puzzle;

/// A point in whole steps. Whole numbers are written alike on every machine.
pub(crate) type Steps = [i64; 2];

/// Fine enough that the page can tell a true contact from a near miss.
const STEPS_PER_UNIT: f64 = 1e12;

/// The unit is the side of the square that has the pieces' area, y points down, and the subject is centred.
pub(crate) struct Frame {
    /// Subtracted exactly, so that a subject far from the origin loses no digits.
    anchor: Point,
    unit: f64,
    middle: [f64; 2],
}

impl Frame {
    pub(crate) fn around<'a>(puzzle: &Puzzle, corners: impl Iterator<Item = &'a Point> + Clone) -> Self {
        let anchor = corners.clone().next().cloned().unwrap_or(Point::ORIGIN);
        let uncentred = Self { anchor, unit: puzzle.area().to_f64().sqrt(), middle: [0.0; 2] };
        let points: Vec<[f64; 2]> = corners.map(|corner| uncentred.in_units(corner)).collect();
        let middle = [0, 1].map(|axis| {
            let values = || points.iter().map(|point| point[axis]);
            (values().fold(0.0, f64::min) + values().fold(0.0, f64::max)) / 2.0
        });
        Self { middle, ..uncentred }
    }

    pub(crate) fn steps(&self, point: &Point) -> Steps {
        self.in_units(point).map(|value| (value * STEPS_PER_UNIT).round() as i64)
    }

    /// `[a, b, c, d, e, f]`, where `motion` takes (x, y) to (ax + cy + e, bx + dy + f), in units.
    pub(crate) fn matrix(&self, motion: &Motion) -> [f64; 6] {
        let image = |x: i32, y: i32| {
            let [x, y] = motion.apply_to_vector(&Vector::new(x, -y)).to_f64();
            [x, -y]
        };
        let ([a, b], [c, d]) = (image(1, 0), image(0, 1));
        let ([x, y], [to_x, to_y]) =
            (self.in_units(&self.anchor), self.in_units(&motion.apply(&self.anchor)));
        [a, b, c, d, to_x - a * x - c * y, to_y - b * x - d * y]
            .map(|value| (value * STEPS_PER_UNIT).round() / STEPS_PER_UNIT + 0.0)
    }

    fn in_units(&self, point: &Point) -> [f64; 2] {
        let [x, y] = (point - &self.anchor).to_f64();
        [x / self.unit - self.middle[0], -y / self.unit - self.middle[1]]
    }
}
