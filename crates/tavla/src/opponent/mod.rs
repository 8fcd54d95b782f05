//! The opponent: an evaluation, expectimax over the reply, and rollouts.

mod evaluation;
mod features;
mod rollouts;
#[cfg(test)]
mod tuning;

use stomakhion_game::{Analysis, Effort, Opponent, Position as _, Value, Variation};

use crate::{Dice, Game, Play, Position};
use evaluation::Weights;

/// Besides the plays to be reported, the reply is searched for up to this many that look nearly best.
const CONTENDERS: usize = 4;
const NEARLY_BEST: f32 = 0.02;

impl Opponent for Position {
    /// With a depth of 2 or more, the best-looking plays are judged by the best reply to each of the 56
    /// throws. Values are chances to win.
    fn analyse(game: &Game, dice: Dice, effort: &Effort) -> Analysis<Play> {
        if game.outcome().is_some() {
            return Analysis::new(Vec::new(), 0, 0);
        }
        let position = game.position();
        let weights = Weights::tuned_for(position.rules());
        let mut plays = position.plays(dice);
        if plays.is_empty() {
            plays.push(Play::PASS);
        }
        let at_a_glance = |&play: &Play| (play, weights.chance(&position.after(play), position.turn));
        let mut ranked: Vec<(Play, f32)> = plays.iter().map(at_a_glance).collect();
        sort(&mut ranked);

        let (wanted, mut nodes) = (effort.lines.clamp(1, plays.len()), plays.len() as u64);
        let close =
            ranked.iter().take(CONTENDERS).filter(|(_, chance)| ranked[0].1 - chance <= NEARLY_BEST).count();
        let mut searched = Vec::new();
        for &(play, _) in &ranked[..close.max(wanted)] {
            if effort.depth < 2 || nodes >= effort.nodes || effort.is_cut_short() {
                break;
            }
            searched.push((play, 1.0 - expectation(weights, &position.after(play), &mut nodes)));
        }
        // Values from different depths cannot be compared.
        let is_deep = searched.len() >= wanted;
        if is_deep {
            sort(&mut searched);
            ranked = searched;
        }
        let lines =
            ranked[..wanted].iter().map(|&(play, chance)| Variation::new(play, Value::Chance(chance.into())));
        Analysis::new(
            rollouts::refine(weights, position, lines.collect(), effort),
            1 + u32::from(is_deep),
            nodes,
        )
    }
}

fn sort(ranked: &mut [(Play, f32)]) {
    ranked.sort_by(|(_, first), (_, second)| second.total_cmp(first));
}

/// The chance of the side to throw, over all its throws, if it makes the best-looking play with each.
fn expectation(weights: &Weights, position: &Position, nodes: &mut u64) -> f32 {
    if position.outcome().is_some() {
        return weights.chance(position, position.turn);
    }
    let weighted = Dice::all().map(|dice| {
        let best = weights.best_play(position, dice);
        *nodes += best.nodes;
        dice.ways() as f32 * best.chance()
    });
    weighted.sum::<f32>() / 216.0
}
