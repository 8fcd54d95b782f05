//! The three games: move generation against a peer, and the opponents' strength in seeded matches.

mod matches;
#[path = "../../crates/tavla/tests/rules/plain.rs"]
mod plain_tavla;

use std::hint::black_box;
use std::time::Duration;

use stomakhion::game::{Deterministic, Effort, Game, Level, Opponent, Position, RuleSet, Side, Throw};
use stomakhion::{tavla, triodion, zatrikon};

use crate::measure::{best_time, on_one_and_two_threads, peak_megabytes, report};
use matches::{Goal, Player, contest, random, searching};

/// The top level's search is given this many positions a move, a small part of what it usually has.
const MATCH_NODES: u64 = 10_000;

pub(crate) fn triodion() {
    let table = include_str!("../../crates/game/tests/data/triodion.tsv");
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let standard = rows.filter(|row| row[0] == "standard");
    let moving = Vec::from_iter(standard.filter(|row| row[1].contains(" 0 0 ") && row[3] != "0"));
    let case = |row: &Vec<&str>| {
        let position = triodion::Position::parse(row[1], triodion::Rules::STANDARD).unwrap();
        (position, row[2].parse().unwrap(), row[3].parse().unwrap())
    };
    let mid_game = Vec::from_iter(moving.iter().filter(|row| row[5] == "midgame").map(case));
    perft_against_chess("perft of the standard rows named midgame", &mid_game);
    perft_against_chess("perft of all standard rows after placing", &Vec::from_iter(moving.iter().map(case)));
    search_matches::<triodion::Position>(Goal::Wins(1.0));
}

pub(crate) fn zatrikon() {
    perft_against_chess("perft 5 from the start", &[(zatrikon::Position::default(), 5, 4_214_203)]);
    search_matches::<zatrikon::Position>(Goal::Wins(0.98));
}

pub(crate) fn tavla() {
    let game = matches::play(tavla::Position::default(), [&top_level, &top_level], 1);
    tavla_generation(&game);
    tavla_rollouts(game.position_after(20).unwrap());
    contest("top level against random play", &top_level, &random, 1_000, Goal::Wins(0.95));
    contest("top level against a greedy player", &top_level, &greedy, 1_000, Goal::Wins(0.60));
    report_memory::<tavla::Position>(game.position_after(20).unwrap());
}

/// Compares the time for a million leaves, both sides counting the last ply in bulk.
fn perft_against_chess<P: Deterministic>(work: &str, cases: &[(P, u32, u64)]) {
    fn chess_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
        let mut leaves = 0;
        board.generate_moves(|moves| {
            if depth == 1 {
                leaves += moves.len() as u64;
                return false;
            }
            for legal in moves {
                let mut next = board.clone();
                next.play_unchecked(legal);
                leaves += chess_perft(&next, depth - 1);
            }
            false
        });
        leaves
    }
    const CHESS_LEAVES: u64 = 4_865_609;
    let per_million = |time: Duration, leaves: u64| time.mul_f64(1e6 / leaves as f64);
    let chess =
        best_time(|| assert_eq!(chess_perft(black_box(&cozy_chess::Board::default()), 5), CHESS_LEAVES));
    let ours = best_time(|| {
        cases
            .iter()
            .for_each(|(position, depth, leaves)| assert_eq!(black_box(position).perft(*depth), *leaves))
    });
    let ours = per_million(ours, cases.iter().map(|case| case.2).sum());
    report(
        &format!("{work}, a million leaves"),
        ours,
        "cozy-chess on chess",
        per_million(chess, CHESS_LEAVES),
        0.5,
    );
}

fn search_matches<P: Opponent>(against_random: Goal) {
    let top: &Player<P> = &searching(Effort::default().depth, MATCH_NODES);
    let name = format!("top level at {MATCH_NODES} nodes");
    contest(&format!("{name} against random play"), top, &random, 100, against_random);
    contest(&format!("{name} against two plies"), top, &searching(2, u64::MAX), 200, Goal::Score(0.85));
    report_memory(&P::start(P::Rules::PRESETS[0].1));
}

fn top_level(game: &tavla::Game, throw: tavla::Dice, seed: u64) -> Option<tavla::Play> {
    Level::STRONGEST.choose(game, throw, seed)
}

/// Hits when it can, and otherwise leaves the fewest lone pieces.
fn greedy(game: &tavla::Game, dice: tavla::Dice, _: u64) -> Option<tavla::Play> {
    let (position, side): (_, Side) = (game.position(), game.position().turn());
    let demerit = |play: &tavla::Play| {
        let lone = position.play_with(dice, *play).unwrap().lone_pieces(side);
        (!play.steps().iter().any(|step| step.hits()), lone)
    };
    position.moves_with(dice).into_iter().min_by_key(demerit)
}

/// All 56 throws in every position of a game.
fn tavla_generation(game: &tavla::Game) {
    let positions = Vec::from_iter(game.turns().iter().rev().skip(1).map(|turn| *turn.after()));
    let plain = Vec::from_iter(positions.iter().map(plain_tavla::Plain::new));
    let count = |plays: &dyn Fn(usize, tavla::Dice) -> usize| -> usize {
        (0..positions.len()).flat_map(|index| tavla::Dice::all().map(move |dice| plays(index, dice))).sum()
    };
    let total = count(&|index, dice| positions[index].moves_with(dice).len());
    let ours = best_time(|| assert_eq!(count(&|index, dice| positions[index].moves_with(dice).len()), total));
    let theirs = best_time(|| assert_eq!(count(&|index, dice| plain[index].plays(dice).len()), total));
    report(&format!("generating {total} plays"), ours, "a plain generator", theirs, 10.0);
}

fn tavla_rollouts(position: &tavla::Position) {
    let (game, dice) = (Game::new(*position), tavla::Dice::seeded(1, 20));
    let mut effort = Effort::default();
    (effort.depth, effort.rollouts) = (1, 1_000);
    let analyse = || tavla::Position::analyse(&game, dice, &effort);
    let expected = analyse();
    let [one, two] = on_one_and_two_threads(|| assert_eq!(analyse(), expected));
    report("1000 rollouts on two threads", two, "on one", one, 1.8);
}

/// The most that the process holds while the top level thinks, where Linux can say.
fn report_memory<P: Opponent>(position: &P) {
    let mut effort = Level::STRONGEST.effort();
    effort.rollouts = 100;
    let think = || P::analyse(&Game::new(*position), P::Throw::seeded(1, 20), &effort);
    if let Some(megabytes) = peak_megabytes(think) {
        println!(
            "  peak memory at full strength: {megabytes} MB (goal under 128, {})",
            matches::verdict(megabytes < 128)
        );
    }
}
