//! Pictures measured in millimetres, written as SVG, PNG, PDF or DXF.
//!
//! A [`Scene`] is a list of paths and text. Its origin is the top left corner, `y` runs down the page, and
//! angles are in radians, clockwise from the `x` axis. The fonts are built in, so the output never depends
//! on the machine. They are DejaVu, whose notice is in `LICENSE-FONTS`.
//!
//! ```
//! use stomakhion_diagram::{Path, Scene, Stroke, Text, Theme};
//!
//! let theme = Theme::Ivory;
//! let mut scene = Scene::new(40.0, 40.0).on(theme.paper());
//! scene.shape(Path::circle([20.0, 20.0], 15.0), theme.piece(0), Stroke::new(theme.ink(), 0.4));
//! scene.text([20.0, 20.0], Text::new("Ω", 12.0).centred().middle());
//!
//! assert!(scene.to_svg().contains(r#"width="40mm""#));
//! assert!(scene.to_png(300.0)?.starts_with(b"\x89PNG"));
//! assert!(stomakhion_diagram::to_pdf(&[scene])?.starts_with(b"%PDF"));
//! # Ok::<(), stomakhion_diagram::Error>(())
//! ```

mod cutter;
mod decimal;
mod error;
mod font;
mod language;
mod length;
mod limits;
mod page;
mod paint;
mod paper;
mod path;
mod rect;
mod scene;
mod text;
mod theme;
mod tiling;
mod write;

pub use cutter::{Bed, Cutout, Cutter};
pub use error::Error;
pub use language::{Language, MESSAGES};
pub use length::Length;
pub use limits::MAX_PAGES;
pub use page::{PageLayout, PageStyle};
pub use paint::{Colour, Stroke};
pub use paper::Paper;
pub use path::Path;
pub use rect::{Coord, Rect};
pub use scene::Scene;
pub use text::Text;
pub use theme::Theme;
pub use write::to_pdf;
