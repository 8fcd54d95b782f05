//! What is known of the pieces without searching.

use std::sync::Arc;

use stomakhion_exact::{Motion, Number, Polygon};

use super::Laid;
use super::inventory::Inventory;
use super::measures::Measures;
use crate::{Puzzle, SearchError};

/// The pieces, sorted into kinds under one rule for flipping.
#[derive(Clone)]
pub(crate) struct Kinds {
    pub(super) inventory: Arc<Inventory>,
    pub(super) measures: Arc<Measures>,
    area: Number,
}

impl Kinds {
    /// Congruent pieces are one kind if `may_swap` agrees.
    pub(super) fn new(
        puzzle: &Puzzle,
        flips: bool,
        may_swap: impl Fn(&Polygon, &Polygon) -> bool,
    ) -> Result<Self, SearchError> {
        let measures = Measures::default();
        let inventory = Inventory::new(puzzle, flips, &measures, may_swap)?;
        Ok(Self { inventory: inventory.into(), measures: measures.into(), area: puzzle.area() })
    }

    pub(super) fn flips(&self) -> bool {
        self.inventory.flips
    }

    pub(super) fn area(&self) -> &Number {
        &self.area
    }

    /// For each kind, its pieces' places in the puzzle and whether each is mirrored.
    pub(crate) fn members(&self) -> impl Iterator<Item = &[(usize, bool)]> {
        self.inventory.kinds.iter().map(|kind| kind.members.as_slice())
    }

    /// The piece's kind, and whether it is mirrored.
    pub(crate) fn of(&self, laid: &Laid) -> (usize, bool) {
        let pose = &self.inventory.poses[laid.pose];
        (pose.kind, pose.is_mirrored)
    }

    /// The piece's copy under a symmetry, which may be a reflection only if that is allowed.
    pub(crate) fn moved(&self, laid: &Laid, symmetry: &Motion) -> Laid {
        let mirror = self.inventory.poses[laid.pose].mirror.filter(|_| symmetry.is_mirroring());
        Laid { outline: laid.outline.moved(symmetry).into(), pose: mirror.unwrap_or(laid.pose) }
    }

    pub(super) fn allows_reflection(&self) -> bool {
        self.inventory.allows_reflection()
    }

    /// False if no tiling can be unchanged by `symmetry`, which is not the identity.
    pub(super) fn may_tile_with(&self, symmetry: &Motion) -> bool {
        if symmetry.is_mirroring() {
            return self.inventory.may_tile_with_a_mirror_line();
        }
        let identity = Motion::identity();
        let powers = std::iter::successors(Some(symmetry.clone()), |power| Some(power.then(symmetry)));
        self.inventory.may_tile_with_a_turn(1 + powers.take_while(|power| *power != identity).count())
    }
}
