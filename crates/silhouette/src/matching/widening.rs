//! Searches with a slack that starts at rounding level and widens step by step.
//!
//! Too small a slack usually fails at once and too large a one flounders, so the searches take turns, with ever more
//! steps each. Work is counted in steps and never in time, so the answer does not depend on the machine.

use std::ops::ControlFlow;

use kurbo::Vec2;
use stomakhion_solver::Watch;

use super::laid_out;
use super::polish::polish;
use super::search::{Search, Space};
use crate::drawing::Drawing;
use crate::geometry::{Kit, Pose};
use crate::sketch::Sketch;
use crate::snap::{ROUNDING, Settled, Settler};

const SLACKS: [f64; 13] =
    [2e-5, 1.2e-4, 6e-4, 1.5e-3, 3e-3, 5e-3, 7.5e-3, 0.011, 0.015, 0.02, 0.027, 0.035, 0.05];
const FIRST_STEPS: usize = 100;
/// How many steps a search at rounding level gets for each step of a rougher one.
const FINE_SHARE: usize = 20;
/// What settling a filling costs, in steps.
const SETTLING: usize = 100;
/// Once a figure is within the tolerance but not as near as its slack promised, how many more steps may look for a
/// better one.
const PATIENCE: usize = 3000;

/// What is known when no figure was found.
pub(crate) struct Stuck {
    pub(crate) is_exhausted: bool,
    pub(crate) best_partial: Vec<Pose>,
    pub(crate) dead_corner: Option<(Vec2, f64)>,
    /// A piece for which the outline is everywhere too narrow.
    pub(crate) too_thick: Option<usize>,
}

pub(crate) fn climb(
    kit: &Kit,
    drawing: &Drawing,
    sketch: &Sketch,
    tolerance: f64,
    mut budget: usize,
    watch: &Watch,
) -> Result<Settled, Stuck> {
    let widest = SLACKS.partition_point(|&slack| slack < tolerance).min(SLACKS.len() - 1);
    let settler = Settler::new(kit, sketch, tolerance);
    let settle = |outline: &Space, mut poses: Vec<Pose>| {
        let scale = polish(kit, outline, &mut poses);
        settler.settle(&poses, scale, outline.slack)
    };
    if let Some((poses, roughness)) = laid_out::poses(kit, drawing, sketch) {
        let fitting = SLACKS[..=widest].iter().filter(|&&slack| slack >= 0.7 * roughness);
        let mut figures =
            fitting.filter_map(|&slack| settle(&Space::new(&sketch.rings, slack), poses.clone()));
        if let Some(figure) = figures.next() {
            return Ok(figure);
        }
    }

    let mut searches: Vec<Search> = Vec::new();
    let mut is_open = vec![true; widest + 1];
    let mut best: Option<Settled> = None;
    let mut patience = PATIENCE;
    let mut allowance = FIRST_STEPS;
    'rounds: while is_open.contains(&true) {
        for (rung, &slack) in SLACKS[..=widest].iter().enumerate() {
            if rung == searches.len() {
                searches.push(Search::new(kit, sketch, slack, tolerance));
            }
            let mut steps = if slack < 2.0 * ROUNDING { allowance * FINE_SHARE } else { allowance };
            while is_open[rung] && steps > 0 {
                if patience == 0 || budget == 0 || watch.is_stopped() {
                    break 'rounds;
                }
                let mut cost = 1;
                match searches[rung].step() {
                    ControlFlow::Break(()) => is_open[rung] = false,
                    ControlFlow::Continue(None) => {}
                    ControlFlow::Continue(Some(poses)) => {
                        cost = SETTLING;
                        let found = settle(&searches[rung].outline, poses);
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
            && let Some(piece) = too_thick(kit, sketch, tolerance)
        {
            return Err(Stuck { too_thick: Some(piece), ..stuck(&searches, widest, true) });
        }
        allowance += allowance / 2;
    }
    best.ok_or_else(|| stuck(&searches, widest, !is_open.contains(&true)))
}

fn too_thick(kit: &Kit, sketch: &Sketch, tolerance: f64) -> Option<usize> {
    let thickest = kit.forms.iter().max_by(|a, b| a.thickness().total_cmp(&b.thickness()))?;
    (!sketch.has_room_for(0.9 * thickest.thickness(), tolerance)).then_some(thickest.piece)
}

fn stuck(searches: &[Search], widest: usize, is_exhausted: bool) -> Stuck {
    // Slack alone lets more pieces in, at the price of overlaps that would make a poor picture.
    let worth = |search: &&Search| search.area_of(&search.best_partial) * (1.0 - 18.0 * search.outline.slack);
    let fullest = searches.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
    // A corner is to blame only if even the most slack does not help it. The least slack places it best.
    let hopeless = searches.get(widest).and_then(|widest| widest.dead_corner);
    let is_hopeless =
        |&(point, _): &(Vec2, f64)| hopeless.is_some_and(|(other, _)| (point - other).length() < 0.1);
    Stuck {
        is_exhausted,
        too_thick: None,
        best_partial: fullest.map(|search| search.best_partial.clone()).unwrap_or_default(),
        dead_corner: searches.iter().filter_map(|search| search.dead_corner).find(is_hopeless),
    }
}
