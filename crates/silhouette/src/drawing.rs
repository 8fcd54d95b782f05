//! The filled area of a drawing or picture.

use geo::{Area, BoundingRect, LineString, MultiPolygon};
use stomakhion_exact::{Point, Shape};

use crate::geometry::{Ring, enclosed, polygon_of, rings_of, simplify};
use crate::import::{self, ReadError};

/// The area that a drawing or a picture shows as filled.
///
/// Coordinates are the file's own, with y downward: the user units of an SVG's root, or pixels.
#[derive(Clone, Debug)]
pub struct Drawing {
    rings: Vec<Ring>,
    area: f64,
    /// Each shape that went into the union. A picture has none.
    pub(crate) shapes: Vec<Outline>,
    /// The unfilled lines that were left out of it.
    pub(crate) lines: Vec<Ring>,
    /// The attributes that give an SVG root the file's page and units.
    pub(crate) page: String,
    pub(crate) notes: Vec<String>,
    pub(crate) figures: Vec<String>,
}

/// A closed line of a drawing, with its label or id.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub(crate) name: String,
    pub(crate) ring: Ring,
}

impl Drawing {
    /// Reads an SVG, PNG or JPEG file, told apart by its contents.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged or past a limit, or shows no area.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        import::read(bytes, None)
    }

    /// Reads one part of an SVG file: a layer by its label, any element by its id, or one of
    /// [`figures`](Self::figures).
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and if nothing has that name.
    pub fn read_part(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        import::read(bytes, Some(name))
    }

    /// The area that an odd number of `rings` enclose, with y downward.
    ///
    /// # Errors
    ///
    /// If there is no such area, or the rings are past a limit.
    pub fn from_rings(rings: &[Vec<[f64; 2]>]) -> Result<Self, ReadError> {
        import::check_limits(rings.iter())?;
        Self::new(&enclosed(rings, geo::bool_ops::FillRule::EvenOdd))
    }

    pub(crate) fn new(region: &MultiPolygon) -> Result<Self, ReadError> {
        let area = region.unsigned_area();
        if !area.is_normal() {
            return Err(ReadError::NothingDrawn);
        }
        let drawing = Self::bounded_by(rings_of(region));
        if simplify::smoothed(&drawing.rings, drawing.area).0.iter().map(Vec::len).sum::<usize>()
            > simplify::MOST_CORNERS
        {
            return Err(ReadError::TooIntricate);
        }
        Ok(drawing)
    }

    pub(crate) fn region(&self) -> MultiPolygon {
        enclosed(&self.rings, geo::bool_ops::FillRule::NonZero)
    }

    /// Another area on the same page.
    pub(crate) fn with_region(&self, region: &MultiPolygon) -> Result<Self, ReadError> {
        Ok(Self { page: self.page.clone(), ..Self::new(region)? })
    }

    /// An exact shape as it would be drawn: with y turned to run downward.
    pub fn of_shape(shape: &Shape) -> Self {
        Self::of_placed_shape(shape, |point| [point.x.to_f64(), -point.y.to_f64()])
    }

    /// `place` must turn y over.
    pub(crate) fn of_placed_shape(shape: &Shape, place: impl Fn(&Point) -> [f64; 2]) -> Self {
        Self::bounded_by(shape.rings().map(|ring| ring.iter().rev().map(&place).collect()).collect())
    }

    fn bounded_by(rings: Vec<Ring>) -> Self {
        let area = rings.iter().map(|ring| polygon_of(ring).signed_area()).sum();
        let (shapes, lines, page, notes, figures) = Default::default();
        Self { rings, area, shapes, lines, page, notes, figures }
    }

    /// The area as one black path, on the page that it was read from.
    pub fn to_svg(&self) -> String {
        let digits = (8.0 - self.area.sqrt().log10()).clamp(0.0, 100.0) as usize;
        let run = |ring: &Ring| {
            let corners: Vec<String> =
                ring.iter().map(|[x, y]| format!("{:.digits$},{:.digits$}", x + 0.0, y + 0.0)).collect();
            format!("M{} Z", corners.join(" L"))
        };
        let path = self.rings.iter().map(run).collect::<Vec<_>>().join(" ");
        let page = match self.rings.concat().into_iter().collect::<LineString>().bounding_rect() {
            Some(bounds) if self.page.is_empty() => {
                let margin = 0.05 * self.area.sqrt();
                let (left, top) = (bounds.min().x - margin, bounds.min().y - margin);
                let (width, height) = (bounds.width() + 2.0 * margin, bounds.height() + 2.0 * margin);
                format!(r#" viewBox="{left:.digits$} {top:.digits$} {width:.digits$} {height:.digits$}""#)
            }
            _ => self.page.clone(),
        };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\"{page}>\n<path fill-rule=\"evenodd\" d=\"{path}\"/>\n</svg>\n"
        )
    }

    /// The boundary, with curves flattened. Rings do not cross, and list each corner once. By the shoelace formula an
    /// outline has a positive area and a hole a negative one.
    pub fn rings(&self) -> &[Vec<[f64; 2]>] {
        &self.rings
    }

    /// The filled area, which is never zero.
    pub fn area(&self) -> f64 {
        self.area
    }

    /// What was ignored or assumed in reading, a phrase each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// If the file seems to hold several figures, their names for [`read_part`](Self::read_part).
    pub fn figures(&self) -> &[String] {
        &self.figures
    }
}
