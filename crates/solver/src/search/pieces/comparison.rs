//! How the poses compare with each angle and length that turns up.

use std::f64::consts::PI;
use std::sync::Arc;

use super::inventory::{Inventory, Pose};
use super::mask::Mask;
use super::subset_sums::SubsetSums;
use super::sums::{HalfSums, MARGIN};
use crate::search::kernel::{Angle, Interner, Length};

/// What the puzzle's poses can do, whatever the target.
pub(crate) struct PoseTables<const W: usize> {
    angles: HalfSums<W>,
    lengths: HalfSums<W>,
    /// The poses that are not repeats.
    pub(crate) different: Mask<W>,
    pub(crate) convex: Mask<W>,
    pub(crate) next_is_convex: Mask<W>,
    pub(crate) of_kind: Vec<Mask<W>>,
}

impl<const W: usize> PoseTables<W> {
    /// Sides up to `longest` are checked.
    pub(crate) fn new(inventory: &Inventory, interner: &Interner, longest: f64) -> Self {
        let poses = || inventory.poses.iter();
        Self {
            angles: HalfSums::of_angles(inventory),
            lengths: HalfSums::of_lengths(inventory, interner, longest),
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
pub(crate) struct Comparison<const W: usize> {
    pub(crate) equal: Mask<W>,
    pub(crate) less: Mask<W>,
    pub(crate) more: Mask<W>,
    /// The subsets that add up to it, if they are known. For a reflex angle, those for its excess over a straight one.
    pub(crate) subsets: Option<SubsetSums<W>>,
}

impl<const W: usize> Comparison<W> {
    /// `of` says whether a pose has exactly the value, and what it has roughly.
    fn new(
        poses: &[Pose],
        value: f64,
        margin: f64,
        subsets: Option<SubsetSums<W>>,
        of: impl Fn(&Pose) -> (bool, f64),
    ) -> Box<Self> {
        let mut comparison = Self { equal: Mask::EMPTY, less: Mask::EMPTY, more: Mask::EMPTY, subsets };
        for (index, (is_equal, rough)) in poses.iter().map(of).enumerate() {
            if is_equal {
                comparison.equal.insert(index);
                continue;
            }
            if rough < value + margin {
                comparison.less.insert(index);
            }
            if rough > value - margin {
                comparison.more.insert(index);
            }
        }
        Box::new(comparison)
    }

    fn counted_in(self: Box<Self>, bytes: &mut usize) -> Box<Self> {
        *bytes += size_of::<Self>() + self.subsets.as_ref().map_or(0, SubsetSums::bytes);
        self
    }
}

/// One thread's comparisons, each worked out when it is first needed.
pub(crate) struct Comparisons<'a, const W: usize> {
    inventory: &'a Inventory,
    interner: Arc<Interner>,
    pub(crate) tables: &'a PoseTables<W>,
    angles: Vec<Option<Box<Comparison<W>>>>,
    lengths: Vec<Option<Box<Comparison<W>>>>,
    bytes: usize,
}

impl<'a, const W: usize> Comparisons<'a, W> {
    pub(crate) fn new(inventory: &'a Inventory, interner: Arc<Interner>, tables: &'a PoseTables<W>) -> Self {
        Self { inventory, interner, tables, angles: Vec::new(), lengths: Vec::new(), bytes: 0 }
    }

    /// Roughly the memory that they take.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline(always)]
    pub(crate) fn angle(&mut self, angle: Angle) -> &mut Comparison<W> {
        slot(&mut self.angles, angle.0).get_or_insert_with(|| {
            Self::of_angle(self.inventory, &self.interner, self.tables, angle).counted_in(&mut self.bytes)
        })
    }

    #[inline(always)]
    pub(crate) fn length(&mut self, length: Length) -> &mut Comparison<W> {
        slot(&mut self.lengths, length.0).get_or_insert_with(|| {
            Self::of_length(self.inventory, &self.interner, self.tables, length).counted_in(&mut self.bytes)
        })
    }

    #[cold]
    #[inline(never)]
    fn of_angle(
        inventory: &Inventory,
        interner: &Interner,
        tables: &PoseTables<W>,
        angle: Angle,
    ) -> Box<Comparison<W>> {
        let radians = interner.radians(angle);
        let subsets = tables.angles.subsets(if angle.is_convex() { radians } else { radians - PI }, MARGIN);
        Comparison::new(&inventory.poses, radians, MARGIN, subsets.map(SubsetSums::new), |pose| {
            (pose.steps[0].0 == angle, pose.radians)
        })
    }

    #[cold]
    #[inline(never)]
    fn of_length(
        inventory: &Inventory,
        interner: &Interner,
        tables: &PoseTables<W>,
        length: Length,
    ) -> Box<Comparison<W>> {
        let value = interner.float_length(length);
        let margin = value * MARGIN + f64::MIN_POSITIVE;
        let subsets = tables.lengths.subsets(value, margin);
        Comparison::new(&inventory.poses, value, margin, subsets.map(SubsetSums::new), |pose| {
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
