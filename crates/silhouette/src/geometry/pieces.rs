//! The pieces, prepared for searching in floating point.

use std::f64::consts::PI;

use kurbo::Vec2;
use stomakhion_exact::{Polygon, Vector};
use stomakhion_solver::sorting::Order;
use stomakhion_solver::{Piece, Puzzle};

use crate::geometry::{self, Segment, Similarity, convex_parts, separation, sides};

/// Lengths and angles of the pieces that differ by less than this are equal.
const EPSILON: f64 = 1e-11;

/// A piece lying on one of its two faces.
#[derive(Debug)]
pub(crate) struct Form {
    pub(crate) piece: usize,
    pub(crate) is_flipped: bool,
    /// Anticlockwise, about their own mean.
    pub(crate) corners: Vec<Vec2>,
    /// The same corners, from the first of them and in the puzzle's units.
    pub(crate) exact: Vec<Vector>,
    pub(crate) sides: Vec<Segment>,
    pub(crate) angles: Vec<f64>,
    /// Convex rings of corner numbers that make up the piece.
    pub(crate) parts: Vec<Vec<usize>>,
    pub(crate) area: f64,
    pub(crate) radius: f64,
}

/// A form, turned and moved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) form: usize,
    /// Rigid.
    pub(crate) motion: Similarity,
}

impl Placement {
    pub(crate) fn centre(&self) -> Vec2 {
        self.motion.shift()
    }
}

/// The corner of a form by which it is placed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    pub(crate) form: usize,
    pub(crate) corner: usize,
}

/// All the pieces, scaled to a total area of one.
#[derive(Debug)]
pub(crate) struct PieceTable {
    pub(crate) puzzle: Puzzle,
    pub(crate) forms: Vec<Form>,
    /// For each piece, one corner of each class that its symmetries make equivalent.
    pub(crate) anchors: Vec<Vec<Anchor>>,
    /// For each piece, the last one before it that is congruent.
    pub(crate) twins: Vec<Option<usize>>,
    /// The unit of length, in the puzzle's units.
    pub(crate) unit: f64,
    pub(crate) length_sums: Sums,
    pub(crate) angle_sums: Sums,
}

impl PieceTable {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let outlines = puzzle.pieces().iter().map(Piece::outline);
        let unit = outlines.clone().map(|outline| outline.area().to_f64()).sum::<f64>().sqrt();
        let (mut forms, mut anchors, mut twins) = (Vec::new(), Vec::<Vec<Anchor>>::new(), Vec::new());
        for (piece, outline) in outlines.enumerate() {
            let mut own: Vec<Anchor> = Vec::new();
            for is_flipped in [false, true].into_iter().filter(|&is_flipped| puzzle.flips() || !is_flipped) {
                forms.push(Form::new(piece, outline, is_flipped, unit));
                for corner in 0..outline.corners().len() {
                    let anchor = Anchor { form: forms.len() - 1, corner };
                    if !own.iter().any(|&other| are_equivalent(&forms, anchor, other)) {
                        own.push(anchor);
                    }
                }
            }
            twins.push(
                anchors
                    .iter()
                    .rposition(|other| other.iter().any(|&anchor| are_equivalent(&forms, anchor, own[0]))),
            );
            anchors.push(own);
        }
        let length_sums = Sums::new(forms.iter().flat_map(|form| &form.sides).map(|side| side.length), 1.0);
        let angle_sums = Sums::new(forms.iter().flat_map(|form| &form.angles).copied(), PI);
        Self { puzzle: puzzle.clone(), forms, anchors, twins, unit, length_sums, angle_sums }
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.anchors.len()
    }

    /// How many sides the pieces have between them.
    pub(crate) fn side_count(&self) -> usize {
        self.forms.iter().filter(|form| !form.is_flipped).map(|form| form.sides.len()).sum()
    }

    pub(crate) fn corners(&self, placement: &Placement) -> Vec<Vec2> {
        self.forms[placement.form].corners.iter().map(|&corner| placement.motion.apply(corner)).collect()
    }

    /// How deeply two pieces overlap; negative if they are apart.
    pub(crate) fn overlap(&self, a: &Placement, b: &Placement) -> f64 {
        let [ours, theirs] = [a, b].map(|placement| {
            let form = &self.forms[placement.form];
            let placed = |part: &Vec<usize>| {
                part.iter().map(|&corner| placement.motion.apply(form.corners[corner])).collect()
            };
            form.parts.iter().map(placed).collect::<Vec<Vec<Vec2>>>()
        });
        let depths =
            ours.iter().flat_map(|a| theirs.iter().map(move |b| -separation(a, b).1.max(separation(b, a).1)));
        depths.fold(f64::NEG_INFINITY, f64::max)
    }

    pub(crate) fn sides(&self, placement: &Placement) -> Vec<Segment> {
        self.forms[placement.form].sides.iter().map(|side| side.moved(placement.motion)).collect()
    }
}

impl Form {
    fn new(piece: usize, outline: &Polygon, is_flipped: bool, unit: f64) -> Self {
        let mut exact: Vec<Vector> =
            outline.corners().iter().map(|corner| corner - &outline.corners()[0]).collect();
        if is_flipped {
            exact = exact.iter().map(Vector::mirrored).collect();
            exact[1..].reverse();
        }
        let corners: Vec<Vec2> =
            exact.iter().map(|corner| geometry::vector(corner.to_f64()) / unit).collect();
        let centre = geometry::mean(&corners);
        let corners: Vec<Vec2> = corners.iter().map(|&corner| corner - centre).collect();
        let sides: Vec<Segment> = sides(&corners).collect();
        let before = sides.iter().cycle().skip(sides.len() - 1);
        let angles: Vec<f64> = sides.iter().zip(before).map(|(side, before)| before.angle_to(side)).collect();
        let parts = convex_parts(&corners);
        let radius = corners.iter().map(|corner| corner.length()).fold(0.0, f64::max);
        Self {
            piece,
            is_flipped,
            area: geometry::area(&corners),
            corners,
            exact,
            sides,
            angles,
            parts,
            radius,
        }
    }

    /// The radius of a disc that certainly fits inside.
    pub(crate) fn thickness(&self) -> f64 {
        let within = |part: &Vec<usize>| {
            let ring: Vec<Vec2> = part.iter().map(|&corner| self.corners[corner]).collect();
            sides(&ring).map(|side| side.left(geometry::mean(&ring))).fold(f64::INFINITY, f64::min)
        };
        self.parts.iter().map(within).fold(0.0, f64::max)
    }

    pub(crate) fn before(&self, corner: usize) -> usize {
        (corner + self.corners.len() - 1) % self.corners.len()
    }

    pub(crate) fn after(&self, corner: usize) -> usize {
        (corner + 1) % self.corners.len()
    }
}

fn are_equivalent(forms: &[Form], a: Anchor, b: Anchor) -> bool {
    let measures = |Anchor { form, corner }: Anchor| {
        let form = &forms[form];
        form.sides.iter().zip(&form.angles).cycle().skip(corner).take(form.sides.len())
    };
    forms[a.form].sides.len() == forms[b.form].sides.len()
        && measures(a)
            .zip(measures(b))
            .all(|(a, b)| (a.0.length - b.0.length).abs() + (a.1 - b.1).abs() < EPSILON)
}

/// The small sums of some lengths or angles, each used any number of times.
#[derive(Debug)]
pub(crate) struct Sums {
    sorted: Vec<f64>,
    /// Past this, sums are not listed, and any value may be one.
    limit: f64,
    /// For each of [`BUCKETS`] equal steps up to the limit, how many sums are before it.
    firsts: Vec<u16>,
}

const BUCKETS: usize = 2048;

impl Sums {
    fn new(terms: impl Iterator<Item = f64>, mut limit: f64) -> Self {
        const MAX_COUNT: usize = 600;
        let tidy = |values: &mut Vec<f64>| {
            values.order_by(f64::total_cmp);
            values.dedup_by(|a, b| *a - *b < EPSILON);
        };
        let mut terms: Vec<f64> = terms.collect();
        tidy(&mut terms);
        let mut sorted = vec![0.0];
        for term in terms {
            let repeats = |&sum: &f64| {
                (0..=MAX_COUNT)
                    .map(move |times| sum + times as f64 * term)
                    .take_while(move |&sum| sum <= limit)
            };
            sorted = sorted.iter().flat_map(repeats).collect();
            tidy(&mut sorted);
            if sorted.len() > MAX_COUNT {
                sorted.truncate(MAX_COUNT);
                limit = sorted[MAX_COUNT - 1];
            }
        }
        let first = |bucket: usize| sorted.partition_point(|&sum| Self::bucket(sum, limit) < bucket) as u16;
        Self { firsts: (0..=BUCKETS).map(first).collect(), sorted, limit }
    }

    #[inline]
    fn bucket(value: f64, limit: f64) -> usize {
        ((value * (BUCKETS as f64 / limit)) as u32 as usize).min(BUCKETS)
    }

    #[inline]
    pub(crate) fn has_near(&self, value: f64, slack: f64) -> bool {
        let (least, most) = (value - slack, value + slack);
        most >= self.limit || {
            let later = &self.sorted[self.firsts[Self::bucket(least, self.limit)].into()..];
            later.iter().find(|&&sum| sum >= least).is_some_and(|&sum| sum <= most)
        }
    }
}
