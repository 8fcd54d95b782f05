//! Exact plane geometry over the rationals with square roots.
//!
//! Nothing here rounds: a float may settle a sign when its error bound allows, and otherwise the
//! numbers themselves decide.
//!
//! ```
//! use stomakhion_exact::{Motion, Number, Point, Polygon, Vector};
//!
//! let triangle = Polygon::new([Point::new(0, 0), Point::new(2, 0), Point::new(0, 1)])?;
//! let eighth_turn = Motion::turning(&Vector::new(1, 0), &Vector::new(1, 1)).unwrap();
//! let turned = triangle.moved(&eighth_turn);
//!
//! assert_eq!(turned.corners()[2].x, "sqrt(2)".parse()?);
//! assert_eq!(turned.area(), Number::from(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod motion;
mod number;
mod point;
mod polygon;
mod ring;
mod shape;

pub use motion::Motion;
#[doc(hidden)]
pub use number::Estimate;
pub use number::{Number, ParseNumberError};
pub use point::{Point, Vector};
pub use polygon::Polygon;
pub use shape::{Part, Shape, ShapeError};
