//! What is known of a figure that the pieces make.

use serde::Serialize;
use stomakhion_exact::Point;
use stomakhion_solver::{Arrangement, Count, Counts, Difficulty, Grade, Puzzle, SearchError, Solver, Target};

use crate::Drawing;
use crate::geometry::hole_count;

/// The exact figure found for a design. Points are in the design's own coordinates.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckedFigure {
    /// As [`Match::deviation`](crate::Match::deviation), and zero for an exact target.
    pub deviation: f64,
    /// Its solutions. If the watch stopped the count, these are lower bounds, of at least one.
    #[serde(flatten)]
    pub counts: Counts,
    /// Whether it has just one distinct solution. `None` if the count was stopped before a second, or if the
    /// drawing is too rough to [settle the counts](crate::Match::doubt).
    pub unique: Option<bool>,
    /// The pieces that have the same place in every solution. `None` if the solutions were not all listed.
    pub forced: Option<Vec<String>>,
    /// How many parts it has.
    pub parts: usize,
    /// How many holes it has.
    pub holes: usize,
    /// The points by which it hangs together.
    pub pinches: Vec<[f64; 2]>,
    /// As [`Difficulty::grade`].
    pub difficulty: Grade,
    /// As [`Difficulty::score`].
    pub difficulty_score: f64,
    /// One solution, in the puzzle's order.
    pub pieces: Vec<FigurePiece>,
    /// The figure in the puzzle's units. One found for a drawing has no name yet.
    #[serde(skip)]
    pub target: Target,
    /// The same solution as `pieces`, in the puzzle's units.
    #[serde(skip)]
    pub arrangement: Arrangement,
    /// The figure as a drawing, in the design's place on its page.
    #[serde(skip)]
    pub outline: Drawing,
}

/// A piece in its place in a [`CheckedFigure`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FigurePiece {
    /// Its name in the puzzle.
    pub name: String,
    /// Whether it is turned over.
    pub flipped: bool,
    /// Its corners.
    pub points: Vec<[f64; 2]>,
}

impl FigurePiece {
    pub(super) fn all(arrangement: &Arrangement, place: impl Fn(&Point) -> [f64; 2]) -> Vec<Self> {
        let pieces = arrangement.pieces().iter().map(|piece| Self {
            name: piece.name().to_owned(),
            flipped: piece.is_flipped(),
            points: piece.outline().corners().iter().map(&place).collect(),
        });
        pieces.collect()
    }
}

/// The counts of a target that is known to have a solution, which a count that was stopped may not have reached.
pub(super) fn counts_of_solved(solver: &Solver) -> Result<Counts, SearchError> {
    let mut counts = solver.count()?;
    for count in [&mut counts.distinct, &mut counts.tilings, &mut counts.labelled] {
        if !counts.complete && count.is_zero() {
            *count = Count::from(1);
        }
    }
    Ok(counts)
}

impl CheckedFigure {
    /// Counts and measures a solved target. `place` maps its points to the design's coordinates.
    pub(super) fn new(
        solver: &Solver,
        puzzle: &Puzzle,
        target: &Target,
        arrangement: &Arrangement,
        place: impl Fn(&Point) -> [f64; 2],
    ) -> Result<Self, SearchError> {
        let counts = counts_of_solved(solver)?;
        let (shape, difficulty) = (target.shape(), Difficulty::of(puzzle, target));
        Ok(Self {
            deviation: 0.0,
            unique: if counts.distinct == 1 { counts.complete.then_some(true) } else { Some(false) },
            counts,
            forced: None,
            parts: shape.parts().len(),
            holes: hole_count(shape),
            pinches: shape.pinches().iter().map(&place).collect(),
            difficulty: difficulty.grade(),
            difficulty_score: difficulty.score(),
            pieces: FigurePiece::all(arrangement, &place),
            target: target.clone(),
            arrangement: arrangement.clone(),
            outline: Drawing::of_shape(shape),
        })
    }
}
