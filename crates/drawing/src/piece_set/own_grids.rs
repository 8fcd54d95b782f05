//! Pieces that lie apart or turned, each on its own square grid, with one size of cell for all.

use kurbo::Vec2;
use stomakhion_solver::sorting::Order;

use super::grid::{MAX_CHANCE, MAX_ERROR_IN_CELLS, Snapped, Trial, least_turned, rounded};
use crate::geometry::{self, Similarity, turn_between, turned};

/// The most cells across the longest piece.
const MAX_CELLS: i32 = 40;
/// Up to this many, a grid is too coarse to fit a stray piece by luck.
const COARSE: f64 = 15.0;
/// How far a corner may be from its place, as a share of that piece's length.
const MAX_ERROR_IN_LENGTHS: f64 = 2e-3;

/// The steps between grid points, one of each four that differ by quarter turns, shortest first.
pub(super) struct Steps(Vec<(f64, Vec2)>);

impl Steps {
    pub(super) fn new() -> Self {
        let steps = (1..=MAX_CELLS).flat_map(|x| (0..=MAX_CELLS).map(move |y| Vec2::new(x.into(), y.into())));
        let mut steps: Vec<(f64, Vec2)> = steps.map(|step| (step.length(), step)).collect();
        steps.retain(|&(length, _)| length <= f64::from(MAX_CELLS));
        steps.order_by(|a, b| a.0.total_cmp(&b.0));
        Self(steps)
    }

    /// The coarsest cell for which every piece fits a grid.
    pub(super) fn snapped(&self, rings: &[Vec<Vec2>], trial: Trial) -> Option<Snapped> {
        let chords: Vec<(Vec2, Vec2)> =
            rings.iter().map(|ring| longest_chord(ring)).collect::<Option<_>>()?;
        let mut order: Vec<usize> = (0..rings.len()).collect();
        order.order_by(|&a, &b| chords[b].1.length().total_cmp(&chords[a].1.length()));
        let longest = chords[*order.first()?].1.length();

        self.0.chunk_by(|a, b| a.0 == b.0).zip(1_u32..).find_map(|(steps, tried)| {
            let (cell, max_error) =
                (longest / steps[0].0, MAX_ERROR_IN_CELLS.min(MAX_ERROR_IN_LENGTHS * steps[0].0));
            let mut fits = Vec::new();
            for &piece in &order {
                fits.push((piece, self.fitted(&rings[piece], chords[piece], cell, max_error)?));
            }
            fits.order_by_key(|&(piece, _)| piece);
            let error = fits.iter().map(|(_, (_, error))| *error).fold(0.0, f64::max);
            // Pieces that fit far better than the worst fit a coarser grid too, and are no evidence for a fine one.
            let is_evidence = |own_error: f64| steps[0].0 <= COARSE || 10.0 * own_error >= error;
            let evidence = fits.iter().filter(|(_, (_, own))| is_evidence(*own)).map(|(_, (ring, _))| ring);
            let chance = f64::from(tried) * trial.chance(error, steps[0].0, degrees_of_freedom(evidence));
            let rings: Vec<Vec<Vec2>> = fits.into_iter().map(|(_, (ring, _))| ring).collect();
            (chance <= MAX_CHANCE).then(|| Snapped { cells: in_a_row(&rings), cell, error: error * cell })
        })
    }

    /// The whole coordinates of a piece's corners on the least turned grid that fits, and their greatest error.
    fn fitted(
        &self,
        ring: &[Vec2],
        (start, chord): (Vec2, Vec2),
        cell: f64,
        max_error: f64,
    ) -> Option<(Vec<Vec2>, f64)> {
        let length = chord.length() / cell;
        let first = self.0.partition_point(|step| step.0 < length - 2.0 * max_error);
        let steps = self.0[first..].iter().take_while(|step| step.0 <= length + 2.0 * max_error);
        let fit = |&(_, step): &(f64, Vec2)| {
            let turn = least_turned(turn_between(chord, step).normalize());
            let cells = rounded(ring.iter().map(|&point| turned((point - start) / cell, turn)), max_error)?;
            let points: Vec<Vec2> = ring.iter().map(|&point| point / cell).collect();
            let turn = Similarity::fitted(&points, &cells).direction();
            let (here, there) = (geometry::mean(&points), geometry::mean(&cells));
            let errors = points
                .iter()
                .zip(&cells)
                .map(|(&point, &cell)| (turned(point - here, turn) + there - cell).length());
            let error = errors.fold(0.0, f64::max);
            (error <= max_error).then_some((turn.x, cells, error))
        };
        steps.filter_map(fit).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cells, error)| (cells, error))
    }
}

/// A corner, and the step from it to the farthest.
fn longest_chord(ring: &[Vec2]) -> Option<(Vec2, Vec2)> {
    let farthest = |from: Vec2| {
        ring.iter().copied().max_by(|a, b| (*a - from).hypot2().total_cmp(&(*b - from).hypot2()))
    };
    let start = farthest(*ring.first()?)?;
    Some((start, farthest(start)? - start))
}

/// A low estimate of how many lengths would have to be right by chance: one or two for each different piece.
fn degrees_of_freedom<'a>(rings: impl Iterator<Item = &'a Vec<Vec2>>) -> i32 {
    let form = |ring: &Vec<Vec2>| {
        let mut sides: Vec<i64> =
            geometry::sides(ring).map(|side| side.length.powi(2).round() as i64).collect();
        sides.sort_unstable();
        sides
    };
    let mut forms: Vec<Vec<i64>> = rings.map(form).collect();
    forms.sort_unstable();
    forms.dedup();
    forms.iter().map(|sides| if sides.len() > 3 { 2 } else { 1 }).sum::<i32>().min(10)
}

/// The corners of all the pieces, set a cell apart from left to right.
fn in_a_row(rings: &[Vec<Vec2>]) -> Vec<Vec2> {
    let (mut corners, mut left) = (Vec::new(), 0.0);
    for ring in rings {
        let bounds = geometry::bounds(ring);
        corners.extend(ring.iter().map(|&corner| corner + Vec2::new(left - bounds.x0, -bounds.y0)));
        left += bounds.width() + 1.0;
    }
    corners
}
