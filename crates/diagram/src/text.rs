//! Lines of text, measured before they are placed.

use kurbo::Affine;

use crate::font::{CAP_HEIGHT, Face, Glyph, UNITS_PER_EM};
use crate::{Colour, Coord, Path, Rect};

/// Six points, in millimetres.
const LEAST_LEGIBLE_SIZE: f64 = 2.12;
/// From one baseline to the next in a title or a caption, in ems.
const TIGHT_LEADING: f64 = 1.25;

/// One line of text. It is black, sans-serif, and anchored at the left end of its baseline until told otherwise.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    content: String,
    size: f64,
    face: Face,
    colour: Colour,
    /// The anchor, as shares of the width and of a capital's height.
    anchor: [f64; 2],
    angle: f64,
}

/// Text that has been shaped and placed.
#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    pub(crate) content: String,
    pub(crate) face: Face,
    pub(crate) colour: Colour,
    pub(crate) glyphs: Vec<Glyph>,
    /// From font units, with the origin at the start of the baseline and `y` downward, to the scene.
    pub(crate) to_scene: Affine,
}

impl Text {
    /// Text whose em is `size` millimetres; 10-point type is 3.5 mm. Control characters become spaces.
    pub fn new(content: impl AsRef<str>, size: f64) -> Self {
        Self {
            content: printable(content.as_ref()),
            size,
            face: Face::Sans,
            colour: Colour::BLACK,
            anchor: [0.0, 0.0],
            angle: 0.0,
        }
    }

    /// In bold sans-serif.
    #[must_use]
    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    /// In serif.
    #[must_use]
    pub fn serif(self) -> Self {
        Self { face: Face::Serif, ..self }
    }

    /// In italic serif.
    #[must_use]
    pub fn italic(self) -> Self {
        Self { face: Face::Italic, ..self }
    }

    /// In another colour.
    #[must_use]
    pub fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Anchored halfway along.
    #[must_use]
    pub fn centred(self) -> Self {
        Self { anchor: [0.5, self.anchor[1]], ..self }
    }

    /// Anchored at its right end.
    #[must_use]
    pub fn right(self) -> Self {
        Self { anchor: [1.0, self.anchor[1]], ..self }
    }

    /// Anchored halfway up its capitals, not on the baseline.
    #[must_use]
    pub fn middle(self) -> Self {
        Self { anchor: [self.anchor[0], 0.5], ..self }
    }

    /// Turned clockwise about its anchor.
    #[must_use]
    pub fn turned(self, angle: f64) -> Self {
        Self { angle, ..self }
    }

    /// No wider than `width`: made smaller, down to half its size, and then cut short with an ellipsis.
    #[must_use]
    pub fn within(mut self, width: f64) -> Self {
        self.size *= (width / self.width()).clamp(0.5, 1.0);
        if self.width() > width * 1.001 {
            let kept = self.fitting_prefix(&self.content, width - self.size);
            self.content = format!("{}…", self.content[..kept].trim_end());
        }
        self
    }

    /// The size of its em in millimetres.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// Its length in millimetres.
    pub fn width(&self) -> f64 {
        self.width_of(&self.content)
    }

    /// The text as lines no wider than `width`, broken between words where it can be.
    pub fn wrapped(&self, width: f64) -> Vec<Self> {
        let space = self.width_of(" ");
        let mut lines: Vec<String> = Vec::new();
        let mut room = f64::NEG_INFINITY;
        for mut word in self.content.split(' ').filter(|word| !word.is_empty()) {
            let length = self.width_of(word);
            if let Some(line) = lines.last_mut().filter(|_| space + length <= room) {
                line.extend([" ", word]);
                room -= space + length;
                continue;
            }
            while !word.is_empty() {
                let (line, rest) = word.split_at(self.fitting_prefix(word, width));
                room = width - self.width_of(line);
                lines.push(line.to_owned());
                word = rest;
            }
        }
        lines.into_iter().map(|content| Self { content, ..*self }).collect()
    }

    /// The lines that [`Scene::text_within`](crate::Scene::text_within) writes in a box of this size.
    fn wrapped_within(&self, width: f64, height: f64) -> Vec<Self> {
        let least = self.size.min(LEAST_LEGIBLE_SIZE);
        let longest_word = self.content.split(' ').map(|word| self.width_of(word)).fold(0.0, f64::max);
        let unbroken = self.size * (0.999 * width / longest_word).min(1.0);
        let mut text = Self { size: unbroken.max(least), ..self.clone() };
        loop {
            let mut lines = text.wrapped(width);
            if block_height(&lines) <= height * 1.001 {
                return lines;
            }
            if text.size <= least || !text.size.is_finite() {
                let room = ((height / text.size - 1.0) / TIGHT_LEADING) as usize + 1;
                if lines.len() > room {
                    lines.truncate(room);
                    let last = &mut lines[room - 1].content;
                    last.truncate(text.fitting_prefix(last, width - text.size));
                    last.push('…');
                }
                return lines;
            }
            text.size = (0.95 * text.size).max(least);
        }
    }

    /// How much of `height` it takes when [`Scene::text_within`](crate::Scene::text_within) writes it in such a box.
    pub fn height_within(&self, width: f64, height: f64) -> f64 {
        block_height(&self.wrapped_within(width, height))
    }

    /// The shapes of its glyphs, where [`Scene::text_within`](crate::Scene::text_within) would write them.
    pub fn outline_within(&self, area: Rect) -> Path {
        self.set_within(area).into_iter().map(|(at, line)| line.outline(at)).collect()
    }

    pub(crate) fn set_within(&self, area: Rect) -> Vec<(Coord, Self)> {
        let lines = self.wrapped_within(area.width(), area.height());
        let x = area.left() + self.anchor[0] * area.width();
        let top = area.centre()[1] - block_height(&lines) / 2.0;
        let place = |(index, line): (u32, Self)| {
            ([x, top + line.size * (0.5 + TIGHT_LEADING * f64::from(index))], line.middle())
        };
        (0..).zip(lines).map(place).collect()
    }

    /// The shapes of its glyphs, with its anchor at `at`.
    pub fn outline(&self, at: Coord) -> Path {
        self.clone().placed(at).outline()
    }

    /// The characters that the built-in fonts cannot draw.
    pub fn missing_glyphs(&self) -> Vec<char> {
        self.clone().placed([0.0, 0.0]).missing().collect()
    }

    fn width_of(&self, text: &str) -> f64 {
        advance(&self.face.or_fallback(text).shape(text)) * self.size / UNITS_PER_EM
    }

    /// How many bytes of `text` fit in `width`; always at least one character.
    fn fitting_prefix(&self, text: &str, width: f64) -> usize {
        // No glyph that takes room is narrower than a sixth of an em, which bounds the work on a huge word.
        let most = ((6.0 * width / self.size) as usize).saturating_add(1);
        let ends: Vec<usize> =
            text.char_indices().map(|(start, c)| start + c.len_utf8()).take(most).collect();
        if ends.last().is_none_or(|&end| self.width_of(&text[..end]) <= width) {
            return ends.last().copied().unwrap_or(0);
        }
        ends[ends.partition_point(|&end| self.width_of(&text[..end]) <= width).saturating_sub(1)]
    }

    pub(crate) fn placed(self, [x, y]: Coord) -> Lettering {
        let face = self.face.or_fallback(&self.content);
        let glyphs = face.shape(&self.content);
        let start = (-self.anchor[0] * advance(&glyphs), self.anchor[1] * CAP_HEIGHT * UNITS_PER_EM);
        let to_scene = Affine::translate(start)
            .then_scale(self.size / UNITS_PER_EM)
            .then_rotate(self.angle)
            .then_translate((x, y).into());
        Lettering { content: self.content, face, colour: self.colour, glyphs, to_scene }
    }
}

/// The text without the characters that XML forbids or that would break the line.
pub(crate) fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{2028}' | '\u{2029}'),
        " ",
    )
}

fn block_height(lines: &[Text]) -> f64 {
    lines.first().map_or(0.0, |line| line.size * (1.0 + TIGHT_LEADING * (lines.len() - 1) as f64))
}

fn advance(glyphs: &[Glyph]) -> f64 {
    glyphs.iter().map(|glyph| f64::from(glyph.advance)).sum()
}

impl Lettering {
    /// Each glyph with its origin, in font units from the start of the baseline.
    pub(crate) fn origins(&self) -> impl Iterator<Item = (u16, Coord)> {
        self.glyphs.iter().scan(0.0, |pen, glyph| {
            let origin = [*pen + f64::from(glyph.offset[0]), -f64::from(glyph.offset[1])];
            *pen += f64::from(glyph.advance);
            Some((glyph.id, origin))
        })
    }

    pub(crate) fn outline(&self) -> Path {
        let glyphs = self.origins().map(|(glyph, origin)| Path(self.face.outline(glyph)).moved(origin));
        glyphs.collect::<Path>().transformed(self.to_scene)
    }

    pub(crate) fn missing(&self) -> impl Iterator<Item = char> {
        let missing = self.glyphs.iter().filter(|glyph| glyph.is_missing());
        missing.filter_map(|glyph| self.content[glyph.source.clone()].chars().next())
    }
}
