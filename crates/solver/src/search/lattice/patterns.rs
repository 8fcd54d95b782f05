//! Finds all the choices that fit at a cell with one look-up for each byte of the position.
//!
//! Seen from their first cells, the choices have few different patterns. So all cells share the tables, which then
//! stay in the processor's nearest cache.

use std::array;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::cover::Choice;
use super::window::Window;
use crate::search::mask::Mask;

/// Patterns are tested in batches, with a bit of a word for each.
pub(super) const BATCH: usize = 64;
/// So many bytes of the cells and of the pieces are always looked up, which saves a loop on small boards.
const FIRST_CELL_BYTES: usize = 4;
const FIRST_PIECE_BYTES: usize = 2;
const FIRST_BYTES: usize = FIRST_CELL_BYTES + FIRST_PIECE_BYTES;
/// This many take 32 MB.
const MAX_TABLES: usize = 1 << 14;

/// For each value of one byte, the patterns of a batch that it leaves possible.
type Table = [u64; 256];

/// The cells of a choice, and what it adds to the pieces used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pattern<const W: usize> {
    pub(super) cells: Window<W>,
    pub(super) cost: u64,
}

impl<const W: usize> Pattern<W> {
    pub(super) const NONE: Self = Self { cells: Window::EMPTY, cost: 0 };

    /// In the window that begins at `start`.
    pub(super) fn of(choice: &Choice, start: usize) -> Self {
        Self {
            cells: Window::of_cells(choice.cells.iter().map(|&cell| usize::from(cell) - start)),
            cost: choice.cost,
        }
    }
}

pub(super) struct Batches<const W: usize> {
    /// There is at least one.
    batches: Vec<Batch<W>>,
}

struct Batch<const W: usize> {
    patterns: [Pattern<W>; BATCH],
    first_tables: [Table; FIRST_BYTES],
    /// For the other bytes that matter.
    other_tables: Vec<(Byte, Table)>,
}

#[derive(Clone, Copy)]
enum Byte {
    Cells(usize),
    Pieces(usize),
}

impl Byte {
    /// One of those that are always looked up.
    #[inline(always)]
    fn first(index: usize) -> Self {
        index.checked_sub(FIRST_CELL_BYTES).map_or(Self::Cells(index), Self::Pieces)
    }

    #[inline(always)]
    fn of<const W: usize>(self, cells: &Window<W>, pieces: u64) -> u8 {
        match self {
            Self::Cells(index) => cells.byte(index),
            Self::Pieces(index) => Mask([pieces]).byte(index),
        }
    }
}

impl<const W: usize> Batches<W> {
    /// The batches, and the number of each choice's pattern in them. `None` if the tables would be too large.
    /// The tables know only of the pieces in `singles`.
    pub(super) fn new(choices: &[&Choice], singles: u64) -> Option<(Self, Vec<usize>)> {
        // Orbits of places may differ and yet cover the same orbits of cells. Each such repeat needs a bit of its own.
        let mut repeats = FxHashMap::default();
        let mut uses: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (index, choice) in choices.iter().enumerate() {
            let pattern = Pattern::<W>::of(choice, choice.first());
            let repeat =
                *repeats.entry((choice.first(), pattern)).and_modify(|repeat| *repeat += 1).or_insert(0);
            uses.entry((choice.sort_of_cell, pattern, repeat)).or_default().push(index);
        }
        // A cell should need few batches, so those for one sort of cell stay together, with the commonest first.
        let mut patterns: Vec<_> =
            uses.into_iter().map(|((sort, pattern, _), uses)| (sort, pattern, uses)).collect();
        patterns.sort_unstable_by_key(|(sort, _, uses)| (*sort, Reverse(uses.len()), uses[0]));

        let (mut batches, mut numbers, mut tables) = (Vec::new(), vec![0; choices.len()], 0);
        for chunk in patterns.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.chunks(BATCH)) {
            for (number, (_, _, uses)) in (batches.len() * BATCH..).zip(chunk) {
                uses.iter().for_each(|&choice| numbers[choice] = number);
            }
            let batch = Batch::new(
                array::from_fn(|index| chunk.get(index).map_or(Pattern::NONE, |entry| entry.1)),
                singles,
            );
            tables += FIRST_BYTES + batch.other_tables.len();
            if tables > MAX_TABLES {
                return None;
            }
            batches.push(batch);
        }
        if batches.is_empty() {
            batches.push(Batch::new([Pattern::NONE; BATCH], singles));
        }
        Some((Self { batches }, numbers))
    }

    #[inline(always)]
    pub(super) fn patterns(&self, batch: usize) -> &[Pattern<W>; BATCH] {
        &self.batches[batch].patterns
    }

    /// A bit for each pattern of the batch that needs none of these cells, and no single piece that is used.
    #[inline(always)]
    pub(super) fn fitting(&self, batch: usize, covered: &Window<W>, used: u64) -> u64 {
        let (batch, mut fitting) = (&self.batches[batch], u64::MAX);
        for (index, table) in batch.first_tables.iter().enumerate() {
            fitting &= table[usize::from(Byte::first(index).of(covered, used))];
        }
        for (byte, table) in &batch.other_tables {
            fitting &= table[usize::from(byte.of(covered, used))];
        }
        fitting
    }
}

impl<const W: usize> Batch<W> {
    fn new(patterns: [Pattern<W>; BATCH], singles: u64) -> Self {
        let needs = |byte: Byte| patterns.map(|pattern| byte.of(&pattern.cells, pattern.cost & singles));
        let others =
            (FIRST_CELL_BYTES..8 * W).map(Byte::Cells).chain((FIRST_PIECE_BYTES..8).map(Byte::Pieces));
        Self {
            patterns,
            first_tables: array::from_fn(|index| table(needs(Byte::first(index)))),
            other_tables: others
                .filter(|&byte| needs(byte) != [0; BATCH])
                .map(|byte| (byte, table(needs(byte))))
                .collect(),
        }
    }
}

/// The table for patterns that need these bits of a byte to be clear.
fn table(needs: [u8; BATCH]) -> Table {
    let mut table = [u64::MAX; 256];
    for bit in 0..8 {
        let blocked = needs.iter().rfold(0, |blocked, need| blocked << 1 | u64::from(need >> bit & 1));
        let (without, with) = table.split_at_mut(1 << bit);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without & !blocked);
    }
    table
}
