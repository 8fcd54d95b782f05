//! What can go wrong between a size as typed and a finished file.

use crate::limits::{DPI, MAX_MM, MAX_PAGES, MAX_PIXELS, MIN_PAPER_SIDE};

/// Why a length, a paper or a picture was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a number with a unit.
    #[error("{0:?} is not a length; write one such as 120mm, 12cm or 4.75in")]
    NotALength(String),
    /// A comma may mark decimals or thousands.
    #[error("the comma in {0:?} could mark decimals or thousands; write a point, as in 12.5cm, or nothing")]
    Comma(String),
    /// The length is negative or longer than any page.
    #[error("{0:?} is out of range; a length is between 0 and {max} mm", max = MAX_MM)]
    LengthOutOfRange(String),
    /// The text names no paper.
    #[error(
        "{0:?} is not a paper; use A0 to A5, Letter, Legal, Tabloid, a name such as A4-landscape, or a size \
         such as 50x70cm"
    )]
    NotAPaper(String),
    /// The paper has no room for a heading, a ruler and a picture.
    #[error("the paper is too small; each side must be at least {} mm", MIN_PAPER_SIDE)]
    PaperTooSmall,
    /// The text names no theme.
    #[error("{0:?} is not a theme; use colour, ivory, grey, photocopy or line")]
    NotATheme(String),
    /// The resolution is outside the supported range.
    #[error(
        "{0} dpi is out of range; use {min} to {max}",
        min = DPI.start(),
        max = DPI.end()
    )]
    DpiOutOfRange(f64),
    /// The bitmap would be too large.
    #[error(
        "{width} x {height} pixels is more than the limit of {max} million; lower the dpi or the size, or write \
         SVG or PDF",
        max = MAX_PIXELS / 1_000_000
    )]
    TooManyPixels {
        /// The width in pixels.
        width: u64,
        /// The height in pixels.
        height: u64,
    },
    /// The document would be too long.
    #[error("{0} pages is more than the limit of {max}; use a smaller size or larger paper", max = MAX_PAGES)]
    TooManyPages(usize),
    /// A page has no area, or is larger than PDF allows.
    #[error(
        "a picture of {0:.0} x {1:.0} mm is out of range; choose a size that keeps each side within {max} mm",
        max = MAX_MM
    )]
    PageOutOfRange(f64, f64),
    /// The encoder refused the scene.
    #[error("the picture could not be encoded: {0}")]
    Encoding(String),
    /// The text is not the size of a cutter's bed.
    #[error("{0:?} is not a bed; give its width and height, such as 600x400mm or 24x12in")]
    NotABed(String),
    /// A part does not fit the cutter's bed either way round.
    #[error(
        "{part} measures {:.1} x {:.1} mm, which is larger than the bed of {:.1} x {:.1} mm; choose a smaller size",
        size[0], size[1], bed[0], bed[1]
    )]
    LargerThanBed {
        /// What it is.
        part: String,
        /// Its width and height in millimetres.
        size: [f64; 2],
        /// The bed's.
        bed: [f64; 2],
    },
    /// The clearance leaves nothing of this part, or divides it.
    #[error("{0} is too narrow for this clearance; choose a smaller clearance or a larger size")]
    TooNarrow(String),
    /// The text names no built-in language.
    #[error("{0:?} is not a built-in language; use en, el or de, or a Fluent file such as fr.ftl")]
    NotALanguage(String),
    /// A Fluent file cannot be read.
    #[error("line {line}: {cause}")]
    Translation {
        /// The line of the faulty message, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
}
