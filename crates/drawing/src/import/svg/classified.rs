//! Decides which of an SVG file's paths are the figure.

use geo::{Area, BooleanOps, BoundingRect, Contains, MultiPolygon, Rect, unary_union};
use stomakhion_text::counted;

use super::clean::Cleaned;
use super::page::is_page;
use super::paths::{PathArea, Paths, VisiblePath};
use crate::geometry::{self, strips};
use crate::ink::{RECTANGULAR, grown, largest_area, outline_of};

/// Past this many paths or sides, a file is not searched for figures in its unfilled lines.
const MAX_LINES: usize = 2000;

/// The paths, divided into those that make the figure, page backgrounds and unfilled lines.
pub(super) struct Classified<'a> {
    pub(super) areas: Vec<PathArea<'a>>,
    /// Whether nothing is filled, so that closed strokes make the figure.
    pub(super) is_outlined: bool,
    backgrounds: usize,
    pub(super) lines: Vec<&'a VisiblePath>,
}

impl<'a> Classified<'a> {
    pub(super) fn new(paths: &[&'a VisiblePath], page: Option<Rect>, cleaned: &Cleaned) -> Self {
        let has_area = |(_, region): &PathArea| region.unsigned_area() > 0.0;
        let (filled, unfilled): (Vec<PathArea>, Vec<PathArea>) =
            paths.iter().map(|&path| (path, path.filled())).partition(has_area);
        let (pages, mut areas): (Vec<PathArea>, Vec<PathArea>) =
            filled.into_iter().partition(|(_, region)| is_page(region, page));
        let mut backgrounds = pages.len();
        let mut lines: Vec<&VisiblePath> = unfilled.into_iter().map(|(path, _)| path).collect();
        let is_outlined = areas.is_empty() && !lines.is_empty();
        if is_outlined {
            let open: Vec<PathArea>;
            (areas, open) = lines.iter().map(|&path| (path, path.outlined())).partition(has_area);
            lines = open.into_iter().map(|(path, _)| path).collect();
            if areas.iter().any(|(_, region)| !is_page(region, page)) {
                backgrounds += areas.extract_if(.., |(_, region)| is_page(region, page)).count();
            }
        } else if areas.is_empty() && (cleaned.texts + cleaned.bitmaps == 0 || pages.len() > 1) {
            // With nothing else drawn, the topmost rectangle is the figure.
            areas.extend(pages.into_iter().next_back());
            backgrounds -= areas.len();
        }
        Self { areas, is_outlined, backgrounds, lines }
    }

    pub(super) fn notes(&self, paths: &Paths, cleaned: &Cleaned) -> Vec<String> {
        let ignored = [
            (self.backgrounds, "page background"),
            (self.lines.len(), "unfilled line"),
            (cleaned.texts, "text"),
            (cleaned.bitmaps, "bitmap"),
            (cleaned.hidden + paths.hidden, "hidden object"),
            (paths.masks, "mask"),
        ];
        let ignored: Vec<String> = ignored
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| counted(count, noun))
            .collect();
        let mut notes = Vec::new();
        if !ignored.is_empty() {
            notes.push(format!("ignored {}", ignored.join(", ")));
        }
        if self.is_outlined {
            notes.push("nothing is filled, so the closed outlines were read".to_owned());
        }
        notes
    }

    pub(super) fn white_note(&self) -> Option<String> {
        let white = self.areas.iter().filter(|(path, _)| path.is_white()).count();
        let note = || format!("read {} as part of the figure, not as a hole", counted(white, "white shape"));
        (1..self.areas.len()).contains(&white).then(note)
    }

    /// What the open lines enclose between them.
    pub(super) fn inside_lines(&self) -> Option<MultiPolygon> {
        let lines = || self.lines.iter().flat_map(|path| &path.subpaths);
        let corners: Vec<_> = lines().flatten().copied().map(geometry::vector).collect();
        let size = geometry::bounds(&corners).area().sqrt();
        if corners.len() > MAX_LINES || !size.is_normal() {
            return None;
        }
        // Shrinking takes off the lines that enclose nothing, and growing puts the outline back.
        let core = grown(&outline_of(&strips(lines(), size)), -1e-3 * size);
        Some(grown(&core, 0.98e-3 * size)).filter(|region| region.unsigned_area() > 0.0)
    }

    /// Other readings of the closed strokes, and whether each is likelier than the first: what they enclose if only
    /// letters are filled, and that without a frame, or with the inner outlines as holes.
    pub(super) fn other_outlines(&self) -> Vec<(MultiPolygon, bool)> {
        let mut outlines: Vec<MultiPolygon> = match self.is_outlined {
            true => self.areas.iter().map(|(_, region)| region.clone()).collect(),
            false => self.lines.iter().map(|path| path.outlined()).collect(),
        };
        outlines.retain(|region| region.unsigned_area() > 0.0);
        outlines.sort_by(|a, b| b.unsigned_area().total_cmp(&a.unsigned_area()));
        let Some((largest, rest)) = outlines.split_first().filter(|_| outlines.len() <= MAX_LINES) else {
            return Vec::new();
        };
        let mut readings = Vec::new();
        if !self.is_outlined {
            let filled: f64 = self.areas.iter().map(|(_, region)| region.unsigned_area()).sum();
            let largest_fill = largest_area(self.areas.iter().flat_map(|(_, region)| region));
            let all = unary_union(&outlines);
            let is_lettering =
                filled <= 0.1 * all.unsigned_area() && largest_fill <= 0.01 * all.unsigned_area();
            if !is_lettering {
                return readings;
            }
            readings.push((all, true));
        }
        let (inner, bounds) = (unary_union(rest), largest.bounding_rect());
        let is_inside =
            bounds.zip(inner.bounding_rect()).is_some_and(|(outer, inner)| outer.contains(&inner));
        if is_inside && (0.015..0.98).contains(&(inner.unsigned_area() / largest.unsigned_area())) {
            readings.push((largest.difference(&inner), false));
            if bounds.is_some_and(|bounds| largest.unsigned_area() > RECTANGULAR * bounds.unsigned_area()) {
                readings.push((inner, false));
            }
        }
        readings
    }
}
