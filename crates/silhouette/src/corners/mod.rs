//! Moves a drawing's corners until the pieces fill it.
//!
//! Each side becomes a whole vector of the pieces' grid. The polygons that close and have the pieces' area are listed,
//! the least distorted first, and the exact solver refutes nearly all of them in a few steps each.

mod choices;
mod grid;
mod listing;
mod outline;
mod proposal;
mod turned;

use std::ops::Range;

use geo::MultiPolygon;
use kurbo::Vec2;
use rayon::prelude::*;
use stomakhion_exact::{Motion, Number, Point, Shape, Vector};
use stomakhion_solver::{OutlineSearch, OutlineWorker, Puzzle, Solver, Target, Watch};

use crate::geometry::{self, PieceTable, Similarity, Symmetry, overlap};
use crate::sketch::Sketch;
use crate::snap::Snapped;
use grid::{Grid, Whole};
use listing::{Picks, Work};
use outline::Outline;
pub(crate) use proposal::Proposal;
use turned::{PARTS, TurnedOutline};

/// The most corners that are moved, without symmetry and with it.
const MAX_CORNERS: [usize; 2] = [14, 24];
const MAX_RINGS: usize = 3;
/// How far a drawing may be from a symmetry that it was meant to have, and from a polygon that stands for it.
const ASYMMETRY: f64 = 0.045;
const SIMPLIFYING: f64 = 0.15;
/// Both of those, when a symmetry or few corners are demanded.
const DEMANDED: f64 = 0.35;
/// Two figures that overlap each other by more than this look the same.
const SAME_FIGURE: f64 = 0.93;

/// The work of one search at an effort of one, without symmetry and with it.
const WORK: [f64; 2] = [2.5e8, 8e7];
/// Once it has a figure, a search goes on for this share of its work, or for as long again if that is more.
const FURTHER_SHARE: f64 = 0.15;
const ENOUGH_FIGURES: usize = 40;
/// In the listing's units: the work of building a polygon, of starting the solver, and of one of its positions.
const POLYGON_WORK: u64 = 60;
const SOLVER_WORK: u64 = 200;
const POSITION_WORK: u64 = 120;
const MAX_POSITIONS: u64 = 4000;
/// A polygon of less cost than this is the drawing itself, and so is worth this many positions.
const AS_DRAWN: (f32, u64) = (0.3, 500_000);
/// The mean cost of a step beyond which an outline is too distorted to try.
const MAX_STEP_COST: [f32; 2] = [8.0, 16.0];
/// One listing does not look at the watch, so it is kept short.
const MAX_LISTING_WORK: u64 = 15_000_000;
/// How many polygons the threads share out at a time.
const BATCH: usize = 512;
/// The share of its work that a search may add, to try what it listed with the last of it.
const GRACE_SHARE: u64 = 6;

/// Looks for figures that are a drawing with its corners moved, and none added.
pub(crate) struct CornerSearch<'a> {
    puzzle: &'a Puzzle,
    flips: bool,
    sketch: &'a Sketch,
    region: MultiPolygon,
    grid: Grid,
    solver: OutlineSearch,
    watch: &'a Watch,
}

/// What a figure must be, and how hard to look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wishes {
    pub(crate) is_symmetric: bool,
    pub(crate) most_corners: Option<usize>,
    /// Whether the caller will refuse most figures, and so wants all that can be found, however alike.
    pub(crate) is_choosy: bool,
    pub(crate) effort: f64,
}

impl Wishes {
    pub(crate) fn none(effort: f64) -> Self {
        Self { is_symmetric: false, most_corners: None, is_choosy: false, effort }
    }
}

/// A way round an outline, and its cost.
type Listed<'t> = (f32, Picks, &'t TurnedOutline<'t>);

impl<'a> CornerSearch<'a> {
    /// `None` if the pieces are on no grid that is coarse enough.
    pub(crate) fn new(puzzle: &'a Puzzle, flips: bool, sketch: &'a Sketch, watch: &'a Watch) -> Option<Self> {
        let grid = Grid::new(&PieceTable::of(puzzle, flips))?;
        let solver = OutlineSearch::new(puzzle, flips, &grid.cell * &Number::ratio(1, PARTS.into())).ok()?;
        let region = sketch.area();
        Some(Self { puzzle, flips, sketch, region, grid, solver, watch })
    }

    /// Figures that look different: the best design, the best with a mirror line, the nearest, and the others by merit.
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
        let mut found: Vec<Proposal> = searches.par_iter().enumerate().flat_map_iter(search).collect();

        found.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        if let Some(nearest) =
            (1..found.len()).max_by(|&a, &b| found[a].nearness().total_cmp(&found[b].nearness()))
        {
            found[1..=nearest].rotate_right(1);
        }
        let mut different: Vec<Proposal> = Vec::new();
        for proposal in found {
            if wishes.is_choosy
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

    /// Tries ever more distorted polygons of one symmetry, until it has enough or its work is done.
    fn search(
        &self,
        rings: &[Vec<Vec2>],
        symmetry: Option<Symmetry>,
        is_chief: bool,
        wishes: Wishes,
    ) -> Vec<Proposal> {
        let kind = usize::from(symmetry.is_some());
        let is_demanded = wishes.is_symmetric || wishes.most_corners.is_some();
        let most_corners = wishes.most_corners.unwrap_or(usize::MAX).min(MAX_CORNERS[kind]);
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
        let all_work = (WORK[kind] * wishes.effort * if is_minor { 0.25 } else { 1.0 }) as u64;
        let (mut work, mut found) = (Work { left: all_work }, Vec::new());
        let mut workers: Vec<_> =
            (0..rayon::current_num_threads().min(8)).map(|_| self.solver.worker(self.watch)).collect();
        let enough = if wishes.is_choosy { 4 * ENOUGH_FIGURES } else { ENOUGH_FIGURES };
        let is_like = |proposal: &Proposal| is_demanded || proposal.is_likeness();
        let mut costs = 0.0..least + 1.0;
        while costs.start < least + MAX_STEP_COST[kind] * steps && work.left > 0 {
            let listed = self.list(&turned, &costs, &mut work);
            let is_last = found.is_empty() && work.left < all_work / GRACE_SHARE;
            if is_last {
                work.left = all_work / GRACE_SHARE;
            }
            for batch in listed.chunks(BATCH) {
                if work.left == 0 || self.watch.is_stopped() {
                    return found;
                }
                for ((_, _, turned), (spent, filled)) in batch.iter().zip(solve(batch, &mut workers)) {
                    work.spend(spent);
                    let judged = |rings: &Vec<_>| {
                        Proposal::new(turned, rings, (self.sketch, &self.region), self.grid.side, is_chief)
                    };
                    let was_empty = found.is_empty();
                    found.extend(filled.iter().map(judged).filter(is_like));
                    if found.len() >= enough {
                        return found;
                    }
                    if was_empty && !found.is_empty() && !wishes.is_choosy {
                        work.left = work
                            .left
                            .min((all_work - work.left).max((FURTHER_SHARE * all_work as f64) as u64));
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

    /// The proposal as an exact figure with a verified arrangement. It is short work, which the watch does not stop.
    pub(crate) fn figure(&self, proposal: &Proposal) -> Option<Snapped> {
        let unit = &self.grid.cell * &Number::ratio(1, PARTS.into());
        let exact =
            |corner: &Whole| Point::new(Number::from(corner[0]) * &unit, Number::from(corner[1]) * &unit);
        let (mut parts, mut holes) = (Vec::new(), Vec::new());
        for ring in &proposal.rings {
            let is_hole = geometry::area(&ring.iter().copied().map(grid::float).collect::<Vec<_>>()) < 0.0;
            (if is_hole { &mut holes } else { &mut parts })
                .push(Shape::from_ring(ring.iter().map(exact)).ok()?);
        }
        let shape =
            holes.iter().try_fold(Shape::join(&parts).ok()?, |shape, hole| shape.without(hole)).ok()?;
        let on_grid = Target::new("", shape);
        let arrangement = Solver::new(self.puzzle, &on_grid).flips(self.flips).any().ok()??;

        let motion = self.standing_up(on_grid.shape(), proposal.overlay.turn)?;
        let (arrangement, target) =
            (arrangement.moved(&motion), Target::new("", on_grid.shape().moved(&motion)));
        arrangement.verify(self.puzzle, &target, self.flips).ok()?;
        let corners = proposal.rings.concat();
        let stood: Vec<Vec2> =
            corners.iter().map(|at| geometry::vector(motion.apply(&exact(at)).to_f64())).collect();
        let laid: Vec<Vec2> = corners.iter().map(|&at| proposal.overlay.apply(grid::float(at))).collect();
        Some(Snapped {
            pieces: arrangement
                .pieces()
                .iter()
                .map(|piece| (piece.is_flipped(), piece.outline().clone()))
                .collect(),
            shape: target.shape().clone(),
            overlay: Similarity::fitted(&stood, &laid),
            deviation: proposal.deviation,
        })
    }

    /// The exact motion that turns a shape by nearly `turn`, making a direction of the grid level, and brings it to
    /// the origin.
    fn standing_up(&self, shape: &Shape, turn: Vec2) -> Option<Motion> {
        let levelness = |step: &Whole| geometry::turned(grid::float(*step), turn).normalize().x;
        let steps = self.grid.directions.iter().map(|direction| direction.step);
        let [x, y] = steps.max_by(|a, b| levelness(a).total_cmp(&levelness(b)))?;
        let turning = Motion::turning(&Vector::new(x, y), &Vector::new(1, 0))?;
        let corners = || shape.rings().flatten().map(|corner| turning.apply(corner));
        let least =
            Vector::new(corners().map(|corner| corner.x).min()?, corners().map(|corner| corner.y).min()?);
        Some(turning.then(&Motion::shifting(least).inverse()))
    }
}

/// For each of `batch`: the work of trying it, and those of its polygons that the pieces fill.
fn solve(batch: &[Listed], workers: &mut [OutlineWorker]) -> Vec<(u64, Vec<Vec<Vec<Whole>>>)> {
    let solve = |worker: &mut OutlineWorker, (cost, picks, turned): &Listed| {
        let mut most_positions = if *cost < AS_DRAWN.0 { AS_DRAWN.1 } else { MAX_POSITIONS };
        let (mut spent, mut polygons) = (POLYGON_WORK, turned.polygons(picks));
        polygons.retain(|rings| {
            let (is_filled, positions) =
                worker.fills(&proposal::without_straight_corners(rings), most_positions);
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
    Outline::all(&rings, None, MAX_CORNERS[0], 0.0).first().map(Outline::corners)
}
