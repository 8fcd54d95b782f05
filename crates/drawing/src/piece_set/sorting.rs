//! Which of a drawing's shapes are pieces, and which are dots, letters and frames.

use geo::{Area, Contains, Distance, Euclidean};
use kurbo::Vec2;

use super::error::PieceSetError;
use super::shape::Shape;
use super::{cells, cuts};
use crate::digits::Digits;
use crate::drawing::{Drawing, Outline};
use crate::geometry::{Ring, bounds, vector, weighted_median};
use crate::ink::RECTANGULAR;
use crate::phrases::ignored;

/// More shapes than this are not sorted out.
const MAX_SHAPES: usize = 3000;
/// Below these shares of a typical piece's area, a shape may be a mark, and is one unless it is attached to pieces.
const SMALL: f64 = 0.3;
const TINY: f64 = 0.04;

/// The shapes of the pieces, in the drawing's order, and what the last digit of their coordinates is worth in the
/// drawing's units. What is left out or joined is added to `notes`.
pub(super) fn pieces(drawing: &Drawing, notes: &mut Vec<String>) -> Result<(Vec<Shape>, f64), PieceSetError> {
    notes.extend(drawing.left_out.clone());
    if drawing.shapes.len() + drawing.lines.len() > MAX_SHAPES {
        return Err(PieceSetError::TooMany(MAX_SHAPES, "shapes and lines"));
    }
    let (loops, mut cuts): (Vec<&Ring>, Vec<&Ring>) =
        drawing.lines.iter().partition(|line| line.len() > 3 && line.first() == line.last());
    let outline = |ring: &Ring| Outline { digits: drawing.line_digits, ..Outline::unnamed(ring.clone()) };
    let loops: Vec<Shape> = loops.into_iter().map(outline).map(Shape::new).collect();
    // A shape without a path only repeats what the lines enclose.
    let drawn = drawing.shapes.iter().filter(|shape| shape.path.is_some());
    let mut shapes: Vec<Shape> = drawn.cloned().map(Shape::new).collect();
    // Where the pieces are outlined, as for a laser cutter, only their labels are filled.
    let total = |shapes: &[Shape]| shapes.iter().map(|shape| shape.area).sum::<f64>();
    let typical_loop = typical_area(&loops);
    let (mut marks, mut labels) = (0, drawing.labels.clone());
    let are_labels = |whole: f64, piece: f64| {
        total(&shapes) < 0.1 * whole && shapes.iter().all(|shape| shape.area < 0.05 * piece)
    };
    let spanned = || bounds(&Vec::from_iter(cuts.iter().copied().flatten().copied().map(vector))).area();
    let is_filled = |shape: &Shape| shape.outline.colour.is_some();
    if (are_labels(total(&loops), typical_loop) && (loops.len() > 1 || !cuts.is_empty()))
        || (!cuts.is_empty() && shapes.iter().all(is_filled) && are_labels(0.3 * spanned(), 0.1 * spanned()))
    {
        marks = shapes.len();
        labels.extend(std::mem::replace(&mut shapes, loops).iter().map(|letter| letter.outline.ring[0]));
    } else if shapes.len() == 1 {
        cuts = drawing.lines.iter().collect();
    }
    shapes = without_copies(shapes);
    let mut frames = 0;
    // Lines on filled pieces are their outlines or a pattern, so they cut only a single filled shape.
    if shapes.iter().any(is_filled) {
        frames += drop_frames(&mut shapes, !cuts.is_empty());
        marks += drop_marks(&mut shapes)?;
        if shapes.iter().filter(|shape| !shapes.iter().any(|whole| whole.holds(shape))).count() > 1 {
            cuts.clear();
        }
    }
    let closed = if cuts.is_empty() { Vec::new() } else { shapes.clone() };
    if !cuts.is_empty() {
        shapes = cuts::divided(drawing, shapes, cuts, notes)?;
    }
    frames += drop_frames(&mut shapes, false);
    marks += drop_marks(&mut shapes)?;
    notes.extend(ignored(drop_holes(&mut shapes, &closed, &labels, drawing.has_holes), "hole"));
    notes.extend(ignored(frames, "frame"));
    notes.extend(ignored(marks, "small shape").map(|note| note + ", such as dots or letters"));

    let digits = shapes.iter().fold(Digits::default(), |digits, shape| digits.with(shape.outline.digits));
    Ok((cells::joined(shapes, notes)?, digits.last))
}

/// The median area, with each shape weighted by its area, so that many small marks do not move it.
fn typical_area(shapes: &[Shape]) -> f64 {
    weighted_median(shapes.iter().map(|shape| shape.area).collect())
}

/// Some programs draw each piece twice: its fill, and then its outline.
fn without_copies(shapes: Vec<Shape>) -> Vec<Shape> {
    let mut kept: Vec<Shape> = Vec::new();
    for shape in shapes {
        if shape.area == 0.0 || !kept.iter().any(|earlier| earlier.is_copy_of(&shape)) {
            kept.push(shape);
        }
    }
    kept
}

/// Drops what is drawn round the pieces, and a tray with rounded corners beside them. Says how many shapes went.
fn drop_frames(shapes: &mut Vec<Shape>, has_cuts: bool) -> usize {
    let before = shapes.len();
    let largest = shapes.iter().map(|shape| shape.area).fold(0.0, f64::max);
    let is_tray = |shape: &&Shape| {
        shape.area > 0.5 * largest && shape.area > 0.95 * shape.bounds.unsigned_area() && shape.is_curved()
    };
    let trays: Vec<Shape> = shapes.iter().filter(is_tray).cloned().collect();
    let is_outside = |shape: &Shape| !trays.iter().any(|tray| tray.bounds.contains(&shape.bounds.center()));
    let outside: f64 = shapes.iter().filter(|shape| is_outside(shape)).map(|shape| shape.area).sum();
    if outside > 0.2 * largest {
        shapes.retain(is_outside);
    }
    let is_frame = |frame: &Shape| {
        let held: Vec<&Shape> =
            shapes.iter().filter(|shape| frame.holds(shape) && !shape.is_curved()).collect();
        let share = held.iter().map(|shape| shape.area).sum::<f64>() / frame.area;
        // One shape in another is a hole, unless it is cut into the pieces.
        match held.len() {
            0 => false,
            1 => has_cuts && frame.area > RECTANGULAR * frame.bounds.unsigned_area() && share > 0.4,
            _ => share > if has_cuts && !frame.is_curved() { 0.25 } else { 0.12 },
        }
    };
    let least = 0.2 * typical_area(shapes);
    let mut frames =
        shapes.iter().map(|shape| shape.area > least && is_frame(shape)).collect::<Vec<_>>().into_iter();
    shapes.retain(|_| frames.next() == Some(false));
    before - shapes.len()
}

/// Where lines cut a figure into labelled pieces, a bare one that was drawn `closed` is a hole in it. If the holes
/// `are_stated`, the pieces need no labels. Says how many.
fn drop_holes(shapes: &mut Vec<Shape>, closed: &[Shape], labels: &[[f64; 2]], are_stated: bool) -> usize {
    let is_bare =
        |shape: &Shape| !labels.iter().any(|&label| shape.polygon.contains(&geo::Point::from(label)));
    let is_hole = |shape: &Shape| {
        closed.iter().any(|ring| ring.is_copy_of(shape)) && closed.iter().any(|whole| whole.holds(shape))
    };
    let bare = Vec::from_iter(shapes.iter().filter(|shape| is_bare(shape)));
    let others_have_labels = 2 * bare.len() < shapes.len() && bare.into_iter().all(is_hole);
    shapes
        .extract_if(.., |shape| (are_stated || others_have_labels) && is_bare(shape) && is_hole(shape))
        .count()
}

/// Drops dots and letters, and says how many.
fn drop_marks(shapes: &mut Vec<Shape>) -> Result<usize, PieceSetError> {
    let typical = typical_area(shapes);
    let mut is_mark = vec![false; shapes.len()];
    for (index, shape) in shapes.iter().enumerate().filter(|(_, shape)| shape.area < SMALL * typical) {
        let host = shapes.iter().find(|other| shape.area < SMALL * other.area && other.holds(shape));
        // A plain, stout outline is no letter.
        let is_cut_out = |host: &Shape| {
            let is_stout = shape.area > 0.4 * shape.bounds.width().max(shape.bounds.height()).powi(2);
            shape.outline.colour.is_none()
                && shape.area > TINY * host.area
                && is_stout
                && shape.corners().len() <= 6
        };
        let is_hole =
            |host: &&Shape| (host.shares_path(shape) || is_cut_out(host)) && host.area >= SMALL * typical;
        if let Some(host) = host.filter(is_hole) {
            return Err(PieceSetError::Hole(host.description()));
        }
        // A very small piece is still a piece if it shares two corners with larger ones.
        let is_attached = || {
            let larger = || shapes.iter().filter(|other| other.area >= TINY * typical);
            let reach = 0.02 * shape.area.sqrt();
            let is_shared = |&&corner: &&Vec2| {
                let at = geo::Point::new(corner.x, corner.y);
                larger().any(|other| Euclidean.distance(&at, other.polygon.exterior()) < reach)
            };
            shape.corners().iter().filter(is_shared).count() >= 2
        };
        is_mark[index] =
            host.is_some() || shape.is_curved() || (shape.area < TINY * typical && !is_attached());
    }
    let (before, mut is_mark) = (shapes.len(), is_mark.into_iter());
    shapes.retain(|_| is_mark.next() == Some(false));
    Ok(before - shapes.len())
}
