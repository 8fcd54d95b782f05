//! The pieces and the picture, prepared for the search.

use kurbo::Vec2;
use stomakhion_solver::Watch;
use stomakhion_solver::sorting::Order;

use crate::error::FitError;
use crate::geometry::{self, PieceTable, simplify};
use crate::laying::{EdgeFrames, Field};
use crate::likeness::{Boundary, CELL, Likeness, Prices, Side, View};
use crate::sketch::Sketch;
use crate::thresholds::MISPLACED_COST;

/// How far the outline that guides the pieces, and the rough one that they begin on, may lie from the picture's.
const FINE: f64 = 0.02 * CELL;
const ROUGH: f64 = 0.3 * CELL;
/// A part of the picture gets a body if it has this share of the smallest piece's area.
const LEAST_PART: f64 = 0.6;
/// Those parts must make up this share of the picture.
const LEAST_COVER: f64 = 0.6;
/// The cost of each unit of area that lies outside the picture. It takes nearly two from the overlap.
const WASTE_COST: f64 = 1.5 * MISPLACED_COST;

#[derive(Debug)]
pub(super) struct Problem {
    pub(super) frames: EdgeFrames,
    pub(super) field: Field,
    pub(super) likeness: Likeness,
    pub(super) prices: Prices,
    /// If there is one, it stops a beam search part way.
    pub(super) watch: Option<Watch>,
    /// For each part of the picture, the sides of its rough outline, facing in. A body begins on one.
    pub(super) starting_sides: Vec<Vec<Side>>,
}

impl Problem {
    pub(super) fn new(
        table: &PieceTable,
        sketch: &Sketch,
        most_corners: Option<usize>,
    ) -> Result<Self, FitError> {
        let smallest = table.forms.iter().map(|form| form.area).fold(1.0, f64::min);
        let mut parts: Vec<(f64, &[Vec2])> =
            sketch.rings.iter().map(|ring| (geometry::area(ring), &ring[..])).collect();
        parts.retain(|&(area, _)| area >= LEAST_PART * smallest);
        parts.order_by(|a, b| b.0.total_cmp(&a.0));
        parts.truncate(table.piece_count());
        if parts.iter().map(|(area, _)| area).sum::<f64>() < LEAST_COVER {
            return Err(FitError::Scattered);
        }
        let facing_in = |(part, (_, ring)): (usize, &(f64, &[Vec2]))| {
            simplify::sides(ring, ROUGH).iter().map(|line| Side::new(line.reversed(), part)).collect()
        };
        let outline = sketch.rings.iter().flat_map(|ring| simplify::sides(ring, FINE));
        Ok(Self {
            frames: EdgeFrames::new(table),
            field: Field::new(&Vec::from_iter(outline)),
            likeness: Likeness::new(&sketch.plain_rings(), None, most_corners),
            prices: Prices::of(false),
            watch: None,
            starting_sides: parts.iter().enumerate().map(facing_in).collect(),
        })
    }

    /// The cost of the area that a whole layout has outside the picture, as the finder will charge for it.
    pub(super) fn waste(&self, boundary: &Boundary) -> f64 {
        WASTE_COST * (1.0 - self.field.integrate_all(boundary.lines()).flux)
    }

    pub(super) fn cost(&self, boundary: &Boundary, view: View) -> f64 {
        self.likeness.cost(boundary, self.prices, view) + self.waste(boundary)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.watch.as_ref().is_some_and(Watch::is_stopped)
    }
}
