//! The file formats, a module each.

mod dxf;
mod pdf;
mod png;
mod raster;
mod svg;

pub use pdf::to_pdf;

/// The default of SVG, so that the formats agree.
const MITER_LIMIT: f32 = 4.0;
