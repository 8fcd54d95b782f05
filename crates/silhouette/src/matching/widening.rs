//! Searches with a slack that starts at rounding level and widens step by step.
//!
//! Too small a slack usually fails at once, and too large a one has too many choices. So the searches take turns, with
//! more steps in each round. Work is counted in steps and never in time, so the answer does not depend on the machine.
//!
//! The tolerance only decides how many of the stages may run, and whether their best figure is accepted. So a wider
//! one does all the work of a narrower one, and cannot give a worse figure.

use std::ops::{ControlFlow, Range};

use kurbo::Vec2;

use super::polish::polish;
use super::search::{FreeSpace, Search};
use super::{Matcher, Miss, laid_out, nearly};
use crate::Drawing;
use crate::corners::{CornerSearch, Wishes};
use crate::geometry::{PieceTable, Placement};
use crate::sketch::Sketch;
use crate::snap::{ROUNDING, Snapped, Snapper};

const SLACKS: [f64; 13] =
    [2e-5, 1.2e-4, 6e-4, 1.5e-3, 3e-3, 5e-3, 7.5e-3, 0.011, 0.015, 0.02, 0.027, 0.035, 0.05];
const FIRST_STEPS: usize = 100;
/// What snapping a filling costs, in steps.
const SNAP_COST: usize = 250;
/// A figure within this many slacks is as near as the slack that found it can give.
const SLACKS_EXPLAINED: f64 = 4.0;
/// How many more steps to spend once there is a figure, but one farther off than that.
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

impl Stage {
    /// Whether it looks beyond rounding.
    fn is_rough(&self) -> bool {
        self.serves > ROUNDING
    }
}

const USUAL: f64 = Matcher::DEFAULT_TOLERANCE;
const STAGES: [Stage; 3] = [
    Stage { slacks: 0..2, reach: USUAL, serves: ROUNDING, steps: [40_000; 2], corner_effort: 0.0 },
    Stage { slacks: 2..12, reach: USUAL, serves: USUAL, steps: [15_000, 25_000], corner_effort: 0.02 },
    Stage { slacks: 7..13, reach: 0.1, serves: f64::INFINITY, steps: [15_000, 25_000], corner_effort: 1.0 },
];

struct Widening<'a> {
    matcher: &'a Matcher<'a>,
    table: &'a PieceTable,
    drawing: &'a Drawing,
    sketch: &'a Sketch,
    /// Those of all the stages so far.
    searches: Vec<Search<'a>>,
    best: Option<Snapped>,
    /// A piece for which the outline is everywhere too narrow.
    too_thick: Option<usize>,
    was_stopped: bool,
}

pub(super) fn search(
    matcher: &Matcher,
    table: &PieceTable,
    drawing: &Drawing,
    sketch: &Sketch,
) -> Result<Snapped, Miss> {
    let (searches, best, too_thick, was_stopped) = Default::default();
    let mut widening = Widening { matcher, table, drawing, sketch, searches, best, too_thick, was_stopped };
    for stage in &STAGES {
        let snapper = Snapper::new(table, sketch, stage.reach);
        let steps = stage.steps[usize::from(stage.is_rough() && is_intricate(sketch))];
        let is_settled = widening.run(stage, &snapper, steps.min(matcher.steps));
        // A wide slack can settle on a poor figure, where moving corners finds the one that was drawn.
        let is_near = is_settled && widening.has_figure_within(USUAL / 2.0);
        if !is_near && stage.is_rough() && matcher.steps >= steps && !widening.was_stopped {
            let figures = with_corners_moved(matcher, table, sketch, stage).into_iter();
            widening.keep(Snapped::nearest(figures.filter_map(|figure| snapper.if_solid(figure))));
            widening.was_stopped = matcher.watch.is_stopped();
        }
        if widening.best.is_none() && stage.is_rough() {
            widening.best = snapper.last_resort();
        }
        let is_served = widening.has_figure_within(if is_settled { USUAL } else { stage.serves });
        if is_served || matcher.tolerance <= stage.serves || widening.was_stopped {
            break;
        }
    }
    widening.best.take_if(|best| best.deviation <= matcher.tolerance).ok_or_else(|| widening.miss())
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
    if let Some(search) = CornerSearch::new(matcher.puzzle, sketch, &matcher.watch) {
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
                    self.was_stopped = budget > 0 && self.matcher.watch.is_stopped();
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
                            if self.has_figure_within(ROUNDING.max(SLACKS_EXPLAINED * slack)) {
                                return true;
                            }
                        }
                    }
                    steps = steps.saturating_sub(cost);
                    budget = budget.saturating_sub(cost);
                }
            }
            if allowance == FIRST_STEPS && self.best.is_none() && stage.is_rough() {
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

    fn has_figure_within(&self, deviation: f64) -> bool {
        self.best.as_ref().is_some_and(|best| best.deviation <= deviation)
    }

    fn miss(&self) -> Miss {
        let Self { matcher, table, sketch, .. } = self;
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
        Miss {
            is_exhausted: !self.was_stopped,
            tolerance: matcher.tolerance,
            partial,
            corner: corner.map(|(point, angle)| (sketch.frame.to_drawing(point), angle.to_degrees())),
            too_thick: self.too_thick.map(|piece| matcher.puzzle.pieces()[piece].name().to_owned()),
            nearest: self.best.as_ref().map(|best| best.deviation),
        }
    }
}

fn too_thick(table: &PieceTable, sketch: &Sketch, tolerance: f64) -> Option<usize> {
    let thickest = table.forms.iter().max_by(|a, b| a.thickness().total_cmp(&b.thickness()))?;
    (!sketch.has_room_for(0.9 * thickest.thickness(), tolerance)).then_some(thickest.piece)
}
