//! Finds the figure that an outline shows, in stages that allow ever more error.
//!
//! The tolerance only decides how many stages may run, and whether their best figure is accepted. So a wider one never
//! changes a figure that a narrower one accepts.

use std::ops::Range;

use super::found::{Match, Miss};
use super::shortlist::Shortlist;
use super::subject::Finder;
use crate::as_drawn;
use crate::candidate::Candidate;
use crate::filling::Widening;
use crate::thresholds::{PIXEL, PRECISION, ROUNDING, USUAL_TOLERANCE, WIDEST_TOLERANCE};
use crate::wishes::Wishes;

/// How far the filling lets a side be from where it was drawn.
const SLACKS: [f64; 13] =
    [2e-5, 1.2e-4, 6e-4, 1.5e-3, 3e-3, 5e-3, 7.5e-3, 0.011, 0.015, 0.02, 0.027, 0.035, 0.05];
/// A figure within this many slacks is as near as the slack that found it can give.
const SLACKS_EXPLAINED: f64 = 4.0;
/// How many more steps to spend once there is a figure: to look for its rivals, or if it is not yet convincing.
const RIVAL_STEPS: usize = 750;
const PATIENT_STEPS: usize = 6000;
/// No stage takes more steps than this.
pub(crate) const FULL_STEPS: usize = 40_000;
/// How many rivals are counted.
const MOST_RIVALS: usize = 4;

struct Stage {
    /// How far a corner may be from the grid.
    precisions: &'static [f64],
    slacks: Range<usize>,
    /// The greatest deviation of a figure that it keeps.
    reach: f64,
    /// The next stage runs only for a wider tolerance than this.
    serves: f64,
    /// For a plain outline, and for an intricate one.
    steps: [usize; 2],
    /// A plain outline is given up after this many. Its figure comes early if at all, or else from moving corners.
    plain_patience: usize,
    /// How hard to try moving corners, if the steps have not settled it.
    corner_effort: Option<f64>,
}

const STAGES: [Stage; 3] = [
    Stage {
        precisions: &[3.0 * ROUNDING],
        slacks: 0..2,
        reach: USUAL_TOLERANCE,
        serves: ROUNDING,
        steps: [FULL_STEPS; 2],
        plain_patience: usize::MAX,
        corner_effort: None,
    },
    Stage {
        precisions: &[1e-3, 3e-3, 0.01, 0.035],
        slacks: 2..12,
        reach: USUAL_TOLERANCE,
        serves: USUAL_TOLERANCE,
        steps: [15_000, 25_000],
        plain_patience: 8000,
        corner_effort: Some(0.02),
    },
    Stage {
        precisions: &[],
        slacks: 7..13,
        reach: WIDEST_TOLERANCE,
        serves: f64::INFINITY,
        steps: [15_000, 25_000],
        plain_patience: usize::MAX,
        corner_effort: Some(1.0),
    },
];

impl Finder<'_> {
    /// The simplest figure within the outline's precision, if that is within `tolerance`. Each stage takes at most
    /// `most_steps`, and one that is so shortened does not go on to move corners.
    pub(crate) fn shown(&self, tolerance: f64, most_steps: usize) -> Result<Match, Miss> {
        let (mut shortlist, mut widening) =
            (Shortlist::new(&self.sketch), Widening::new(self.table, &self.sketch, self.watch));
        // Unless the drawing is precise, there may be a simpler figure that the first stage cannot see.
        let is_certain =
            |best: &Candidate, shortlist: &Shortlist| best.is_clean() && shortlist.rounding() <= ROUNDING;
        for stage in &STAGES {
            self.run(stage, most_steps, &mut shortlist, &mut widening);
            let is_over = match shortlist.best() {
                Some(best) => is_certain(best, &shortlist) || stage.serves > ROUNDING,
                None => tolerance <= stage.serves,
            };
            if is_over || self.watch.is_stopped() {
                break;
            }
        }
        // After a stop the best figure so far may not be the one that was drawn, unless it is certain.
        let is_exhausted = !self.watch.is_stopped();
        match shortlist.best().filter(|best| is_exhausted || is_certain(best, &shortlist)) {
            Some(best) if best.deviation <= tolerance => {
                let rivals =
                    shortlist.rivals().into_iter().take(MOST_RIVALS).map(|rival| rival.shape.clone());
                Ok(Match { rivals: rivals.collect(), ..Match::new(best.clone(), &self.sketch, self.drawing) })
            }
            best => Err(Miss {
                is_exhausted,
                tolerance,
                nearest: best.map(|best| best.deviation),
                failure: widening.failure().into(),
            }),
        }
    }

    fn run(&self, stage: &Stage, most_steps: usize, shortlist: &mut Shortlist, widening: &mut Widening) {
        let is_near = |candidate: &Candidate| candidate.deviation <= stage.reach;
        for &precision in stage.precisions.iter().take_while(|_| !self.watch.is_stopped()) {
            shortlist.add(
                as_drawn::figures(self.table, &self.sketch, precision, self.watch)
                    .into_iter()
                    .filter(is_near),
            );
            // One corner may be twice the deviation from another's grid, so all the rivals have now been seen.
            if shortlist
                .best()
                .is_some_and(|best| 2.0 * shortlist.rounding().max(PRECISION * best.deviation) <= precision)
            {
                break;
            }
        }
        let slacks = &SLACKS[stage.slacks.clone()];
        if shortlist.best().is_some_and(Candidate::is_clean)
            || self.watch.is_stopped()
            || widening.laid_out(self.drawing, slacks, stage.reach).any(|figures| shortlist.add(figures))
        {
            return;
        }
        let is_intricate = stage.corner_effort.is_some() && widening.is_intricate();
        let steps = stage.steps[usize::from(is_intricate)];
        let worth = |shortlist: &Shortlist, slack: f64| match shortlist.best() {
            None => usize::MAX,
            Some(best) if best.is_clean() => 0,
            Some(best) if best.deviation > SLACKS_EXPLAINED * slack => PATIENT_STEPS,
            // Pieces can follow a plain outline in many ways, and an intricate or precise one in few.
            Some(best) => match (best.is_resolved, is_intricate) {
                (true, true) => 0,
                (true, false) if best.deviation <= PIXEL => 0,
                (false, false) => PATIENT_STEPS,
                _ => RIVAL_STEPS,
            },
        };
        // A figure from the grid must not cut short the search for one that is clean.
        let budget = if stage.corner_effort.is_some() { worth(shortlist, 0.0) } else { usize::MAX };
        // Only a much nearer figure can displace a resolved one, and a wide slack finds none.
        let nearest =
            shortlist.best().filter(|best| best.is_resolved).map_or(f64::INFINITY, |best| best.deviation);
        let slacks = &slacks[..slacks.partition_point(|&slack| slack < nearest).max(2)];
        let patience = if is_intricate { usize::MAX } else { stage.plain_patience };
        widening.run(
            slacks,
            stage.reach,
            steps.min(most_steps).min(budget),
            patience,
            &mut |figures, slack| shortlist.add(figures).then(|| worth(shortlist, slack)),
        );

        let Some(effort) = stage.corner_effort else { return };
        // A plain polygon gives the filling little to go by, and a wide slack can then settle on a poor figure.
        let is_convincing =
            |best: &Candidate| (best.is_resolved || is_intricate) && best.deviation <= USUAL_TOLERANCE / 2.0;
        if !shortlist.best().is_some_and(is_convincing) && steps <= most_steps {
            let moved =
                self.with_corners_moved(Wishes { effort, is_quick: true, ..Wishes::NONE }, None).into_iter();
            shortlist.add(moved.filter(is_near).filter_map(|it| it.solved(&self.table.puzzle, self.watch)));
        }
        shortlist.take_last_resort();
    }
}
