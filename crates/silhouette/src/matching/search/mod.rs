//! Fills a rough outline with the pieces, in floating point and to within a slack.
//!
//! Like the exact search, this picks a corner of the empty space and tries each piece there.

mod seating;
mod space;

use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::rc::Rc;

use kurbo::Vec2;
pub(crate) use space::Space;

use crate::geometry::{Kit, Pose, Ranked};
use crate::sketch::Sketch;
use seating::{Candidate, Seating};
use space::Corner;

/// With more placings than this waiting, the search goes depth first, which adds no more.
const MOST_WAITING: usize = 20_000;
/// With less slack than this, corners are what they seem.
const LEAST_DOUBTFUL_SLACK: f64 = 0.004;
const COST_OF_DOUBT: f64 = 0.2;

/// Some pieces, and the space that they leave.
#[derive(Clone)]
struct State {
    placed: Vec<Pose>,
    space: Space,
    /// A corner that is being passed over, in case noise has made or bent it.
    doubted: Option<Vec2>,
}

enum Move {
    Place(Pose),
    Doubt(Vec2),
}

/// A move and the state that it is made in, ranked by the merit of all the pieces.
type Placing = Ranked<(Rc<State>, Move)>;

/// A search that can be paused and taken up again.
///
/// It takes the most promising placing of the first piece, then of the second, and so on round, so that one bad early
/// choice cannot use up all its time.
pub(crate) struct Search<'a> {
    kit: &'a Kit,
    sketch: &'a Sketch,
    tolerance: f64,
    seating: Seating<'a>,
    pub(crate) outline: Space,
    /// By the number of pieces already placed: the placings still to try.
    waiting: Vec<BinaryHeap<Placing>>,
    depth: usize,
    /// The pieces of greatest area that were ever in place together.
    pub(crate) best_partial: Vec<Pose>,
    /// A corner of the outline itself that no piece fits, and its angle.
    pub(crate) dead_corner: Option<(Vec2, f64)>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(kit: &'a Kit, sketch: &'a Sketch, slack: f64, tolerance: f64) -> Self {
        let outline = Space::new(&sketch.rings, slack);
        let mut search = Self {
            kit,
            sketch,
            tolerance,
            seating: Seating::new(kit, outline.slack),
            outline: outline.clone(),
            waiting: (0..kit.piece_count()).map(|_| BinaryHeap::new()).collect(),
            depth: 0,
            best_partial: Vec::new(),
            dead_corner: None,
        };
        // An outline of far more sides than the pieces have between them cannot be theirs.
        let most_sides = 4 * kit.forms.iter().map(|form| form.sides.len()).sum::<usize>();
        if outline.walls.len() <= most_sides {
            search.open(State { placed: Vec::new(), space: outline, doubted: None }, 0.0);
        }
        search
    }

    /// Tries one more placing. Breaks when all have been tried, and gives each filling, in the pieces' order.
    pub(crate) fn step(&mut self) -> ControlFlow<(), Option<Vec<Pose>>> {
        let mut depths = (0..self.waiting.len()).filter(|&depth| !self.waiting[depth].is_empty());
        let depth = if self.waiting.iter().map(BinaryHeap::len).sum::<usize>() > MOST_WAITING {
            depths.next_back()
        } else {
            depths.clone().find(|&depth| depth >= self.depth).or(depths.next())
        };
        let Some(Ranked { rank: merit, item: (before, next) }) =
            depth.and_then(|depth| self.waiting[depth].pop())
        else {
            return ControlFlow::Break(());
        };
        let pose = match next {
            Move::Place(pose) => pose,
            Move::Doubt(corner) => {
                let mut state = Rc::unwrap_or_clone(before);
                state.doubted = Some(corner);
                self.depth = state.placed.len();
                self.open(state, merit);
                return ControlFlow::Continue(None);
            }
        };
        if self.strays(&pose, &before.placed) {
            return ControlFlow::Continue(None);
        }
        let mut placed = [&before.placed[..], &[pose]].concat();
        self.depth = placed.len();
        if placed.len() == self.kit.piece_count() {
            placed.sort_by_key(|pose| pose.form);
            return ControlFlow::Continue(Some(placed));
        }
        if self.area_of(&placed) > self.area_of(&self.best_partial) {
            self.best_partial.clone_from(&placed);
        }
        let space = before.space.without(&self.kit.sides(&pose));
        self.open(State { placed, space, doubted: before.doubted }, merit);
        ControlFlow::Continue(None)
    }

    /// Short walls are dropped, and a piece can slip through the gap, so each is checked against the areas themselves.
    fn strays(&self, pose: &Pose, placed: &[Pose]) -> bool {
        let slack = self.outline.slack;
        let is_outside = |&corner: &Vec2| !self.sketch.is_within(corner, self.tolerance + slack);
        let radius = |pose: &Pose| self.kit.forms[pose.form].radius;
        let mut near = placed
            .iter()
            .filter(|other| (other.centre - pose.centre).length() < radius(other) + radius(pose));
        slack > LEAST_DOUBTFUL_SLACK
            && (self.kit.corners(pose).iter().any(is_outside)
                || near.any(|other| self.kit.overlap(pose, other) > 2.0 * slack))
    }

    pub(crate) fn area_of(&self, poses: &[Pose]) -> f64 {
        poses.iter().map(|pose| self.kit.forms[pose.form].area).sum()
    }

    /// Chooses the corner with the fewest candidates, and queues them.
    fn open(&mut self, state: State, merit: f64) {
        let space = &state.space;
        let mut is_placed = vec![false; self.kit.piece_count()];
        state.placed.iter().for_each(|pose| is_placed[self.kit.forms[pose.form].piece] = true);
        let is_next =
            |&piece: &usize| !is_placed[piece] && self.kit.twins[piece].is_none_or(|twin| is_placed[twin]);
        let pieces: Vec<usize> = (0..is_placed.len()).filter(is_next).collect();

        let corners = space.corners();
        let is_trusted =
            |corner: &&Corner| state.doubted.is_none_or(|at| (at - corner.point).length() > corner.play);
        let (sure, unsure): (Vec<&Corner>, Vec<&Corner>) =
            corners.iter().filter(is_trusted).partition(|corner| is_sure(corner, space));
        let mut fewest: Option<(&Corner, Vec<Candidate>)> = None;
        for corner in if sure.is_empty() { &unsure } else { &sure } {
            let most = match &fewest {
                Some((_, found)) if found.len() <= 1 => break,
                Some((_, found)) => found.len() - 1,
                None => usize::MAX,
            };
            let found = self.seating.candidates(space, corner, &corners, &pieces, most);
            if let Some(found) = found.filter(|found| !found.is_empty() || !sure.is_empty()) {
                fewest = Some((corner, found));
            }
        }
        let Some((corner, candidates)) = fewest else { return };
        if candidates.is_empty() && state.placed.is_empty() {
            self.dead_corner.get_or_insert((corner.point, corner.angle));
        }

        let may_doubt = space.slack > LEAST_DOUBTFUL_SLACK && state.doubted.is_none();
        let doubt = may_doubt.then_some((Move::Doubt(corner.point), -COST_OF_DOUBT));
        let moves =
            candidates.iter().map(|candidate| (Move::Place(candidate.pose), candidate.merit)).chain(doubt);
        let state = Rc::new(state);
        let queued = |(next, gain)| Ranked { rank: merit + gain, item: (Rc::clone(&state), next) };
        self.waiting[state.placed.len()].extend(moves.map(queued));
    }
}

/// Whether a corner is placed well enough that no piece fitting it proves a dead end.
fn is_sure(corner: &Corner, space: &Space) -> bool {
    const FLATTEST: f64 = 2.4;
    let [shorter, longer] = {
        let [a, b] = corner.walls.map(|wall| space.walls[wall].span);
        [a.min(b), a.max(b)]
    };
    corner.angle < FLATTEST && shorter > 5.0 * space.slack && longer > (12.0 * space.slack).min(0.3)
}
