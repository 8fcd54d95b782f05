//! Sheets of paper.

use std::str::FromStr;

use crate::Error;
use crate::length::measure_sides;
use crate::limits::MIN_PAPER_SIDE;

/// The size of a sheet, read from a name (`A4`, `Letter`, `A3-landscape`) or a size (`50x70cm`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    width: f64,
    height: f64,
}

const NAMED: [(&str, f64, f64); 9] = [
    ("a0", 841.0, 1189.0),
    ("a1", 594.0, 841.0),
    ("a2", Paper::A2.width, Paper::A2.height),
    ("a3", 297.0, 420.0),
    ("a4", Paper::A4.width, Paper::A4.height),
    ("a5", 148.0, 210.0),
    ("letter", Paper::LETTER.width, Paper::LETTER.height),
    ("legal", 215.9, 355.6),
    ("tabloid", 279.4, 431.8),
];

impl Paper {
    /// 420 x 594 mm.
    pub const A2: Self = Self { width: 420.0, height: 594.0 };
    /// 210 x 297 mm.
    pub const A4: Self = Self { width: 210.0, height: 297.0 };
    /// 8.5 x 11 inches.
    pub const LETTER: Self = Self { width: 215.9, height: 279.4 };

    /// The width in millimetres.
    #[doc(hidden)]
    pub fn width(self) -> f64 {
        self.width
    }

    /// The height in millimetres.
    #[doc(hidden)]
    pub fn height(self) -> f64 {
        self.height
    }

    /// The same sheet on its side.
    #[must_use]
    pub(crate) fn turned(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    fn named(name: &str) -> Option<Self> {
        let upright = name.strip_suffix("landscape");
        let name = upright.or(name.strip_suffix("portrait")).unwrap_or(name).trim_end_matches(['-', ' ']);
        let &(_, width, height) = NAMED.iter().find(|(known, ..)| *known == name)?;
        let paper = Self { width, height };
        Some(if upright.is_some() { paper.turned() } else { paper })
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let lower = typed.trim().to_lowercase();
        if let Some(paper) = Self::named(&lower) {
            return Ok(paper);
        }
        let [width, height] = measure_sides(typed, Error::NotAPaper)?;
        if width.min(height) < MIN_PAPER_SIDE {
            Err(Error::PaperTooSmall)
        } else {
            Ok(Self { width, height })
        }
    }
}
