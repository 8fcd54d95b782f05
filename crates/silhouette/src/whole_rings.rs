//! From rings with whole corners to an exact shape that stands as the drawing does.

use kurbo::Vec2;
use stomakhion_exact::{Motion, Number, Point, Shape, Vector};
use stomakhion_solver::sorting::Order;

use crate::candidate::Candidate;
use crate::geometry::{self, Similarity};
use crate::snap::standing_turn;
use crate::whole::{Whole, float, floats, sides};

/// The shape that `rings` bound in this `unit`, if they do not cross. `overlay` lays them over the sketch. The shape is
/// turned to match, but has a side or a line of the grid level if that takes at most `slack` radians.
pub(crate) fn candidate(
    rings: &[Vec<Whole>],
    unit: &Number,
    overlay: Similarity,
    deviation: f64,
    slack: f64,
) -> Option<Candidate> {
    let whole = |&[x, y]: &Whole| Point::new(x, y);
    let mut by_size: Vec<_> = floats(rings).iter().map(|ring| geometry::area(ring)).zip(rings).collect();
    by_size.order_by(|a, b| b.0.abs().total_cmp(&a.0.abs()));

    let sides = rings.iter().flat_map(|ring| sides(ring));
    let lines = [[1, 0], [1, 1], [2, 1], [1, 2]].map(|[x, y]| Vector::new(x, y));
    let lines: Vec<Vector> =
        lines.into_iter().chain(sides.map(|[from, to]| &whole(&to) - &whole(&from))).collect();
    let turn = &standing_turn(&lines, overlay.direction(), slack) * unit;
    let turned = |corner: &Whole| whole(corner).to_vector().turned(&turn);
    let corners: Vec<Vector> = rings.iter().flatten().map(turned).collect();
    let least = Vector::new(
        corners.iter().map(|at| &at.x).min()?.clone(),
        corners.iter().map(|at| &at.y).min()?.clone(),
    );
    let origin = Motion::shifting(least).inverse().apply(&Point::new(0, 0));
    let exact = |corner: &Whole| &origin + &turned(corner);

    let mut areas = by_size.into_iter().map(|(area, ring)| (area, Shape::from_ring(ring.iter().map(exact))));
    let outermost = areas.next()?.1;
    let shape = areas.fold(outermost, |shape, (area, ring)| match area > 0.0 {
        true => Shape::join([&shape?, &ring?]),
        false => shape?.without(&ring?),
    });
    let ends = |corner: &Whole| (geometry::vector(exact(corner).to_f64()), overlay.apply(float(*corner)));
    let (from, to): (Vec<Vec2>, Vec<Vec2>) = rings.iter().flatten().map(ends).unzip();
    Some(Candidate::new(shape.ok()?, Similarity::fitted(&from, &to), deviation))
}
