//! Each piece in every way that it can be laid against a side.

use kurbo::Vec2;

use super::geometry::{SIDE, wedge_on_right};
use crate::geometry::{self, Kit, Pose, Seat, Segment, Similarity, turn_between};

/// A set of pieces, a bit each.
pub(super) type PieceSet = u64;

/// A piece, perhaps flipped, with one edge running from the origin along the x axis.
#[derive(Debug)]
pub(super) struct Grip {
    pub(super) piece: usize,
    /// Anticlockwise, from the origin.
    pub(super) edges: Vec<Segment>,
    /// The piece's wedge at the start and at the end of the gripped edge.
    pub(super) wedges: [f64; 2],
    pub(super) centre: Vec2,
    pub(super) area: f64,
    /// Convex rings of corner numbers that make up the piece.
    pub(super) parts: Vec<Vec<usize>>,
    form: usize,
    /// The direction of the gripped edge in that form.
    heading: Vec2,
}

impl Grip {
    fn new(kit: &Kit, seat: Seat) -> Self {
        let form = &kit.forms[seat.form];
        let (count, gripped) = (form.corners.len(), form.sides[seat.corner]);
        let held = |&corner: &Vec2| turn_between(gripped.direction, corner - gripped.start) * SIDE;
        let mut corners: Vec<Vec2> = form.corners.iter().map(held).collect();
        corners.rotate_left(seat.corner);
        let edges: Vec<Segment> = geometry::sides(&corners).collect();
        let wedge = |at: usize| wedge_on_right(-edges[at].direction, -edges[form.before(at)].direction);
        let renumbered =
            |part: &Vec<usize>| part.iter().map(|corner| (corner + count - seat.corner) % count).collect();
        Self {
            piece: form.piece,
            wedges: [wedge(0), wedge(1)],
            centre: geometry::mean(&corners),
            area: geometry::area(&corners),
            parts: form.parts.iter().map(renumbered).collect(),
            form: seat.form,
            heading: gripped.direction,
            edges,
        }
    }

    pub(super) fn length(&self) -> f64 {
        self.edges[0].length
    }

    #[inline]
    pub(super) fn corners(&self, motion: Similarity) -> impl DoubleEndedIterator<Item = Vec2> {
        self.edges.iter().map(move |edge| motion.apply(edge.start))
    }

    /// Where `motion` puts the piece, in the kit's own terms and unit.
    pub(super) fn pose(&self, motion: Similarity) -> Pose {
        Pose {
            form: self.form,
            turn: turn_between(self.heading, motion.turn),
            centre: motion.apply(self.centre) / SIDE,
        }
    }
}

#[derive(Debug)]
pub(super) struct Grips {
    by_piece: Vec<Vec<Grip>>,
    /// For each piece, the earlier pieces that are congruent to it.
    twins: Vec<PieceSet>,
}

impl Grips {
    /// The kit has no more pieces than a [`PieceSet`] holds.
    pub(super) fn new(kit: &Kit) -> Self {
        let twins = |piece: usize| std::iter::successors(kit.twins[piece], |&twin| kit.twins[twin]);
        Self {
            by_piece: kit
                .seats
                .iter()
                .map(|seats| seats.iter().map(|&seat| Grip::new(kit, seat)).collect())
                .collect(),
            twins: (0..kit.piece_count()).map(|piece| set_of(twins(piece))).collect(),
        }
    }

    pub(super) fn all(&self) -> PieceSet {
        set_of(0..self.by_piece.len())
    }

    /// The pieces of `set`, taking one of each group of congruent pieces.
    pub(super) fn distinct(&self, set: PieceSet) -> PieceSet {
        set_of(members(set).filter(|&piece| self.twins[piece] & set == 0))
    }

    pub(super) fn of(&self, set: PieceSet) -> impl Iterator<Item = &Grip> {
        members(set).flat_map(|piece| &self.by_piece[piece])
    }
}

pub(super) fn set_of(pieces: impl Iterator<Item = usize>) -> PieceSet {
    pieces.fold(0, |set, piece| set | 1 << piece)
}

fn members(set: PieceSet) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
