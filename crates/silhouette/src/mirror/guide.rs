//! How much of each tile lies outside a picture, which steers a short search towards the groups that suit it.

use kurbo::Vec2;
use rustc_hash::FxHashMap;

use super::halves::REACH;
use super::orientations::{Axis, Orientations, Tile};
use crate::geometry::{self, sides};
use crate::laying::Field;
use crate::likeness::CELL_AREA;

/// In the search's units, the score for each cell that is wasted.
const WASTE_SCORE: f64 = 50.0;

pub(super) struct Guide<'a> {
    pieces: &'a Orientations,
    axis: Axis,
    /// Of a picture whose mirror line is x = 0, and whose middle is near the origin.
    field: &'a Field,
    known: FxHashMap<u32, Option<i32>>,
}

impl<'a> Guide<'a> {
    pub(super) fn new(pieces: &'a Orientations, axis: Axis, field: &'a Field) -> Self {
        Self { pieces, axis, field, known: FxHashMap::default() }
    }

    /// The score for the tile's waste, unless it lies too far outside to be laid at all.
    #[inline]
    pub(super) fn waste(&mut self, tile: Tile) -> Option<i32> {
        let Self { pieces, axis, field, known } = self;
        let key = u32::from_le_bytes([tile.pose, tile.at[0] as u8, tile.at[1] as u8, 0]);
        *known.entry(key).or_insert_with(|| {
            let ring: Vec<Vec2> = pieces.corners(tile).map(|at| axis.upright(at) * pieces.cell).collect();
            let waste = geometry::area(&ring) - field.integrate_all(sides(&ring)).flux;
            let is_near = ring.iter().all(|&corner| field.distance(corner) < REACH);
            is_near.then_some((WASTE_SCORE * waste / CELL_AREA) as i32)
        })
    }
}
