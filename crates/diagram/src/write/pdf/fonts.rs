//! Embeds the glyphs that a document uses, with the text that each stands for.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use subsetter::GlyphRemapper;

use super::Document;
use crate::Error;
use crate::font::{CAP_HEIGHT, Face, Glyph, UNITS_PER_EM};

/// A glyph's code is its number in the subset.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF asks for the thickness of upright strokes, but readers use it only for a font that is not embedded.
const STEM: f32 = 95.0;

pub(super) fn thousandths_of_em(units: i32) -> f32 {
    (f64::from(units) * 1000.0 / UNITS_PER_EM) as f32
}

/// The glyphs of one face that have been used so far.
pub(super) struct Subset {
    face: Face,
    codes: GlyphRemapper,
    /// By code.
    texts: BTreeMap<u16, String>,
}

impl Subset {
    pub(super) fn new(face: Face) -> Self {
        Self { face, codes: GlyphRemapper::new(), texts: BTreeMap::new() }
    }

    pub(super) fn name(&self) -> Name<'static> {
        Name(self.postscript_name().as_bytes())
    }

    fn postscript_name(&self) -> &'static str {
        match self.face {
            Face::Sans => "DejaVuSans",
            Face::Bold => "DejaVuSans-Bold",
            Face::Serif => "DejaVuSerif",
            Face::Italic => "DejaVuSerif-Italic",
        }
    }

    pub(super) fn code(&mut self, glyph: u16) -> u16 {
        self.codes.remap(glyph)
    }

    /// In font units.
    pub(super) fn width(&self, glyph: u16) -> i32 {
        self.face.parsed().glyph_hor_advance(GlyphId(glyph)).map_or(0, i32::from)
    }

    /// Whether readers will take the glyph for `text`. It stands for the first text that it is asked about.
    pub(super) fn stands_for(&mut self, glyph: &Glyph, text: &str) -> bool {
        let code = self.code(glyph.id);
        !glyph.is_missing() && self.texts.entry(code).or_insert_with(|| text.to_owned()) == text
    }

    pub(super) fn embed(&self, document: &mut Document) -> Result<Ref, Error> {
        let file = subsetter::subset(self.face.data(), 0, &self.codes)
            .map_err(|error| Error::Encoding(error.to_string()))?;
        let file = document.stream(&file, |stream| _ = stream.pair(Name(b"Length1"), file.len() as i32));
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts.iter().for_each(|(&code, text)| texts.pair_with_multiple(code, text.chars()));
        let texts = document.stream(&texts.finish(), |_| {});

        let ([font, glyphs, descriptor], pdf) = (document.ids(), &mut document.pdf);
        let name = format!("{}+{}", self.tag(), self.postscript_name());
        let name = Name(name.as_bytes());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(texts);

        let mut glyphs = pdf.cid_font(glyphs);
        glyphs.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        let widths = self.codes.remapped_gids().map(|glyph| thousandths_of_em(self.width(glyph)));
        glyphs.cid_to_gid_map_predefined(Name(b"Identity")).widths().consecutive(0, widths);
        glyphs.finish();

        let (face, measure) = (self.face.parsed(), |units: i16| thousandths_of_em(units.into()));
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(measure);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(measure(face.ascender()))
            .descent(measure(face.descender()))
            .cap_height(1000.0 * CAP_HEIGHT as f32)
            .stem_v(STEM)
            .font_file2(file);
        Ok(font)
    }

    /// Six capitals that tell this subset from others, so that documents can be joined.
    fn tag(&self) -> String {
        let hash = self
            .codes
            .remapped_gids()
            .fold(0_u32, |hash, glyph| hash.wrapping_mul(31).wrapping_add(glyph.into()));
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
