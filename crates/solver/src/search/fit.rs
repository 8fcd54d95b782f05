//! How the poses compare with each angle and length that turns up.

use std::f64::consts::PI;

use super::inventory::{Inventory, Pose};
use super::mask::Mask;
use super::measures::{Angle, Length, Measures};
use super::sums::{MARGIN, Sums};
use super::ways::Ways;

/// What the puzzle's poses can do, whatever the target.
pub(super) struct Tables<const W: usize> {
    angles: Sums<W>,
    lengths: Sums<W>,
    /// The poses that are not repeats.
    pub(super) different: Mask<W>,
    pub(super) convex: Mask<W>,
    pub(super) next_is_convex: Mask<W>,
    pub(super) of_kind: Vec<Mask<W>>,
}

impl<const W: usize> Tables<W> {
    /// Sides up to `longest` are checked.
    pub(super) fn new(inventory: &Inventory, measures: &Measures, longest: f64) -> Self {
        let poses = || inventory.poses.iter();
        Self {
            angles: Sums::of_angles(inventory),
            lengths: Sums::of_lengths(inventory, measures, longest),
            different: poses().map(|pose| !pose.is_repeat).collect(),
            convex: poses().map(|pose| pose.steps[0].0.is_convex()).collect(),
            next_is_convex: poses().map(|pose| pose.steps[1].0.is_convex()).collect(),
            of_kind: (0..inventory.kinds.len())
                .map(|kind| poses().map(|pose| pose.kind == kind).collect())
                .collect(),
        }
    }
}

/// The poses beside one angle or length. A pose too close to call is both `less` and `more`.
pub(super) struct Fit<const W: usize> {
    pub(super) equal: Mask<W>,
    pub(super) less: Mask<W>,
    pub(super) more: Mask<W>,
    /// The ways to make it, if they are known. For a reflex angle, the ways to make its excess over a straight one.
    pub(super) ways: Option<Ways<W>>,
}

impl<const W: usize> Fit<W> {
    /// `of` says whether a pose has exactly the value, and what it has roughly.
    fn new(
        poses: &[Pose],
        value: f64,
        margin: f64,
        ways: Option<Ways<W>>,
        of: impl Fn(&Pose) -> (bool, f64),
    ) -> Box<Self> {
        let mut fit = Self { equal: Mask::EMPTY, less: Mask::EMPTY, more: Mask::EMPTY, ways };
        for (index, (is_equal, rough)) in poses.iter().map(of).enumerate() {
            if is_equal {
                fit.equal.insert(index);
                continue;
            }
            if rough < value + margin {
                fit.less.insert(index);
            }
            if rough > value - margin {
                fit.more.insert(index);
            }
        }
        Box::new(fit)
    }
}

/// One thread's fits, each worked out when it is first needed.
pub(super) struct Fits<'a, const W: usize> {
    inventory: &'a Inventory,
    measures: &'a Measures,
    pub(super) tables: &'a Tables<W>,
    angles: Vec<Option<Box<Fit<W>>>>,
    lengths: Vec<Option<Box<Fit<W>>>>,
}

impl<'a, const W: usize> Fits<'a, W> {
    pub(super) fn new(inventory: &'a Inventory, measures: &'a Measures, tables: &'a Tables<W>) -> Self {
        Self { inventory, measures, tables, angles: Vec::new(), lengths: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn angle(&mut self, angle: Angle) -> &mut Fit<W> {
        slot(&mut self.angles, angle.0)
            .get_or_insert_with(|| Self::of_angle(self.inventory, self.measures, self.tables, angle))
    }

    #[inline(always)]
    pub(super) fn length(&mut self, length: Length) -> &mut Fit<W> {
        slot(&mut self.lengths, length.0)
            .get_or_insert_with(|| Self::of_length(self.inventory, self.measures, self.tables, length))
    }

    #[cold]
    #[inline(never)]
    fn of_angle(inventory: &Inventory, measures: &Measures, tables: &Tables<W>, angle: Angle) -> Box<Fit<W>> {
        let radians = measures.radians(angle);
        let ways = tables.angles.ways(if angle.is_convex() { radians } else { radians - PI }, MARGIN);
        Fit::new(&inventory.poses, radians, MARGIN, ways.map(Ways::new), |pose| {
            (pose.steps[0].0 == angle, pose.radians)
        })
    }

    #[cold]
    #[inline(never)]
    fn of_length(
        inventory: &Inventory,
        measures: &Measures,
        tables: &Tables<W>,
        length: Length,
    ) -> Box<Fit<W>> {
        let value = measures.float_length(length);
        let margin = value * MARGIN + f64::MIN_POSITIVE;
        let ways = tables.lengths.ways(value, margin);
        Fit::new(&inventory.poses, value, margin, ways.map(Ways::new), |pose| {
            (pose.steps[0].1 == length, pose.length)
        })
    }
}

#[inline(always)]
fn slot<T>(slots: &mut Vec<Option<T>>, number: u32) -> &mut Option<T> {
    if slots.len() <= number as usize {
        slots.resize_with(number as usize + 1, || None);
    }
    &mut slots[number as usize]
}
