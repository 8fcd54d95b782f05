//! Decides which of an SVG file's paths are the figure.

mod clean;
mod coordinates;
mod expansion;
mod figures;
mod flatten;
mod paths;
mod style;
mod xml;

use geo::{Area, BoundingRect, MultiPolygon, Rect, unary_union};
use resvg::usvg::{self, ImageHrefResolver, Node, Options, Resolvers, Tree};
use stomakhion_text::counted;

use super::error::ReadError;
use super::limits::check_rings;
use crate::drawing::{Drawing, Outline};
use crate::geometry::rings_of;
use clean::{Cleaned, clean};
use paths::{PathArea, Paths, VisiblePath};

pub(super) fn read(text: &str, part: Option<&str>) -> Result<Drawing, ReadError> {
    let cleaned = clean(text)?;
    let tree = parse(&cleaned.svg)?;
    let paths = match tree.root().children() {
        [Node::Group(user_space)] => Paths::within(user_space)?,
        _ => Paths::within(tree.root())?,
    };
    check_rings(paths.visible.iter().flat_map(|path| &path.subpaths))?;
    let page = page(&cleaned, &tree);
    let mut chosen: Vec<&VisiblePath> = paths.visible.iter().collect();
    if let Some(name) = part {
        let whole = Classified::new(&chosen, page, &cleaned);
        chosen = figures::select(name, &chosen, &whole.areas, &cleaned)?;
    }
    let classified = Classified::new(&chosen, page, &cleaned);
    if classified.areas.is_empty() {
        return Err(match (cleaned.bitmaps, classified.lines.len()) {
            (1.., _) => ReadError::OnlyBitmap,
            (_, 1..) => ReadError::OpenPath,
            _ => ReadError::NothingDrawn,
        });
    }

    let mut drawing = match &classified.areas[..] {
        [(_, only)] => Drawing::from_region(only),
        areas => Drawing::from_region(&unary_union(areas.iter().map(|(_, region)| region))),
    }?;
    drawing.notes = classified.notes(&paths, &cleaned);
    for (path, _) in &classified.areas {
        let name = path.ancestry.iter().rfind(|element| !element.id.is_empty());
        let name = name.map_or("", |element| figures::display_name(&element.id, &cleaned));
        for (line, &is_closed) in path.subpaths.iter().zip(&path.closed) {
            if is_closed || (!classified.is_outlined && line.len() > 2) {
                drawing.shapes.push(Outline { name: name.to_owned(), ring: line.clone() });
            } else {
                drawing.lines.push(line.clone());
            }
        }
    }
    drawing.lines.extend(classified.lines.iter().flat_map(|path| path.subpaths.iter().cloned()));
    drawing.page.clone_from(&cleaned.page);
    if part.is_none() {
        drawing.figures = figures::names(&classified.areas, &cleaned);
    }
    Ok(drawing)
}

fn parse(svg: &str) -> Result<Tree, ReadError> {
    let options = Options { max_depth: 2 * xml::MAX_DEPTH as u32, ..Options::default() };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Tree::from_str(svg, &options, &Resolvers { image_href, ..Resolvers::default() }).map_err(|error| {
        match error {
            usvg::Error::InvalidSize => ReadError::Damaged("its page has no width or no height".to_owned()),
            other => ReadError::Damaged(other.to_string()),
        }
    })
}

/// The page in user units. If no size is stated, it is what a rectangle of 100% by 100% covers, if there is one.
fn page(cleaned: &Cleaned, tree: &Tree) -> Option<Rect> {
    let size = match cleaned.view_box {
        Some(view) => return Some(Rect::new((view.x, view.y), (view.x + view.w, view.y + view.h))),
        None if cleaned.has_size => tree.size(),
        None if cleaned.has_full_width_rectangle => Options::default().default_size,
        None => return None,
    };
    Some(Rect::new((0.0, 0.0), (size.width().into(), size.height().into())))
}

fn is_page(region: &MultiPolygon, page: Option<Rect>) -> bool {
    let (Some(page), Some(bounds)) = (page, region.bounding_rect()) else { return false };
    let slack = 0.005 * page.width().max(page.height());
    let (before, beyond) = (bounds.min() - page.min(), page.max() - bounds.max());
    [before.x, before.y, beyond.x, beyond.y].iter().all(|&margin| margin <= slack)
        && region.unsigned_area() >= (1.0 - 1e-6) * bounds.unsigned_area()
        && rings_of(region).len() == 1
}

/// The paths, divided into those that make the figure, page backgrounds and unfilled lines.
struct Classified<'a> {
    areas: Vec<PathArea<'a>>,
    /// Whether nothing is filled, so that closed strokes make the figure.
    is_outlined: bool,
    backgrounds: usize,
    lines: Vec<&'a VisiblePath>,
}

impl<'a> Classified<'a> {
    fn new(paths: &[&'a VisiblePath], page: Option<Rect>, cleaned: &Cleaned) -> Self {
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
        } else if areas.is_empty() && cleaned.texts + cleaned.bitmaps == 0 {
            areas.extend(pages.into_iter().next_back());
            backgrounds -= areas.len();
        }
        Self { areas, is_outlined, backgrounds, lines }
    }

    fn notes(&self, paths: &Paths, cleaned: &Cleaned) -> Vec<String> {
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
        let white = self.areas.iter().filter(|(path, _)| path.is_white).count();
        if (1..self.areas.len()).contains(&white) {
            notes
                .push(format!("read {} as part of the figure, not as a hole", counted(white, "white shape")));
        }
        notes
    }
}
