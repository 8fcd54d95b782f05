//! Learns the evaluation's weights from nothing, by temporal differences over seeded self-play:
//! `cargo test --release -p stomakhion-tavla --lib -- --ignored --nocapture`.

use stomakhion_game::{Position as _, RuleSet, Throw};

use super::evaluation::{INPUTS, Weights, inputs};
use crate::{Dice, Position, Rules};

const GAMES: u64 = 12_000;
/// How much of a position's target comes from beyond the next position.
const LAMBDA: f32 = 0.7;
const FIRST_RATE: f32 = 0.01;

/// The positions after each turn of a game.
fn self_play(weights: &Weights, rules: Rules, seed: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    let mut position = Position::start(rules);
    while position.outcome().is_none() {
        position = position.after(weights.best_play(&position, Dice::seeded(seed, positions.len())).play);
        positions.push(position);
    }
    positions
}

fn learn(rules: Rules) -> Weights {
    let mut weights = Weights([0.0; INPUTS]);
    let mut mean_squares = [1.0f32; INPUTS];
    for seed in 0..GAMES {
        let mut gradient = [0.0; INPUTS];
        let mut target = 1.0;
        let mut next_chance = 1.0;
        for position in self_play(&weights, rules, seed).iter().rev().skip(1) {
            target = 1.0 - (LAMBDA * target + (1.0 - LAMBDA) * next_chance);
            next_chance = weights.chance(position, !position.turn);
            for (slope, input) in gradient.iter_mut().zip(inputs(position, !position.turn)) {
                *slope += (target - next_chance) * input;
            }
        }
        let rate = FIRST_RATE * (1.0 - seed as f32 / GAMES as f32);
        for ((weight, mean_square), slope) in weights.0.iter_mut().zip(&mut mean_squares).zip(gradient) {
            *mean_square += 0.01 * (slope * slope - *mean_square);
            *weight += rate * slope / mean_square.sqrt();
        }
    }
    weights
}

#[test]
#[ignore = "plays 24,000 games"]
fn self_play_learns_that_being_behind_and_exposed_is_bad() {
    for &(name, rules) in Rules::PRESETS {
        let weights = learn(rules);
        let turns = (0..200).map(|seed| self_play(&weights, rules, seed).len()).sum::<usize>() / 200;
        println!("{name}, {turns} turns a game: {weights:.3?}");
        assert!(weights.0[0] < 0.0 && weights.0[2] < 0.0);
    }
}
