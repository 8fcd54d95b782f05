//! A gallery broken into rows of a given length, measured in cells.

use stomakhion_diagram::{Path, Rect, Scene, Stroke, Text, Theme};

use super::cell::{Cell, GAP};
use super::{Entry, Gallery, measure};
use crate::ring::fitting_scale;

const MOST_COLUMNS: usize = 200;
const SECTION_HEADING: f64 = 0.42;
/// The shape of a sheet that is tied to no paper.
const PREFERRED_ASPECT: f64 = 1.45;

pub(super) struct RowLayout<'a> {
    cell: &'a Cell,
    columns: usize,
    rows: Vec<Row<'a>>,
    pub(super) extent: Rect,
}

struct Row<'a> {
    /// The heading of its section, which may be empty.
    section: &'a str,
    is_first: bool,
    entries: &'a [Entry],
    /// The height of its tallest figure.
    height: f64,
}

impl Row<'_> {
    fn heading_height(&self) -> f64 {
        if self.is_first && !self.section.is_empty() { SECTION_HEADING } else { 0.0 }
    }
}

impl<'a> RowLayout<'a> {
    /// The plan, among those for each number of columns, that costs least.
    pub(super) fn best(gallery: &'a Gallery, cell: &'a Cell, cost: impl Fn(&Self) -> f64) -> Self {
        let heights: Vec<f64> = gallery.entries().map(|entry| cell.height_of(&entry.figure)).collect();
        let widest = gallery.sections.iter().map(|section| section.entries.len()).max().unwrap_or(0);
        let plan = |columns| Self::new(gallery, cell, &heights, columns);
        (2..=widest.min(MOST_COLUMNS))
            .map(plan)
            .fold(plan(1), |best, next| if cost(&next) < cost(&best) { next } else { best })
    }

    fn new(gallery: &'a Gallery, cell: &'a Cell, heights: &[f64], columns: usize) -> Self {
        let mut heights = heights.iter().copied();
        let mut rows = Vec::new();
        for section in &gallery.sections {
            for (index, entries) in section.entries.chunks(columns).enumerate() {
                let height = heights.by_ref().take(entries.len()).fold(0.0, f64::max);
                rows.push(Row { section: &section.heading, is_first: index == 0, entries, height });
            }
        }
        let below = cell.caption_height() + cell.gap_below();
        let height: f64 = rows.iter().map(|row| row.heading_height() + row.height + below).sum();
        let width = (cell.width() + GAP) * columns as f64 - GAP;
        Self { cell, columns, rows, extent: Rect::new(0.0, 0.0, width, (height - cell.gap_below()).max(GAP)) }
    }

    /// How far the sheet is from the preferred shape, and from having no empty cells.
    pub(super) fn awkwardness(&self) -> f64 {
        let filled: usize = self.rows.iter().map(|row| row.entries.len()).sum();
        let cells = (self.columns * self.rows.len()).max(1);
        let misshapen = (self.extent.width() / self.extent.height() / PREFERRED_ASPECT).ln();
        misshapen.powi(2) + 3.0 * (1.0 - filled as f64 / cells as f64)
    }

    pub(super) fn draw(&self, scene: &mut Scene, body: Rect) {
        let (cell, unit) = (self.cell, fitting_scale(self.extent, body));
        // Spare room widens the gaps, up to a point; the rest is left round the edge.
        let slack = |room: f64, used: f64, count: usize| {
            ((room - used * unit) / (count.max(2) - 1) as f64).min(0.25 * unit)
        };
        let across = (cell.width() + GAP) * unit + slack(body.width(), self.extent.width(), self.columns);
        let extra_down = slack(body.height(), self.extent.height(), self.rows.len());
        let span = |cells: usize| across * (cells - 1) as f64;

        let (middle, width) = (body.centre()[0], span(self.columns) + cell.width() * unit);
        let height = self.extent.height() * unit + extra_down * self.rows.len().saturating_sub(1) as f64;
        let mut top = body.top() + (body.height() - height) / 2.0;
        for row in &self.rows {
            let heading = Rect::new(middle - width / 2.0, top, width, row.heading_height() * unit);
            if heading.height() > 0.0 {
                draw_heading(scene, heading, row.section, cell.style.theme);
            }
            // A short row is centred, unless it has a heading to line up with.
            let first =
                middle - span(if row.section.is_empty() { row.entries.len() } else { self.columns }) / 2.0;
            let foot = heading.bottom() + row.height * unit;
            for (column, entry) in row.entries.iter().enumerate() {
                cell.draw(scene, [first + across * column as f64, foot], unit, entry);
            }
            top = foot + (cell.caption_height() + cell.gap_below()) * unit + extra_down;
        }
    }
}

fn draw_heading(scene: &mut Scene, band: Rect, heading: &str, theme: Theme) {
    let size = (0.36 * band.height()).min(0.02 * measure(scene.area()));
    let y = band.top() + 0.68 * band.height();
    scene.text(
        [band.left(), y - 0.4 * size],
        Text::new(heading, size).serif().colour(theme.ink()).within(band.width()),
    );
    scene.stroke(Path::line([band.left(), y], [band.right(), y]), Stroke::new(theme.accent(), size / 24.0));
}
