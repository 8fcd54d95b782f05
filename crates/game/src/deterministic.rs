//! Games without dice.

use std::ops::Deref;

use arrayvec::ArrayVec;

use crate::{NoDice, Position};

/// Above zatrikon's bound of 27 moves a man, 16 arrivals a square and 72 further promotions.
const MAX_MOVES: usize = 768;

/// The legal moves of a position, held on the stack. It dereferences to a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList<M>(ArrayVec<M, MAX_MOVES>);

impl<M> Deref for MoveList<M> {
    type Target = [M];

    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<'a, M> IntoIterator for &'a MoveList<M> {
    type Item = &'a M;
    type IntoIter = std::slice::Iter<'a, M>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// A position of a game without dice. Nothing here allocates.
pub trait Deterministic: Position<Throw = NoDice> {
    /// Calls `visit` with each legal move.
    #[doc(hidden)]
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// The number of legal moves, found faster than by listing them.
    #[doc(hidden)]
    fn count_moves(&self) -> usize;

    /// The position after a move that is trusted to be legal. Any other move may give nonsense or a panic.
    #[must_use]
    fn play_unchecked(&self, chosen: Self::Move) -> Self;

    /// The legal moves.
    fn legal_moves(&self) -> MoveList<Self::Move> {
        let mut moves = ArrayVec::new();
        self.for_each_move(|legal| moves.push(legal));
        MoveList(moves)
    }

    /// The position after a move.
    ///
    /// # Errors
    /// The rule that the move breaks.
    fn play(&self, chosen: Self::Move) -> Result<Self, Self::Violation> {
        self.play_with(NoDice, chosen)
    }

    /// The number of sequences of exactly `depth` legal moves. Draws do not cut a sequence short.
    fn perft(&self, depth: u32) -> u64;
}

/// Each game calls this from its own [`Deterministic::perft`], so that it is optimised with the game's crate and not
/// with the caller's.
#[inline]
pub fn perft<P: Deterministic>(position: &P, depth: u32) -> u64 {
    let mut leaves = 0;
    match depth {
        0 => leaves = 1,
        1 => leaves = position.count_moves() as u64,
        2 => position.for_each_move(|legal| leaves += position.play_unchecked(legal).count_moves() as u64),
        _ => position.for_each_move(|legal| leaves += position.play_unchecked(legal).perft(depth - 1)),
    }
    leaves
}
