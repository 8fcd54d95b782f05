//! A drawing in the search's own frame: centred, of area one, and with y upward.

use geo::Buffer;
use geo::bool_ops::FillRule;
use kurbo::Vec2;

use crate::deviation::Region;
use crate::drawing::{Drawing, Ring};
use crate::read::enclosed;
use crate::{plane, simplify};

/// A boundary with more corners than this is simplified first, by the least of `BLURS` that is enough.
pub(crate) const MOST_CORNERS: usize = 4000;
const BLURS: [f64; 5] = [2e-5, 8e-5, 3e-4, 1.2e-3, 5e-3];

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
        let Vec2 { x, y } = (plane::vector(point) - self.centre) / self.unit;
        Vec2::new(x, -y)
    }

    pub(crate) fn outward(&self, point: Vec2) -> [f64; 2] {
        [self.centre.x + point.x * self.unit, self.centre.y - point.y * self.unit]
    }
}

/// The drawing's rings with few enough corners, if that can be, and how far they may have moved.
pub(crate) fn smoothed(drawing: &Drawing) -> (Vec<Ring>, f64) {
    let mut smoothed = (drawing.rings().to_vec(), 0.0);
    for blur in BLURS {
        if smoothed.0.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            let simplified = |ring: &Ring| simplify::ring(ring, blur * drawing.area().sqrt());
            smoothed = (drawing.rings().iter().map(simplified).collect(), blur);
        }
    }
    smoothed
}

impl Sketch {
    pub(crate) fn new(drawing: &Drawing) -> Self {
        let corners: Vec<Vec2> = drawing.rings().iter().flatten().copied().map(plane::vector).collect();
        let frame = Frame { centre: plane::mean(&corners), unit: drawing.area().sqrt() };
        let (rings, blur) = smoothed(drawing);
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
        let side = pieces.iter().map(|ring| plane::area(ring)).sum::<f64>().sqrt();
        (self.region.distance(&Region::new(pieces)) + self.blur) / side
    }
}
