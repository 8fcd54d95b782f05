//! The pieces and the outline that the finder works on.

use stomakhion_solver::Watch;

use crate::Drawing;
use crate::geometry::PieceTable;
use crate::sketch::Sketch;

pub(crate) struct Finder<'a> {
    pub(super) table: &'a PieceTable,
    pub(super) drawing: &'a Drawing,
    pub(super) sketch: Sketch,
    pub(super) watch: &'a Watch,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(table: &'a PieceTable, drawing: &'a Drawing, watch: &'a Watch) -> Self {
        Self { table, drawing, sketch: Sketch::new(drawing), watch }
    }
}
