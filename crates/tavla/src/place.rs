//! Where a piece can be.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::ParseError;
use stomakhion_game::support::{ones, quoted};

/// A set of places, a bit each, in the order of travel.
pub(crate) type Places = u32;

pub(crate) const OUTSIDE: Places = Place::BAR.bit() | Place::WAITING.bit();
pub(crate) const TRACK: Places = points(1, 24);
pub(crate) const HOME: Places = points(19, 24);

pub(crate) const fn points(first: u8, last: u8) -> Places {
    (4 << last) - (2 << first)
}

/// The bar, the waiting pieces, one of the points 1 to 24, or off the board. They sort in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

impl Place {
    /// Where a hit piece goes: `bar`.
    pub const BAR: Self = Self(0);
    /// Where a piece waits for its first entry: `in`.
    pub const WAITING: Self = Self(1);
    /// Where a piece goes when it is borne off: `off`.
    pub const OFF: Self = Self(26);

    /// The point with this number, if it is from 1 to 24.
    pub fn point(number: u8) -> Option<Self> {
        (1..=24).contains(&number).then(|| Self(number + 1))
    }

    /// Its number, if it is a point.
    pub fn number(self) -> Option<u8> {
        (self.bit() & TRACK != 0).then(|| self.progress())
    }

    /// Every place, in order.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::BAR.0..=Self::OFF.0).map(Self)
    }

    /// The pips that a piece here has travelled: 0 outside, and 25 when off.
    #[inline]
    pub(crate) fn progress(self) -> u8 {
        self.0.saturating_sub(1)
    }

    /// Where a die takes a piece from here, if nothing is in the way.
    #[inline]
    pub(crate) fn after(self, die: u8) -> Self {
        Self(self.0.max(1) + die).min(Self::OFF)
    }

    #[inline]
    pub(crate) const fn index(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub(crate) const fn bit(self) -> Places {
        1 << self.0
    }

    #[inline]
    pub(crate) fn among(places: Places) -> impl Iterator<Item = Self> {
        ones(places).map(Self)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BAR => f.pad("bar"),
            Self::WAITING => f.pad("in"),
            Self::OFF => f.pad("off"),
            point => point.progress().fmt(f),
        }
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let place = match text.to_lowercase().as_str() {
            "bar" => Some(Self::BAR),
            "in" => Some(Self::WAITING),
            "off" => Some(Self::OFF),
            number => number.parse().ok().and_then(Self::point),
        };
        place.ok_or_else(|| {
            ParseError::new(format_args!("{} is not a place; write bar, in, 1 to 24 or off", quoted(text)))
        })
    }
}
