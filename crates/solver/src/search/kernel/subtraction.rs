//! Takes a piece out of a region: finds where their boundaries meet, then walks round what is left.

use std::ops::Range;

use super::bounds::Bounds;
use super::directions::Direction;
use super::points::{Edge, PointId, PointTable};
use super::region::Region;

/// A point on both boundaries, where the piece lies within the region's wedge.
#[derive(Clone, Copy)]
struct Contact {
    at: PointId,
    /// The region's edge and the piece's edge that start at the point or run through it.
    side: usize,
    edge: usize,
    /// The directions back along the region's boundary and the piece's.
    side_back: Direction,
    edge_back: Direction,
    /// The contacts that come next round the region's ring, and before round the piece.
    ahead: usize,
    behind: usize,
    /// Whether empty space lies just beyond, between the two boundaries, and has yet to be walked round.
    opens_gap: bool,
}

/// The piece is not wholly inside the region.
struct Overlap;

/// Working space, kept between subtractions.
#[derive(Default)]
pub(crate) struct Subtractor {
    contacts: Vec<Contact>,
    round_piece: Vec<usize>,
    /// The ring that each contact lies on.
    spans: Vec<Range<usize>>,
}

impl Subtractor {
    /// Writes what is left of `region` to `rest`, if the piece lies inside it and touches its boundary.
    ///
    /// A piece that covers a whole hole goes unnoticed, harmlessly: no later piece can cancel that hole's ring, and
    /// only an empty boundary counts as solved.
    pub(crate) fn subtract(
        &mut self,
        points: &mut PointTable,
        region: &Region,
        piece: &[Edge],
        bounds: Bounds,
        rest: &mut Region,
    ) -> bool {
        self.contacts.clear();
        if self.find_contacts(points, region, piece, bounds).is_err() || self.contacts.is_empty() {
            return false;
        }
        rest.clear();
        self.link_round_rings(region, rest);
        self.link_round_piece(points, piece);
        for start in 0..self.contacts.len() {
            if self.contacts[start].opens_gap {
                self.walk(points, region, piece, start, rest);
            }
        }
        // A piece that touches the boundary makes no new hole.
        if region.has_hole {
            rest.look_for_holes(&points.directions);
        }
        true
    }

    /// Finds the contacts in their order along the region's edges.
    fn find_contacts(
        &mut self,
        points: &mut PointTable,
        region: &Region,
        piece: &[Edge],
        bounds: Bounds,
    ) -> Result<(), Overlap> {
        for (side_index, side) in region.edges.iter().enumerate() {
            if !bounds.meets(side.bounds) {
                continue;
            }
            let first = self.contacts.len();
            for (edge_index, edge) in piece.iter().enumerate() {
                if side.bounds.meets(edge.bounds) {
                    meet(points, side, edge, |points, at| {
                        self.touch(points, at, (side_index, side), (edge_index, edge))
                    })?;
                }
            }
            insertion_sort(&mut self.contacts[first..], |a, b| points.precedes(side, a.at, b.at));
        }
        Ok(())
    }

    /// Compares the piece's wedge at a meeting point with the region's.
    #[inline]
    fn touch(
        &mut self,
        points: &PointTable,
        at: PointId,
        side: (usize, &Edge),
        edge: (usize, &Edge),
    ) -> Result<(), Overlap> {
        let back = |edge: &Edge| if edge.from == at { edge.back } else { edge.along.opposite() };
        let (side_back, edge_back) = (back(side.1), back(edge.1));
        let sweep = |direction| points.directions.sweep(side.1.along, direction);
        let (room, start, end) = (sweep(side_back), sweep(edge.1.along), sweep(edge_back));
        if start < end && end <= room {
            let (side, edge, opens_gap) = (side.0, edge.0, start != 0);
            self.contacts.push(Contact {
                at,
                side,
                edge,
                side_back,
                edge_back,
                ahead: 0,
                behind: 0,
                opens_gap,
            });
            return Ok(());
        }
        // Where the region touches itself, the piece may lie wholly in another of its wedges.
        let is_apart = room <= start && (start < end || end == 0);
        if is_apart { Ok(()) } else { Err(Overlap) }
    }

    /// Also copies the rings that the piece does not touch.
    fn link_round_rings(&mut self, region: &Region, rest: &mut Region) {
        self.spans.clear();
        for span in region.spans() {
            let first = self.spans.len();
            let end =
                first + self.contacts[first..].iter().take_while(|contact| contact.side < span.end).count();
            if first == end {
                rest.edges.extend_from_slice(&region.edges[span]);
                rest.close_ring();
                continue;
            }
            for index in first..end {
                self.contacts[index].ahead = if index + 1 == end { first } else { index + 1 };
                self.spans.push(span.clone());
            }
        }
    }

    fn link_round_piece(&mut self, points: &mut PointTable, piece: &[Edge]) {
        self.round_piece.clear();
        self.round_piece.extend(0..self.contacts.len());
        insertion_sort(&mut self.round_piece, |&a, &b| {
            let (a, b) = (&self.contacts[a], &self.contacts[b]);
            a.edge < b.edge || a.edge == b.edge && points.precedes(&piece[a.edge], a.at, b.at)
        });
        let mut behind = self.round_piece[self.round_piece.len() - 1];
        for &index in &self.round_piece {
            self.contacts[index].behind = std::mem::replace(&mut behind, index);
        }
    }

    /// Walks round one ring of what is left: forward along the region to the next contact, backward along the piece
    /// to the one before that, and so on.
    fn walk(
        &mut self,
        points: &mut PointTable,
        region: &Region,
        piece: &[Edge],
        start: usize,
        rest: &mut Region,
    ) {
        let mut ring = RingBuilder { first: rest.edges.len(), edges: &mut rest.edges, corner: None };
        let mut index = start;
        while std::mem::take(&mut self.contacts[index].opens_gap) {
            let from = self.contacts[index];
            let to = self.contacts[from.ahead];
            let span = &self.spans[index];
            ring.turn(points, from.at, region.edges[from.side].along, piece[from.edge].along);
            let mut side = from.side;
            if side != to.side || from.ahead <= index {
                loop {
                    side = if side + 1 == span.end { span.start } else { side + 1 };
                    if side == to.side {
                        break;
                    }
                    ring.copy(points, &region.edges[side]);
                }
                let last = &region.edges[side];
                if last.from != to.at {
                    ring.turn(points, last.from, last.along, last.back);
                }
            }

            let until = self.contacts[to.behind];
            ring.turn(points, to.at, to.edge_back, to.side_back);
            if until.edge != to.edge || from.ahead == self.round_piece[0] {
                let mut edge = to.edge;
                loop {
                    if edge != to.edge || piece[edge].from != to.at {
                        ring.turn(points, piece[edge].from, piece[edge].back, piece[edge].along);
                    }
                    edge = edge.checked_sub(1).unwrap_or(piece.len() - 1);
                    if edge == until.edge {
                        break;
                    }
                }
            }
            index = to.behind;
        }
        ring.close(points);
        rest.close_ring();
    }
}

/// Calls `touch` where `side` and `edge` meet, but not at the far end of either, which the next one starts from.
#[inline(always)]
fn meet(
    points: &mut PointTable,
    side: &Edge,
    edge: &Edge,
    mut touch: impl FnMut(&PointTable, PointId) -> Result<(), Overlap>,
) -> Result<(), Overlap> {
    if side.from == edge.from {
        return touch(points, side.from);
    }
    let share_an_end = side.to == edge.from || side.to == edge.to || side.from == edge.to;
    if side.along.is_parallel_to(edge.along) {
        if share_an_end || points.side(side, edge.from).is_eq() {
            for (line, point) in [(edge, side.from), (side, edge.from)] {
                if points.is_within(line, point) {
                    touch(points, point)?;
                }
            }
        }
        return Ok(());
    }
    if share_an_end {
        return Ok(());
    }
    let Some(edge_start) = points.start_if_reaching(side, edge) else { return Ok(()) };
    let Some(side_start) = points.start_if_reaching(edge, side) else { return Ok(()) };
    if edge_start.is_ne() && side_start.is_ne() {
        return Err(Overlap);
    }
    touch(points, if edge_start.is_eq() { edge.from } else { side.from })
}

/// For a handful of items, and an order that needs `&mut`.
#[inline]
fn insertion_sort<T>(items: &mut [T], mut precedes: impl FnMut(&T, &T) -> bool) {
    for sorted in 1..items.len() {
        let mut index = sorted;
        while index > 0 && precedes(&items[index], &items[index - 1]) {
            items.swap(index, index - 1);
            index -= 1;
        }
    }
}

/// Builds a ring corner by corner. An edge is measured only when it is new, and once its end is known.
struct RingBuilder<'a> {
    edges: &'a mut Vec<Edge>,
    first: usize,
    /// A corner whose edge has no end yet: its point, and its directions onward and back.
    corner: Option<(PointId, Direction, Direction)>,
}

impl RingBuilder<'_> {
    #[inline]
    fn end_edge(&mut self, points: &mut PointTable, to: PointId) {
        if let Some((from, along, back)) = self.corner.take() {
            self.edges.push(points.edge(from, to, along, back));
        }
    }

    /// Passes through a point, which is a corner unless the way is straight.
    #[inline]
    fn turn(&mut self, points: &mut PointTable, at: PointId, along: Direction, back: Direction) {
        if along != back.opposite() {
            self.end_edge(points, at);
            self.corner = Some((at, along, back));
        } else if self.corner.is_none() && self.edges.len() > self.first {
            self.reopen();
        }
    }

    /// Takes back the last edge, which turns out to run on.
    fn reopen(&mut self) {
        self.corner = self.edges.pop().map(|edge| (edge.from, edge.along, edge.back));
    }

    #[inline]
    fn copy(&mut self, points: &mut PointTable, edge: &Edge) {
        self.end_edge(points, edge.from);
        self.edges.push(*edge);
    }

    fn close(&mut self, points: &mut PointTable) {
        self.end_edge(points, self.edges[self.first].from);
    }
}
