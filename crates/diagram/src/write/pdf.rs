//! Vector PDF with embedded fonts.

use std::collections::BTreeMap;

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::{Affine, PathEl};

use super::MITER_LIMIT;
use crate::font::{Face, UNITS_PER_EM};
use crate::length::MM_PER_INCH;
use crate::scene::Item;
use crate::text::Lettering;
use crate::{Colour, Error, Length, MAX_PAGES, Path, Scene, Stroke};

const POINTS_PER_MM: f64 = 72.0 / MM_PER_INCH;

/// A PDF with a page for each scene, at the scene's own size. It takes the first title among them. If a page
/// has a ruler, viewers are asked to print it at actual size.
///
/// # Errors
///
/// If there are more than [`MAX_PAGES`], or a page is empty or longer than [`Length::MAX`].
pub fn to_pdf(pages: &[Scene]) -> Result<Vec<u8>, Error> {
    if pages.len() > MAX_PAGES {
        return Err(Error::TooManyPages(pages.len()));
    }
    let mut document = krilla::Document::new();
    if let Some(title) = pages.iter().find_map(|page| page.title.clone()) {
        document.set_metadata(Metadata::new().title(title));
    }
    let mut fonts = BTreeMap::new();
    for scene in pages {
        let (width, height) = (scene.width(), scene.height());
        let settings = PageSettings::from_wh((width * POINTS_PER_MM) as f32, (height * POINTS_PER_MM) as f32)
            .filter(|_| width.max(height) <= Length::MAX.mm())
            .ok_or(Error::PageOutOfRange(width, height))?;
        let mut page = document.start_page_with(settings);
        let mut writer = Writer { surface: page.surface(), fonts: &mut fonts };
        if let Some(colour) = scene.background.filter(|&colour| colour != Colour::WHITE) {
            writer.shape(&Path::rect(scene.area()), Some(colour), None);
        }
        writer.items(&scene.items);
    }
    let mut pdf = document.finish().map_err(|error| Error::Encoding(format!("{error:?}")))?;
    if pages.iter().any(|page| page.has_ruler) {
        forbid_scaling(&mut pdf);
    }
    Ok(pdf)
}

/// krilla has no setting for this. It writes the catalogue as the last object, so an entry added there moves
/// only the table of offsets. A file laid out otherwise is left alone.
fn forbid_scaling(pdf: &mut Vec<u8>) {
    const CATALOGUE: &str = "<</Type/Catalog";
    const ENTRY: &str = "/ViewerPreferences<</PrintScaling/None>>";
    let start = pdf.windows(CATALOGUE.len()).rposition(|bytes| bytes == CATALOGUE.as_bytes());
    let rewritten = start.and_then(|start| {
        let rest =
            str::from_utf8(&pdf[start + CATALOGUE.len()..]).ok().filter(|rest| !rest.contains(" obj"))?;
        let (before, after) = rest.split_once("startxref\n")?;
        let (offset, end) = after.split_once('\n')?;
        let offset = offset.parse::<usize>().ok()? + ENTRY.len();
        Some((start, format!("{CATALOGUE}{ENTRY}{before}startxref\n{offset}\n{end}")))
    });
    if let Some((start, ending)) = rewritten {
        pdf.splice(start.., ending.into_bytes());
    }
}

struct Writer<'a> {
    surface: Surface<'a>,
    fonts: &'a mut BTreeMap<Face, Font>,
}

impl Writer<'_> {
    fn items(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Shape { path, fill, stroke } => self.shape(path, *fill, *stroke),
                Item::Text(text) => self.text(text),
                Item::Clipped { window, items } => {
                    if let Some(window) = in_points(window) {
                        self.surface.push_clip_path(&window, &FillRule::EvenOdd);
                        self.items(items);
                        self.surface.pop();
                    }
                }
                Item::Layer { items, .. } | Item::Group { items, .. } => self.items(items),
            }
        }
    }

    fn shape(&mut self, path: &Path, fill: Option<Colour>, stroke: Option<Stroke>) {
        if let Some(path) = in_points(path) {
            self.surface.set_fill(fill.map(|colour| filling(colour, FillRule::EvenOdd)));
            self.surface.set_stroke(stroke.map(Stroke::written).map(pen));
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, text: &Lettering) {
        let font = self
            .fonts
            .entry(text.face)
            .or_insert_with(|| Font::new(text.face.data().into(), 0).expect("the built-in fonts are valid"));
        let ems = |units: i32| (f64::from(units) / UNITS_PER_EM) as f32;
        let glyphs: Vec<KrillaGlyph> = (text.glyphs.iter())
            .map(|glyph| {
                let (id, [dx, dy]) = (GlyphId::new(glyph.id.into()), glyph.offset.map(ems));
                KrillaGlyph::new(id, ems(glyph.advance), dx, dy, 0.0, glyph.source.clone(), None)
            })
            .collect();

        // Readers report the font size as written, so keep the scale out of the transform.
        let to_page = text.to_scene.then_scale(POINTS_PER_MM);
        let scale = to_page.determinant().sqrt();
        if !scale.is_normal() {
            return;
        }
        let [a, b, c, d, x, y] =
            (to_page * Affine::scale(scale.recip())).as_coeffs().map(|value| value as f32);
        self.surface.push_transform(&Transform::from_row(a, b, c, d, x, y));
        self.surface.set_fill(Some(filling(text.colour, FillRule::NonZero)));
        self.surface.set_stroke(None);
        let size = (scale * UNITS_PER_EM) as f32;
        self.surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, font.clone(), &text.content, size, false);
        self.surface.pop();
    }
}

/// Millimetres as points, rounded to a thousandth: more digits would only swell the file.
fn points(mm: f64) -> f32 {
    ((mm * POINTS_PER_MM * 1e3).round() / 1e3) as f32
}

fn in_points(path: &Path) -> Option<krilla::geom::Path> {
    let mut builder = PathBuilder::new();
    for step in path.0.iter() {
        match step {
            PathEl::MoveTo(to) => builder.move_to(points(to.x), points(to.y)),
            PathEl::LineTo(to) => builder.line_to(points(to.x), points(to.y)),
            PathEl::QuadTo(via, to) => {
                builder.quad_to(points(via.x), points(via.y), points(to.x), points(to.y))
            }
            PathEl::CurveTo(first, second, to) => {
                let [x1, y1, x2, y2, x, y] = [first.x, first.y, second.x, second.y, to.x, to.y].map(points);
                builder.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn paint(colour: Colour) -> (Paint, NormalizedF32) {
    let [red, green, blue] = colour.rgb();
    (
        rgb::Color::new(red, green, blue).into(),
        NormalizedF32::new(colour.opacity() as f32).unwrap_or(NormalizedF32::ONE),
    )
}

fn filling(colour: Colour, rule: FillRule) -> Fill {
    let (paint, opacity) = paint(colour);
    Fill { paint, opacity, rule }
}

fn pen(stroke: Stroke) -> krilla::paint::Stroke {
    let (paint, opacity) = paint(stroke.colour);
    krilla::paint::Stroke {
        paint,
        opacity,
        width: points(stroke.width),
        miter_limit: MITER_LIMIT,
        line_cap: if stroke.is_sharp { LineCap::Butt } else { LineCap::Round },
        line_join: if stroke.is_sharp { LineJoin::Miter } else { LineJoin::Round },
        dash: stroke.dash.map(|dash| StrokeDash { array: dash.map(points).to_vec(), offset: 0.0 }),
    }
}
