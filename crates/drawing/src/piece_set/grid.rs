//! The coarsest square grid through some points.

use std::collections::HashSet;

use kurbo::Vec2;
use stomakhion_solver::rounding::{Grid, MAX_CHANCE};
use stomakhion_solver::sorting::Order;

use crate::geometry::{Similarity, turn_between, turned};

const MAX_CELLS: i32 = 240;
/// How far a point may be from its place, in cells, and as a share of the drawing's width.
pub(super) const MAX_ERROR_IN_CELLS: f64 = 0.05;
const MAX_ERROR_IN_WIDTHS: f64 = 1.5e-3;

/// As a share of the size, what reading the numbers may change by itself.
pub(super) const NO_ERROR: f64 = 2e-6;

/// Points moved onto a grid.
pub(super) struct Cells {
    /// Their whole coordinates.
    pub(super) cells: Vec<Vec2>,
    /// The side of a cell, and the farthest that a point moved, in the drawing's units.
    pub(super) cell: f64,
    pub(super) error: f64,
}

/// One of several attempts to fit a grid, each of which is another chance to fit by luck.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) corrections: f64,
    /// One correction will do this well on any points, as a share of their width, so a smaller error proves no more.
    pub(super) least_error: f64,
}

impl Trial {
    pub(super) const AS_DRAWN: Self = Self { corrections: 1.0, least_error: 0.0 };
    /// Accepts only a fit that luck would give a hundred times less often.
    pub(super) const STRICT: Self = Self { corrections: 100.0, least_error: 0.0 };

    /// The chance that random points would fit one grid this well. The error and the width are in cells.
    fn chance(self, error: f64, width: f64, degrees_of_freedom: i32) -> f64 {
        self.corrections * (4.0 * error.max(self.least_error * width)).powi(degrees_of_freedom)
    }
}

/// The points as steps from the first, the longest of those, and the width of the drawing.
fn from_first(points: &[Vec2]) -> Option<(Vec<Vec2>, Vec2, f64)> {
    let origin = *points.first()?;
    let points: Vec<Vec2> = points.iter().map(|&point| point - origin).collect();
    let farthest = points.iter().copied().max_by(|a, b| a.length().total_cmp(&b.length()))?;
    Some((points, farthest, farthest.x.abs().max(farthest.y.abs())))
}

pub(super) fn snapped_upright(points: &[Vec2], trial: Trial) -> Option<Cells> {
    let (points, _, width) = from_first(points)?;
    first_fit(&points, (1..=MAX_CELLS).map(|cells| Vec2::new(f64::from(cells) / width, 0.0)), width, trial)
}

/// An upright grid is preferred to a turned one.
pub(super) fn snapped(points: &[Vec2]) -> Option<Cells> {
    let upright = snapped_upright(points, Trial::AS_DRAWN);
    let (points, farthest, width) = from_first(points)?;

    // The farthest point has whole coordinates on the grid, and each choice of them gives one grid to try.
    let mut steps: Vec<(i32, i32)> =
        (1..=MAX_CELLS / 2).flat_map(|x| (0..=MAX_CELLS / 2).map(move |y| (x, y))).collect();
    steps.order_by_key(|(x, y)| x * x + y * y);
    let grid = |(x, y): (i32, i32)| {
        turn_between(farthest, Vec2::new(x.into(), y.into())) / farthest.length_squared()
    };
    let rotated = steps.into_iter().map(grid).map(|turn| Grid::Square.least_turned(turn));

    match (upright, first_fit(&points, rotated, width, Trial::AS_DRAWN)) {
        // A fine enough upright grid roughly fits any points, so a turned grid wins if it fits much better.
        (Some(upright), Some(rotated)) if upright.error > 2.0 * rotated.error + 1e-6 * width => Some(rotated),
        // If the turn has a simple slope both fit exactly, and the turned grid wins if it is much coarser.
        (Some(upright), Some(rotated)) if rotated.cell > 3.0 * upright.cell => Some(rotated),
        (upright, rotated) => upright.or(rotated),
    }
}

/// The nearest whole coordinates, unless a point is too far from them for a closer fit to come within `max_error`.
fn rounded(points: impl Iterator<Item = Vec2>, max_error: f64) -> Option<Vec<Vec2>> {
    points.map(|point| ((point - point.round()).length() <= 3.0 * max_error).then(|| point.round())).collect()
}

/// `grids` are the turns and scales to try, coarsest first.
fn first_fit(points: &[Vec2], grids: impl Iterator<Item = Vec2>, width: f64, trial: Trial) -> Option<Cells> {
    grids.zip(1_u32..).find_map(|(grid, tried)| {
        let max_error = MAX_ERROR_IN_CELLS.min(MAX_ERROR_IN_WIDTHS * width * grid.length());
        let cells = rounded(points.iter().map(|&point| turned(point, grid)), max_error)?;
        let fitted = Similarity::fitted(points, &cells);
        let error = points
            .iter()
            .zip(&cells)
            .map(|(&point, &cell)| (fitted.apply(point) - cell).length())
            .fold(0.0, f64::max);

        let cell = grid.length().recip();
        let chance = f64::from(tried) * trial.chance(error, width / cell, degrees_of_freedom(&cells));
        (error <= max_error && chance <= MAX_CHANCE).then_some(Cells { cells, cell, error: error * cell })
    })
}

/// A low estimate of how many independent coordinates would have to be whole by chance to give these cells.
fn degrees_of_freedom(cells: &[Vec2]) -> i32 {
    let points: HashSet<[i64; 2]> = cells.iter().map(|cell| [cell.x as i64, cell.y as i64]).collect();
    let coordinates: HashSet<i64> = points.iter().flatten().map(|coordinate| coordinate.abs()).collect();
    (points.len() as i32 - 4).min(coordinates.len() as i32 - 2).clamp(1, 4)
}
