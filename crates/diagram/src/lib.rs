//! Pictures measured in millimetres, written as SVG, PNG, PDF or DXF, and solids written as STL.
//!
//! Everything that the other crates draw is a [`Scene`]. The fonts are built in, so the output never depends on the
//! machine. They are DejaVu, whose notice is in `LICENSE-FONTS`.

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

pub use cutter::{Bed, Cutter, Plate, Printer3d};
pub use error::Error;
pub use language::Language;
pub use length::Length;
pub use page::PageStyle;
pub use paper::Paper;
pub use scene::Scene;
pub use theme::Theme;
pub use write::to_pdf;

// What the other crates draw with. It may change.
#[doc(hidden)]
pub use {
    cutter::Cutout,
    language::MESSAGES,
    limits::MAX_PAGES,
    page::PageLayout,
    paint::{Colour, Stroke},
    path::Path,
    rect::{Coord, Rect},
    text::Text,
};
