//! The men.

use stomakhion_game::Side;

use crate::square::{Squares, sector};

/// A kind of man. In shatranj the bishop moves as an elephant and the queen as a counsellor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A pawn, which keeps one direction for life: `P` up and `D` down.
    Pawn(Direction),
    /// `N`.
    Knight,
    /// `B`.
    Bishop,
    /// `R`.
    Rook,
    /// `Q`.
    Queen,
    /// `K`.
    King,
}

/// The way that a pawn goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To higher sectors: anticlockwise.
    Up,
    /// To lower sectors: clockwise.
    Down,
}

/// A man of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chessman {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
}

impl Role {
    pub(crate) const ALL: [Self; 7] = [
        Self::Pawn(Direction::Up),
        Self::Pawn(Direction::Down),
        Self::Knight,
        Self::Bishop,
        Self::Rook,
        Self::Queen,
        Self::King,
    ];
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// Its capital letter.
    pub(crate) fn letter(self) -> char {
        char::from(b"PDNBRQK"[self.index()])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) fn is_pawn(self) -> bool {
        matches!(self, Self::Pawn(_))
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Pawn(direction) => direction as usize,
            Self::Knight => 2,
            Self::Bishop => 3,
            Self::Rook => 4,
            Self::Queen => 5,
            Self::King => 6,
        }
    }
}

impl Chessman {
    /// Its letter in a position: a capital for White.
    #[doc(hidden)]
    pub fn letter(self) -> char {
        let capital = self.role.letter();
        [capital, capital.to_ascii_lowercase()][self.side]
    }

    /// Its chess figurine: hollow for White, and solid for Black.
    pub(crate) fn glyph(self) -> char {
        let glyphs = [['♙', '♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♟', '♞', '♝', '♜', '♛', '♚']];
        glyphs[self.side][self.role.index()]
    }
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Up, Self::Down];

    /// One step, in sectors.
    #[inline]
    pub(crate) const fn step(self) -> i8 {
        match self {
            Self::Up => 1,
            Self::Down => -1,
        }
    }

    /// Where this many steps, or steps back, take `squares`.
    #[inline]
    pub(crate) const fn advance(self, squares: Squares, steps: i8) -> Squares {
        squares.rotate_left((4 * steps * self.step()) as u32 % 64)
    }

    /// The sector where a side's pawns of this direction start.
    #[inline]
    pub(crate) fn home(self, side: Side) -> Squares {
        match self {
            Self::Up => [sector(2), sector(10)][side],
            Self::Down => [sector(15), sector(7)][side],
        }
    }

    /// The sector where they are promoted, under rules that allow it.
    #[inline]
    pub(crate) fn goal(self, side: Side) -> Squares {
        self.advance(self.home(side), 6)
    }
}
