//! Floating-point geometry, which everything else in the crate builds on.

mod convert;
mod groups;
mod hausdorff;
mod pieces;
mod plane;
mod ranked;
pub(crate) mod simplify;
mod straighten;

pub(crate) use convert::{Ring, enclosed, polygon_of, rings_of};
pub(crate) use groups::connected;
pub(crate) use hausdorff::Region;
pub(crate) use pieces::{Form, Kit, Pose, Seat};
pub(crate) use plane::{
    Segment, Similarity, Stretch, area, mean, separation, sides, turn_between, turned, vector,
};
pub(crate) use ranked::Ranked;
pub(crate) use straighten::straight_sides;
