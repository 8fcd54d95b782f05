//! A figure drawn in characters.

use std::fmt::Write;

use geo::Intersects;
use nalgebra::Point2;
use stomakhion_diagram::{Colour, Rect, Theme};

use crate::paint::pale;
use crate::ring::{Ring, centring, fitting_scale};
use crate::{Figure, Style};

/// The most columns and rows that a figure takes. A character is taken to be twice as high as it is wide.
const COLUMNS: usize = 76;
const ROWS: usize = 24;

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terminal {
    /// No escape codes: lines are drawn in Braille dots.
    Plain,
    /// The 256 colours that nearly every terminal has.
    Indexed,
    /// Any colour.
    TrueColour,
}

/// Each character cell's glyph and, if it has them, its text and background colours.
type CharCell = (char, Option<Colour>, Option<Colour>);

impl Figure {
    /// The figure as at most 24 lines of at most 76 characters, with its pieces named.
    #[doc(hidden)]
    pub fn to_text(&self, style: Style, terminal: Terminal) -> String {
        let is_plain = terminal == Terminal::Plain || style.theme.is_monochrome();
        let raster = Raster::new(self, if is_plain { 2 } else { 1 });
        let mut cells = if is_plain { raster.dots() } else { raster.blocks(style.theme) };

        for piece in &raster.figure.pieces {
            let centre = piece.ring.inscribed_circle().centre / raster.density as f64;
            let name: Vec<char> = piece.name.chars().filter(|c| !c.is_control()).take(3).collect();
            let first = (centre.x - name.len() as f64 / 2.0).round().max(0.0) as usize;
            let fill = Some(piece.fill(style.theme)).filter(|_| !is_plain);
            let row = cells.get_mut((centre.y / 2.0) as usize).into_iter().flatten();
            for (cell, letter) in row.skip(first).zip(name) {
                *cell = (letter, fill.map(|fill| style.theme.ink_on(fill)), fill);
            }
        }
        let code = |colour: Colour| match (terminal, colour.rgb()) {
            (Terminal::TrueColour, [red, green, blue]) => format!("2;{red};{green};{blue}"),
            (_, rgb) => format!("5;{}", nearest_indexed(rgb)),
        };
        cells.iter().map(|row| line(row, code)).collect::<Vec<_>>().join("\n")
    }
}

fn line(row: &[CharCell], code: impl Fn(Colour) -> String) -> String {
    let mut text = String::new();
    for run in row.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
        let glyphs: String = run.iter().map(|cell| cell.0).collect();
        let layers = [(38, run[0].1), (48, run[0].2)];
        let codes: Vec<String> =
            layers.iter().filter_map(|&(layer, colour)| Some(format!("{layer};{}", code(colour?)))).collect();
        if codes.is_empty() {
            text += &glyphs;
        } else {
            write!(text, "\x1b[{}m{glyphs}\x1b[0m", codes.join(";"))
                .expect("writing to a string cannot fail");
        }
    }
    text.trim_end().to_owned()
}

/// The nearest colour of the terminal's 6 x 6 x 6 cube.
fn nearest_indexed(rgb: [u8; 3]) -> usize {
    const BOUNDARIES: [u8; 5] = [48, 115, 155, 195, 235];
    let [red, green, blue] = rgb.map(|channel| BOUNDARIES.partition_point(|&boundary| boundary <= channel));
    16 + 36 * red + 6 * green + blue
}

/// A figure scaled to square pixels, `density` across each character and twice as many down it.
struct Raster {
    figure: Figure,
    outline: Vec<geo::Polygon>,
    pieces: Vec<geo::Polygon>,
    density: usize,
    columns: usize,
    rows: usize,
}

impl Raster {
    fn new(figure: &Figure, density: usize) -> Self {
        // Lines run through the middles of the outermost dots, while blocks fill their pixels to the edge.
        let rim = (density - 1) as f64;
        let bounds = figure.bounds();
        let room = Rect::new(0.0, 0.0, (COLUMNS * density) as f64 - rim, (2 * ROWS * density) as f64 - rim);
        let scale = fitting_scale(bounds, room);
        let [width, height] = [bounds.width(), bounds.height()].map(|length| length * scale + rim);
        let figure = figure.moved(&centring(bounds, scale, [width / 2.0, height / 2.0]));
        let characters = |pixels: f64, each: usize| (pixels.round() as usize).div_ceil(each).max(1);
        Self {
            outline: figure.outline.iter().map(Ring::to_geo).collect(),
            pieces: figure.pieces.iter().map(|piece| piece.ring.to_geo()).collect(),
            figure,
            density,
            columns: characters(width, density),
            rows: characters(height, 2 * density),
        }
    }

    /// Slightly off centre, so that a diagonal side passes all its pixels on the same hand.
    fn sample(x: usize, y: usize) -> geo::Point {
        geo::Point::new(x as f64 + 0.501, y as f64 + 0.5003)
    }

    fn piece_at(&self, x: usize, y: usize) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.intersects(&Self::sample(x, y)))
    }

    fn is_bare(&self, x: usize, y: usize) -> bool {
        let rings = self.outline.iter().filter(|ring| ring.intersects(&Self::sample(x, y)));
        self.figure.has_gaps && rings.count() % 2 == 1 && self.piece_at(x, y).is_none()
    }

    fn cells(&self, cell: impl Fn(usize, usize) -> CharCell) -> Vec<Vec<CharCell>> {
        (0..self.rows).map(|row| (0..self.columns).map(|column| cell(column, row)).collect()).collect()
    }

    fn blocks(&self, theme: Theme) -> Vec<Vec<CharCell>> {
        // A middling tone shows on a light terminal and on a dark one.
        let bare = pale(theme).mixed(theme.solid(), 0.4);
        let colour = |x, y| match self.piece_at(x, y) {
            Some(piece) => Some(self.figure.pieces[piece].fill(theme)),
            None => self.is_bare(x, y).then_some(bare),
        };
        self.cells(|column, row| match (colour(column, 2 * row), colour(column, 2 * row + 1)) {
            (upper, lower) if upper == lower => (' ', None, lower),
            (upper, lower @ Some(_)) => ('▄', lower, upper),
            (upper, None) => ('▀', upper, None),
        })
    }

    fn dots(&self) -> Vec<Vec<CharCell>> {
        const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let mut is_inked = vec![vec![false; 2 * self.columns]; 4 * self.rows];
        let rings = self.figure.outline.iter().chain(self.figure.pieces.iter().map(|piece| &piece.ring));
        for [x, y] in rings.flat_map(Ring::sides).flat_map(pixels_along) {
            if let Some(dot) = is_inked.get_mut(y).and_then(|row| row.get_mut(x)) {
                *dot = true;
            }
        }
        let is_stippled = |x: usize, y: usize| self.figure.pieces.is_empty() || (x + y).is_multiple_of(2);
        self.cells(|column, row| {
            let dots = (0..8).map(|dot| (2 * column + dot % 2, 4 * row + dot / 2, BITS[dot / 2][dot % 2]));
            let shown = dots.filter(|&(x, y, _)| is_inked[y][x] || (is_stippled(x, y) && self.is_bare(x, y)));
            let bits: u32 = shown.map(|(.., bit)| bit).sum();
            (char::from_u32(0x2800 + bits).filter(|_| bits != 0).unwrap_or(' '), None, None)
        })
    }
}

/// One pixel for each column or row that the side crosses, so that sides along one line agree.
fn pixels_along([from, to]: [Point2<f64>; 2]) -> impl Iterator<Item = [usize; 2]> {
    let side = to - from;
    let long = usize::from(side.y.abs() > side.x.abs() + 1e-6);
    let pixel = |coordinate: f64| (coordinate + 1e-6) as usize;
    (pixel(from[long].min(to[long]))..=pixel(from[long].max(to[long]))).map(move |step| {
        let along = ((step as f64 + 0.5 - from[long]) / side[long]).clamp(0.0, 1.0);
        let at = from + side * along;
        [pixel(at.x), pixel(at.y)]
    })
}
