//! The pieces, prepared for searching in floating point.

use std::f64::consts::PI;

use kurbo::Vec2;
use stomakhion_exact::{Polygon, Vector};

use crate::geometry::{self, Segment, separation, sides, turn_between, turned};

/// Nearer than this, two corners of the true pieces are the same.
const SAME: f64 = 1e-11;

/// A piece lying on one of its two faces.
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
pub(crate) struct Pose {
    pub(crate) form: usize,
    pub(crate) turn: Vec2,
    pub(crate) centre: Vec2,
}

impl Pose {
    pub(crate) fn place(&self, point: Vec2) -> Vec2 {
        self.centre + turned(point, self.turn)
    }

    pub(crate) fn place_side(&self, side: &Segment) -> Segment {
        Segment {
            start: self.place(side.start),
            direction: turned(side.direction, self.turn),
            length: side.length,
        }
    }

    pub(crate) fn nudge(&mut self, shift: Vec2, angle: f64) {
        self.centre += shift;
        self.turn = turned(self.turn, Vec2::new(1.0, angle)).normalize();
    }
}

/// A corner of a form.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub(crate) form: usize,
    pub(crate) corner: usize,
}

pub(crate) struct Kit {
    pub(crate) forms: Vec<Form>,
    /// For each piece, its corners, less those that its symmetries make alike.
    pub(crate) seats: Vec<Vec<Seat>>,
    /// For each piece, the last one before it that is congruent.
    pub(crate) twins: Vec<Option<usize>>,
    /// The side of a square of the pieces' area, in the puzzle's units.
    pub(crate) side: f64,
    pub(crate) length_sums: Sums,
    pub(crate) angle_sums: Sums,
}

impl Kit {
    pub(crate) fn new<'a>(outlines: impl Iterator<Item = &'a Polygon> + Clone, flips: bool) -> Self {
        let side = outlines.clone().map(|outline| outline.area().to_f64()).sum::<f64>().sqrt();
        let (mut forms, mut seats, mut twins) = (Vec::new(), Vec::<Vec<Seat>>::new(), Vec::new());
        for (piece, outline) in outlines.enumerate() {
            let mut own: Vec<Seat> = Vec::new();
            for is_flipped in [false, true].into_iter().filter(|&is_flipped| flips || !is_flipped) {
                forms.push(Form::new(piece, outline, is_flipped, side));
                for corner in 0..outline.corners().len() {
                    let seat = Seat { form: forms.len() - 1, corner };
                    if !own.iter().any(|&other| are_alike(&forms, seat, other)) {
                        own.push(seat);
                    }
                }
            }
            twins.push(
                seats.iter().rposition(|other| other.iter().any(|&seat| are_alike(&forms, seat, own[0]))),
            );
            seats.push(own);
        }
        let length_sums = Sums::new(forms.iter().flat_map(|form| &form.sides).map(|side| side.length), 1.0);
        let angle_sums = Sums::new(forms.iter().flat_map(|form| &form.angles).copied(), PI);
        Self { forms, seats, twins, side, length_sums, angle_sums }
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.seats.len()
    }

    pub(crate) fn corners(&self, pose: &Pose) -> Vec<Vec2> {
        self.forms[pose.form].corners.iter().map(|&corner| pose.place(corner)).collect()
    }

    /// How deeply two pieces overlap; negative if they are apart.
    pub(crate) fn overlap(&self, a: &Pose, b: &Pose) -> f64 {
        let [ours, theirs] = [a, b].map(|pose| {
            let form = &self.forms[pose.form];
            let placed =
                |part: &Vec<usize>| part.iter().map(|&corner| pose.place(form.corners[corner])).collect();
            form.parts.iter().map(placed).collect::<Vec<Vec<Vec2>>>()
        });
        let depths =
            ours.iter().flat_map(|a| theirs.iter().map(move |b| -separation(a, b).1.max(separation(b, a).1)));
        depths.fold(f64::NEG_INFINITY, f64::max)
    }

    pub(crate) fn sides(&self, pose: &Pose) -> Vec<Segment> {
        self.forms[pose.form].sides.iter().map(|side| pose.place_side(side)).collect()
    }
}

impl Form {
    fn new(piece: usize, outline: &Polygon, is_flipped: bool, side: f64) -> Self {
        let mut exact: Vec<Vector> =
            outline.corners().iter().map(|corner| corner - &outline.corners()[0]).collect();
        if is_flipped {
            exact = exact.iter().map(Vector::mirrored).collect();
            exact[1..].reverse();
        }
        let corners: Vec<Vec2> =
            exact.iter().map(|corner| geometry::vector(corner.to_f64()) / side).collect();
        let centre = geometry::mean(&corners);
        let corners: Vec<Vec2> = corners.iter().map(|&corner| corner - centre).collect();
        let sides: Vec<Segment> = sides(&corners).collect();
        let before = sides.iter().cycle().skip(sides.len() - 1);
        let angles: Vec<f64> = sides
            .iter()
            .zip(before)
            .map(|(side, before)| PI - turn_between(before.direction, side.direction).angle())
            .collect();
        let parts = if angles.iter().all(|&angle| angle < PI) {
            vec![(0..corners.len()).collect()]
        } else {
            triangles(&corners)
        };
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

fn triangles(ring: &[Vec2]) -> Vec<Vec<usize>> {
    let mut numbers: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(ring.iter().map(|corner| [corner.x, corner.y]), &[], &mut numbers);
    let anticlockwise = |&[a, b, c]: &[usize; 3]| {
        let area = geometry::area(&[ring[a], ring[b], ring[c]]);
        (area.abs() > SAME).then(|| if area > 0.0 { vec![a, b, c] } else { vec![c, b, a] })
    };
    numbers.as_chunks().0.iter().filter_map(anticlockwise).collect()
}

fn are_alike(forms: &[Form], a: Seat, b: Seat) -> bool {
    let measures = |Seat { form, corner }: Seat| {
        let form = &forms[form];
        form.sides.iter().zip(&form.angles).cycle().skip(corner).take(form.sides.len())
    };
    forms[a.form].sides.len() == forms[b.form].sides.len()
        && measures(a)
            .zip(measures(b))
            .all(|(a, b)| (a.0.length - b.0.length).abs() + (a.1 - b.1).abs() < SAME)
}

/// The small sums of some lengths or angles, each used any number of times.
pub(crate) struct Sums {
    sorted: Vec<f64>,
    /// Past this, sums are not listed, and any value may be one.
    limit: f64,
}

impl Sums {
    fn new(terms: impl Iterator<Item = f64>, mut limit: f64) -> Self {
        const MOST: usize = 600;
        let tidy = |values: &mut Vec<f64>| {
            values.sort_by(f64::total_cmp);
            values.dedup_by(|a, b| *a - *b < SAME);
        };
        let mut terms: Vec<f64> = terms.collect();
        tidy(&mut terms);
        let mut sorted = vec![0.0];
        for term in terms {
            let repeats = |&sum: &f64| {
                (0..=MOST).map(move |times| sum + times as f64 * term).take_while(move |&sum| sum <= limit)
            };
            sorted = sorted.iter().flat_map(repeats).collect();
            tidy(&mut sorted);
            if sorted.len() > MOST {
                sorted.truncate(MOST);
                limit = sorted[MOST - 1];
            }
        }
        Self { sorted, limit }
    }

    pub(crate) fn has_near(&self, value: f64, slack: f64) -> bool {
        let first = self.sorted.partition_point(|&sum| sum < value - slack);
        value + slack >= self.limit || self.sorted.get(first).is_some_and(|&sum| sum <= value + slack)
    }
}
