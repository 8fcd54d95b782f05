//! Files for a laser cutter or a plotter.

mod lines;
mod offset;
mod tips;
mod tray;

use nalgebra::{Similarity2, Vector2};
use stomakhion_diagram::{self as diagram, Colour, Length, Path, Scene, Stroke};
use stomakhion_exact::{Polygon, Shape};
use stomakhion_solver::Arrangement;

use crate::ring::Ring;
use crate::{Error, Figure, paint, spread};
pub use tips::ThinTip;
use tray::Tray;

const CUT: Colour = Colour::hex(0xff0000);
const ENGRAVE: Colour = Colour::hex(0x0000ff);
const LINE_WIDTH: f64 = 0.1;
/// Round the whole job, and between the pieces, the tray's frame and its base.
const MARGIN: f64 = 5.0;
/// The least material left between separate pieces.
const WEB: f64 = 2.0;
const LEAST_WIDTH: f64 = 0.01;

/// A set of pieces, and perhaps a tray, to be cut from one sheet.
///
/// The scene has an `engrave` layer in blue and then a `cut` layer in red, whose paths are in cutting order.
#[derive(Clone, Debug)]
pub struct CutFile {
    pieces: Vec<(String, Polygon)>,
    size: f64,
    kerf: Option<f64>,
    has_labels: bool,
    tray: Option<Tray>,
}

/// One thing on the sheet, in millimetres.
#[derive(Default)]
struct Cutout {
    cuts: Vec<Path>,
    lettering: Vec<Path>,
    guides: Vec<Path>,
}

impl CutFile {
    /// The pieces as they lie in an arrangement; if they overlap there, they are cut separately. `size` is the
    /// side in millimetres of the square that has their area.
    pub fn new(arrangement: &Arrangement, size: f64) -> Self {
        let pieces = arrangement
            .pieces()
            .iter()
            .map(|piece| (piece.name().to_owned(), piece.outline().clone()))
            .collect();
        Self { pieces, size, kerf: None, has_labels: true, tray: None }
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

    /// The tips that are too thin at this size, the worst first.
    pub fn thin_tips(&self) -> Vec<ThinTip> {
        tips::thin(&self.figure(self.shape().as_ref()), self.size)
    }

    /// The sheet, in millimetres.
    ///
    /// # Errors
    ///
    /// If a piece is longer than [`Length::MAX`], or on average thinner than a hundredth of a millimetre.
    pub fn to_scene(&self) -> Result<Scene, Error> {
        let shape = self.shape();
        let figure = self.figure(shape.as_ref());
        let scale = Similarity2::new(Vector2::zeros(), 0.0, self.size / figure.side());
        figure.pieces.iter().try_for_each(|piece| check_size(&piece.name, &piece.ring.moved(&scale)))?;
        let mut parts = vec![self.pieces_part(&figure, shape.as_ref(), &scale)];
        parts.extend(self.tray.iter().flat_map(|tray| tray.parts(self.size, self.kerf.unwrap_or(0.0))));

        let (mut all, mut left, mut height) = (Cutout::default(), MARGIN, 0.0_f64);
        for part in parts {
            let bounds = part.cuts.iter().cloned().collect::<Path>().bounds();
            let placed = |paths: Vec<Path>| {
                paths.into_iter().map(move |path| path.moved([left - bounds.left(), MARGIN - bounds.top()]))
            };
            all.cuts.extend(placed(part.cuts));
            all.lettering.extend(placed(part.lettering));
            all.guides.extend(placed(part.guides));
            left += bounds.width() + MARGIN;
            height = height.max(bounds.height() + 2.0 * MARGIN);
        }
        let mut scene = Scene::new(left, height);
        // Engraving comes first, while the sheet still holds every piece in place.
        if !(all.lettering.is_empty() && all.guides.is_empty()) {
            scene.layer("engrave", |scene| {
                all.lettering.into_iter().for_each(|path| scene.fill(path, ENGRAVE));
                all.guides.into_iter().for_each(|path| scene.stroke(path, Stroke::new(ENGRAVE, LINE_WIDTH)));
            });
        }
        scene.layer("cut", |scene| {
            all.cuts.into_iter().for_each(|path| scene.stroke(path, Stroke::new(CUT, LINE_WIDTH)))
        });
        Ok(scene)
    }

    fn shape(&self) -> Option<Shape> {
        Shape::union(self.pieces.iter().map(|(_, outline)| outline)).ok()
    }

    fn figure(&self, shape: Option<&Shape>) -> Figure {
        Figure::new(shape, self.pieces.iter().map(|(name, outline)| (name.as_str(), outline)))
    }

    fn pieces_part(&self, figure: &Figure, shape: Option<&Shape>, scale: &Similarity2<f64>) -> Cutout {
        let mut rings: Vec<Ring> = figure.pieces.iter().map(|piece| piece.ring.moved(scale)).collect();
        let cuts = match (self.kerf, shape) {
            (None, Some(shape)) => {
                lines::strokes(self.pieces.iter().map(|(_, outline)| outline), shape, scale)
            }
            (kerf, _) => {
                let kerf = kerf.unwrap_or(0.0);
                let grown = |ring: &Ring| offset::grown(std::slice::from_ref(ring), kerf / 2.0);
                // Space the grown outlines, since a sharp tip grows by much more than the kerf.
                let outlines: Vec<Ring> =
                    rings.iter().map(|ring| grown(ring).pop().unwrap_or_else(|| ring.clone())).collect();
                rings = spread::moved(&rings, &spread::apart(&outlines, WEB + kerf));
                rings.iter().flat_map(grown).map(|ring| ring.path()).collect()
            }
        };
        let label = |(ring, (name, _)): (&Ring, &(String, Polygon))| {
            let (at, text) = paint::label(name, ring.inscribed_circle(), self.size);
            text.outline(at)
        };
        let lettering = rings.iter().zip(&self.pieces).filter(|_| self.has_labels).map(label).collect();
        Cutout { cuts, lettering, guides: Vec::new() }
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
