//! Completes a layout a piece at a time, keeping the few most promising at each step.

use kurbo::Vec2;
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::laid::Laid;
use super::layout::Layout;
use super::outline::Side;
use super::perch::Perches;
use super::problem::Problem;

/// A side is worth building on if the picture goes on this far beyond it.
const ROOM: f64 = 0.6;
/// How many moves are scored in full for each that is kept.
const SHORTLIST: usize = 2;

/// One beam search's temperament. Varying it is what makes each search find something else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub(super) width: usize,
    /// How far outside the picture a corner may lie.
    pub(super) reach: f64,
    /// The reward for each unit of area laid, which brings the big pieces forward.
    pub(super) haste: f64,
    /// The price of a unit of stray outline, while there are pieces left to cover it.
    pub(super) stray_cost: f64,
    /// How many places to try along each side, besides flush with its ends.
    pub(super) slides: usize,
    /// The most sides of a layout to build on at each step.
    pub(super) sides: usize,
    /// The fingerprint of a piece that may not be laid again.
    pub(super) taboo: Option<u64>,
}

struct Move<'k> {
    promise: f64,
    parent: usize,
    laid: Laid<'k>,
    /// Of the layout that it leads to.
    fingerprint: u64,
}

/// The best moves so far, best first, no two leading to the same layout.
struct Shortlist<'k> {
    moves: Vec<Move<'k>>,
    capacity: usize,
}

impl<'k> Shortlist<'k> {
    fn bar(&self) -> f64 {
        self.moves.get(self.capacity - 1).map_or(f64::MIN, |last| last.promise)
    }

    fn offer(&mut self, new: Move<'k>) {
        if self.moves.iter().all(|known| known.fingerprint != new.fingerprint) {
            self.moves.truncate(self.capacity - 1);
            self.moves.insert(self.moves.partition_point(|known| known.promise >= new.promise), new);
        }
    }
}

impl Beam {
    /// The best whole layout found that extends `start`, with its score.
    pub(super) fn complete<'k>(
        &self,
        problem: &'k Problem,
        start: Layout<'k>,
        random: &mut ChaCha8Rng,
    ) -> Option<(f64, Layout<'k>)> {
        let mut perches = Perches::new(problem, self);
        let steps = start.unused.count_ones();
        let mut beam = vec![(self.promise(&start, problem), start)];
        for _ in 0..steps {
            let mut shortlist = Shortlist { moves: Vec::new(), capacity: self.width * SHORTLIST };
            for (parent, (promise, layout)) in beam.iter().enumerate() {
                let (pieces, fingerprint) = (problem.grips.distinct(layout.unused), layout.fingerprint());
                for side in self.building_sides(problem, layout, random) {
                    for perch in perches.along(&side, pieces, random) {
                        let Some(gain) = perch.gain(&side) else { continue };
                        if promise + gain <= shortlist.bar() {
                            continue;
                        }
                        let laid = perch.laid(&side);
                        let own = laid.fingerprint();
                        if self.taboo != Some(own) && !layout.pieces.iter().any(|other| laid.overlaps(other))
                        {
                            let fingerprint = fingerprint.wrapping_add(own);
                            shortlist.offer(Move { promise: promise + gain, parent, laid, fingerprint });
                        }
                    }
                }
            }
            let children = shortlist.moves.into_iter().map(|step| beam[step.parent].1.with(step.laid));
            beam = children.map(|child| (self.promise(&child, problem), child)).collect();
            beam.sort_by(|a, b| b.0.total_cmp(&a.0));
            beam.truncate(self.width);
        }
        beam.into_iter().next()
    }

    fn promise(&self, layout: &Layout, problem: &Problem) -> f64 {
        if layout.unused == 0 {
            return layout.score(problem);
        }
        let reading = problem.field.read_all(layout.outline.lines());
        let area: f64 = layout.pieces.iter().map(|laid| laid.grip.area).sum();
        reading.worth
            - (1.0 - self.haste) * area
            - self.stray_cost * reading.stray
            - layout.outline.roughness()
            + problem.landmarks.matched(&layout.outline)
    }

    /// Some sides that have picture beyond them, and a shore of each part that is still empty.
    fn building_sides(&self, problem: &Problem, layout: &Layout, random: &mut ChaCha8Rng) -> Vec<Side> {
        let has_room = |side: &&Side| {
            let outward = Vec2::new(side.direction.y, -side.direction.x) * ROOM;
            let is_inside = |share| problem.field.distance(side.at(side.length * share) + outward) < 0.0;
            self.reach.is_infinite() || [0.5, 0.2, 0.8].into_iter().any(is_inside)
        };
        let mut sides: Vec<_> = layout.outline.sides().iter().filter(has_room).copied().collect();
        while sides.len() > self.sides {
            sides.swap_remove(random.random_range(0..sides.len()));
        }
        for (part, shores) in problem.shores.iter().enumerate() {
            if layout.pieces.iter().all(|laid| laid.body != part) {
                sides.push(shores[random.random_range(0..shores.len())]);
            }
        }
        sides
    }
}
