//! A scene as pixels, a band of rows at a time.

use std::ops::Range;

use kurbo::PathEl;
use tiny_skia::{
    FillRule, IntRect, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, StrokeDash,
    Transform,
};

use super::MITER_LIMIT;
use crate::scene::Item;
use crate::{Colour, Path, Scene, Stroke};

/// tiny-skia bends a thin line where it leaves a pixmap, so a pixmap reaches this far beyond what is kept of it.
const SPARE_PIXELS: u32 = 3;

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
        let mut band = Pixmap::new(width, height + 2 * SPARE_PIXELS)?;
        if let Some(colour) = self.background {
            band.fill(colour_of(colour));
        }
        draw(&self.marks, &mut band, [0, rows.start as i32 - SPARE_PIXELS as i32])?;
        band.clone_rect(IntRect::from_xywh(0, SPARE_PIXELS as i32, width, height)?)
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

/// Draws on a pixmap whose top left corner is at `origin`.
fn draw(marks: &[Mark], pixmap: &mut Pixmap, origin: [i32; 2]) -> Option<()> {
    let [left, top] = origin.map(|pixels| pixels as f32);
    let visible = Rect::from_xywh(left, top, pixmap.width() as f32, pixmap.height() as f32)?;
    let shift = Transform::from_translate(-left, -top);
    for mark in marks {
        let Some(area) = mark.reach().and_then(|reach| reach.intersect(&visible)) else { continue };
        match &mark.ink {
            Ink::Fill(colour, rule) => pixmap.fill_path(&mark.path, &paint(*colour), *rule, shift, None),
            Ink::Stroke(colour, pen) => pixmap.stroke_path(&mark.path, &paint(*colour), pen, shift, None),
            Ink::Clip(inside) => {
                let Some((layer, [x, y])) = clipped(inside, &mark.path, area) else { continue };
                let [x, y] = [x - origin[0], y - origin[1]];
                pixmap.draw_pixmap(
                    x,
                    y,
                    layer.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
    }
    Some(())
}

/// What `window` shows of the marks within `area`, and its top left corner. A sheet may have thousands of windows, so
/// the pixmap is no larger than it must be.
fn clipped(marks: &[Mark], window: &tiny_skia::Path, area: Rect) -> Option<(Pixmap, [i32; 2])> {
    let drawn = marks.iter().filter_map(Mark::reach).reduce(|a, b| a.join(&b).unwrap_or(a))?;
    let area = area.intersect(&drawn)?.round_out()?;
    let mut layer = Pixmap::new(area.width(), area.height())?;
    draw(marks, &mut layer, [area.x(), area.y()])?;
    let mut mask = Mask::new(area.width(), area.height())?;
    mask.fill_path(
        window,
        FillRule::EvenOdd,
        true,
        Transform::from_translate(-area.x() as f32, -area.y() as f32),
    );
    layer.apply_mask(&mask);
    Some((layer, [area.x(), area.y()]))
}

impl Mark {
    /// A rectangle that holds all its ink, with some pixels to spare.
    fn reach(&self) -> Option<Rect> {
        let margin = match &self.ink {
            Ink::Stroke(_, pen) => SPARE_PIXELS as f32 + pen.width * MITER_LIMIT / 2.0,
            _ => SPARE_PIXELS as f32,
        };
        self.path.bounds().outset(margin, margin)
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
