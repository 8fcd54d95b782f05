//! The operators that draw one page.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, PathEl, Point, QuadBez};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Str, TextStr};

use super::COMPACT;
use super::fonts::{Subset, thousandths_of_em};
use crate::font::{Face, Glyph, UNITS_PER_EM};
use crate::length::MM_PER_INCH;
use crate::scene::Item;
use crate::text::Lettering;
use crate::write::MITER_LIMIT;
use crate::{Colour, Path, Scene, Stroke};

const POINTS_PER_MM: f64 = 72.0 / MM_PER_INCH;

/// What the pages refer to by name.
#[derive(Default)]
pub(super) struct Resources {
    pub(super) fonts: BTreeMap<Face, Subset>,
    /// In thousandths.
    pub(super) opacities: BTreeSet<u16>,
}

pub(super) fn opacity_name(thousandths: u16) -> String {
    format!("o{thousandths}")
}

/// Millimetres as points, rounded to a thousandth: more digits would only swell the file.
pub(super) fn points(mm: f64) -> f32 {
    ((mm * POINTS_PER_MM * 1e3).round() / 1e3) as f32
}

pub(super) fn of(scene: &Scene, resources: &mut Resources) -> Vec<u8> {
    let mut writer = Writer { content: Content::with_settings(COMPACT), resources };
    writer.content.save_state().transform([1.0, 0.0, 0.0, -1.0, 0.0, points(scene.height())]);
    writer.content.set_miter_limit(MITER_LIMIT);
    if let Some(colour) = scene.background.filter(|&colour| colour != Colour::WHITE) {
        writer.shape(&Path::rect(scene.area()), Some(colour), None);
    }
    writer.items(&scene.items);
    writer.content.restore_state();
    writer.content.finish().into_vec()
}

struct Writer<'a> {
    content: Content,
    resources: &'a mut Resources,
}

impl Writer<'_> {
    fn items(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Shape { path, fill, stroke } if is_drawable(path) => self.shape(path, *fill, *stroke),
                Item::Clipped { window, items } if is_drawable(window) => {
                    self.content.save_state();
                    self.trace(window).clip_even_odd().end_path();
                    self.items(items);
                    self.content.restore_state();
                }
                Item::Shape { .. } | Item::Clipped { .. } => {}
                Item::Text(text) => self.text(text),
                Item::Layer { items, .. } | Item::Group { items, .. } => self.items(items),
            }
        }
    }

    fn shape(&mut self, path: &Path, fill: Option<Colour>, stroke: Option<Stroke>) {
        let colours = || fill.into_iter().chain(stroke.map(|stroke| stroke.colour));
        let Some(opacity) = colours().map(Colour::opacity).reduce(f64::min) else { return };
        // Painted in one step, a faint stroke would hide the fill beneath it.
        if colours().count() == 2 && opacity < 1.0 {
            self.shape(path, fill, None);
            return self.shape(path, None, stroke);
        }
        self.begin(opacity, fill);
        if let Some(stroke) = stroke {
            self.set_pen(stroke.written());
        }
        let content = self.trace(path);
        match (fill, stroke) {
            (Some(_), Some(_)) => content.fill_even_odd_and_stroke(),
            (Some(_), None) => content.fill_even_odd(),
            (None, _) => content.stroke(),
        }
        .restore_state();
    }

    /// Saves the graphics state, and changes it for one item.
    fn begin(&mut self, opacity: f64, fill: Option<Colour>) {
        self.content.save_state();
        if opacity < 1.0 {
            let thousandths = (opacity * 1000.0).round() as u16;
            self.resources.opacities.insert(thousandths);
            self.content.set_parameters(Name(opacity_name(thousandths).as_bytes()));
        }
        if let Some([red, green, blue]) = fill.map(channels) {
            self.content.set_fill_rgb(red, green, blue);
        }
    }

    fn set_pen(&mut self, stroke: Stroke) {
        let [red, green, blue] = channels(stroke.colour);
        self.content.set_stroke_rgb(red, green, blue).set_line_width(points(stroke.width));
        if !stroke.is_sharp {
            self.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        }
        if let Some(dash) = stroke.dash {
            self.content.set_dash_pattern(dash.map(points), 0.0);
        }
    }

    fn trace(&mut self, path: &Path) -> &mut Content {
        let (mut start, mut last) = (Point::ZERO, Point::ZERO);
        let curve = |content: &mut Content, first: Point, second: Point, to: Point| {
            let [x1, y1, x2, y2, x, y] = [first.x, first.y, second.x, second.y, to.x, to.y].map(points);
            content.cubic_to(x1, y1, x2, y2, x, y);
        };
        for step in path.0.iter() {
            match step {
                PathEl::MoveTo(to) => {
                    start = to;
                    self.content.move_to(points(to.x), points(to.y));
                }
                PathEl::LineTo(to) => _ = self.content.line_to(points(to.x), points(to.y)),
                PathEl::QuadTo(via, to) => {
                    let cubic = QuadBez::new(last, via, to).raise();
                    curve(&mut self.content, cubic.p1, cubic.p2, to);
                }
                PathEl::CurveTo(first, second, to) => curve(&mut self.content, first, second, to),
                PathEl::ClosePath => _ = self.content.close_path(),
            }
            last = step.end_point().unwrap_or(start);
        }
        &mut self.content
    }

    fn text(&mut self, text: &Lettering) {
        // Readers report the font size as written, so keep the scale out of the transform.
        let to_page = text.to_scene.then_scale(POINTS_PER_MM);
        let scale = to_page.determinant().sqrt();
        let matrix =
            (to_page * Affine::scale(scale.recip()) * Affine::FLIP_Y).as_coeffs().map(|value| value as f32);
        let size = (scale * UNITS_PER_EM) as f32;
        if text.glyphs.is_empty() || !size.is_normal() || !matrix.iter().all(|value| value.is_finite()) {
            return;
        }
        self.begin(text.colour.opacity(), Some(text.colour));
        let (content, font) = (&mut self.content, self.resources.fonts.entry(text.face));
        let font = font.or_insert_with(|| Subset::new(text.face));
        content.begin_text().set_font(font.name(), size).set_text_matrix(matrix);

        // Where the font's table cannot give a reader the text of some glyphs, the text is written beside them.
        let mut glyphs: Vec<(&Glyph, Option<&str>)> = Vec::new();
        for cluster in text.glyphs.chunk_by(|a, b| a.source == b.source) {
            let source = &text.content[cluster[0].source.clone()];
            let is_in_table = matches!(cluster, [glyph] if font.stands_for(glyph, source));
            glyphs.extend(cluster.iter().map(|glyph| (glyph, (!is_in_table).then_some(source))));
        }
        let mut pen = Pen::default();
        for run in glyphs.chunk_by(|a, b| a.0.source == b.0.source || a.1.or(b.1).is_none()) {
            if let Some(source) = run[0].1 {
                content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(source));
            }
            for level in run.chunk_by(|a, b| a.0.offset[1] == b.0.offset[1]) {
                pen.show(level.iter().map(|&(glyph, _)| glyph), font, scale, content);
            }
            if run[0].1.is_some() {
                content.end_marked_content();
            }
        }
        content.end_text().restore_state();
    }
}

/// A reader's place in a line of text, in font units.
#[derive(Default)]
struct Pen {
    /// A reader moves on by each glyph's own width, and so gets this far past where kerning would have it.
    excess: i32,
    rise: i32,
}

impl Pen {
    /// For glyphs at one height. `scale` is the points in a font unit.
    fn show<'a>(
        &mut self,
        glyphs: impl Iterator<Item = &'a Glyph>,
        font: &mut Subset,
        scale: f64,
        content: &mut Content,
    ) {
        let mut glyphs = glyphs.peekable();
        if let Some(first) = glyphs.peek().filter(|first| first.offset[1] != self.rise) {
            self.rise = first.offset[1];
            content.set_rise((f64::from(self.rise) * scale) as f32);
        }
        let (mut operator, mut codes) = (content.show_positioned(), Vec::new());
        let mut items = operator.items();
        for glyph in glyphs {
            if self.excess != glyph.offset[0] {
                items.show(Str(&codes)).adjust(thousandths_of_em(self.excess - glyph.offset[0]));
                codes.clear();
            }
            codes.extend(font.code(glyph.id).to_be_bytes());
            self.excess = glyph.offset[0] + font.width(glyph.id) - glyph.advance;
        }
        items.show(Str(&codes));
        items.finish();
    }
}

fn is_drawable(path: &Path) -> bool {
    path.0.elements().len() > 1 && path.0.is_finite()
}

fn channels(colour: Colour) -> [f32; 3] {
    colour.rgb().map(|channel| f32::from(channel) / 255.0)
}
