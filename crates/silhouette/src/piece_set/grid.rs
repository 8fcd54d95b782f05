//! The coarsest square grid through some points.

use std::collections::HashSet;

use kurbo::Vec2;

use crate::geometry::{Similarity, turn_between, turned};

pub(super) const MAX_CELLS: i32 = 240;
/// How far a point may be from its place, in cells, and as a share of the drawing's width.
const MAX_ERROR_IN_CELLS: f64 = 0.05;
const MAX_ERROR_IN_WIDTHS: f64 = 1.5e-3;
/// A grid is accepted only if random points would fit one of the grids tried this well with at most this probability.
const MAX_CHANCE: f64 = 0.01;

/// The points' whole coordinates, counted from the least of each. An upright grid is preferred to a turned one.
pub(super) fn snapped(points: &[Vec2]) -> Option<Vec<[i64; 2]>> {
    let origin = *points.first()?;
    let points: Vec<Vec2> = points.iter().map(|&point| point - origin).collect();
    let farthest = points.iter().copied().max_by(|a, b| a.length().total_cmp(&b.length()))?;
    let width = farthest.x.abs().max(farthest.y.abs());
    let upright = (1..=MAX_CELLS).map(|cells| Vec2::new(f64::from(cells) / width, 0.0));

    // The farthest point has whole coordinates on the grid, and each choice of them gives one grid to try.
    let mut steps: Vec<(i32, i32)> =
        (1..=MAX_CELLS / 2).flat_map(|x| (0..=MAX_CELLS / 2).map(move |y| (x, y))).collect();
    steps.sort_by_key(|(x, y)| x * x + y * y);
    let rotated = steps.into_iter().map(|(x, y)| {
        let turn = turn_between(farthest, Vec2::new(x.into(), y.into())) / farthest.length_squared();
        [turn, turn.turn_90(), -turn, -turn.turn_90()]
            .into_iter()
            .fold(turn, |a, b| if b.x > a.x { b } else { a })
    });

    let reach = |cells: &[Vec2]| cells.iter().map(|cell| cell.length()).fold(0.0, f64::max);
    let (cells, _) = match (first_fit(&points, upright, width), first_fit(&points, rotated, width)) {
        // A fine enough upright grid roughly fits any points, so a turned grid wins if it fits much better.
        (Some(upright), Some(rotated)) if upright.1 > 2.0 * rotated.1 + 1e-6 * width => rotated,
        // If the turn has a simple slope both fit exactly, and the turned grid wins if it is much coarser.
        (Some(upright), Some(rotated)) if reach(&upright.0) > 3.0 * reach(&rotated.0) => rotated,
        (upright, rotated) => upright.or(rotated)?,
    };
    let least =
        cells.iter().fold(Vec2::ZERO, |least, cell| Vec2::new(least.x.min(cell.x), least.y.min(cell.y)));
    Some(cells.iter().map(|&cell| cell - least).map(|cell| [cell.x as i64, cell.y as i64]).collect())
}

/// `grids` are the turns and scales to try, coarsest first. Gives the cells, and the greatest error of a point.
fn first_fit(points: &[Vec2], grids: impl Iterator<Item = Vec2>, width: f64) -> Option<(Vec<Vec2>, f64)> {
    grids.zip(1_u32..).find_map(|(grid, tried)| {
        let max_error = MAX_ERROR_IN_CELLS.min(MAX_ERROR_IN_WIDTHS * width * grid.length());
        let nearest = |&point: &Vec2| {
            let point = turned(point, grid);
            ((point - point.round()).length() <= 3.0 * max_error).then(|| point.round())
        };
        let cells: Vec<Vec2> = points.iter().map(nearest).collect::<Option<_>>()?;
        let fitted = Similarity::fitted(points, &cells);
        let error = points
            .iter()
            .zip(&cells)
            .map(|(&point, &cell)| (fitted.apply(point) - cell).length())
            .fold(0.0, f64::max);

        let chance = f64::from(tried) * (4.0 * error).powi(degrees_of_freedom(&cells));
        (error <= max_error && chance <= MAX_CHANCE).then(|| (cells, error / grid.length()))
    })
}

/// A low estimate of how many independent coordinates would have to be whole by chance to give these cells.
fn degrees_of_freedom(cells: &[Vec2]) -> i32 {
    let points: HashSet<[i64; 2]> = cells.iter().map(|cell| [cell.x as i64, cell.y as i64]).collect();
    let coordinates: HashSet<i64> = points.iter().flatten().map(|coordinate| coordinate.abs()).collect();
    (points.len() as i32 - 4).min(coordinates.len() as i32 - 2).clamp(1, 4)
}
