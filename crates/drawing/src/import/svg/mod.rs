//! Reads an SVG file as a browser draws it.

mod classified;
mod clean;
mod coordinates;
mod css;
mod expansion;
mod figures;
mod flatten;
mod metering;
mod page;
mod paths;
mod properties;
mod stacking;
mod style;
mod xml;

use geo::{Area, BooleanOps, MultiPolygon, Rect, unary_union};
use kurbo::Affine;
use resvg::usvg::{self, ImageHrefResolver, Node, Options, Resolvers, Tree};

use super::error::ReadError;
use super::limits::check_rings;
use crate::drawing::{Drawing, Group, Outline};
use crate::ink::{self, Ink, PieceSizes};
use classified::Classified;
use clean::{Cleaned, clean};
use paths::{Element, Paths, VisiblePath};
use stacking::Stacking;

/// An outline remembers only its innermost groups, as a copy of every one would take too much memory.
const MOST_GROUPS: usize = 4;

/// A file that has been parsed.
struct File<'a> {
    cleaned: &'a Cleaned,
    paths: &'a Paths,
    page: Option<Rect>,
}

pub(super) fn read(text: &str, part: Option<&str>) -> Result<Drawing, ReadError> {
    let mut cleaned = clean(text)?;
    let tree = parse(&cleaned.svg)?;
    let paths = match tree.root().children() {
        [Node::Group(user_space)] => Paths::within(user_space, cleaned.distortion)?,
        _ => Paths::within(tree.root(), cleaned.distortion)?,
    };
    check_rings(paths.visible.iter().flat_map(|path| &path.subpaths))?;
    let page = page(&cleaned, &tree).map(|page| page::distorted(page, cleaned.distortion));
    if cleaned.distortion != Affine::IDENTITY {
        let view = |page: Rect| {
            format!(r#" viewBox="{} {} {} {}""#, page.min().x, page.min().y, page.width(), page.height())
        };
        cleaned.page = page.map(view).unwrap_or_default();
    }
    let file = File { cleaned: &cleaned, paths: &paths, page };
    let all: Vec<&VisiblePath> = paths.visible.iter().collect();
    match part {
        Some(name) => file.part(name, &all),
        None => file.whole(&all),
    }
}

impl File<'_> {
    fn whole(&self, all: &[&VisiblePath]) -> Result<Drawing, ReadError> {
        let classified = Classified::new(all, self.page, self.cleaned);
        let mut drawing = self.drawing(&classified)?;
        let named = figures::named(&classified.areas, self.cleaned).into_iter();
        let named = named.filter_map(|(name, paths)| Some((name, self.only(&paths).ok()?)));
        let mut named: Vec<(String, Drawing)> = named.collect();
        if named.is_empty() && drawing.rings().len() == 1 {
            return Ok(drawing);
        }
        // A caption or a rule is no figure.
        let figure = drawing.inks[0].likeliest(&PieceSizes::USUAL).region;
        named.retain(|(_, own)| own.region().intersection(&figure).unsigned_area() > 0.3 * own.area());
        if named.len() > 1 {
            drawing.figures = named.iter().map(|(name, _)| name.clone()).collect();
            drawing.separate = ink::reading_order(named, |(_, own)| own.region());
        }
        // One path may hold several figures, and a frame joins all that are in it.
        drawing.number_figures(&figure);
        Ok(drawing)
    }

    fn part(&self, name: &str, all: &[&VisiblePath]) -> Result<Drawing, ReadError> {
        if let Some(paths) = figures::called(name, all, self.cleaned) {
            return self.only(&paths);
        }
        let Drawing { separate, figures, .. } = self.whole(all)?;
        if let Some((_, figure)) = separate.into_iter().find(|(own, _)| own == name) {
            return Ok(figure);
        }
        match figures::numbered(name, &Classified::new(all, self.page, self.cleaned).areas, self.cleaned) {
            Some(paths) => self.only(&paths),
            None => Err(figures::no_such_part(name, figures, all, self.cleaned)),
        }
    }

    fn only(&self, paths: &[&VisiblePath]) -> Result<Drawing, ReadError> {
        self.drawing(&Classified::new(paths, self.page, self.cleaned))
    }

    fn drawing(&self, classified: &Classified) -> Result<Drawing, ReadError> {
        let Classified { areas, lines, is_outlined, .. } = classified;
        let region = match &areas[..] {
            [] => classified.inside_lines().ok_or(match (self.cleaned.bitmaps, lines.len()) {
                (1.., _) => ReadError::OnlyBitmap,
                (_, 1..) => ReadError::OpenPath,
                _ => ReadError::NothingDrawn,
            })?,
            [(_, only)] => only.clone(),
            _ => unary_union(areas.iter().map(|(_, region)| region)),
        };
        let (stacking, ignored) = (Stacking::of(areas), classified.notes(self.paths, self.cleaned));
        let warnings = classified.white_note().or_else(|| stacking.warning(areas).filter(|_| !is_outlined));
        let notes: Vec<String> = ignored.iter().cloned().chain(warnings).collect();
        let mut inks = vec![Ink::new(&region, 0.0, notes.clone())];
        inks.extend(stacking.other_inks(areas, &ignored));
        for (outlines, is_likelier) in classified.other_outlines() {
            let note = "read the outlines of the figure, and not all that is filled or enclosed".to_owned();
            let ink = Ink::new(&outlines, 0.0, [&ignored[..], &[note]].concat());
            inks.insert(if is_likelier { 0 } else { inks.len() }, ink);
        }
        inks.retain(|ink| ink.region.unsigned_area() > 0.0);

        let (mut drawing, notes) = match Drawing::from_region(&region) {
            // Outlined text can have more corners than a figure may.
            Err(ReadError::TooIntricate) => {
                let likeliest = inks[0].likeliest(&PieceSizes::USUAL);
                (Drawing::from_region(&likeliest.region)?, likeliest.notes)
            }
            drawing => (drawing?, notes),
        };
        drawing.notes = notes;
        drawing.inks = inks.into();
        drawing.page.clone_from(&self.cleaned.page);
        self.add_outlines(classified, &region, &mut drawing);
        Ok(drawing)
    }

    /// Keeps the shapes and lines themselves, which may be pieces.
    fn add_outlines(&self, classified: &Classified, region: &MultiPolygon, drawing: &mut Drawing) {
        let name = |element: &Element| figures::display_name(&element.id, self.cleaned).to_owned();
        let group = |element: &Element| {
            let is_layer = self.cleaned.layer_ids.contains(&*element.id)
                || element.id.to_lowercase().starts_with("layer");
            Group { serial: element.serial, name: name(element), is_layer }
        };
        for (path, _) in &classified.areas {
            let named = path.ancestry.iter().rfind(|element| !element.id.is_empty());
            let outline = |ring: &Vec<[f64; 2]>| Outline {
                name: named.map(name).unwrap_or_default(),
                ring: ring.clone(),
                path: path.ancestry.last().map(|element| element.serial),
                groups: path.ancestry.iter().rev().take(MOST_GROUPS).rev().map(group).collect(),
                colour: path.colour,
            };
            for (line, &is_closed) in path.subpaths.iter().zip(&path.closed) {
                if is_closed || (!classified.is_outlined && line.len() > 2) {
                    drawing.shapes.push(outline(line));
                } else {
                    drawing.lines.push(line.clone());
                }
            }
        }
        if classified.areas.is_empty() {
            drawing.shapes.extend(crate::geometry::rings_of(region).into_iter().map(Outline::unnamed));
        }
        drawing.lines.extend(classified.lines.iter().flat_map(|path| path.subpaths.iter().cloned()));
    }
}

fn parse(svg: &str) -> Result<Tree, ReadError> {
    let options = Options { max_depth: 2 * xml::MAX_DEPTH as u32, ..Options::default() };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Tree::from_str(svg, &options, &Resolvers { image_href }).map_err(|error| match error {
        usvg::Error::InvalidSize => ReadError::Damaged("its page has no width or no height".to_owned()),
        other => ReadError::Damaged(other.to_string()),
    })
}

/// The page in user units. If no size is stated, it is what a rectangle of 100% by 100% covers, if there is one.
fn page(cleaned: &Cleaned, tree: &Tree) -> Option<kurbo::Rect> {
    let size = match cleaned.view_box {
        Some(view) => return Some(kurbo::Rect::new(view.x, view.y, view.x + view.w, view.y + view.h)),
        None if cleaned.has_size => tree.size(),
        None if cleaned.has_full_width_rectangle => Options::default().default_size,
        None => return None,
    };
    Some(kurbo::Rect::new(0.0, 0.0, size.width().into(), size.height().into()))
}
