//! The squares that each kind of man attacks.

use crate::square::{RING_A, RING_D, Squares};
use crate::{Direction, Square};

/// For each square, those that lie at these offsets in rings and sectors, or at their opposites.
const fn table(offsets: &[(i32, i32)]) -> [Squares; 64] {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * 2 * offsets.len() {
        let (square, sign, (rings, sectors)) = (entry % 64, [1, -1][entry / 64 % 2], offsets[entry / 128]);
        let (ring, sector) =
            (square as i32 % 4 + sign * rings, (square as i32 / 4 + sign * sectors).rem_euclid(16));
        if ring >= 0 && ring < 4 {
            table[square] |= 1 << (4 * sector + ring);
        }
        entry += 1;
    }
    table
}

pub(crate) static KING: [Squares; 64] = table(&[(0, 1), (1, -1), (1, 0), (1, 1)]);
pub(crate) static KNIGHT: [Squares; 64] = table(&[(1, 2), (1, -2), (2, 1), (2, -1)]);
pub(crate) static COUNSELLOR: [Squares; 64] = table(&[(1, 1), (1, -1)]);
pub(crate) static ELEPHANT: [Squares; 64] = table(&[(2, 2), (2, -2)]);
static SPOKE: [Squares; 64] = table(&[(1, 0), (2, 0), (3, 0)]);
static DIAGONALS: [[Squares; 64]; 2] =
    [table(&[(1, 1), (2, 2), (3, 3)]), table(&[(1, -1), (2, -2), (3, -3)])];

/// The whole rings that a slider reaches across the board, by its own ring and the rings that block it.
static RINGS_REACHED: [[Squares; 16]; 4] = {
    let mut table = [[0; 16]; 4];
    let mut entry = 0;
    while entry < 4 * 16 * 4 {
        let (from, blocked, to) = (entry / 64, entry / 4 % 16, entry % 4);
        let (low, high) = if from < to { (from, to) } else { (to, from) };
        if blocked & ((1 << high) - 1) & !((2 << low) - 1) == 0 {
            table[from][blocked] |= RING_A << to;
        }
        entry += 1;
    }
    table
};

/// A line across the board meets each ring once, so a product gathers its men into four bits with no carries.
#[inline]
fn across(from: Square, line: Squares, occupied: Squares) -> Squares {
    let blocked = (occupied & line).wrapping_mul(RING_A) >> 60;
    line & RINGS_REACHED[usize::from(from.ring())][blocked as usize]
}

/// The squares up to and including the first man, going round the ring each way.
#[inline]
fn round(from: Square, occupied: Squares) -> [Squares; 2] {
    const OTHERS: Squares = RING_A ^ 1;
    let turn = from.index() as u32;
    let men = occupied.rotate_right(turn) & OTHERS;
    let (up, down) = (men ^ men.wrapping_sub(1), Squares::MAX << (men | 1).ilog2());
    [(up & OTHERS).rotate_left(turn), (down & OTHERS).rotate_left(turn)]
}

#[inline]
pub(crate) fn rook(from: Square, occupied: Squares) -> Squares {
    let [up, down] = round(from, occupied);
    up | down | across(from, SPOKE[from.index()], occupied)
}

#[inline]
pub(crate) fn bishop(from: Square, occupied: Squares) -> Squares {
    across(from, DIAGONALS[0][from.index()], occupied) | across(from, DIAGONALS[1][from.index()], occupied)
}

/// The eight rays from a square, each up to and including its first man: a rook's four, then a bishop's.
#[inline]
pub(crate) fn rays(from: Square, occupied: Squares) -> [[Squares; 4]; 2] {
    let outer_rings = RING_A * ((1 << from.ring()) - 1);
    let halves = |line: &[Squares; 64]| {
        let reached = across(from, line[from.index()], occupied);
        [reached & outer_rings, reached & !outer_rings]
    };
    let ([a, b], [c, d], [e, f], [g, h]) =
        (round(from, occupied), halves(&SPOKE), halves(&DIAGONALS[0]), halves(&DIAGONALS[1]));
    [[a, b, c, d], [e, f, g, h]]
}

/// The squares one ring out from `squares`, and those one ring in.
#[inline]
pub(crate) const fn beside(squares: Squares) -> [Squares; 2] {
    [(squares & !RING_A) >> 1, (squares & !RING_D) << 1]
}

/// The squares that pawns attack or, with `steps` of -1, those from which pawns attack `squares`.
#[inline]
pub(crate) const fn pawn(squares: Squares, direction: Direction, steps: i8) -> Squares {
    let [outer, inner] = beside(direction.advance(squares, steps));
    outer | inner
}
