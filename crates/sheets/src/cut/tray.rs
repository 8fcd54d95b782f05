//! A frame that holds the pieces, and the base that it is glued on.

use nalgebra::{Similarity2, Vector2};
use stomakhion_diagram::{Path, Text};

use super::{Cutout, offset};
use crate::Figure;
use crate::ring::{Ring, bounds_of};

#[derive(Clone, Debug)]
pub(super) struct Tray {
    pub(super) figure: Figure,
    pub(super) clearance: f64,
    pub(super) title: String,
}

impl Tray {
    /// The frame and the base.
    pub(super) fn parts(&self, size: f64, kerf: f64) -> [Cutout; 2] {
        let scale = &Similarity2::new(Vector2::zeros(), 0.0, size / self.figure.side());
        let outline: Vec<Ring> = self.figure.outline.iter().map(|ring| ring.moved(scale)).collect();
        let finished = offset::grown(&outline, self.clearance);
        let border = (0.1 * size).clamp(8.0, 25.0);
        let inner = bounds_of(&finished);
        let outer = inner.inset(-border - kerf / 2.0);
        let edge = Path::rounded_rect(outer, 0.4 * border);

        let opening = offset::grown(&outline, self.clearance - kerf / 2.0);
        let title = Text::new(&self.title, 0.45 * border).serif().centred().middle().within(inner.width());
        let lettering = title.outline([outer.centre()[0], inner.bottom() + border / 2.0]);
        let frame = Cutout {
            cuts: opening.iter().map(Ring::path).chain([edge.clone()]).collect(),
            lettering: [lettering].into_iter().filter(|_| !self.title.is_empty()).collect(),
            guides: Vec::new(),
        };
        // The filling of a hole in the figure is loose once cut, so the base shows where to glue it.
        let islands = finished.iter().filter(|ring| ring.area() < 0.0).map(Ring::path);
        [frame, Cutout { cuts: vec![edge], lettering: Vec::new(), guides: islands.collect() }]
    }
}
