//! Decides which of an SVG file's paths are the figure.

use geo::{Area, MultiPolygon, Rect};

use super::clean::Cleaned;
use super::page::is_page;
use super::paths::{PathArea, Paths, VisiblePath};
use crate::colour::{Colour, WHITE};
use crate::geometry::{self, strips};
use crate::ink::{grown, outline_of};
use crate::phrases::all_ignored;

/// Past this many sides, a file is not searched for figures in its unfilled lines.
const MAX_LINES: usize = 2000;

/// The paths, divided into those that make the figure, page backgrounds and unfilled lines.
pub(super) struct Classified<'a> {
    pub(super) areas: Vec<PathArea<'a>>,
    /// Whether nothing is filled, so that closed strokes make the figure.
    pub(super) is_outlined: bool,
    backgrounds: usize,
    /// The colour that the figure lies on, if it is a plain one.
    pub(super) ground: Option<Colour>,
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
        let blank =
            cleaned.background.filter(|it| it.alpha == 255).map_or(WHITE, |it| [it.red, it.green, it.blue]);
        let top = pages.iter().rfind(|(path, _)| path.translucent.is_none());
        let ground = top.map_or(Some(blank), |(path, _)| path.colour);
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
            // With nothing else drawn, the topmost rectangle is the figure, unless it is a blank page.
            let is_seen = |(path, _): &PathArea| path.colour != Some(WHITE) || path.stroke.is_some();
            areas.extend(pages.into_iter().next_back().filter(is_seen));
            backgrounds -= areas.len();
        }
        Self { areas, is_outlined, backgrounds, ground, lines }
    }

    pub(super) fn notes(&self, paths: &Paths, cleaned: &Cleaned) -> Vec<String> {
        let ignored = [
            (self.backgrounds, "page background"),
            (self.lines.len(), "unfilled line"),
            (cleaned.texts, "text"),
            (cleaned.bitmaps, "bitmap"),
            (cleaned.hidden + paths.hidden, "hidden object"),
        ];
        let mut notes = Vec::from_iter(all_ignored(&ignored));
        if self.is_outlined {
            notes.push("nothing is filled, so the closed outlines were read".to_owned());
        }
        notes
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
}
