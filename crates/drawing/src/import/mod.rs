//! From a file's bytes to its filled area.

mod error;
mod limits;
mod raster;
mod svg;

use geo::bool_ops::FillRule;
use geo::{Area, BoundingRect, Contains, Intersects, MultiPolygon, Polygon};

pub use error::ReadError;

use crate::drawing::Drawing;
use crate::geometry::{enclosed, rings_of, simplify};
use crate::ink::{self, Ink};

impl Drawing {
    /// Reads an SVG drawing, or a PNG, JPEG, BMP, GIF or WebP picture, told apart by its contents.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged or past a limit, or shows no area.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, None)
    }

    /// Reads one of a file's [`figures`](Self::figures), or in an SVG file a layer by its label or any element by
    /// its id.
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
    #[doc(hidden)]
    pub fn with_region(&self, region: &MultiPolygon) -> Result<Self, ReadError> {
        let mut drawing = Self::from_region(region)?;
        drawing.page.clone_from(&self.page);
        Ok(drawing)
    }

    /// If `region` falls into several figures, numbers them in reading order.
    fn number_figures(&mut self, region: &MultiPolygon) {
        /// What is smaller than this share of the largest figure is not counted as one.
        const LEAST_SHARE: f64 = 0.04;
        let mut regions = ink::separate(region);
        let least = LEAST_SHARE * ink::largest_area(&regions);
        regions.retain(|region| region.unsigned_area() > least);
        if regions.len() <= self.separate.len().max(1) {
            return;
        }
        let figures =
            ink::reading_order(regions, Clone::clone).into_iter().filter_map(|region| self.figure(&region));
        self.separate = (1_usize..).map(|number| number.to_string()).zip(figures).collect();
        self.figures = self.separate.iter().map(|(name, _)| name.clone()).collect();
    }

    /// One figure of the page, with the ink that it was read from.
    fn figure(&self, region: &MultiPolygon) -> Option<Self> {
        /// How far the figure's own ink may reach beyond it, as a share of the square root of its area.
        const REACH: f64 = 0.03;
        let room = ink::widened(region.bounding_rect()?, REACH * region.unsigned_area().sqrt());
        let outline = ink::outline_of(region);
        let is_own = |part: &&Polygon| {
            part.bounding_rect().is_some_and(|it| room.contains(&it)) && outline.intersects(*part)
        };
        let page = self.inks.iter().find(|ink| ink.cells.is_none())?;
        let own: MultiPolygon = page.region.iter().filter(is_own).cloned().collect();
        let mut figure = self.with_region(region).ok()?;
        figure.notes.clone_from(&self.notes);
        let inks = [region, &own].into_iter().filter(|region| !region.0.is_empty());
        figure.inks = inks.map(|region| Ink::new(region, page.pixel, self.notes.clone())).collect();
        Some(figure)
    }

    fn from_region(region: &MultiPolygon) -> Result<Self, ReadError> {
        let area = region.unsigned_area();
        if !area.is_normal() {
            return Err(ReadError::NothingDrawn);
        }
        let drawing = Self::bounded_by(rings_of(region));
        let (smoothed, _) = simplify::smoothed(drawing.rings(), drawing.area());
        if smoothed.iter().map(Vec::len).sum::<usize>() > simplify::MOST_CORNERS {
            return Err(ReadError::TooIntricate);
        }
        Ok(drawing)
    }
}

fn read(bytes: &[u8], part: Option<&str>) -> Result<Drawing, ReadError> {
    if let Some(format) = image::guess_format(bytes).ok().filter(|format| format.reading_enabled()) {
        let picture = raster::read(bytes, format)?;
        return match part {
            None => Ok(picture),
            Some(name) => figure_of(picture, name),
        };
    }
    match other_format(bytes) {
        Some(format) => Err(ReadError::OtherFormat(format)),
        None => svg::read(&stomakhion_text::decode(bytes), part),
    }
}

fn figure_of(picture: Drawing, name: &str) -> Result<Drawing, ReadError> {
    if picture.separate.is_empty() {
        return if name == "1" { Ok(picture) } else { Err(ReadError::PictureHasNoParts) };
    }
    let figure = picture.separate.into_iter().find(|(number, _)| number == name).map(|(_, figure)| figure);
    figure.ok_or_else(|| ReadError::NoSuchPart { name: name.to_owned(), known: picture.figures })
}

/// Names the formats that are not read, but in which people often save a drawing.
fn other_format(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 17] = [
        (0, b"%PDF", "a PDF file"),
        (0, b"%!PS", "a PostScript file"),
        (0, b"II*\0", "a TIFF picture"),
        (0, b"MM\0*", "a TIFF picture"),
        (0, b"\x1f\x8b", "a compressed file, such as SVGZ"),
        (0, b"PK\x03\x04", "a ZIP archive"),
        (0, b"8BPS", "a Photoshop file"),
        (0, b"gimp xcf", "a GIMP file"),
        (0, b"AutoCAD Binary DXF", "a DXF drawing"),
        (0, b"AC10", "a DWG drawing"),
        (0, b"\xff\x0a", "a JPEG XL picture"),
        (4, b"jP  ", "a JPEG 2000 picture"),
        (0, b"<\0", "UTF-16 without a byte-order mark, where UTF-8 is wanted"),
        (0, b"\0<", "UTF-16 without a byte-order mark, where UTF-8 is wanted"),
        (4, b"ftypavi", "an AVIF picture"),
        (4, b"ftyphe", "a HEIC picture"),
        (4, b"ftypmif", "a HEIF or HEIC picture"),
    ];
    let has = |&&(at, signature, _): &&(usize, &[u8], _)| {
        bytes.get(at..).is_some_and(|rest| rest.starts_with(signature))
    };
    let signed = SIGNATURES.iter().find(has).map(|&(_, _, format)| format);
    let is_dxf = || stomakhion_text::is_dxf(&String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]));
    signed.or_else(|| is_dxf().then_some("a DXF drawing"))
}
