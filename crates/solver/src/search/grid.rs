//! Many small searches with one set of pieces: can they fill a polygon while keeping to their grid, and if so, in
//! how many ways on it or off it?
//!
//! Only the pieces' directions need limiting. Each is laid in a corner made by the polygon and earlier pieces, so
//! its offset is a sum of their sides, and whole.

use rustc_hash::FxHashMap;
use stomakhion_exact::{Motion, Number, Point, Polygon, Shape, Vector};

use super::board::Board;
use super::compass::Direction;
use super::engine::{self, AnyBoard, AnyEngine};
use super::inventory::{measure, rotations};
use super::mask::Mask;
use super::measures::Length;
use super::{Aim, Kinds};
use crate::{Counts, Puzzle, SearchError, Watch};

pub(super) struct Grid {
    /// The side of a cell.
    unit: Number,
    /// Each direction, and a pose whose first side may lie in it.
    poses: Vec<(Vector, usize)>,
}

/// One board's numbers for the sides that it has met.
pub(super) type Sides = FxHashMap<[i32; 2], (Direction, Length)>;

/// The quarter turns, and if `flips` the mirrorings, of the grid.
fn grid_motions(flips: bool) -> impl Iterator<Item = Motion> {
    let turn = |[x, y]: [i32; 2]| Motion::turning(&Vector::new(1, 0), &Vector::new(x, y));
    let turns = [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter().filter_map(turn);
    turns.flat_map(move |turn| flips.then(|| Motion::mirroring().then(&turn)).into_iter().chain([turn]))
}

fn sides(polygon: &Polygon) -> impl Iterator<Item = Vector> {
    polygon.sides().map(|[from, to]| to - from)
}

impl Grid {
    fn new(kinds: &Kinds, unit: Number) -> Self {
        let mut poses = Vec::new();
        for (index, kind) in kinds.inventory.kinds.iter().enumerate() {
            for outline in grid_motions(kinds.flips()).map(|motion| kind.outline.moved(&motion)) {
                let steps =
                    measure(&outline, &kinds.measures).expect("the piece was measured before it was turned");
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
        board: &mut Board<W>,
        known: &mut Sides,
        sides: &[[i32; 2]],
        watch: &Watch,
    ) -> bool {
        let measures = &board.engine().measures;
        board.start_with(|plane, region, on_grid| {
            if on_grid.is_empty() {
                known.clear();
                for (side, pose) in &self.poses {
                    let direction = plane.compass.direction(side.clone());
                    on_grid.resize(plane.compass.len(), Mask::EMPTY);
                    on_grid[direction.index()].insert(*pose);
                }
            }
            let mut from = plane.point(Point::ORIGIN);
            let mut back = None;
            for &side in sides[sides.len() - 1..].iter().chain(sides) {
                let (along, length) = *known.entry(side).or_insert_with(|| {
                    let side = Vector::new(side[0], side[1]) * &self.unit;
                    let (unit, length) =
                        side.unit().zip(side.length()).expect("a rational side has a length");
                    (plane.compass.direction(unit), measures.length(length))
                });
                if let Some(back) = back.replace(along.opposite()) {
                    let to = plane.step(from, along, length);
                    region.edges.push(plane.edge(from, to, along, back));
                    from = to;
                }
            }
            region.close_ring();
        });
        can_fill(board, watch, &mut 0)
    }
}

/// These searches are so short that remembering subproblems does not pay.
fn can_fill<const W: usize>(board: &mut Board<W>, watch: &Watch, positions: &mut u64) -> bool {
    if board.is_filled() {
        return true;
    }
    let Some(mut candidates) = board.candidates() else { return false };
    *positions += 1;
    // Past some thousands of positions, every one looks at the clock.
    while !(*positions > 4096 && watch.is_stopped()) && board.play_next(&mut candidates) {
        if can_fill(board, watch, positions) {
            return true;
        }
        board.undo();
    }
    false
}

pub(crate) struct GridSearch {
    grid: Grid,
    on_grid: Box<dyn AnyEngine>,
    kinds: Kinds,
    free: Box<dyn AnyEngine>,
}

impl GridSearch {
    /// For polygons with a corner at the origin and at most `diameter` across, on a grid of cells `unit` wide.
    pub(crate) fn new(
        puzzle: &Puzzle,
        flips: bool,
        unit: Number,
        diameter: f64,
        memory: usize,
    ) -> Result<Self, SearchError> {
        let is_same_on_grid = |a: &Polygon, b: &Polygon| {
            grid_motions(flips).any(|motion| sides(&a.moved(&motion)).eq(sides(b)))
        };
        let on_grid = Kinds::new(puzzle, flips, is_same_on_grid)?;
        let kinds = Kinds::new(puzzle, flips, |_, _| true)?;
        Ok(Self {
            grid: Grid::new(&on_grid, unit),
            on_grid: engine::new(&on_grid, diameter, diameter, 0)?,
            free: engine::new(&kinds, diameter, diameter, memory)?,
            kinds,
        })
    }

    pub(crate) fn desk(&self, watch: &Watch) -> GridDesk<'_> {
        GridDesk {
            search: self,
            on_grid: self.on_grid.board(),
            free: self.free.board(),
            watch: watch.unseen(),
        }
    }
}

/// One thread's place to work.
pub(crate) struct GridDesk<'a> {
    search: &'a GridSearch,
    on_grid: Box<dyn AnyBoard + 'a>,
    free: Box<dyn AnyBoard + 'a>,
    watch: Watch,
}

impl GridDesk<'_> {
    /// Whether the pieces, on their grid, fill the polygon with these sides. False too if the watch stops it.
    pub(crate) fn fills(&mut self, sides: &[[i32; 2]]) -> bool {
        self.on_grid.fills_on_grid(&self.search.grid, sides, &self.watch)
    }

    /// Counts all solutions, on the grid or off it.
    pub(crate) fn count(&mut self, shape: &Shape) -> Result<Counts, SearchError> {
        Ok(Aim::new(shape, &self.search.kinds)?
            .count(&self.search.kinds, &self.watch, |job| self.free.run(job)))
    }
}
