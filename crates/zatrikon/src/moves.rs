//! A move and its long notation.

use std::fmt;

use crate::{Role, Square};

/// An origin, a destination and any promotion: `b16c14`, `a7a8q`. The route is no part of a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
}

impl Move {
    /// The move from one square to another.
    #[inline]
    #[doc(hidden)]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    /// The same move, with its pawn becoming `role`.
    #[must_use]
    #[doc(hidden)]
    pub const fn promoting(self, role: Role) -> Self {
        Self { promotion: Some(role), ..self }
    }

    /// Where the man starts.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where it ends.
    pub const fn to(self) -> Square {
        self.to
    }

    /// What its pawn becomes.
    pub const fn promotion(self) -> Option<Role> {
        self.promotion
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter().to_ascii_lowercase()))
    }
}
