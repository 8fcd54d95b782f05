//! The page of an SVG file, and how its root shows the drawing on it.

use geo::{Area, BoundingRect, MultiPolygon, Rect};
use kurbo::Affine;

use crate::geometry::rings_of;
use crate::ink::RECTANGULAR;

/// How the root's map to the page stretches, skews or mirrors its user units. A mere turn or change of scale alters no
/// shape, and is left out so that places are still given in user units.
pub(super) fn distortion(to_page: Affine) -> Affine {
    let [a, b, c, d, ..] = to_page.as_coeffs();
    match (a - d).hypot(b + c) <= 1e-4 * a.hypot(b) {
        true => Affine::IDENTITY,
        false => Affine::new([a, b, c, d, 0.0, 0.0]).then_scale(c.hypot(d).recip()),
    }
}

/// The bounds of a page after `distortion`.
pub(super) fn distorted(page: kurbo::Rect, distortion: Affine) -> Rect {
    let page = distortion.transform_rect_bbox(page);
    Rect::new((page.x0, page.y0), (page.x1, page.y1))
}

/// Whether `region` is a rectangle that covers the page, with square or rounded corners.
pub(super) fn is_page(region: &MultiPolygon, page: Option<Rect>) -> bool {
    let (Some(page), Some(bounds)) = (page, region.bounding_rect()) else { return false };
    let (before, beyond) = (bounds.min() - page.min(), page.max() - bounds.max());
    let margin = [before.x, before.y, beyond.x, beyond.y].into_iter().fold(0.0, f64::max);
    let (size, share) = (page.width().max(page.height()), region.unsigned_area() / bounds.unsigned_area());
    if margin > 0.03 * size || share < RECTANGULAR {
        return false;
    }
    // draw.io starts its pages at -0.5, and their backgrounds at 0.
    let slack = (0.005 * size).max(if page.min().x == -0.5 { 0.5001 } else { 0.0 });
    match &rings_of(region)[..] {
        [_] if share >= 1.0 - 1e-6 => margin <= slack,
        // Rounded corners are flattened into many short sides.
        [ring] => ring.len() >= 20,
        _ => false,
    }
}
