//! DXF release 12, which every cutter's software reads.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use crate::decimal::Decimal;
use crate::scene::Item;
use crate::{Colour, Path, Scene};

/// The first entries of the DXF colour index, from 1. The last is black on white and white on black.
const INDEXED_COLOURS: [u32; 7] = [0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, 0x000000];
const DEFAULT_LAYER: &str = "0";

impl Scene {
    /// The outlines in the scene as DXF polylines, in millimetres with `y` upward, in the order drawn.
    ///
    /// Layers are kept, and colours become the nearest of DXF's seven. Fills and line widths are dropped.
    pub fn to_dxf(&self) -> String {
        let mut entities = Entities { out: Tags::default(), layers: BTreeMap::new(), height: self.height() };
        entities.items(&self.items, DEFAULT_LAYER);

        let mut out = Tags::default();
        // Release 12 has no one encoding for other letters.
        if let Some(title) = self.title.as_ref().filter(|title| title.is_ascii()) {
            out.tag(999, title);
        }
        out.tag(0, "SECTION").tag(2, "HEADER").tag(9, "$ACADVER").tag(1, "AC1009");
        out.tag(9, "$INSUNITS").tag(70, 4).tag(9, "$MEASUREMENT").tag(70, 1);
        out.tag(9, "$EXTMIN").point(0.0, 0.0).tag(9, "$EXTMAX").point(self.width(), self.height());
        out.tag(0, "ENDSEC").tag(0, "SECTION").tag(2, "TABLES");
        out.tag(0, "TABLE").tag(2, "LTYPE").tag(70, 1).tag(0, "LTYPE").tag(2, "CONTINUOUS").tag(70, 0);
        out.tag(3, "Solid line").tag(72, 65).tag(73, 0).tag(40, 0).tag(0, "ENDTAB");
        out.tag(0, "TABLE").tag(2, "LAYER").tag(70, entities.layers.len());
        for (name, colour) in &entities.layers {
            out.tag(0, "LAYER").tag(2, name).tag(70, 0).tag(62, colour).tag(6, "CONTINUOUS");
        }
        out.tag(0, "ENDTAB").tag(0, "ENDSEC").tag(0, "SECTION").tag(2, "ENTITIES");
        out.0 += &entities.out.0;
        out.tag(0, "ENDSEC").tag(0, "EOF");
        out.0
    }
}

#[derive(Default)]
struct Tags(String);

impl Tags {
    fn tag(&mut self, code: u16, value: impl Display) -> &mut Self {
        writeln!(self.0, "{code:>3}\n{value}").expect("writing to a string cannot fail");
        self
    }

    fn point(&mut self, x: f64, y: f64) -> &mut Self {
        self.tag(10, Decimal(x)).tag(20, Decimal(y)).tag(30, 0)
    }
}

struct Entities<'a> {
    out: Tags,
    /// Each layer takes the colour of the first thing on it.
    layers: BTreeMap<&'a str, usize>,
    height: f64,
}

impl<'a> Entities<'a> {
    fn items(&mut self, items: &'a [Item], layer: &'a str) {
        for item in items {
            match item {
                Item::Shape { path, fill, stroke } => {
                    let colour = stroke.map(|stroke| stroke.colour).or(*fill).unwrap_or(Colour::BLACK);
                    self.path(path, colour, layer);
                }
                Item::Text(text) => self.path(&text.outline(), text.colour, layer),
                Item::Clipped { items, .. } | Item::Group { items, .. } => self.items(items, layer),
                Item::Layer { name, items } => self.items(items, if name.is_empty() { layer } else { name }),
            }
        }
    }

    fn path(&mut self, path: &Path, colour: Colour, layer: &'a str) {
        let colour = nearest_index(colour);
        self.layers.entry(layer).or_insert(colour);
        for (points, is_closed) in path.flattened() {
            self.out.tag(0, "POLYLINE").tag(8, layer).tag(62, colour).tag(66, 1);
            self.out.point(0.0, 0.0).tag(70, u8::from(is_closed));
            for [x, y] in points {
                self.out.tag(0, "VERTEX").tag(8, layer).point(x, self.height - y);
            }
            self.out.tag(0, "SEQEND").tag(8, layer);
        }
    }
}

fn nearest_index(colour: Colour) -> usize {
    let distance = |code: u32| -> u32 {
        Colour::hex(code)
            .rgb()
            .into_iter()
            .zip(colour.rgb())
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    };
    (1..).zip(INDEXED_COLOURS).min_by_key(|&(_, code)| distance(code)).map_or(7, |(index, _)| index)
}
