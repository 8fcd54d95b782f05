//! Angles and lengths, numbered by exact value, so that comparing them is integer work.

use std::f64::consts::TAU;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use stomakhion_exact::{Number, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Length(pub(super) u32);

/// An angle between nothing and a full turn. The number is even if the angle is less than straight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Angle(pub(super) u32);

impl Angle {
    pub(super) fn is_convex(self) -> bool {
        self.0 & 1 == 0
    }
}

/// Shared by all threads, so that they can share what they remember. Each keeps its own cache in front.
#[derive(Default)]
pub(super) struct Measures {
    lengths: Mutex<Register<Number>>,
    angles: Mutex<Register<Vector>>,
}

#[derive(Default)]
struct Register<T> {
    numbers: FxHashMap<T, u32>,
    values: Vec<T>,
}

impl<T: Clone + Eq + Hash> Register<T> {
    fn number(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Measures {
    pub(super) fn length(&self, value: Number) -> Length {
        Length(lock(&self.lengths).number(value))
    }

    /// The angle from the unit vector `from` anticlockwise to the unit vector `to`.
    pub(super) fn angle(&self, from: &Vector, to: &Vector) -> Angle {
        let turn = to.turned(&from.mirrored());
        let is_reflex = turn.y.signum().is_le();
        Angle(lock(&self.angles).number(turn) * 2 + u32::from(is_reflex))
    }

    pub(super) fn exact_length(&self, length: Length) -> Number {
        lock(&self.lengths).values[length.0 as usize].clone()
    }

    /// The cosine and sine.
    pub(super) fn exact_angle(&self, angle: Angle) -> Vector {
        lock(&self.angles).values[angle.0 as usize / 2].clone()
    }

    /// Right to within `Number::RELATIVE_ERROR` of itself.
    pub(super) fn float_length(&self, length: Length) -> f64 {
        self.exact_length(length).to_f64()
    }

    /// Right to within twice `Number::RELATIVE_ERROR` of a radian.
    pub(super) fn radians(&self, angle: Angle) -> f64 {
        let [cosine, sine] = self.exact_angle(angle).to_f64();
        let size = sine.abs().atan2(cosine);
        if angle.is_convex() { size } else { TAU - size }
    }
}
