//! What a search is asked, and what it gives back.

use stomakhion_exact::Motion;

use super::kernel::Outline;
use super::pieces::Tile;
use crate::{Count, Watch};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Count,
    List,
    First,
}

/// Tilings one after another, each as places in `pieces`. The same piece may stand there more than once.
#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) pieces: Vec<Tile>,
    pub(crate) tilings: Vec<u32>,
}

impl Listing {
    pub(super) fn append(&mut self, other: Self) {
        let offset = self.pieces.len() as u32;
        self.pieces.extend(other.pieces);
        self.tilings.extend(other.tilings.iter().map(|piece| piece + offset));
    }
}

pub(crate) struct Findings {
    pub(crate) count: Count,
    pub(crate) is_complete: bool,
    pub(crate) listing: Listing,
}

impl Findings {
    pub(crate) fn none() -> Self {
        Self { count: Count::ZERO, is_complete: true, listing: Listing::default() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) outline: &'a Outline,
    pub(super) goal: Goal,
    /// Of each tiling's copies under these, only some need be found.
    pub(super) symmetries: &'a [Motion],
    /// Only tilings that this takes to themselves are wanted.
    pub(super) symmetry: Option<&'a Motion>,
    pub(super) watch: &'a Watch,
    /// The most positions to search.
    pub(super) budget: Option<u64>,
}
