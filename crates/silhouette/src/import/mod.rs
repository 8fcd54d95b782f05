//! From a file's bytes to its filled area.

mod error;
mod limits;
mod raster;
mod svg;

use geo::bool_ops::FillRule;
use geo::{Area, MultiPolygon};

pub use error::ReadError;

use crate::drawing::Drawing;
use crate::geometry::{enclosed, rings_of, simplify};

impl Drawing {
    /// Reads an SVG drawing, or a PNG, JPEG, BMP, GIF or WebP picture, told apart by its contents.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged or past a limit, or shows no area.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, None)
    }

    /// Reads one part of an SVG file: a layer by its label, any element by its id, or one of
    /// [`figures`](Self::figures).
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and if nothing has that name.
    pub fn read_part(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        read(bytes, Some(name))
    }

    /// The area that an odd number of `rings` enclose, with y downward.
    ///
    /// # Errors
    ///
    /// If there is no such area, or the rings are past a limit.
    pub fn from_rings(rings: &[Vec<[f64; 2]>]) -> Result<Self, ReadError> {
        limits::check_rings(rings.iter())?;
        Self::from_region(&enclosed(rings, FillRule::EvenOdd))
    }

    /// Another area on the same page.
    pub(crate) fn with_region(&self, region: &MultiPolygon) -> Result<Self, ReadError> {
        let mut drawing = Self::from_region(region)?;
        drawing.page.clone_from(&self.page);
        Ok(drawing)
    }

    fn from_region(region: &MultiPolygon) -> Result<Self, ReadError> {
        let area = region.unsigned_area();
        if !area.is_normal() {
            return Err(ReadError::NothingDrawn);
        }
        let drawing = Self::bounded_by(rings_of(region));
        if simplify::smoothed(drawing.rings(), drawing.area()).0.iter().map(Vec::len).sum::<usize>()
            > simplify::MOST_CORNERS
        {
            return Err(ReadError::TooIntricate);
        }
        Ok(drawing)
    }
}

fn read(bytes: &[u8], part: Option<&str>) -> Result<Drawing, ReadError> {
    if let Some(format) = image::guess_format(bytes).ok().filter(|format| format.reading_enabled()) {
        return if part.is_some() { Err(ReadError::PictureHasNoParts) } else { raster::read(bytes, format) };
    }
    match other_format(bytes) {
        Some(format) => Err(ReadError::OtherFormat(format)),
        None => svg::read(&stomakhion_text::decode(bytes), part),
    }
}

/// Names the formats that are not read, but in which people often save a drawing.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 6] = [
        (b"%PDF", "a PDF file"),
        (b"%!PS", "a PostScript file"),
        (b"II*\0", "a TIFF picture"),
        (b"MM\0*", "a TIFF picture"),
        (b"\x1f\x8b", "a compressed file, such as SVGZ"),
        (b"PK\x03\x04", "a ZIP archive"),
    ];
    SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, format)| format)
}
