//! Turns and similarities. A turn is a complex number, so composing two needs no trigonometry.

use kurbo::Vec2;
use stomakhion_exact::Point;

use super::{mean, vector};

/// The product as complex numbers: `vector` turned by the angle of `turn`, and scaled by its length.
pub fn turned(vector: Vec2, turn: Vec2) -> Vec2 {
    Vec2::new(vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x)
}

/// The turn that takes the direction of `from` to that of `to`, scaled by both their lengths.
pub fn turn_between(from: Vec2, to: Vec2) -> Vec2 {
    Vec2::new(from.dot(to), from.cross(to))
}

/// A turn and a change of scale about the origin, then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Similarity {
    pub turn: Vec2,
    pub shift: Vec2,
}

impl Similarity {
    pub fn shifting(shift: Vec2) -> Self {
        Self { turn: Vec2::new(1.0, 0.0), shift }
    }

    /// A turn about `pivot` of nearly `radians`, when that is small.
    pub fn turning(pivot: Vec2, radians: f64) -> Self {
        let turn = Vec2::new(1.0, radians).normalize();
        Self { turn, shift: pivot - turned(pivot, turn) }
    }

    /// The one that takes each of `from` nearest to its match in `to`, by least squares.
    pub fn fitted(from: &[Vec2], to: &[Vec2]) -> Self {
        let (here, there) = (mean(from), mean(to));
        let turn: Vec2 = from.iter().zip(to).map(|(&a, &b)| turn_between(a - here, b - there)).sum();
        let turn = turn / from.iter().map(|&a| (a - here).length_squared()).sum::<f64>();
        Self { turn, shift: there - turned(here, turn) }
    }

    pub fn apply(&self, point: Vec2) -> Vec2 {
        turned(point, self.turn) + self.shift
    }

    pub fn apply_to_exact(&self, point: &Point) -> Vec2 {
        self.apply(vector(point.to_f64()))
    }

    pub fn then(&self, next: Self) -> Self {
        Self { turn: turned(self.turn, next.turn), shift: next.apply(self.shift) }
    }

    /// Without its change of scale.
    pub fn rigid(&self) -> Self {
        Self { turn: self.turn.normalize(), ..*self }
    }

    /// A rigid motion with `shift` added to its shift, and a small `angle` to its turn.
    pub fn nudged(&self, shift: Vec2, angle: f64) -> Self {
        Self { turn: turned(self.turn, Vec2::new(1.0, angle)), shift: self.shift + shift }.rigid()
    }
}
