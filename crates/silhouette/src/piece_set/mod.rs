//! Recovers an exact piece set from a dissection drawn on a grid.

mod grid;

use geo::{Area, BooleanOps, BoundingRect, Contains, Coord, LineString, MultiPolygon, Rect, unary_union};
use kurbo::Vec2;
use stomakhion_exact::{Point, Polygon, Shape};
use stomakhion_solver::{Piece, Puzzle};
use thiserror::Error;

use crate::drawing::{Drawing, Outline};
use crate::geometry::{self, Segment, polygon_of, rings_of, straight_sides};

/// A bend smaller than this share of the drawing's size is no corner.
const STRAIGHT_TOLERANCE: f64 = 5e-4;
/// Half the width of a cutting line, as such a share.
const HALF_KERF: f64 = 2e-5;
const MAX_CORNERS: usize = 2000;

/// Why a drawing is not a piece set. Each message names the cause and the fix.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum PieceSetError {
    /// The drawing is not divided.
    #[error(
        "no separate pieces are drawn; in an SVG file, draw each as a closed shape, or cut one shape with lines"
    )]
    Undivided,
    /// There are too many pieces or corners.
    #[error("there are over {} shapes or {MAX_CORNERS} corners; draw only the pieces", Puzzle::MAX_PIECES)]
    TooMany,
    /// The corners lie on no square grid.
    #[error(
        "the corners do not lie on one square grid of up to {} cells across, so their exact places cannot be told; \
         redraw with snapping to a grid, or write the pieces as TOML",
        grid::MAX_CELLS
    )]
    OffGrid,
    /// The shape with a corner at this place is not a simple polygon.
    #[error("the shape with a corner at ({:.1}, {:.1}) is flat, or crosses or touches itself; redraw it", .0[0], .0[1])]
    NotSimple([f64; 2]),
    /// Two shapes overlap.
    #[error("two shapes overlap, or a piece has a hole; draw the pieces side by side")]
    Overlap,
}

impl Drawing {
    /// The puzzle whose pieces are this drawing's shapes, or the parts into which lines cut its one shape.
    ///
    /// The unit is the cell of the coarsest square grid that has every corner on it, and y runs upward. Pieces keep
    /// their labels or ids if the author chose them, and are otherwise lettered.
    ///
    /// # Errors
    ///
    /// If there are no such pieces, or their exact shapes cannot be told.
    pub fn to_puzzle(&self, name: &str) -> Result<Puzzle, PieceSetError> {
        let size = self.area().sqrt();
        let shapes = match &self.shapes[..] {
            [whole] => self.cut(whole, size)?,
            shapes => without_frame(shapes, self.area()),
        };
        if shapes.len() < 2 {
            return Err(PieceSetError::Undivided);
        }
        if shapes.iter().any(|shape| shape.ring.len() > MAX_CORNERS) {
            return Err(PieceSetError::TooMany);
        }
        let rings: Vec<Vec<Vec2>> =
            shapes.iter().map(|shape| corners(&shape.ring, STRAIGHT_TOLERANCE * size)).collect();
        if rings.len() > Puzzle::MAX_PIECES || rings.iter().map(Vec::len).sum::<usize>() > MAX_CORNERS {
            return Err(PieceSetError::TooMany);
        }
        let mut cells = grid::snapped(&rings.concat()).ok_or(PieceSetError::OffGrid)?.into_iter();
        let mut pieces = Vec::new();
        for ((shape, ring), name) in shapes.iter().zip(&rings).zip(names(&shapes)) {
            let points: Vec<Point> = cells.by_ref().take(ring.len()).map(|[x, y]| Point::new(x, y)).collect();
            pieces.push(Piece::new(
                name,
                Polygon::new(points).map_err(|_| PieceSetError::NotSimple(shape.ring[0]))?,
            ));
        }
        Shape::union(pieces.iter().map(Piece::outline)).map_err(|_| PieceSetError::Overlap)?;
        Puzzle::new(name, pieces).map_err(|_| PieceSetError::TooMany)
    }

    /// The parts that the lines leave of `whole`. A line that runs past its bounds is ignored as graph paper.
    fn cut(&self, whole: &Outline, size: f64) -> Result<Vec<Outline>, PieceSetError> {
        let whole = polygon_of(&whole.ring);
        let Some(bounds) = whole.bounding_rect() else { return Ok(Vec::new()) };
        let margin = Coord { x: 0.01 * size, y: 0.01 * size };
        let bounds = Rect::new(bounds.min() - margin, bounds.max() + margin).to_polygon();
        let cuts = self.lines.iter().filter(|&line| bounds.contains(&LineString::from(line.clone())));
        let strip = |ends: &[[f64; 2]]| {
            let line = Segment::new(geometry::vector(ends[0]), geometry::vector(ends[1]));
            let (along, across) = (
                line.direction * STRAIGHT_TOLERANCE * size / 2.0,
                line.direction.turn_90() * HALF_KERF * size,
            );
            let (start, end) = (line.start - along, line.end() + along);
            polygon_of(
                &[start - across, end - across, end + across, start + across]
                    .map(|corner| [corner.x, corner.y]),
            )
        };
        let strips: MultiPolygon = cuts.flat_map(|line| line.windows(2)).map(strip).collect();
        if strips.0.len() > MAX_CORNERS / 4 {
            return Err(PieceSetError::TooMany);
        }
        let parts = whole.difference(&unary_union(&strips)).into_iter();
        let parts = parts.filter(|part| part.unsigned_area() > STRAIGHT_TOLERANCE * size * size / 4.0);
        Ok(rings_of(&parts.collect()).into_iter().map(|ring| Outline { name: String::new(), ring }).collect())
    }
}

/// Leaves out a line drawn round all the pieces.
fn without_frame(shapes: &[Outline], area: f64) -> Vec<Outline> {
    let area_of = |shape: &Outline| polygon_of(&shape.ring).unsigned_area();
    shapes.iter().filter(|shape| area_of(shape) < 0.999 * area).cloned().collect()
}

/// Where a ring's straight sides meet, with y upward.
fn corners(ring: &[[f64; 2]], tolerance: f64) -> Vec<Vec2> {
    let ring: Vec<Vec2> = ring.iter().map(|&[x, y]| Vec2::new(x, -y)).collect();
    let mut sides = straight_sides(&ring, tolerance);
    sides.retain(|side| side.length > 4.0 * tolerance);
    let meeting = |(side, next): (&Segment, &Segment)| {
        let sine = side.direction.cross(next.direction);
        if sine.abs() < 0.01 { next.start } else { side.at(next.left(side.start) / sine) }
    };
    sides.iter().zip(sides.iter().cycle().skip(1)).map(meeting).collect()
}

/// The shapes' own names if all differ and none was made up by an editor, and otherwise A to Z, AA and so on.
fn names(shapes: &[Outline]) -> Vec<String> {
    const EDITOR_PREFIXES: [&str; 8] = ["", "path", "polygon", "polyline", "rect", "g", "use", "vector"];
    let is_chosen = |(index, shape): (usize, &Outline)| {
        let stem = shape.name.trim_end_matches(|letter: char| !letter.is_alphabetic());
        let is_numbered = stem.len() < shape.name.len() || stem.is_empty();
        !(is_numbered && EDITOR_PREFIXES.contains(&stem.to_lowercase().as_str()))
            && shapes[..index].iter().all(|other| other.name != shape.name)
    };
    if shapes.iter().enumerate().all(is_chosen) {
        return shapes.iter().map(|shape| shape.name.clone()).collect();
    }
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    let name =
        |index: usize| (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect();
    (0..shapes.len()).map(name).collect()
}
