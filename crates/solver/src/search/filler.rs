//! A search for any one tiling of an outline on a grid, with as little set-up as can be.

use rustc_hash::FxHashMap;
use stomakhion_exact::{Number, Point, Vector};

use super::kernel::{Direction, Length};
use super::state::State;
use super::tables::Tables;
use crate::Watch;

/// The corners of a ring, in multiples of the grid's unit.
pub(super) type Ring = Vec<[i32; 2]>;

pub(super) struct Budget<'a> {
    pub(super) positions: u64,
    pub(super) most_positions: u64,
    pub(super) watch: &'a Watch,
}

/// A `Filler` of any width.
pub(super) trait AnyFiller: Send {
    fn fills(&mut self, rings: &[Ring], budget: &mut Budget) -> bool;
}

pub(super) struct Filler<'a, const W: usize> {
    state: State<'a, W>,
    unit: Number,
    is_rational: bool,
    /// The state's numbers for the sides that it has met.
    sides: FxHashMap<[i32; 2], (Direction, Length)>,
}

impl<'a, const W: usize> Filler<'a, W> {
    pub(super) fn new(tables: &'a Tables<W>, unit: &Number) -> Self {
        let is_rational =
            tables.rational_scale.as_ref().is_some_and(|scale| (unit * unit * scale).is_rational());
        Self { state: State::new(tables), unit: unit.clone(), is_rational, sides: FxHashMap::default() }
    }
}

impl<const W: usize> AnyFiller for Filler<'_, W> {
    fn fills(&mut self, rings: &[Ring], budget: &mut Budget) -> bool {
        let between = |from: [i32; 2], to: [i32; 2]| [to[0] - from[0], to[1] - from[1]];
        let exact = |[x, y]: [i32; 2]| Vector::new(x, y) * &self.unit;
        self.state.start_with(|points, region| {
            if points.is_empty() {
                self.sides.clear();
            }
            for ring in rings {
                // With the first corner at the origin, most points have been met before.
                let mut from = points.point(Point::ORIGIN + exact(between(rings[0][0], ring[0])));
                let mut back = None;
                for index in ring.len() - 1..2 * ring.len() {
                    let side = between(ring[index % ring.len()], ring[(index + 1) % ring.len()]);
                    let (along, length) = *self.sides.entry(side).or_insert_with(|| {
                        let side = exact(side);
                        let (unit, length) =
                            side.unit().zip(side.length()).expect("a side on a grid has a length");
                        (points.directions.direction(unit), points.interner.length(length))
                    });
                    if let Some(back) = back.replace(along.opposite()) {
                        let to = points.step(from, along, length);
                        region.edges.push(points.edge(from, to, along, back));
                        from = to;
                    }
                }
                region.close_ring();
            }
            if rings.len() > 1 {
                region.look_for_holes(&points.directions);
            }
        });
        self.state.set_rational(self.is_rational);
        can_fill(&mut self.state, budget)
    }
}

fn can_fill<const W: usize>(state: &mut State<W>, budget: &mut Budget) -> bool {
    if state.is_filled() {
        return true;
    }
    budget.positions += 1;
    if budget.positions.is_multiple_of(256) && budget.watch.is_stopped() {
        budget.most_positions = 0;
    }
    let Some(mut candidates) = state.candidates() else { return false };
    while budget.positions < budget.most_positions && state.play_next(&mut candidates) {
        if can_fill(state, budget) {
            return true;
        }
        state.undo();
    }
    false
}
