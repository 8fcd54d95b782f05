//! A figure that is offered in place of a design.

use serde::Serialize;
use stomakhion_solver::{Arrangement, Counts, SearchError, Solver, Target};

use super::figure::{FigurePiece, counts_of_solved};
use crate::Drawing;
use crate::finder::Match;

/// An exact, verified figure that looks like a design. Points are in the design's own coordinates.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// As [`Match::deviation`](crate::Match::deviation).
    pub deviation: f64,
    /// The area that it shares with the design, over the area that they cover together.
    pub overlap: f64,
    /// How many corners its outline has, with those of its holes.
    pub corners: usize,
    /// Whether a mirroring or a turn takes it exactly to itself.
    pub symmetric: bool,
    /// Its solutions. If the watch stopped the count, these are lower bounds, of at least one.
    #[serde(flatten)]
    pub counts: Counts,
    /// The design's corners that moved. It is empty for a figure that was fitted piece by piece.
    pub moves: Vec<CornerMove>,
    /// One solution, in the puzzle's order.
    pub pieces: Vec<FigurePiece>,
    /// The figure in the puzzle's units, with no name yet.
    #[serde(skip)]
    pub target: Target,
    /// The same solution, in the puzzle's units.
    #[serde(skip)]
    pub arrangement: Arrangement,
    /// The figure as a drawing, in the design's place on its page.
    #[serde(skip)]
    pub outline: Drawing,
}

/// A corner of a design, and its place in a [`Suggestion`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CornerMove {
    /// Where it was drawn.
    pub from: [f64; 2],
    /// Where it belongs.
    pub to: [f64; 2],
}

impl Suggestion {
    /// `solver` is for the figure's target, and `place` maps the drawing's coordinates to the design's.
    pub(super) fn new(
        figure: &Match,
        overlap: f64,
        solver: &Solver,
        place: fn([f64; 2]) -> [f64; 2],
    ) -> Result<Self, SearchError> {
        let moves =
            figure.candidate.moves.iter().map(|ends| ends.map(|end| place(figure.frame.to_drawing(end))));
        let shape = figure.target().shape();
        Ok(Self {
            deviation: figure.deviation(),
            overlap,
            corners: shape.sides().count(),
            symmetric: shape.symmetries().len() > 1,
            counts: counts_of_solved(solver)?,
            moves: moves.map(|[from, to]| CornerMove { from, to }).collect(),
            pieces: FigurePiece::all(figure.arrangement(), |point| place(figure.on_drawing(point))),
            target: figure.target().clone(),
            arrangement: figure.arrangement().clone(),
            outline: figure.corrected(),
        })
    }
}
