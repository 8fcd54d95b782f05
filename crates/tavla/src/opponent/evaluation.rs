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
const BYZANTINE: Weights = Weights([0.0; INPUTS]);
#[rustfmt::skip]
const TABULA: Weights = Weights([0.0; INPUTS]);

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
