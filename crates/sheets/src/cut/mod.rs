//! Files for a laser cutter, a plotter or a 3D printer.

mod lines;
mod notch;
mod offset;
mod tips;
mod tray;

use nalgebra::Similarity2;
use stomakhion_diagram::{self as diagram, Cutout, Cutter, Length, Path, Plate, Printer3d, Scene};
use stomakhion_exact::{Polygon, Shape};
use stomakhion_solver::{Arrangement, PlacedPiece};
use stomakhion_text::{HOLES_TITLE, kerf_title};

use crate::ring::Ring;
use crate::{Error, Figure, paint, spread};
pub use tips::ThinTip;
use tray::Tray;

/// The least material left between separate pieces.
const WEB: f64 = 2.0;
const LEAST_WIDTH: f64 = 0.01;

/// A set of pieces, and perhaps a tray, for a [`Cutter`] or a [`Printer3d`].
#[derive(Clone, Debug)]
pub struct CutFile {
    pieces: Vec<(String, Polygon)>,
    are_flipped: Vec<bool>,
    size: f64,
    kerf: Option<f64>,
    has_labels: bool,
    has_pieces: bool,
    has_notch: bool,
    tray: Option<Tray>,
}

impl CutFile {
    /// The room to spare in a tray, in millimetres, unless another is chosen.
    #[doc(hidden)]
    pub const USUAL_CLEARANCE: f64 = 0.5;

    /// The pieces as they lie in an arrangement; if they overlap there, they are cut separately. `size` is the
    /// side in millimetres of the square that has their area.
    pub fn new(arrangement: &Arrangement, size: f64) -> Self {
        let names = arrangement.pieces().iter().map(|piece| piece.name().to_owned());
        let pieces = names.zip(arrangement.meeting_outlines()).collect();
        let are_flipped = arrangement.pieces().iter().map(PlacedPiece::is_flipped).collect();
        Self {
            pieces,
            are_flipped,
            size,
            kerf: None,
            has_labels: true,
            has_pieces: true,
            has_notch: false,
            tray: None,
        }
    }

    /// Cuts each piece as a closed outline of its own, with every side moved out by half of `kerf`, the width
    /// in millimetres that the cut removes. Otherwise the pieces stay together and each shared line is cut once.
    #[must_use]
    pub fn separate(self, kerf: f64) -> Self {
        Self { kerf: Some(kerf), ..self }
    }

    /// Whether the pieces' names are engraved, as they are at first.
    #[must_use]
    pub fn labels(self, has_labels: bool) -> Self {
        Self { has_labels, ..self }
    }

    /// Adds a frame and a base to glue it on. The opening is `shape`, given the pieces' area, with `clearance`
    /// millimetres to spare on every side. A title that is not empty is engraved on the frame.
    #[must_use]
    pub fn tray(self, shape: &Shape, clearance: f64, title: &str) -> Self {
        Self {
            tray: Some(Tray { figure: Figure::silhouette(shape), clearance, title: title.to_owned() }),
            ..self
        }
    }

    /// Whether the tray has a notch in which a finger can lift a piece. At first it has none.
    #[must_use]
    pub fn notch(self, has_notch: bool) -> Self {
        Self { has_notch, ..self }
    }

    /// Whether the pieces are cut, as they are at first. Without them only the tray is left.
    #[must_use]
    pub fn pieces(self, has_pieces: bool) -> Self {
        Self { has_pieces, ..self }
    }

    /// The tips that are too thin at this size, the worst first.
    #[doc(hidden)]
    pub fn thin_tips(&self) -> Vec<ThinTip> {
        if self.has_pieces { tips::thin(&self.figure(self.shape().as_ref()), self.size) } else { Vec::new() }
    }

    /// The sheets for this cutter. Separate pieces are packed one by one if that takes fewer sheets.
    ///
    /// # Errors
    ///
    /// If a part is larger than the bed, or the tray has no room for its notch, or a piece is longer than
    /// [`Length::MAX`] or on average thinner than a hundredth of a millimetre.
    pub fn sheets(&self, cutter: &Cutter) -> Result<Vec<Scene>, Error> {
        let shape = self.shape();
        let (rings, scale) = self.rings(shape.as_ref())?;
        let kerf = self.kerf.unwrap_or(0.0);
        let tray = self.tray.as_ref().map(|tray| tray.parts(self.size, kerf, self.has_notch)).transpose()?;
        // The title tells the workshop, and our own reader, what the lines alone do not show.
        let has_holes = shape.as_ref().is_some_and(|shape| shape.rings().count() > shape.parts().len());
        let title = match self.kerf {
            Some(kerf) if kerf > 0.0 => kerf_title(kerf),
            None if has_holes && self.has_pieces => HOLES_TITLE.to_owned(),
            _ => String::new(),
        };
        let sheets = |pieces: Vec<Cutout>| {
            let sheets =
                cutter.sheets(&Vec::from_iter(pieces.into_iter().chain(tray.iter().flatten().cloned())));
            sheets.map(|sheets| Vec::from_iter(sheets.into_iter().map(|sheet| sheet.titled(&title))))
        };
        if !self.has_pieces {
            return Ok(sheets(Vec::new())?);
        }
        if let (None, Some(shape)) = (self.kerf, &shape) {
            let cuts = lines::strokes(self.pieces.iter().map(|(_, outline)| outline), shape, &scale);
            let mut set = Cutout::new("the set of pieces, cut together,", cuts);
            set.fills = (0..rings.len()).flat_map(|index| self.cutout(index, &rings[index]).fills).collect();
            return Ok(sheets(vec![set])?);
        }

        let together = sheets(vec![self.spaced(&rings)]);
        if together.as_ref().is_ok_and(|sheets| sheets.len() == 1) {
            return Ok(together?);
        }
        match (together, sheets(self.singly(&rings))) {
            (Ok(together), Ok(singly)) if singly.len() < together.len() => Ok(singly),
            (Ok(together), _) => Ok(together),
            (Err(_), singly) => Ok(singly?),
        }
    }

    /// The plates for this 3D printer. Each piece is a solid, and so is the tray with its floor. The kerf plays no part.
    ///
    /// # Errors
    ///
    /// As for [`sheets`](Self::sheets), or if a piece is too narrow for the printer's clearance.
    pub fn plates(&self, printer: &Printer3d) -> Result<Vec<Plate>, Error> {
        let (rings, _) = self.rings(self.shape().as_ref())?;
        let mut parts =
            if self.has_pieces { Self { kerf: None, ..self.clone() }.singly(&rings) } else { Vec::new() };
        parts.extend(self.tray.as_ref().map(|tray| tray.solid(self.size, self.has_notch)).transpose()?);
        Ok(printer.plates(&parts)?)
    }

    /// The pieces' outlines in millimetres, and the scaling that made them so.
    fn rings(&self, shape: Option<&Shape>) -> Result<(Vec<Ring>, Similarity2<f64>), Error> {
        let figure = self.figure(shape);
        let scale = Similarity2::from_scaling(self.size / figure.side());
        let rings: Vec<Ring> = figure.pieces.iter().map(|piece| piece.ring.moved(&scale)).collect();
        self.pieces.iter().zip(&rings).try_for_each(|((name, _), ring)| check_size(name, ring))?;
        Ok((rings, scale))
    }

    /// Each piece as a part of its own, turned to lie flat.
    fn singly(&self, rings: &[Ring]) -> Vec<Cutout> {
        let flat =
            |(index, ring): (usize, &Ring)| self.cutout(index, &ring.moved(&spread::laying_flat(ring)));
        rings.iter().enumerate().map(flat).collect()
    }

    /// Separate pieces as one part, with material left between them.
    fn spaced(&self, rings: &[Ring]) -> Cutout {
        // Space the grown outlines, since a sharp tip grows by much more than the kerf.
        let outlines =
            Vec::from_iter(rings.iter().map(|ring| self.grown(ring).pop().unwrap_or_else(|| ring.clone())));
        let layout = spread::apart(&outlines, WEB + self.kerf.unwrap_or(0.0));
        let mut set = Cutout::new("the set of pieces", Vec::new());
        for (index, ring) in spread::moved(rings, &layout).iter().enumerate() {
            let piece = self.cutout(index, ring);
            set.cuts.extend(piece.cuts);
            set.fills.extend(piece.fills);
        }
        set
    }

    fn shape(&self) -> Option<Shape> {
        Shape::union(self.pieces.iter().map(|(_, outline)| outline)).ok()
    }

    fn figure(&self, shape: Option<&Shape>) -> Figure {
        Figure::new(shape, self.pieces.iter().map(|(name, outline)| (name.as_str(), outline)))
    }

    fn grown(&self, ring: &Ring) -> Vec<Ring> {
        offset::grown(std::slice::from_ref(ring), self.kerf.unwrap_or(0.0) / 2.0)
    }

    /// A piece by itself, lying on `ring`.
    fn cutout(&self, index: usize, ring: &Ring) -> Cutout {
        let name = &self.pieces[index].0;
        let mut cutout =
            Cutout::new(&format!("piece {name}"), self.grown(ring).iter().map(Ring::path).collect());
        if self.has_labels {
            let (at, text) = paint::label(name, ring.inscribed_circle(), self.size);
            cutout.fills.push(text.outline(at));
            // As in printed answers, a circle marks the back of a piece.
            if self.are_flipped[index] {
                let (radius, width) = paint::circle_round(&text);
                cutout.fills.push(Path::ring(at, radius - width / 2.0, radius + width / 2.0));
            }
        }
        cutout
    }
}

fn check_size(name: &str, ring: &Ring) -> Result<(), Error> {
    let bounds = ring.bounds();
    let length = bounds.width().max(bounds.height());
    if length > Length::MAX.mm() {
        return Err(diagram::Error::PageOutOfRange(bounds.width(), bounds.height()).into());
    }
    if ring.area() > LEAST_WIDTH * length { Ok(()) } else { Err(Error::TooThin(name.to_owned())) }
}
