//! The one way from an outline to its figures. It runs the generators, and chooses among their candidates.
//!
//! [`shown`] finds the figure that an outline shows, and [`alike`] the figures that look like it.

mod alike;
mod found;
mod shortlist;
mod shown;
mod solidity;
mod subject;
#[cfg(test)]
mod tests;

pub use found::{Match, Miss};
pub(crate) use shown::FULL_STEPS;
pub(crate) use subject::Finder;
