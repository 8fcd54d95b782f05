//! Floating-point geometry for drawings and measured pieces. Points and directions are kurbo's `Vec2`.

// The crate is no part of the public interface.
#![allow(missing_docs)]

mod contacts;
mod polygon;
mod segment;
mod similarity;

pub use contacts::{Adjustment, Contacts, Neighbour};
pub use kurbo::Vec2;
pub use polygon::{all_sides, area, bounds, centroid, distance, perimeter, separation, sides};
pub use segment::{Segment, Stretch};
pub use similarity::{Similarity, mean, moved, reflected, turn_between, turned};

#[inline]
pub fn vector([x, y]: [f64; 2]) -> Vec2 {
    Vec2::new(x, y)
}
