//! The built-in faces, and the shaping that every writer shares.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use kurbo::BezPath;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

/// Every DejaVu face has this many units to the em.
pub(crate) const UNITS_PER_EM: f64 = 2048.0;
/// The height of a capital, in ems.
pub(crate) const CAP_HEIGHT: f64 = 0.729;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Face {
    Sans,
    Bold,
    Serif,
    Italic,
}

/// A shaped glyph, measured in font units with `y` upward.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) advance: i32,
    pub(crate) offset: [i32; 2],
    /// The bytes of the text that it stands for.
    pub(crate) source: Range<usize>,
}

impl Glyph {
    pub(crate) fn is_missing(&self) -> bool {
        self.id == 0
    }
}

impl Face {
    pub(crate) fn data(self) -> &'static [u8] {
        match self {
            Self::Sans => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Serif => dejavu::serif::regular(),
            Self::Italic => dejavu::serif::italic(),
        }
    }

    pub(crate) fn parsed(self) -> &'static rustybuzz::Face<'static> {
        static FACES: [OnceLock<rustybuzz::Face<'static>>; 4] = [const { OnceLock::new() }; 4];
        FACES[self as usize].get_or_init(|| {
            rustybuzz::Face::from_slice(self.data(), 0).expect("the built-in fonts are valid")
        })
    }

    /// This face, or the plain one if only that has all the glyphs: it covers the most scripts.
    pub(crate) fn or_fallback(self, text: &str) -> Self {
        let gaps = |face: Self| text.chars().filter(|&c| face.parsed().glyph_index(c).is_none()).count();
        if text.is_ascii() || gaps(self) <= gaps(Self::Sans) { self } else { Self::Sans }
    }

    /// The glyphs of one line, from left to right.
    pub(crate) fn shape(self, text: &str) -> Vec<Glyph> {
        if text.is_ascii() {
            return self.shape_run(text, 0..text.len(), Direction::LeftToRight);
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let shape = |run: Range<usize>| {
            let is_rtl = levels[run.start].is_rtl();
            self.shape_run(text, run, if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight })
        };
        runs.into_iter().flat_map(shape).collect()
    }

    /// Making a plan takes far longer than shaping a line with it, so each is kept.
    fn plan(self, direction: Direction, script: Script) -> Arc<ShapePlan> {
        type Plans = HashMap<(usize, Direction, Script), Arc<ShapePlan>>;
        static PLANS: LazyLock<Mutex<Plans>> = LazyLock::new(Mutex::default);
        // Digits and signs have no script.
        let known = Some(script).filter(|&script| script != rustybuzz::script::UNKNOWN);
        let make = || ShapePlan::new(self.parsed(), direction, known, None, &[]).into();
        let mut plans = PLANS.lock().unwrap_or_else(PoisonError::into_inner);
        plans.entry((self as usize, direction, script)).or_insert_with(make).clone()
    }

    fn shape_run(self, text: &str, run: Range<usize>, direction: Direction) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let plan = self.plan(direction, buffer.script());
        let shaped = rustybuzz::shape_with_plan(self.parsed(), &plan, buffer);

        let start_of = |info: &rustybuzz::GlyphInfo| run.start + info.cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(start_of).chain([run.end]).collect();
        starts.sort_unstable();
        let glyph = |(info, position): (_, &rustybuzz::GlyphPosition)| {
            let start = start_of(info);
            Glyph {
                id: info.glyph_id as u16,
                advance: position.x_advance,
                offset: [position.x_offset, position.y_offset],
                source: start..starts[starts.partition_point(|&other| other <= start)],
            }
        };
        shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect()
    }

    /// A glyph's outline in font units, with `y` downward.
    pub(crate) fn outline(self, glyph: u16) -> BezPath {
        let mut pen = Pen(BezPath::new());
        self.parsed().outline_glyph(GlyphId(glyph), &mut pen);
        pen.0
    }
}

struct Pen(BezPath);

fn flipped(x: f32, y: f32) -> (f64, f64) {
    (f64::from(x), -f64::from(y))
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(flipped(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(flipped(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(flipped(x1, y1), flipped(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(flipped(x1, y1), flipped(x2, y2), flipped(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
