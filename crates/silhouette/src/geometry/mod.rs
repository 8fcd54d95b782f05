//! Floating-point geometry, which everything else in the crate builds on.
//!
//! Points and directions are kurbo's `Vec2`, and the only transform is [`Similarity`]. Polygons become `geo`'s for
//! Boolean operations, buffering and simplifying, and `nalgebra` only solves linear systems.
//!
//! In matching, snapping and fitting, y runs upward and the unit of length is the side of a square with the pieces'
//! total area.

mod convert;
mod faces;
mod groups;
mod hausdorff;
mod pieces;
mod polygon;
mod ranked;
mod segment;
mod similarity;
pub(crate) mod simplify;
mod straighten;
mod symmetry;

pub(crate) use convert::{
    Ring, boundary_of, enclosed, overlap, polygon_of, region_of, ring_of, rings_of, vector,
};
pub(crate) use faces::{is_sliver, strips};
pub(crate) use groups::connected;
pub(crate) use hausdorff::Region;
pub(crate) use pieces::{Anchor, Form, PieceTable, Placement};
pub(crate) use polygon::{area, bounds, centroid, distance, hole_count, mean, separation, sides};
pub(crate) use ranked::Ranked;
pub(crate) use segment::{Segment, Stretch};
pub(crate) use similarity::{Similarity, turn_between, turned};
pub(crate) use straighten::straight_sides;
pub(crate) use symmetry::Symmetry;
