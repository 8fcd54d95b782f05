//! Pictures, worksheets and cut files for dissection puzzles, as scenes in millimetres.
//!
//! Exact arrangements become floats here, and nothing flows back. A *size* is always the side of the square
//! that has the pieces' area, so one size gives one scale for the pieces and all their figures.
//!
//! ```
//! use stomakhion_exact::{Point, Shape};
//! use stomakhion_sheets::{Figure, Style};
//!
//! let square = Shape::from_ring([(0, 0), (12, 0), (12, 12), (0, 12)].map(|(x, y)| Point::new(x, y)))?;
//! let picture = Figure::silhouette(&square).picture(120.0, Style::default(), "");
//!
//! // 120 mm, and a margin of 6 mm all round.
//! assert!(picture.to_svg().contains(r#"width="132mm""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod cut;
mod error;
mod figure;
mod gallery;
mod grid;
#[doc(hidden)]
pub mod hints;
mod kit;
mod paint;
mod picture;
mod projection;
mod report;
mod ring;
mod spread;
mod style;
mod terminal;
mod tint;

pub use choice::{Choice, Chosen};
pub use cut::CutFile;
pub use error::Error;
pub use figure::Figure;
pub use gallery::Gallery;
#[doc(inline)]
pub use hints::Hints;
pub use kit::{Challenge, Kit, Lesson};
pub use style::Style;

// For the `stomakhion` crate. These may change.
#[doc(hidden)]
pub use {
    cut::ThinTip,
    kit::{MESSAGES, selection},
    report::Report,
    terminal::Terminal,
};
