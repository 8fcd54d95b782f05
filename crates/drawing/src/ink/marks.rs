//! Loose ink that can hold no piece: captions, numbers, rules and dots.

use geo::{Area, MultiPolygon, Polygon};
use stomakhion_solver::Puzzle;

use super::areas::{grown, largest_area, perimeter};
use super::figures::separate;
use crate::geometry::{polygon_of, ring_of, vector};
use crate::phrases::ignored;

/// How large the pieces are, in a figure of area one.
#[derive(Clone, Debug)]
pub(crate) struct PieceSizes {
    /// Well under the area of the smallest piece, and under the radius of the largest disc in the thinnest.
    least_area: f64,
    least_radius: f64,
    /// The area and the perimeter of each piece, at any scale.
    pub(super) measures: Vec<[f64; 2]>,
}

impl PieceSizes {
    /// For when the puzzle is not known. The Stomachion's pieces pass, and so do those of most puzzles.
    pub(crate) const USUAL: Self = Self { least_area: 0.008, least_radius: 0.016, measures: Vec::new() };

    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let measure = |corners: &[stomakhion_exact::Point]| {
            let corners: Vec<_> =
                corners.iter().map(|corner| vector((corner - &corners[0]).to_f64())).collect();
            let piece = polygon_of(&ring_of(&corners));
            [piece.unsigned_area(), perimeter(&piece)]
        };
        let measures: Vec<[f64; 2]> =
            puzzle.pieces().iter().map(|piece| measure(piece.outline().corners())).collect();
        let total: f64 = measures.iter().map(|[area, _]| area).sum();
        let least = |size: fn(&[f64; 2]) -> f64| measures.iter().map(size).fold(f64::INFINITY, f64::min);
        // A polygon with no holes holds a disc whose radius is its area over its perimeter.
        let least_radius = 0.9 * least(|[area, perimeter]| area / perimeter) / total.sqrt();
        Self { least_area: 0.5 * least(|[area, _]| *area) / total, least_radius, measures }
    }

    /// Whether a piece may lie in `part`, if the whole figure has this area.
    fn may_lie_in(&self, part: &Polygon, figure: f64) -> bool {
        let (area, radius) = (part.unsigned_area(), self.least_radius * figure.sqrt());
        area >= self.least_area * figure
            && (area >= 2.0 * radius * perimeter(part) || !grown(&part.clone().into(), -radius).0.is_empty())
    }
}

/// The parts that can hold a piece, and how many could not. If none can, all stay.
pub(super) fn without(region: MultiPolygon, pieces: &PieceSizes) -> (MultiPolygon, usize) {
    if region.0.len() < 2 {
        return (region, 0);
    }
    // The scale is that of the largest figure, as a page may hold many.
    let largest = largest_area(&region);
    let is_large = |part: &&Polygon| part.unsigned_area() >= pieces.least_area * largest;
    let large: MultiPolygon = region.iter().filter(is_large).cloned().collect();
    let figure = separate(&large).iter().map(Area::unsigned_area).fold(largest, f64::max);
    let kept: MultiPolygon = large.into_iter().filter(|part| pieces.may_lie_in(part, figure)).collect();
    let dropped = region.0.len() - kept.0.len();
    if kept.0.is_empty() { (region, 0) } else { (kept, dropped) }
}

pub(super) fn note(marks: usize) -> Option<String> {
    ignored(marks, "mark").map(|note| note + " too small or thin to hold a piece")
}
