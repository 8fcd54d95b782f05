//! Grows every convex shape from one of its pieces. `docs/design/convex.md` has the argument that none is missed.

use std::collections::VecDeque;
use std::sync::Mutex;

use rustc_hash::FxHashSet;

use super::arithmetic::Arithmetic;
use super::pieces::{IndexedStock, Pieces};
use super::position::{Move, Placer, Position};
use super::ring::{Edge, End, Ring, after};
use super::seats::{CandidateTable, Seat, SeatedPose};
use super::seen::{KeyWriter, Seen};
use super::sums::Sums;
use crate::hashing::lock;
use crate::{SearchError, Watch};

const MAX_VALUES: usize = 500_000;
/// How many positions pass between reports to the watch, which all threads write to.
const REPORT: u64 = 64;

pub(super) type Outcome = Result<(), SearchError>;

/// What all threads share.
pub(super) struct Growth<'a> {
    pieces: &'a Pieces,
    sums: &'a Sums,
    max_sides: usize,
    watch: &'a Watch,
    seen: Seen,
    /// The keys of the outlines found.
    found: Mutex<FxHashSet<Vec<u8>>>,
}

impl<'a> Growth<'a> {
    /// It will remember at most `memory` bytes of positions.
    pub(super) fn new(
        pieces: &'a Pieces,
        sums: &'a Sums,
        max_sides: usize,
        memory: usize,
        watch: &'a Watch,
    ) -> Self {
        Self { pieces, sums, max_sides, watch, seen: Seen::new(memory), found: Mutex::default() }
    }

    /// Whether the pieces fill the ring round a pocket. The search stops at the first tiling.
    pub(super) fn fills(self, outline: &Ring) -> Result<bool, SearchError> {
        let mut is_filled = false;
        Worker::new(&self, &mut |_| Ok(()))
            .fill(&mut Position::inside(outline, self.pieces), &mut is_filled)?;
        Ok(is_filled)
    }
}

/// One thread's search.
pub(super) struct Worker<'a> {
    growth: &'a Growth<'a>,
    /// It is given each outline that this thread is the first to finish.
    report: &'a mut dyn FnMut(&Ring) -> Outcome,
    arithmetic: Arithmetic<'a>,
    table: CandidateTable<'a>,
    placer: Placer,
    keys: KeyWriter,
    positions: u64,
    /// The moves still to try, at every depth.
    moves: Vec<Move>,
    /// For the two seats of a corner.
    choices: [Vec<SeatedPose>; 2],
    spare: Vec<Position>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(growth: &'a Growth, report: &'a mut dyn FnMut(&Ring) -> Outcome) -> Self {
        Self {
            growth,
            report,
            arithmetic: Arithmetic::new(&growth.pieces.interner),
            table: CandidateTable::new(growth.pieces, growth.sums, growth.watch),
            placer: Placer::default(),
            keys: KeyWriter::default(),
            positions: 0,
            moves: Vec::new(),
            choices: Default::default(),
            spare: Vec::new(),
        }
    }

    /// About `wanted` positions that together lead to every shape not yet reported.
    pub(super) fn split(
        &mut self,
        first: Position,
        wanted: usize,
    ) -> Result<VecDeque<Position>, SearchError> {
        let mut tasks = VecDeque::from([first]);
        while tasks.len() < wanted
            && let Some(mut task) = tasks.pop_front()
        {
            self.branch(&mut task, &mut |_, next| {
                tasks.push_back(next.clone());
                Ok(())
            })?;
        }
        Ok(tasks)
    }

    pub(super) fn search(&mut self, position: &mut Position) -> Outcome {
        self.branch(position, &mut Self::search)
    }

    fn fill(&mut self, position: &mut Position, is_filled: &mut bool) -> Outcome {
        *is_filled |= position.pockets.is_empty() && position.stock.bits.is_empty();
        if *is_filled || position.pockets.is_empty() {
            return Ok(());
        }
        self.branch(position, &mut |worker, next| worker.fill(next, is_filled))
    }

    /// Visits positions with one more piece, of which every convex shape that holds `position` holds one.
    fn branch(
        &mut self,
        position: &mut Position,
        visit: &mut impl FnMut(&mut Self, &mut Position) -> Outcome,
    ) -> Outcome {
        self.count_position()?;
        let first_move = self.moves.len();
        if position.open_ring().iter().any(|edge| edge.angle.is_convex()) {
            self.push_moves_at_tightest_notch(position.open_ring(), position.stock);
            // A forced move is as quickly made as looked up.
            if self.moves.len() > first_move + 1 && !self.is_new(position) {
                self.moves.truncate(first_move);
            }
            self.play(position, first_move, visit)
        } else if position.stock.bits.is_empty() {
            self.finish(position)
        } else if self.is_new(position) {
            self.branch_on_edges(position, visit)
        } else {
            Ok(())
        }
    }

    fn count_position(&mut self) -> Outcome {
        self.positions += 1;
        if !self.positions.is_multiple_of(REPORT) {
            return Ok(());
        }
        self.growth.watch.advance(REPORT, 0);
        if self.growth.pieces.interner.len() > MAX_VALUES {
            return Err(SearchError::TooLarge {
                what: "different angles and lengths to try",
                limit: MAX_VALUES,
            });
        }
        Ok(())
    }

    /// Only positions with one ring are remembered.
    fn is_new(&mut self, position: &Position) -> bool {
        position.pockets.len() + usize::from(!position.outer.is_empty()) > 1
            || self.growth.seen.insert(self.keys.write(
                position.open_ring(),
                position.stock,
                self.growth.pieces,
            ))
    }

    fn finish(&mut self, position: &mut Position) -> Outcome {
        if !position.pockets.is_empty() || position.outer.len() > self.growth.max_sides {
            return Ok(());
        }
        position.outer.iter_mut().for_each(|edge| edge.is_outline = false);
        let key = self.keys.write(&position.outer, position.stock, self.growth.pieces).to_vec();
        let is_new = lock(&self.growth.found).insert(key);
        if is_new { (self.report)(&position.outer) } else { Ok(()) }
    }

    /// A notch lies inside the shape, so some piece has a corner in it and a side along either edge that we choose.
    fn push_moves_at_tightest_notch(&mut self, ring: &[Edge], stock: IndexedStock) {
        self.table.set_stock(stock);
        let (first_move, mut fewest) = (self.moves.len(), usize::MAX);
        for corner in (0..ring.len()).rev().filter(|&corner| ring[corner].angle.is_convex()) {
            // A pose that fills the notch lies along both edges, and must suit both. Its bit may be another's too.
            let mut filling = [0_u64; 2];
            let bit = |choice: &SeatedPose| u64::from(choice.fills_wedge) << (choice.pose % 64);
            for (index, end) in [End::Start, End::Finish].into_iter().enumerate() {
                let choices = &mut self.choices[index];
                self.table.candidates(Seat::new(ring, corner, end), choices, &mut self.arithmetic);
                if choices.is_empty() {
                    return self.moves.truncate(first_move);
                }
                filling[index] = choices.iter().fold(0, |bits, choice| bits | bit(choice));
            }
            let suits_both = |choice: &&SeatedPose| bit(choice) & !(filling[0] & filling[1]) == 0;
            for (choices, end) in self.choices.iter().zip([End::Start, End::Finish]) {
                let count = choices.iter().filter(suits_both).count();
                if count < fewest {
                    fewest = count;
                    self.moves.truncate(first_move);
                    self.moves.extend(choices.iter().filter(suits_both).map(|choice| Move {
                        corner,
                        end,
                        pose: choice.pose,
                    }));
                }
            }
            if fewest == 0 {
                return;
            }
        }
    }

    /// The pieces laid are convex, so each edge in turn is either the first to be covered, or on the outline.
    fn branch_on_edges(
        &mut self,
        position: &mut Position,
        visit: &mut impl FnMut(&mut Self, &mut Position) -> Outcome,
    ) -> Outcome {
        let ring = &position.outer;
        let mut outline_sides = ring.iter().filter(|edge| edge.is_outline).count();
        let mut corner = ring.iter().position(|edge| edge.is_outline).unwrap_or_else(|| {
            let size = |index: usize| (ring[after(ring, index)].from - ring[index].from).norm_sqr();
            (0..ring.len()).max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(0)
        });
        for _ in 0..position.outer.len() {
            let ring = &position.outer;
            if !ring[corner].is_outline && outline_sides <= self.growth.max_sides {
                let first_move = self.moves.len();
                self.push_moves(Seat::new(ring, corner, End::Start), corner, End::Start, position.stock);
                // With no outline before it, the piece on this edge may reach past its start. That makes a notch with
                // the edge before.
                if outline_sides == 0
                    && let Some(notch) = self.arithmetic.past_straight(ring[corner].angle)
                {
                    let mut seat = Seat::new(ring, corner, End::Finish);
                    seat.angle = notch;
                    self.push_moves(seat, corner, End::Finish, position.stock);
                }
                self.play(position, first_move, visit)?;
                position.outer[corner].is_outline = true;
                outline_sides += 1;
            }
            corner = after(&position.outer, corner);
        }
        Ok(())
    }

    fn push_moves(&mut self, seat: Seat, corner: usize, end: End, stock: IndexedStock) {
        self.table.set_stock(stock);
        self.table.candidates(seat, &mut self.choices[0], &mut self.arithmetic);
        self.moves.extend(self.choices[0].iter().map(|choice| Move { corner, end, pose: choice.pose }));
    }

    /// Takes off the moves from `first_move` on, and visits the position after each.
    fn play(
        &mut self,
        position: &Position,
        first_move: usize,
        visit: &mut impl FnMut(&mut Self, &mut Position) -> Outcome,
    ) -> Outcome {
        if self.moves.len() == first_move {
            return Ok(());
        }
        let (mut next, pieces) = (self.spare.pop().unwrap_or_default(), self.growth.pieces);
        while self.moves.len() > first_move
            && let Some(chosen) = self.moves.pop()
        {
            self.growth.watch.check()?;
            if self.placer.lay(position, chosen, &mut next, pieces, &mut self.arithmetic).is_some() {
                visit(self, &mut next)?;
            }
        }
        self.spare.push(next);
        Ok(())
    }
}
