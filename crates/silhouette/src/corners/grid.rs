//! The square grid that the pieces' corners lie on, and what it allows of an outline.
//!
//! Lengths are counted in half cells, since the mirror line of a symmetric figure may halve a side.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use stomakhion_exact::Number;
use stomakhion_solver::sorting::Order;

use crate::geometry::PieceTable;
use crate::whole::{Whole, cross, family_of, float, plus, reduced, times, whole_sides};

/// An amount of side in each of the first few families, in whole steps. Each has a field of its own, topped by a bit
/// that a subtraction clears if it takes too much.
#[derive(Clone, Copy, Default)]
pub(super) struct Supply(u64);

impl Supply {
    const BITS: usize = 10;
    const FAMILIES: usize = 6;
    const MOST: i32 = (1 << (Self::BITS - 1)) - 1;
    const LOW_BITS: u64 = ((1 << (Self::BITS * Self::FAMILIES)) - 1) / ((1 << Self::BITS) - 1);
    const TOP_BITS: u64 = Self::LOW_BITS << (Self::BITS - 1);

    pub(super) fn plus(self, more: Self) -> Self {
        Self(self.0 + more.0)
    }

    pub(super) fn without(self, demand: Self) -> Option<Self> {
        let left = (self.0 | Self::TOP_BITS) - demand.0;
        (left & Self::TOP_BITS == Self::TOP_BITS).then_some(Self(left & !Self::TOP_BITS))
    }

    /// Which amounts are odd. A seam takes the same amount from the pieces on either side of it, so what an outline
    /// leaves of the supply must be even.
    pub(super) fn parity(self) -> u64 {
        self.0 & Self::LOW_BITS
    }
}

/// Directions that the grid's motions take into each other.
struct Family {
    /// The length of all the pieces' sides in these directions, in whole steps.
    total: i32,
    /// Whether some of those sides add up to each number of whole steps.
    sums: Vec<bool>,
}

pub(super) struct Direction {
    /// The shortest whole vector.
    pub(super) step: Whole,
    family: usize,
}

/// One side of a corner of an outline, seen from that corner.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub(super) direction: usize,
    /// Its length in whole steps, if it ends at another convex corner, so that no piece can overhang it.
    pub(super) length: Option<i32>,
}

/// A convex corner of a piece on the grid: the direction and length of each side, in anticlockwise order.
type PieceCorner = [(usize, i32); 2];

pub(super) struct Grid {
    /// The side of a cell, in the puzzle's units.
    pub(super) cell: Number,
    /// The side of the pieces' square, in half cells.
    pub(super) side: f64,
    /// Twice the pieces' area, in square half cells.
    pub(super) double_area: i32,
    /// Anticlockwise from the x axis.
    pub(super) directions: Vec<Direction>,
    pub(super) supply: Supply,
    families: Vec<Family>,
    /// By the direction of their first side, and by that of their second.
    corners: [Vec<Vec<PieceCorner>>; 2],
    /// Whether pieces' corners add up to the angle, less than straight, from one direction to another.
    angles: Vec<Vec<bool>>,
}

impl Grid {
    /// `None` if the pieces are on no grid, or on too fine a one.
    pub(super) fn new(table: &PieceTable) -> Option<Self> {
        let (cell, forms) = whole_sides(table)?;
        let turns = |[x, y]: Whole| [[x, y], [-y, x], [-x, -y], [y, -x]];

        let mut lengths: BTreeMap<Whole, Vec<i32>> = BTreeMap::new();
        let upright = || forms.iter().zip(&table.forms).filter(|(_, form)| !form.is_flipped);
        for (step, steps) in upright().flat_map(|(sides, _)| sides).copied().map(reduced) {
            lengths.entry(family_of(step)).or_default().push(steps);
        }
        let mut steps: Vec<Whole> = forms.iter().flatten().flat_map(|&side| turns(reduced(side).0)).collect();
        steps.order_by(|&a, &b| angle(a).total_cmp(&angle(b)));
        steps.dedup();
        let direction = |&step: &Whole| Direction { step, family: lengths.range(..family_of(step)).count() };

        let mut corners = [0, 1].map(|_| vec![Vec::new(); steps.len()]);
        for sides in &forms {
            let pairs = sides.iter().zip(sides.iter().cycle().skip(1));
            for (&arriving, &leaving) in pairs.filter(|&(&arriving, &leaving)| cross(arriving, leaving) > 0) {
                for (first, second) in turns(leaving).into_iter().zip(turns(times(arriving, -1))) {
                    let corner: PieceCorner = [first, second].map(reduced).map(|(step, length)| {
                        (steps.partition_point(|&other| angle(other) < angle(step)), length)
                    });
                    (0..2).for_each(|end| corners[end][corner[end].0].push(corner));
                }
            }
        }
        let double_area = |sides: &Vec<Whole>| {
            let add = |(at, area), &side| (plus(at, side), area + cross(at, side));
            sides.iter().fold(([0, 0], 0), add).1
        };
        let mut grid = Self {
            side: 2.0 * table.unit / cell.to_f64(),
            cell,
            double_area: 4 * upright().map(|(sides, _)| double_area(sides)).sum::<i32>(),
            directions: steps.iter().map(direction).collect(),
            supply: Supply::default(),
            families: lengths.values().map(|lengths| Family::new(lengths)).collect(),
            angles: (0..steps.len()).map(|from| sums_of_angles(&steps, &corners[0], from)).collect(),
            corners,
        };
        let all = |family: usize| grid.amount(family, grid.families[family].total);
        grid.supply = (0..grid.families.len()).map(all).fold(Supply::default(), Supply::plus);
        Some(grid)
    }

    fn amount(&self, family: usize, steps: i32) -> Supply {
        let is_counted = family < Supply::FAMILIES && self.families[family].total <= Supply::MOST;
        Supply(if is_counted { (steps as u64) << (family * Supply::BITS) } else { 0 })
    }

    /// What so many whole steps of outline take from the supply, unless the pieces have too few.
    pub(super) fn demand(&self, direction: usize, steps: i32) -> Option<Supply> {
        let family = self.directions[direction].family;
        (steps <= self.families[family].total).then(|| self.amount(family, steps))
    }

    /// The share of all the pieces' sides, by length, that can lie in a direction.
    pub(super) fn share(&self, direction: usize) -> f64 {
        let Direction { step, family } = self.directions[direction];
        let total: i32 = self.families.iter().map(|family| family.total).sum();
        f64::from(self.families[family].total) * float(step).length() / f64::from(total)
    }

    pub(super) fn opposite(&self, direction: usize) -> usize {
        (direction + self.directions.len() / 2) % self.directions.len()
    }

    pub(super) fn is_sum_of_sides(&self, direction: usize, steps: i32) -> bool {
        let sums = &self.families[self.directions[direction].family].sums;
        usize::try_from(steps).is_ok_and(|steps| sums.get(steps) == Some(&true))
    }

    /// Whether, for each arm of a convex corner, some piece can lie along it and leave what others could fill.
    pub(super) fn may_fill_corner(&self, arms: [Arm; 2]) -> bool {
        let fits = |arm: Arm, (direction, steps): (usize, i32)| {
            arm.direction != direction
                || arm.length.is_none_or(|length| self.is_sum_of_sides(direction, length - steps))
        };
        (0..2).all(|end| {
            self.corners[end][arms[end].direction].iter().any(|&[first, second]| {
                self.angles[arms[0].direction][first.0]
                    && self.angles[second.0][arms[1].direction]
                    && fits(arms[0], first)
                    && fits(arms[1], second)
            })
        })
    }
}

impl Family {
    fn new(lengths: &[i32]) -> Self {
        let total: i32 = lengths.iter().sum();
        let mut sums = vec![false; total as usize + 1];
        sums[0] = true;
        for &length in lengths {
            (length as usize..sums.len()).rev().for_each(|sum| sums[sum] |= sums[sum - length as usize]);
        }
        Self { total, sums }
    }
}

/// From zero up to a whole turn.
fn angle(step: Whole) -> f64 {
    float(step).angle().rem_euclid(TAU)
}

fn sums_of_angles(steps: &[Whole], corners: &[Vec<PieceCorner>], from: usize) -> Vec<bool> {
    let mut is_reached = vec![false; steps.len()];
    is_reached[from] = true;
    let is_convex = |to: usize| (angle(steps[to]) - angle(steps[from])).rem_euclid(TAU) < PI - 1e-9;
    for at in (from..from + steps.len() / 2).map(|at| at % steps.len()) {
        if is_reached[at] {
            corners[at].iter().for_each(|&[_, (to, _)]| is_reached[to] |= is_convex(to));
        }
    }
    is_reached
}
