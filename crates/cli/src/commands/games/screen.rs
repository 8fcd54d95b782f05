//! What the terminal can show, and how much.

use std::io::{self, IsTerminal};

use stomakhion::game::Side;
use stomakhion::game::support::{ChartStyle, Medium};
use stomakhion_text::controls_shown;
use terminal_size::{Height, Width, terminal_size_of};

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
    let width = size().0.clamp(20, USUAL_SIZE.0);
    let mut lines = Vec::new();
    for paragraph in controls_shown(text).split('\n') {
        let letters = Vec::from_iter(paragraph.chars());
        let mut rest = letters.as_slice();
        while rest.len() >= width {
            let space = rest[..width].iter().rposition(|&letter| letter == ' ');
            lines.push(String::from_iter(&rest[..space.unwrap_or(width - 1)]));
            rest = &rest[space.map_or(width - 1, |space| space + 1)..];
        }
        lines.push(String::from_iter(rest));
    }
    lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
