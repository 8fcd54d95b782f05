//! Parts to make: on sheets for a laser cutter or a plotter, or as solids for a 3D printer.

mod area;
mod mesh;
mod packing;
mod printer;

use std::f64::consts::FRAC_PI_2;
use std::str::FromStr;

use crate::length::measure_sides;
use crate::{Colour, Error, Path, Rect, Scene, Stroke};
use packing::Place;
pub use printer::{Plate, Printer3d};

const CUT: Colour = Colour::hex(0xff0000);
const ENGRAVE: Colour = Colour::hex(0x0000ff);
const SCORE: Colour = Colour::hex(0x00ff00);
const LINE_WIDTH: f64 = 0.1;
/// Round a sheet's parts, and between them where there is no bed to fill.
const MARGIN: f64 = 5.0;
/// Between the parts on a bed.
const GAP: f64 = 3.0;
/// A part made to the bed's measure must not be refused through rounding.
const ROUNDING: f64 = 1e-6;

/// The largest sheet that a cutter takes, or the bed of a 3D printer, read from text such as `600x400mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bed([f64; 2]);

impl FromStr for Bed {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        measure_sides(typed, Error::NotABed).map(Self)
    }
}

/// One part to be cut from a sheet or printed as a solid, in millimetres.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Cutout {
    /// What it is, for a message: "the board".
    pub name: String,
    /// The cuts, in order.
    pub cuts: Vec<Path>,
    /// The areas to engrave, which may overlap. Each path is filled by the non-zero rule, as a glyph is.
    pub fills: Vec<Path>,
    /// The lines to score. A solid has none.
    pub lines: Vec<Path>,
    /// The rings of a tray's opening, if the part is a solid with a floor.
    pub pocket: Vec<Path>,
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
        let [cuts, fills, lines, pocket] = [&self.cuts, &self.fills, &self.lines, &self.pocket]
            .map(|paths| paths.iter().cloned().map(&change).collect());
        Self { name: self.name.clone(), cuts, fills, lines, pocket }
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
/// A laser program gives each colour one setting. So a sheet has a blue `engrave` layer of areas to fill, a green
/// `score` layer of lines to mark, and then a red `cut` layer, whose paths are in cutting order.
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
        let layout = match self.bed {
            Some(bed) => Layout::on_bed(parts, bed)?,
            None => Layout::unbounded(parts, |sizes| packing::in_columns(sizes, MARGIN)),
        };
        Ok(layout.sheets.iter().map(|parts| self.scene(parts, layout.size)).collect())
    }

    fn scene(&self, parts: &[Cutout], [width, height]: [f64; 2]) -> Scene {
        let mut scene = Scene::new(width, height);
        // A laser program fills by the even-odd rule across a whole layer, and would leave an overlap bare.
        let fills = Vec::from_iter(parts.iter().flat_map(|part| area::paths(&area::merged(&part.fills))));
        let lines = Vec::from_iter(parts.iter().flat_map(|part| part.lines.clone()));
        let cuts = Vec::from_iter(parts.iter().flat_map(|part| part.cuts.clone()));
        // Cutting comes last, so that the sheet holds every part in place until then.
        if !fills.is_empty() {
            scene.layer("engrave", |scene| fills.into_iter().for_each(|path| scene.fill(path, ENGRAVE)));
        }
        for (name, colour, paths) in [("score", SCORE, lines), ("cut", CUT, cuts)] {
            let pen = Stroke::new(colour, self.line_width).hairline();
            if !paths.is_empty() {
                scene.layer(name, |scene| paths.into_iter().for_each(|path| scene.stroke(path, pen)));
            }
        }
        scene
    }
}

/// Parts in their places, on one or more sheets of one size.
struct Layout {
    sheets: Vec<Vec<Cutout>>,
    size: [f64; 2],
}

impl Layout {
    fn on_bed(parts: &[Cutout], Bed(bed): Bed) -> Result<Self, Error> {
        let margin = margin_on(bed, parts)?;
        let room = bed.map(|side| side - 2.0 * margin + ROUNDING);
        let places = packing::on_sheets(&Vec::from_iter(parts.iter().map(Cutout::size)), room, GAP);
        Ok(Self::new(parts, &places, bed, margin))
    }

    /// On one sheet, as large as `pack` needs for parts of these sizes.
    fn unbounded(parts: &[Cutout], pack: impl Fn(&[[f64; 2]]) -> (Vec<Place>, [f64; 2])) -> Self {
        let (places, extent) = pack(&Vec::from_iter(parts.iter().map(Cutout::size)));
        Self::new(parts, &places, extent.map(|side| side + 2.0 * MARGIN), MARGIN)
    }

    fn new(parts: &[Cutout], places: &[Place], size: [f64; 2], margin: f64) -> Self {
        let mut sheets = vec![Vec::new(); places.iter().map(|place| place.sheet + 1).max().unwrap_or(1)];
        for (part, place) in parts.iter().zip(places) {
            sheets[place.sheet].push(part.placed(place, margin));
        }
        Self { sheets, size }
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
