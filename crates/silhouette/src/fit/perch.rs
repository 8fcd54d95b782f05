//! The ways to lay a piece on a side, each weighed against the picture once however many layouts
//! of a beam share that side.

use rand::Rng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::beam::Beam;
use super::geometry::{HAIR, STRAIGHT};
use super::grips::{Grip, PieceSet};
use super::laid::Laid;
use super::outline::{CORNER_COST, Side};
use super::problem::Problem;
use crate::geometry::Similarity;

/// The least share of the shorter of two edges by which a sliding piece holds on.
const HOLD: f64 = 0.6;
/// The middle of a piece may lie outside the picture by this share of the beam's reach.
const CENTRE_REACH: f64 = 0.05;

/// A piece whose gripped edge runs backwards along a side.
pub(super) struct Perch<'k> {
    grip: &'k Grip,
    /// How much of the side stays bare at its start and at its end; negative for an overhang.
    clearances: [f64; 2],
    /// If it rests on nothing else.
    gain: f64,
    /// For each unit of length by which it also rests on the side before, or on the side after.
    savings: [f64; 2],
}

impl<'k> Perch<'k> {
    fn motion(&self, side: &Side) -> Similarity {
        Similarity { turn: -side.direction, shift: side.at(side.length - self.clearances[1]) }
    }

    pub(super) fn laid(&self, side: &Side) -> Laid<'k> {
        Laid::new(self.grip, self.motion(side), side.body)
    }

    fn fits(&self, side: &Side) -> bool {
        (0..2).all(|end| match self.clearances[end] {
            clearance if clearance > HAIR => true,
            clearance if clearance > -HAIR => self.grip.wedges[1 - end] < side.wedges[end] + HAIR,
            _ => side.wedges[end] > STRAIGHT,
        })
    }

    /// An estimate of what it adds to a layout's promise, unless the side's corners leave it no room.
    #[inline]
    pub(super) fn gain(&self, side: &Side) -> Option<f64> {
        let mut gain = self.gain;
        for (end, edge) in [1, self.grip.edges.len() - 1].into_iter().enumerate() {
            if self.clearances[end].abs() < HAIR
                && (self.grip.wedges[1 - end] - side.wedges[end]).abs() < HAIR
            {
                let (ours, theirs) = (self.grip.edges[edge].length, side.neighbours[end]);
                let corners = if (ours - theirs).abs() < HAIR { 2.0 } else { 1.0 };
                gain += self.savings[end] * ours.min(theirs) + CORNER_COST * corners;
            }
        }
        self.fits(side).then_some(gain)
    }
}

pub(super) struct Perches<'a, 'k> {
    problem: &'k Problem,
    beam: &'a Beam,
    /// For each side met so far, the pieces tried on it and their perches.
    known: FxHashMap<[u64; 4], (PieceSet, Vec<Perch<'k>>)>,
}

impl<'a, 'k> Perches<'a, 'k> {
    pub(super) fn new(problem: &'k Problem, beam: &'a Beam) -> Self {
        Self { problem, beam, known: FxHashMap::default() }
    }

    /// The perches of `pieces` on `side` that keep near the picture.
    pub(super) fn along(
        &mut self,
        side: &Side,
        pieces: PieceSet,
        random: &mut ChaCha8Rng,
    ) -> impl Iterator<Item = &Perch<'k>> {
        let key = [side.start.x, side.start.y, side.direction.x, side.length].map(f64::to_bits);
        let (tried, perches) = self.known.entry(key).or_default();
        for grip in self.problem.grips.of(pieces & !*tried) {
            let slack = side.length - grip.length();
            let overhang = (1.0 - HOLD) * side.length.min(grip.length());
            let mut try_at = |offset: f64| {
                let perch =
                    Perch { grip, clearances: [offset, slack - offset], gain: 0.0, savings: [0.0; 2] };
                if perch.fits(side) {
                    perches.extend(weigh(self.problem, self.beam, perch, side));
                }
            };
            try_at(0.0);
            if slack.abs() > HAIR {
                try_at(slack);
            }
            for _ in 0..self.beam.slides {
                try_at(random.random_range(slack.min(0.0) - overhang..=slack.max(0.0) + overhang));
            }
        }
        *tried |= pieces;
        perches.iter().filter(move |perch| pieces >> perch.grip.piece & 1 == 1)
    }
}

#[inline]
fn weigh<'k>(
    Problem { field, .. }: &Problem,
    beam: &Beam,
    mut perch: Perch<'k>,
    side: &Side,
) -> Option<Perch<'k>> {
    let (grip, motion) = (perch.grip, perch.motion(side));
    if field.distance(motion.apply(grip.centre)) > beam.reach * CENTRE_REACH
        || grip.corners(motion).rev().any(|corner| field.distance(corner) > beam.reach)
    {
        return None;
    }
    let flush_ends = perch.clearances.iter().filter(|clearance| clearance.abs() < HAIR).count();
    perch.gain = CORNER_COST * (flush_ends as f64 - grip.edges.len() as f64) - (1.0 - beam.haste) * grip.area;
    for (index, edge) in grip.edges.iter().enumerate() {
        let reading = field.read(&edge.moved(motion));
        perch.gain += reading.worth - beam.stray_cost * reading.stray;
        // Where an edge rests on a side, neither is outline any more.
        let saving = 2.0 * beam.stray_cost * reading.stray / edge.length;
        match index {
            0 => {
                perch.gain +=
                    saving * (edge.length + perch.clearances[0].min(0.0) + perch.clearances[1].min(0.0))
            }
            1 => perch.savings[0] = saving,
            _ => perch.savings[1] = saving,
        }
    }
    Some(perch)
}
