//! A mask as a run of cells, which slides along the board.

use std::array;
use std::ops::{Shl, Shr};

use crate::search::mask::Mask;

/// The lowest bit of the first word is the first cell. A shift must be shorter than the window.
pub(super) type Window<const W: usize> = Mask<W>;

impl<const W: usize> Window<W> {
    pub(super) const BITS: u32 = 64 * W as u32;

    pub(super) fn of_cells(bits: impl IntoIterator<Item = usize>) -> Self {
        let mut window = Self::EMPTY;
        bits.into_iter().for_each(|bit| window.insert(bit));
        window
    }

    /// The window that starts at each of `bits`.
    pub(super) fn sliding_over(bits: &[bool]) -> Vec<Self> {
        let mut windows = vec![Self::EMPTY; bits.len() + 1];
        for (start, &bit) in bits.iter().enumerate().rev() {
            windows[start] = windows[start + 1] << 1 | Self::of_cells(bit.then_some(0));
        }
        windows
    }

    /// Zero only if it is empty.
    #[inline(always)]
    pub(super) fn folded(self) -> u64 {
        self.0.iter().fold(0, |any, word| any | word)
    }

    #[inline(always)]
    pub(super) fn first(self) -> Option<u32> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word as u32 + self.0[word].trailing_zeros())
    }

    #[inline(always)]
    pub(super) fn byte(&self, index: usize) -> u8 {
        (self.0[index / 8 % W] >> (index % 8 * 8)) as u8
    }

    /// Sixty-four bits, from `shift` bits into the word `low`. There are noughts outside the window.
    #[inline(always)]
    fn across(&self, low: usize, shift: u32) -> u64 {
        let word = |index: usize| u128::from(self.0.get(index).copied().unwrap_or(0));
        ((word(low.wrapping_add(1)) << 64 | word(low)) >> shift) as u64
    }

    /// Applies `operation` to a window of two words as one number, which is faster than word by word.
    #[inline(always)]
    fn as_double_word(self, operation: impl Fn(u128) -> u128) -> Self {
        let result = operation(u128::from(self.0[W - 1]) << 64 | u128::from(self.0[0]));
        Self(array::from_fn(|word| (result >> (64 * word)) as u64))
    }
}

/// Whole words, and the bits left over.
#[inline(always)]
fn in_words(bits: u32) -> (usize, u32) {
    (bits as usize / 64, bits % 64)
}

impl<const W: usize> Shr<u32> for Window<W> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        let (words, rest) = in_words(bits);
        match W {
            1 => Self([self.0[0] >> bits; W]),
            2 => self.as_double_word(|both| both >> bits),
            _ => Self(array::from_fn(|word| self.across(word.wrapping_add(words), rest))),
        }
    }
}

impl<const W: usize> Shl<u32> for Window<W> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // This is a shift the other way, from one window before.
        let (words, rest) = in_words(Self::BITS.wrapping_sub(bits));
        match W {
            1 => Self([self.0[0] << bits; W]),
            2 => self.as_double_word(|both| both << bits),
            _ => Self(array::from_fn(|word| self.across(word.wrapping_add(words).wrapping_sub(W), rest))),
        }
    }
}
