//! What triôdion, tavla and zatrikon share: the [`Position`] traits, [`Game`] records, and the opponent's
//! [`search`] and [`Level`]s. Code that is written against them serves all three.
//!
//! ```
//! use stomakhion_game::{Game, Level, Opponent, Throw};
//!
//! fn play_out<P: Opponent>(seed: u64) -> Game<P> {
//!     let mut game = Game::new(P::start(Default::default()));
//!     loop {
//!         let throw = P::Throw::seeded(seed, game.turns().len());
//!         let Some(choice) = Level::WEAKEST.choose(&game, throw, seed) else { return game };
//!         game.play_with(throw, choice).unwrap();
//!     }
//! }
//!
//! let game = play_out::<stomakhion_tavla::Position>(7);
//! assert!(game.outcome().is_some());
//! assert_eq!(game.to_string().parse(), Ok(game));
//! ```

mod annotations;
mod deterministic;
#[cfg(feature = "diagram")]
pub mod diagram;
mod error;
mod game;
mod level;
mod opponent;
mod outcome;
mod position;
mod record;
mod search;
mod side;
#[doc(hidden)]
pub mod support;
mod throw;

pub use annotations::Annotations;
pub use deterministic::{Deterministic, MoveList};
pub use error::{MoveError, ParseError};
pub use game::{Game, Turn};
pub use level::Level;
pub use opponent::{Analysis, Effort, Line, Opponent, Value};
pub use outcome::{Outcome, Reason};
pub use position::{Position, RuleSet};
pub use record::RecordError;
pub use search::{Searchable, search};
pub use side::Side;
pub use throw::{NoDice, Throw};

/// Brings the methods of the shared traits into scope, without their names.
pub mod prelude {
    #[cfg(feature = "diagram")]
    pub use crate::diagram::Drawable as _;
    pub use crate::{Deterministic as _, Opponent as _, Position as _, RuleSet as _, Throw as _};
}
