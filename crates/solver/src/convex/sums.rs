//! Which stocks have corners that fill a given angle, or sides that make a given length.
//!
//! This only prunes: past the end of a table, everything is allowed.

use std::collections::BTreeSet;
use std::f64::consts::PI;

use rustc_hash::FxHashMap;

use super::arithmetic::Arithmetic;
use super::pieces::{Class, Pieces};
use super::ring::{End, MARGIN};
use super::stock_sets::{Memberships, StockSet, StockSets};
use crate::search::{Angle, Length};
use crate::{SearchError, Watch};

/// The most totals in a table, and the most additions spent on it.
const MAX_TOTALS: usize = 8000;
const MAX_ADDITIONS: usize = 400_000;

/// A corner or a side of a piece. It can follow one that ends in the class that it starts with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Addend {
    value: u32,
    classes: [Class; 2],
    /// The kind that it uses up.
    kind: Option<usize>,
}

/// An angle or a length that some pieces make.
pub(super) struct Total {
    pub(super) value: u32,
    pub(super) size: f64,
    /// Of the sides at its two ends, anticlockwise.
    pub(super) classes: [Class; 2],
}

#[derive(Default)]
pub(super) struct Table {
    totals: Vec<Total>,
    /// By the total's number, and the class at one of its ends.
    stocks: FxHashMap<(u32, Class, End), StockSet>,
    /// Every smaller total is listed.
    limit: f64,
}

pub(super) struct Sums {
    /// Those less than straight.
    pub(super) angles: Table,
    /// Those that a shape could hold.
    pub(super) lengths: Table,
    pub(super) memberships: Memberships,
}

impl Sums {
    /// Tables that allow everything.
    pub(super) fn unknown(pieces: &Pieces) -> Self {
        Self {
            angles: Table::default(),
            lengths: Table::default(),
            memberships: StockSets::new(pieces).by_stock(),
        }
    }

    pub(super) fn new(pieces: &Pieces, watch: &Watch) -> Result<Self, SearchError> {
        let (mut sets, mut arithmetic) = (StockSets::new(pieces), Arithmetic::new(&pieces.interner));
        let corners =
            pieces.poses.iter().filter(|pose| pose.sides[0].inside.is_convex()).map(|pose| Addend {
                value: pose.sides[0].inside.0,
                classes: [pose.sides[0].class, pose.sides[pose.sides.len() - 1].class],
                kind: Some(pose.kind),
            });
        let angles = Table::new(&corners.collect(), arithmetic.zero.0, &mut sets, watch, |a, b| {
            if arithmetic.radians(Angle(a)) + arithmetic.radians(Angle(b)) > PI + MARGIN {
                return None;
            }
            let (sum, _) = arithmetic.add_angles(Angle(a), Angle(b));
            sum.is_convex().then(|| (sum.0, arithmetic.radians(sum)))
        })?;
        // A piece with collinear sides can lay several along one edge, so it is never used up.
        let sides = pieces.poses.iter().map(|pose| Addend {
            value: pose.sides[0].length.0,
            classes: [pose.sides[0].class; 2],
            kind: Some(pose.kind).filter(|&kind| !pieces.kinds[kind].has_collinear_sides),
        });
        let lengths =
            Table::new(&sides.collect(), pieces.interner.length(0.into()).0, &mut sets, watch, |a, b| {
                let sum = arithmetic.add_lengths(Length(a), Length(b));
                Some((sum.0, arithmetic.size(sum))).filter(|&(_, size)| size < pieces.reach * (1.0 + MARGIN))
            })?;
        Ok(Self { angles, lengths, memberships: sets.by_stock() })
    }

    /// The stocks that may fill an empty wedge, if it is a notch. An edge of `class` has its `end` at the wedge's tip.
    pub(super) fn filling(
        &self,
        angle: Angle,
        class: Class,
        end: End,
        arithmetic: &mut Arithmetic,
    ) -> StockSet {
        if !angle.is_convex() {
            return StockSet::ALL;
        }
        self.angles.look_up((angle.0, class, end), arithmetic.radians(angle))
    }

    /// The stocks that may have sides of `class` with this sum.
    pub(super) fn making(&self, length: Length, class: Class, arithmetic: &mut Arithmetic) -> StockSet {
        self.lengths.look_up((length.0, class, End::Start), arithmetic.size(length))
    }
}

impl Table {
    /// Lengthens chains of addends, the least total first. `add` gives a sum and its size, if it is wanted.
    fn new(
        addends: &BTreeSet<Addend>,
        zero: u32,
        sets: &mut StockSets,
        watch: &Watch,
        mut add: impl FnMut(u32, u32) -> Option<(u32, f64)>,
    ) -> Result<Self, SearchError> {
        let (mut table, mut additions, mut grown) = (Self::default(), 0, Vec::new());
        // Sizes are not negative, so their bits are in their order.
        let mut waiting: BTreeSet<(u64, u32, [Class; 2])> =
            addends.iter().map(|addend| (0, zero, [addend.classes[0]; 2])).collect();
        while let Some((size, total, [first, last])) = waiting.pop_first() {
            if table.totals.len() > MAX_TOTALS || additions > MAX_ADDITIONS {
                return Ok(Self { limit: f64::from_bits(size) * (1.0 - MARGIN) - MARGIN, ..table });
            }
            let source = table.stocks.get(&(total, first, End::Start)).copied().unwrap_or(StockSet::ALL);
            for addend in addends.iter().filter(|addend| addend.classes[0] == last) {
                watch.check()?;
                additions += 1;
                let Some((value, size)) = add(total, addend.value) else { continue };
                sets.with_one_more(source, addend.kind, &mut grown);
                if grown.iter().all(|&word| word == 0) {
                    continue;
                }
                let classes = [first, addend.classes[1]];
                let stocks = *table.stocks.entry((value, first, End::Start)).or_insert_with(|| {
                    table.totals.push(Total { value, size, classes });
                    sets.push_empty()
                });
                // A total and the class at one end settle the class at the other, so the two keys name one set.
                table.stocks.insert((value, classes[1], End::Finish), stocks);
                if sets.include(stocks, &grown) {
                    waiting.insert((size.to_bits(), value, classes));
                }
            }
        }
        Ok(Self { limit: f64::INFINITY, ..table })
    }

    /// `None` if they are too many.
    pub(super) fn all_totals(&self) -> Option<&[Total]> {
        self.limit.is_infinite().then_some(&self.totals)
    }

    fn look_up(&self, key: (u32, Class, End), size: f64) -> StockSet {
        if size < self.limit {
            self.stocks.get(&key).copied().unwrap_or(StockSet::NONE)
        } else {
            StockSet::ALL
        }
    }
}
