//! The filled area of a drawing or picture.

use std::sync::Arc;

use geo::{Area, BoundingRect, LineString, MultiPolygon};
use stomakhion_exact::{Point, Shape};

use crate::digits::Digits;
use crate::geometry::{Ring, enclosed, polygon_of};
use crate::ink::Ink;
use crate::phrases::listed;

/// The area that a drawing or a picture shows as filled.
///
/// Coordinates are the file's own, with y downward: the user units of an SVG's root, or pixels. A DXF file's y
/// runs upward, so its sign is changed.
#[derive(Clone, Debug)]
pub struct Drawing {
    rings: Vec<Ring>,
    area: f64,
    /// The shapes of an SVG file whose union is the area. A picture has none.
    pub(crate) shapes: Vec<Outline>,
    /// The unfilled lines, which are no part of the area.
    pub(crate) lines: Vec<Ring>,
    pub(crate) line_digits: Digits,
    /// A point of each line that is engraved and not cut.
    pub(crate) labels: Vec<[f64; 2]>,
    /// What the outlines are grown for, if the file says so.
    pub(crate) kerf: Option<f64>,
    /// Whether the file says that closed lines among its cuts are holes.
    pub(crate) has_holes: bool,
    /// Whether the file's own y runs upward.
    pub(crate) is_mirrored: bool,
    /// The one of its notes that also bears on its pieces.
    pub(crate) left_out: Option<String>,
    /// The attributes that give an SVG root the file's page and units.
    pub(crate) page: String,
    pub(crate) notes: Vec<String>,
    pub(crate) figures: Vec<String>,
    /// Those figures, each with its name, in reading order.
    pub(crate) separate: Vec<(String, Drawing)>,
    /// What other readings of the file would start from, the likeliest first.
    pub(crate) inks: Arc<[Ink]>,
}

/// A closed line of a drawing, with its label or id.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub(crate) name: String,
    pub(crate) ring: Ring,
    /// Tells apart the paths of the file, each of which may have several outlines.
    pub(crate) path: Option<usize>,
    /// The groups that hold it, outermost first, and then its path.
    pub(crate) groups: Vec<Group>,
    /// Its fill, if that is a plain colour.
    pub(crate) colour: Option<[u8; 3]>,
    pub(crate) digits: Digits,
    /// As for its drawing.
    pub(crate) is_mirrored: bool,
}

/// An element of an SVG file that holds outlines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub(crate) serial: usize,
    pub(crate) name: String,
    pub(crate) is_layer: bool,
}

impl Outline {
    pub(crate) fn unnamed(ring: Ring) -> Self {
        let (name, path, groups, colour, digits, is_mirrored) = Default::default();
        Self { name, ring, path, groups, colour, digits, is_mirrored }
    }
}

/// A point as its file gives it, for a message.
pub(crate) fn place([x, y]: [f64; 2], is_mirrored: bool) -> String {
    format!("({x:.1}, {:.1})", if is_mirrored { 0.0 - y } else { y })
}

impl Drawing {
    #[doc(hidden)]
    pub fn is_picture(&self) -> bool {
        self.inks.iter().any(|ink| ink.pixel > 0.0)
    }

    #[doc(hidden)]
    pub fn region(&self) -> MultiPolygon {
        enclosed(&self.rings, geo::bool_ops::FillRule::NonZero)
    }

    /// The shapes of an SVG file whose union is the area, each with its label or id.
    #[doc(hidden)]
    pub fn shapes(&self) -> impl Iterator<Item = (&str, &[[f64; 2]])> {
        self.shapes.iter().map(|shape| (shape.name.as_str(), shape.ring.as_slice()))
    }

    #[doc(hidden)]
    pub fn page(&self) -> &str {
        &self.page
    }

    #[doc(hidden)]
    pub fn add_note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// An exact shape as it would be drawn: with y turned to run downward.
    pub fn of_shape(shape: &Shape) -> Self {
        Self::of_placed_shape(shape, "", |point| [point.x.to_f64(), -point.y.to_f64()])
    }

    /// `place` must reverse the direction of y.
    #[doc(hidden)]
    pub fn of_placed_shape(shape: &Shape, page: &str, place: impl Fn(&Point) -> [f64; 2]) -> Self {
        let rings = shape.rings().map(|ring| ring.iter().rev().map(&place).collect());
        Self { page: page.to_owned(), ..Self::bounded_by(rings.collect()) }
    }

    /// `rings` must be as [`rings`](Self::rings) describes.
    pub(crate) fn bounded_by(rings: Vec<Ring>) -> Self {
        let area = rings.iter().map(|ring| polygon_of(ring).signed_area()).sum();
        let (shapes, lines, page, notes, figures, separate, inks) = Default::default();
        let (line_digits, labels, kerf, has_holes, is_mirrored, left_out) = Default::default();
        Self {
            rings,
            area,
            shapes,
            lines,
            line_digits,
            labels,
            kerf,
            has_holes,
            is_mirrored,
            left_out,
            page,
            notes,
            figures,
            separate,
            inks,
        }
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

    /// Each of the several [`figures`](Self::figures) with its name, row by row and from left to right.
    pub fn each_figure(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.separate.iter().map(|(name, figure)| (name.as_str(), figure))
    }

    /// If there are several [`figures`](Self::figures), a phrase that warns of it and names them.
    pub fn figures_note(&self) -> Option<String> {
        let (count, names) = (self.figures.len(), listed(&self.figures, 12));
        (count > 1).then(|| format!("the file holds {count} separate figures, read as one: {names}"))
    }
}
