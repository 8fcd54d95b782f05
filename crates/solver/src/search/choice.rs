//! Picks the corner with the fewest candidates, counting them from tables alone.

use rustc_hash::FxHashMap;

use super::inventory::{Inventory, Pose, Stock};
use super::mask::Mask;
use super::measures::{Angle, Length, Measures};
use super::plane::Edge;
use super::region::Region;
use super::sums::{MARGIN, Sums, Way};

/// Fewer ways than this are quicker to go through than to look up.
const FEW_WAYS: usize = 8;
const MAX_CACHED: usize = 100_000;

/// The side of a corner that a piece lies flush with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flush {
    Leaving,
    Arriving,
}

/// In any tiling exactly one piece has a vertex in a given convex corner and an edge along a given side of it.
/// These are the poses that it might have.
#[derive(Clone, Copy)]
pub(super) struct Candidates<const W: usize> {
    pub(super) corner: usize,
    pub(super) flush: Flush,
    pub(super) poses: Mask<W>,
}

/// What the puzzle's poses can do, whatever the target.
pub(super) struct Tables<const W: usize> {
    angles: Sums<W>,
    lengths: Sums<W>,
    /// The poses that are not repeats.
    different: Mask<W>,
    convex: Mask<W>,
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
            of_kind: (0..inventory.kinds.len())
                .map(|kind| poses().map(|pose| pose.kind == kind).collect())
                .collect(),
        }
    }
}

/// How the poses compare with one angle or length. A pose too close to call is both `less` and `more`.
struct Fit<const W: usize> {
    equal: Mask<W>,
    less: Mask<W>,
    more: Mask<W>,
    ways: Option<Vec<Way<W>>>,
}

impl<const W: usize> Fit<W> {
    fn new(
        poses: &[Pose],
        value: f64,
        margin: f64,
        sums: &Sums<W>,
        of: impl Fn(&Pose) -> (bool, f64),
    ) -> Box<Self> {
        let equal: Mask<W> = poses.iter().map(|pose| of(pose).0).collect();
        let less: Mask<W> = poses.iter().map(|pose| of(pose).1 < value + margin).collect();
        let more: Mask<W> = poses.iter().map(|pose| of(pose).1 > value - margin).collect();
        Box::new(Self { equal, less: less & !equal, more: more & !equal, ways: sums.ways(value, margin) })
    }
}

/// One thread's fits for angles or for lengths, by number.
#[derive(Default)]
struct Fits<const W: usize> {
    fits: Vec<Option<Box<Fit<W>>>>,
    usable: FxHashMap<(u32, [u64; 2]), Mask<W>>,
}

impl<const W: usize> Fits<W> {
    #[inline]
    fn learn(&mut self, number: u32, new: impl FnOnce() -> Box<Fit<W>>) {
        let index = number as usize;
        if self.fits.get(index).is_none_or(Option::is_none) {
            self.fits.resize_with(self.fits.len().max(index + 1), || None);
            self.fits[index] = Some(new());
        }
    }

    #[inline]
    fn get(&self, number: u32) -> &Fit<W> {
        self.fits[number as usize].as_deref().expect("a fit is learnt before it is used")
    }

    /// The poses that can take part in making up the angle or length from `stock`.
    #[inline]
    fn usable(&mut self, number: u32, stock: Stock) -> Mask<W> {
        let fit = self.fits[number as usize].as_deref().expect("a fit is learnt before it is used");
        let Some(ways) = &fit.ways else { return fit.equal | fit.less };
        let gather =
            || ways.iter().filter(|way| stock.holds(way.needs)).fold(Mask::EMPTY, |all, way| all | way.poses);
        if ways.len() <= FEW_WAYS {
            return gather();
        }
        if self.usable.len() > MAX_CACHED {
            self.usable.clear();
        }
        *self.usable.entry((number, [stock.0 as u64, (stock.0 >> 64) as u64])).or_insert_with(gather)
    }
}

pub(super) struct Chooser<'a, const W: usize> {
    inventory: &'a Inventory,
    measures: &'a Measures,
    tables: &'a Tables<W>,
    angles: Fits<W>,
    lengths: Fits<W>,
    /// For each edge of the region, the poses that may stand in its corner, and those that may lie along it.
    in_corner: Vec<Mask<W>>,
    on_side: Vec<Mask<W>>,
}

/// A corner or a side, by the number of its edge, that the remaining pieces cannot make up.
pub(super) enum Misfit {
    Corner(usize),
    Side(usize),
}

impl<'a, const W: usize> Chooser<'a, W> {
    pub(super) fn new(inventory: &'a Inventory, measures: &'a Measures, tables: &'a Tables<W>) -> Self {
        let (angles, lengths) = (Fits::default(), Fits::default());
        Self { inventory, measures, tables, angles, lengths, in_corner: Vec::new(), on_side: Vec::new() }
    }

    #[inline]
    fn poses_in_corner(&mut self, angle: Angle, stock: Stock) -> Mask<W> {
        self.angles.learn(angle.0, || {
            let of = |pose: &Pose| (pose.steps[0].0 == angle, pose.radians);
            // A reflex corner need not be a sum of angles, since a side can pass through it.
            let mut fit = Fit::new(
                &self.inventory.poses,
                self.measures.radians(angle),
                MARGIN,
                &self.tables.angles,
                of,
            );
            fit.ways = fit.ways.filter(|_| angle.is_convex());
            fit
        });
        self.angles.usable(angle.0, stock)
    }

    #[inline]
    fn poses_on_side(&mut self, length: Length, is_hemmed_in: bool, stock: Stock) -> Mask<W> {
        self.lengths.learn(length.0, || {
            let value = self.measures.float_length(length);
            let of = |pose: &Pose| (pose.steps[0].1 == length, pose.length);
            Fit::new(
                &self.inventory.poses,
                value,
                value * MARGIN + f64::MIN_POSITIVE,
                &self.tables.lengths,
                of,
            )
        });
        if is_hemmed_in { self.lengths.usable(length.0, stock) } else { !Mask::EMPTY }
    }

    /// Checks that each convex corner is a sum of angles in `stock`, and each side between two a sum of its sides.
    pub(super) fn survey(&mut self, region: &Region, stock: Stock) -> Result<(), Misfit> {
        self.in_corner.clear();
        self.on_side.clear();
        for span in region.spans() {
            for index in span.clone() {
                let edge = &region.edges[index];
                let next = &region.edges[if index + 1 == span.end { span.start } else { index + 1 }];
                let in_corner = self.poses_in_corner(edge.angle, stock);
                if in_corner.is_empty() && edge.angle.is_convex() {
                    return Err(Misfit::Corner(index));
                }
                let on_side =
                    self.poses_on_side(edge.length, edge.angle.is_convex() && next.angle.is_convex(), stock);
                if on_side.is_empty() {
                    return Err(Misfit::Side(index));
                }
                self.in_corner.push(in_corner);
                self.on_side.push(on_side);
            }
        }
        Ok(())
    }

    /// The best corner of the region just surveyed, or `None` if some corner has no candidate.
    pub(super) fn choose(&self, region: &Region, available: Mask<W>) -> Option<Candidates<W>> {
        let available = available & self.tables.different;
        let (mut best, mut fewest) = (None, u32::MAX);
        for span in region.spans() {
            for corner in span.clone().filter(|&corner| region.edges[corner].angle.is_convex()) {
                let before = if corner == span.start { span.end - 1 } else { corner - 1 };
                let after = if corner + 1 == span.end { span.start } else { corner + 1 };
                let edges = &region.edges;
                let leaving = self.along(corner, &edges[corner], after, &edges[after], Mask::of_next);
                let arriving =
                    self.along(before, &edges[before], before, &edges[before], |same| same).of_previous();
                // A piece that fills the corner lies along both sides.
                let leaves_room = !self.angles.get(edges[corner].angle.0).equal;
                let standing = self.in_corner[corner] & available & (leaves_room | leaving & arriving);
                for (flush, poses) in
                    [(Flush::Leaving, standing & leaving), (Flush::Arriving, standing & arriving)]
                {
                    let count = poses.len();
                    if count < fewest {
                        (best, fewest) = (Some(Candidates { corner, flush, poses }), count);
                    }
                }
                if fewest <= 1 {
                    return best.filter(|_| fewest == 1);
                }
            }
        }
        best
    }

    /// The poses whose first side can lie along `side` from one end, given the corner `far` at the other.
    /// `at_far_end` turns a fact about poses into that fact about the corner at that end of their first side.
    #[inline]
    fn along(
        &self,
        side: usize,
        edge: &Edge,
        far: usize,
        far_edge: &Edge,
        at_far_end: impl Fn(Mask<W>) -> Mask<W>,
    ) -> Mask<W> {
        let fit = self.lengths.get(edge.length.0);
        let reaching = fit.equal & at_far_end(self.in_corner[far]);
        let stopping_short = fit.less & at_far_end(self.tables.convex);
        let overshooting = if far_edge.angle.is_convex() { Mask::EMPTY } else { fit.more };
        self.on_side[side] & (reaching | stopping_short | overshooting)
    }
}
