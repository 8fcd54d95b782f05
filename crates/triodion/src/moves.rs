//! A move and its notation.

use std::fmt;
use std::str::FromStr;

use stomakhion_game::ParseError;
use stomakhion_game::support::{quoted, tidy};

use crate::BoardPoint;

/// A placement (`d2`) or a slide or flight (`d2-d3`), with any capture (`d2-d3xa1`).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Option<BoardPoint>,
    pub(crate) to: BoardPoint,
    pub(crate) capture: Option<BoardPoint>,
}

impl Move {
    /// The point that the piece leaves, unless it comes from the hand.
    pub const fn from(self) -> Option<BoardPoint> {
        self.from
    }

    /// The point that the piece fills.
    pub const fn to(self) -> BoardPoint {
        self.to
    }

    /// The point of the piece that is taken.
    pub const fn capture(self) -> Option<BoardPoint> {
        self.capture
    }
}

#[doc(hidden)]
impl Move {
    /// Places a piece from the hand.
    pub const fn place(to: BoardPoint) -> Self {
        Self { from: None, to, capture: None }
    }

    /// Slides or flies a piece on the board.
    pub const fn slide(from: BoardPoint, to: BoardPoint) -> Self {
        Self { from: Some(from), to, capture: None }
    }

    /// The same move, taking the piece on `victim`.
    #[must_use]
    pub const fn capturing(self, victim: BoardPoint) -> Self {
        Self { capture: Some(victim), ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from {
            write!(f, "{from}-")?;
        }
        write!(f, "{}", self.to)?;
        self.capture.map_or(Ok(()), |victim| write!(f, "x{victim}"))
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = tidy(text).to_lowercase().replace(char::is_whitespace, "");
        if plain.starts_with(|c: char| c.is_ascii_digit())
            && plain.chars().all(|c| c.is_ascii_digit() || c == '-' || c == 'x')
        {
            return Err(ParseError::new(format_args!(
                "{} is not a move; points numbered 1 to 24 cannot be read, since boards number them in \
                 different orders. Write a letter and a number from a1 to g7, as in d2",
                quoted(text)
            )));
        }
        let (travel, capture) =
            plain.split_once('x').map_or((&*plain, None), |(travel, victim)| (travel, Some(victim)));
        let travel = travel.strip_suffix('-').filter(|_| capture.is_some()).unwrap_or(travel);
        let joined = travel.split_at_checked(2).filter(|_| travel.len() == 4);
        let (from, to) =
            travel.split_once('-').or(joined).map_or((None, travel), |(from, to)| (Some(from), to));
        if [from, Some(to), capture]
            .into_iter()
            .flatten()
            .any(|point| !matches!(point.as_bytes(), [_, b'0'..=b'9']))
        {
            return Err(ParseError::new(format_args!(
                "{} is not a move; write d2, d2-d3 or d2-d3xa1",
                quoted(text)
            )));
        }
        Ok(Self {
            from: from.map(str::parse).transpose()?,
            to: to.parse()?,
            capture: capture.map(str::parse).transpose()?,
        })
    }
}
