//! The filled area of a drawing or picture.

use geo::orient::Direction;
use geo::{Area, LineString, MultiPolygon, Orient, Polygon};

use crate::read::{self, ReadError};

/// The corners of a closed line, each listed once.
pub(crate) type Ring = Vec<[f64; 2]>;

/// The area that a drawing or a picture shows as filled.
///
/// Coordinates are the file's own, with y downward: the user units of an SVG's root, or pixels.
#[derive(Clone, Debug)]
pub struct Drawing {
    rings: Vec<Ring>,
    area: f64,
    /// The outline of each shape that went into the union. A picture has none.
    pub(crate) shapes: Vec<Ring>,
    pub(crate) notes: Vec<String>,
    pub(crate) figures: Vec<String>,
}

impl Drawing {
    /// Reads an SVG, PNG or JPEG file, told apart by its contents.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged or past a limit, or shows no area.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        read::read(bytes, None)
    }

    /// Reads one part of an SVG file: a layer by its label, any element by its id, or one of
    /// [`figures`](Self::figures).
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read), and if nothing has that name.
    pub fn read_part(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        read::read(bytes, Some(name))
    }

    /// The area that an odd number of `rings` enclose, with y downward.
    ///
    /// # Errors
    ///
    /// If there is no such area, or the rings are past a limit.
    pub fn from_rings(rings: &[Vec<[f64; 2]>]) -> Result<Self, ReadError> {
        read::check_limits(rings.iter())?;
        Self::new(&read::enclosed(rings, geo::bool_ops::FillRule::EvenOdd))
    }

    pub(crate) fn new(region: &MultiPolygon) -> Result<Self, ReadError> {
        let area = region.unsigned_area();
        if !area.is_normal() {
            return Err(ReadError::NothingDrawn);
        }
        Ok(Self { rings: rings_of(region), area, shapes: Vec::new(), notes: Vec::new(), figures: Vec::new() })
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

/// Outlines with a positive area, holes with a negative one.
pub(crate) fn rings_of(region: &MultiPolygon) -> Vec<Ring> {
    let corners = |line: &LineString| line.coords().skip(1).map(|corner| [corner.x, corner.y]).collect();
    let region = region.orient(Direction::Default);
    region
        .iter()
        .flat_map(|part| [part.exterior()].into_iter().chain(part.interiors()))
        .map(corners)
        .collect()
}

pub(crate) fn polygon_of(ring: &[[f64; 2]]) -> Polygon {
    Polygon::new(ring.iter().copied().collect(), Vec::new())
}
