//! Triôdion, the Byzantine nine men's morris: rules, notation, diagrams and an opponent.
//!
//! ```
//! use stomakhion_triodion::{Game, Level, NoDice, Position, Rules, Violation, prelude::*};
//!
//! let start = Position::start(Rules::STANDARD);
//! assert_eq!(start.legal_moves().len(), 24);
//!
//! let mut game = Game::new(start);
//! for text in ["a1", "b2", "d1", "d2"] {
//!     game.play(text.parse()?)?;
//! }
//! assert_eq!(game.position().play("g1".parse()?), Err(Violation::CaptureOwed));
//! game.play("g1xd2".parse()?)?;
//!
//! // The computer plays both sides to the end.
//! while let Some(choice) = Level::WEAKEST.choose(&game, NoDice, 1) {
//!     game.play(choice)?;
//! }
//! println!("{}\n{game}", game.outcome().unwrap());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod chart;
#[cfg(feature = "diagram")]
mod diagram;
mod evaluation;
mod generation;
mod legality;
mod moves;
mod notation;
mod point;
mod position;
mod rules;
mod shared_traits;

pub use legality::Violation;
pub use moves::Move;
pub use point::{BoardPoint, Line};
pub use position::Position;
pub use rules::Rules;
#[doc(no_inline)]
pub use stomakhion_game::{
    Analysis, Annotations, Effort, Level, MoveError, MoveList, NoDice, Outcome, ParseError, Reason,
    RecordError, Side, Value, prelude,
};

/// A game of triôdion, and its record.
pub type Game = stomakhion_game::Game<Position>;

stomakhion_game::implement_standard_traits!(Position, Rules; Line, Move, BoardPoint);
