//! What all the threads of a search share.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use stomakhion_exact::Number;

use super::kernel::Interner;
use super::memo::Memo;
use super::pieces::{Inventory, Kinds, PoseTables};
use super::rationality;
use crate::hashing::lock;

/// The most angles and lengths to number, beyond the pieces' own. Each thread keeps a table for each.
const MAX_VALUES: usize = 20_000;

pub(super) struct Tables<const W: usize> {
    pub(super) inventory: Arc<Inventory>,
    pub(super) poses: PoseTables<W>,
    pub(super) memo: Memo,
    /// No piece that is tried has a larger coordinate.
    pub(super) extent: f64,
    /// For the rationality rule, if the pieces are rational.
    pub(super) rational_scale: Option<Number>,
    /// An interner that holds more is replaced.
    pub(super) most_values: usize,
    pub(super) has_run_long: AtomicBool,
    /// It holds the pieces' own angles and lengths, and never grows.
    of_pieces: Arc<Interner>,
    interner: Mutex<Arc<Interner>>,
}

impl<const W: usize> Tables<W> {
    /// For targets within `extent` of both axes and at most `diameter` across. The memo takes up to `memory` bytes.
    pub(super) fn new(kinds: &Kinds, extent: f64, diameter: f64, memory: usize) -> Self {
        let Kinds { inventory, interner, .. } = kinds.clone();
        Self {
            poses: PoseTables::new(&inventory, &interner, diameter),
            memo: Memo::new(memory),
            extent: extent + inventory.reach,
            rational_scale: rationality::scale_of(&inventory),
            most_values: interner.len() + MAX_VALUES,
            has_run_long: AtomicBool::new(false),
            interner: Arc::new(interner.forked(0)).into(),
            of_pieces: interner,
            inventory,
        }
    }

    /// The interner for a new state. A full one is replaced, and is freed once no state uses it.
    pub(super) fn interner(&self) -> Arc<Interner> {
        let mut interner = lock(&self.interner);
        if interner.len() > self.most_values {
            *interner = self.of_pieces.forked(interner.generation + 1).into();
        }
        interner.clone()
    }
}
