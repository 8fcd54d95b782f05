//! One figure as a picture of its own.

use nalgebra::Similarity2;
use stomakhion_diagram::{Rect, Scene, Text};

use crate::paint::Purpose;
use crate::ring::{centring, fitting_scale};
use crate::{Figure, Style, grid};

/// Seven points, in millimetres.
const LEAST_TITLE_SIZE: f64 = 2.5;

impl Figure {
    /// The figure at true scale, with a margin, and under it `title` unless that is empty. A long title wraps.
    ///
    /// `size` is the side in millimetres of the square that has the figure's area.
    pub fn picture(&self, size: f64, style: Style, title: &str) -> Scene {
        let margin = size * if style.has_grid { 0.075 } else { 0.05 };
        let (bounds, scale) = (self.extent(style), size / self.side());
        let frame = Rect::new(
            0.0,
            0.0,
            bounds.width() * scale + 2.0 * margin,
            bounds.height() * scale + 2.0 * margin,
        );
        let words = Text::new(title, (0.045 * size).max(LEAST_TITLE_SIZE))
            .serif()
            .centred()
            .colour(style.theme.ink());
        let width = frame.width() - margin;
        let band = Rect::new(margin / 2.0, frame.bottom(), width, words.height_within(width, f64::INFINITY));
        let caption = if title.is_empty() { 0.0 } else { band.height() + 0.035 * size };

        let mut scene =
            Scene::new(frame.width(), frame.height() + caption).on(style.theme.paper()).titled(title);
        let placing = centring(bounds, scale, frame.centre());
        self.paint(&mut scene, &placing, style, Purpose::Picture);
        if style.has_grid {
            grid::numbers(&mut scene, self.bounds(), &placing, style.theme, margin / 3.0);
        }
        scene.text_within(band, &words);
        scene
    }

    /// The figure at true scale on a scene that it fills to the edges.
    pub(crate) fn bare(&self, size: f64, style: Style, purpose: Purpose) -> Scene {
        let (mut scene, placing) = self.blank(size, style);
        self.paint(&mut scene, &placing, style, purpose);
        scene
    }

    /// The empty scene for [`bare`](Self::bare), and where the figure goes on it.
    pub(crate) fn blank(&self, size: f64, style: Style) -> (Scene, Similarity2<f64>) {
        let (bounds, scale) = (self.extent(style), size / self.side());
        let scene = Scene::new(bounds.width() * scale, bounds.height() * scale);
        let placing = centring(bounds, scale, scene.area().centre());
        (scene, placing)
    }

    /// Draws the figure in the middle of `room`, at `size` or as much smaller as it must be to fit.
    pub(crate) fn paint_up_to(&self, scene: &mut Scene, room: Rect, size: f64, style: Style) {
        let bounds = self.extent(style);
        let scale = fitting_scale(bounds, room).min(size / self.side());
        self.paint(scene, &centring(bounds, scale, room.centre()), style, Purpose::Picture);
    }

    /// Draws the figure as large as fits in the middle of `room`.
    pub(crate) fn paint_within(&self, scene: &mut Scene, room: Rect, style: Style, purpose: Purpose) {
        self.paint(scene, &self.placing_within(room, style), style, purpose);
    }

    pub(crate) fn placing_within(&self, room: Rect, style: Style) -> Similarity2<f64> {
        let bounds = self.extent(style);
        centring(bounds, fitting_scale(bounds, room), room.centre())
    }

    /// The bounds of all that is drawn.
    pub(crate) fn extent(&self, style: Style) -> Rect {
        if style.has_grid { grid::widened(self.bounds()) } else { self.bounds() }
    }
}
