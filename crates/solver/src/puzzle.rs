//! A set of pieces.

use stomakhion_exact::{Number, Point, Polygon, Shape};

use crate::{Arrangement, PlacedPiece, Target};

/// One piece, as it lies in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    name: String,
    outline: Polygon,
}

impl Piece {
    /// A piece with this name and shape.
    pub fn new(name: impl Into<String>, outline: Polygon) -> Self {
        Self { name: name.into(), outline }
    }

    /// Its name, which no other piece of its puzzle has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its shape and place.
    pub fn outline(&self) -> &Polygon {
        &self.outline
    }
}

/// A set of named pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    name: String,
    description: Option<String>,
    pieces: Vec<Piece>,
}

/// Why some pieces are not a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are no pieces.
    #[error("there are no pieces; add at least one")]
    NoPieces,
    /// There are more than [`Puzzle::MAX_PIECES`].
    #[error("there are more than {} pieces; use fewer", Puzzle::MAX_PIECES)]
    TooManyPieces,
    /// Two pieces have this name.
    #[error("two pieces are named {0:?}; rename one")]
    RepeatedName(String),
}

impl Puzzle {
    /// The most pieces that a puzzle may have.
    pub const MAX_PIECES: usize = 128;

    /// The puzzle with these pieces.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or two have one name.
    pub fn new(
        name: impl Into<String>,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Result<Self, PuzzleError> {
        let pieces: Vec<Piece> = pieces.into_iter().collect();
        if pieces.is_empty() {
            return Err(PuzzleError::NoPieces);
        }
        if pieces.len() > Self::MAX_PIECES {
            return Err(PuzzleError::TooManyPieces);
        }
        match pieces
            .iter()
            .enumerate()
            .find(|(index, piece)| pieces[..*index].iter().any(|p| p.name == piece.name))
        {
            Some((_, repeated)) => Err(PuzzleError::RepeatedName(repeated.name.clone())),
            None => Ok(Self { name: name.into(), description: None, pieces }),
        }
    }

    /// The same puzzle under another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same puzzle with a line that says what it is.
    #[must_use]
    pub fn with_description(self, description: impl Into<String>) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    /// Its name, which is empty if its file gave none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A line that says what it is.
    pub fn description(&self) -> Option<&str> {
        self.description.as_deref()
    }

    /// The pieces, in the order of their file.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The area of all the pieces.
    pub fn area(&self) -> Number {
        self.pieces.iter().map(|piece| piece.outline.area()).sum()
    }

    /// The pieces as they lie in their file, where they may overlap.
    pub fn layout(&self) -> Arrangement {
        Arrangement::new(
            self.pieces.iter().map(|piece| PlacedPiece::new(&piece.name, piece.outline.clone(), false)),
        )
    }

    /// The shape that the pieces make as they lie in their file, or `None` if they overlap there.
    /// It is named `square` if it is one, and otherwise `home`.
    pub fn home(&self) -> Option<Target> {
        let shape = Shape::union(self.pieces.iter().map(Piece::outline)).ok()?;
        let is_square = shape.sides().count() == 4 && shape.symmetries().len() == 8;
        Some(Target::new(if is_square { "square" } else { "home" }, shape))
    }

    /// The square of the pieces' area, with a corner at the origin, or `None` if its side would need a nested root.
    pub fn square(&self) -> Option<Target> {
        let side = self.area().sqrt()?;
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]]
            .map(|[x, y]| Point::new(Number::from(x) * &side, Number::from(y) * &side));
        Some(Target::new("square", Shape::from_ring(corners).ok()?))
    }
}
