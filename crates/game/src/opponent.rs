//! Asking the computer for its opinion.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::{Game, Position};

/// A game that the computer can play.
pub trait Opponent: Position {
    /// Ranks the moves that can be played now with `throw`. There are none once the game is over.
    fn analyse(game: &Game<Self>, throw: Self::Throw, effort: &Effort) -> Analysis<Self::Move>;
}

/// How much an analysis may do. Start from `default()`, which is full strength, or from a
/// [`Level`](crate::Level). Unless `deadline` or `stop` cuts it short, the same effort gives the same answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Effort {
    /// The most plies to look ahead.
    pub depth: u32,
    /// The most positions to look at.
    pub nodes: u64,
    /// How many of the best moves to report.
    pub lines: usize,
    /// In a game with dice, how many games to play out from each reported move.
    pub rollouts: u32,
    /// Decides between equal moves, and throws the dice of rollouts.
    pub seed: u64,
    /// When to answer with the best so far.
    pub deadline: Option<Instant>,
    /// Set it from another thread to get the best so far.
    pub stop: Arc<AtomicBool>,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            depth: 64,
            nodes: 2_000_000,
            lines: 1,
            rollouts: 0,
            seed: 0,
            deadline: None,
            stop: Arc::default(),
        }
    }
}

impl Effort {
    /// Whether the deadline has passed or `stop` is set.
    #[doc(hidden)]
    pub fn is_cut_short(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The best moves of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The moves, best first.
    pub lines: Vec<Variation<M>>,
    /// The plies to which every reported move was searched.
    pub depth: u32,
    /// The positions that were looked at.
    pub nodes: u64,
}

impl<M: Copy> Analysis<M> {
    /// An analysis whose `lines` are in order, best first.
    #[doc(hidden)]
    pub fn new(lines: Vec<Variation<M>>, depth: u32, nodes: u64) -> Self {
        Self { lines, depth, nodes }
    }

    /// The best move, if there is any move.
    pub fn best(&self) -> Option<M> {
        self.lines.first().map(|line| line.first)
    }
}

/// A move, what it is worth, and how the game should go on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variation<M> {
    /// The move.
    pub first: M,
    /// Its worth to the side that plays it.
    pub value: Value,
    /// The best play after it, for both sides in turn, as far as it is known.
    pub replies: Vec<M>,
}

impl<M> Variation<M> {
    /// A move with no replies.
    #[doc(hidden)]
    pub fn new(first: M, value: Value) -> Self {
        Self { first, value, replies: Vec::new() }
    }
}

/// What a move is worth to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// An advantage, in points, where a piece or a pawn is worth about 100.
    Advantage(i32),
    /// A forced win within this many plies, counting the move itself.
    WinIn(u32),
    /// A forced loss within this many plies, counting the move itself.
    LossIn(u32),
    /// An estimate of the chance to win, from 0 to 1.
    Chance(f64),
    /// The games won, of those played out.
    Rollouts {
        /// How many the side won.
        wins: u32,
        /// How many were played.
        games: u32,
    },
}

impl Value {
    /// The chance to win, for the values that are one.
    pub fn chance(self) -> Option<f64> {
        match self {
            Self::Chance(chance) => Some(chance),
            Self::Rollouts { wins, games } => Some(f64::from(wins) / f64::from(games)),
            _ => None,
        }
    }

    /// For rollouts, Wilson's 95% confidence interval for the chance to win.
    #[doc(hidden)]
    pub fn interval(self) -> Option<[f64; 2]> {
        const Z: f64 = 1.96;
        let Self::Rollouts { wins, games } = self else { return None };
        let (wins, games) = (f64::from(wins), f64::from(games));
        let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        Some([-reach, reach].map(|offset| ((wins + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0)))
    }
}

#[test]
fn the_interval_is_wilsons() {
    let percent = |wins, games| {
        Value::Rollouts { wins, games }.interval().unwrap().map(|end| (end * 1e3).round() / 10.0)
    };
    assert_eq!(percent(50, 100), [40.4, 59.6]);
    assert_eq!(percent(10, 10), [72.2, 100.0]);
}
