//! Turns, which are complex numbers, and nalgebra's similarities for kurbo's points.

use kurbo::Vec2;
use nalgebra::{Complex, Point2, Similarity2, Translation2, UnitComplex};

use super::vector;

pub fn mean(points: &[Vec2]) -> Vec2 {
    points.iter().copied().sum::<Vec2>() / points.len() as f64
}

/// The product as complex numbers: `vector` turned by the angle of `turn`, and scaled by its length.
#[inline]
pub fn turned(vector: Vec2, turn: Vec2) -> Vec2 {
    Vec2::new(vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x)
}

/// The turn that takes the direction of `from` to that of `to`, scaled by both their lengths.
#[inline]
pub fn turn_between(from: Vec2, to: Vec2) -> Vec2 {
    Vec2::new(from.dot(to), from.cross(to))
}

/// The mirror image across x = 0.
#[inline]
pub fn reflected(point: Vec2) -> Vec2 {
    Vec2::new(-point.x, point.y)
}

/// The means of two lists of matching points, and a vector along the turn that best takes the first list to the second.
fn correlation(from: &[Vec2], to: &[Vec2]) -> (Vec2, Vec2, Vec2) {
    let (here, there) = (mean(from), mean(to));
    (here, there, from.iter().zip(to).map(|(&a, &b)| turn_between(a - here, b - there)).sum())
}

/// The rings after `motion`.
pub fn moved(rings: &[Vec<Vec2>], motion: Similarity) -> Vec<Vec<Vec2>> {
    rings.iter().map(|ring| ring.iter().map(|&corner| motion.apply(corner)).collect()).collect()
}

/// A turn and a change of scale about the origin, then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Similarity(Similarity2<f64>);

impl Similarity {
    /// The length of `turn` is the change of scale. If it has none, the result is not finite.
    pub fn new(turn: Vec2, shift: Vec2) -> Self {
        let scale = Some(turn.length()).filter(|&scale| scale > 0.0).unwrap_or(f64::NAN);
        Self(Similarity2::from_isometry(Self::rigid(turn / scale, shift).0.isometry, scale))
    }

    /// `direction` must have length one.
    #[inline]
    pub fn rigid(direction: Vec2, shift: Vec2) -> Self {
        let turn = UnitComplex::new_unchecked(Complex::new(direction.x, direction.y));
        Self(Similarity2::from_parts(Translation2::new(shift.x, shift.y), turn, 1.0))
    }

    /// A turn about `pivot` of nearly `radians`, when that is small, and then a shift.
    pub fn nudge(pivot: Vec2, radians: f64, shift: Vec2) -> Self {
        let turn = Vec2::new(1.0, radians).normalize();
        Self::rigid(turn, pivot - turned(pivot, turn) + shift)
    }

    /// The one that takes each of `from` nearest to its match in `to`, by least squares.
    pub fn fitted(from: &[Vec2], to: &[Vec2]) -> Self {
        let (here, there, turn) = correlation(from, to);
        let turn = turn / from.iter().map(|&a| (a - here).length_squared()).sum::<f64>();
        Self::new(turn, there - turned(here, turn))
    }

    /// As [`Self::fitted`], with no change of scale.
    pub fn fitted_rigidly(from: &[Vec2], to: &[Vec2]) -> Self {
        let (here, there, turn) = correlation(from, to);
        let turn = if turn.length() > 0.0 { turn.normalize() } else { Vec2::new(1.0, 0.0) };
        Self::rigid(turn, there - turned(here, turn))
    }

    /// The farthest that it leaves any of `from` from its match in `to`.
    pub fn misfit(&self, from: &[Vec2], to: &[Vec2]) -> f64 {
        from.iter().zip(to).map(|(&a, &b)| (self.apply(a) - b).length()).fold(0.0, f64::max)
    }

    /// Where it takes the direction of the x axis.
    #[inline]
    pub fn direction(&self) -> Vec2 {
        Vec2::new(self.0.isometry.rotation.re, self.0.isometry.rotation.im)
    }

    /// Where it takes the origin.
    #[inline]
    pub fn shift(&self) -> Vec2 {
        vector(self.0.isometry.translation.vector.into())
    }

    #[inline]
    pub fn apply(&self, point: Vec2) -> Vec2 {
        vector((self.0 * Point2::new(point.x, point.y)).into())
    }

    /// Undoes a rigid motion.
    #[inline]
    pub fn apply_back(&self, point: Vec2) -> Vec2 {
        vector(self.0.isometry.inverse_transform_point(&Point2::new(point.x, point.y)).into())
    }

    pub fn then(&self, next: Self) -> Self {
        Self(next.0 * self.0)
    }
}
