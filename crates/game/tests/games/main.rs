//! What must hold for all three games, tested once.

mod counts;
mod laws;
mod mutation;
mod opponents;
mod records;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_game::{Game, Position, RuleSet, Throw};

type Triodion = stomakhion_triodion::Position;
type Tavla = stomakhion_tavla::Position;
type Zatrikon = stomakhion_zatrikon::Position;

/// Makes a generic function a test of each game.
macro_rules! for_each_game {
    ($($law:ident),*) => {$(
        mod $law {
            #[test]
            fn triodion() {
                super::$law::<crate::Triodion>();
            }

            #[test]
            fn tavla() {
                super::$law::<crate::Tavla>();
            }

            #[test]
            fn zatrikon() {
                super::$law::<crate::Zatrikon>();
            }
        }
    )*};
}
pub(crate) use for_each_game;

/// A game of random moves, under each preset in turn as the seed goes up.
fn random_game<P: Position>(seed: u64, most_plies: usize) -> Game<P> {
    let start = P::start(P::Rules::PRESETS[seed as usize % P::Rules::PRESETS.len()].1);
    let mut game = Game::seeded(start, seed);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    while game.outcome().is_none() && game.turns().len() < most_plies {
        let throw = P::Throw::seeded(seed, game.turns().len());
        let chosen = game.position().moves_with(throw).choose(&mut random).copied().or(P::PASS);
        game.play_with(throw, chosen.unwrap()).unwrap();
    }
    game
}
