//! Exact geometry on numbered points, directions, angles and lengths. It knows nothing of pieces.

mod bounds;
mod directions;
mod interner;
mod outline;
mod points;
mod region;
mod splice;
mod subtraction;

pub(crate) use bounds::Bounds;
pub(crate) use directions::Direction;
pub(crate) use interner::{Angle, Interner, Length};
pub(crate) use outline::Outline;
pub(crate) use points::{Edge, PointId, PointTable};
pub(crate) use region::Region;
pub(crate) use splice::{Refusal, splice};
pub(crate) use subtraction::Subtractor;
