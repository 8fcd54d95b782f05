//! The picture that every writer reads.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_2;

use kurbo::Affine;

use crate::text::{Lettering, printable};
use crate::{Colour, Coord, Language, Path, Rect, Stroke, Text};

/// From one baseline to the next, in ems.
pub(crate) const LEADING: f64 = 1.5;

/// A picture of a stated size in millimetres. What is drawn later lies on top.
#[derive(Clone, Debug)]
pub struct Scene {
    width: f64,
    height: f64,
    pub(crate) background: Option<Colour>,
    pub(crate) title: Option<String>,
    /// The BCP 47 tag of its words.
    pub(crate) language: Option<String>,
    pub(crate) has_ruler: bool,
    pub(crate) items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Shape { path: Path, fill: Option<Colour>, stroke: Option<Stroke> },
    Text(Lettering),
    Clipped { window: Path, items: Vec<Item> },
    Layer { name: String, items: Vec<Item> },
    Group { name: String, items: Vec<Item> },
}

impl Scene {
    /// The scene without its background.
    #[must_use]
    pub fn transparent(self) -> Self {
        Self { background: None, ..self }
    }

    /// The width in millimetres.
    pub fn width(&self) -> f64 {
        self.width
    }

    /// The height in millimetres.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// The characters in its text that the built-in fonts lack. Each is drawn as an empty box.
    pub fn missing_glyphs(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        gather_missing(&self.items, &mut missing);
        missing
    }

    fn collect(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Item> {
        let before = self.items.len();
        draw(self);
        self.items.split_off(before.min(self.items.len()))
    }

    fn remade(&self, width: f64, height: f64, similarity: Affine) -> Self {
        let items = transformed(&self.items, similarity);
        Self { width, height, title: self.title.clone(), language: self.language.clone(), items, ..*self }
    }
}

#[doc(hidden)]
impl Scene {
    /// An empty, transparent scene.
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            width,
            height,
            background: None,
            title: None,
            language: None,
            has_ruler: false,
            items: Vec::new(),
        }
    }

    /// The scene on a background, which is left behind when it is placed in another.
    #[must_use]
    pub fn on(self, background: Colour) -> Self {
        Self { background: Some(background), ..self }
    }

    /// The scene with a title for the file's properties. It is not drawn.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: Some(printable(title)).filter(|title| !title.is_empty()), ..self }
    }

    /// The scene with the language of its words, for the file's properties. Otherwise they are taken to be English.
    #[must_use]
    pub fn in_language(self, language: &Language) -> Self {
        Self { language: Some(language.tag().to_owned()), ..self }
    }

    /// The whole scene as a rectangle.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// Fills a path.
    pub fn fill(&mut self, path: Path, colour: Colour) {
        self.items.push(Item::Shape { path, fill: Some(colour), stroke: None });
    }

    /// Draws along a path.
    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        self.items.push(Item::Shape { path, fill: None, stroke: Some(stroke) });
    }

    /// Fills a path and draws along it.
    pub fn shape(&mut self, path: Path, fill: Colour, stroke: Stroke) {
        self.items.push(Item::Shape { path, fill: Some(fill), stroke: Some(stroke) });
    }

    /// Writes a line of text with its anchor at `at`.
    pub fn text(&mut self, at: Coord, text: Text) {
        let lettering = text.placed(at);
        if !lettering.glyphs.is_empty() {
            self.items.push(Item::Text(lettering));
        }
    }

    /// Writes `text` wrapped to `width`, hanging from `[x, top]`, and returns the `y` just below it.
    pub fn paragraph(&mut self, [x, top]: Coord, width: f64, text: &Text) -> f64 {
        text.wrapped(width).into_iter().fold(top, |top, line| {
            self.text([x, top + text.size()], line);
            top + LEADING * text.size()
        })
    }

    /// Writes `text` halfway down `area`, wrapped and aligned by its anchor. It is made smaller as it must be, but not
    /// below six points; what then still does not fit gives way to an ellipsis.
    pub fn text_within(&mut self, area: Rect, text: &Text) {
        text.set_within(area).into_iter().for_each(|(at, line)| self.text(at, line));
    }

    /// Draws another scene, enlarged by `scale`, with its top left corner at `at`.
    pub fn place(&mut self, other: &Self, [x, y]: Coord, scale: f64) {
        self.items.extend(transformed(&other.items, Affine::scale(scale).then_translate((x, y).into())));
    }

    /// Draws another scene as large as fits in the middle of `area`, and returns its scale.
    pub fn place_within(&mut self, other: &Self, area: Rect) -> f64 {
        let scale = (area.width() / other.width).min(area.height() / other.height);
        let [x, y] = area.centre();
        self.place(other, [x - scale * other.width / 2.0, y - scale * other.height / 2.0], scale);
        scale
    }

    /// Keeps only the part inside `window` of what `draw` adds. DXF has no clipping and keeps it all.
    pub fn clipped(&mut self, window: Path, draw: impl FnOnce(&mut Self)) {
        let items = self.collect(draw);
        self.items.push(Item::Clipped { window, items });
    }

    /// Puts what `draw` adds on a named layer in SVG and DXF.
    pub fn layer(&mut self, name: &str, draw: impl FnOnce(&mut Self)) {
        let items = self.collect(draw);
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        self.items.push(Item::Layer { name, items });
    }

    /// Makes what `draw` adds one named object, which an SVG editor moves as a whole.
    pub fn group(&mut self, name: &str, draw: impl FnOnce(&mut Self)) {
        let items = self.collect(draw);
        self.items.push(Item::Group { name: printable(name), items });
    }

    /// The scene after a quarter turn clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        self.remade(
            self.height,
            self.width,
            Affine::rotate(FRAC_PI_2).then_translate((self.height, 0.0).into()),
        )
    }

    /// The scene enlarged by `scale`, lines and text included.
    #[must_use]
    pub fn scaled(&self, scale: f64) -> Self {
        self.remade(self.width * scale, self.height * scale, Affine::scale(scale))
    }
}

fn transformed(items: &[Item], similarity: Affine) -> Vec<Item> {
    let scale = similarity.determinant().sqrt();
    let transform = |item: &Item| match item {
        Item::Shape { path, fill, stroke } => Item::Shape {
            path: path.clone().transformed(similarity),
            fill: *fill,
            stroke: stroke.map(|stroke| stroke.scaled(scale)),
        },
        Item::Text(text) => Item::Text(Lettering { to_scene: similarity * text.to_scene, ..text.clone() }),
        Item::Clipped { window, items } => Item::Clipped {
            window: window.clone().transformed(similarity),
            items: transformed(items, similarity),
        },
        Item::Layer { name, items } => {
            Item::Layer { name: name.clone(), items: transformed(items, similarity) }
        }
        Item::Group { name, items } => {
            Item::Group { name: name.clone(), items: transformed(items, similarity) }
        }
    };
    items.iter().map(transform).collect()
}

fn gather_missing(items: &[Item], missing: &mut BTreeSet<char>) {
    for item in items {
        match item {
            Item::Shape { .. } => {}
            Item::Text(text) => missing.extend(text.missing()),
            Item::Clipped { items, .. } | Item::Layer { items, .. } | Item::Group { items, .. } => {
                gather_missing(items, missing)
            }
        }
    }
}
