//! Floating-point geometry, which the search for figures shares.
//!
//! Points and directions are kurbo's `Vec2`. Polygons become `geo`'s for Boolean operations, buffering and simplifying.

mod convert;
mod faces;
mod groups;
mod polygon;
mod segment;
mod similarity;
pub mod simplify;
mod straighten;

pub use convert::{Ring, boundary_of, enclosed, overlap, polygon_of, region_of, ring_of, rings_of, vector};
pub(crate) use faces::{is_sliver, strips};
pub(crate) use groups::connected;
pub use polygon::{area, bounds, centroid, distance, hole_count, separation, sides};
pub use segment::{Segment, Stretch};
pub use similarity::{Similarity, mean, moved, turn_between, turned};
pub(crate) use straighten::sharp_corners;
pub use straighten::straight_sides;
