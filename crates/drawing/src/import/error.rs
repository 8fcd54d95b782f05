//! Why a file could not be read.

use thiserror::Error;

use crate::phrases::listed;

/// Why a file is not a usable drawing. Each message names the cause and the fix.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// The file holds nothing.
    #[error("the file is empty; save the drawing again")]
    Empty,
    /// The file is of a kind that is not read; the text says which.
    #[error("this is {0}; save the figure as plain SVG, ASCII DXF, PNG or JPEG")]
    OtherFormat(&'static str),
    /// The file ends too soon.
    #[error("the file is cut off before its end; save or copy it again")]
    CutOff,
    /// The file breaks the rules of its format; the text says where.
    #[error("the file is damaged: {0}; save it again from the program that made it")]
    Damaged(String),
    /// Nothing visible has any area.
    #[error("nothing visible is drawn; draw the figure as a filled shape or a closed outline")]
    NothingDrawn,
    /// Lines are drawn, but they enclose nothing.
    #[error("only open paths are drawn; join the ends of the outline to close it, or give it a fill")]
    OpenPath,
    /// An SVG file holds a bitmap and no shapes.
    #[error("this SVG only wraps a bitmap; use the PNG or JPEG itself, or trace it into a path")]
    OnlyBitmap,
    /// A picture has no part that stands out from the rest.
    #[error("the picture shows no silhouette; use a figure that stands out from a plain ground")]
    NoContrast,
    /// The outline has too many corners, even when it is simplified.
    #[error(
        "the outline has too many corners for a figure, over {}; remove any texture, hatching, lettering or specks, \
         and keep one bold shape on a plain ground",
        crate::geometry::simplify::MOST_CORNERS
    )]
    TooIntricate,
    /// The lines have too many corners to be joined into an outline.
    #[error(
        "the lines have over {} corners in all, as each curve counts as many; delete any outlined text, pattern or \
         traced picture, or save the drawing as PNG",
        super::limits::MAX_CORNERS
    )]
    TooManyCorners,
    /// No visible layer or element has the name asked for.
    #[error("nothing visible is called {name:?}; {}", choices(known))]
    #[non_exhaustive]
    NoSuchPart {
        /// The name asked for.
        name: String,
        /// The names that could be asked for.
        known: Vec<String>,
    },
    /// The file is past one of the stated limits.
    #[error("the drawing is past the limit of {limit} {what}; simplify it, or save the figure on its own")]
    #[non_exhaustive]
    PastLimit {
        /// The most that is allowed.
        limit: usize,
        /// What is limited.
        what: &'static str,
    },
    /// A picture has more pixels than are decoded.
    #[error(
        "the picture is too large: it has {width} × {height} pixels, and the limit is {limit} {what}; \
         crop it or scale it down, to about 2000 pixels across"
    )]
    #[non_exhaustive]
    TooManyPixels {
        /// Its width in pixels.
        width: usize,
        /// Its height in pixels.
        height: usize,
        /// The most that is allowed.
        limit: usize,
        /// What is limited.
        what: &'static str,
    },
    /// An SVG file uses CSS that could change its shape, and that is not supported; the text names it.
    #[error(
        "it uses CSS that is not supported and could change the shape: {0}; save it as plain SVG, or as PNG"
    )]
    UnsupportedStyle(String),
    /// An SVG file has a mask, with this id, that is more than opaque fills.
    #[error(
        "the mask {0:?} is not made of solid fills alone, so what it shows cannot be told; use a clip, or save as PNG"
    )]
    UnsupportedMask(String),
    /// A DXF file draws something other than flat, straight lines; the text says what and where.
    #[error("{0}; redraw it, freeze its layer, or select another")]
    UnsupportedEntity(String),
    /// A picture uses a part of its format that is not supported; the text says which.
    #[error("the picture cannot be decoded here ({0}); open it in a viewer and save it as PNG")]
    Undecodable(String),
}

impl ReadError {
    pub(crate) fn past_limit(limit: usize, what: &'static str) -> Self {
        Self::PastLimit { limit, what }
    }
}

fn choices(known: &[String]) -> String {
    match known {
        [] => "the drawing has no named layers or ids".to_owned(),
        _ => format!("choose from {}", listed(known, 20)),
    }
}
