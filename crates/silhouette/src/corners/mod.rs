//! Moves a drawing's corners until the pieces fill it.
//!
//! Each side becomes a whole vector of the pieces' grid. The polygons that close and have the pieces' area are listed,
//! the least distorted first, and the exact solver refutes nearly all of them in a few steps each.

mod choices;
mod figure;
mod grid;
mod listing;
mod outline;
mod proposal;
mod turned;
mod whole;

use std::ops::Range;

use geo::MultiPolygon;
use kurbo::Vec2;
use rayon::prelude::*;
use stomakhion_exact::Number;
use stomakhion_solver::{OutlineSearch, OutlineWorker, Puzzle, Watch};

use crate::geometry::{PieceTable, Symmetry, overlap};
use crate::sketch::Sketch;
use grid::Grid;
use listing::{Picks, Work};
use outline::Outline;
pub(crate) use proposal::Proposal;
use turned::{PARTS, TurnedOutline};
use whole::{Whole, without_straight_corners};

/// The limits of one search.
struct Limits {
    corners: usize,
    /// At an effort of one.
    work: f64,
    /// The mean cost of a step beyond which an outline is too distorted to try.
    step_cost: f32,
}

const ASYMMETRIC: Limits = Limits { corners: 14, work: 2.5e8, step_cost: 8.0 };
const SYMMETRIC: Limits = Limits { corners: 24, work: 8e7, step_cost: 16.0 };

const MAX_RINGS: usize = 3;
/// How far a drawing may be from a symmetry that it was meant to have, and from a polygon that stands for it.
const ASYMMETRY: f64 = 0.045;
const SIMPLIFYING: f64 = 0.15;
/// Both of those, when a symmetry or few corners are demanded.
const DEMANDED: f64 = 0.35;
/// Two figures that overlap each other by more than this look the same.
const SAME_FIGURE: f64 = 0.93;

/// The share of the work for a symmetry that is not the drawing's chief one.
const MINOR_SHARE: f64 = 0.25;
/// Once it has a figure, a search goes on for this share of its work, or for as long again if that is more.
const FURTHER_SHARE: f64 = 0.15;
const ENOUGH_FIGURES: usize = 40;
/// In the listing's units: the work of building a polygon, of starting the solver, and of one of its positions.
const POLYGON_WORK: u64 = 60;
const SOLVER_WORK: u64 = 200;
const POSITION_WORK: u64 = 120;
const MAX_POSITIONS: u64 = 4000;
/// A polygon of less cost than this is the drawing itself, and so is worth this many positions.
const AS_DRAWN_COST: f32 = 0.3;
const AS_DRAWN_POSITIONS: u64 = 500_000;
/// One listing does not look at the watch, so it is kept short.
const MAX_LISTING_WORK: u64 = 15_000_000;
/// How many polygons the threads share out at a time.
const BATCH: usize = 512;
/// A search that has found nothing when its work runs low still gets one part in this many, to try its last list.
const LAST_PART: u64 = 6;

/// Looks for figures that are a drawing with its corners moved, and none added.
pub(crate) struct CornerSearch<'a> {
    puzzle: &'a Puzzle,
    sketch: &'a Sketch,
    region: MultiPolygon,
    grid: Grid,
    /// One of the [`PARTS`] of a cell, in the puzzle's units.
    unit: Number,
    solver: OutlineSearch,
    watch: &'a Watch,
}

/// What a figure must be, and how hard to look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wishes {
    pub(crate) is_symmetric: bool,
    pub(crate) most_corners: Option<usize>,
    /// Whether the caller will refuse most figures, and so wants all that can be found, however alike.
    pub(crate) wants_all: bool,
    pub(crate) effort: f64,
}

impl Wishes {
    pub(crate) fn none(effort: f64) -> Self {
        Self { is_symmetric: false, most_corners: None, wants_all: false, effort }
    }
}

/// A way round an outline, and its cost.
type Listed<'t> = (f32, Picks, &'t TurnedOutline<'t>);

impl<'a> CornerSearch<'a> {
    /// `None` if the pieces are on no grid that is coarse enough.
    pub(crate) fn new(puzzle: &'a Puzzle, sketch: &'a Sketch, watch: &'a Watch) -> Option<Self> {
        let grid = Grid::new(&PieceTable::of(puzzle))?;
        let unit = &grid.cell * &Number::ratio(1, PARTS.into());
        let solver = OutlineSearch::new(puzzle, unit.clone()).ok()?;
        Some(Self { puzzle, sketch, region: sketch.region(), grid, unit, solver, watch })
    }

    /// Searches without symmetry and with each that the drawing has, and gives the results [in order](in_order).
    pub(crate) fn proposals(&self, wishes: Wishes) -> Vec<Proposal> {
        let rings = self.sketch.plain_rings();
        if !(1..=MAX_RINGS).contains(&rings.len()) {
            return Vec::new();
        }
        let mut symmetries = Symmetry::all(&rings, ASYMMETRY);
        if wishes.is_symmetric && symmetries.is_empty() {
            symmetries.extend(Symmetry::nearest_mirror(&rings));
        }
        let free = (!wishes.is_symmetric).then_some(None);
        let searches: Vec<Option<Symmetry>> =
            free.into_iter().chain(symmetries.into_iter().map(Some)).collect();
        let chief = usize::from(free.is_some());
        let search = |(index, &symmetry): (usize, &Option<Symmetry>)| {
            self.search(&rings, symmetry, index == chief, wishes)
        };
        in_order(searches.par_iter().enumerate().flat_map_iter(search).collect(), wishes)
    }

    /// Tries ever more distorted polygons of one symmetry, until it has enough or its work is done.
    fn search(
        &self,
        rings: &[Vec<Vec2>],
        symmetry: Option<Symmetry>,
        is_chief: bool,
        wishes: Wishes,
    ) -> Vec<Proposal> {
        let limits = if symmetry.is_some() { SYMMETRIC } else { ASYMMETRIC };
        let is_demanded = wishes.is_symmetric || wishes.most_corners.is_some();
        let most_corners = wishes.most_corners.unwrap_or(usize::MAX).min(limits.corners);
        let outlines =
            Outline::all(rings, symmetry, most_corners, if is_demanded { DEMANDED } else { SIMPLIFYING });
        let turned: Vec<TurnedOutline> =
            outlines.iter().flat_map(|outline| TurnedOutline::all(outline, &self.grid)).collect();
        let Some(steps) = turned.iter().map(|turned| turned.circuit.steps.len() as f32).reduce(f32::max)
        else {
            return Vec::new();
        };
        let least = turned
            .iter()
            .map(|turned| turned.cost + turned.circuit.least_cost())
            .fold(f32::INFINITY, f32::min);

        let is_minor = symmetry.is_some() && !is_chief;
        let all_work = (limits.work * wishes.effort * if is_minor { MINOR_SHARE } else { 1.0 }) as u64;
        let (mut work, mut found) = (Work { left: all_work }, Vec::new());
        let mut workers: Vec<_> =
            (0..rayon::current_num_threads().min(8)).map(|_| self.solver.worker(self.watch)).collect();
        let enough = if wishes.wants_all { 4 * ENOUGH_FIGURES } else { ENOUGH_FIGURES };
        let is_like = |proposal: &Proposal| is_demanded || proposal.is_likeness();
        let mut costs = 0.0..least + 1.0;
        while costs.start < least + limits.step_cost * steps && work.left > 0 {
            let listed = self.list(&turned, &costs, &mut work);
            let is_last = found.is_empty() && work.left < all_work / LAST_PART;
            if is_last {
                work.left = all_work / LAST_PART;
            }
            for batch in listed.chunks(BATCH) {
                if work.left == 0 || self.watch.is_stopped() {
                    return found;
                }
                for ((_, _, turned), (spent, filled)) in batch.iter().zip(solve(batch, &mut workers)) {
                    work.spend(spent);
                    let was_empty = found.is_empty();
                    found.extend(
                        filled
                            .iter()
                            .map(|rings| Proposal::new(self, turned, rings, is_chief))
                            .filter(is_like),
                    );
                    if found.len() >= enough {
                        return found;
                    }
                    if was_empty && !found.is_empty() && !wishes.wants_all {
                        let further = (all_work - work.left).max((FURTHER_SHARE * all_work as f64) as u64);
                        work.left = work.left.min(further);
                    }
                }
            }
            if is_last || self.watch.is_stopped() {
                break;
            }
            // The number of polygons grows about as the cost to the power of the number of steps.
            costs = costs.end..least + (costs.end - least) * (1.0 + 1.2 / steps) + 0.2;
        }
        found
    }

    /// The ways round any of the outlines that have a cost in `costs`, the cheapest first.
    fn list<'t>(
        &self,
        turned: &'t [TurnedOutline<'t>],
        costs: &Range<f32>,
        work: &mut Work,
    ) -> Vec<Listed<'t>> {
        let allowance = (work.left / 4).min(MAX_LISTING_WORK) + 1;
        let list = |turned: &'t TurnedOutline<'t>| {
            let mut own = Work { left: if self.watch.is_stopped() { 0 } else { allowance } };
            let costs = costs.start - turned.cost..costs.end - turned.cost;
            (turned.circuit.with_area(turned.double_area(&self.grid), costs, &mut own), allowance - own.left)
        };
        let lists: Vec<_> = turned.par_iter().map(list).collect();
        let mut listed = Vec::new();
        for (turned, (ways, spent)) in turned.iter().zip(lists) {
            work.spend(spent);
            listed.extend(ways.into_iter().map(|(cost, picks)| (cost + turned.cost, picks, turned)));
        }
        listed.sort_by(|a, b| a.0.total_cmp(&b.0));
        listed
    }
}

/// Those that look different: the best by merit, the best with a mirror line, the nearest, and the others by merit.
fn in_order(mut found: Vec<Proposal>, wishes: Wishes) -> Vec<Proposal> {
    found.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    if let Some(nearest) =
        (1..found.len()).max_by(|&a, &b| found[a].nearness().total_cmp(&found[b].nearness()))
    {
        found[1..=nearest].rotate_right(1);
    }
    let mut different: Vec<Proposal> = Vec::new();
    for proposal in found {
        if wishes.wants_all
            || different.iter().all(|known| overlap(&known.region, &proposal.region) < SAME_FIGURE)
        {
            different.push(proposal);
        }
    }
    if let Some(mirrored) = different.iter().position(|it| it.is_mirrored).filter(|&index| index > 1) {
        different[1..=mirrored].rotate_right(1);
    }
    different
}

/// For each of `batch`: the work of trying it, and those of its polygons that the pieces fill.
fn solve(batch: &[Listed], workers: &mut [OutlineWorker]) -> Vec<(u64, Vec<Vec<Vec<Whole>>>)> {
    let solve = |worker: &mut OutlineWorker, (cost, picks, turned): &Listed| {
        let mut most_positions = if *cost < AS_DRAWN_COST { AS_DRAWN_POSITIONS } else { MAX_POSITIONS };
        let (mut spent, mut polygons) = (POLYGON_WORK, turned.polygons(picks));
        polygons.retain(|rings| {
            let (is_filled, positions) = worker.fills(&without_straight_corners(rings), most_positions);
            most_positions = MAX_POSITIONS;
            spent += SOLVER_WORK + POSITION_WORK * positions;
            is_filled
        });
        (spent, polygons)
    };
    let shares = batch.par_chunks(batch.len().div_ceil(workers.len()).max(BATCH / 8)).zip(workers);
    shares.flat_map_iter(|(share, worker)| share.iter().map(move |listed| solve(worker, listed))).collect()
}

/// How many corners a drawing has, if it is a polygon of so few that moving them serves it best.
pub(crate) fn plain_corners(sketch: &Sketch) -> Option<usize> {
    let rings = Some(sketch.plain_rings()).filter(|rings| (1..=MAX_RINGS).contains(&rings.len()))?;
    Outline::all(&rings, None, ASYMMETRIC.corners, 0.0).first().map(Outline::corners)
}
