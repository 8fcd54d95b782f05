//! Sheets for a laser cutter or a plotter.

mod packing;

use std::f64::consts::FRAC_PI_2;
use std::str::FromStr;

use crate::length::measure_sides;
use crate::{Colour, Error, Path, Rect, Scene, Stroke};
use packing::Place;

const CUT: Colour = Colour::hex(0xff0000);
const ENGRAVE: Colour = Colour::hex(0x0000ff);
const LINE_WIDTH: f64 = 0.1;
/// Round a sheet's parts, and between them where there is no bed to fill.
const MARGIN: f64 = 5.0;
/// Between the parts on a bed.
const GAP: f64 = 3.0;
/// A part made to the bed's measure must not be refused through rounding.
const ROUNDING: f64 = 1e-6;

/// The largest sheet that a cutter takes, read from text such as `600x400mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bed([f64; 2]);

impl FromStr for Bed {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        measure_sides(typed, Error::NotABed).map(Self)
    }
}

/// One part to be cut from a sheet, in millimetres.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cutout {
    /// What it is, for a message: "the board".
    pub name: String,
    /// The cuts, in order.
    pub cuts: Vec<Path>,
    /// The areas to engrave.
    pub fills: Vec<Path>,
    /// The lines to engrave.
    pub lines: Vec<Path>,
}

impl Cutout {
    /// A part with nothing engraved.
    pub fn new(name: &str, cuts: Vec<Path>) -> Self {
        Self { name: name.to_owned(), cuts, ..Self::default() }
    }

    /// The part enlarged by `scale`.
    #[must_use]
    pub fn scaled(&self, scale: f64) -> Self {
        self.changed(|path| path.scaled(scale))
    }

    fn changed(&self, change: impl Fn(Path) -> Path) -> Self {
        let [cuts, fills, lines] =
            [&self.cuts, &self.fills, &self.lines].map(|paths| paths.iter().cloned().map(&change).collect());
        Self { name: self.name.clone(), cuts, fills, lines }
    }

    fn bounds(&self) -> Rect {
        self.cuts.iter().cloned().collect::<Path>().bounds()
    }

    fn size(&self) -> [f64; 2] {
        let bounds = self.bounds();
        [bounds.width(), bounds.height()]
    }

    fn placed(&self, place: &Place, margin: f64) -> Self {
        let turned =
            self.changed(|path| if place.is_turned { path.turned(FRAC_PI_2, [0.0; 2]) } else { path });
        let (bounds, [x, y]) = (turned.bounds(), place.corner);
        turned.changed(|path| path.moved([margin + x - bounds.left(), margin + y - bounds.top()]))
    }
}

/// How parts are laid on sheets, and how their lines are drawn.
///
/// A sheet has an `engrave` layer in blue and then a `cut` layer in red, whose paths are in cutting order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cutter {
    bed: Option<Bed>,
    line_width: f64,
}

/// One sheet as large as the parts need, with lines 0.1 mm wide.
impl Default for Cutter {
    fn default() -> Self {
        Self { bed: None, line_width: LINE_WIDTH }
    }
}

impl Cutter {
    /// Packs the parts on as many sheets of this size as they take.
    #[must_use]
    pub fn bed(self, bed: Bed) -> Self {
        Self { bed: Some(bed), ..self }
    }

    /// Draws lines this many millimetres wide, however thin that is.
    #[must_use]
    pub fn line_width(self, line_width: f64) -> Self {
        Self { line_width, ..self }
    }

    /// The sheets, which hold each part once. Without a bed there is just one.
    ///
    /// # Errors
    ///
    /// [`Error::LargerThanBed`] if a part fits the bed neither way round.
    #[doc(hidden)]
    pub fn sheets(&self, parts: &[Cutout]) -> Result<Vec<Scene>, Error> {
        let sizes: Vec<[f64; 2]> = parts.iter().map(Cutout::size).collect();
        let (places, sheet, margin) = match self.bed {
            Some(Bed(bed)) => {
                let margin = margin_on(bed, parts)?;
                let room = bed.map(|side| side - 2.0 * margin + ROUNDING);
                (packing::on_sheets(&sizes, room, GAP), bed, margin)
            }
            None => {
                let (places, extent) = packing::in_columns(&sizes, MARGIN);
                (places, extent.map(|side| side + 2.0 * MARGIN), MARGIN)
            }
        };
        let mut sheets =
            vec![Cutout::default(); places.iter().map(|place| place.sheet + 1).max().unwrap_or(1)];
        for (part, place) in parts.iter().zip(&places) {
            let (placed, all) = (part.placed(place, margin), &mut sheets[place.sheet]);
            all.cuts.extend(placed.cuts);
            all.fills.extend(placed.fills);
            all.lines.extend(placed.lines);
        }
        Ok(sheets.into_iter().map(|all| self.scene(all, sheet)).collect())
    }

    fn scene(&self, all: Cutout, [width, height]: [f64; 2]) -> Scene {
        let mut scene = Scene::new(width, height);
        let pen = |colour| Stroke::new(colour, self.line_width).hairline();
        // Engraving comes first, while the sheet still holds every part in place.
        if !(all.fills.is_empty() && all.lines.is_empty()) {
            scene.layer("engrave", |scene| {
                all.fills.into_iter().for_each(|path| scene.fill(path, ENGRAVE));
                all.lines.into_iter().for_each(|path| scene.stroke(path, pen(ENGRAVE)));
            });
        }
        scene.layer("cut", |scene| all.cuts.into_iter().for_each(|path| scene.stroke(path, pen(CUT))));
        scene
    }
}

/// The usual margin, or as much of it as the largest part leaves.
fn margin_on(bed: [f64; 2], parts: &[Cutout]) -> Result<f64, Error> {
    parts.iter().try_fold(MARGIN, |margin, part| {
        let size @ [width, height] = part.size();
        let spare = |across: f64, down: f64| (bed[0] - across).min(bed[1] - down);
        match spare(width, height).max(spare(height, width)) {
            spare if spare >= -ROUNDING / 2.0 => Ok(margin.min(spare.max(0.0) / 2.0)),
            _ => Err(Error::LargerThanBed { part: part.name.clone(), size, bed }),
        }
    })
}
