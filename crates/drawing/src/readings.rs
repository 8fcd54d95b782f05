//! The ways in which a drawing can be taken as a figure of some pieces.

use geo::{Area, Intersects, MultiPolygon};
use stomakhion_solver::Puzzle;
use stomakhion_solver::sorting::Order;

use crate::drawing::Drawing;
use crate::geometry::polygon_of;
use crate::ink::{Ink, PieceSizes, Reading, is_alike};

/// Each reading is a drawing that has no others, with notes on what it leaves out.
#[derive(Clone, Debug)]
pub struct Readings {
    /// The different readings, in the order in which to try them.
    pub all: Vec<Drawing>,
    /// The one to judge if the pieces fill none.
    pub likeliest: Drawing,
}

impl Drawing {
    /// The same ink can mean several things, and only a search with the pieces can choose among them.
    #[doc(hidden)]
    pub fn readings(&self, puzzle: &Puzzle) -> Readings {
        let pieces = PieceSizes::of(puzzle);
        let suits = |ink: &&Ink| ink.division.as_ref().is_none_or(|division| division.suits(&pieces));
        let mut inks: Vec<&Ink> = self.inks.iter().filter(suits).collect();
        inks.order_by_key(|ink| ink.division.is_none());
        let Some(first) = inks.first() else {
            return Readings { all: vec![self.clone()], likeliest: self.clone() };
        };
        let likeliest = first.likeliest(&pieces);

        // An SVG file is exact, so it is first taken as it is, unless it is a board or its pieces are set a little apart.
        let as_drawn = Reading { region: self.region(), notes: self.notes.clone() };
        let is_loose = as_drawn.region.0.len() >= puzzle.pieces().len() && likeliest.has_closed_seams();
        let is_exact = !self.is_picture() && !is_loose && first.division.is_none();
        let mut all = Vec::from_iter(is_exact.then_some(as_drawn));

        // Nobody sees the paper as the figure if something else stands out on it.
        let may_be_page = first.is_page(&likeliest);
        let seen = |ink: &Ink| {
            Vec::from_iter(ink.readings(&pieces).into_iter().filter(|it| may_be_page || !ink.is_page(it)))
        };
        let mut ranked: Vec<(usize, Reading)> =
            inks.iter().flat_map(|ink| seen(ink).into_iter().enumerate()).collect();
        // Each ink has its turn before any has a second, so that many readings of one cannot crowd out the others.
        ranked.order_by_key(|&(rank, _)| rank / 3);
        for (_, reading) in ranked {
            if !all.iter().any(|known| is_alike(&known.region, &reading.region)) {
                all.push(reading);
            }
        }
        Readings {
            all: all.iter().filter_map(|reading| settled(self, reading)).collect(),
            likeliest: settled(self, &likeliest).unwrap_or_else(|| as_read(self)),
        }
    }
}

/// The drawing without its other readings.
fn as_read(drawing: &Drawing) -> Drawing {
    let mut drawing = drawing.clone();
    drawing.inks = [].into();
    drawing
}

/// One reading as a drawing that has no others.
fn settled(drawing: &Drawing, reading: &Reading) -> Option<Drawing> {
    let region = &reading.region;
    if is_alike(&drawing.region(), region) && drawing.notes == reading.notes {
        return Some(as_read(drawing));
    }
    let mut settled = drawing.with_region(region).ok()?;
    settled.notes.clone_from(&reading.notes);
    let stays = |part: &MultiPolygon| {
        (0.004..1.01).contains(&(part.unsigned_area() / region.unsigned_area())) && part.intersects(region)
    };
    let shapes = drawing.shapes.iter().filter(|shape| stays(&polygon_of(&shape.ring).into()));
    settled.shapes = shapes.cloned().collect();
    let separate: Vec<_> =
        drawing.separate.iter().filter(|(_, figure)| figure.region().intersects(region)).cloned().collect();
    if separate.len() > 1 && region.0.len() > 1 {
        let is_kept = |name: &&String| separate.iter().any(|(kept, _)| kept == *name);
        settled.figures = drawing.figures.iter().filter(is_kept).cloned().collect();
        settled.separate = separate;
    }
    Some(settled)
}
