//! Exactly turned pieces whose places are still unknown, and linear conditions on those places.

use kurbo::Vec2;
use stomakhion_exact::{Number, Vector};

use super::projection::Row;
use crate::geometry;

/// A piece and one of its corners.
pub(super) type Vertex = (usize, usize);

/// A direction in which to measure.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
    /// Out of a piece, square to the line from a vertex to another of its corners.
    Across(Vertex, usize),
    /// Along such a line.
    Along(Vertex, usize),
}

/// The distance from one piece's vertex to another's, in some direction.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    pub(super) from: Vertex,
    pub(super) to: Vertex,
    pub(super) axis: Axis,
}

/// Each piece's corners, from its first. The unknowns are the x and y of each first corner.
pub(super) struct TurnedPieces {
    pub(super) exact: Vec<Vec<Vector>>,
    /// The same in floating point, and in the search's unit.
    pub(super) rough: Vec<Vec<Vec2>>,
}

impl TurnedPieces {
    pub(super) fn new(exact: Vec<Vec<Vector>>, unit: f64) -> Self {
        let rough =
            |ring: &Vec<Vector>| ring.iter().map(|corner| geometry::vector(corner.to_f64()) / unit).collect();
        Self { rough: exact.iter().map(rough).collect(), exact }
    }

    pub(super) fn rings_at(&self, places: &[f64]) -> Vec<Vec<Vec2>> {
        let placed = |(ring, &place): (&Vec<Vec2>, _)| {
            ring.iter().map(|&corner| corner + geometry::vector(place)).collect()
        };
        self.rough.iter().zip(places.as_chunks().0).map(placed).collect()
    }

    /// The condition that `offset` is at least `least`.
    pub(super) fn row(&self, Offset { from, to, axis }: Offset, least: f64) -> Row {
        let line = |(piece, start): Vertex, end: usize| {
            (self.rough[piece][end] - self.rough[piece][start]).normalize()
        };
        let Vec2 { x, y } = match axis {
            Axis::X => Vec2::new(1.0, 0.0),
            Axis::Y => Vec2::new(0.0, 1.0),
            Axis::Across(start, end) => -line(start, end).turn_90(),
            Axis::Along(start, end) => line(start, end),
        };
        let between = self.rough[to.0][to.1] - self.rough[from.0][from.1];
        let terms = [(2 * to.0, x), (2 * to.0 + 1, y), (2 * from.0, -x), (2 * from.0 + 1, -y)];
        Row { terms, least: least - between.dot(Vec2::new(x, y)) }
    }

    /// The exact places at which each offset has its value. The offsets are independent; an unknown that they leave
    /// free is zero.
    pub(super) fn solve(&self, equalities: &[(Offset, Number)]) -> Option<Vec<Vector>> {
        let size = 2 * self.exact.len();
        // Offsets along the axes only ever add and subtract, so they go first.
        let (plain, slanted): (Vec<_>, Vec<_>) =
            equalities.iter().partition(|(offset, _)| matches!(offset.axis, Axis::X | Axis::Y));
        let mut solved: Vec<(usize, Vec<Number>)> = Vec::new();
        for (offset, value) in plain.into_iter().chain(slanted) {
            let mut equation = self.equation(offset, value)?;
            solved.iter().for_each(|(unknown, known)| eliminate(&mut equation, *unknown, known));
            let usable = (0..size).rev().filter(|&unknown| !equation[unknown].is_zero());
            let unknown = usable.min_by_key(|&unknown| !equation[unknown].is_rational())?;
            let inverse = Number::from(1).checked_div(&equation[unknown])?;
            equation.iter_mut().filter(|term| !term.is_zero()).for_each(|term| *term = &*term * &inverse);
            solved.iter_mut().for_each(|(_, known)| eliminate(known, unknown, &equation));
            solved.push((unknown, equation));
        }
        let mut values = vec![Number::default(); size];
        solved.into_iter().for_each(|(unknown, mut equation)| values[unknown] = equation.swap_remove(size));
        Some(values.as_chunks().0.iter().map(|[x, y]| Vector::new(x.clone(), y.clone())).collect())
    }

    /// The factor of each unknown, then the right-hand side.
    fn equation(&self, &Offset { from, to, axis }: &Offset, value: &Number) -> Option<Vec<Number>> {
        let line = |(piece, start): Vertex, end: usize| &self.exact[piece][end] - &self.exact[piece][start];
        let direction = match axis {
            Axis::X => Vector::new(1, 0),
            Axis::Y => Vector::new(0, 1),
            Axis::Across(start, end) => line(start, end).turned(&Vector::new(0, -1)),
            Axis::Along(start, end) => line(start, end),
        };
        let value = if value.is_zero() { value.clone() } else { value * &direction.length()? };
        let mut equation = vec![Number::default(); 2 * self.exact.len()];
        equation.push(value - direction.dot(&(&self.exact[to.0][to.1] - &self.exact[from.0][from.1])));
        (equation[2 * from.0], equation[2 * from.0 + 1]) = (-&direction.x, -&direction.y);
        (equation[2 * to.0], equation[2 * to.0 + 1]) = (direction.x, direction.y);
        Some(equation)
    }
}

/// Takes `unknown` out of `equation`, using one in which its factor is 1.
fn eliminate(equation: &mut [Number], unknown: usize, known: &[Number]) {
    let factor = equation[unknown].clone();
    if !factor.is_zero() {
        let terms = equation.iter_mut().zip(known).filter(|(_, other)| !other.is_zero());
        terms.for_each(|(term, other)| *term = &*term - &(&factor * other));
    }
}
