//! Turns the outlines of drawn pieces into exact polygons if they lie on a lattice, and otherwise into measured ones.

use kurbo::Vec2;
use stomakhion_exact::{Number, Point};
use stomakhion_solver::Puzzle;
use stomakhion_solver::rounding::{COARSE_TOLERANCE, Grid, Snapped, brief, decimal};

use super::correction::{Correction, GridFinder, Recovery};
use super::error::PieceSetError;
use super::grid;
use super::shape::{STRAIGHT_TOLERANCE, Shape};
use crate::geometry::{self, sharp_corners};
use crate::precision::Precision;

/// A grid is fine if the pieces' square is more cells across than this. It is not believed if leaving out one piece
/// makes its cells so many times as wide.
const FINE_CELLS: f64 = 16.0;
const LUCKY_RATIO: f64 = 3.5;
/// A side shorter than this many [`STRAIGHT_TOLERANCE`]s is a flaw of the drawing.
const FLAW: f64 = 10.0;

/// The corners of each piece, with y upward.
pub(super) struct Outlines {
    pub(super) rings: Vec<Vec<Point>>,
    /// `None` if they are exact.
    unit: Option<f64>,
    is_in_a_row: bool,
    /// Why exact ones may not be the pieces that were meant.
    doubt: Option<String>,
}

impl Outlines {
    /// `rings` are the shapes' corners, and `size` the root of their area. `stated` is what the file says was done to
    /// them, which only a grid could show otherwise. What is assumed is added to `notes`.
    pub(super) fn new(
        shapes: &[Shape],
        rings: &[Vec<Vec2>],
        size: f64,
        last_digit: f64,
        stated: Correction,
        notes: &mut Vec<String>,
    ) -> Result<Self, PieceSetError> {
        let precision = Precision::of(shapes.iter().map(|shape| &shape.outline.ring), size, last_digit);
        let finder = GridFinder::new(precision.tolerance());
        let rings = &Vec::from_iter(rings.iter().map(|ring| stated.undone(ring)));
        notes.extend(stated.note());
        // One stray piece can fit a fine grid of its own by luck, and pieces on a coarse grid then fit that too.
        let is_lucky = |Recovery { snapped, .. }: &Recovery| {
            snapped.turn.is_none()
                && size > FINE_CELLS * snapped.cell
                && stray(rings, &finder).is_some_and(|(_, others)| others.cell > LUCKY_RATIO * snapped.cell)
        };
        if let Some(recovery) = finder.recovered(rings, size).filter(|found| !is_lucky(found)) {
            return Ok(Self::on_grid(recovery, size, precision, notes));
        }
        if let Some(curved) = shapes.iter().find(|shape| shape.is_curved()) {
            return Err(PieceSetError::Curved(curved.description()));
        }
        notes.extend(stray(rings, &finder).map(|(stray, others)| {
            format!(
                "{} is off the {} grid that the others lie on",
                shapes[stray].description(),
                others.grid.name()
            )
        }));
        notes.extend(
            (!precision.are_exact)
                .then(|| "the pieces lie on no grid, so they are taken as drawn".to_owned()),
        );
        Ok(Self::measured(shapes, rings, size, precision, stated))
    }

    fn on_grid(
        Recovery { snapped, correction }: Recovery,
        size: f64,
        precision: Precision,
        notes: &mut Vec<String>,
    ) -> Self {
        let is_corrected = correction.note().map(|note| notes.push(note)).is_some();
        if snapped.turn.is_none() {
            notes.push("read each piece on its own grid, with one size of cell".to_owned());
        }
        // A slip of the hand, or the rounding of coarse digits, cannot be told from a piece that is meant to be a little
        // off the grid.
        let is_coarse = precision.tolerance() > COARSE_TOLERANCE * size;
        let explained = if is_coarse { grid::NO_ERROR * size } else { precision.tolerance() };
        let is_moved = snapped.error > explained && !is_corrected;
        let doubt = (is_moved || is_corrected)
            .then(|| "the drawn pieces had to be changed a little to lie on a grid".to_owned());
        if is_moved {
            let (error, grid) = (brief(snapped.error, f64::ceil), snapped.grid.name());
            notes.push(format!("moved corners by up to {error}, onto a {grid} grid"));
        } else if snapped.grid == Grid::Triangular {
            notes.push("the pieces lie on a triangular grid, whose side is the unit".to_owned());
        }
        let origin =
            snapped.grid.nearest(geometry::bounds(snapped.rings.iter().flatten()).origin().to_vec2());
        let rings = snapped.exact(&Number::from(1), (origin, &Point::ORIGIN));
        Self { rings, unit: None, is_in_a_row: snapped.turn.is_none(), doubt }
    }

    /// In the drawing's own units.
    fn measured(
        shapes: &[Shape],
        rings: &[Vec<Vec2>],
        size: f64,
        precision: Precision,
        stated: Correction,
    ) -> Self {
        let slack = STRAIGHT_TOLERANCE * size;
        let step = precision.place.unwrap_or(precision.unit / 100.0);
        let ring = |(shape, rough): (&Shape, &Vec<Vec2>)| {
            // A slight bend that the digits show is real, unless the outline has flaws as well.
            let fine = stated.undone(&corners(&shape.outline.ring, precision.tolerance().min(slack)));
            let is_clean = fine.len() > 2 && geometry::sides(&fine).all(|side| side.length > FLAW * slack);
            let point = |corner: &Vec2| Point::new(decimal(corner.x, step), decimal(corner.y, step));
            if is_clean { &fine } else { rough }.iter().map(point).collect()
        };
        let unit = (!precision.are_exact).then(|| brief(precision.unit, f64::round));
        Self { rings: shapes.iter().zip(rings).map(ring).collect(), unit, is_in_a_row: false, doubt: None }
    }

    pub(super) fn are_measured(&self) -> bool {
        self.unit.is_some()
    }

    /// `puzzle`, which has these outlines, with what is known of their precision and their places.
    pub(super) fn marked(&self, puzzle: Puzzle) -> Puzzle {
        let puzzle = self.unit.into_iter().fold(puzzle, Puzzle::with_digits);
        let puzzle = self.doubt.iter().cloned().fold(puzzle, Puzzle::with_doubt);
        if self.is_in_a_row { puzzle.without_home() } else { puzzle }
    }
}

/// The piece without which the others lie on the coarsest grid, and the others on that grid.
fn stray(rings: &[Vec<Vec2>], finder: &GridFinder) -> Option<(usize, Snapped)> {
    /// Past this many pieces, it is not looked for.
    const MOST_PIECES: usize = 60;
    let without = |left_out: usize| {
        Some((left_out, finder.as_drawn(&[&rings[..left_out], &rings[left_out + 1..]].concat())?))
    };
    let pieces = (0..rings.len()).filter(|_| (4..=MOST_PIECES).contains(&rings.len()));
    pieces.filter_map(without).max_by(|a, b| a.1.cell.total_cmp(&b.1.cell))
}

/// Where a ring's straight sides meet, with y upward.
pub(super) fn corners(ring: &[[f64; 2]], tolerance: f64) -> Vec<Vec2> {
    sharp_corners(&Vec::from_iter(ring.iter().map(|&[x, y]| Vec2::new(x, -y))), tolerance)
}
