//! Fills a polygon with pieces that keep to their grid.
//!
//! Only the pieces' directions need limiting. Each is laid in a corner made by the polygon and earlier pieces, so
//! its offset is a sum of their sides, and whole.

use rustc_hash::FxHashMap;
use stomakhion_exact::{Motion, Number, Point, Polygon, Vector};

use super::kernel::{Direction, Length};
use super::pieces::{Kinds, Mask, measure, rotations};
use super::state::State;
use crate::Watch;

pub(super) struct GridPoses {
    /// The side of a cell.
    unit: Number,
    /// Each direction, and a pose whose first side may lie in it.
    poses: Vec<(Vector, usize)>,
}

/// One thread's numbers for the sides that it has met.
pub(super) type Sides = FxHashMap<[i32; 2], (Direction, Length)>;

/// The quarter turns, and if `flips` the mirrorings, of the grid.
pub(super) fn grid_motions(flips: bool) -> impl Iterator<Item = Motion> {
    let turn = |[x, y]: [i32; 2]| Motion::turning(&Vector::new(1, 0), &Vector::new(x, y));
    let turns = [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter().filter_map(turn);
    turns.flat_map(move |turn| flips.then(|| Motion::mirroring().then(&turn)).into_iter().chain([turn]))
}

pub(super) fn sides(polygon: &Polygon) -> impl Iterator<Item = Vector> {
    polygon.sides().map(|[from, to]| to - from)
}

impl GridPoses {
    pub(super) fn new(kinds: &Kinds, unit: Number) -> Self {
        let mut poses = Vec::new();
        for (index, kind) in kinds.inventory.kinds.iter().enumerate() {
            for outline in grid_motions(kinds.flips()).map(|motion| kind.outline.moved(&motion)) {
                let steps =
                    measure(&outline, &kinds.interner).expect("the piece was measured before it was turned");
                for (side, steps) in sides(&outline).filter_map(|side| side.unit()).zip(rotations(&steps)) {
                    let alike = kinds
                        .inventory
                        .poses
                        .iter()
                        .enumerate()
                        .filter(|(_, pose)| pose.kind == index && pose.steps == steps);
                    poses.extend(alike.map(|(pose, _)| (side.clone(), pose)));
                }
            }
        }
        Self { unit, poses }
    }

    /// `sides` run anticlockwise round the polygon, in cells, each parallel to a side of some piece on the grid.
    pub(super) fn fills<const W: usize>(
        &self,
        state: &mut State<W>,
        known: &mut Sides,
        sides: &[[i32; 2]],
        watch: &Watch,
    ) -> bool {
        state.start_with(|points, region, on_grid| {
            if on_grid.is_empty() {
                known.clear();
                for (side, pose) in &self.poses {
                    let direction = points.directions.direction(side.clone());
                    on_grid.resize(points.directions.len(), Mask::EMPTY);
                    on_grid[direction.index()].insert(*pose);
                }
            }
            let mut from = points.point(Point::ORIGIN);
            let mut back = None;
            for &side in sides[sides.len() - 1..].iter().chain(sides) {
                let (along, length) = *known.entry(side).or_insert_with(|| {
                    let side = Vector::new(side[0], side[1]) * &self.unit;
                    let (unit, length) =
                        side.unit().zip(side.length()).expect("a rational side has a length");
                    (points.directions.direction(unit), points.interner.length(length))
                });
                if let Some(back) = back.replace(along.opposite()) {
                    let to = points.step(from, along, length);
                    region.edges.push(points.edge(from, to, along, back));
                    from = to;
                }
            }
            region.close_ring();
        });
        can_fill(state, watch, &mut 0)
    }
}

/// These searches are so short that remembering subproblems does not pay.
fn can_fill<const W: usize>(state: &mut State<W>, watch: &Watch, positions: &mut u64) -> bool {
    if state.is_filled() {
        return true;
    }
    let Some(mut candidates) = state.candidates() else { return false };
    *positions += 1;
    // Past some thousands of positions, every one looks at the clock.
    while !(*positions > 4096 && watch.is_stopped()) && state.play_next(&mut candidates) {
        if can_fill(state, watch, positions) {
            return true;
        }
        state.undo();
    }
    false
}
