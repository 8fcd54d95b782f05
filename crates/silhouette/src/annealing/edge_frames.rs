//! Each piece in every way that it can be laid against a side.

use kurbo::Vec2;

use super::measure::pseudo_angle_on_right;
use crate::geometry::{self, Anchor, PieceTable, Placement, Segment, Similarity, turn_between};

/// A set of pieces, a bit each.
pub(super) type PieceMask = u64;

/// A piece, perhaps flipped, with one edge, its base, running from the origin along the x axis.
#[derive(Debug)]
pub(super) struct EdgeFrame {
    pub(super) piece: usize,
    /// Anticlockwise, from the origin.
    pub(super) edges: Vec<Segment>,
    /// The piece's pseudo-angle at the start and at the end of the base.
    pub(super) angles: [f64; 2],
    pub(super) centre: Vec2,
    pub(super) area: f64,
    /// Convex rings of corner numbers that make up the piece.
    pub(super) parts: Vec<Vec<usize>>,
    form: usize,
    /// The direction of the base in that form.
    heading: Vec2,
}

impl EdgeFrame {
    fn new(table: &PieceTable, anchor: Anchor) -> Self {
        let form = &table.forms[anchor.form];
        let (count, base) = (form.corners.len(), form.sides[anchor.corner]);
        let in_frame = |&corner: &Vec2| turn_between(base.direction, corner - base.start);
        let mut corners: Vec<Vec2> = form.corners.iter().map(in_frame).collect();
        corners.rotate_left(anchor.corner);
        let edges: Vec<Segment> = geometry::sides(&corners).collect();
        let angle =
            |at: usize| pseudo_angle_on_right(-edges[at].direction, -edges[form.before(at)].direction);
        let renumbered =
            |part: &Vec<usize>| part.iter().map(|corner| (corner + count - anchor.corner) % count).collect();
        Self {
            piece: form.piece,
            angles: [angle(0), angle(1)],
            centre: geometry::mean(&corners),
            area: geometry::area(&corners),
            parts: form.parts.iter().map(renumbered).collect(),
            form: anchor.form,
            heading: base.direction,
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

    /// The placement of the piece's form when `motion` is applied to this frame.
    pub(super) fn placement(&self, motion: Similarity) -> Placement {
        Placement {
            form: self.form,
            motion: Similarity::rigid(
                turn_between(self.heading, motion.direction()),
                motion.apply(self.centre),
            ),
        }
    }
}

#[derive(Debug)]
pub(super) struct EdgeFrames {
    by_piece: Vec<Vec<EdgeFrame>>,
    /// For each piece, the earlier pieces that are congruent to it.
    twins: Vec<PieceMask>,
}

impl EdgeFrames {
    /// There must be no more pieces than a [`PieceMask`] holds.
    pub(super) fn new(table: &PieceTable) -> Self {
        let twins = |piece: usize| std::iter::successors(table.twins[piece], |&twin| table.twins[twin]);
        Self {
            by_piece: table
                .anchors
                .iter()
                .map(|anchors| anchors.iter().map(|&anchor| EdgeFrame::new(table, anchor)).collect())
                .collect(),
            twins: (0..table.piece_count()).map(|piece| mask_of(twins(piece))).collect(),
        }
    }

    pub(super) fn all(&self) -> PieceMask {
        mask_of(0..self.by_piece.len())
    }

    /// The pieces of `set`, taking one of each group of congruent pieces.
    pub(super) fn distinct(&self, set: PieceMask) -> PieceMask {
        mask_of(members(set).filter(|&piece| self.twins[piece] & set == 0))
    }

    pub(super) fn of(&self, set: PieceMask) -> impl Iterator<Item = &EdgeFrame> {
        members(set).flat_map(|piece| &self.by_piece[piece])
    }
}

pub(super) fn mask_of(pieces: impl Iterator<Item = usize>) -> PieceMask {
    pieces.fold(0, |set, piece| set | 1 << piece)
}

fn members(set: PieceMask) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
