//! Fills a rough outline with the pieces, in floating point and to within a slack.
//!
//! Like the exact search, this picks a corner of the empty space and tries each piece there.

mod candidates;
mod space;

use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::Arc;

use kurbo::Vec2;
pub(crate) use space::FreeSpace;

use crate::geometry::{PieceTable, Placement, Ranked};
use crate::sketch::Sketch;
use candidates::{Candidate, CandidateFinder, Refusals};
use space::Corner;

/// With more moves than this waiting, the search goes depth first, so the queues stop growing.
const MAX_WAITING: usize = 20_000;
/// With more slack than this, noise can make false corners and gaps in the walls.
const NOISY_SLACK: f64 = 0.004;
const SKIP_COST: f64 = 0.2;
/// How far a free corner may be from where it belongs.
pub(crate) const MAX_MOVE: f64 = 0.15;

/// Some pieces, and the space that they leave.
#[derive(Clone)]
struct State {
    placed: Vec<Placement>,
    space: FreeSpace,
    /// A corner that is being skipped, in case noise has made or bent it.
    skipped: Option<Vec2>,
    refusals: Vec<Refusals>,
}

enum Move {
    Place(Placement),
    Skip(Vec2),
}

/// A move and the state that it is made in, ranked by the total score of all the pieces.
type QueuedMove = Ranked<(Arc<State>, Move)>;

/// A search that can be paused and resumed.
///
/// It cycles through the depths and makes the best waiting move at each, so that one bad early choice cannot use up
/// all its time.
pub(crate) struct Search<'a> {
    table: &'a PieceTable,
    pub(crate) sketch: &'a Sketch,
    tolerance: f64,
    /// The corners that may be out of place, whose walls are left out.
    pub(crate) free: Vec<Vec2>,
    finder: CandidateFinder<'a>,
    pub(crate) outline: FreeSpace,
    /// By the number of pieces already placed: the moves still to try.
    waiting: Vec<BinaryHeap<QueuedMove>>,
    depth: usize,
    /// The pieces of greatest area that were ever in place together.
    pub(crate) best_partial: Vec<Placement>,
    /// A corner of the outline itself that no piece fits, and its angle.
    pub(crate) dead_corner: Option<(Vec2, f64)>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(table: &'a PieceTable, sketch: &'a Sketch, slack: f64, tolerance: f64) -> Self {
        Self::within(table, sketch, FreeSpace::new(&sketch.rings, slack), tolerance, Vec::new())
    }

    /// A search that lets the pieces decide where some corners of `outline` belong.
    pub(crate) fn with_free_corners(
        table: &'a PieceTable,
        sketch: &'a Sketch,
        outline: &FreeSpace,
        free: Vec<Vec2>,
    ) -> Self {
        let mut open = outline.clone();
        let is_free = |end: Vec2| free.iter().any(|&corner| (corner - end).length() < 4.0 * outline.slack);
        open.walls.retain(|wall| !is_free(wall.line.start) && !is_free(wall.line.end()));
        Self::within(table, sketch, open, MAX_MOVE, free)
    }

    fn within(
        table: &'a PieceTable,
        sketch: &'a Sketch,
        outline: FreeSpace,
        tolerance: f64,
        free: Vec<Vec2>,
    ) -> Self {
        let mut search = Self {
            table,
            sketch,
            tolerance,
            free,
            finder: CandidateFinder::new(table, outline.slack),
            outline: outline.clone(),
            waiting: (0..table.piece_count()).map(|_| BinaryHeap::new()).collect(),
            depth: 0,
            best_partial: Vec::new(),
            dead_corner: None,
        };
        // An outline of far more sides than the pieces have between them cannot be theirs.
        let most_sides = 4 * table.forms.iter().map(|form| form.sides.len()).sum::<usize>();
        if outline.walls.len() <= most_sides {
            search.expand(
                State { placed: Vec::new(), space: outline, skipped: None, refusals: Vec::new() },
                0.0,
            );
        }
        search
    }

    /// Tries one more move. Breaks when all have been tried, and gives each filling, in the pieces' order.
    pub(crate) fn step(&mut self) -> ControlFlow<(), Option<Vec<Placement>>> {
        let mut depths = (0..self.waiting.len()).filter(|&depth| !self.waiting[depth].is_empty());
        let depth = if self.waiting.iter().map(BinaryHeap::len).sum::<usize>() > MAX_WAITING {
            depths.next_back()
        } else {
            depths.clone().find(|&depth| depth >= self.depth).or(depths.next())
        };
        let Some(Ranked { rank: score, item: (before, next) }) =
            depth.and_then(|depth| self.waiting[depth].pop())
        else {
            return ControlFlow::Break(());
        };
        let placement = match next {
            Move::Place(placement) => placement,
            Move::Skip(corner) => {
                let mut state = Arc::unwrap_or_clone(before);
                state.skipped = Some(corner);
                self.depth = state.placed.len();
                self.expand(state, score);
                return ControlFlow::Continue(None);
            }
        };
        if self.is_misplaced(&placement, &before.placed) {
            return ControlFlow::Continue(None);
        }
        let mut placed = [&before.placed[..], &[placement]].concat();
        self.depth = placed.len();
        if placed.len() == self.table.piece_count() {
            placed.sort_by_key(|placement| placement.form);
            // All that may be left is the figure's own two sides at each free corner.
            let walls_left = || before.space.without(&self.table.sides(&placement)).walls.len();
            let is_filled = self.free.is_empty() || walls_left() <= 2 * self.free.len();
            return ControlFlow::Continue(is_filled.then_some(placed));
        }
        if self.area_of(&placed) > self.area_of(&self.best_partial) {
            self.best_partial.clone_from(&placed);
        }
        let space = before.space.without(&self.table.sides(&placement));
        self.expand(
            State { placed, space, skipped: before.skipped, refusals: before.refusals.clone() },
            score,
        );
        ControlFlow::Continue(None)
    }

    /// Short walls are dropped, and a piece can slip through the gap, so each is checked against the areas themselves.
    fn is_misplaced(&self, placement: &Placement, placed: &[Placement]) -> bool {
        let slack = self.outline.slack;
        let is_outside = |&corner: &Vec2| !self.sketch.is_within(corner, self.tolerance + slack);
        let radius = |placement: &Placement| self.table.forms[placement.form].radius;
        let mut near = placed.iter().filter(|other| {
            (other.centre() - placement.centre()).length() < radius(other) + radius(placement)
        });
        (slack > NOISY_SLACK || !self.free.is_empty())
            && (self.table.corners(placement).iter().any(is_outside)
                || near.any(|other| self.table.overlap(placement, other) > 2.0 * slack))
    }

    pub(crate) fn area_of(&self, placements: &[Placement]) -> f64 {
        placements.iter().map(|placement| self.table.forms[placement.form].area).sum()
    }

    /// Chooses the corner with the fewest candidates, and queues them.
    fn expand(&mut self, mut state: State, score: f64) {
        let space = &state.space;
        let mut is_placed = vec![false; self.table.piece_count()];
        state.placed.iter().for_each(|placement| is_placed[self.table.forms[placement.form].piece] = true);
        let is_next =
            |&piece: &usize| !is_placed[piece] && self.table.twins[piece].is_none_or(|twin| is_placed[twin]);
        let mut pieces: Vec<usize> = (0..is_placed.len()).filter(is_next).collect();

        let corners = space.corners();
        let is_eligible = |corner: &&Corner| {
            state.skipped.is_none_or(|at| (at - corner.point).length() > corner.uncertainty)
        };
        // Pieces that lie along a missing wall make false corners outside it.
        let is_beside_gap =
            |corner: &Corner| self.free.iter().any(|&free| (free - corner.point).length() < MAX_MOVE);
        let (reliable, unreliable): (Vec<&Corner>, Vec<&Corner>) = corners
            .iter()
            .filter(is_eligible)
            .partition(|corner| is_reliable(corner, space) && !is_beside_gap(corner));
        if reliable.is_empty() && !self.free.is_empty() {
            let candidates = self.finder.at_ends_of_walls(space, &pieces);
            return self.queue(state, score, &candidates, None);
        }
        // Small pieces fit most often, so trying them first shows soonest that a corner has too many candidates.
        let radius = |piece: usize| self.table.forms[self.table.anchors[piece][0].form].radius;
        pieces.sort_by(|&a, &b| radius(a).total_cmp(&radius(b)));
        let mut fewest: Option<(&Corner, Vec<Candidate>)> = None;
        let tried = if reliable.is_empty() { &unreliable } else { &reliable };
        let mut refusals = Vec::from_iter(tried.iter().map(|corner| Refusals::at(corner, &state.refusals)));
        for (corner, refusals) in tried.iter().zip(&mut refusals) {
            let most = match &fewest {
                Some((_, found)) if found.len() <= 1 => break,
                Some((_, found)) => found.len() - 1,
                None => usize::MAX,
            };
            let found = self.finder.candidates(space, corner, &corners, &pieces, most, refusals);
            if let Some(found) = found.filter(|found| !found.is_empty() || !reliable.is_empty()) {
                fewest = Some((corner, found));
            }
        }
        let Some((corner, candidates)) = fewest else { return };
        if candidates.is_empty() && state.placed.is_empty() {
            self.dead_corner.get_or_insert((corner.point, corner.angle));
        }

        let may_skip = space.slack > NOISY_SLACK && state.skipped.is_none();
        let skip = may_skip.then_some((Move::Skip(corner.point), -SKIP_COST));
        refusals.retain(|refusals| !refusals.is_empty());
        state.refusals = refusals;
        self.queue(state, score, &candidates, skip);
    }

    fn queue(&mut self, state: State, score: f64, candidates: &[Candidate], skip: Option<(Move, f64)>) {
        let moves = candidates
            .iter()
            .map(|candidate| (Move::Place(candidate.placement), candidate.score))
            .chain(skip);
        let state = Arc::new(state);
        let queued = |(next, gain)| Ranked { rank: score + gain, item: (Arc::clone(&state), next) };
        self.waiting[state.placed.len()].extend(moves.map(queued));
    }
}

/// Whether a corner is measured well enough that the search may give up if no piece fits it.
fn is_reliable(corner: &Corner, space: &FreeSpace) -> bool {
    const FLATTEST: f64 = 2.4;
    let [shorter, longer] = {
        let [a, b] = corner.walls.map(|wall| space.walls[wall].span);
        [a.min(b), a.max(b)]
    };
    corner.angle < FLATTEST && shorter > 5.0 * space.slack && longer > (12.0 * space.slack).min(0.3)
}
