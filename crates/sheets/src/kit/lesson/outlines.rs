//! Simple outlines that a few pieces fill, all face up.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use stomakhion_exact::{Motion, Number, Point, Polygon, Shape};
use stomakhion_solver::Puzzle;
use stomakhion_solver::sorting::Order;

use crate::Figure;
use crate::hints::length;
use crate::ring::sort_key;
use crate::tint::Tint;

const MOST_PIECES: usize = 5;
/// How many outlines of each number of pieces are kept, and how many ways each is tried with one more.
const KEPT: usize = 60;
const TRIES: usize = 48;

#[derive(Clone, Debug)]
pub(super) struct Outline {
    /// Each by its place in the puzzle, in that order.
    pub(super) pieces: Vec<(usize, Polygon)>,
    pub(super) polygon: Polygon,
    /// Low for few corners, no dent and a plump shape. It only ranks outlines.
    pub(super) awkwardness: f64,
}

impl Outline {
    fn new(mut pieces: Vec<(usize, Polygon)>, polygon: Polygon) -> Self {
        pieces.sort();
        let sides = Vec::from_iter(polygon.sides());
        let turns = sides.iter().zip(sides.iter().cycle().skip(1));
        let dents = turns.filter(|([a, b], [_, c])| Point::orientation(a, b, c) == Ordering::Less).count();
        let plumpness = polygon.area().to_f64() / length(polygon.sides()).powi(2);
        let awkwardness = sides.len() as f64 + 2.0 * dents as f64 - 50.0 * plumpness;
        Self { pieces, polygon, awkwardness }
    }

    /// Filled, and at the scale of the whole set.
    pub(super) fn figure(&self, puzzle: &Puzzle) -> Figure {
        let named = self.pieces.iter().map(|(index, polygon)| (puzzle.pieces()[*index].name(), polygon));
        let mut figure = Figure::new(Some(&Shape::from(&self.polygon)), named);
        for (piece, (index, _)) in figure.pieces.iter_mut().zip(&self.pieces) {
            piece.tint = Tint::of(puzzle, *index);
        }
        Figure { share: self.polygon.area().to_f64() / puzzle.area().to_f64(), ..figure }
    }

    /// The outlines with one more piece laid against a side of the same length, or failing any, against any side.
    fn grown(&self, puzzle: &Puzzle, lengths: &[Vec<Number>], first: usize) -> Vec<Self> {
        let count = puzzle.pieces().len();
        let unused = (0..count).map(|step| (first + step) % count);
        let mut joints = Vec::new();
        let ours = Vec::from_iter(self.polygon.sides().zip(squared_lengths(&self.polygon)));
        for index in unused.filter(|index| self.pieces.iter().all(|(used, _)| used != index)) {
            for (side, square) in puzzle.pieces()[index].outline().sides().zip(&lengths[index]) {
                joints.extend(ours.iter().map(|(against, other)| (square == other, index, side, *against)));
            }
        }
        let has_equal = joints.iter().any(|joint| joint.0);
        let tried = joints.into_iter().filter(|joint| joint.0 == has_equal).take(TRIES);
        let joined = tried.filter_map(|(_, index, side, [from, to])| {
            let laid = puzzle.pieces()[index].outline().moved(&Motion::laying(side, [to, from], false)?);
            let polygon = Polygon::try_from(&Shape::union([&self.polygon, &laid]).ok()?).ok()?;
            Some(Self::new(self.pieces.iter().cloned().chain([(index, laid)]).collect(), polygon))
        });
        joined.collect()
    }
}

/// Different outlines of one to five pieces, the simplest first within each number of pieces.
pub(super) fn all(puzzle: &Puzzle) -> Vec<Outline> {
    let polygons = || puzzle.pieces().iter().map(|piece| piece.outline());
    let lengths = Vec::from_iter(polygons().map(squared_lengths));
    let single =
        |(index, polygon): (usize, &Polygon)| Outline::new(vec![(index, polygon.clone())], polygon.clone());
    let mut all = Vec::from_iter(polygons().enumerate().map(single));
    let mut start = 0;
    for _ in 1..MOST_PIECES {
        let last = all[start..].iter().enumerate();
        let mut next =
            Vec::from_iter(last.flat_map(|(first, outline)| outline.grown(puzzle, &lengths, first)));
        next.order_by_key(|outline| sort_key(outline.awkwardness));
        let mut seen = BTreeSet::new();
        start = all.len();
        all.extend(next.into_iter().filter(|outline| seen.insert(signature(&outline.polygon))).take(KEPT));
    }
    all
}

/// What congruent outlines have in common, and different ones seldom do.
pub(super) fn signature(polygon: &Polygon) -> (Number, Vec<Number>) {
    let mut lengths = squared_lengths(polygon);
    lengths.sort();
    (polygon.area(), lengths)
}

fn squared_lengths(polygon: &Polygon) -> Vec<Number> {
    polygon.sides().map(|[from, to]| to - from).map(|side| side.dot(&side)).collect()
}
