//! Which cells of a line drawing are holes of the figure.

use geo::{Area, Contains, MultiPolygon, Polygon};
use stomakhion_overlay::BooleanOps;
use stomakhion_solver::sorting::Order;

use super::areas::{grown, perimeter, union};
use super::lines::{Lines, Part};
use super::marks::PieceSizes;

/// Past this many cells that could be holes, their combinations are not tried.
const MOST_INNER_CELLS: usize = 14;
/// How many choices of holes are tried when several leave cells like the pieces.
const CHOICES: usize = 3;

/// The filled line drawing without the cells that may be holes.
pub(super) fn with_holes(parts: &[Part], filled: &Lines, pieces: &PieceSizes) -> Vec<Lines> {
    let outlines = parts.iter().filter_map(|part| Some((part.cells(), part.outline_width()?)));
    let Some((cells, width)) = outlines.max_by_key(|(cells, _)| cells.len()) else { return Vec::new() };
    let count = pieces.measures.len();
    if cells.len() < 2 || cells.len() == count || cells.len() > count + 4 {
        return Vec::new();
    }
    // A hole may touch the outline at a point, but not along a side.
    let middle = grown(&filled.region, -2.5 * width);
    let is_inner = |&cell: &usize| cells[cell].difference(&middle).unsigned_area() < 12.0 * width * width;
    let mut inner: Vec<usize> = (0..cells.len()).filter(is_inner).collect();
    // A hole may have the very shape of a piece, but it has no label.
    let is_labelled = |cell: &Polygon| {
        parts.iter().filter_map(|part| part.ink.exterior().0.first()).any(|at| cell.contains(at))
    };
    if 2 * cells.iter().filter(|cell| is_labelled(cell)).count() > count {
        inner.retain(|&cell| !is_labelled(&cells[cell]));
    }
    let choices = match cells.len().checked_sub(count) {
        _ if inner.is_empty() || inner.len() > MOST_INNER_CELLS => Vec::new(),
        None => vec![inner],
        Some(holes) => unlike_pieces(&cells, width, &inner, holes, pieces),
    };
    let without = |holes: Vec<usize>| {
        let holes: MultiPolygon = union(holes.into_iter().map(|hole| cells[hole].clone()));
        let mut lines = filled.clone();
        lines.region = filled.region.difference(&holes);
        lines
    };
    choices.into_iter().map(without).collect()
}

/// The choices of `holes` cells among `inner` that leave the others most like the pieces in area and perimeter.
fn unlike_pieces(
    cells: &[Polygon],
    width: f64,
    inner: &[usize],
    holes: usize,
    pieces: &PieceSizes,
) -> Vec<Vec<usize>> {
    let measure = |cell: &Polygon| [cell.unsigned_area() + perimeter(cell) * width / 2.0, perimeter(cell)];
    let measures: Vec<[f64; 2]> = cells.iter().map(measure).collect();
    let scored = |mask: usize| {
        let chosen: Vec<usize> =
            (0..inner.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| inner[bit]).collect();
        let rest = |which: usize| {
            let rest =
                (0..cells.len()).filter(|cell| !chosen.contains(cell)).map(|cell| measures[cell][which]);
            unlikeness(&Vec::from_iter(rest), &Vec::from_iter(pieces.measures.iter().map(|own| own[which])))
        };
        (rest(0) + rest(1), chosen)
    };
    let masks = (0..1_usize << inner.len()).filter(|mask| mask.count_ones() as usize == holes);
    let mut choices: Vec<(f64, Vec<usize>)> = masks.map(scored).collect();
    choices.order_by(|a, b| a.0.total_cmp(&b.0));
    choices.into_iter().take(CHOICES).map(|(_, chosen)| chosen).collect()
}

/// How far two sets of sizes are from being in proportion, from 0 to 2.
pub(super) fn unlikeness(a: &[f64], b: &[f64]) -> f64 {
    let shares = |sizes: &[f64]| {
        let total: f64 = sizes.iter().sum();
        let mut shares: Vec<f64> = sizes.iter().map(|size| size / total).collect();
        shares.order_by(f64::total_cmp);
        shares
    };
    shares(a).into_iter().zip(shares(b)).map(|(a, b)| (a - b).abs()).sum()
}
