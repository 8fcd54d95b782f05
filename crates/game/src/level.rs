//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::notation::text::quoted;
use crate::random::split_mix;
use crate::{Effort, Game, Opponent, ParseError};

/// The computer's strength, from 1, which a child can beat, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1, which plays most of its moves at random.
    pub const WEAKEST: Self = Self(1);
    /// Level 5: full strength.
    pub const STRONGEST: Self = Self(5);

    /// The level with this number, if it is from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::WEAKEST.0 <= number && number <= Self::STRONGEST.0 { Some(Self(number)) } else { None }
    }

    /// Its number, from 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// How hard this level thinks, when it does.
    pub fn effort(self) -> Effort {
        let full = Effort::default();
        match self.0 {
            1 | 2 => Effort { depth: 1, nodes: 1_000, ..full },
            3 => Effort { depth: 3, nodes: 1_000, ..full },
            4 => Effort { nodes: 10_000, ..full },
            _ => full,
        }
    }

    /// This level's move, which may be a pass, or `None` once the game is over. The same seed gives the
    /// same choice.
    pub fn choose<P: Opponent>(self, game: &Game<P>, throw: P::Throw, seed: u64) -> Option<P::Move> {
        if game.outcome().is_some() {
            return None;
        }
        let careless_share = match self.0 {
            1 => 0.7,
            2 => 0.25,
            _ => 0.0,
        };
        // Inverted, so that the choices have nothing to do with dice thrown from the same seed.
        let mut random = ChaCha8Rng::seed_from_u64(split_mix(!seed, game.turns().len() as u64));
        let moves = game.position().moves_with(throw);
        if moves.len() < 2 || random.random_bool(careless_share) {
            return moves.choose(&mut random).copied().or(P::PASS);
        }
        P::analyse(game, throw, &Effort { seed: random.random(), ..self.effort() }).best()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let level = text.trim().parse().ok().and_then(Self::new);
        level.ok_or_else(|| {
            ParseError::new(format_args!("{} is not a level; choose from 1 to 5", quoted(text)))
        })
    }
}
