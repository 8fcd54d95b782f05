//! A drawing in the search's own frame: centred, of area one, and with y upward.

use geo::Buffer;
use geo::bool_ops::FillRule;
use kurbo::Vec2;

use crate::drawing::Drawing;
use crate::geometry::{self, Region, Ring, enclosed, simplify};

pub(crate) struct Sketch {
    pub(crate) frame: Frame,
    /// With the inside on their left.
    pub(crate) rings: Vec<Vec<Vec2>>,
    region: Region,
    /// How far simplifying may have moved the boundary.
    blur: f64,
}

/// Converts between the drawing's coordinates and the sketch's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    centre: Vec2,
    unit: f64,
}

impl Frame {
    pub(crate) fn inward(&self, point: [f64; 2]) -> Vec2 {
        let Vec2 { x, y } = (geometry::vector(point) - self.centre) / self.unit;
        Vec2::new(x, -y)
    }

    pub(crate) fn outward(&self, point: Vec2) -> [f64; 2] {
        [self.centre.x + point.x * self.unit, self.centre.y - point.y * self.unit]
    }
}

impl Sketch {
    pub(crate) fn new(drawing: &Drawing) -> Self {
        let corners: Vec<Vec2> = drawing.rings().iter().flatten().copied().map(geometry::vector).collect();
        let frame = Frame { centre: geometry::mean(&corners), unit: drawing.area().sqrt() };
        let (rings, blur) = simplify::smoothed(drawing.rings(), drawing.area());
        let inward = |ring: &Ring| ring.iter().rev().map(|&corner| frame.inward(corner)).collect();
        let rings: Vec<Vec<Vec2>> = rings.iter().map(inward).collect();
        Self { frame, region: Region::new(&rings), rings, blur }
    }

    pub(crate) fn is_within(&self, point: Vec2, margin: f64) -> bool {
        self.region.is_within(point, margin)
    }

    /// Whether a disc of this radius fits anywhere within `margin` of the drawn area.
    pub(crate) fn has_room_for(&self, radius: f64, margin: f64) -> bool {
        let ring = |ring: &Vec<Vec2>| ring.iter().map(|corner| [corner.x, corner.y]).collect();
        let area = enclosed(&self.rings.iter().map(ring).collect::<Vec<_>>(), FillRule::NonZero);
        !simplify::region(&area, margin / 4.0).buffer(1.25 * margin).buffer(-radius).0.is_empty()
    }

    /// At least the Hausdorff distance to the area of `pieces`, over the square root of that area.
    pub(crate) fn deviation(&self, pieces: &[Vec<Vec2>]) -> f64 {
        let side = pieces.iter().map(|ring| geometry::area(ring)).sum::<f64>().sqrt();
        (self.region.distance(&Region::new(pieces)) + self.blur) / side
    }
}
