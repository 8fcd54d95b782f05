//! What the terminal can show, and how much.

use std::io::{self, IsTerminal};

use stomakhion::game::Side;
use stomakhion_game::support::{ChartStyle, Medium};
use stomakhion_text::controls_shown;
use terminal_size::{Height, Width, terminal_size_of};
use textwrap::{Options, WordSplitter};

use crate::output::terminal;

const USUAL_SIZE: (usize, usize) = (80, 24);

/// The best chart that standard output can show, from `side`. A pipe always gets the same one.
pub(super) fn chart_style(side: Side) -> ChartStyle {
    if !io::stdout().is_terminal() {
        return ChartStyle::TEXT;
    }
    ChartStyle {
        medium: if terminal::wants_colour() { Medium::ColourTerminal } else { Medium::Terminal },
        side,
    }
}

/// Columns and rows.
pub(super) fn size() -> (usize, usize) {
    terminal_size_of(io::stdout())
        .map_or(USUAL_SIZE, |(Width(columns), Height(rows))| (columns.into(), rows.into()))
}

/// Lines that fit the terminal, with control characters shown and not sent.
/// A no-break space becomes a space that ends no line.
pub(super) fn wrapped(text: &str) -> Vec<String> {
    // A character in the last column makes some terminals start a new line.
    let width = size().0.clamp(20, USUAL_SIZE.0) - 1;
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&controls_shown(text), options).iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
