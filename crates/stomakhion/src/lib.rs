//! Exact solutions of Archimedes' stomakhion and other dissection puzzles, and three Byzantine board games.
//!
//! ```
//! use stomakhion::{Solver, catalogue};
//!
//! let puzzle = catalogue::stomakhion();
//! let square = puzzle.square().unwrap();
//! let counts = Solver::new(&puzzle, &square).count().unwrap();
//! assert_eq!(counts.distinct, 536);
//! ```
//!
//! [`exact`], [`solver`] and the [`catalogue`] are always present. The rest is behind features, all on by default:
//!
//! | Feature | Modules |
//! | --- | --- |
//! | `pictures` | `diagram`, `sheets`, `kit`, `messages`, `names`, `poster` |
//! | `page` | `page`, `play`, and those of `pictures` |
//! | `drawings` | `silhouette` |
//! | `games` | `game`, `triodion`, `tavla`, `zatrikon` |
//! | `cli` | All of these, and the program |

pub mod catalogue;
#[cfg(feature = "pictures")]
pub mod kit;
#[cfg(feature = "pictures")]
pub mod messages;
#[cfg(feature = "pictures")]
pub mod names;
#[cfg(feature = "page")]
pub mod play;
#[cfg(feature = "pictures")]
pub mod poster;
#[cfg(all(feature = "drawings", feature = "pictures"))]
pub mod report;

pub use stomakhion_exact as exact;
#[cfg(feature = "page")]
pub use stomakhion_page as page;
#[cfg(feature = "drawings")]
pub use stomakhion_silhouette as silhouette;
pub use stomakhion_solver as solver;
pub use stomakhion_solver::{Arrangement, Puzzle, Solver, Target};
#[cfg(feature = "pictures")]
pub use {stomakhion_diagram as diagram, stomakhion_sheets as sheets};
#[cfg(feature = "games")]
pub use {
    stomakhion_game as game, stomakhion_tavla as tavla, stomakhion_triodion as triodion,
    stomakhion_zatrikon as zatrikon,
};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
