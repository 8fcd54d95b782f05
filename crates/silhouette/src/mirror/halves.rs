//! The right half of each group, in every way that it can be laid on the right half of a picture.

use kurbo::Vec2;
use num_integer::gcd;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::group::Group;
use super::orientations::Orientations;
use super::stock::Stock;
use crate::geometry::{self, convex_parts, reflected};
use crate::laying::{EdgeFrame, Field, LaidPiece};
use crate::likeness::{CELL, EPSILON};

/// How far outside the picture a corner may lie.
pub(super) const REACH: f64 = 2.6 * CELL;
/// How far apart the heights are at which a half is tried on the mirror line, unless that would make too many.
const SPACING: f64 = 0.35 * CELL;
const MOST_HEIGHTS: f64 = 150.0;

/// Half a group, with the edge that it is laid by.
pub(super) struct Half {
    /// Its piece is the group's number. Its form is 1 if the half is upside down.
    pub(super) frame: EdgeFrame,
    /// How far apart the points of the pieces' grid are along that edge, if it may be laid against another group.
    pub(super) step: Option<f64>,
    /// If the edge may lie on the mirror line, the heights of its start at which the half keeps near the picture.
    pub(super) heights: Vec<f64>,
}

pub(super) struct Halves<'a> {
    pieces: &'a Orientations,
    groups: Vec<Group>,
    pub(super) by_stock: FxHashMap<Stock, Vec<Half>>,
}

fn upside_down(point: Vec2) -> Vec2 {
    -reflected(point)
}

impl<'a> Halves<'a> {
    /// `extent` is the picture's lowest and highest point.
    pub(super) fn new(pieces: &'a Orientations, groups: Vec<Group>, field: &Field, extent: [f64; 2]) -> Self {
        let span = extent[1] - extent[0] + 2.0 * REACH;
        let spacing = SPACING.max(span / MOST_HEIGHTS);
        let heights = Vec::from_iter(
            (0..(span / spacing) as u32).map(|step| extent[0] - REACH + f64::from(step) * spacing),
        );
        let halves = |(number, group): (usize, &Group)| halves_of(number, group, pieces, field, &heights);
        let all: Vec<Vec<Half>> = groups.par_iter().enumerate().map(halves).collect();
        let mut by_stock: FxHashMap<Stock, Vec<Half>> = FxHashMap::default();
        for (group, halves) in groups.iter().zip(all).filter(|(_, halves)| !halves.is_empty()) {
            by_stock.entry(pieces.stock_of(&group.tiles)).or_default().extend(halves);
        }
        Self { pieces, groups, by_stock }
    }

    /// The corners of all the pieces of a group, on both sides, when its half is laid so. None is turned over.
    pub(super) fn rings(&self, laid: &LaidPiece) -> Vec<Vec<Vec2>> {
        let (group, placement) = (&self.groups[laid.frame.piece], laid.frame.placement(laid.motion));
        let (centre, is_upside_down) =
            (geometry::mean(&group.half(self.pieces).unwrap_or_default()), placement.form == 1);
        let placed = |ring: Vec<Vec2>| {
            let is_left = group.is_pair() && ring[0].x < 0.0;
            let place = |corner: Vec2| {
                let corner = if is_left { reflected(corner) } else { corner } - centre;
                let corner =
                    placement.motion.apply(if is_upside_down { upside_down(corner) } else { corner });
                if is_left == is_upside_down { corner } else { reflected(corner) }
            };
            ring.into_iter().map(place).collect()
        };
        group.rings(self.pieces).into_iter().map(placed).collect()
    }
}

fn halves_of(
    number: usize,
    group: &Group,
    pieces: &Orientations,
    field: &Field,
    heights: &[f64],
) -> Vec<Half> {
    let Some(upright) = group.half(pieces) else { return Vec::new() };
    let mut turned_over: Vec<Vec2> = upright.iter().copied().map(upside_down).collect();
    turned_over.reverse();
    turned_over.rotate_right(2);
    let mut halves = Vec::new();
    for (form, ring) in [upright, turned_over].iter().enumerate() {
        let mut parts = None;
        for (base, side) in
            geometry::sides(ring).enumerate().take(if group.is_pair() { ring.len() } else { 1 })
        {
            let on_line = |&corner: &Vec2| Vec2::new(side.left(corner), -side.along(corner));
            let corners: Vec<Vec2> = ring.iter().map(on_line).collect();
            let is_near = |&height: &f64| {
                corners.iter().all(|&corner| {
                    corner.x > -EPSILON && field.distance(corner + Vec2::new(0.0, height)) < REACH
                })
            };
            let heights: Vec<f64> = heights.iter().copied().filter(is_near).collect();
            let cells = (side.direction * side.length / pieces.cell).round();
            let step = group.is_pair().then(|| side.length / f64::from(gcd(cells.x as i32, cells.y as i32)));
            if step.is_some() || !heights.is_empty() {
                let parts = parts.get_or_insert_with(|| convex_parts(ring));
                halves.push(Half { frame: EdgeFrame::new(number, form, ring, parts, base), step, heights });
            }
        }
    }
    halves
}
