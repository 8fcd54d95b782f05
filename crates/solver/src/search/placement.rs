//! Pieces laid in the plane, each worked out once.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::bounds::Bounds;
use super::compass::Direction;
use super::inventory::Inventory;
use super::plane::{Edge, Plane, PointId};

const MAX_EDGES: usize = 500_000;

/// A pose with its corner on a point and its first side in a direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub(super) at: PointId,
    pub(super) along: Direction,
    pub(super) pose: u32,
}

#[derive(Clone)]
pub(super) struct Placement {
    pub(super) spot: Spot,
    edges: Range<u32>,
    pub(super) bounds: Bounds,
}

#[derive(Default)]
pub(super) struct Placements {
    known: FxHashMap<Spot, Placement>,
    edges: Vec<Edge>,
}

impl Placements {
    pub(super) fn is_full(&self) -> bool {
        self.edges.len() > MAX_EDGES
    }

    pub(super) fn edges(&self, placement: &Placement) -> &[Edge] {
        &self.edges[placement.edges.start as usize..placement.edges.end as usize]
    }

    #[inline]
    pub(super) fn at(&mut self, spot: Spot, inventory: &Inventory, plane: &mut Plane) -> Placement {
        self.known.get(&spot).cloned().unwrap_or_else(|| self.lay(spot, inventory, plane))
    }

    #[inline(never)]
    fn lay(&mut self, spot: Spot, inventory: &Inventory, plane: &mut Plane) -> Placement {
        let steps = &inventory.poses[spot.pose as usize].steps;
        let start = self.edges.len();
        let (mut from, mut along, mut back) = (spot.at, spot.along, spot.along);
        let mut bounds = plane.bounds(from, from);
        for (index, &(angle, length)) in steps.iter().enumerate() {
            if index > 0 {
                back = along.opposite();
                along = plane.turned_clockwise(back, angle);
            }
            let to = if index + 1 == steps.len() { spot.at } else { plane.step(from, along, length) };
            let edge = Edge { from, to, along, back, angle, length, bounds: plane.bounds(from, to) };
            self.edges.push(edge);
            bounds = bounds.with(edge.bounds);
            from = to;
        }
        self.edges[start].back = along.opposite();
        let placement = Placement { spot, edges: start as u32..self.edges.len() as u32, bounds };
        self.known.insert(spot, placement.clone());
        placement
    }
}
