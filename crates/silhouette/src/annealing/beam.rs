//! Completes a layout a piece at a time, keeping the few most promising at each step.

use kurbo::Vec2;
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::attachments::{AttachmentCache, Scoring};
use super::layout::Layout;
use super::problem::Problem;
use crate::laying::LaidPiece;
use crate::likeness::{CELL, CELL_AREA, Side, View};

/// A side is worth building on if the picture goes on this far beyond it.
const ROOM: f64 = 0.6 * CELL;
/// A hole that is open may yet be closed, so it counts for this share of its cost.
const OPEN_HOLE_WEIGHT: f64 = 0.5;
/// Few moves close a ring round a hole, so those that may are put on the shortlist by this much.
const BRIDGE_GAIN: f64 = 12.0 * CELL_AREA;
/// How many moves are scored in full for each that is kept.
const SHORTLIST: usize = 2;

/// The parameters of one beam search. They are drawn at random, so that searches find different layouts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub(super) width: usize,
    pub(super) scoring: Scoring,
    /// The most sides of a layout to build on at each step.
    pub(super) sides: usize,
    /// The fingerprint of a piece that may not be laid again.
    pub(super) tabu: Option<u64>,
    /// How a whole layout is seen.
    pub(super) view: View,
}

struct Move<'k> {
    estimate: f64,
    parent: usize,
    laid: LaidPiece<'k>,
    /// Of the layout that it leads to.
    fingerprint: u64,
}

/// The best moves so far, best first, no two leading to the same layout.
struct Shortlist<'k> {
    moves: Vec<Move<'k>>,
    capacity: usize,
}

impl<'k> Shortlist<'k> {
    fn threshold(&self) -> f64 {
        self.moves.get(self.capacity - 1).map_or(f64::MIN, |last| last.estimate)
    }

    fn offer(&mut self, new: Move<'k>) {
        if self.moves.iter().all(|known| known.fingerprint != new.fingerprint) {
            self.moves.truncate(self.capacity - 1);
            self.moves.insert(self.moves.partition_point(|known| known.estimate >= new.estimate), new);
        }
    }
}

fn is_among(side: &Side, sides: &[Side]) -> bool {
    sides.iter().any(|other| other.start == side.start)
}

impl Beam {
    /// The best whole layout found that extends `start`, with its cost.
    pub(super) fn complete<'k>(
        &self,
        problem: &'k Problem,
        start: Layout<'k>,
        random: &mut ChaCha8Rng,
    ) -> Option<(f64, Layout<'k>)> {
        let mut attachments = AttachmentCache::new(problem, self.scoring);
        let corner_cost = self.scoring.rate * problem.prices.corner;
        let steps = start.unused.count_ones();
        let mut beam = vec![(self.estimate(&start, problem), start)];
        for _ in 0..steps {
            let mut shortlist = Shortlist { moves: Vec::new(), capacity: self.width * SHORTLIST };
            for (parent, (estimate, layout)) in beam.iter().enumerate() {
                let (pieces, fingerprint) = (problem.frames.distinct(layout.unused), layout.fingerprint());
                let rim = problem.likeness.round_open_holes(&layout.boundary);
                for side in self.building_sides(problem, layout, &rim, random) {
                    let is_on_rim = is_among(&side, &rim);
                    for attachment in attachments.along(&side, pieces, random) {
                        let Some(gain) = attachment.gain(&side, corner_cost) else { continue };
                        let gain = if is_on_rim && attachment.bridges(&side, &rim) {
                            gain + BRIDGE_GAIN
                        } else {
                            gain
                        };
                        if estimate + gain <= shortlist.threshold() {
                            continue;
                        }
                        if problem.is_stopped() {
                            return None;
                        }
                        let laid = attachment.laid(&side);
                        let own = laid.fingerprint();
                        if self.tabu != Some(own) && !layout.pieces.iter().any(|other| laid.overlaps(other)) {
                            let fingerprint = fingerprint.wrapping_add(own);
                            shortlist.offer(Move { estimate: estimate + gain, parent, laid, fingerprint });
                        }
                    }
                }
            }
            let moves = shortlist.moves.into_iter().take_while(|_| !problem.is_stopped());
            let children = moves.map(|step| beam[step.parent].1.with(step.laid));
            beam = children.map(|child| (self.estimate(&child, problem), child)).collect();
            beam.sort_by(|a, b| b.0.total_cmp(&a.0));
            beam.truncate(self.width);
        }
        beam.into_iter().next().map(|(estimate, layout)| (-estimate, layout))
    }

    /// Higher is better. It is in units of area until the layout is whole.
    fn estimate(&self, layout: &Layout, problem: &Problem) -> f64 {
        if layout.unused == 0 {
            return -problem.cost(&layout.boundary, self.view);
        }
        let integrals = problem.field.integrate_all(layout.boundary.lines());
        let area: f64 = layout.pieces.iter().map(|laid| laid.frame.area).sum();
        integrals.flux
            - (1.0 - self.scoring.area_bonus) * area
            - self.scoring.stray_cost * integrals.stray
            - self.scoring.rate
                * (layout.boundary.roughness(problem.prices)
                    + OPEN_HOLE_WEIGHT * problem.likeness.lost_holes(&layout.boundary))
    }

    /// Some sides that have picture beyond them, all such on the `rim` of an open hole, and a starting side for each
    /// part that is still empty.
    fn building_sides(
        &self,
        problem: &Problem,
        layout: &Layout,
        rim: &[Side],
        random: &mut ChaCha8Rng,
    ) -> Vec<Side> {
        let has_room = |side: &&Side| {
            let outward = Vec2::new(side.direction.y, -side.direction.x) * ROOM;
            let is_inside = |share| problem.field.distance(side.at(side.length * share) + outward) < 0.0;
            self.scoring.reach.is_infinite() || [0.5, 0.2, 0.8].into_iter().any(is_inside)
        };
        let roomy = layout.boundary.sides().iter().filter(has_room);
        let (on_rim, mut sides): (Vec<Side>, Vec<Side>) = roomy.partition(|side| is_among(side, rim));
        while sides.len() > self.sides {
            sides.swap_remove(random.random_range(0..sides.len()));
        }
        sides.extend(on_rim);
        for (part, starting_sides) in problem.starting_sides.iter().enumerate() {
            if layout.pieces.iter().all(|laid| laid.body != part) {
                sides.push(starting_sides[random.random_range(0..starting_sides.len())]);
            }
        }
        sides
    }
}
