//! The transposition table.

const MAX_ENTRIES: u64 = 1 << 21;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<M> {
    pub(super) key: u64,
    pub(super) best: Option<M>,
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

pub(super) struct TranspositionTable<M>(Vec<Option<Entry<M>>>);

impl<M: Copy> TranspositionTable<M> {
    /// Most nodes are leaves, which are not stored, so a short search gets a small table.
    pub(super) fn for_search_of(nodes: u64) -> Self {
        Self(vec![None; (nodes / 2).clamp(64, MAX_ENTRIES).next_power_of_two() as usize])
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry<M>> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub(super) fn put(&mut self, entry: Entry<M>) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
