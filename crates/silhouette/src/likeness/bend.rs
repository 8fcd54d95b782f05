//! How an outline bends, as it looks from a little way off.

use kurbo::Vec2;

use super::boundary::Side;
use super::measure::{CELL, EPSILON};
use crate::geometry::turn_between;

/// A bend is measured between the points this far before and after it. So a tip is a tip whether it is pointed, round
/// or cut square, and a small step is no notch.
pub(super) const SPAN: f64 = 2.0 * CELL;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bend {
    pub(super) place: Vec2,
    /// The mean of the unit directions before and after, made a unit again.
    pub(super) heading: Vec2,
    /// In radians: positive at a tip, and negative in a notch.
    pub(super) turn: f64,
}

impl Bend {
    /// Whether the two turn the same way within `reach` of each other, and so look like one.
    pub(super) fn is_with(&self, other: &Self, reach: f64) -> bool {
        self.turn * other.turn > 0.0
            && (self.place - other.place).length_squared() < (reach + EPSILON).powi(2)
    }

    /// At a distance `along` one of the `sides` of a boundary.
    pub(super) fn at(sides: &[Side], side: &Side, along: f64) -> Self {
        let (mut before, mut back, mut after, mut on) = (side, along - SPAN, side, along + SPAN);
        for _ in sides {
            if back < 0.0 {
                before = &sides[before.links[0]];
                back += before.length;
            } else if on > after.length {
                on -= after.length;
                after = &sides[after.links[1]];
            } else {
                break;
            }
        }
        let (place, unit) = (side.at(along), |chord: Vec2| chord / (chord.length() + EPSILON));
        let (arriving, leaving) = (unit(place - before.at(back)), unit(after.at(on) - place));
        Self { place, heading: unit(arriving + leaving), turn: turn_between(arriving, leaving).angle() }
    }
}
