//! Zatrikon, Byzantine chess on a ring of 4 by 16 squares: rules, notation, diagrams and an opponent.
//!
//! ```
//! use stomakhion_zatrikon::{Game, Level, NoDice, Position, Reason, prelude::*};
//!
//! assert_eq!(Position::default().perft(3), 8_584);
//!
//! // A rook alone on the king's ring attacks along both routes, so the king cannot run from it.
//! let mut game = Game::new("4k11/11R4/4K11/16 w - 0 1".parse()?);
//! let mate = Level::STRONGEST.choose(&game, NoDice, 0).unwrap();
//! assert_eq!(game.position().write_move(mate), "Ra12#");
//!
//! game.play(mate)?;
//! assert_eq!(game.outcome().unwrap().reason(), Reason::Checkmate);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attacks;
mod chart;
#[cfg(feature = "diagram")]
mod diagram;
mod ending;
mod evaluation;
mod generation;
mod legality;
mod moves;
mod notation;
mod piece;
mod position;
mod rules;
mod shared_traits;
mod short;
mod square;
mod terminal_chart;

pub use legality::Violation;
pub use moves::Move;
pub use piece::{Chessman, Direction, Role};
pub use position::Position;
pub use rules::Rules;
pub use square::Square;
#[doc(no_inline)]
pub use stomakhion_game::{
    Analysis, Annotations, Effort, Level, MoveError, MoveList, NoDice, Outcome, ParseError, Reason,
    RecordError, Side, Value, prelude,
};

/// A game of zatrikon, and its record.
pub type Game = stomakhion_game::Game<Position>;

stomakhion_game::implement_standard_traits!(Position, Rules; Move, Square);
