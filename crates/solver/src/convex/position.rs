//! Some pieces laid edge to edge, and laying one more.

use num_complex::Complex64;

use super::arithmetic::Arithmetic;
use super::contacts::Contacts;
use super::hull::Hull;
use super::pieces::{IndexedStock, Pieces, Pose};
use super::ring::{End, MARGIN, Ring, before, join, trace};

#[derive(Clone, Default)]
pub(super) struct Position {
    pub(super) stock: IndexedStock,
    /// Round the outside of the pieces. It is empty if they are filling a given outline.
    pub(super) outer: Ring,
    /// Round each space that they enclose.
    pub(super) pockets: Vec<Ring>,
    hull: Hull,
}

/// A pose in a corner of the open ring, flush with the edge that has its `end` there.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) corner: usize,
    pub(super) end: End,
    pub(super) pose: u16,
}

impl Position {
    /// One piece alone, in a shape of at most `area`.
    pub(super) fn first(pose: &Pose, pieces: &Pieces, area: f64) -> Option<Self> {
        let mut outer = Ring::new();
        trace(pose, Complex64::ZERO, Complex64::ONE, &mut outer);
        outer.iter_mut().for_each(|edge| edge.is_new = false);
        let mut hull = Hull::new([outer[0].from, outer[1].from], area);
        let stock = pieces.all.without_one(&pieces.kinds[pose.kind]);
        outer.iter().all(|edge| hull.add(edge.from)).then_some(Self {
            stock,
            outer,
            pockets: Vec::new(),
            hull,
        })
    }

    /// No piece yet, inside an outline.
    pub(super) fn inside(outline: &Ring, pieces: &Pieces) -> Self {
        Self { stock: pieces.all, pockets: vec![outline.clone()], ..Self::default() }
    }

    /// The ring that the next piece is laid against. Pockets come first.
    pub(super) fn open_ring(&self) -> &Ring {
        self.pockets.last().unwrap_or(&self.outer)
    }
}

/// One thread's working space for laying pieces.
#[derive(Default)]
pub(super) struct Placer {
    contacts: Contacts,
    piece: Ring,
}

impl Placer {
    /// Writes to `next` the position after a move. `None` if it cannot be part of a convex shape.
    pub(super) fn lay(
        &mut self,
        position: &Position,
        Move { corner, end, pose }: Move,
        next: &mut Position,
        pieces: &Pieces,
        arithmetic: &mut Arithmetic,
    ) -> Option<()> {
        let (ring, pose) = (position.open_ring(), &pieces.poses[usize::from(pose)]);
        let turn = match end {
            End::Start => ring[corner].along * pose.sides[0].along.conj(),
            End::Finish => ring[before(ring, corner)].along * pose.sides[pose.sides.len() - 1].along.conj(),
        };
        self.piece.clear();
        trace(pose, ring[corner].from, turn, &mut self.piece);
        next.stock = position.stock.without_one(&pieces.kinds[pose.kind]);
        next.hull.copy_from(&position.hull);
        next.pockets.clear();

        if let Some((_, others)) = position.pockets.split_last() {
            let mut pocket = Ring::with_capacity(ring.len() + self.piece.len());
            join(ring, corner, end, &self.piece, &mut pocket, arithmetic)?;
            next.pockets.extend_from_slice(others);
            self.contacts.separate(&mut pocket, &mut next.pockets, arithmetic)?;
            next.pockets.extend((!pocket.is_empty()).then_some(pocket));
            next.outer.clone_from(&position.outer);
            return Some(());
        }
        let mut corners = self.piece[1..].iter().map(|edge| edge.from);
        let mut outline = ring.iter().filter(|edge| edge.is_outline);
        if outline.any(|edge| corners.clone().any(|corner| edge.offset(corner) > MARGIN))
            || !corners.all(|corner| next.hull.add(corner))
        {
            return None;
        }
        join(ring, corner, end, &self.piece, &mut next.outer, arithmetic)?;
        self.contacts.separate(&mut next.outer, &mut next.pockets, arithmetic)
    }
}
