//! From exact points to floats on a page.

use nalgebra::Point2;
use stomakhion_diagram::Rect;
use stomakhion_exact::{Number, Point};

/// Coordinates are kept as they are if none is larger than this, and the figure is wider than its inverse.
const ORDINARY: f64 = 1e6;

/// Turns `y` to run down the page. A figure that is too far out, too large or too small for floats is first
/// moved and scaled exactly.
pub(crate) struct Projection {
    origin_and_unit: Option<(Point, Number)>,
}

impl Projection {
    pub(crate) fn of<'a>(corners: impl Iterator<Item = &'a Point> + Clone) -> Self {
        let bounds = Rect::around(corners.clone().map(Point::to_f64));
        let is_near = bounds.corners().as_flattened().iter().all(|value| value.abs() <= ORDINARY);
        let is_ordinary = is_near && bounds.width().max(bounds.height()) >= ORDINARY.recip();
        let origin = corners.clone().next().filter(|_| !is_ordinary);
        let reach = |origin: &Point| {
            corners.map(|corner| corner - origin).flat_map(|offset| [offset.x.abs(), offset.y.abs()]).max()
        };
        Self { origin_and_unit: origin.cloned().zip(origin.and_then(reach)) }
    }

    pub(crate) fn apply(&self, point: &Point) -> Point2<f64> {
        let scaled =
            self.origin_and_unit.as_ref().and_then(|(origin, unit)| (point - origin).checked_div(unit));
        let [x, y] = scaled.map_or_else(|| point.to_f64(), |scaled| scaled.to_f64());
        Point2::new(x, -y)
    }
}
