//! The ways in which a drawing can be taken as a figure of some pieces.

use geo::{Area, Intersects, MultiPolygon};
use stomakhion_solver::Puzzle;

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
        if self.inks.is_empty() {
            return Readings { all: vec![self.clone()], likeliest: self.clone() };
        }
        readings(self, puzzle)
    }
}

fn readings(drawing: &Drawing, puzzle: &Puzzle) -> Readings {
    let pieces = PieceSizes::of(puzzle);
    let mut inks: Vec<&Ink> = drawing
        .inks
        .iter()
        .filter(|ink| ink.cells.is_none_or(|cells| cells == puzzle.pieces().len()))
        .collect();
    inks.sort_by_key(|ink| ink.cells.is_none());
    let as_drawn = Reading { region: drawing.region(), notes: drawing.notes.clone() };
    let likeliest = inks.first().map_or_else(|| as_drawn.clone(), |ink| ink.likeliest(&pieces));

    let mut all: Vec<Reading> = if drawing.is_picture() { Vec::new() } else { vec![as_drawn] };
    // Each ink has its turn before any has a second, so that many readings of one cannot crowd out the others.
    let by_ink = inks.iter().flat_map(|ink| ink.readings(&pieces).into_iter().enumerate());
    let mut ranked: Vec<(usize, Reading)> = by_ink.collect();
    ranked.sort_by_key(|&(rank, _)| rank / 3);
    for (_, reading) in ranked {
        if !all.iter().any(|known| is_alike(&known.region, &reading.region)) {
            all.push(reading);
        }
    }
    let settled = |reading: &Reading| settled(drawing, reading);
    Readings {
        all: all.iter().filter_map(settled).collect(),
        likeliest: settled(&likeliest).unwrap_or_else(|| as_read(drawing)),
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
