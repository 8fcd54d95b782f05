//! A scene as pixels, a band of rows at a time.

use std::ops::Range;

use kurbo::PathEl;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

use crate::scene::Item;
use crate::{Colour, Path, Scene, Stroke};

/// The default of SVG, so that the formats agree.
const MITER_LIMIT: f32 = 4.0;
/// tiny-skia bends a thin line where it leaves a pixmap, so this many rows are drawn beyond a band and thrown away.
const SPARE_ROWS: u32 = 3;

/// A scene measured in pixels.
pub(super) struct Raster {
    background: Option<Colour>,
    marks: Vec<Mark>,
}

struct Mark {
    path: tiny_skia::Path,
    ink: Ink,
}

enum Ink {
    Fill(Colour, FillRule),
    Stroke(Colour, tiny_skia::Stroke),
    /// The path is a window on these.
    Clip(Vec<Mark>),
}

impl Raster {
    pub(super) fn new(scene: &Scene, pixels_per_mm: f64) -> Self {
        let mut marks = Vec::new();
        add_marks(&scene.items, pixels_per_mm, &mut marks);
        Self { background: scene.background, marks }
    }

    /// These rows, or `None` if they are too wide.
    pub(super) fn band(&self, width: u32, rows: Range<u32>) -> Option<Pixmap> {
        let height = rows.end - rows.start;
        let mut band = Pixmap::new(width, height + 2 * SPARE_ROWS)?;
        if let Some(colour) = self.background {
            band.fill(colour_of(colour));
        }
        draw(&self.marks, &mut band, rows.start as f32 - SPARE_ROWS as f32, None);
        band.clone_rect(tiny_skia::IntRect::from_xywh(0, SPARE_ROWS as i32, width, height)?)
    }
}

fn add_marks(items: &[Item], scale: f64, marks: &mut Vec<Mark>) {
    let mark = |path: &Path, ink: Ink| Some(Mark { path: in_pixels(path, scale)?, ink });
    for item in items {
        match item {
            Item::Shape { path, fill, stroke } => {
                let fill = fill.map(|colour| Ink::Fill(colour, FillRule::EvenOdd));
                // To tiny-skia a width of nought means the thinnest line that shows.
                let stroke = stroke.filter(|stroke| stroke.width > 0.0);
                let stroke =
                    stroke.map(|stroke| Ink::Stroke(stroke.colour, pen(stroke.written().scaled(scale))));
                marks.extend([fill, stroke].into_iter().filter_map(|ink| mark(path, ink?)));
            }
            Item::Text(text) => {
                marks.extend(mark(&text.outline(), Ink::Fill(text.colour, FillRule::Winding)));
            }
            Item::Clipped { window, items } => {
                let mut inside = Vec::new();
                add_marks(items, scale, &mut inside);
                marks.extend(mark(window, Ink::Clip(inside)));
            }
            Item::Layer { items, .. } | Item::Group { items, .. } => add_marks(items, scale, marks),
        }
    }
}

fn draw(marks: &[Mark], band: &mut Pixmap, top: f32, window: Option<&Mask>) {
    let (shift, bottom) = (Transform::from_translate(0.0, -top), top + band.height() as f32);
    for Mark { path, ink } in marks.iter().filter(|mark| mark.may_reach(top..bottom)) {
        match ink {
            Ink::Fill(colour, rule) => band.fill_path(path, &paint(*colour), *rule, shift, window),
            Ink::Stroke(colour, pen) => band.stroke_path(path, &paint(*colour), pen, shift, window),
            Ink::Clip(inside) => {
                let mut mask = Mask::new(band.width(), band.height()).expect("a band has an area");
                match window {
                    Some(outer) => {
                        mask.clone_from(outer);
                        mask.intersect_path(path, FillRule::EvenOdd, true, shift);
                    }
                    None => mask.fill_path(path, FillRule::EvenOdd, true, shift),
                }
                draw(inside, band, top, Some(&mask));
            }
        }
    }
}

impl Mark {
    fn may_reach(&self, rows: Range<f32>) -> bool {
        let margin = match &self.ink {
            Ink::Stroke(_, pen) => 1.0 + pen.width * MITER_LIMIT / 2.0,
            _ => 1.0,
        };
        self.path.bounds().top() - margin < rows.end && self.path.bounds().bottom() + margin > rows.start
    }
}

fn in_pixels(path: &Path, scale: f64) -> Option<tiny_skia::Path> {
    let at = |point: kurbo::Point| [point.x, point.y].map(|mm| (mm * scale) as f32);
    let mut builder = PathBuilder::new();
    for step in path.0.iter() {
        match step {
            PathEl::MoveTo(to) => builder.move_to(at(to)[0], at(to)[1]),
            PathEl::LineTo(to) => builder.line_to(at(to)[0], at(to)[1]),
            PathEl::QuadTo(via, to) => {
                let [[x1, y1], [x, y]] = [via, to].map(at);
                builder.quad_to(x1, y1, x, y);
            }
            PathEl::CurveTo(first, second, to) => {
                let [[x1, y1], [x2, y2], [x, y]] = [first, second, to].map(at);
                builder.cubic_to(x1, y1, x2, y2, x, y);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

fn colour_of(colour: Colour) -> tiny_skia::Color {
    let [red, green, blue] = colour.rgb();
    let mut solid = tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX);
    solid.set_alpha(colour.opacity() as f32);
    solid
}

fn paint(colour: Colour) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(colour_of(colour)), ..Paint::default() }
}

fn pen(stroke: Stroke) -> tiny_skia::Stroke {
    tiny_skia::Stroke {
        width: stroke.width as f32,
        miter_limit: MITER_LIMIT,
        line_cap: if stroke.is_sharp { LineCap::Butt } else { LineCap::Round },
        line_join: if stroke.is_sharp { LineJoin::Miter } else { LineJoin::Round },
        dash: stroke.dash.and_then(|dash| StrokeDash::new(dash.map(|part| part as f32).to_vec(), 0.0)),
    }
}
