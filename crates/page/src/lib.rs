//! A dissection puzzle to play in a browser, as one HTML file that needs no server and no network.
//!
//! The exact solver finds and numbers the solutions. The page's scripts, the ES modules in `web/src`, only
//! compare the player's pieces with them.
//!
//! ```
//! use stomakhion_page::{Entry, Page};
//! use stomakhion_solver::{Numbering, Puzzle, Solver};
//!
//! let puzzle = Puzzle::from_toml("[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 8")?;
//! let square = puzzle.square().unwrap();
//! let answer = Solver::new(&puzzle, &square).answer(Numbering::IfPrompt)?;
//! let entry = Entry::new(&answer).unwrap();
//!
//! let html = Page::new(&puzzle, vec![entry]).title("Dominoes").to_html();
//! assert!(html.contains("<title>Dominoes</title>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colours;
mod data;
mod entry;
mod frame;
mod html;
mod page;
mod words;

pub use entry::Entry;
pub use html::Studio;
pub use page::Page;
pub use words::MESSAGES;
