//! The computer's side of a game.

use std::sync::atomic::Ordering;

use stomakhion_game::support::{Searchable, search};
use stomakhion_game::{Effort, Game, Level, NoDice, Opponent, Side, Throw, Value};

use crate::{Triodion, Zatrikon, for_each_game, random_game};

for_each_game!(a_middling_level_beats_the_weakest, an_analysis_is_repeatable_and_can_be_stopped);

fn a_middling_level_beats_the_weakest<P: Opponent>() {
    let is_won = |&seed: &u64| {
        let (mut game, stronger) = (Game::<P>::default(), Side::BOTH[seed as usize % 2]);
        loop {
            let level = Level::new(if game.position().turn() == stronger { 3 } else { 1 }).unwrap();
            let throw = P::Throw::seeded(seed, game.turns().len());
            match level.choose(&game, throw, seed) {
                Some(chosen) => game.play_with(throw, chosen).unwrap(),
                None => return game.outcome().unwrap().winner() == Some(stronger),
            }
        }
    };
    let wins = (0..10).filter(is_won).count();
    assert!(wins >= 8, "{wins} of 10");
}

fn an_analysis_is_repeatable_and_can_be_stopped<P: Opponent>() {
    let (game, throw) = (random_game::<P>(1, 12), P::Throw::seeded(1, 12));
    let mut effort = Effort::default();
    (effort.nodes, effort.lines) = (20_000, 2);
    let analysis = P::analyse(&game, throw, &effort);
    assert!(analysis.depth >= 2 && analysis.lines.len() == 2);
    assert_eq!(P::analyse(&game, throw, &effort), analysis);

    (effort.nodes, effort.rollouts) = (u64::MAX, u32::MAX);
    effort.stop.store(true, Ordering::Relaxed);
    assert!(game.position().moves_with(throw).contains(&P::analyse(&game, throw, &effort).best().unwrap()));
}

/// Plain negamax with the same extension and captures as the search, but no table and no ordering.
fn negamax<P: Searchable>(position: &P, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if let Some(outcome) = position.outcome() {
        return if outcome.winner().is_some() { -20_000 } else { 0 };
    }
    let mut moves = Vec::new();
    if depth == 0 && !position.is_forced() {
        alpha = alpha.max(position.evaluate());
        position.for_each_capture(|capture| moves.push(capture));
    } else {
        position.for_each_move(|legal| moves.push(legal));
    }
    let below = if position.is_forced() { depth } else { depth.saturating_sub(1) };
    for legal in moves {
        if alpha < beta {
            alpha = alpha.max(-negamax(&position.play_unchecked(legal), below, -beta, -alpha));
        }
    }
    alpha
}

fn values_agree_with_negamax<P: Searchable>(plies: usize) {
    for seed in 0..6 {
        let game = Game::new(*random_game::<P>(seed, plies).position());
        let mut effort = Effort::default();
        (effort.depth, effort.lines) = (3, 4);
        let value = |&legal| -negamax(&game.position().play_unchecked(legal), 2, -25_000, 25_000);
        let mut expected: Vec<i32> = game.position().moves_with(NoDice).iter().map(value).collect();
        expected.sort_by_key(|value| -value);
        let found = Vec::from_iter(search(&game, &effort).lines.iter().map(|line| line.value));
        assert_eq!(
            found,
            Vec::from_iter(expected.into_iter().take(4).map(Value::Advantage)),
            "{}",
            game.position()
        );
    }
}

#[test]
fn the_best_lines_have_the_values_of_plain_negamax() {
    values_agree_with_negamax::<Triodion>(20);
    values_agree_with_negamax::<Zatrikon>(12);
}
