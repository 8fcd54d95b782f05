//! The poses that may lie in a corner, flush with one of its edges.

use std::cmp::Ordering;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::arithmetic::Arithmetic;
use super::pieces::{Class, IndexedStock, Pieces};
use super::ring::{Edge, End, after, before};
use super::stock_sets::{Membership, StockSet};
use super::sums::Sums;
use crate::Watch;
use crate::search::{Angle, Length};

const MAX_SEATS: usize = 200_000;
const MAX_CANDIDATES: usize = 1_000_000;

/// A corner with one of its two edges, as far as that decides what may lie there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Seat {
    /// The wedge that the piece must lie in.
    pub(super) angle: Angle,
    /// The empty angle at the edge's other end.
    far_angle: Angle,
    length: Length,
    class: Class,
    /// The end of the edge that is at the corner.
    end: End,
    /// Whether the next edge beyond is on the outline, so that no piece can reach past the other end.
    is_bounded: bool,
}

impl Seat {
    #[inline]
    pub(super) fn new(ring: &[Edge], corner: usize, end: End) -> Self {
        let (edge, far_corner, beyond) = match end {
            End::Start => (corner, after(ring, corner), after(ring, corner)),
            End::Finish => (before(ring, corner), before(ring, corner), before(ring, before(ring, corner))),
        };
        Self {
            angle: ring[corner].angle,
            far_angle: ring[far_corner].angle,
            length: ring[edge].length,
            class: ring[edge].class,
            end,
            is_bounded: ring[beyond].is_outline,
        }
    }
}

/// A pose for a seat.
#[derive(Clone, Copy, Default)]
pub(super) struct SeatedPose {
    pub(super) pose: u16,
    /// Whether it fills the wedge, and so lies along the corner's other edge too.
    pub(super) fills_wedge: bool,
}

/// A pose that fits a seat, and what it needs of the other pieces.
struct Candidate {
    choice: SeatedPose,
    kind: u8,
    /// They must fill what is left of the wedges at both ends of its side.
    wedges: [StockSet; 2],
    /// They must cover the rest of the edge: either exactly, or by reaching past its end.
    cover: [StockSet; 2],
}

pub(super) struct CandidateTable<'a> {
    pieces: &'a Pieces,
    sums: &'a Sums,
    watch: &'a Watch,
    known: FxHashMap<Seat, Range<u32>>,
    candidates: Vec<Candidate>,
    /// For each kind, what the stock in hand would leave after one.
    rests: Vec<Membership<'a>>,
}

impl<'a> CandidateTable<'a> {
    pub(super) fn new(pieces: &'a Pieces, sums: &'a Sums, watch: &'a Watch) -> Self {
        Self { pieces, sums, watch, known: FxHashMap::default(), candidates: Vec::new(), rests: Vec::new() }
    }

    pub(super) fn set_stock(&mut self, stock: IndexedStock) {
        self.rests.clear();
        self.rests.extend(self.pieces.kinds.iter().map(|kind| self.sums.memberships.after(stock, kind)));
    }

    /// Writes to `allowed` the candidates that the stock has and can complete.
    #[inline]
    pub(super) fn candidates(
        &mut self,
        seat: Seat,
        allowed: &mut Vec<SeatedPose>,
        arithmetic: &mut Arithmetic,
    ) {
        let Range { start, end } =
            self.known.get(&seat).cloned().unwrap_or_else(|| self.list(seat, arithmetic));
        let candidates = &self.candidates[start as usize..end as usize];
        allowed.resize(candidates.len(), SeatedPose::default());
        let mut count = 0;
        // The answers are too irregular for branches to be predicted, so this has none.
        for Candidate { choice, kind, wedges, cover } in candidates {
            let rest = self.rests[usize::from(*kind)];
            allowed[count] = *choice;
            count += usize::from(
                rest.is_in(wedges[0]) & rest.is_in(wedges[1]) & (rest.is_in(cover[0]) | rest.is_in(cover[1])),
            );
        }
        allowed.truncate(count);
    }

    /// With many poses and long numbers this takes a while, so it lists none once the watch has stopped.
    #[cold]
    fn list(&mut self, seat: Seat, arithmetic: &mut Arithmetic) -> Range<u32> {
        if self.known.len() > MAX_SEATS || self.candidates.len() > MAX_CANDIDATES {
            self.known.clear();
            self.candidates.clear();
        }
        let start = self.candidates.len() as u32;
        for pose in 0..self.pieces.poses.len() {
            if self.watch.is_stopped() {
                return 0..0;
            }
            self.candidates.extend(self.candidate(seat, pose, arithmetic));
        }
        self.known.insert(seat, start..self.candidates.len() as u32);
        start..self.candidates.len() as u32
    }

    fn candidate(&self, seat: Seat, pose: usize, arithmetic: &mut Arithmetic) -> Option<Candidate> {
        let (sums, sides, kind) = (self.sums, &self.pieces.poses[pose].sides, self.pieces.poses[pose].kind);
        let last = sides.len() - 1;
        // The side on the edge, the other at the corner, and the corner and the side at the first one's other end.
        let (flush, other, far_corner, far_side) = match seat.end {
            End::Start => (&sides[0], &sides[last], &sides[1], &sides[1]),
            End::Finish => (&sides[last], &sides[0], &sides[last], &sides[last - 1]),
        };
        if flush.class != seat.class {
            return None;
        }
        let rest = arithmetic.left_by_both(seat.angle, sides[0].outside)?;
        let near = Some(sums.filling(rest, other.class, seat.end, arithmetic))
            .filter(|&near| near != StockSet::NONE)?;
        let filling = |wedge: Option<Angle>, class, arithmetic: &mut Arithmetic| {
            wedge.map_or(StockSet::NONE, |wedge| sums.filling(wedge, class, seat.end.other(), arithmetic))
        };
        let overhang = arithmetic.past_straight(seat.far_angle).filter(|_| !seat.is_bounded);
        let overhanging = filling(overhang, seat.class, arithmetic);
        let (far, cover) = match arithmetic.compare_lengths(flush.length, seat.length) {
            (Ordering::Less, uncovered) => {
                let wedge = arithmetic.past_straight(far_corner.outside);
                let cover = [sums.making(uncovered, seat.class, arithmetic), overhanging];
                (filling(wedge, far_side.class, arithmetic), cover)
            }
            (Ordering::Equal, _) => {
                let wedge = arithmetic.left_by_both(seat.far_angle, far_corner.outside);
                let wedge = wedge.filter(|wedge| !(seat.is_bounded && wedge.is_convex()));
                (filling(wedge, far_side.class, arithmetic), [StockSet::ALL; 2])
            }
            (Ordering::Greater, _) => (overhanging, [StockSet::ALL; 2]),
        };
        (far != StockSet::NONE && cover != [StockSet::NONE; 2]).then_some(Candidate {
            choice: SeatedPose { pose: pose as u16, fills_wedge: rest == arithmetic.zero },
            kind: kind as u8,
            wedges: [near, far],
            cover,
        })
    }
}
