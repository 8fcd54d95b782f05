//! Thin ink: outlines to fill, and frames, rules and squared paper to ignore.
//!
//! Widths are shares of the square root of the area that a part encloses.

use geo::{Area, Contains, MinimumRotatedRect, MultiPolygon, Polygon};
use stomakhion_overlay::BooleanOps;
use stomakhion_solver::sorting::Order;

use super::areas::{grown, inside, largest_area, opened, outline_of, sharpened, union};
use super::widths::{Strip, Widths};
use crate::phrases::ignored;

/// The widest line of a line drawing, and the widest that is attached to solid ink.
const WIDEST_OUTLINE: f64 = 0.06;
const WIDEST_RULE: f64 = 0.025;
/// Only so many of the largest parts are searched for lines.
const MOST_PARTS: usize = 300;
/// An area below this share of what a part encloses is too small to matter to it.
const NEGLIGIBLE: f64 = 0.002;
/// What covers this share of the rectangle round it is a rectangle, perhaps with rounded corners.
pub(crate) const RECTANGULAR: f64 = 0.93;

/// A connected part of the ink.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub(super) ink: Polygon,
    /// The ink with its holes filled, and the area of that.
    pub(super) filled: Polygon,
    pub(super) span: f64,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Solid,
    /// Lines of this width that enclose cells.
    Outline(f64),
    /// Solid ink with lines attached.
    Mixed {
        width: f64,
        solid: MultiPolygon,
        likeliest: Sense,
    },
}

/// How to take ink that can mean more than one thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sense {
    Likeliest,
    /// An outline round others, or round shaded cells, is a figure with holes, even if it looks like a frame.
    Hollow,
    /// Lines attached to solid ink are squared paper or rules.
    Erased,
    /// Lines attached to solid ink are the outlines of pieces in the ground's colour.
    Filled,
    /// Lines are thin parts of the figure.
    AsDrawn,
}

/// The ink with its lines filled or erased.
#[derive(Clone)]
pub(super) struct Lines {
    pub(super) region: MultiPolygon,
    pub(super) notes: Vec<String>,
    /// How many small boxes beside a solid figure were dropped.
    pub(super) marks: usize,
    /// The width of the line that may run round the edge of the region.
    edge: Option<f64>,
}

/// The parts of the ink, those that enclose the most first.
pub(super) fn parts(region: &MultiPolygon, pixel: f64) -> Vec<Part> {
    let part = |ink: &Polygon| {
        let filled = inside(ink.exterior());
        Part { ink: ink.clone(), span: filled.unsigned_area(), filled, kind: Kind::Solid }
    };
    let mut parts: Vec<Part> = region.iter().map(part).collect();
    parts.order_by(|a, b| b.span.total_cmp(&a.span));
    let least = NEGLIGIBLE * parts.first().map_or(0.0, |largest| largest.span);
    for part in parts.iter_mut().take(MOST_PARTS).filter(|part| part.span > least) {
        part.kind = part.classified(pixel).unwrap_or(Kind::Solid);
    }
    parts
}

impl Part {
    /// What kind of lines it has, if any.
    fn classified(&self, pixel: f64) -> Option<Kind> {
        let (side, area, widths) = (self.span.sqrt(), self.ink.unsigned_area(), Widths::of_ink(&self.ink));
        let is_hollow = area < 0.6 * self.span;
        let outline = widths
            .commonest((WIDEST_OUTLINE * side).max(3.0 * pixel))
            .filter(|strip| is_hollow && strip.share >= 0.4);
        let rule = widths.commonest(WIDEST_RULE * side).filter(|strip| strip.share >= 0.12);
        let Strip { width, share } = outline.or(rule)?;
        let ink = MultiPolygon::from(self.ink.clone());
        // Where lines meet at a sharp angle they leave a small core, which is not solid ink.
        if grown(&ink, -2.0 * width).unsigned_area() < (NEGLIGIBLE * self.span).max(8.0 * width * width) {
            return is_hollow.then_some(Kind::Outline(width));
        }
        // A small radius harms the outline least, but squared paper may have heavier lines among the fine ones.
        let mut solid = opened(&ink, 0.75 * width + 0.4 * pixel, pixel);
        if outline_of(&solid).unsigned_area() > 1.3 * solid.unsigned_area() {
            solid = opened(&ink, (2.0 * width).min((0.9 * width).max(0.015 * area.sqrt())), pixel);
        }
        let solid = solid.into_iter();
        let solid: MultiPolygon = solid.filter(|part| part.unsigned_area() > 0.001 * area).collect();
        let covered = outline_of(&solid).unsigned_area();
        let has_cells =
            self.span - covered > 2.0 * (area - solid.unsigned_area()).max(NEGLIGIBLE * self.span);
        let is_paper =
            self.ink.interiors().len() > 20 || (self.is_rectangular() && covered < 0.6 * self.span);
        let likeliest = match has_cells {
            true if !is_paper => Sense::Filled,
            false if share < 0.3 && !is_paper => Sense::AsDrawn,
            _ => Sense::Erased,
        };
        Some(Kind::Mixed { width, solid, likeliest })
    }

    pub(super) fn has_lines(&self) -> bool {
        !matches!(self.kind, Kind::Solid)
    }

    /// The width of its lines, if it has nothing else.
    pub(super) fn outline_width(&self) -> Option<f64> {
        if let Kind::Outline(width) = self.kind { Some(width) } else { None }
    }

    /// The holes that are more than slivers between lines.
    pub(super) fn cells(&self) -> Vec<Polygon> {
        let holes = self.ink.interiors().iter().map(inside);
        holes.filter(|cell| cell.unsigned_area() > NEGLIGIBLE * self.span).collect()
    }

    fn is_rectangular(&self) -> bool {
        self.filled.minimum_rotated_rect().is_some_and(|rect| self.span > RECTANGULAR * rect.unsigned_area())
    }

    fn holds(&self, other: &Self) -> bool {
        other.span < self.span && other.ink.exterior().0.first().is_some_and(|at| self.filled.contains(at))
    }

    /// Whether it is an outline round more than a few labels.
    fn is_frame(&self, parts: &[Self], sense: Sense) -> bool {
        if self.outline_width().is_none() {
            return false;
        }
        let held =
            parts.iter().take(MOST_PARTS).filter(|part| part.span > 0.003 * self.span && self.holds(part));
        let (outlines, solids): (Vec<&Self>, Vec<&Self>) =
            held.partition(|part| part.outline_width().is_some());
        let least = self.span * if self.cells().len() > 2 { 0.06 } else { 0.015 };
        let span = |parts: &[&Self]| parts.iter().map(|part| part.span).sum::<f64>();
        let may_be_shaded = sense == Sense::Hollow && solids.iter().all(|part| part.is_rectangular());
        (span(&solids) > least && !may_be_shaded)
            || (sense != Sense::Hollow && span(&outlines) > least && self.is_rectangular())
    }
}

/// Whether something that looks like a frame may be the outline of a figure with a hole.
pub(super) fn may_be_hollow(parts: &[Part]) -> bool {
    parts.iter().any(|part| part.is_frame(parts, Sense::Likeliest) && !part.is_frame(parts, Sense::Hollow))
}

/// Fills outlines, drops frames, and takes the lines that are attached to solid ink as `sense` says.
pub(super) fn read(parts: &[Part], sense: Sense) -> Lines {
    let mut lines = Lines { region: MultiPolygon::empty(), notes: Vec::new(), marks: 0, edge: None };
    if sense == Sense::AsDrawn || !parts.iter().any(Part::has_lines) {
        return Lines { region: parts.iter().map(|part| part.ink.clone()).collect(), ..lines };
    }
    let largest_solid = largest_area(parts.iter().filter(|part| !part.has_lines()).map(|part| &part.ink));
    let (mut areas, mut holes, mut outlines) = (Vec::new(), Vec::new(), Vec::<&Part>::new());
    let (mut frames, mut is_filled, mut is_erased) = (0, false, false);
    for part in parts {
        match &part.kind {
            Kind::Solid if sense == Sense::Hollow && outlines.iter().any(|outer| outer.holds(part)) => {
                holes.push(part.filled.clone());
            }
            Kind::Solid => areas.push(part.ink.clone()),
            Kind::Outline(_) if part.is_frame(parts, sense) => frames += 1,
            Kind::Outline(_) if part.span < 0.1 * largest_solid && part.is_rectangular() => lines.marks += 1,
            // In a drawing of the pieces, a loose outline is a label and not a hole.
            Kind::Outline(_)
                if outlines.iter().any(|outer| outer.holds(part) && outer.cells().len() <= 4) =>
            {
                holes.extend(part.cells());
            }
            &Kind::Outline(width) => {
                outlines.push(part);
                areas.push(part.filled.clone());
                lines.edge.get_or_insert(width);
                is_filled = true;
            }
            Kind::Mixed { width, solid, likeliest } => {
                match if matches!(sense, Sense::Erased | Sense::Filled) { sense } else { *likeliest } {
                    Sense::Erased => {
                        areas.extend(solid.iter().cloned());
                        is_erased = true;
                    }
                    Sense::Filled => {
                        areas.extend(part.filled.difference(&outline_of(solid).difference(solid)));
                        is_filled = true;
                    }
                    _ => {
                        areas.push(part.ink.clone());
                        continue;
                    }
                }
                lines.edge.get_or_insert(*width);
            }
        }
    }
    lines.region = union(areas).difference(&union(holes));
    lines.notes.extend(ignored(frames, "frame"));
    lines.notes.extend(is_erased.then(|| "ignored thin lines, such as rules or squared paper".to_owned()));
    lines.notes.extend(is_filled.then(|| "filled a line drawing".to_owned()));
    lines
}

impl Lines {
    /// The region up to the middle of the line round it, where a pen puts the true edge. A fine `rim` blurs into the
    /// fill and seems deeper than it is, so half its depth is tried too.
    pub(super) fn centred(&self, rim: Option<f64>, pixel: f64) -> Vec<Self> {
        let depths = match (self.edge, rim) {
            (Some(width), _) => vec![width / 2.0],
            (None, Some(depth)) => vec![depth, depth / 2.0],
            (None, None) => Vec::new(),
        };
        let shrunk = |depth: f64| grown(&sharpened(&self.region, 0.6 * depth.max(pixel)), -depth);
        depths.into_iter().map(|depth| Self { region: shrunk(depth), ..self.clone() }).collect()
    }
}
