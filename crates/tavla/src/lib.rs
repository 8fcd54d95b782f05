//! Tavla, the Byzantine three-dice backgammon: rules, notation, diagrams and an opponent.
//!
//! ```
//! use stomakhion_tavla::{Dice, Game, Level, Position, Side, prelude::*};
//!
//! // The throw that ruined the emperor Zeno.
//! let zeno: Position = "6:7,9:1,10:2,19:2,20:2,23:1 8:2,11:2,12:2,13:1,14:2,15:2,18:2,21:2 w".parse()?;
//! let dice: Dice = "256".parse()?;
//! let [forced] = zeno.moves_with(dice)[..] else { panic!("he had no choice") };
//! assert_eq!(forced.to_string(), "10/16 19/24 20/22");
//! assert_eq!(zeno.play_with(dice, forced)?.lone_pieces(Side::White), 8);
//!
//! // The computer plays both sides to the end.
//! let mut game = Game::seeded(zeno, 1);
//! while game.outcome().is_none() {
//!     let dice = Dice::seeded(1, game.turns().len());
//!     game.play_with(dice, Level::WEAKEST.choose(&game, dice, 1).unwrap())?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod army;
mod chart;
#[cfg(feature = "diagram")]
mod diagram;
mod dice;
mod generation;
mod legality;
mod notation;
mod opponent;
mod place;
mod play;
mod position;
mod reading;
mod rules;
mod shared_traits;

pub use dice::Dice;
pub use legality::Violation;
pub use place::Place;
pub use play::{Play, Step};
pub use position::Position;
pub use rules::Rules;
#[doc(no_inline)]
pub use stomakhion_game::{
    Analysis, Annotations, Effort, Level, MoveError, Outcome, ParseError, Reason, RecordError, Side, Value,
    prelude,
};

/// A game of tavla, and its record.
pub type Game = stomakhion_game::Game<Position>;

stomakhion_game::implement_standard_traits!(Position, Rules; Dice, Place, Play);
