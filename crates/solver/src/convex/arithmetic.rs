//! Exact sums and differences of numbered angles and lengths. Each is worked out once by each thread.

use std::cmp::Ordering;
use std::f64::consts::PI;

use rustc_hash::FxHashMap;
use stomakhion_exact::Vector;

use crate::hashing::pair;
use crate::search::{Angle, Interner, Length};

/// A table of more results than this is emptied.
const MAX_RESULTS: usize = 200_000;

pub(super) struct Arithmetic<'a> {
    pub(super) interner: &'a Interner,
    pub(super) zero: Angle,
    pub(super) straight: Angle,
    radians: FxHashMap<Angle, f64>,
    sizes: FxHashMap<Length, f64>,
    rests_of_turn: FxHashMap<Angle, Angle>,
    angle_sums: FxHashMap<u64, (Angle, bool)>,
    length_sums: FxHashMap<u64, Length>,
    differences: FxHashMap<u64, (Ordering, Length)>,
}

impl<'a> Arithmetic<'a> {
    pub(super) fn new(interner: &'a Interner) -> Self {
        let east = Vector::new(1, 0);
        Self {
            interner,
            zero: interner.angle(&east, &east),
            straight: interner.angle(&east, &-&east),
            radians: FxHashMap::default(),
            sizes: FxHashMap::default(),
            rests_of_turn: FxHashMap::default(),
            angle_sums: FxHashMap::default(),
            length_sums: FxHashMap::default(),
            differences: FxHashMap::default(),
        }
    }

    pub(super) fn radians(&mut self, angle: Angle) -> f64 {
        let measure = || if angle == self.zero { 0.0 } else { self.interner.radians(angle) };
        *self.radians.entry(angle).or_insert_with(measure)
    }

    pub(super) fn size(&mut self, length: Length) -> f64 {
        *self.sizes.entry(length).or_insert_with(|| self.interner.float_length(length))
    }

    /// The sum without any full turn, and whether it had one.
    #[inline]
    pub(super) fn add_angles(&mut self, a: Angle, b: Angle) -> (Angle, bool) {
        self.angle_sums.get(&pair(a.0, b.0)).copied().unwrap_or_else(|| self.add_angles_exactly(a, b))
    }

    #[cold]
    fn add_angles_exactly(&mut self, a: Angle, b: Angle) -> (Angle, bool) {
        let sum =
            self.interner.angle(&self.interner.exact_angle(a).mirrored(), &self.interner.exact_angle(b));
        // What was dropped is nothing or a full turn, and floats can tell those apart.
        let has_full_turn = self.radians(a) + self.radians(b) - self.radians(sum) > PI;
        remember(&mut self.angle_sums, pair(a.0, b.0), (sum, has_full_turn))
    }

    /// `None` if `b` is the greater.
    pub(super) fn subtract_angles(&mut self, a: Angle, b: Angle) -> Option<Angle> {
        if b == self.zero {
            return Some(a);
        }
        let rest_of_turn = || self.interner.angle(&self.interner.exact_angle(b), &Vector::new(1, 0));
        let rest_of_turn = *self.rests_of_turn.entry(b).or_insert_with(rest_of_turn);
        self.left_by_both(a, rest_of_turn)
    }

    /// What stays empty where two things meet that alone leave `a` and `b` empty, or `None` if they overlap.
    #[inline]
    pub(super) fn left_by_both(&mut self, a: Angle, b: Angle) -> Option<Angle> {
        let (sum, has_full_turn) = self.add_angles(a, b);
        has_full_turn.then_some(sum)
    }

    /// By how much `angle` is more than straight, unless it is less.
    #[inline]
    pub(super) fn past_straight(&mut self, angle: Angle) -> Option<Angle> {
        self.left_by_both(angle, self.straight)
    }

    #[inline]
    pub(super) fn add_lengths(&mut self, a: Length, b: Length) -> Length {
        self.length_sums.get(&pair(a.0, b.0)).copied().unwrap_or_else(|| {
            let sum = self.interner.length(self.interner.exact_length(a) + self.interner.exact_length(b));
            remember(&mut self.length_sums, pair(a.0, b.0), sum)
        })
    }

    /// How `a` compares with `b`, and how much they differ.
    #[inline]
    pub(super) fn compare_lengths(&mut self, a: Length, b: Length) -> (Ordering, Length) {
        self.differences.get(&pair(a.0, b.0)).copied().unwrap_or_else(|| {
            let difference = self.interner.exact_length(a) - self.interner.exact_length(b);
            let result = (difference.signum(), self.interner.length(difference.abs()));
            remember(&mut self.differences, pair(a.0, b.0), result)
        })
    }
}

fn remember<T: Copy>(table: &mut FxHashMap<u64, T>, key: u64, result: T) -> T {
    if table.len() > MAX_RESULTS {
        table.clear();
    }
    table.insert(key, result);
    result
}
