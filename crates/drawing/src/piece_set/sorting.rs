//! Which of a drawing's shapes are pieces, and which are dots, letters and frames.

use geo::{Area, Contains, Distance, Euclidean, LineString};
use kurbo::Vec2;
use stomakhion_overlay::BooleanOps;
use stomakhion_solver::sorting::Order;

use super::cells;
use super::error::PieceSetError;
use super::shape::{STRAIGHT_TOLERANCE, Shape};
use crate::drawing::{Drawing, Outline};
use crate::geometry::{Ring, is_sliver, rings_of, strips};
use crate::ink::{RECTANGULAR, widened};
use crate::phrases::ignored;

/// More shapes than this are not sorted out.
const MAX_SHAPES: usize = 3000;
/// The most straight steps in the lines that cut one shape.
const MAX_CUTS: usize = 500;
/// Below these shares of a typical piece's area, a shape may be a mark, and is one unless it is attached to pieces.
const SMALL: f64 = 0.3;
const TINY: f64 = 0.04;

/// The shapes of the pieces, in the drawing's order. What is left out or joined is added to `notes`.
pub(super) fn pieces(drawing: &Drawing, notes: &mut Vec<String>) -> Result<Vec<Shape>, PieceSetError> {
    if drawing.shapes.len() + drawing.lines.len() > MAX_SHAPES {
        return Err(PieceSetError::TooMany(MAX_SHAPES, "shapes and lines"));
    }
    let (loops, mut cuts): (Vec<&Ring>, Vec<&Ring>) =
        drawing.lines.iter().partition(|line| line.len() > 3 && line.first() == line.last());
    let loops: Vec<Shape> =
        loops.into_iter().map(|ring| Shape::new(Outline::unnamed(ring.clone()))).collect();
    let mut shapes: Vec<Shape> = drawing.shapes.iter().cloned().map(Shape::new).collect();
    // Where the pieces are outlined, as for a laser cutter, only their labels are filled.
    let total = |shapes: &[Shape]| shapes.iter().map(|shape| shape.area).sum::<f64>();
    let typical_loop = typical_area(&loops);
    let mut marks = 0;
    if total(&shapes) < 0.1 * total(&loops)
        && shapes.iter().all(|shape| shape.area < 0.05 * typical_loop)
        && (loops.len() > 1 || !cuts.is_empty())
    {
        marks = std::mem::replace(&mut shapes, loops).len();
    } else if shapes.len() == 1 {
        cuts = drawing.lines.iter().collect();
    }
    shapes = without_copies(shapes);
    let frames = drop_frames(&mut shapes, !cuts.is_empty());
    marks += drop_marks(&mut shapes)?;
    notes.extend(ignored(frames, "frame"));
    notes.extend(ignored(marks, "small shape").map(|note| note + ", such as dots or letters"));

    let largest = shapes.iter().max_by(|a, b| a.area.total_cmp(&b.area));
    match largest.filter(|whole| shapes.iter().filter(|shape| !whole.holds(shape)).count() == 1) {
        Some(whole) if shapes.len() == 1 || !cuts.is_empty() => {
            let inner = shapes.iter().filter(|shape| whole.holds(shape)).map(|shape| &shape.outline.ring);
            cut(whole, &cuts.into_iter().chain(inner).collect::<Vec<_>>())
        }
        _ => cells::joined(shapes, notes),
    }
}

/// The median area, with each shape weighted by its area, so that many small marks do not move it.
fn typical_area(shapes: &[Shape]) -> f64 {
    let mut areas: Vec<f64> = shapes.iter().map(|shape| shape.area).collect();
    areas.order_by(f64::total_cmp);
    let mut half = areas.iter().sum::<f64>() / 2.0;
    let is_middle = |area: &f64| {
        half -= area;
        half <= 0.0
    };
    areas.into_iter().find(is_middle).unwrap_or(0.0)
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

/// Drops dots and letters, and says how many.
fn drop_marks(shapes: &mut Vec<Shape>) -> Result<usize, PieceSetError> {
    let typical = typical_area(shapes);
    let mut is_mark = vec![false; shapes.len()];
    for (index, shape) in shapes.iter().enumerate().filter(|(_, shape)| shape.area < SMALL * typical) {
        let host = shapes.iter().find(|other| shape.area < SMALL * other.area && other.holds(shape));
        if let Some(host) = host.filter(|host| host.shares_path(shape) && host.area >= SMALL * typical) {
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

/// The parts that the lines leave of `whole`. A line that runs past its bounds is ignored as graph paper.
fn cut(whole: &Shape, lines: &[&Ring]) -> Result<Vec<Shape>, PieceSetError> {
    let size = whole.area.sqrt();
    let bounds = widened(whole.bounds, 0.01 * size).to_polygon();
    let cuts: Vec<&Ring> =
        lines.iter().copied().filter(|&line| bounds.contains(&LineString::from(line.clone()))).collect();
    if cuts.iter().map(|line| line.len() - 1).sum::<usize>() > MAX_CUTS {
        return Err(PieceSetError::TooMany(MAX_CUTS, "straight steps in the lines that cut the shape"));
    }
    let parts = whole.polygon.difference(&strips(cuts.into_iter(), size)).into_iter();
    let parts = parts.filter(|part| !is_sliver(part, size));
    let shape = |ring: Ring| Shape::new(Outline::unnamed(ring));
    // A loop that touches nothing, such as a letter's, leaves a sliver of a hole.
    let least = STRAIGHT_TOLERANCE * whole.area / 4.0;
    Ok(rings_of(&parts.collect()).into_iter().map(shape).filter(|shape| shape.area > least).collect())
}
