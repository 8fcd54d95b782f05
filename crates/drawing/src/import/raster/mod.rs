//! Tells ink from ground in a picture, by colour and to a fraction of a pixel.

mod bitmap;
mod cells;
mod contrast;
mod ground;
mod patches;

use geo::bool_ops::FillRule;
use geo::{Area, BooleanOps, Coord, Distance, Euclidean, Length, Line, MultiPolygon, Polygon, Rect};
use image::ImageFormat;

use super::error::ReadError;
use crate::drawing::Drawing;
use crate::geometry::{Ring, enclosed, polygon_of};
use crate::ink::{Ink, PieceSizes, widened};
use crate::phrases::ignored;
use bitmap::Bitmap;
use cells::{Cells, mean, whiteness};
use contrast::{Contrast, Level};
use ground::{Ground, Grounds};
use patches::Patches;

/// A blob or a hole smaller than this share of the largest outline is ignored.
const MAX_SPECK_SHARE: f64 = 2e-4;

/// With more outlines than this, a picture is taken to be on squared paper.
const MOST_CELLS: usize = 60;
/// With more noise than this, a picture is smoothed first.
const MOST_NOISE: u8 = 2;
/// The most corners that are traced, before they are smoothed.
const MAX_TRACED_CORNERS: usize = 100_000;

pub(super) fn read(bytes: &[u8], format: ImageFormat) -> Result<Drawing, ReadError> {
    let bitmap = Bitmap::decode(bytes, format)?;
    let picture = Picture { cells: Cells::of(&bitmap), bitmap };
    let attempts = picture.inks();
    let failure = attempts.iter().find_map(|ink| ink.as_ref().err()).cloned();
    let inks: Vec<Ink> = attempts.into_iter().flatten().collect();
    let Some(first) = inks.iter().find(|ink| ink.cells.is_none()) else {
        return Err(failure.unwrap_or(ReadError::NoContrast));
    };
    let likeliest = first.likeliest(&PieceSizes::USUAL);
    let mut drawing = Drawing::from_region(&likeliest.region)?;
    let [width, height] = picture.bitmap.upright_size();
    drawing.page = format!(r#" width="{width}" height="{height}""#);
    drawing.notes = likeliest.notes;
    drawing.inks = inks.into();
    drawing.number_figures(&likeliest.region);
    Ok(drawing)
}

struct Picture {
    bitmap: Bitmap,
    cells: Cells,
}

type Inks = Vec<Result<Ink, ReadError>>;

impl Picture {
    /// Each way to tell ink from ground, the likeliest first.
    fn inks(&self) -> Inks {
        let Cells { colours, opacities, .. } = &self.cells;
        let clear = opacities.iter().filter(|&&opacity| opacity < 25).count();
        // Rounded corners on a screenshot do not make its ground transparent.
        if clear * 50 <= opacities.len() {
            return self.by_colour();
        }
        let contrast = Contrast::of_opacity(&self.cells);
        let opaque: Inks =
            contrast.levels().into_iter().map(|level| self.traced(&contrast, level, &[])).collect();
        // What is opaque may be a white card, with the figure on it.
        let is_white = |&(&colour, &opacity): &(&[u8; 3], &u8)| opacity > 230 && whiteness(colour) > 225;
        let (white, drawn) =
            (colours.iter().zip(opacities).filter(is_white).count(), opacities.len() - clear);
        if !(40 * drawn..98 * drawn).contains(&(100 * white)) {
            return opaque;
        }
        let [first, second] =
            if 5 * clear < opacities.len() { [self.by_colour(), opaque] } else { [opaque, self.by_colour()] };
        first.into_iter().chain(second).collect()
    }

    fn by_colour(&self) -> Inks {
        let patches = Patches::of(&self.cells);
        let smoothed = (patches.noise > MOST_NOISE).then(|| self.cells.smoothed());
        let (cells, patches) =
            smoothed.as_ref().map_or((&self.cells, patches), |cells| (cells, Patches::of(cells)));
        let grounds = Grounds::of(cells, &patches);
        let mut inks: Inks =
            grounds.choices.iter().flat_map(|ground| self.on(ground, cells, &patches)).collect();
        if let Some(is_likeliest) = grounds.is_filled {
            inks.insert(if is_likeliest { 0 } else { inks.len() }, Ok(self.whole()));
        }
        inks
    }

    /// The inks that stand out from one ground, at each level of contrast.
    fn on(&self, ground: &Ground, cells: &Cells, patches: &Patches) -> Inks {
        let contrast = Contrast::against(ground, cells, patches);
        let is_dark =
            mean(ground.colours.iter().copied()).is_some_and(|colour| colour.iter().all(|&level| level < 80));
        let notes = if is_dark { &["read as a light figure on a dark ground"][..] } else { &[] };
        let mut inks = Vec::new();
        for (rank, level) in contrast.levels().into_iter().enumerate() {
            let traced = self.traced(&contrast, level, notes);
            if let Ok(ink) = &traced {
                let clear_of_edge = self.without_surroundings(ink, ground.is_card);
                if rank == 0 && !contrast.has_solid_colour() {
                    inks.push(Ok(self.divided(ink)));
                }
                inks.extend(clear_of_edge.map(Ok));
                if ground.is_card {
                    continue;
                }
            }
            inks.push(traced);
        }
        if !contrast.has_solid_colour() {
            // An outline on squared paper is best read at a level that the paper's lines do not reach.
            let is_ruled = |ink: &Ink| ink.region.iter().any(|part| part.interiors().len() > MOST_CELLS / 2);
            inks.sort_by_key(|ink| ink.as_ref().is_ok_and(is_ruled));
        }
        inks
    }

    fn traced(&self, contrast: &Contrast, level: Level, notes: &[&str]) -> Result<Ink, ReadError> {
        let mut rings = contrast.contours(level)?;
        let area = |ring: &Ring| polygon_of(ring).unsigned_area();
        let smallest = (MAX_SPECK_SHARE * rings.iter().map(area).fold(0.0, f64::max)).max(2.0);
        // On squared paper the small holes are what the figure leaves of cells, and show where its edge is.
        let is_ruled = rings.iter().filter(|ring| area(ring) >= smallest).count() > MOST_CELLS;
        let smallest = if is_ruled { 0.0 } else { smallest };
        let specks = rings.extract_if(.., |ring| area(ring) <= smallest).count();
        if rings.is_empty() {
            return Err(ReadError::NoContrast);
        }
        if rings.iter().map(Vec::len).sum::<usize>() > MAX_TRACED_CORNERS {
            return Err(ReadError::TooIntricate);
        }
        let pixel = self.cells.size as f64;
        for point in rings.iter_mut().flatten() {
            *point = self.bitmap.upright(point.map(|coordinate| coordinate * pixel));
        }
        let notes = notes.iter().map(|&note| note.to_owned()).chain(ignored(specks, "speck")).collect();
        Ok(Ink::new(&enclosed(&rings, FillRule::EvenOdd), pixel, notes))
    }

    fn page(&self) -> Rect {
        let [width, height] = self.bitmap.upright_size();
        Rect::new((0.0, 0.0), (width as f64, height as f64))
    }

    fn whole(&self) -> Ink {
        let notes = vec!["read the whole picture as the figure".to_owned()];
        Ink::new(&self.page().to_polygon().into(), self.cells.size as f64, notes)
    }

    /// The whole picture, as the figure of as many pieces as `lines` cut it into.
    fn divided(&self, lines: &Ink) -> Ink {
        let page = self.page();
        // Lines may stop a little short of the edge.
        let cells = widened(page, -2.0 * lines.pixel).to_polygon().difference(&lines.region);
        let mut whole = self.whole();
        whole.cells =
            Some(cells.iter().filter(|cell| cell.unsigned_area() > 0.003 * page.unsigned_area()).count());
        whole
    }

    /// The ink without what runs along the picture's edge, such as the table under a sheet, if a figure lies clear of it.
    fn without_surroundings(&self, ink: &Ink, is_on_card: bool) -> Option<Ink> {
        let page = self.page();
        let is_on_edge =
            |at: Coord| at.x.min(at.y).min(page.width() - at.x).min(page.height() - at.y) <= ink.pixel;
        let is_surrounding = |part: &&Polygon| {
            let along = part.exterior().lines().filter(|line| is_on_edge((line.start + line.end) / 2.0));
            along.map(|line: Line| Euclidean.length(&line)).sum::<f64>()
                > 0.2 * Euclidean.length(part.exterior())
        };
        let (outer, inner): (Vec<&Polygon>, Vec<&Polygon>) = ink.region.iter().partition(is_surrounding);
        let span = |part: &Polygon| Polygon::new(part.exterior().clone(), Vec::new()).unsigned_area();
        let largest = *inner.iter().max_by(|a, b| span(a).total_cmp(&span(b)))?;
        let is_clear = || {
            let gap = 0.02 * page.unsigned_area().sqrt();
            !outer.is_empty()
                && span(largest) > 0.03 * page.unsigned_area()
                && outer.iter().all(|&part| Euclidean.distance(part, largest) > gap)
        };
        (is_on_card || is_clear()).then(|| {
            let notes =
                ink.notes.iter().cloned().chain(["ignored what lies round the page".to_owned()]).collect();
            Ink::new(&inner.into_iter().cloned().collect::<MultiPolygon>(), ink.pixel, notes)
        })
    }
}
