//! Sets of colours that belong together.

use std::fmt;
use std::str::FromStr;

use crate::{Colour, Error};

/// The colours of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Colours that stay apart for colour-blind readers, on white.
    #[default]
    Colour,
    /// Ivory and wood, on cream.
    Ivory,
    /// Solid black and heavy lines, with no tint for a copier to lose.
    Photocopy,
    /// Thin black lines and nothing filled, to save toner.
    Line,
    /// Shades of grey, for a book printed in one ink.
    Grey,
}

/// Any two differ by at least 15 CIELAB units, also under simulated protanopia, deuteranopia and tritanopia.
const COLOURS: [u32; 14] = [
    0x2b508b, 0xdba633, 0x8fc7e8, 0xb33e29, 0xe2df9e, 0x359b8e, 0xec907c, 0xbbdbc9, 0x692d51, 0x4b75c6,
    0xf6d549, 0xcd6c25, 0x3d543d, 0x9a7fb8,
];

const IVORY_AND_WOOD: [u32; 14] = [
    0xf6e8c8, 0xb9834a, 0xe6cf9f, 0x7a4a2a, 0xd8b277, 0x96592f, 0xe9d3ae, 0x5a3722, 0xeeddb6, 0xc99a5e,
    0x87603f, 0xdfc39a, 0xa8703f, 0x6b4430,
];

/// Light and dark by turns, so that neighbours in a set's file differ.
const GREYS: [u8; 14] = [0x58, 0xd4, 0xc4, 0x68, 0xec, 0x94, 0xb0, 0xe0, 0x40, 0x78, 0xf6, 0xa2, 0x4c, 0x88];

#[doc(hidden)]
impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[Self::Colour, Self::Ivory, Self::Photocopy, Self::Line, Self::Grey];

    /// Whether it uses only black and white.
    pub fn is_monochrome(self) -> bool {
        matches!(self, Self::Photocopy | Self::Line)
    }

    /// The background.
    pub fn paper(self) -> Colour {
        self.pick(0xffffff, 0xfbf6ea, 0xff, Colour::WHITE)
    }

    /// Text and outlines.
    pub fn ink(self) -> Colour {
        self.pick(0x1d2433, 0x33200f, 0x00, Colour::BLACK)
    }

    /// Captions, coordinates and other quiet marks.
    pub fn muted(self) -> Colour {
        self.pick(0x5d6575, 0x75593c, 0x55, Colour::BLACK)
    }

    /// What should catch the eye: an arrow, a heading's rule.
    pub fn accent(self) -> Colour {
        self.pick(0xb5442e, 0x9a3b1c, 0x22, Colour::BLACK)
    }

    /// A pale area that ink reads well on: a panel, a light square.
    pub fn light(self) -> Colour {
        self.pick(0xf4efe4, 0xf0e2c0, 0xf0, Colour::WHITE)
    }

    /// An area that contrasts with [`Theme::light`] and shows both black and white on top. It is white in the
    /// monochrome themes, which must tell areas apart by lines.
    pub fn shade(self) -> Colour {
        self.pick(0x86a9c9, 0xb9834a, 0xa8, Colour::WHITE)
    }

    /// A solid figure.
    pub fn solid(self) -> Colour {
        self.pick(0x24395f, 0x5a3722, 0x40, if self == Self::Line { Colour::WHITE } else { Colour::BLACK })
    }

    /// The fill of the `index`th of a set of things. The first 14 are the most distinct; later ones are tints
    /// of them.
    pub fn piece(self, index: usize) -> Colour {
        let (round, place) = (index / COLOURS.len(), index % COLOURS.len());
        let colour = self.pick(COLOURS[place], IVORY_AND_WOOD[place], GREYS[place], Colour::WHITE);
        match round % 3 {
            _ if self.is_monochrome() => colour,
            0 => colour,
            1 => colour.mixed(Colour::WHITE, 0.4),
            _ => colour.mixed(Colour::BLACK, 0.25),
        }
    }

    /// The fill of a piece that may have its `own` red, green and blue, and otherwise takes the `index`th fill. A
    /// monochrome or grey theme stays so.
    pub fn own_or_piece(self, own: Option<[u8; 3]>, index: usize) -> Colour {
        let Some([red, green, blue]) = own.filter(|_| !self.is_monochrome()) else {
            return self.piece(index);
        };
        let own = Colour::hex(u32::from_be_bytes([0, red, green, blue]));
        if self == Self::Grey { Colour::BLACK.mixed(Colour::WHITE, own.luma() / 255.0) } else { own }
    }

    /// The colour of text on `fill`.
    pub fn ink_on(self, fill: Colour) -> Colour {
        if fill.is_dark() { self.paper() } else { self.ink() }
    }

    fn pick(self, colour: u32, ivory: u32, grey: u8, monochrome: Colour) -> Colour {
        match self {
            Self::Colour => Colour::hex(colour),
            Self::Ivory => Colour::hex(ivory),
            Self::Grey => Colour::hex(0x010101 * u32::from(grey)),
            Self::Photocopy | Self::Line => monochrome,
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Colour => "colour",
            Self::Ivory => "ivory",
            Self::Photocopy => "photocopy",
            Self::Line => "line",
            Self::Grey => "grey",
        })
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        match typed.trim().to_lowercase().as_str() {
            "colour" | "color" => Ok(Self::Colour),
            "ivory" | "wood" => Ok(Self::Ivory),
            "grey" | "gray" => Ok(Self::Grey),
            "photocopy" => Ok(Self::Photocopy),
            "line" | "toner" => Ok(Self::Line),
            _ => Err(Error::NotATheme(typed.to_owned())),
        }
    }
}
