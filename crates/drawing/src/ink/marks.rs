//! Loose ink that can hold no piece: captions, numbers, rules and dots.

use std::f64::consts::PI;

use geo::{Area, MultiPolygon, Polygon};
use stomakhion_solver::Puzzle;

use super::areas::{grown, largest_area, perimeter};
use super::figures::separate;
use super::widths::Widths;
use crate::geometry::{polygon_of, ring_of, vector};
use crate::phrases::ignored;

/// The least share of the largest figure that another may have, and that a part of another may.
const LEAST_FIGURE: f64 = 0.004;
const LEAST_PART: f64 = LEAST_FIGURE / 20.0;
/// From this share on, even what looks like a dot or a letter is a figure.
const SURE_FIGURE: f64 = 0.04;

/// How large the pieces are, in a figure of area one.
#[derive(Clone, Debug)]
pub(crate) struct PieceSizes {
    /// Well under the area of the smallest piece, and under the radius of the largest disc in the thinnest.
    least_area: f64,
    least_radius: f64,
    /// How many smaller figures a page must have for them to be kept. One alone is as likely to be an emblem.
    least_figures: usize,
    /// The area and the perimeter of each piece, at any scale.
    pub(super) measures: Vec<[f64; 2]>,
}

impl PieceSizes {
    /// For when the puzzle is not known. The Stomachion's pieces pass, and so do those of most puzzles.
    pub(crate) const USUAL: Self =
        Self { least_area: 0.008, least_radius: 0.016, least_figures: 1, measures: Vec::new() };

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
        Self { least_area: 0.5 * least(|[area, _]| *area) / total, least_radius, least_figures: 2, measures }
    }

    /// Whether a piece may lie in `part`, if the whole figure has this area.
    fn may_lie_in(&self, part: &Polygon, figure: f64) -> bool {
        let (area, radius) = (part.unsigned_area(), self.least_radius * figure.sqrt());
        area >= self.least_area * figure
            && (area >= 2.0 * radius * perimeter(part) || !grown(&part.clone().into(), -radius).0.is_empty())
    }
}

/// The parts that can hold a piece or are small figures, and how many are neither. If none is left, all stay.
pub(super) fn without(region: MultiPolygon, pieces: &PieceSizes) -> (MultiPolygon, usize) {
    if region.0.len() < 2 {
        return (region, 0);
    }
    // The scale is that of the largest figure, as a page may hold many.
    let least = LEAST_PART * largest_area(&region);
    let groups = separate(&region.iter().filter(|part| part.unsigned_area() >= least).cloned().collect());
    let largest = largest_area(&groups);
    let is_small_figure = |group: &MultiPolygon| group.unsigned_area() < largest && is_figure(group, largest);
    let has_small_figures =
        groups.iter().filter(|group| is_small_figure(group)).count() >= pieces.least_figures;
    let mut kept = MultiPolygon::empty();
    for group in &groups {
        let figure =
            if has_small_figures && is_figure(group, largest) { group.unsigned_area() } else { largest };
        kept.0.extend(group.iter().filter(|part| pieces.may_lie_in(part, figure)).cloned());
    }
    let dropped = region.0.len() - kept.0.len();
    if kept.0.is_empty() { (region, 0) } else { (kept, dropped) }
}

/// The figures of a page.
pub(crate) fn figures(region: &MultiPolygon) -> Vec<MultiPolygon> {
    let mut groups = separate(region);
    let largest = largest_area(&groups);
    groups.retain(|group| group.unsigned_area() > SURE_FIGURE * largest || is_figure(group, largest));
    groups
}

/// Whether parts may be a figure at a scale of their own, and are not a dot, a letter or a rule.
fn is_figure(group: &MultiPolygon, largest: f64) -> bool {
    let is_mark = |part: &Polygon| {
        let area = part.unsigned_area();
        // A square has 0.79 of the area of a disc with its perimeter.
        let is_round = 4.0 * PI * area > 0.85 * perimeter(part).powi(2);
        is_round
            || Widths::of_ink(part).commonest(0.45 * area.sqrt()).is_some_and(|stroke| stroke.share > 0.6)
    };
    let main = group.iter().max_by(|a, b| a.unsigned_area().total_cmp(&b.unsigned_area()));
    group.unsigned_area() >= LEAST_FIGURE * largest && !main.is_some_and(is_mark)
}

pub(super) fn note(marks: usize) -> Option<String> {
    ignored(marks, "mark").map(|note| note + " too small or thin to hold a piece")
}
