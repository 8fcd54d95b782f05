//! SVG, in millimetres.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Write};

use kurbo::{BezPath, PathEl};

use crate::decimal::Decimal;
use crate::font::{Face, UNITS_PER_EM};
use crate::scene::Item;
use crate::text::Lettering;
use crate::{Colour, Path, Scene, Stroke};

impl Scene {
    /// The scene as SVG, sized in millimetres.
    ///
    /// Text is drawn from outlines, so it needs no font, and repeated invisibly as text that can be searched,
    /// copied and read aloud.
    pub fn to_svg(&self) -> String {
        let mut writer = Writer { out: String::new(), glyphs: BTreeSet::new(), clips: 0, groups: 0 };
        writer.scene(self).expect("writing to a string cannot fail");
        writer.out
    }
}

impl Path {
    /// As the `d` of an SVG path.
    #[doc(hidden)]
    pub fn to_svg_data(&self) -> String {
        data(&self.0).to_string()
    }
}

struct Writer {
    out: String,
    glyphs: BTreeSet<(Face, u16)>,
    clips: usize,
    groups: usize,
}

impl Writer {
    fn scene(&mut self, scene: &Scene) -> fmt::Result {
        let (width, height) = (Decimal(scene.width()), Decimal(scene.height()));
        writeln!(self.out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(
            self.out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" \
             width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\" \
             fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        )?;
        if let Some(title) = &scene.title {
            writeln!(self.out, "<title>{}</title>", escaped(title))?;
        }
        if let Some(colour) = scene.background {
            writeln!(self.out, r#"<rect width="{width}" height="{height}"{}/>"#, paint("fill", colour))?;
        }
        self.items(&scene.items)?;
        if !self.glyphs.is_empty() {
            writeln!(self.out, "<defs>")?;
            for &(face, glyph) in &self.glyphs {
                let outline = face.outline(glyph);
                writeln!(self.out, r#"<path id="{face:?}{glyph}" d="{}"/>"#, data(&outline))?;
            }
            writeln!(self.out, "</defs>")?;
        }
        writeln!(self.out, "</svg>")
    }

    fn items(&mut self, items: &[Item]) -> fmt::Result {
        items.iter().try_for_each(|item| match item {
            Item::Shape { path, fill, stroke } => self.shape(&path.0, *fill, *stroke),
            Item::Text(text) => self.text(text),
            Item::Clipped { window, items } => {
                self.clips += 1;
                let id = self.clips;
                let window = data(&window.0);
                writeln!(
                    self.out,
                    r#"<clipPath id="clip{id}"><path d="{window}" clip-rule="evenodd"/></clipPath>"#
                )?;
                self.group(format_args!(r#"clip-path="url(#clip{id})""#), items)
            }
            Item::Layer { name, items } => self.group(
                format_args!(r#"id="{name}" inkscape:groupmode="layer" inkscape:label="{name}""#),
                items,
            ),
            Item::Group { name, items } => {
                // Names may repeat and hold any character, so the name is the label and not the id.
                self.groups += 1;
                let (id, label) = (self.groups, escaped(name).replace('"', "&quot;"));
                self.group(format_args!(r#"id="g{id}" inkscape:label="{label}""#), items)
            }
        })
    }

    fn group(&mut self, attributes: fmt::Arguments<'_>, items: &[Item]) -> fmt::Result {
        writeln!(self.out, "<g {attributes}>")?;
        self.items(items)?;
        writeln!(self.out, "</g>")
    }

    fn shape(&mut self, path: &BezPath, fill: Option<Colour>, stroke: Option<Stroke>) -> fmt::Result {
        if path.is_empty() {
            return Ok(());
        }
        write!(self.out, r#"<path d="{}""#, data(path))?;
        match fill {
            Some(colour) => write!(self.out, "{}", paint("fill", colour))?,
            None => write!(self.out, r#" fill="none""#)?,
        }
        if let Some(stroke) = stroke.map(Stroke::written) {
            write!(
                self.out,
                r#"{} stroke-width="{}""#,
                paint("stroke", stroke.colour),
                Decimal(stroke.width)
            )?;
            if let Some([dash, gap]) = stroke.dash {
                write!(self.out, r#" stroke-dasharray="{} {}""#, Decimal(dash), Decimal(gap))?;
            }
            if stroke.is_sharp {
                write!(self.out, r#" stroke-linecap="butt" stroke-linejoin="miter""#)?;
            }
        }
        writeln!(self.out, "/>")
    }

    fn text(&mut self, text: &Lettering) -> fmt::Result {
        let [a, b, c, d, x, y] = text.to_scene.as_coeffs();
        let [a, b, c, d] = [a, b, c, d].map(|tiny| (tiny * 1e9).round() / 1e9 + 0.0);
        let (x, y, fill) = (Decimal(x), Decimal(y), paint("fill", text.colour));
        write!(
            self.out,
            r#"<g class="text" transform="matrix({a} {b} {c} {d} {x} {y})" fill-rule="nonzero"{fill}>"#
        )?;
        for (glyph, [x, y]) in text.origins() {
            self.glyphs.insert((text.face, glyph));
            write!(self.out, r##"<use xlink:href="#{:?}{glyph}" x="{x}""##, text.face)?;
            if y != 0.0 {
                write!(self.out, r#" y="{y}""#)?;
            }
            write!(self.out, "/>")?;
        }
        let family = match text.face {
            Face::Sans | Face::Bold => "DejaVu Sans",
            Face::Serif | Face::Italic => "DejaVu Serif",
        };
        let content = escaped(&text.content);
        write!(
            self.out,
            r#"<text font-family="{family}" font-size="{UNITS_PER_EM}" fill-opacity="0">{content}</text>"#
        )?;
        writeln!(self.out, "</g>")
    }
}

fn paint(property: &str, colour: Colour) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, r#" {property}="{colour}""#)?;
        if colour.opacity() < 1.0 {
            write!(f, r#" {property}-opacity="{}""#, Decimal(colour.opacity()))?;
        }
        Ok(())
    })
}

fn data(path: &BezPath) -> impl Display {
    let at =
        |point: kurbo::Point| fmt::from_fn(move |f| write!(f, "{} {}", Decimal(point.x), Decimal(point.y)));
    fmt::from_fn(move |f| {
        path.iter().try_for_each(|step| match step {
            PathEl::MoveTo(to) => write!(f, "M{}", at(to)),
            PathEl::LineTo(to) => write!(f, "L{}", at(to)),
            PathEl::QuadTo(control, to) => write!(f, "Q{} {}", at(control), at(to)),
            PathEl::CurveTo(first, second, to) => write!(f, "C{} {} {}", at(first), at(second), at(to)),
            PathEl::ClosePath => f.write_char('Z'),
        })
    })
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
