//! Closed outlines in floats, and what pictures need to know of them.

use std::f64::consts::TAU;

use geo::{Area, Centroid, Contains, Distance, Euclidean, InteriorPoint};
use nalgebra::{Point2, Similarity2, Vector2};
use stomakhion_diagram::{Coord, Path, Rect};
use stomakhion_solver::sorting::Order;

/// The corners of a closed outline, with `y` running down the page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ring(pub(crate) Vec<Point2<f64>>);

/// A large circle inside a piece, where its label goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InscribedCircle {
    pub(crate) centre: Point2<f64>,
    pub(crate) radius: f64,
}

impl Ring {
    pub(crate) fn points(&self) -> impl Iterator<Item = Coord> {
        self.0.iter().map(|&corner| corner.into())
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = [Point2<f64>; 2]> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    pub(crate) fn moved(&self, motion: &Similarity2<f64>) -> Self {
        Self(self.0.iter().map(|corner| motion * corner).collect())
    }

    pub(crate) fn path(&self) -> Path {
        Path::polygon(self.points())
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::around(self.points())
    }

    /// Positive round an area and negative round a hole.
    pub(crate) fn area(&self) -> f64 {
        -self.to_geo().signed_area()
    }

    pub(crate) fn to_geo(&self) -> geo::Polygon {
        geo::Polygon::new(self.points().collect(), Vec::new())
    }

    /// Climbs from the middle of the piece to where its sides are farthest away.
    pub(crate) fn inscribed_circle(&self) -> InscribedCircle {
        const DIRECTIONS: u32 = 16;
        let polygon = self.to_geo();
        let middle = polygon.centroid().filter(|centroid| polygon.contains(centroid));
        let start =
            middle.or_else(|| polygon.interior_point()).map_or(self.0[0], |at| Point2::new(at.x(), at.y()));
        let spot_at = |centre: Point2<f64>| InscribedCircle {
            centre,
            radius: Euclidean.distance(&geo::Point::new(centre.x, centre.y), polygon.exterior()),
        };

        let mut best = spot_at(start);
        // A step shorter than the radius cannot leave the piece.
        let mut share = 0.5;
        while share > 0.02 {
            let step = share * best.radius;
            let headings = (0..DIRECTIONS).map(|turn| TAU * f64::from(turn) / f64::from(DIRECTIONS));
            let nearby =
                headings.map(|angle| spot_at(best.centre + step * Vector2::new(angle.cos(), angle.sin())));
            let gains = |spot: &InscribedCircle| spot.radius > best.radius + 0.02 * step;
            match nearby.filter(gains).reduce(|a, b| if b.radius > a.radius + 1e-6 * step { b } else { a }) {
                Some(better) => best = better,
                None => share /= 2.0,
            }
        }
        best
    }
}

pub(crate) fn bounds_of<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Rect {
    Rect::around(rings.into_iter().flat_map(Ring::points))
}

/// The rings from the smallest up, which puts each before any that surrounds it.
pub(crate) fn innermost_first(mut rings: Vec<Ring>) -> Vec<Ring> {
    rings.order_by(|a, b| a.area().abs().total_cmp(&b.area().abs()));
    rings
}

/// The turn about the origin.
pub(crate) fn turning(angle: f64) -> Similarity2<f64> {
    Similarity2::new(Vector2::zeros(), angle, 1.0)
}

/// A key to sort by, to a millionth, so that rounding does not decide between equal values.
pub(crate) fn sort_key(value: f64) -> i64 {
    (value * 1e6).round() as i64
}

/// The motion that enlarges `bounds` by `scale` and puts its middle at `centre`.
pub(crate) fn centring(bounds: Rect, scale: f64, centre: Coord) -> Similarity2<f64> {
    Similarity2::new(Vector2::from(centre) - scale * Vector2::from(bounds.centre()), 0.0, scale)
}

/// The greatest scale at which `bounds` fits in `room`.
pub(crate) fn fitting_scale(bounds: Rect, room: Rect) -> f64 {
    (room.width() / bounds.width()).min(room.height() / bounds.height())
}
