//! Angles and lengths, numbered by exact value, so that comparing them is integer work.

use std::f64::consts::TAU;
use std::hash::Hash;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashMap;
use stomakhion_exact::{Number, Vector};

use crate::hashing::lock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Length(pub(crate) u32);

/// An angle between nothing and a full turn. The number is even if the angle is less than straight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Angle(pub(crate) u32);

impl Angle {
    pub(crate) fn is_convex(self) -> bool {
        self.0 & 1 == 0
    }
}

/// Shared by all threads, so that they can share what they remember. Each keeps its own cache in front.
#[derive(Default)]
pub(crate) struct Interner {
    lengths: Mutex<Table<Number>>,
    angles: Mutex<Table<Vector>>,
    len: AtomicUsize,
    /// Numbers from interners of different generations cannot be compared, but for the pieces' own.
    pub(crate) generation: u64,
}

#[derive(Clone, Default)]
struct Table<T> {
    numbers: FxHashMap<T, u32>,
    values: Vec<T>,
}

impl<T: Clone + Eq + Hash> Table<T> {
    fn number(&mut self, value: T, len: &AtomicUsize) -> u32 {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            len.fetch_add(1, Relaxed);
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }
}

impl Interner {
    /// A copy that goes on numbering by itself.
    pub(crate) fn forked(&self, generation: u64) -> Self {
        Self {
            lengths: lock(&self.lengths).clone().into(),
            angles: lock(&self.angles).clone().into(),
            len: self.len().into(),
            generation,
        }
    }

    /// How many values it holds.
    pub(crate) fn len(&self) -> usize {
        self.len.load(Relaxed)
    }

    pub(crate) fn length(&self, value: Number) -> Length {
        Length(lock(&self.lengths).number(value, &self.len))
    }

    /// The angle from the unit vector `from` anticlockwise to the unit vector `to`.
    pub(crate) fn angle(&self, from: &Vector, to: &Vector) -> Angle {
        let turn = to.turned(&from.mirrored());
        let is_reflex = turn.y.signum().is_le();
        Angle(lock(&self.angles).number(turn, &self.len) * 2 + u32::from(is_reflex))
    }

    pub(crate) fn exact_length(&self, length: Length) -> Number {
        lock(&self.lengths).values[length.0 as usize].clone()
    }

    /// The cosine and sine.
    pub(crate) fn exact_angle(&self, angle: Angle) -> Vector {
        lock(&self.angles).values[angle.0 as usize / 2].clone()
    }

    /// Right to within `Number::RELATIVE_ERROR` of itself.
    pub(crate) fn float_length(&self, length: Length) -> f64 {
        self.exact_length(length).to_f64()
    }

    /// Right to within twice `Number::RELATIVE_ERROR` of a radian.
    pub(crate) fn radians(&self, angle: Angle) -> f64 {
        let [cosine, sine] = self.exact_angle(angle).to_f64();
        let size = sine.abs().atan2(cosine);
        if angle.is_convex() { size } else { TAU - size }
    }
}
