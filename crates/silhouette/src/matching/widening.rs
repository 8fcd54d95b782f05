//! Searches with a slack that starts at rounding level and widens step by step.
//!
//! Too small a slack usually fails at once, and too large a one has too many choices. So the searches take turns, with
//! more steps in each round. Work is counted in steps and never in time, so the answer does not depend on the machine.
//!
//! The tolerance only decides how many of the stages may run, and whether their best figure is accepted. So a wider
//! one does all the work of a narrower one, and cannot give a worse figure.

use std::ops::{ControlFlow, Range};

use kurbo::Vec2;
use stomakhion_solver::Watch;

use super::polish::polish;
use super::search::{FreeSpace, Search};
use super::{Matcher, laid_out, nearly};
use crate::corners::{CornerSearch, Wishes};
use crate::drawing::Drawing;
use crate::geometry::{PieceTable, Placement};
use crate::sketch::Sketch;
use crate::snap::{ROUNDING, Snapped, Snapper};

const SLACKS: [f64; 13] =
    [2e-5, 1.2e-4, 6e-4, 1.5e-3, 3e-3, 5e-3, 7.5e-3, 0.011, 0.015, 0.02, 0.027, 0.035, 0.05];
const FIRST_STEPS: usize = 100;
/// What snapping a filling costs, in steps.
const SNAP_COST: usize = 250;
/// How many more steps to spend once there is a figure, but one farther off than its slack would explain.
const PATIENCE: usize = 6000;

struct Stage {
    slacks: Range<usize>,
    /// The greatest deviation of a figure that it keeps.
    reach: f64,
    /// Later stages run only for a wider tolerance than this, and only while there is no figure this near.
    serves: f64,
    /// For a plain outline, and for an intricate one.
    steps: [usize; 2],
    /// How hard to try moving corners, if the steps have not settled it.
    corner_effort: f64,
}

const USUAL: f64 = Matcher::DEFAULT_TOLERANCE;
const STAGES: [Stage; 3] = [
    Stage { slacks: 0..2, reach: USUAL, serves: ROUNDING, steps: [40_000; 2], corner_effort: 0.0 },
    Stage { slacks: 2..12, reach: USUAL, serves: USUAL, steps: [15_000, 25_000], corner_effort: 0.02 },
    Stage { slacks: 7..13, reach: 0.1, serves: f64::INFINITY, steps: [15_000, 25_000], corner_effort: 1.0 },
];

/// What is known when no figure was found.
pub(crate) struct Failure {
    pub(crate) is_exhausted: bool,
    pub(crate) best_partial: Vec<Placement>,
    pub(crate) dead_corner: Option<(Vec2, f64)>,
    /// A piece for which the outline is everywhere too narrow.
    pub(crate) too_thick: Option<usize>,
    /// The deviation of a figure that is beyond the tolerance.
    pub(crate) nearest: Option<f64>,
}

struct Widening<'a> {
    table: &'a PieceTable,
    drawing: &'a Drawing,
    sketch: &'a Sketch,
    watch: &'a Watch,
    /// Those of all the stages so far.
    searches: Vec<Search<'a>>,
    best: Option<Snapped>,
    too_thick: Option<usize>,
    was_stopped: bool,
}

pub(crate) fn search(
    matcher: &Matcher,
    table: &PieceTable,
    drawing: &Drawing,
    sketch: &Sketch,
) -> Result<Snapped, Failure> {
    let Matcher { tolerance, steps: most_steps, ref watch, .. } = *matcher;
    let (searches, best, too_thick, was_stopped) = Default::default();
    let mut widening = Widening { table, drawing, sketch, watch, searches, best, too_thick, was_stopped };
    for stage in &STAGES {
        let snapper = Snapper::new(table, sketch, stage.reach);
        let steps = stage.steps[usize::from(stage.serves > ROUNDING && is_intricate(sketch))];
        let is_settled = widening.run(stage, &snapper, steps.min(most_steps));
        if !is_settled && stage.corner_effort > 0.0 && most_steps >= steps && !widening.was_stopped {
            let figures = with_corners_moved(matcher, table, sketch, stage).into_iter();
            widening.keep(Snapped::nearest(figures.filter_map(|figure| snapper.if_solid(figure))));
            widening.was_stopped = watch.is_stopped();
        }
        if widening.best.is_none() && stage.serves > ROUNDING {
            widening.best = snapper.last_resort();
        }
        let serves = if is_settled { USUAL } else { stage.serves };
        let is_served = widening.best.as_ref().is_some_and(|best| best.deviation <= serves);
        if is_served || tolerance <= stage.serves || widening.was_stopped {
            break;
        }
    }
    widening.best.take_if(|best| best.deviation <= tolerance).ok_or_else(|| widening.failure())
}

/// An outline of many sides was probably made from the pieces, so it is worth a longer search than a plain polygon.
fn is_intricate(sketch: &Sketch) -> bool {
    const PLAIN_SIDES: usize = 14;
    FreeSpace::new(&sketch.rings, 0.02).walls.len() > PLAIN_SIDES
}

/// A plain polygon gives the rough search little to go by, and moving its corners may find what that has missed.
fn with_corners_moved(matcher: &Matcher, table: &PieceTable, sketch: &Sketch, stage: &Stage) -> Vec<Snapped> {
    let nearly = nearly::figures(table, sketch, stage.corner_effort.sqrt(), &matcher.watch).into_iter();
    let mut figures: Vec<Snapped> = nearly.map(|(figure, _)| figure).collect();
    if let Some(search) = CornerSearch::new(matcher.puzzle, matcher.flips, sketch, &matcher.watch) {
        let mut proposals = search.proposals(Wishes::none(stage.corner_effort));
        proposals.retain(|proposal| proposal.deviation <= stage.reach);
        proposals.sort_by(|a, b| a.deviation.total_cmp(&b.deviation));
        figures.extend(proposals.iter().find_map(|proposal| search.figure(proposal)));
    }
    figures.retain(|figure| figure.deviation <= stage.reach);
    figures
}

impl Widening<'_> {
    /// Says whether it ended with a figure as near as the drawing's roughness allows.
    fn run(&mut self, stage: &Stage, snapper: &Snapper, mut budget: usize) -> bool {
        let (table, sketch) = (self.table, self.sketch);
        let snap = |outline: &FreeSpace, mut placements: Vec<Placement>| {
            let scale = polish(table, outline, &mut placements);
            snapper.snap(&placements, scale, outline.slack)
        };
        let slacks = &SLACKS[stage.slacks.clone()];
        if let Some((placements, roughness)) = laid_out::placements(table, self.drawing, sketch) {
            let mut fitting = slacks.iter().filter(|&&slack| slack >= 0.7 * roughness);
            let figure =
                fitting.find_map(|&slack| snap(&FreeSpace::new(&sketch.rings, slack), placements.clone()));
            if self.keep(figure) {
                return true;
            }
        }

        let first = self.searches.len();
        let mut is_open = vec![true; slacks.len()];
        let mut allowance = FIRST_STEPS;
        self.too_thick = None;
        while is_open.contains(&true) {
            for (level, &slack) in slacks.iter().enumerate() {
                if first + level == self.searches.len() {
                    self.searches.push(Search::new(table, sketch, slack, stage.reach));
                }
                // A clean drawing is the commonest, and the least slack finds its figure soonest.
                let mut steps = if slack < ROUNDING { 20 * allowance } else { allowance };
                while is_open[level] && steps > 0 {
                    self.was_stopped = budget > 0 && self.watch.is_stopped();
                    if budget == 0 || self.was_stopped {
                        return false;
                    }
                    let (search, mut cost) = (&mut self.searches[first + level], 1);
                    match search.step() {
                        ControlFlow::Break(()) => is_open[level] = false,
                        ControlFlow::Continue(None) => {}
                        ControlFlow::Continue(Some(placements)) => {
                            cost = SNAP_COST;
                            let figure = snap(&search.outline, placements);
                            if self.keep(figure) {
                                budget = budget.min(PATIENCE);
                            }
                            if self
                                .best
                                .as_ref()
                                .is_some_and(|best| best.deviation <= ROUNDING.max(4.0 * slack))
                            {
                                return true;
                            }
                        }
                    }
                    steps = steps.saturating_sub(cost);
                    budget = budget.saturating_sub(cost);
                }
            }
            if allowance == FIRST_STEPS && self.best.is_none() && stage.serves > ROUNDING {
                self.too_thick = too_thick(table, sketch, stage.reach);
                if self.too_thick.is_some() {
                    break;
                }
            }
            allowance += allowance / 2;
        }
        false
    }

    /// Keeps the figure if it is the nearest so far, and says whether there was one.
    fn keep(&mut self, figure: Option<Snapped>) -> bool {
        let is_some = figure.is_some();
        self.best = Snapped::nearest(self.best.take().into_iter().chain(figure));
        is_some
    }

    fn failure(&self) -> Failure {
        // More slack admits more pieces but lets them overlap, which makes a poor picture, so it is penalised.
        let score =
            |search: &&Search| search.area_of(&search.best_partial) * (1.0 - 18.0 * search.outline.slack);
        let fullest = self.searches.iter().max_by(|a, b| score(a).total_cmp(&score(b)));
        // A corner is reported only if no piece fits it even with the most slack. The least slack locates it best.
        let hopeless = self.searches.last().and_then(|widest| widest.dead_corner);
        let is_hopeless =
            |&(point, _): &(Vec2, f64)| hopeless.is_some_and(|(other, _)| (point - other).length() < 0.1);
        Failure {
            is_exhausted: !self.was_stopped,
            too_thick: self.too_thick,
            best_partial: fullest.map(|search| search.best_partial.clone()).unwrap_or_default(),
            dead_corner: self.searches.iter().filter_map(|search| search.dead_corner).find(is_hopeless),
            nearest: self.best.as_ref().map(|best| best.deviation),
        }
    }
}

fn too_thick(table: &PieceTable, sketch: &Sketch, tolerance: f64) -> Option<usize> {
    let thickest = table.forms.iter().max_by(|a, b| a.thickness().total_cmp(&b.thickness()))?;
    (!sketch.has_room_for(0.9 * thickest.thickness(), tolerance)).then_some(thickest.piece)
}
