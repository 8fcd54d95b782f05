//! Scores, for the side to move. Those near `WIN` count the plies from the root to the end of the game.

use super::Searchable;
use crate::Value;

pub(super) const MAX_DEPTH: u32 = 64;
/// Extensions and captures may carry a line this far.
pub(super) const MAX_PLY: usize = 128;
pub(super) const WIN: i32 = 30_000;
pub(super) const INFINITE: i32 = WIN + 1;
pub(super) const DRAW: i32 = 0;
const LEAST_WIN: i32 = WIN - 1_000;

pub(super) fn of_ending(position: &impl Searchable, ply: usize) -> Option<i32> {
    Some(match position.outcome()?.winner() {
        None => DRAW,
        Some(winner) if winner == position.turn() => WIN - ply as i32,
        Some(_) => ply as i32 - WIN,
    })
}

pub(super) fn of_evaluation(position: &impl Searchable) -> i32 {
    position.evaluate().clamp(1 - LEAST_WIN, LEAST_WIN - 1)
}

pub(super) fn plies_to_end(score: i32) -> Option<u32> {
    (score.abs() >= LEAST_WIN).then(|| WIN.abs_diff(score.abs()))
}

/// The same score with its plies counted from a position `plies` further on.
pub(super) fn rebased(score: i32, plies: i32) -> i32 {
    if score.abs() >= LEAST_WIN { score + score.signum() * plies } else { score }
}

pub(super) fn to_value(score: i32) -> Value {
    match plies_to_end(score) {
        Some(plies) if score > 0 => Value::WinIn(plies),
        Some(plies) => Value::LossIn(plies),
        None => Value::Advantage(score),
    }
}
