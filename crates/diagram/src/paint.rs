//! Colours and pens.

use std::fmt;

/// An sRGB colour, which may be translucent. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    rgb: [u8; 3],
    alpha: u8,
}

impl Colour {
    /// Pure black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Pure white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    /// Red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        self.rgb
    }

    /// The same colour, from invisible at 0 to opaque at 1.
    #[must_use]
    pub fn with_opacity(self, opacity: f64) -> Self {
        Self { alpha: (opacity * 255.0).round() as u8, ..self }
    }

    /// This colour at `share` 0, turning into `other` at 1.
    #[must_use]
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8;
        Self { rgb: [0, 1, 2].map(|i| mix(self.rgb[i], other.rgb[i])), alpha: mix(self.alpha, other.alpha) }
    }

    /// Whether white reads better on it than black.
    pub fn is_dark(self) -> bool {
        self.luma() < 132.0
    }

    /// Its brightness from 0 to 255, with the weights of ITU-R BT.601.
    pub(crate) fn luma(self) -> f64 {
        let [red, green, blue] = self.rgb.map(f64::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }

    pub(crate) fn opacity(self) -> f64 {
        f64::from(self.alpha) / 255.0
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A little over 0.25 pt, in millimetres: a press may lose a thinner line.
const THINNEST_LINE: f64 = 0.09;

/// How a line is drawn. Ends and corners are round unless [`Stroke::sharp`], so a thin tip grows no spike.
///
/// However it is scaled, it is written at least 0.25 pt wide, except on a [`Cutter`](crate::Cutter)'s sheets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    pub(crate) dash: Option<[f64; 2]>,
    pub(crate) is_sharp: bool,
    is_hairline: bool,
}

impl Stroke {
    /// A solid line, `width` millimetres wide.
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None, is_sharp: false, is_hairline: false }
    }

    /// The same line, broken into dashes and gaps of these lengths.
    #[must_use]
    pub fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }

    /// The same line with mitred corners, stopping dead at its ends.
    #[must_use]
    pub fn sharp(self) -> Self {
        Self { is_sharp: true, ..self }
    }

    /// The same line at exactly its width, however thin: some cutters take only such lines for cuts.
    pub(crate) fn hairline(self) -> Self {
        Self { is_hairline: true, ..self }
    }

    /// The line as a file has it.
    pub(crate) fn written(self) -> Self {
        if self.is_hairline || self.width <= 0.0 {
            self
        } else {
            Self { width: self.width.max(THINNEST_LINE), ..self }
        }
    }

    pub(crate) fn scaled(self, scale: f64) -> Self {
        Self { width: self.width * scale, dash: self.dash.map(|dash| dash.map(|part| part * scale)), ..self }
    }
}
