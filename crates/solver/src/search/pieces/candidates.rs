//! Picks the corner with the fewest candidates, counting them from tables alone.

use super::comparison::Comparisons;
use super::inventory::Stock;
use super::mask::Mask;
use crate::search::kernel::{Edge, Region};

const MAX_BYTES: usize = 32 << 20;

/// The side of a corner that a piece lies flush with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flush {
    Leaving,
    Arriving,
}

/// In any tiling exactly one piece has a vertex in a given convex corner and an edge along a given side of it.
/// These are the poses that it might have.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<const W: usize> {
    pub(crate) corner: usize,
    pub(crate) flush: Flush,
    pub(crate) poses: Mask<W>,
}

/// Which ends of an edge are seats that are still empty.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seats {
    pub(crate) start: bool,
    pub(crate) end: bool,
}

/// The poses barred from seats on the leaving side of their corner, and from those on the arriving side.
#[derive(Clone, Copy)]
pub(crate) struct Barred<const W: usize> {
    pub(crate) leaving: Mask<W>,
    pub(crate) arriving: Mask<W>,
}

impl<const W: usize> Barred<W> {
    pub(crate) const NONE: Self = Self { leaving: Mask::EMPTY, arriving: Mask::EMPTY };
}

/// A corner or a side, by the number of its edge, that the remaining pieces cannot make up.
pub(crate) enum Misfit {
    Corner(usize),
    Side(usize),
}

/// The poses that may stand in one corner.
#[derive(Clone, Copy)]
struct Corner<const W: usize> {
    standing: Mask<W>,
    filling: Mask<W>,
    is_convex: bool,
    /// Whether a piece's side may run straight through it.
    may_pass: bool,
}

/// The poses whose first side may lie along one side from its start, and those whose last may from its end.
#[derive(Clone, Copy)]
struct Side<const W: usize> {
    from_start: Mask<W>,
    from_end: Mask<W>,
}

pub(crate) struct Chooser<'a, const W: usize> {
    comparisons: Comparisons<'a, W>,
    /// One for each edge of the region.
    corners: Vec<Corner<W>>,
    sides: Vec<Side<W>>,
}

impl<'a, const W: usize> Chooser<'a, W> {
    pub(crate) fn new(comparisons: Comparisons<'a, W>) -> Self {
        Self { comparisons, corners: Vec::new(), sides: Vec::new() }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.comparisons.bytes() > MAX_BYTES
    }

    /// Checks that each convex corner is a sum of angles in `stock`, and each side between two a sum of its sides.
    pub(crate) fn survey(&mut self, region: &Region, stock: Stock) -> Result<(), Misfit> {
        self.corners.clear();
        for (index, edge) in region.edges.iter().enumerate() {
            let corner = corner(&mut self.comparisons, edge, stock);
            if corner.is_convex && corner.standing.is_empty() {
                return Err(Misfit::Corner(index));
            }
            self.corners.push(corner);
        }
        self.sides.clear();
        for span in region.spans() {
            let corners = &self.corners[span.clone()];
            for (index, (edge, start)) in region.edges[span.clone()].iter().zip(corners).enumerate() {
                let end = corners.get(index + 1).unwrap_or(&corners[0]);
                self.sides.push(
                    side(&mut self.comparisons, edge, start, end, stock)
                        .ok_or(Misfit::Side(span.start + index))?,
                );
            }
        }
        Ok(())
    }

    /// Leaves each side of the region just surveyed only the poses that `on_grid` gives for its direction.
    pub(crate) fn keep_to_grid(&mut self, region: &Region, on_grid: &[Mask<W>]) {
        for (side, edge) in self.sides.iter_mut().zip(&region.edges) {
            let poses = on_grid[edge.along.index()];
            (side.from_start, side.from_end) = (side.from_start & poses, side.from_end & poses.of_previous());
        }
    }

    /// The best corner of the region just surveyed, or `None` if some corner has no candidate.
    pub(crate) fn choose(
        &mut self,
        region: &Region,
        available: Mask<W>,
        seats: &[Seats],
        barred: &Barred<W>,
    ) -> Option<Candidates<W>> {
        for (side, seats) in self.sides.iter_mut().zip(seats) {
            if seats.start {
                side.from_start = side.from_start & !barred.leaving;
            }
            if seats.end {
                side.from_end = side.from_end & !barred.arriving;
            }
        }
        let available = available & self.comparisons.tables.different;
        let (mut best, mut fewest) = (None, u32::MAX);
        for span in region.spans() {
            let sides = &self.sides[span.clone()];
            let mut before = &sides[sides.len() - 1];
            for (index, (corner, after)) in self.corners[span.clone()].iter().zip(sides).enumerate() {
                let before = std::mem::replace(&mut before, after);
                if !corner.is_convex {
                    continue;
                }
                let (leaving, arriving) = (after.from_start, before.from_end);
                // A piece that fills the corner lies along both sides.
                let standing = corner.standing & available & (!corner.filling | leaving & arriving);
                for (flush, poses) in
                    [(Flush::Leaving, standing & leaving), (Flush::Arriving, standing & arriving)]
                {
                    let count = poses.len();
                    if count < fewest {
                        (best, fewest) =
                            (Some(Candidates { corner: span.start + index, flush, poses }), count);
                    }
                }
                if fewest <= 1 {
                    return best.filter(|_| fewest == 1);
                }
            }
        }
        best
    }
}

#[inline(always)]
fn corner<const W: usize>(comparisons: &mut Comparisons<W>, edge: &Edge, stock: Stock) -> Corner<W> {
    let (comparison, is_convex) = (comparisons.angle(edge.angle), edge.angle.is_convex());
    let narrow_enough = comparison.equal | comparison.less;
    let adding_up = comparison.subsets.as_mut().map_or(narrow_enough, |subsets| subsets.poses(stock));
    // A side that runs through a reflex corner leaves the excess over a straight angle to be filled.
    let (standing, may_pass) = match is_convex {
        true => (adding_up, false),
        false => (narrow_enough, comparison.subsets.is_none() || !adding_up.is_empty()),
    };
    Corner { standing, filling: comparison.equal, is_convex, may_pass }
}

/// `None` if no sides in `stock` add up to it.
#[inline(always)]
fn side<const W: usize>(
    comparisons: &mut Comparisons<W>,
    edge: &Edge,
    start: &Corner<W>,
    end: &Corner<W>,
    stock: Stock,
) -> Option<Side<W>> {
    let tables = comparisons.tables;
    let comparison = comparisons.length(edge.length);
    let mut usable = !Mask::EMPTY;
    if !start.may_pass
        && !end.may_pass
        && let Some(subsets) = &mut comparison.subsets
    {
        usable = Some(subsets.poses(stock)).filter(|poses| !poses.is_empty())?;
    }
    // A piece's side may end in the far corner, stop short of it and turn inward, or run on through it.
    let reaching = |far: Mask<W>, turning: Mask<W>, may_pass: bool| {
        if may_pass {
            comparison.equal & far | comparison.less & turning | comparison.more
        } else {
            usable & (comparison.equal & far | comparison.less & turning)
        }
    };
    let mut side = Side { from_start: Mask::EMPTY, from_end: Mask::EMPTY };
    if start.is_convex {
        side.from_start = reaching(end.standing.of_next(), tables.next_is_convex, end.may_pass);
    }
    if end.is_convex {
        side.from_end = reaching(start.standing, tables.convex, start.may_pass).of_previous();
    }
    Some(side)
}
