//! Proves an arrangement right or wrong. This shares nothing with the search but the exact numbers.
//!
//! Measured pieces are only checked to fit within their tolerance.

use stomakhion_exact::{Number, Polygon, Shape, ShapeError};

use crate::gaps::UnitLattice;
use crate::rounding::Allowance;
use crate::{Arrangement, PlacedPiece, Puzzle, Target, measured};

/// What is wrong with an [`Arrangement`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The puzzle has no piece of this name.
    #[error("the puzzle has no piece named {0:?}")]
    Unknown(String),
    /// This piece is not used.
    #[error("piece {0} is missing")]
    Missing(String),
    /// This piece is used more than once.
    #[error("piece {0} is used more than once")]
    Repeated(String),
    /// This piece is not congruent to the puzzle's.
    #[error("piece {0} has the wrong shape or size")]
    WrongShape(String),
    /// This piece is turned over but not marked so, or the other way round.
    #[error("piece {0} lies the other way up from what its `flipped` says")]
    WrongSideUp(String),
    /// This piece is turned over, which the rules forbid.
    #[error("piece {0} is flipped, and flipping is not allowed")]
    Flipped(String),
    /// These two pieces overlap.
    #[error("pieces {0} and {1} overlap")]
    Overlap(String, String),
    /// This piece is not wholly inside the target.
    #[error("piece {0} reaches outside the target")]
    Outside(String),
    /// The pieces are all inside the target, but leave this much of it empty.
    #[error("an area of {0} is left uncovered")]
    Gap(String),
    /// Spare cells may stay empty, but this piece covers part of a cell.
    #[error("piece {0} does not lie on whole cells")]
    OffCells(String),
    /// Measured pieces do not fit, as described.
    #[error("{0}")]
    Misfit(String),
    /// This given piece is not where it was given, and no twin is.
    #[error("piece {0} is not in its given place")]
    Moved(String),
}

impl Arrangement {
    /// Proves that these are the puzzle's pieces, each once, that they do not overlap, and that their union is the
    /// target where it lies. Pieces may be turned over only if the puzzle [allows it](Puzzle::flips), and whole cells
    /// left empty only if the target [does](Target::with_gaps).
    ///
    /// If either is [measured](Puzzle::precision) this is no proof: see [`misfit`](Self::misfit).
    ///
    /// # Errors
    ///
    /// The first thing found to be wrong.
    pub fn verify(&self, puzzle: &Puzzle, target: &Target) -> Result<(), Fault> {
        self.verify_pieces(puzzle, Some(target), true)?;
        self.verify_cover(puzzle, target)
    }

    /// The widest gap or overlap of measured pieces that pass [`verify`](Self::verify), which allows twice the
    /// [tolerance](crate::Tolerance). `None` for any others.
    pub fn misfit(&self, puzzle: &Puzzle, target: &Target) -> Option<f64> {
        measured::verify_cover(self, target.shape(), Allowance::of(puzzle, Some(target))?.for_welding()).ok()
    }

    /// Proves that these pieces may be a start: that each is the puzzle's and is there once, and that they lie inside
    /// the target without overlapping. Whether the rest fit is for [`Solver::given`](crate::Solver::given) to find.
    ///
    /// # Errors
    ///
    /// The first thing found to be wrong.
    #[doc(hidden)]
    pub fn verify_partial(&self, puzzle: &Puzzle, target: &Target) -> Result<(), Fault> {
        match self.verify_some(puzzle, target) {
            Err(Fault::Gap(_)) => Ok(()),
            verdict => verdict,
        }
    }

    /// As [`verify`](Self::verify), but pieces may be left over.
    pub(crate) fn verify_some(&self, puzzle: &Puzzle, target: &Target) -> Result<(), Fault> {
        self.verify_pieces(puzzle, Some(target), false)?;
        self.verify_cover(puzzle, target)
    }

    fn verify_cover(&self, puzzle: &Puzzle, target: &Target) -> Result<(), Fault> {
        if self.pieces().is_empty() {
            return Err(Fault::Gap(target.shape().area().to_string()));
        }
        if let Some(allowance) = Allowance::of(puzzle, Some(target)) {
            return measured::verify_cover(self, target.shape(), allowance.for_welding()).map(drop);
        }
        let Ok(covered) = self.shape() else { return Err(self.overlap()) };
        if covered == *target.shape() {
            return Ok(());
        }
        let is_outside = |piece: &&PlacedPiece| {
            matches!(target.shape().without(&piece.outline().into()), Err(ShapeError::Outside(_)))
        };
        if let Some(piece) = self.pieces().iter().find(is_outside) {
            return Err(Fault::Outside(piece.name().into()));
        }
        if let Some(lattice) = target.has_gaps().then(|| UnitLattice::of(puzzle, target.shape())).flatten() {
            if let Some(piece) = self.pieces().iter().find(|piece| !lattice.holds(&piece.outline().into())) {
                return Err(Fault::OffCells(piece.name().into()));
            }
            if self.left_over(puzzle).is_empty() {
                return Ok(());
            }
        }
        Err(Fault::Gap((target.shape().area() - covered.area()).to_string()))
    }

    pub(crate) fn verify_pieces(
        &self,
        puzzle: &Puzzle,
        target: Option<&Target>,
        needs_all: bool,
    ) -> Result<(), Fault> {
        let tolerance = Allowance::of(puzzle, target).map(|allowance| allowance.for_welding());
        if let Some(stranger) = self.pieces().iter().find(|placed| puzzle.index_of(placed.name()).is_none()) {
            return Err(Fault::Unknown(stranger.name().into()));
        }
        for piece in puzzle.pieces() {
            let name = || piece.name().to_owned();
            let mut copies = self.pieces().iter().filter(|placed| placed.name() == piece.name());
            let placed = match copies.next() {
                Some(placed) => placed,
                None if needs_all => return Err(Fault::Missing(name())),
                None => continue,
            };
            if copies.next().is_some() {
                return Err(Fault::Repeated(name()));
            }
            let lies = |mirrored| match tolerance {
                Some(tolerance) => {
                    measured::is_congruent(piece.outline(), placed.outline(), mirrored, tolerance)
                }
                None => is_congruent(piece.outline(), placed.outline(), mirrored),
            };
            if !lies(placed.is_flipped()) {
                return Err(if lies(!placed.is_flipped()) {
                    Fault::WrongSideUp(name())
                } else {
                    Fault::WrongShape(name())
                });
            }
            if !puzzle.flips() && !lies(false) {
                return Err(Fault::Flipped(name()));
            }
        }
        Ok(())
    }

    pub(crate) fn overlap(&self) -> Fault {
        let pieces = self.pieces();
        let mut pairs = (0..pieces.len())
            .flat_map(|later| (0..later).map(move |earlier| [&pieces[earlier], &pieces[later]]));
        let [a, b] = pairs
            .find(|pair| Shape::union(pair.map(PlacedPiece::outline)).is_err())
            .expect("polygons fail to unite only if two overlap");
        Fault::Overlap(a.name().into(), b.name().into())
    }
}

/// Two polygons are congruent if they have the same sides and turns in the same order.
pub(crate) fn is_congruent(piece: &Polygon, placed: &Polygon, mirrored: bool) -> bool {
    let (ours, theirs) = (form(piece, mirrored), form(placed, false));
    (0..ours.len()).any(|start| ours[start..].iter().chain(&ours[..start]).eq(&theirs))
}

/// For each side, its squared length and its dot and cross products with the next.
fn form(polygon: &Polygon, mirrored: bool) -> Vec<[Number; 3]> {
    let mut sides: Vec<_> = polygon.sides().map(|[from, to]| to - from).collect();
    if mirrored {
        sides = sides.iter().rev().map(|side| -side.mirrored()).collect();
    }
    let next = sides.iter().cycle().skip(1);
    sides.iter().zip(next).map(|(side, next)| [side.dot(side), side.dot(next), side.cross(next)]).collect()
}
