//! Thin gaps between pieces, and labels that show the ground through them.

use geo::{Area, LineString, MultiPolygon, Polygon};

use super::areas::{closed, grown, inside, largest_area, perimeter, smooth, union};
use super::widths::Widths;
use crate::geometry::simplify;

const SEAMS: &str = "read the thin gaps between pieces as lines";
const LABELS: &str = "ignored small marks inside the figure";

/// The widest seam, as a share of the square root of the whole area, and of that of the largest part.
const WIDEST: [f64; 2] = [0.035, 0.15];
/// The share of the boundary from which gaps may be seams, and from which they most likely are.
const POSSIBLE: f64 = 0.04;
const LIKELY: f64 = 0.2;

/// The region with its seams closed and as it is, the likelier first, each with its note.
pub(super) fn readings(region: MultiPolygon, pixel: f64) -> Vec<(MultiPolygon, Option<&'static str>)> {
    let area = region.unsigned_area();
    let widest = (WIDEST[0] * area.sqrt()).min(WIDEST[1] * largest_area(&region).sqrt());
    let mut readings = Vec::new();
    let mut is_likely = false;
    if let Some(seam) = Widths::of_gaps(&region.0).commonest(widest).filter(|seam| seam.share >= POSSIBLE) {
        let joined = closed(&region, seam.width.max(pixel), pixel);
        let joined = without_labels(&joined, pixel).map_or(joined, |(filled, _)| filled);
        // A texture is all gaps, and closing them would make up a figure.
        if joined.unsigned_area() < 1.3 * area {
            is_likely = seam.share >= LIKELY;
            // Seams are often drawn round each piece, and so take half their width off the outline too.
            let whole = grown(&smooth(&joined, pixel), seam.width / 2.0);
            readings.extend([(joined, Some(SEAMS)), (whole, Some(SEAMS))]);
        }
    }
    if !is_likely && let Some((filled, are_labels)) = without_labels(&region, pixel) {
        readings.insert(0, (filled, Some(LABELS)));
        is_likely = are_labels;
    }
    readings.insert(if is_likely { readings.len() } else { 0 }, (region, None));
    readings
}

/// The region with its small, thin holes filled, if it has any, and whether one is unlike a gap between pieces.
fn without_labels(region: &MultiPolygon, pixel: f64) -> Option<(MultiPolygon, bool)> {
    let (mut is_changed, mut are_labels) = (false, false);
    let mut filled = Vec::new();
    for part in region {
        let area = part.unsigned_area();
        let mut stays = |ring: &&LineString| {
            let hole = inside(ring);
            let size = hole.unsigned_area();
            if size > 0.01 * area || size > 0.01 * area.sqrt() * perimeter(&hole) {
                return true;
            }
            let corners = simplify::region(&hole.into(), pixel).0[0].exterior().0.len() - 1;
            are_labels |= corners > 6 || (pixel > 0.0 && size < 3e-4 * area);
            is_changed = true;
            false
        };
        let holes = part.interiors().iter().filter(&mut stays).cloned().collect();
        filled.push(Polygon::new(part.exterior().clone(), holes));
    }
    let filled = is_changed.then(|| union(filled))?;
    (filled.unsigned_area() < 1.1 * region.unsigned_area()).then_some((filled, are_labels))
}
