//! What a terminal lets a chart use.

use crate::Side;

/// What a chart may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// ASCII, for a pipe or a file. Scripts read it, so it does not change.
    Text,
    /// Lines and chess glyphs too.
    Terminal,
    /// Escape sequences for colour too.
    ColourTerminal,
}

/// How a chart is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChartStyle {
    /// What it may use.
    pub medium: Medium,
    /// The player who sits at the bottom.
    pub side: Side,
}

impl ChartStyle {
    /// Plain text, from White's side.
    pub const TEXT: Self = Self { medium: Medium::Text, side: Side::White };
}
