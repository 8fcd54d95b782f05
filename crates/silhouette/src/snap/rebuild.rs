//! From pieces placed in floating point to an exact arrangement near them.
//!
//! Floats only choose which contacts to make. The places come from solving those contacts exactly, and the caller
//! proves the result free of overlaps.

use stomakhion_exact::{Point, Vector};

use super::bodies::Bodies;
use super::contacts::Contacts;
use super::simple::Measures;
use super::turns;
use crate::geometry::{self, Kit, Pose};

/// The exact corners of each piece, in its form's order. What comes within `reach` of touching is made to touch.
pub(crate) fn rebuild(kit: &Kit, measures: &Measures, poses: &[Pose], reach: f64) -> Option<Vec<Vec<Point>>> {
    let mut poses = poses.to_vec();
    let seams = turns::seams(kit, &poses, reach);
    let turns = turns::exact_turns(kit, &mut poses, &seams, reach);
    let forms = || poses.iter().map(|pose| &kit.forms[pose.form]);
    let turned =
        forms().zip(&turns).map(|(form, turn)| form.exact.iter().map(|corner| corner.turned(turn)).collect());
    let bodies = Bodies::new(turned.collect(), kit.side);

    let first_corners =
        poses.iter().zip(&bodies.rough).map(|(pose, ring)| pose.centre - geometry::mean(ring));
    let drawn = first_corners.flat_map(|place| [place.x, place.y]).collect();
    let parts: Vec<&[Vec<usize>]> = forms().map(|form| &form.parts[..]).collect();
    let readings = Contacts::new(&bodies, &parts, drawn, kit.side, reach)?.close(&seams, measures)?;
    let places = bodies.solve(&readings)?;

    let placed =
        |(ring, place): (&Vec<Vector>, &Vector)| ring.iter().map(|corner| corner + place).collect::<Vec<_>>();
    let rings: Vec<Vec<Vector>> = bodies.exact.iter().zip(&places).map(placed).collect();
    // A whole shift brings the figure to the origin without lengthening any number.
    let least = |axis: usize| {
        rings.iter().flatten().map(|corner| corner.to_f64()[axis]).fold(f64::INFINITY, f64::min)
    };
    let [x, y] = [0, 1].map(|axis| -(least(axis) + 1e-9).floor() as i64);
    let origin = Point::new(x, y);
    Some(rings.iter().map(|ring| ring.iter().map(|corner| &origin + corner).collect()).collect())
}
