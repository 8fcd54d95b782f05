//! The positions that some thread has taken up, wherever and whichever way up they lay.

use std::hash::BuildHasher;
use std::sync::Mutex;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::pieces::{IndexedStock, Pieces};
use super::ring::{Edge, after};
use crate::hashing::{lock, spread};

const SHARDS: usize = 256;
/// About what the table spends on an entry, beside its key.
const ENTRY_BYTES: usize = 16;

/// Writes down a stock and a ring. Equal keys mean rings that a motion allowed to the pieces takes onto each other.
#[derive(Default)]
pub(super) struct KeyWriter {
    /// The ring's edges twice round, read forward and read in a mirror.
    readings: [Vec<u64>; 2],
    bytes: Vec<u8>,
}

impl KeyWriter {
    pub(super) fn write(&mut self, ring: &[Edge], stock: IndexedStock, pieces: &Pieces) -> &[u8] {
        let count = ring.len();
        let word = |corner: &Edge, edge: &Edge| {
            u64::from(corner.angle.0) << 32 | u64::from(edge.length.0) << 1 | u64::from(edge.is_outline)
        };
        self.readings.iter_mut().for_each(Vec::clear);
        self.readings[0].extend(ring.iter().map(|edge| word(edge, edge)));
        if pieces.flips {
            self.readings[1]
                .extend((0..count).rev().map(|index| word(&ring[after(ring, index)], &ring[index])));
        }
        self.readings.iter_mut().for_each(|reading| reading.extend_from_within(..));

        let (mut least, mut class) = (&self.readings[0][..count], ring[0].class);
        for (reading, is_mirrored) in self.readings.iter().zip([false, true]) {
            for (start, words) in reading.windows(count).take(count).enumerate() {
                if words[0] <= least[0] && words < least {
                    least = words;
                    class = match is_mirrored {
                        true => pieces.classes[usize::from(ring[count - 1 - start].class)].mirror,
                        false => ring[start].class,
                    };
                }
            }
        }
        self.bytes.clear();
        self.bytes.extend_from_slice(&stock.bits.0.to_le_bytes()[..pieces.all.bits.len().div_ceil(8)]);
        // One edge's class and the angles settle the other classes.
        push_number(&mut self.bytes, class.into());
        for &word in least {
            push_number(&mut self.bytes, (word >> 32) as u32);
            push_number(&mut self.bytes, word as u32);
        }
        &self.bytes
    }
}

/// Seven bits to a byte, with the top bit set on all but the last.
#[inline]
fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[derive(Clone, Copy)]
struct Entry {
    hash: u32,
    start: u32,
    length: u32,
}

#[derive(Default)]
#[repr(align(128))]
struct Shard {
    entries: HashTable<Entry>,
    keys: Vec<u8>,
}

/// A set of keys that forgets when it is full, which only repeats work.
pub(super) struct Seen {
    shards: Vec<Mutex<Shard>>,
    shard_bytes: usize,
}

impl Seen {
    pub(super) fn new(bytes: usize) -> Self {
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), shard_bytes: bytes / SHARDS }
    }

    /// False if the key was there already.
    pub(super) fn insert(&self, key: &[u8]) -> bool {
        let hash = FxBuildHasher.hash_one(key);
        let Shard { entries, keys } = &mut *lock(&self.shards[(hash >> 32) as usize % SHARDS]);
        let hash = hash as u32;
        let is_key = |entry: &Entry| {
            entry.hash == hash && keys[entry.start as usize..][..entry.length as usize] == *key
        };
        if entries.find(spread(hash), is_key).is_some() {
            return false;
        }
        let entry = Entry { hash, start: keys.len() as u32, length: key.len() as u32 };
        entries.insert_unique(spread(hash), entry, |entry| spread(entry.hash));
        keys.extend_from_slice(key);
        if keys.len() + entries.len() * ENTRY_BYTES > self.shard_bytes {
            entries.clear();
            keys.clear();
        }
        true
    }
}
