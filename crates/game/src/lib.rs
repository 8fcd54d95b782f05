//! What triôdion, tavla and zatrikon share: the [`Position`] traits, [`Game`] records, and the [`Opponent`]
//! with its [`Level`]s. Each game has a crate of its own; code that is written against this one serves all three.
//!
//! ```
//! use stomakhion_game::{Game, Level, Opponent, Outcome, Reason, Side, Throw};
//!
//! /// The computer plays both sides of any game to the end.
//! fn play_out<P: Opponent>(level: Level, seed: u64) -> Game<P> {
//!     let mut game = Game::seeded(P::start(Default::default()), seed);
//!     loop {
//!         let throw = P::Throw::seeded(seed, game.turns().len());
//!         let Some(choice) = level.choose(&game, throw, seed) else { return game };
//!         game.play_with(throw, choice).unwrap();
//!     }
//! }
//!
//! assert_eq!("5".parse(), Ok(Level::STRONGEST));
//! let outcome = Outcome::win(!Side::White, Reason::Checkmate);
//! assert_eq!(format!("{}: {outcome}", outcome.score()), "0-1: Black wins by checkmate");
//! ```

mod bits;
mod chart;
mod chart_style;
mod deterministic;
#[cfg(feature = "diagram")]
pub mod diagram;
mod error;
mod explanation;
mod game;
mod level;
mod notation;
mod opponent;
mod outcome;
mod player;
mod position;
mod random;
mod record;
mod sealed;
mod search;
mod side;
mod standard_traits;
#[doc(hidden)]
pub mod support;
mod throw;

pub use deterministic::{Deterministic, MoveList};
pub use error::{MoveError, ParseError};
pub use game::{Game, Turn};
pub use level::Level;
pub use opponent::{Analysis, Effort, Opponent, Value, Variation};
pub use outcome::{Outcome, Reason};
#[doc(hidden)]
pub use player::Player;
pub use position::{Annotations, Position, RuleSet};
pub use record::RecordError;
pub use side::Side;
pub use throw::{NoDice, Throw};

/// Brings the methods of the shared traits into scope, without their names.
pub mod prelude {
    #[cfg(feature = "diagram")]
    pub use crate::diagram::Drawable as _;
    pub use crate::{Deterministic as _, Opponent as _, Position as _, RuleSet as _, Throw as _};
}
