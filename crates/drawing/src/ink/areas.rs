//! Growing, shrinking and filling areas, with their corners kept sharp.

use geo::orient::Direction;
use geo::{Area, Coord, Euclidean, Length, LineString, MultiPolygon, Orient, Polygon, Rect};
use stomakhion_overlay::{BooleanOps, Buffer, SHARPEST_TIP, lines_of};

use crate::geometry::{Ring, boundary_of, region_of, rings_of, sharp_corners, simplify, vector};

/// A corner that is not a tip of the figure is cut off if it is sharper than this, as a long spike would do harm.
const SHARPEST_BEND: f64 = 0.7;

/// The area with every side moved out by `distance`, or in if that is negative.
pub(crate) fn grown(region: &MultiPolygon, distance: f64) -> MultiPolygon {
    region.mitred(distance, if distance > 0.0 { SHARPEST_TIP } else { SHARPEST_BEND })
}

/// The same for a rectangle.
pub(crate) fn widened(bounds: Rect, distance: f64) -> Rect {
    let margin = Coord { x: distance, y: distance };
    Rect::new(bounds.min() - margin, bounds.max() + margin)
}

/// With straight sides and sharp corners, where pixels left steps and blunt tips that would spoil an offset.
pub(crate) fn sharpened(region: &MultiPolygon, slack: f64) -> MultiPolygon {
    if slack == 0.0 {
        return region.clone();
    }
    let sharp = |ring: Ring| sharp_corners(&Vec::from_iter(ring.into_iter().map(vector)), slack);
    region_of(&Vec::from_iter(rings_of(&simplify::region(region, 0.3 * slack)).into_iter().map(sharp)))
}

/// The area without whatever is narrower than twice `radius`, but for its tips.
pub(crate) fn opened(region: &MultiPolygon, radius: f64, pixel: f64) -> MultiPolygon {
    // Simplifying also takes off the bumps that are left where lines met the area.
    let core = simplify::region(&grown(region, -radius), (0.7 * pixel).max(0.15 * radius));
    grown(&core, radius + 0.3 * pixel).intersection(region)
}

/// The area with its gaps that are narrower than twice `radius` filled, but for its notches.
pub(crate) fn closed(region: &MultiPolygon, radius: f64, pixel: f64) -> MultiPolygon {
    let swollen = simplify::region(region, 0.7 * pixel).mitred(radius, SHARPEST_BEND);
    let swollen = simplify::region(&swollen, (0.7 * pixel).max(0.3 * radius));
    swollen.mitred(-radius, SHARPEST_TIP).union(region)
}

/// All that a closed line encloses.
pub(super) fn inside(line: &LineString) -> Polygon {
    Polygon::new(line.clone(), Vec::new()).orient(Direction::Default)
}

pub(super) fn union(parts: impl IntoIterator<Item = Polygon>) -> MultiPolygon {
    stomakhion_overlay::unary_union(
        &parts.into_iter().map(|part| part.orient(Direction::Default)).collect::<Vec<_>>(),
    )
}

/// What is left when each coat in turn is painted, if its flag is set, or else rubbed out.
pub(crate) fn painted(coats: &[(&MultiPolygon, bool)]) -> MultiPolygon {
    /// A hairline, as a share of the square root of the area. One is left where a rounded edge is rubbed out.
    const HAIRLINE: f64 = 1e-3;
    fn halved(coats: &[(&MultiPolygon, bool)]) -> MultiPolygon {
        let all = |coats: &[(&MultiPolygon, bool)], is_ink: bool| {
            stomakhion_overlay::unary_union(coats.iter().filter(|coat| coat.1 == is_ink).map(|coat| coat.0))
        };
        match coats {
            [(only, true)] => (*only).clone(),
            _ if coats.iter().is_sorted_by_key(|coat| coat.1) => all(coats, true),
            _ => {
                let (lower, upper) = coats.split_at(coats.len() / 2);
                halved(lower).difference(&all(upper, false)).union(&halved(upper))
            }
        }
    }
    let region = halved(coats);
    let is_rubbed = !coats.iter().is_sorted_by_key(|coat| coat.1);
    if is_rubbed { opened(&region, HAIRLINE * region.unsigned_area().sqrt(), 0.0) } else { region }
}

/// Whether a part or a hole is no wider than a line or a letter's stroke, in a figure of this area.
pub(crate) fn is_thin(part: &Polygon, figure: f64) -> bool {
    part.unsigned_area() <= 0.01 * figure.sqrt() * perimeter(part)
}

/// The area with its holes filled.
pub(crate) fn outline_of(region: &MultiPolygon) -> MultiPolygon {
    union(region.iter().map(|part| inside(part.exterior())))
}

pub(crate) fn largest_area<'a>(parts: impl IntoIterator<Item = &'a (impl Area<f64> + 'a)>) -> f64 {
    parts.into_iter().map(Area::unsigned_area).fold(0.0, f64::max)
}

pub(super) fn perimeter(part: &Polygon) -> f64 {
    lines_of(part).map(|ring| Euclidean.length(ring)).sum()
}

/// Whether two readings of one file are so alike that only one need be tried.
pub(crate) fn is_alike(a: &MultiPolygon, b: &MultiPolygon) -> bool {
    boundary_of(a).count() == boundary_of(b).count()
        && (a.unsigned_area() - b.unsigned_area()).abs() <= 5e-4 * a.unsigned_area()
}
