//! The chance to win, as a logistic function of both sides' features.

use stomakhion_game::Side;

use super::features::{self, COUNT};
use crate::generation::Visitor;
use crate::{Dice, Play, Position, Rules};

/// The features of the side that has just played, those of the side to throw, and a constant.
pub(super) const INPUTS: usize = 2 * COUNT + 1;

#[derive(Clone, Debug)]
pub(super) struct Weights(pub(super) [f32; INPUTS]);

// Learnt by the self-play in `tuning.rs`.
#[rustfmt::skip]
const BYZANTINE: Weights = Weights([
    -0.185, 0.258, -0.467, -0.503, -0.210, -0.610, 0.074, 0.182, 0.023, 0.089, -0.100, -0.136, 0.122,
    0.177, -0.238, 0.198, 0.531, 0.065, 0.593, -0.004, -0.097, -0.048, -0.102, -0.043, 0.221, -0.180,
    -0.245,
]);
#[rustfmt::skip]
const TABULA: Weights = Weights([
    -0.177, 0.232, -0.479, -0.551, -0.164, -0.300, 0.056, 0.168, 0.173, 0.054, -0.224, -0.215, 0.101,
    0.169, -0.151, 0.207, 0.582, 0.020, 0.296, 0.019, -0.075, -0.176, -0.076, 0.057, 0.290, -0.187,
    -0.179,
]);

/// A lead counts for more as the end draws near: a race's spread grows as the root of its length.
pub(super) fn inputs(position: &Position, mover: Side) -> [f32; INPUTS] {
    let mut inputs = [1.0; INPUTS];
    inputs[..COUNT].copy_from_slice(&features::measure(position, mover));
    inputs[COUNT..2 * COUNT].copy_from_slice(&features::measure(position, !mover));
    let scale = 10.0 / ((position.pips(mover) + position.pips(!mover)) as f32).sqrt();
    inputs.map(|input| input * scale)
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Weights {
    pub(super) fn tuned_for(rules: Rules) -> &'static Self {
        if rules.moves_while_waiting { &TABULA } else { &BYZANTINE }
    }

    /// The chance that `mover`, who has just played, goes on to win.
    pub(super) fn chance(&self, position: &Position, mover: Side) -> f32 {
        logistic(self.log_odds(position, mover))
    }

    fn log_odds(&self, position: &Position, mover: Side) -> f32 {
        match Side::BOTH.into_iter().find(|&side| position.armies[side].has_won()) {
            Some(winner) if winner == mover => f32::INFINITY,
            Some(_) => f32::NEG_INFINITY,
            None => inputs(position, mover).iter().zip(&self.0).map(|(input, weight)| input * weight).sum(),
        }
    }

    /// The play, or the pass, that looks best at a glance.
    pub(super) fn best_play(&self, position: &Position, dice: Dice) -> BestPlay<'_> {
        let mut best = BestPlay { weights: self, play: Play::PASS, log_odds: f32::NEG_INFINITY, nodes: 0 };
        position.walk(dice, &mut best);
        best
    }
}

pub(super) struct BestPlay<'a> {
    weights: &'a Weights,
    log_odds: f32,
    pub(super) play: Play,
    pub(super) nodes: u64,
}

impl BestPlay<'_> {
    pub(super) fn chance(&self) -> f32 {
        logistic(self.log_odds)
    }
}

impl Visitor for BestPlay<'_> {
    fn forget(&mut self) {
        self.log_odds = f32::NEG_INFINITY;
    }

    fn visit(&mut self, play: Play, after: &Position) {
        let log_odds = self.weights.log_odds(after, after.turn);
        self.nodes += 1;
        if log_odds > self.log_odds {
            (self.play, self.log_odds) = (play, log_odds);
        }
    }
}
