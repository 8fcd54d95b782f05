//! Tells the figure from the rest of what is drawn: lines, frames, seams and captions.
//!
//! The same ink can mean several things. A hollow shape may be an outline, a frame or a ring. So this module gives the
//! likeliest reading and lists the others, and the pieces decide between them.

mod areas;
mod cells;
mod figures;
mod lines;
mod marks;
mod seams;
mod widths;

use std::sync::OnceLock;

use geo::orient::Direction;
use geo::{Area, MultiPolygon, Orient};

pub(crate) use areas::{
    closed, grown, is_alike, is_thin, largest_area, opened, outline_of, painted, sharpened, widened,
};
pub(crate) use figures::reading_order;
pub(crate) use lines::RECTANGULAR;
use lines::{Lines, Part, Sense};
pub(crate) use marks::{PieceSizes, figures};
pub(crate) use seams::LABELS;

pub(crate) const BOARD: &str = "read the cells of a board, without those of another shade";

/// All that stands out from the ground, by one way of telling the two apart.
#[derive(Clone, Debug)]
pub(crate) struct Ink {
    pub(crate) region: MultiPolygon,
    /// The size of a picture's pixel, or zero for a drawing.
    pub(crate) pixel: f64,
    /// The area of the picture, if the ink may take in the paper by mistake, and otherwise infinity.
    pub(crate) page: f64,
    /// How it was told from the ground.
    pub(crate) notes: Vec<String>,
    /// If it is the figure only of some puzzles, what they must have.
    pub(crate) division: Option<Division>,
    /// How far inside its edge lies the middle of a line that is drawn round its fills.
    pub(crate) rim: Option<f64>,
    parts: OnceLock<Vec<Part>>,
}

/// How lines divide an area that would not otherwise be taken for the figure.
#[derive(Clone, Debug)]
pub(crate) enum Division {
    /// A whole picture is cut into pieces with these areas.
    Pieces(Vec<f64>),
    /// A board has so many free cells, which the pieces must have as their area.
    Cells(usize),
}

/// An area that may be the figure, and what was done to the ink to get it.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) region: MultiPolygon,
    pub(crate) notes: Vec<String>,
}

impl Division {
    pub(crate) fn suits(&self, pieces: &PieceSizes) -> bool {
        let own = Vec::from_iter(pieces.measures.iter().map(|[area, _]| *area));
        match self {
            Self::Pieces(areas) => areas.len() == own.len() && cells::unlikeness(areas, &own) < 0.15,
            Self::Cells(count) => (own.iter().sum::<f64>() - *count as f64).abs() < 0.5,
        }
    }
}

impl Reading {
    pub(crate) fn has_closed_seams(&self) -> bool {
        self.notes.iter().any(|note| note == seams::SEAMS)
    }
}

impl Ink {
    pub(crate) fn new(region: &MultiPolygon, pixel: f64, notes: Vec<String>) -> Self {
        Self {
            region: region.orient(Direction::Default),
            pixel,
            page: f64::INFINITY,
            notes,
            division: None,
            rim: None,
            parts: OnceLock::new(),
        }
    }

    pub(crate) fn divided(self, division: Division) -> Self {
        Self { division: Some(division), ..self }
    }

    /// The reading to judge if the pieces fill none.
    pub(crate) fn likeliest(&self, pieces: &PieceSizes) -> Reading {
        self.finished(lines::read(self.parts(), Sense::Likeliest), pieces).swap_remove(0)
    }

    /// Every reading, in the order in which to try them. Some may be alike.
    pub(crate) fn readings(&self, pieces: &PieceSizes) -> Vec<Reading> {
        let parts = self.parts();
        let likeliest = lines::read(parts, Sense::Likeliest);
        // Holes come first: that a figure with a hole can be made is much less likely to be chance.
        let mut ways = cells::with_holes(parts, &likeliest, pieces);
        ways.extend(lines::may_be_hollow(parts).then(|| lines::read(parts, Sense::Hollow)));
        let centred = likeliest.centred(self.rim, self.pixel);
        ways.push(likeliest);
        ways.extend(centred);
        if parts.iter().any(Part::has_lines) {
            ways.extend(
                [Sense::Erased, Sense::Filled, Sense::AsDrawn].map(|sense| lines::read(parts, sense)),
            );
        }
        let mut different: Vec<Lines> = Vec::new();
        for way in ways {
            if !different.iter().any(|known| is_alike(&known.region, &way.region)) {
                different.push(way);
            }
        }
        different.into_iter().flat_map(|way| self.finished(way, pieces)).collect()
    }

    /// Whether a reading of it is little less than the picture itself.
    pub(crate) fn is_page(&self, reading: &Reading) -> bool {
        self.division.is_none()
            && self.page.is_finite()
            && outline_of(&reading.region).unsigned_area() > 0.85 * self.page
    }

    fn parts(&self) -> &[Part] {
        self.parts.get_or_init(|| lines::parts(&self.region, self.pixel))
    }

    /// Closes the seams and drops the marks. There is at least one result, and the likeliest is first.
    fn finished(&self, lines: Lines, pieces: &PieceSizes) -> Vec<Reading> {
        // Marks go before seams are closed too, or the letters of a word would join into a blob.
        let region = if lines.region.unsigned_area() > 0.0 { lines.region } else { self.region.clone() };
        let (region, first_marks) = marks::without(region, pieces);
        let finish = |(region, note): (MultiPolygon, Option<&str>)| {
            let (region, more_marks) = marks::without(region, pieces);
            let marks = marks::note(first_marks + more_marks + lines.marks);
            let notes = self.notes.iter().chain(&lines.notes).cloned();
            Reading { region, notes: notes.chain(note.map(str::to_owned)).chain(marks).collect() }
        };
        seams::readings(region, self.pixel).into_iter().map(finish).collect()
    }
}
