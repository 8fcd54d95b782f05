//! Remembers how many tilings each position has. Positions are compared in full; the hash only finds them.

use std::hash::Hasher;
use std::sync::Mutex;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::sweep::Position;
use super::tally::SweepTally;
use super::window::Window;
use crate::hashing::{MIXER, lock};

const SHARDS: usize = 256;

pub(super) struct Memo<const W: usize, T> {
    shards: Vec<Shard<W, T>>,
    shard_bytes: usize,
}

/// Each has a cache line to itself.
#[repr(align(64))]
struct Shard<const W: usize, T>(Mutex<Entries<W, T>>);

struct Entries<const W: usize, T> {
    table: HashTable<Entry<W, T>>,
    heap_bytes: usize,
}

struct Entry<const W: usize, T> {
    covered: Window<W>,
    used: u64,
    cell: u32,
    /// What it took to count.
    work: u32,
    tilings: T,
}

impl<const W: usize, T> Entry<W, T> {
    fn position(&self) -> Position<W> {
        Position { cell: self.cell as usize, covered: self.covered, used: self.used }
    }
}

impl<const W: usize, T: SweepTally> Memo<W, T> {
    /// It grows as it is filled, up to `bytes`.
    pub(super) fn new(bytes: usize) -> Self {
        let shard = |_| Shard(Entries { table: HashTable::new(), heap_bytes: 0 }.into());
        Self { shards: (0..SHARDS).map(shard).collect(), shard_bytes: bytes / SHARDS }
    }

    /// The position's tilings, and the work that it took to count them.
    pub(super) fn recall(&self, position: &Position<W>) -> Option<(T, u32)> {
        let hash = hash(position);
        let entries = lock(self.shard(hash));
        entries
            .table
            .find(hash, |entry| entry.position() == *position)
            .map(|entry| (entry.tilings.clone(), entry.work))
    }

    pub(super) fn store(&self, position: &Position<W>, tilings: &T, work: u64) {
        let hash = hash(position);
        let mut entries = lock(self.shard(hash));
        // Another thread may have counted it meanwhile.
        if entries.table.find(hash, |entry| entry.position() == *position).is_some() {
            return;
        }
        let bytes = tilings.heap_bytes();
        if entries.bytes_with_another() + bytes > self.shard_bytes {
            entries.forget_the_cheaper_half();
        }
        if entries.bytes_with_another() + bytes <= self.shard_bytes {
            let Position { cell, covered, used } = *position;
            let work = u32::try_from(work).unwrap_or(u32::MAX);
            entries.insert(Entry { covered, used, cell: cell as u32, work, tilings: tilings.clone() });
        }
    }

    fn shard(&self, hash: u64) -> &Mutex<Entries<W, T>> {
        // The table itself uses the lowest bits and the highest.
        &self.shards[(hash >> 40) as usize % SHARDS].0
    }
}

impl<const W: usize, T: SweepTally> Entries<W, T> {
    /// A full table doubles.
    fn bytes_with_another(&self) -> usize {
        let growth = if self.table.len() == self.table.capacity() { 2 } else { 1 };
        growth * self.table.allocation_size().max(4 * size_of::<Entry<W, T>>()) + self.heap_bytes
    }

    fn insert(&mut self, entry: Entry<W, T>) {
        self.heap_bytes += entry.tilings.heap_bytes();
        self.table.insert_unique(hash(&entry.position()), entry, |entry| hash(&entry.position()));
    }

    #[cold]
    fn forget_the_cheaper_half(&mut self) {
        let entries: Vec<Entry<W, T>> = self.table.drain().collect();
        let is_kept = costlier_half(entries.iter().map(|entry| entry.work).zip(0..).collect());
        self.heap_bytes = 0;
        entries
            .into_iter()
            .zip(is_kept)
            .filter(|&(_, is_kept)| is_kept)
            .for_each(|(entry, _)| self.insert(entry));
    }
}

/// Marks the entries that took more work than the median one, given each one's work and index.
#[inline(never)]
fn costlier_half(mut works: Vec<(u32, u32)>) -> Vec<bool> {
    let (mut marks, middle) = (vec![false; works.len()], works.len() / 2);
    if !works.is_empty() {
        let (_, _, costlier) = works.select_nth_unstable_by_key(middle, |&(work, _)| work);
        costlier.iter().for_each(|&(_, index)| marks[index as usize] = true);
    }
    marks
}

fn hash<const W: usize>(position: &Position<W>) -> u64 {
    let mut hasher = FxHasher::default();
    for word in position.covered.0.into_iter().chain([position.used, position.cell as u64]) {
        // Folding brings the high bits down, where the multiplication can spread them.
        hasher.write_u64(word ^ word >> 32);
    }
    let hash = hasher.finish();
    (hash ^ hash >> 29).wrapping_mul(MIXER).rotate_left(26)
}
