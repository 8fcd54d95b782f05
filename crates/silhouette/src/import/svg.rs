//! Decides which of an SVG file's paths are the figure.

use geo::{Area, BoundingRect, MultiPolygon, Rect, unary_union};
use resvg::usvg::{self, ImageHrefResolver, Node, Options, Resolvers, Tree};

use super::clean::{Cleaned, clean};
use super::marks::{Mark, Marks};
use super::{ReadError, check_limits, counted, figures, xml};
use crate::drawing::{Drawing, Outline};
use crate::geometry::rings_of;

/// A path and the area that it adds to the figure.
pub(super) type Patch<'a> = (&'a Mark, MultiPolygon);

pub(super) fn read(text: &str, part: Option<&str>) -> Result<Drawing, ReadError> {
    let cleaned = clean(text)?;
    let tree = parse(&cleaned.svg)?;
    let marks = match tree.root().children() {
        [Node::Group(user_space)] => Marks::within(user_space)?,
        _ => Marks::within(tree.root())?,
    };
    check_limits(marks.visible.iter().flat_map(|mark| &mark.lines))?;
    let page = page(&cleaned, &tree);
    let mut chosen: Vec<&Mark> = marks.visible.iter().collect();
    if let Some(name) = part {
        let whole = Sorted::new(&chosen, page, &cleaned);
        chosen = figures::select(name, &chosen, &whole.patches, &cleaned)?;
    }
    let sorted = Sorted::new(&chosen, page, &cleaned);
    if sorted.patches.is_empty() {
        return Err(match (cleaned.bitmaps, sorted.lines.len()) {
            (1.., _) => ReadError::OnlyBitmap,
            (_, 1..) => ReadError::OpenPath,
            _ => ReadError::NothingDrawn,
        });
    }

    let mut drawing = match &sorted.patches[..] {
        [(_, only)] => Drawing::new(only),
        patches => Drawing::new(&unary_union(patches.iter().map(|(_, region)| region))),
    }?;
    drawing.notes = sorted.notes(&marks, &cleaned);
    for (mark, _) in &sorted.patches {
        let name = mark.lineage.iter().rfind(|element| !element.id.is_empty());
        let name = name.map_or("", |element| figures::shown(&element.id, &cleaned));
        for (line, &is_closed) in mark.lines.iter().zip(&mark.closed) {
            if is_closed || (!sorted.is_outlined && line.len() > 2) {
                drawing.shapes.push(Outline { name: name.to_owned(), ring: line.clone() });
            } else {
                drawing.lines.push(line.clone());
            }
        }
    }
    drawing.lines.extend(sorted.lines.iter().flat_map(|mark| mark.lines.iter().cloned()));
    drawing.page.clone_from(&cleaned.page);
    if part.is_none() {
        drawing.figures = figures::names(&sorted.patches, &cleaned);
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

/// A page of no stated size is what a rectangle of 100% by 100% would cover.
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

/// The paths that make the figure, and how many do not.
struct Sorted<'a> {
    patches: Vec<Patch<'a>>,
    is_outlined: bool,
    backgrounds: usize,
    lines: Vec<&'a Mark>,
}

impl<'a> Sorted<'a> {
    fn new(marks: &[&'a Mark], page: Option<Rect>, cleaned: &Cleaned) -> Self {
        let has_area = |(_, region): &Patch| region.unsigned_area() > 0.0;
        let (filled, unfilled): (Vec<Patch>, Vec<Patch>) =
            marks.iter().map(|&mark| (mark, mark.filled())).partition(has_area);
        let (pages, mut patches): (Vec<Patch>, Vec<Patch>) =
            filled.into_iter().partition(|(_, region)| is_page(region, page));
        let mut backgrounds = pages.len();
        let mut lines: Vec<&Mark> = unfilled.into_iter().map(|(mark, _)| mark).collect();
        let is_outlined = patches.is_empty() && !lines.is_empty();
        if is_outlined {
            let open: Vec<Patch>;
            (patches, open) = lines.iter().map(|&mark| (mark, mark.outlined())).partition(has_area);
            lines = open.into_iter().map(|(mark, _)| mark).collect();
            if patches.iter().any(|(_, region)| !is_page(region, page)) {
                backgrounds += patches.extract_if(.., |(_, region)| is_page(region, page)).count();
            }
        } else if patches.is_empty() && cleaned.texts + cleaned.bitmaps == 0 {
            patches.extend(pages.into_iter().next_back());
            backgrounds -= patches.len();
        }
        Self { patches, is_outlined, backgrounds, lines }
    }

    fn notes(&self, marks: &Marks, cleaned: &Cleaned) -> Vec<String> {
        let ignored = [
            (self.backgrounds, "page background"),
            (self.lines.len(), "unfilled line"),
            (cleaned.texts, "text"),
            (cleaned.bitmaps, "bitmap"),
            (cleaned.hidden + marks.hidden, "hidden object"),
            (marks.masks, "mask"),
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
        let white = self.patches.iter().filter(|(mark, _)| mark.is_white).count();
        if (1..self.patches.len()).contains(&white) {
            notes
                .push(format!("read {} as part of the figure, not as a hole", counted(white, "white shape")));
        }
        notes
    }
}
