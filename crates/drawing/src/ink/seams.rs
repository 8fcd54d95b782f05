//! Thin gaps between pieces, and labels that show the ground through them.

use geo::{Area, LineString, MultiPolygon, Polygon};

use super::areas::{closed, grown, inside, is_thin, largest_area, sharpened, union};
use super::widths::Widths;
use crate::geometry::simplify;

pub(super) const SEAMS: &str = "read the thin gaps between pieces as lines";
pub(crate) const LABELS: &str = "ignored small marks inside the figure";

/// The widest seam, as a share of the square root of the whole area. Pieces that lie loose may be farther apart.
const WIDEST: f64 = 0.035;
const WIDEST_LOOSE: f64 = 0.085;
/// The same for the largest part.
const WIDEST_FOR_PART: f64 = 0.2;
/// From this many parts on, they may be loose pieces.
const LOOSE_PARTS: usize = 4;
/// The share of the boundary from which gaps may be seams, and from which they most likely are.
const POSSIBLE: f64 = 0.04;
const LIKELY: f64 = 0.2;

/// The region with its seams closed and as it is, the likelier first, each with its note.
pub(super) fn readings(region: MultiPolygon, pixel: f64) -> Vec<(MultiPolygon, Option<&'static str>)> {
    let (area, gaps) = (region.unsigned_area(), Widths::of_gaps(&region.0));
    let seam = |widest: f64, least_share: f64| {
        let widest = (widest * area.sqrt()).min(WIDEST_FOR_PART * largest_area(&region).sqrt());
        gaps.commonest(widest).filter(|seam| seam.share >= least_share)
    };
    let loose = seam(WIDEST_LOOSE, LIKELY).filter(|_| region.0.len() >= LOOSE_PARTS);
    let mut readings = Vec::new();
    let mut is_likely = false;
    if let Some(seam) = loose.or_else(|| seam(WIDEST, POSSIBLE)) {
        let solid = |region: &MultiPolygon, radius: f64| {
            let joined = closed(region, radius.max(pixel), pixel);
            without_labels(&joined, pixel).map_or(joined, |(filled, _)| filled)
        };
        let joined = solid(&region, seam.width);
        // A texture is all gaps, and closing them would make up a figure.
        if joined.unsigned_area() < 1.45 * area {
            is_likely = seam.share >= LIKELY;
            // Seams are often drawn round each piece, and so take half their width off the outline too.
            let pieces = sharpened(if loose.is_some() { &region } else { &joined }, pixel);
            let whole = solid(&grown(&pieces, seam.width / 2.0), seam.width / 2.0);
            readings.extend([(joined, Some(SEAMS)), (whole, Some(SEAMS))]);
            // Pieces fill their own outlines wherever they lie, so that would prove nothing.
            if loose.is_some() {
                return readings;
            }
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
            if size > 0.01 * area || !is_thin(&hole, area) {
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
