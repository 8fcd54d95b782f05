//! From pieces placed in floating point to an exact arrangement near them.
//!
//! Floats only choose which contacts to make. The places come from solving those contacts exactly, and the caller
//! proves the result free of overlaps.

use stomakhion_exact::{Point, Vector};

use super::approximate::BaseLengths;
use super::contacts::Contacts;
use super::equations::TurnedPieces;
use super::turns;
use crate::geometry::{self, PieceTable, Placement};

/// The exact corners of each piece, in its form's order. What comes within `reach` of touching is made to touch.
pub(crate) fn rebuild(
    table: &PieceTable,
    base_lengths: &BaseLengths,
    placements: &[Placement],
    reach: f64,
) -> Option<Vec<Vec<Point>>> {
    let mut placements = placements.to_vec();
    let seams = turns::seams(table, &placements, reach);
    let turns = turns::exact_turns(table, &mut placements, &seams, reach);
    let forms = || placements.iter().map(|placement| &table.forms[placement.form]);
    let turned =
        forms().zip(&turns).map(|(form, turn)| form.exact.iter().map(|corner| corner.turned(turn)).collect());
    let pieces = TurnedPieces::new(turned.collect(), table.unit);

    let first_corners = placements
        .iter()
        .zip(&pieces.rough)
        .map(|(placement, ring)| placement.centre() - geometry::mean(ring));
    let drawn = first_corners.flat_map(|place| [place.x, place.y]).collect();
    let parts: Vec<&[Vec<usize>]> = forms().map(|form| &form.parts[..]).collect();
    let equalities = Contacts::new(&pieces, &parts, drawn, table.unit, reach)?.close(&seams, base_lengths)?;
    let places = pieces.solve(&equalities)?;

    let placed =
        |(ring, place): (&Vec<Vector>, &Vector)| ring.iter().map(|corner| corner + place).collect::<Vec<_>>();
    let rings: Vec<Vec<Vector>> = pieces.exact.iter().zip(&places).map(placed).collect();
    // A whole shift brings the figure to the origin without lengthening any number.
    let least = |axis: usize| {
        rings.iter().flatten().map(|corner| corner.to_f64()[axis]).fold(f64::INFINITY, f64::min)
    };
    let [x, y] = [0, 1].map(|axis| -(least(axis) + 1e-9).floor() as i64);
    let origin = Point::new(x, y);
    Some(rings.iter().map(|ring| ring.iter().map(|corner| &origin + corner).collect()).collect())
}
