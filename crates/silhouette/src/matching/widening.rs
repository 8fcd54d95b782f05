//! Searches with a slack that starts at rounding level and widens step by step.
//!
//! Too small a slack usually fails at once, and too large a one has too many choices. So the searches take turns, with
//! more steps in each round. Work is counted in steps and never in time, so the answer does not depend on the machine.

use std::ops::ControlFlow;

use kurbo::Vec2;
use stomakhion_solver::Watch;

use super::laid_out;
use super::polish::polish;
use super::search::{FreeSpace, Search};
use crate::drawing::Drawing;
use crate::geometry::{PieceTable, Placement};
use crate::sketch::Sketch;
use crate::snap::{ROUNDING, Snapped, Snapper};

const SLACKS: [f64; 13] =
    [2e-5, 1.2e-4, 6e-4, 1.5e-3, 3e-3, 5e-3, 7.5e-3, 0.011, 0.015, 0.02, 0.027, 0.035, 0.05];
const FIRST_STEPS: usize = 100;
/// How many steps a search at rounding level gets for each step of a rougher one.
const FINE_SHARE: usize = 20;
/// What snapping a filling costs, in steps.
const SNAP_COST: usize = 100;
/// How many more steps to spend once a figure is within the tolerance, but farther off than its slack would explain.
const PATIENCE: usize = 3000;

/// What is known when no figure was found.
pub(crate) struct Failure {
    pub(crate) is_exhausted: bool,
    pub(crate) best_partial: Vec<Placement>,
    pub(crate) dead_corner: Option<(Vec2, f64)>,
    /// A piece for which the outline is everywhere too narrow.
    pub(crate) too_thick: Option<usize>,
}

pub(crate) fn search(
    table: &PieceTable,
    drawing: &Drawing,
    sketch: &Sketch,
    tolerance: f64,
    mut budget: usize,
    watch: &Watch,
) -> Result<Snapped, Failure> {
    let widest = SLACKS.partition_point(|&slack| slack < tolerance).min(SLACKS.len() - 1);
    let snapper = Snapper::new(table, sketch, tolerance);
    let snap = |outline: &FreeSpace, mut placements: Vec<Placement>| {
        let scale = polish(table, outline, &mut placements);
        snapper.snap(&placements, scale, outline.slack)
    };
    if let Some((placements, roughness)) = laid_out::placements(table, drawing, sketch) {
        let fitting = SLACKS[..=widest].iter().filter(|&&slack| slack >= 0.7 * roughness);
        let mut figures =
            fitting.filter_map(|&slack| snap(&FreeSpace::new(&sketch.rings, slack), placements.clone()));
        if let Some(figure) = figures.next() {
            return Ok(figure);
        }
    }

    let mut searches: Vec<Search> = Vec::new();
    let mut is_open = vec![true; widest + 1];
    let mut best: Option<Snapped> = None;
    let mut patience = PATIENCE;
    let mut allowance = FIRST_STEPS;
    'rounds: while is_open.contains(&true) {
        for (level, &slack) in SLACKS[..=widest].iter().enumerate() {
            if level == searches.len() {
                searches.push(Search::new(table, sketch, slack, tolerance));
            }
            let mut steps = if slack < 2.0 * ROUNDING { allowance * FINE_SHARE } else { allowance };
            while is_open[level] && steps > 0 {
                if patience == 0 || budget == 0 || watch.is_stopped() {
                    break 'rounds;
                }
                let mut cost = 1;
                match searches[level].step() {
                    ControlFlow::Break(()) => is_open[level] = false,
                    ControlFlow::Continue(None) => {}
                    ControlFlow::Continue(Some(placements)) => {
                        cost = SNAP_COST;
                        let found = snap(&searches[level].outline, placements);
                        best =
                            best.into_iter().chain(found).min_by(|a, b| a.deviation.total_cmp(&b.deviation));
                        if let Some(figure) = best.take_if(|best| best.deviation <= ROUNDING.max(4.0 * slack))
                        {
                            return Ok(figure);
                        }
                    }
                }
                steps = steps.saturating_sub(cost);
                budget = budget.saturating_sub(cost);
                patience = patience.saturating_sub(if best.is_some() { cost } else { 0 });
            }
        }
        if allowance == FIRST_STEPS
            && best.is_none()
            && let Some(piece) = too_thick(table, sketch, tolerance)
        {
            return Err(Failure { too_thick: Some(piece), ..failure(&searches, widest, true) });
        }
        allowance += allowance / 2;
    }
    best.ok_or_else(|| failure(&searches, widest, !is_open.contains(&true)))
}

fn too_thick(table: &PieceTable, sketch: &Sketch, tolerance: f64) -> Option<usize> {
    let thickest = table.forms.iter().max_by(|a, b| a.thickness().total_cmp(&b.thickness()))?;
    (!sketch.has_room_for(0.9 * thickest.thickness(), tolerance)).then_some(thickest.piece)
}

fn failure(searches: &[Search], widest: usize, is_exhausted: bool) -> Failure {
    // More slack admits more pieces but lets them overlap, which makes a poor picture, so it is penalised.
    let score = |search: &&Search| search.area_of(&search.best_partial) * (1.0 - 18.0 * search.outline.slack);
    let fullest = searches.iter().max_by(|a, b| score(a).total_cmp(&score(b)));
    // A corner is reported only if no piece fits it even with the most slack. The least slack locates it best.
    let hopeless = searches.get(widest).and_then(|widest| widest.dead_corner);
    let is_hopeless =
        |&(point, _): &(Vec2, f64)| hopeless.is_some_and(|(other, _)| (point - other).length() < 0.1);
    Failure {
        is_exhausted,
        too_thick: None,
        best_partial: fullest.map(|search| search.best_partial.clone()).unwrap_or_default(),
        dead_corner: searches.iter().filter_map(|search| search.dead_corner).find(is_hopeless),
    }
}
