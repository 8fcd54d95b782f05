//! Tells ink from ground in a picture, by colour and to a fraction of a pixel.

mod cells;
mod contrast;
mod decode;
mod faces;
mod ground;
mod patches;
mod rim;

use geo::bool_ops::FillRule;
use geo::{Area, BoundingRect, Coord, Distance, Euclidean, Length, Line, MultiPolygon, Polygon, Rect};
use image::ImageFormat;
use stomakhion_overlay::BooleanOps;

use super::error::ReadError;
use crate::colour::{Colour, LIKE_GROUND, difference, mean, whiteness};
use crate::drawing::Drawing;
use crate::geometry::{Ring, enclosed, polygon_of, rings_of};
use crate::ink::{BOARD, Division, Ink, PieceSizes, closed, opened, outline_of, sharpened, widened};
use crate::phrases::ignored;
use cells::Cells;
use contrast::{Contrast, Level};
use faces::{Face, Faces};
use ground::{Ground, Grounds};
use patches::Patches;
use stomakhion_solver::sorting::Order;

/// A blob or a hole smaller than this share of the largest outline is ignored.
const MAX_SPECK_SHARE: f64 = 2e-4;

/// With more outlines than this, a picture is taken to be on squared paper.
const MOST_CELLS: usize = 60;
/// With more noise than this, a picture is smoothed first.
const MOST_NOISE: u8 = 2;
/// The most corners that are traced, before they are smoothed.
const MAX_TRACED_CORNERS: usize = 100_000;

pub(super) fn read(bytes: &[u8], format: ImageFormat) -> Result<Drawing, ReadError> {
    let picture = Picture { cells: decode::decode(bytes, format)? };
    let attempts = picture.inks();
    let failure = attempts.iter().find_map(|ink| ink.as_ref().err()).cloned();
    let inks: Vec<Ink> = attempts.into_iter().flatten().collect();
    let Some(first) = inks.iter().find(|ink| ink.division.is_none()) else {
        return Err(failure.unwrap_or(ReadError::NoContrast));
    };
    let likeliest = first.likeliest(&PieceSizes::USUAL);
    let mut drawing = Drawing::from_region(&likeliest.region)?;
    let [width, height] = picture.cells.page;
    drawing.page = format!(r#" width="{width}" height="{height}""#);
    drawing.notes = likeliest.notes;
    drawing.inks = inks.into();
    drawing.number_figures(&likeliest.region);
    Ok(drawing)
}

struct Picture {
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
        let contrast = Contrast::of_coverage(&self.cells, opacities.clone());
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
        let mut inks = Inks::new();
        for ground in &grounds.choices {
            inks.extend(self.on(ground, cells, &patches));
            if ground.is_sheet && inks.iter().any(Result::is_ok) {
                break;
            }
        }
        let boards = faces::may_be_board(cells).then(|| Faces::of(cells, patches.noise).boards());
        for (coverage, count) in boards.unwrap_or_default() {
            inks.extend(
                self.shared_out(coverage, BOARD).map(|board| Ok(board.divided(Division::Cells(count)))),
            );
        }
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
            let mut traced = self.traced(&contrast, level, notes);
            if let Ok(ink) = &mut traced {
                ink.rim = self.rim(ink);
                let clear_of_edge = self.without_surroundings(ink, ground.is_card);
                if rank == 0 && !contrast.has_solid_colour() && enclosed_by_rules(ink).is_some() {
                    inks.push(Ok(self.divided(ink)));
                }
                inks.extend(clear_of_edge.map(Ok));
                if ground.is_card {
                    continue;
                }
            }
            inks.push(traced);
        }
        let is_ruled = |ink: &Ink| ink.region.iter().any(|part| part.interiors().len() > MOST_CELLS / 2);
        // A frame encloses the whole page.
        let has_axes = |ink: &Ink| enclosed_by_rules(ink).is_some_and(|share| share < 0.8);
        let is_plot = inks.iter().flatten().any(|ink| is_ruled(ink) || has_axes(ink));
        if contrast.has_solid_colour() {
            inks.splice(
                0..0,
                is_plot
                    .then(|| self.fills(&contrast, patches, &Faces::of(cells, patches.noise)))
                    .flatten()
                    .map(Ok),
            );
        } else if is_plot {
            // An outline on squared paper is best read at a level that the paper's lines do not reach, or by its hue.
            inks.splice(0..0, self.coloured_lines().map(Ok));
            inks.order_by_key(|ink| ink.as_ref().is_ok_and(is_ruled));
        }
        inks
    }

    /// What the lines that are not grey enclose, unless that is too little to be the figure.
    fn coloured_lines(&self) -> Option<Ink> {
        let hue = |&colour: &Colour| difference(colour, [whiteness(colour); 3]).saturating_mul(2);
        let note = "read the coloured lines, and ignored the grey ones";
        let Ink { region, pixel, notes, page, .. } =
            self.covered(self.cells.colours.iter().map(hue).collect(), note)?;
        // A grey line or the rim of a dot may cut them.
        let region = closed(&region, 1.5 * pixel, pixel);
        (outline_of(&region).unsigned_area() > region.unsigned_area() + 0.02 * page)
            .then(|| self.ink(&region, notes))
    }

    /// The solid colours alone. Rules may be darker than a fill, and dots wider than a rule, so that neither a level of
    /// contrast nor a width tells them from the figure.
    fn fills(&self, contrast: &Contrast, patches: &Patches, faces: &Faces) -> Option<Ink> {
        let mut solid: Vec<Colour> = patches.solid_blocks().map(|block| patches.colours[block]).collect();
        solid.sort_unstable();
        solid.dedup();
        let is_ink = |face: &Face| match contrast.is_ground(face.cells[face.cells.len() / 2]) {
            true => Some(false),
            false => {
                solid.iter().any(|&colour| difference(colour, face.colour) <= LIKE_GROUND).then_some(true)
            }
        };
        self.shared_out(faces.coverage(is_ink), "read the filled areas, and ignored lines and dots")
    }

    /// The ink of some faces, with the corners that lines and dots hide.
    fn shared_out(&self, coverage: Vec<u8>, note: &str) -> Option<Ink> {
        let Ink { region, pixel, notes, .. } = self.covered(coverage, note)?;
        let region = opened(&region, 1.5 * pixel, pixel);
        Some(self.ink(&sharpened(&region, pixel.max(0.008 * region.unsigned_area().sqrt())), notes))
    }

    fn covered(&self, coverage: Vec<u8>, note: &str) -> Option<Ink> {
        self.traced(&Contrast::of_coverage(&self.cells, coverage), Level::HALF_COVERED, &[note]).ok()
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
        let [across, down] = self.cells.size();
        for point in rings.iter_mut().flatten() {
            *point = [point[0] * across, point[1] * down];
        }
        let notes = notes.iter().map(|&note| note.to_owned()).chain(ignored(specks, "speck")).collect();
        Ok(self.ink(&enclosed(&rings, FillRule::EvenOdd), notes))
    }

    fn ink(&self, region: &MultiPolygon, notes: Vec<String>) -> Ink {
        let mut ink = Ink::new(region, self.cells.size()[0], notes);
        ink.page = self.page().unsigned_area();
        ink
    }

    fn rim(&self, ink: &Ink) -> Option<f64> {
        rim::depth(&self.cells, &rings_of(&ink.region), ink.region.unsigned_area())
    }

    fn page(&self) -> Rect {
        Rect::new([0.0; 2], self.cells.page)
    }

    fn whole(&self) -> Ink {
        let notes = vec!["read the whole picture as the figure".to_owned()];
        Ink::new(&self.page().to_polygon().into(), self.cells.size()[0], notes)
    }

    /// The whole picture, as the figure of the pieces that `lines` cut it into.
    fn divided(&self, lines: &Ink) -> Ink {
        let page = self.page();
        // Lines may stop a little short of the edge.
        let cells = widened(page, -2.0 * lines.pixel).to_polygon().difference(&lines.region);
        let areas = cells.iter().map(Area::unsigned_area).filter(|&area| area > 0.003 * page.unsigned_area());
        self.whole().divided(Division::Pieces(areas.collect()))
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
            let mut clear = self.ink(&inner.into_iter().cloned().collect(), notes);
            clear.rim = self.rim(&clear);
            clear
        })
    }
}

/// If thin ink reaches across the whole picture both ways, the share of the picture that it encloses.
fn enclosed_by_rules(ink: &Ink) -> Option<f64> {
    let crosses = |part: &Polygon| part.bounding_rect().is_some_and(|it| it.unsigned_area() > 0.9 * ink.page);
    let rules = ink.region.iter().find(|part| crosses(part) && part.unsigned_area() < 0.4 * ink.page)?;
    Some(span(rules) / ink.page)
}

/// The area of a part with its holes.
fn span(part: &Polygon) -> f64 {
    Polygon::new(part.exterior().clone(), Vec::new()).unsigned_area()
}
