//! Floating-point geometry, which the search for figures shares.
//!
//! Points and directions are kurbo's `Vec2`. Polygons become `geo`'s for Boolean operations, buffering and simplifying.

mod convert;
mod faces;
mod groups;
pub(crate) mod network;
pub mod simplify;
mod straighten;

use stomakhion_solver::sorting::Order;

pub(crate) use convert::corners_of;
pub use convert::{Ring, boundary_of, enclosed, overlap, polygon_of, region_of, ring_of, rings_of};
pub(crate) use faces::strips;
pub(crate) use groups::connected;
pub use stomakhion_plane::*;
pub use straighten::{sharp_corners, straight_sides};

pub fn hole_count(shape: &stomakhion_exact::Shape) -> usize {
    shape.rings().count() - shape.parts().len()
}

/// The median of some sizes, each of which counts by its own size. Zero if there are none.
pub(crate) fn weighted_median(mut sizes: Vec<f64>) -> f64 {
    sizes.order_by(f64::total_cmp);
    let mut half = sizes.iter().sum::<f64>() / 2.0;
    let is_middle = |size: &f64| {
        half -= size;
        half <= 0.0
    };
    sizes.into_iter().find(is_middle).unwrap_or(0.0)
}
