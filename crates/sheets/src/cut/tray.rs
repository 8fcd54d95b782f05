//! A frame that holds the pieces, and the base that it is glued on.

use nalgebra::Similarity2;
use stomakhion_diagram::{Cutout, Path, Rect, Text};

use super::{notch, offset};
use crate::ring::{Ring, bounds_of};
use crate::{Error, Figure};

/// The least width of the frame beside a notch, in millimetres.
const BESIDE_NOTCH: f64 = 5.0;

#[derive(Clone, Debug)]
pub(super) struct Tray {
    pub(super) figure: Figure,
    pub(super) clearance: f64,
    pub(super) title: String,
}

impl Tray {
    /// The frame and the base as one part, for a 3D printer.
    pub(super) fn solid(&self, size: f64, has_notch: bool) -> Result<Cutout, Error> {
        let [mut frame, base] = self.parts(size, 0.0, has_notch)?;
        // The frame's last cut is its edge, which is also the base's.
        frame.cuts.pop();
        let mut tray = Cutout::new("the tray", base.cuts);
        (tray.pocket, tray.fills) = (frame.cuts, frame.fills);
        Ok(tray)
    }

    /// The frame and the base.
    pub(super) fn parts(&self, size: f64, kerf: f64, has_notch: bool) -> Result<[Cutout; 2], Error> {
        let scale = &Similarity2::from_scaling(size / self.figure.side());
        let outline: Vec<Ring> = self.figure.outline.iter().map(|ring| ring.moved(scale)).collect();
        let finished = offset::grown(&outline, self.clearance);
        let inner = bounds_of(&finished);

        let mut opening = offset::grown(&outline, self.clearance - kerf / 2.0);
        let mut border = (0.1 * size).clamp(8.0, 25.0);
        if has_notch {
            let radius = (0.07 * size).clamp(7.0, 11.0);
            opening = notch::added(opening, radius).ok_or(Error::NoRoomForNotch)?;
            border = border.max(radius + BESIDE_NOTCH);
        }
        let outer = inner.inset(-border - kerf / 2.0);
        let edge = Path::rounded_rect(outer, 0.4 * border);

        let cuts = opening.iter().map(Ring::path).chain([edge.clone()]).collect();
        let mut frame = Cutout::new("the tray's frame", cuts);
        if !self.title.is_empty() {
            let is_notch_below = bounds_of(&opening).bottom() > inner.bottom() + 0.1 * border;
            let top = if is_notch_below { inner.top() - border } else { inner.bottom() };
            let band = Rect::new(inner.left(), top + 0.12 * border, inner.width(), 0.76 * border);
            frame.fills.push(Text::new(&self.title, 0.45 * border).serif().centred().outline_within(band));
        }
        let mut base = Cutout::new("the tray's base", vec![edge]);
        // The filling of a hole in the figure is loose once cut, so the base shows where to glue it.
        base.lines = finished.iter().filter(|ring| ring.area() < 0.0).map(Ring::path).collect();
        Ok([frame, base])
    }
}
