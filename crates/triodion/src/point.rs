//! The 24 points and the 16 lines.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::ParseError;
use stomakhion_game::support::{ones, quoted};

use crate::board::{self, LINES_THROUGH, Points};

/// One of the 24 points, `a1` to `g7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoardPoint(u8);

impl BoardPoint {
    /// The point on a file and a rank, each counted from 0, if the board has one there.
    #[doc(hidden)]
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        Self::among(board::ALL).find(|point| (point.file(), point.rank()) == (file, rank))
    }

    /// Every point, in the order of a written position: ranks 7 down to 1, each from left to right.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..7).rev().flat_map(Self::on_rank)
    }

    /// The file, from 0 for `a` to 6 for `g`.
    pub fn file(self) -> u8 {
        self.coordinate([0, 1, 2, 2, 2, 1, 0, 0])
    }

    /// The rank, from 0 for `1` to 6 for `7`.
    pub fn rank(self) -> u8 {
        self.coordinate([2, 2, 2, 1, 0, 0, 0, 1])
    }

    /// Whether the two are neighbours on a line.
    #[doc(hidden)]
    pub fn is_adjacent(self, other: Self) -> bool {
        board::neighbours(self.bit()) & other.bit() != 0
    }

    fn coordinate(self, half_sides: [u8; 8]) -> u8 {
        let square = self.0 / 8;
        square + (3 - square) * half_sides[usize::from(self.0 % 8)]
    }

    pub(crate) fn on_rank(rank: u8) -> impl Iterator<Item = Self> {
        (0..7).filter_map(move |file| Self::new(file, rank))
    }

    #[inline]
    pub(crate) fn among(points: Points) -> impl Iterator<Item = Self> {
        ones(points).map(Self)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) fn bit(self) -> Points {
        1 << self.0
    }

    #[inline]
    pub(crate) fn lines(self) -> [Points; 2] {
        LINES_THROUGH[self.index()]
    }
}

impl fmt::Display for BoardPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl FromStr for BoardPoint {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let point = match *text.as_bytes() {
            [file, rank] => Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        };
        point.ok_or_else(|| {
            ParseError::new(format_args!("{} is not one of the board's points, such as d2", quoted(text)))
        })
    }
}

/// One of the 16 straight lines of three points, written `a1a4a7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line(pub(crate) Points);

impl Line {
    /// Every line.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> {
        let starting_at = |point: BoardPoint| {
            point.lines().into_iter().filter(move |line| line.trailing_zeros() == point.0.into())
        };
        BoardPoint::among(board::ALL).flat_map(starting_at).map(Self)
    }

    /// Its points, in alphabetical order.
    pub fn points(self) -> [BoardPoint; 3] {
        let mut points = [BoardPoint(0); 3];
        points.iter_mut().zip(BoardPoint::among(self.0)).for_each(|(slot, point)| *slot = point);
        points.sort_by_key(|point| (point.file(), point.rank()));
        points
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().iter().try_for_each(|point| point.fmt(f))
    }
}

impl FromStr for Line {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let point = |start: usize| Some(text.get(start..start + 2)?.parse::<BoardPoint>().ok()?.bit());
        let points = || Some(Self(point(0)? | point(2)? | point(4)?));
        points().filter(|line| text.len() == 6 && Self::all().any(|real| real == *line)).ok_or_else(|| {
            ParseError::new(format_args!("{} is not a line of three points, such as a1a4a7", quoted(text)))
        })
    }
}
