//! The 64 squares.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::ParseError;
use stomakhion_game::support::{ones, quoted};

/// A set of squares. Each sector is four bits, ring `a` lowest, so that turning the board rotates the word.
pub(crate) type Squares = u64;

pub(crate) const RING_A: Squares = 0x1111_1111_1111_1111;
pub(crate) const RING_D: Squares = RING_A << 3;

/// The squares of a sector, numbered from 1.
pub(crate) const fn sector(number: u32) -> Squares {
    0xF << (4 * (number - 1))
}

/// A square, `a1` to `d16`: a ring, from the outermost, and a sector.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a ring from 0 to 3 and a sector from 0 to 15.
    #[doc(hidden)]
    pub fn new(ring: u8, sector: u8) -> Option<Self> {
        (ring < 4 && sector < 16).then(|| Self(4 * sector + ring))
    }

    /// Every square, sector by sector.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The ring, from 0 for `a` to 3 for `d`.
    #[inline]
    pub const fn ring(self) -> u8 {
        self.0 % 4
    }

    /// The sector, from 0 for sector 1 to 15 for sector 16.
    #[inline]
    pub const fn sector(self) -> u8 {
        self.0 / 4
    }

    /// Whether the square is dark, as `a1` is.
    pub(crate) const fn is_dark(self) -> bool {
        (self.ring() + self.sector()).is_multiple_of(2)
    }

    pub(crate) fn ring_letter(self) -> char {
        char::from(b'a' + self.ring())
    }

    /// The square on the same ring, this many sectors higher.
    #[inline]
    pub(crate) fn ahead(self, sectors: i8) -> Self {
        Self(self.0.wrapping_add_signed(4 * sectors) % 64)
    }

    /// The sectors from here to `other` the short way round, from -8 to 7.
    pub(crate) fn sectors_to(self, other: Self) -> i8 {
        (other.sector() as i8 - self.sector() as i8 + 8).rem_euclid(16) - 8
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    #[inline]
    pub(crate) const fn bit(self) -> Squares {
        1 << self.index()
    }

    #[inline]
    pub(crate) fn among(squares: Squares) -> impl Iterator<Item = Self> {
        ones(squares).map(Self)
    }

    /// The first of a set that is not empty.
    #[inline]
    pub(crate) const fn first(squares: Squares) -> Self {
        Self(squares.trailing_zeros() as u8 % 64)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ring_letter(), self.sector() + 1)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let square = || {
            let (ring, number) = text.split_at_checked(1).filter(|(_, number)| !number.starts_with('+'))?;
            let ring = ring.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            Self::new(ring, number.parse::<u8>().ok()?.checked_sub(1)?)
        };
        square()
            .ok_or_else(|| ParseError::new(format_args!("{} is not a square from a1 to d16", quoted(text))))
    }
}
