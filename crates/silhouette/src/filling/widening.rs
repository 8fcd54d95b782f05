//! Searches with several slacks at once.
//!
//! Too small a slack usually fails at once, and too large a one has too many choices. So the searches take turns, with
//! more steps in each round. Work is counted in steps and never in time, so the answer does not depend on the machine.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use kurbo::Vec2;
use rayon::prelude::*;
use stomakhion_solver::Watch;

use super::laid_out;
use super::polish::polish;
use super::search::{FreeSpace, Search};
use crate::Drawing;
use crate::candidate::Candidate;
use crate::geometry::{PieceTable, Placement, Ring};
use crate::sketch::Sketch;
use crate::snap::Snapper;
use crate::thresholds::ROUNDING;

const FIRST_STEPS: usize = 100;
/// What snapping a filling costs, in steps.
const SNAP_COST: usize = 250;
/// Turns of more steps than this are taken at the same time. Most figures are found sooner, and waste none.
const LONG_TURN: usize = 200;

/// The end of a search, or one more step of it, with the figures of the filling that it has come to.
type Step = ControlFlow<(), Option<Vec<Candidate>>>;

fn cost(step: &Step) -> usize {
    if matches!(step, ControlFlow::Continue(Some(_))) { SNAP_COST } else { 1 }
}

/// A clean drawing is the commonest, and the least slack finds its figure soonest.
fn turn(slack: f64, allowance: usize) -> usize {
    if slack < ROUNDING { 20 * allowance } else { allowance }
}

pub(crate) struct Widening<'a> {
    table: &'a PieceTable,
    sketch: &'a Sketch,
    snapper: Snapper<'a>,
    watch: &'a Watch,
    /// Those of all the runs so far.
    searches: Vec<Search<'a>>,
    too_thick: Option<usize>,
}

/// How far the searches came. Places are in the drawing's own coordinates.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    /// For each piece, its corners if it has a place in the best partial filling.
    pub(crate) partial: Vec<Option<Ring>>,
    /// A corner that no piece fits, and its angle in degrees.
    pub(crate) corner: Option<([f64; 2], f64)>,
    /// A piece for which the outline is everywhere too narrow.
    pub(crate) too_thick: Option<String>,
}

impl<'a> Widening<'a> {
    pub(crate) fn new(table: &'a PieceTable, sketch: &'a Sketch, watch: &'a Watch) -> Self {
        Self {
            table,
            sketch,
            snapper: Snapper::new(table, sketch),
            watch,
            searches: Vec::new(),
            too_thick: None,
        }
    }

    /// An outline of many sides was probably made from the pieces, so it is worth a longer search than a plain polygon.
    pub(crate) fn is_intricate(&self) -> bool {
        const PLAIN_SIDES: usize = 14;
        FreeSpace::new(&self.sketch.rings, 0.02).walls.len() > PLAIN_SIDES
    }

    /// If the drawing is made of the pieces themselves, their figures within `reach` for each slack that is enough.
    pub(crate) fn laid_out(
        &self,
        drawing: &Drawing,
        slacks: &[f64],
        reach: f64,
    ) -> impl Iterator<Item = Vec<Candidate>> {
        laid_out::placements(self.table, drawing, self.sketch).into_iter().flat_map(
            move |(placements, roughness)| {
                let enough = slacks.iter().filter(move |&&slack| slack >= 0.7 * roughness);
                enough.map(move |&slack| {
                    snapped(
                        self.table,
                        &self.snapper,
                        &FreeSpace::new(&self.sketch.rings, slack),
                        placements.clone(),
                        reach,
                    )
                })
            },
        )
    }

    /// Gives `found` the figures within `reach` of each filling, and its slack. `found` says how many more steps are
    /// worth taking, if it wants any of them. Until it does, the run is allowed only `patience` steps of its `budget`.
    pub(crate) fn run(
        &mut self,
        slacks: &[f64],
        reach: f64,
        mut budget: usize,
        patience: usize,
        found: &mut dyn FnMut(Vec<Candidate>, f64) -> Option<usize>,
    ) {
        let (first, mut reserve) = (self.searches.len(), budget.saturating_sub(patience));
        let mut is_open = vec![true; slacks.len()];
        let (mut allowance, mut is_filled) = (FIRST_STEPS, false);
        self.too_thick = None;
        while is_open.contains(&true) && self.too_thick.is_none() {
            let mut ahead = Vec::new();
            if allowance > LONG_TURN {
                let mut left = budget.saturating_sub(reserve);
                let mut planned = |(&slack, &is_open): (&f64, &bool)| {
                    let steps = if is_open { turn(slack, allowance).min(left) } else { 0 };
                    left -= steps;
                    steps
                };
                let turns = Vec::from_iter(slacks.iter().zip(&is_open).map(&mut planned));
                ahead = self.take_turns(first, &turns, reach);
            }
            for (level, &slack) in slacks.iter().enumerate() {
                let mut steps = turn(slack, allowance);
                while is_open[level] && steps > 0 {
                    if budget <= reserve || self.watch.is_stopped() {
                        return;
                    }
                    if first + level == self.searches.len() {
                        self.searches.push(Search::new(self.table, self.sketch, slack, reach));
                    }
                    let taken = ahead.get_mut(level).and_then(VecDeque::pop_front);
                    let step = taken.unwrap_or_else(|| {
                        step(self.table, &self.snapper, &mut self.searches[first + level], reach)
                    });
                    let cost = cost(&step);
                    match step {
                        ControlFlow::Break(()) => is_open[level] = false,
                        ControlFlow::Continue(None) => {}
                        ControlFlow::Continue(Some(figures)) => {
                            is_filled = true;
                            if let Some(worth) = found(figures, slack) {
                                (budget, reserve) = (budget.min(worth), 0);
                            }
                        }
                    }
                    steps = steps.saturating_sub(cost);
                    budget = budget.saturating_sub(cost);
                }
            }
            if allowance == FIRST_STEPS && !is_filled && slacks[0] > ROUNDING {
                self.too_thick = self.thickest_unless_it_fits(reach);
            }
            allowance += allowance / 2;
        }
    }

    /// The steps of the searches from the `first` on, if each has its turn in full. They are then gone through in order,
    /// so the threads change nothing.
    fn take_turns(&mut self, first: usize, turns: &[usize], reach: f64) -> Vec<VecDeque<Step>> {
        let Self { table, snapper, watch, searches, .. } = self;
        let take = |(search, &turn): (&mut Search, &usize)| {
            let (mut steps, mut spent) = (VecDeque::<Step>::new(), 0);
            while spent < turn && steps.back().is_none_or(Step::is_continue) && !watch.is_stopped() {
                let step = step(table, snapper, search, reach);
                spent += cost(&step);
                steps.push_back(step);
            }
            steps
        };
        searches[first..].par_iter_mut().zip(turns).with_max_len(1).map(take).collect()
    }

    fn thickest_unless_it_fits(&self, reach: f64) -> Option<usize> {
        let thickest = self.table.forms.iter().max_by(|a, b| a.thickness().total_cmp(&b.thickness()))?;
        (!self.sketch.has_room_for(0.9 * thickest.thickness(), reach)).then_some(thickest.piece)
    }

    pub(crate) fn failure(&self) -> Failure {
        let Self { table, sketch, .. } = self;
        // More slack admits more pieces but lets them overlap, which makes a poor picture, so it is penalised.
        let score =
            |search: &&Search| search.area_of(&search.best_partial) * (1.0 - 18.0 * search.outline.slack);
        let fullest = self.searches.iter().max_by(|a, b| score(a).total_cmp(&score(b)));
        let mut partial = vec![None; table.piece_count()];
        for placement in fullest.into_iter().flat_map(|search| &search.best_partial) {
            let corners = table.corners(placement).into_iter().map(|corner| sketch.frame.to_drawing(corner));
            partial[table.forms[placement.form].piece] = Some(corners.collect());
        }
        // A corner is reported only if no piece fits it even with the most slack. The least slack locates it best.
        let hopeless = self.searches.last().and_then(|widest| widest.dead_corner);
        let is_hopeless =
            |&(point, _): &(Vec2, f64)| hopeless.is_some_and(|(other, _)| (point - other).length() < 0.1);
        let corner = self.searches.iter().filter_map(|search| search.dead_corner).find(is_hopeless);
        Failure {
            partial,
            corner: corner.map(|(point, angle)| (sketch.frame.to_drawing(point), angle.to_degrees())),
            too_thick: self.too_thick.map(|piece| table.puzzle.pieces()[piece].name().to_owned()),
        }
    }
}

fn step(table: &PieceTable, snapper: &Snapper, search: &mut Search, reach: f64) -> Step {
    let filling = search.step()?;
    ControlFlow::Continue(
        filling.map(|placements| snapped(table, snapper, &search.outline, placements, reach)),
    )
}

fn snapped(
    table: &PieceTable,
    snapper: &Snapper,
    outline: &FreeSpace,
    mut placements: Vec<Placement>,
    reach: f64,
) -> Vec<Candidate> {
    let scale = polish(table, outline, &mut placements);
    snapper.snap(&placements, scale, outline.slack, reach)
}
