//! The frame and the caption that all the figures of a gallery share.
//!
//! Lengths are in units of the cell: a full frame has an area of one.

use stomakhion_diagram::{Rect, Scene, Text};

use super::{Entry, Gallery, measure};
use crate::paint::Purpose;
use crate::ring::{centring, fitting_scale};
use crate::{Figure, Style};

pub(super) const GAP: f64 = 0.18;
const CAPTION_SIZE: f64 = 0.118;
const CAPTION_LINE: f64 = 0.15;

pub(super) struct Cell {
    frame: Rect,
    /// The scale of all the figures.
    scale: f64,
    caption_lines: usize,
    pub(super) style: Style,
}

impl Cell {
    pub(super) fn new(gallery: &Gallery, style: Style) -> Self {
        let extents: Vec<Rect> = gallery.entries().map(|entry| entry.figure.extent(style)).collect();
        let sizes = extents.iter().map(|bounds| [bounds.width(), bounds.height()]);
        let largest = Rect::around(sizes.chain([[0.0, 0.0]]));
        let aspect = if extents.is_empty() { 1.0 } else { largest.width() / largest.height() };
        let width = aspect.clamp(0.2, 8.0).sqrt();
        let frame = Rect::new(0.0, 0.0, width, width.recip());
        Self {
            frame,
            scale: fitting_scale(largest, frame),
            caption_lines: gallery.entries().map(|entry| entry.caption.lines().count()).max().unwrap_or(0),
            style,
        }
    }

    pub(super) fn width(&self) -> f64 {
        self.frame.width()
    }

    pub(super) fn height_of(&self, figure: &Figure) -> f64 {
        self.scale * figure.extent(self.style).height()
    }

    pub(super) fn caption_height(&self) -> f64 {
        CAPTION_LINE * self.caption_lines as f64
    }

    pub(super) fn gap_below(&self) -> f64 {
        if self.caption_lines == 0 { GAP } else { 0.7 * GAP }
    }

    /// Draws a figure standing on `[x, foot]` with its caption below, at `unit` millimetres to the cell.
    pub(super) fn draw(&self, scene: &mut Scene, [x, foot]: [f64; 2], unit: f64, entry: &Entry) {
        let (bounds, theme) = (entry.figure.extent(self.style), self.style.theme);
        let scale = self.scale * unit;
        let placing = centring(bounds, scale, [x, foot - scale * bounds.height() / 2.0]);
        entry.figure.paint(scene, &placing, self.style, Purpose::Thumbnail);

        // Among a few large figures, captions must not outgrow the subtitle.
        let type_unit = unit.min(0.13 * measure(scene.area()));
        for (index, line) in entry.caption.lines().enumerate() {
            let (share, colour) = if index == 0 { (1.0, theme.ink()) } else { (0.8, theme.muted()) };
            let text = Text::new(line, share * CAPTION_SIZE * type_unit).serif().centred().colour(colour);
            let baseline = foot + CAPTION_LINE * type_unit * (index + 1) as f64;
            scene.text([x, baseline], text.within((self.width() + 0.5 * GAP) * unit));
        }
    }
}
