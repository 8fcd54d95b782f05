//! Exact solutions of Archimedes' stomakhion and other dissection puzzles, and three Byzantine board games.
//!
//! A [`Puzzle`] is a set of pieces with its rule on turning them over. A [`Target`] is a shape to fill. A [`Solver`]
//! counts and finds the [`Arrangement`]s that fill it.
//!
//! ```
//! use stomakhion::{Solver, catalogue};
//!
//! let puzzle = catalogue::stomakhion();
//! let square = puzzle.square().unwrap();
//! assert_eq!(Solver::new(&puzzle, &square).count()?.distinct, 536);
//!
//! let unflipped = puzzle.with_flips(false);
//! assert_eq!(Solver::new(&unflipped, &square).count()?.distinct, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at | Feature |
//! | --- | --- | --- |
//! | Get pieces and figures | [`catalogue`], [`Puzzle::from_toml`], [`Target::from_toml`], and `from_cells` on both | |
//! | Count, solve or verify | [`Solver`] | |
//! | Take numbers that may be rounded | [`solver::Settled`] | |
//! | Find every convex shape | [`solver::Census`] | |
//! | Check a drawing, or fit a figure to a picture | [`silhouette::Checker`], [`silhouette::Fitter`] | `drawings` |
//! | Draw a solution, or a file for a laser cutter | [`sheets::Figure`], [`sheets::CutFile`] | `pictures` |
//! | Print a kit | [`kit::standard`] | `pictures` |
//! | Make the playing page | [`play::of`] | `page` |
//! | Play a board game | [`triodion`], [`tavla`], [`zatrikon`] | `games` |
//!
//! All features are on by default, with `cli`, which builds the program. The repository's `examples/` folder has four
//! short programs.

// The table links to modules that other features bring.
#![cfg_attr(not(feature = "cli"), allow(rustdoc::broken_intra_doc_links))]

pub mod catalogue;
#[cfg(feature = "pictures")]
pub mod kit;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod messages;
#[cfg(feature = "pictures")]
#[doc(hidden)]
pub mod names;
#[cfg(feature = "page")]
pub mod play;
#[cfg(feature = "pictures")]
pub mod poster;
#[cfg(all(feature = "drawings", feature = "pictures"))]
pub mod report;

#[doc(inline)]
pub use stomakhion_solver::{Arrangement, Puzzle, Solver, Target};

/// Numbers with square roots, and the polygons and shapes that pieces and targets are made of.
pub mod exact {
    pub use stomakhion_exact::{Number, ParseNumberError, Part, Point, Polygon, Shape, ShapeError};
}

/// What a [`Solver`] takes and gives, saved arrangements, the convex census and the graph of solutions.
pub mod solver {
    pub use stomakhion_solver::{
        Answer, Arrangement, CellError, Census, Colouring, ConvexShape, ConvexShapes, Count, Counts,
        Difficulty, Fault, FileError, Grade, Graph, Numbering, Obstacle, Piece, PlacedPiece, Puzzle,
        PuzzleError, Saved, SearchError, Settled, Solutions, Solver, Stage, Subset, Target, Tolerance, Watch,
    };
}

/// From a drawing or a picture to an exact figure.
///
/// A [`Checker`](silhouette::Checker) gives the whole report on a [`Drawing`](silhouette::Drawing), a
/// [`Matcher`](silhouette::Matcher) only its figure, and a [`Fitter`](silhouette::Fitter) the nearest figure to any
/// picture.
#[cfg(feature = "drawings")]
pub mod silhouette {
    pub use stomakhion_silhouette::{
        CheckReport, CheckedFigure, Checker, CornerMove, Drawing, FigurePiece, Fit, FitError, Fits, Fitter,
        Interpretation, Match, Matcher, MeasuredOutline, Miss, PieceSetError, ReadError, Suggestion, Verdict,
    };
}

/// Pictures in millimetres, to write as SVG, PNG, PDF or DXF, and their themes, paper and languages; and solids,
/// to write as STL.
#[cfg(feature = "pictures")]
pub mod diagram {
    pub use stomakhion_diagram::{
        Bed, Cutter, Error, Language, Length, PageStyle, Paper, Plate, Printer3d, Scene, Theme, to_pdf,
    };
}

/// Pictures of solutions, galleries, kits and cut files.
///
/// A *size* is always the side of the square that has the pieces' area, in millimetres.
#[cfg(feature = "pictures")]
pub mod sheets {
    pub use stomakhion_sheets::{
        Challenge, Choice, Chosen, CutFile, Error, Figure, Gallery, Hints, Kit, Lesson, Style,
    };
}

/// A puzzle to play in a browser, as one HTML file. [`play`] fills it with the built-in figures.
#[cfg(feature = "page")]
pub mod page {
    pub use stomakhion_page::{Entry, Page};
}

/// What the three games share: their traits, records and opponent.
#[cfg(feature = "games")]
pub mod game {
    #[doc(no_inline)]
    pub use stomakhion_game::prelude;
    pub use stomakhion_game::{
        Analysis, Annotations, Deterministic, Effort, Game, Level, MoveError, MoveList, NoDice, Opponent,
        Outcome, ParseError, Position, Reason, RecordError, RuleSet, Side, Throw, Turn, Value, Variation,
    };

    /// Diagrams, sheets of a whole game, and boards to print or cut.
    #[cfg(feature = "pictures")]
    pub mod diagram {
        pub use stomakhion_game::diagram::{
            Drawable, TooLong, View, board_pages, counter_plates, cut_sheets, game_pages,
        };
    }
}

/// Triôdion, the Byzantine nine men's morris.
#[cfg(feature = "games")]
pub mod triodion {
    #[doc(no_inline)]
    pub use crate::game::{Level, NoDice, Outcome, Reason, Side, prelude};
    pub use stomakhion_triodion::{BoardPoint, Game, Line, Move, Position, Rules, Violation};
}

/// Tavla, the Byzantine three-dice backgammon.
#[cfg(feature = "games")]
pub mod tavla {
    #[doc(no_inline)]
    pub use crate::game::{Level, Outcome, Reason, Side, prelude};
    pub use stomakhion_tavla::{Dice, Game, Place, Play, Position, Rules, Step, Violation};
}

/// Zatrikon, Byzantine chess on a ring.
#[cfg(feature = "games")]
pub mod zatrikon {
    #[doc(no_inline)]
    pub use crate::game::{Level, NoDice, Outcome, Reason, Side, prelude};
    pub use stomakhion_zatrikon::{
        Chessman, Direction, Game, Move, Position, Role, Rules, Square, Violation,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
