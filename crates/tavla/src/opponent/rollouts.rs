//! Judging plays by playing the game out many times, in parallel.

use rayon::prelude::*;
use stomakhion_game::support::split_mix;
use stomakhion_game::{Effort, Position as _, Side, Throw, Value, Variation};

use super::evaluation::Weights;
use crate::{Dice, Play, Position};

/// The lines with their values from rollouts, best first; or as they were, if none was played.
pub(super) fn refine(
    weights: &Weights,
    position: &Position,
    mut lines: Vec<Variation<Play>>,
    effort: &Effort,
) -> Vec<Variation<Play>> {
    let starts: Vec<Position> = lines.iter().map(|line| position.after(line.first)).collect();
    // Every play meets the same dice, so that luck cancels when they are compared.
    let round = |number: u32| {
        let seed = split_mix(effort.seed, number.into());
        let wins = |&start| {
            (!effort.is_cut_short()).then(|| u32::from(winner(weights, start, seed) == Some(position.turn)))
        };
        Some((1, starts.iter().map(wins).collect::<Option<Vec<u32>>>()?))
    };
    let add = |(games, wins): (u32, Vec<u32>), (more_games, more_wins): (u32, Vec<u32>)| {
        (games + more_games, wins.iter().zip(more_wins).map(|(some, more)| some + more).collect())
    };
    let rounds =
        (effort.rollouts > 0).then(|| (0..effort.rollouts).into_par_iter().with_max_len(8).map(round));
    if let Some((games, wins)) = rounds.and_then(|rounds| rounds.while_some().reduce_with(add)) {
        lines.iter_mut().zip(wins).for_each(|(line, wins)| line.value = Value::Rollouts { wins, games });
        let chance = |line: &Variation<Play>| line.value.chance().unwrap_or_default();
        lines.sort_by(|first, second| chance(second).total_cmp(&chance(first)));
    }
    lines
}

fn winner(weights: &Weights, mut position: Position, seed: u64) -> Option<Side> {
    let mut plies = 0;
    while position.outcome().is_none() {
        position = position.after(weights.best_play(&position, Dice::seeded(seed, plies)).play);
        plies += 1;
    }
    position.outcome()?.winner()
}
