//! Many short searches with one set of pieces: can they fill an outline whose corners lie on a grid?

use std::fmt;

use stomakhion_exact::Number;

use super::engine::{self, Engine};
use super::filler::{AnyFiller, Budget, Ring};
use super::pieces::Kinds;
use crate::{Puzzle, SearchError, Watch};

/// The set-up that all the searches share. It is for the workspace's other crates, and may change.
pub struct OutlineSearch {
    engine: Box<dyn Engine>,
    unit: Number,
    /// No corner may be further than this from the first, along either axis, in units.
    reach: f64,
}

impl OutlineSearch {
    /// For outlines whose corners are whole multiples of `unit`. The pieces need not keep to that grid.
    ///
    /// # Errors
    ///
    /// If the pieces are beyond the solver's numbers or limits.
    pub fn new(puzzle: &Puzzle, unit: Number) -> Result<Self, SearchError> {
        let kinds = Kinds::new(puzzle)?;
        let extent = kinds.inventory.reach * puzzle.pieces().len() as f64;
        Ok(Self { engine: engine::new(&kinds, extent, extent, 0)?, reach: extent / unit.to_f64(), unit })
    }

    /// One thread's state.
    pub fn worker(&self, watch: &Watch) -> OutlineWorker<'_> {
        OutlineWorker { reach: self.reach, filler: self.engine.filler(&self.unit), watch: watch.clone() }
    }
}

/// Tries outlines on one thread. It keeps no memo, so no answer depends on what it tried before.
pub struct OutlineWorker<'a> {
    reach: f64,
    filler: Box<dyn AnyFiller + 'a>,
    watch: Watch,
}

impl OutlineWorker<'_> {
    /// Whether a tiling was found within `most_positions`, and how many were searched. False is no proof.
    ///
    /// The rings must be simple and apart, with the shape on their left and no straight corner, and must enclose the
    /// pieces' area.
    pub fn fills(&mut self, rings: &[Ring], most_positions: u64) -> (bool, u64) {
        let origin = rings[0][0];
        let is_near = |corner: &[i32; 2]| {
            (0..2).all(|axis| f64::from(corner[axis].abs_diff(origin[axis])) <= self.reach)
        };
        let mut budget = Budget { positions: 0, most_positions, watch: &self.watch };
        let is_filled = rings.iter().flatten().all(is_near) && self.filler.fills(rings, &mut budget);
        (is_filled, budget.positions)
    }
}

impl fmt::Debug for OutlineSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutlineSearch").field("unit", &self.unit).finish_non_exhaustive()
    }
}

impl fmt::Debug for OutlineWorker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutlineWorker").finish_non_exhaustive()
    }
}
