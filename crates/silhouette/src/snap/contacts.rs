//! Chooses which near contacts become exact ones.
//!
//! With the turns fixed, both touching and not overlapping are linear in the pieces' places. Contacts are closed one
//! at a time, the clearest first, and one is skipped if closing it would force an overlap or move a piece too far.
//! That is how a loop of hinged parts, which no rational turns can close, is left slightly open.

use kurbo::Vec2;
use stomakhion_exact::Number;
use stomakhion_solver::sorting::Order;

use super::approximate::BaseLengths;
use super::equations::{Axis, Offset, TurnedPieces, Vertex};
use super::projection::{Basis, EPSILON, Projection, Row};
use super::turns::Seam;
use crate::geometry::{self, separation, sides};

pub(super) struct Contacts<'a> {
    pieces: &'a TurnedPieces,
    /// The unit of length, in the puzzle's units.
    unit: f64,
    reach: f64,
    drawn: Vec<f64>,
    /// How far a piece may be moved from where it was drawn.
    leeway: f64,
    places: Projection,
    /// Offsets that must not be negative, or pieces would overlap. Each is dropped once it is fixed at zero.
    clearances: Vec<(Offset, Row)>,
    /// The directions in which pieces may be free to slide along each other.
    slides: Vec<Offset>,
    fixed: Basis,
    equalities: Vec<(Offset, Number)>,
}

impl<'a> Contacts<'a> {
    /// Pushes overlapping pieces apart. `parts` divides each piece into convex rings.
    pub(super) fn new(
        pieces: &'a TurnedPieces,
        parts: &[&[Vec<usize>]],
        drawn: Vec<f64>,
        unit: f64,
        reach: f64,
    ) -> Option<Self> {
        let offsets = clearances(&pieces.rings_at(&drawn), parts, 0.02 + 4.0 * reach);
        let clearances: Vec<(Offset, Row)> =
            offsets.into_iter().map(|offset| (offset, pieces.row(offset, 0.0))).collect();
        let places = Projection::new(drawn.clone()).with(clearances.iter().map(|&(_, row)| row))?;
        let leeway = farthest(&places.point, &drawn) + reach;
        let (slides, equalities, fixed) = (Vec::new(), Vec::new(), Basis::new(drawn.len()));
        Some(Self { pieces, unit, reach, drawn, leeway, places, clearances, slides, fixed, equalities })
    }

    /// Independent offsets, with their values, that fix every piece relative to the others.
    pub(super) fn close(
        mut self,
        seams: &[Seam],
        base_lengths: &BaseLengths,
    ) -> Option<Vec<(Offset, Number)>> {
        self.close_seams(seams);
        self.join_corners();
        self.rest_corners_on_sides();
        let between = |piece| [Axis::X, Axis::Y].map(|axis| Offset { from: (0, 0), to: (piece, 0), axis });
        let free = std::mem::take(&mut self.slides)
            .into_iter()
            .chain((1..self.pieces.rough.len()).flat_map(between));
        for offset in free {
            self.fix_what_touches();
            let row = self.pieces.row(offset, 0.0);
            if !self.is_rigid() && !self.fixed.spans(&row) {
                let value = row.surplus(&self.places.point) * self.unit;
                base_lengths.near(value, self.reach * self.unit).any(|value| self.fix(&[offset], &value));
            }
        }
        self.fix_what_touches();
        self.is_rigid().then_some(self.equalities)
    }

    fn is_rigid(&self) -> bool {
        self.fixed.rank + 2 == self.drawn.len()
    }

    fn after(&self, (piece, corner): Vertex) -> usize {
        (corner + 1) % self.pieces.rough[piece].len()
    }

    fn close_seams(&mut self, seams: &[Seam]) {
        for &Seam { sides: [from, theirs], .. } in seams {
            let (end, to) = (self.after(from), (theirs.0, self.after(theirs)));
            let [near, far] = [to, theirs].map(|to| Offset { from, to, axis: Axis::Across(from, end) });
            let is_parallel =
                (self.pieces.row(near, 0.0).least - self.pieces.row(far, 0.0).least).abs() < EPSILON;
            if is_parallel && self.fix(&[near], &Number::default()) {
                self.slides.push(Offset { from, to, axis: Axis::Along(from, end) });
            }
        }
    }

    fn join_corners(&mut self) {
        let vertices = self.vertices();
        let mut pairs = Vec::new();
        for &(from, here) in &vertices {
            let earlier = vertices.iter().take_while(|(to, _)| to.0 < from.0);
            pairs.extend(
                earlier
                    .map(|&(to, there)| ((there - here).length(), from, to))
                    .filter(|pair| pair.0 <= self.reach),
            );
        }
        pairs.order_by(|a, b| a.0.total_cmp(&b.0));
        for (_, from, to) in pairs {
            self.fix(&[Axis::X, Axis::Y].map(|axis| Offset { from, to, axis }), &Number::default());
        }
    }

    fn rest_corners_on_sides(&mut self) {
        let vertices = self.vertices();
        let mut rests = Vec::new();
        for (piece, ring) in self.pieces.rings_at(&self.places.point).iter().enumerate() {
            for (corner, side) in sides(ring).enumerate() {
                let near = vertices
                    .iter()
                    .filter(|(to, point)| to.0 != piece && side.distance(*point) <= self.reach);
                rests.extend(near.map(|&(to, point)| (side.distance(point), (piece, corner), to)));
            }
        }
        rests.order_by(|a, b| a.0.total_cmp(&b.0));
        for (_, from, to) in rests {
            let end = self.after(from);
            if !self.is_rigid()
                && self.fix(&[Offset { from, to, axis: Axis::Across(from, end) }], &Number::default())
            {
                self.slides.push(Offset { from, to, axis: Axis::Along(from, end) });
            }
        }
    }

    /// A clearance that is nearly zero must be exactly zero, or rounding could make it an overlap.
    fn fix_what_touches(&mut self) {
        let mut open = std::mem::take(&mut self.clearances);
        open.retain(|&(offset, row)| {
            let touches = !self.is_rigid() && row.surplus(&self.places.point) < 10.0 * EPSILON;
            !(touches && self.fix(&[offset], &Number::default()))
        });
        self.clearances = open;
    }

    fn vertices(&self) -> Vec<(Vertex, Vec2)> {
        let rings = self.pieces.rings_at(&self.places.point).into_iter().enumerate();
        rings
            .flat_map(|(piece, ring)| {
                ring.into_iter().enumerate().map(move |(corner, at)| ((piece, corner), at))
            })
            .collect()
    }

    /// Makes all of `offsets` equal `value` if they can, and says whether they now do.
    fn fix(&mut self, offsets: &[Offset], value: &Number) -> bool {
        let rows: Vec<Row> =
            offsets.iter().map(|&offset| self.pieces.row(offset, value.to_f64() / self.unit)).collect();
        if self.is_rigid() || rows.iter().all(|row| self.fixed.spans(row)) {
            return rows.iter().all(|row| row.surplus(&self.places.point).abs() < 10.0 * EPSILON);
        }
        let places = self.places.with(rows.iter().flat_map(|row| [*row, row.negated()]));
        let Some(places) = places.filter(|places| farthest(&places.point, &self.drawn) <= self.leeway) else {
            return false;
        };
        self.places = places;
        for (&offset, row) in offsets.iter().zip(&rows) {
            if self.fixed.extend(row) {
                self.equalities.push((offset, value.clone()));
            }
        }
        true
    }
}

fn farthest(a: &[f64], b: &[f64]) -> f64 {
    let moves =
        a.as_chunks().0.iter().zip(b.as_chunks().0).map(|(&a, &b)| geometry::vector(a) - geometry::vector(b));
    moves.map(Vec2::length).fold(0.0, f64::max)
}

/// For every two convex parts within `near` of each other: the distances from the side that best separates them to the
/// other's corners.
fn clearances(rings: &[Vec<Vec2>], parts: &[&[Vec<usize>]], near: f64) -> Vec<Offset> {
    let convex = |(piece, parts): (usize, &&'_ [Vec<usize>])| {
        let points = |part: &Vec<usize>| part.iter().map(|&corner| rings[piece][corner]).collect::<Vec<_>>();
        parts.iter().map(|part| (piece, part.clone(), points(part))).collect::<Vec<_>>()
    };
    let convex: Vec<_> = parts.iter().enumerate().flat_map(convex).collect();
    let mut offsets = Vec::new();
    for a in &convex {
        for b in convex.iter().take_while(|b| b.0 < a.0) {
            let (from_a, from_b) = (separation(&a.2, &b.2), separation(&b.2, &a.2));
            let ((side, gap), ours, theirs) =
                if from_a.1 >= from_b.1 { (from_a, a, b) } else { (from_b, b, a) };
            if gap < near {
                let from = (ours.0, ours.1[side]);
                let axis = Axis::Across(from, ours.1[(side + 1) % ours.1.len()]);
                offsets.extend(theirs.1.iter().map(|&corner| Offset { from, to: (theirs.0, corner), axis }));
            }
        }
    }
    offsets
}
