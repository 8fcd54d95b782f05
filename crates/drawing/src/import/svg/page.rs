//! The page of an SVG file, and how its root shows the drawing on it.

use geo::{Area, BoundingRect, MultiPolygon, Rect};
use kurbo::{Affine, Point};
use resvg::usvg::roxmltree::Node;
use svgtypes::{Transform, ViewBox};

use super::properties::pixels;
use super::style::Styles;
use crate::geometry::rings_of;
use crate::ink::RECTANGULAR;

/// How the root stretches, skews or mirrors its user units. A mere turn or change of scale alters no shape, and is
/// left out so that places are still given in user units.
pub(super) fn distortion(root: Node, view: Option<ViewBox>, styles: &Styles) -> Affine {
    let size = root.attribute("width").and_then(pixels).zip(root.attribute("height").and_then(pixels));
    let is_stretched =
        root.attribute("preserveAspectRatio").is_some_and(|ratio| ratio.trim().starts_with("none"));
    let stretch = size
        .zip(view)
        .filter(|_| is_stretched)
        .map(|((width, height), view)| width * view.h / (height * view.w));
    let stretch =
        Affine::scale_non_uniform(stretch.filter(|stretch| stretch.is_normal()).unwrap_or(1.0), 1.0);

    let own = styles.values(root, "transform").last().and_then(|text| text.parse::<Transform>().ok());
    let own =
        own.map_or(Affine::IDENTITY, |Transform { a, b, c, d, .. }| Affine::new([a, b, c, d, 0.0, 0.0]));
    let middle = view.map(|view| Point::new(view.x + view.w / 2.0, view.y + view.h / 2.0));
    let middle =
        middle.or(size.map(|(width, height)| Point::new(width / 2.0, height / 2.0))).unwrap_or_default();
    let middle = (stretch * middle).to_vec2();
    let keeps_shapes = |map: Affine| {
        let [a, b, c, d, ..] = map.as_coeffs();
        (a - d).hypot(b + c) <= 1e-4 * a.hypot(b)
    };
    match own * stretch {
        whole if keeps_shapes(whole) => Affine::IDENTITY,
        _ if keeps_shapes(own) => stretch,
        _ => Affine::translate(middle) * own * Affine::translate(-middle) * stretch,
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
