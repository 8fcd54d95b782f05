//! What the searches' hash tables have in common.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// 2⁶⁴ over the golden ratio. Multiplying by it mixes every bit of a word into the high ones.
pub(crate) const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// The hash to give a `HashTable` whose entries keep only 32 bits of theirs. It reads both ends of a hash.
#[inline]
pub(crate) fn spread(short: u32) -> u64 {
    pair(short, short)
}

/// Two numbers as one word, which hashes in one step.
#[inline(always)]
pub(crate) fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

/// Ignores poisoning, since the panic that caused it ends the search anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
