//! Seeded matches, with the colours alternating.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use stomakhion::game::{Effort, Game, Opponent, Position, Side, Throw};

/// In a game without dice, this many random plies make every game different.
const RANDOM_OPENING: usize = 4;

/// Chooses a move from the game, the throw and the game's seed; `None` passes.
pub(super) type Player<P> =
    dyn Fn(&Game<P>, <P as Position>::Throw, u64) -> Option<<P as Position>::Move> + Sync;

pub(super) enum Goal {
    /// The share of games won.
    Wins(f64),
    /// The same, with a draw as half a win.
    Score(f64),
}

fn turn_seed<P: Position>(game: &Game<P>, seed: u64) -> u64 {
    seed << 32 | game.turns().len() as u64
}

pub(super) fn random<P: Position>(game: &Game<P>, throw: P::Throw, seed: u64) -> Option<P::Move> {
    game.position().moves_with(throw).choose(&mut ChaCha8Rng::seed_from_u64(turn_seed(game, seed))).copied()
}

pub(super) fn searching<P: Opponent>(
    depth: u32,
    nodes: u64,
) -> impl Fn(&Game<P>, P::Throw, u64) -> Option<P::Move> {
    move |game, throw, seed| {
        let mut effort = Effort::default();
        (effort.depth, effort.nodes, effort.seed) = (depth, nodes, turn_seed(game, seed));
        P::analyse(game, throw, &effort).best()
    }
}

pub(super) fn play<P: Position>(start: P, players: [&Player<P>; 2], seed: u64) -> Game<P> {
    let mut game = Game::new(start);
    while game.outcome().is_none() {
        let plies = game.turns().len();
        let is_opening = plies < RANDOM_OPENING && P::Throw::CERTAIN.is_some();
        let (player, throw) = (
            if is_opening { &random } else { players[game.position().turn()] },
            P::Throw::seeded(seed, plies),
        );
        game.play_with(throw, player(&game, throw, seed).or(P::PASS).unwrap()).unwrap();
    }
    game
}

/// Plays a match under the default rules. Each seed serves for two games, one with each colour.
pub(super) fn contest<P: Position>(name: &str, ours: &Player<P>, theirs: &Player<P>, games: u32, goal: Goal) {
    let result = |number: u32| {
        let side = Side::BOTH[number as usize % 2];
        let game =
            play(P::start(Default::default()), [[ours, theirs], [theirs, ours]][side], (number / 2).into());
        game.outcome().unwrap().winner().map(|winner| winner == side)
    };
    let results: Vec<Option<bool>> = (0..games).into_par_iter().map(result).collect();
    let [won, drawn, lost] = [Some(true), None, Some(false)]
        .map(|kind| results.iter().filter(|&&result| result == kind).count() as f64);
    let (what, points, goal) = match goal {
        Goal::Wins(goal) => ("wins", won, goal),
        Goal::Score(goal) => ("scores", won + drawn / 2.0, goal),
    };
    let share = points / f64::from(games);
    println!(
        "  {name}: {won} won, {drawn} drawn, {lost} lost; {what} {:.1}% (goal {:.0}%, {})",
        100.0 * share,
        100.0 * goal,
        verdict(share >= goal)
    );
}

pub(super) fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}
