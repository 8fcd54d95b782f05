//! The pieces and the picture, prepared for the search.

use kurbo::Vec2;
use stomakhion_solver::Watch;
use stomakhion_solver::sorting::Order;

use super::boundary::{Boundary, Side};
use super::edge_frames::EdgeFrames;
use super::field::Field;
use super::holes::Holes;
use super::landmarks::Landmarks;
use super::measure::CELL;
use crate::error::FitError;
use crate::geometry::{self, PieceTable, Segment, simplify};
use crate::sketch::Sketch;

/// How far the outline that is scored, and the rough one that has landmarks, may lie from the picture's.
const FINE: f64 = 0.02 * CELL;
const ROUGH: f64 = 0.3 * CELL;
/// A part of the picture gets a body if it has this share of the smallest piece's area.
const LEAST_PART: f64 = 0.6;
/// Those parts must make up this share of the picture.
const LEAST_COVER: f64 = 0.6;

#[derive(Debug)]
pub(super) struct Problem {
    pub(super) frames: EdgeFrames,
    pub(super) field: Field,
    pub(super) landmarks: Landmarks,
    pub(super) holes: Holes,
    /// A layout with more corners than this is charged for each.
    pub(super) most_corners: usize,
    /// If there is one, it stops a beam search part way.
    pub(super) watch: Option<Watch>,
    /// For each part of the picture, the sides of its rough outline, facing in. A body begins on one.
    pub(super) starting_sides: Vec<Vec<Side>>,
}

impl Problem {
    pub(super) fn new(table: &PieceTable, sketch: &Sketch) -> Result<Self, FitError> {
        let smallest = table.forms.iter().map(|form| form.area).fold(1.0, f64::min);
        let mut parts: Vec<(f64, &[Vec2])> =
            sketch.rings.iter().map(|ring| (geometry::area(ring), &ring[..])).collect();
        parts.retain(|&(area, _)| area >= LEAST_PART * smallest);
        parts.order_by(|a, b| b.0.total_cmp(&a.0));
        parts.truncate(table.piece_count());
        if parts.iter().map(|(area, _)| area).sum::<f64>() < LEAST_COVER {
            return Err(FitError::Scattered);
        }
        let rough: Vec<Vec<Segment>> = parts.iter().map(|(_, ring)| sides(ring, ROUGH)).collect();
        let facing = |part: usize, turn: fn(&Segment) -> Segment| {
            rough[part].iter().map(move |line| Side::new(turn(line), part))
        };
        let boundary =
            Boundary::default().with((0..rough.len()).flat_map(|part| facing(part, Segment::clone)));
        Ok(Self {
            frames: EdgeFrames::new(table),
            field: Field::new(&sketch.rings.iter().flat_map(|ring| sides(ring, FINE)).collect::<Vec<_>>()),
            landmarks: Landmarks::of(&boundary),
            holes: Holes::of(sketch),
            most_corners: usize::MAX,
            watch: None,
            starting_sides: (0..rough.len()).map(|part| facing(part, Segment::reversed).collect()).collect(),
        })
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.watch.as_ref().is_some_and(Watch::is_stopped)
    }
}

/// The sides of a ring after simplifying it.
fn sides(ring: &[Vec2], tolerance: f64) -> Vec<Segment> {
    geometry::sides(&simplify::corners(ring, tolerance)).collect()
}
