//! What a diagram shows besides the position.

use crate::Position;

/// What a diagram shows besides the position. Start from `default()`, which is nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations<P: Position> {
    /// The move that led to the position.
    pub last_move: Option<P::Move>,
    /// The dice on the table.
    pub throw: Option<P::Throw>,
    /// Arrows, each from one place to another.
    pub arrows: Vec<(P::Place, P::Place)>,
    /// Places to draw the eye to.
    pub marks: Vec<P::Place>,
}

impl<P: Position> Default for Annotations<P> {
    fn default() -> Self {
        Self { last_move: None, throw: None, arrows: Vec::new(), marks: Vec::new() }
    }
}
