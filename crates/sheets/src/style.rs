//! How figures are drawn.

use stomakhion_diagram::Theme;

/// A theme, and what is drawn besides the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub(crate) theme: Theme,
    pub(crate) has_labels: bool,
    pub(crate) has_grid: bool,
    /// Whether the name of a piece that lies face down is circled.
    pub(crate) marks_flips: bool,
}

impl Style {
    /// Plain pieces in this theme.
    pub fn new(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }

    /// Whether each piece shows its name.
    #[must_use]
    pub fn labels(self, has_labels: bool) -> Self {
        Self { has_labels, ..self }
    }

    /// Whether the grid of whole coordinates is drawn over the figure.
    #[must_use]
    pub fn grid(self, has_grid: bool) -> Self {
        Self { has_grid, ..self }
    }
}
