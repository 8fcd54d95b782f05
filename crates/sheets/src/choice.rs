//! Choosing the solution to show, and its hints.

use stomakhion_exact::Polygon;
use stomakhion_solver::{Answer, Arrangement, Numbering, Puzzle, SearchError, Solutions, Target};

use crate::hints::{self, Hints};
use crate::{Challenge, Error, Figure};

/// Which solution of a target to show, and how much of it.
///
/// Unless told otherwise it is solution 1, or for [`Hints::Unique`] the solution that needs the fewest hints.
/// Search with its [`numbering`](Self::numbering), then [`pick`](Self::pick) from the answer.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    number: Option<usize>,
    arrangement: Option<Arrangement>,
    hints: Option<Hints>,
    given: Vec<Polygon>,
}

/// The solution that a [`Choice`] picked, with its puzzle and target.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chosen {
    puzzle: Puzzle,
    target: Target,
    /// The whole solution.
    pub arrangement: Arrangement,
    /// Its solution number and how many solutions there are, if it is among numbered ones.
    pub rank: Option<(usize, usize)>,
    /// The pieces to reveal, if hints were asked for.
    pub hints: Option<Vec<usize>>,
    /// Whether rounded numbers leave it in doubt how many solutions there are.
    is_in_doubt: bool,
}

impl Choice {
    /// Solution 1 if the solutions can be numbered promptly, and otherwise the first found.
    pub fn new() -> Self {
        Self::default()
    }

    /// The solution with this number, counted from 1.
    #[must_use]
    pub fn number(self, number: usize) -> Self {
        Self { number: Some(number), arrangement: None, ..self }
    }

    /// This solution, which the caller already has.
    #[must_use]
    #[doc(hidden)]
    pub fn arrangement(self, arrangement: Arrangement) -> Self {
        Self { number: None, arrangement: Some(arrangement), ..self }
    }

    /// The same choice, with only some pieces revealed.
    #[must_use]
    pub fn hints(self, hints: Hints) -> Self {
        Self { hints: Some(hints), ..self }
    }

    /// The same choice, for a solver with these [given](stomakhion_solver::Solver::given) pieces. Any hints are shown
    /// besides them.
    #[must_use]
    pub fn given(self, given: &Arrangement) -> Self {
        Self { given: given.pieces().iter().map(|piece| piece.outline().clone()).collect(), ..self }
    }

    /// What to ask of [`Solver::answer`](stomakhion_solver::Solver::answer).
    pub fn numbering(&self) -> Numbering {
        if self.number.is_some() || self.hints == Some(Hints::Unique) {
            Numbering::Always
        } else if self.arrangement.is_some() {
            Numbering::Never
        } else {
            Numbering::IfPrompt
        }
    }

    /// The chosen solution and its hints.
    ///
    /// # Errors
    ///
    /// If the answer has no such solution, or lacks numbers that this choice needs, or as for
    /// [`hints::fewest`]. An answer whose numbering was stopped gives [`SearchError::Stopped`], because another
    /// run might pick another solution.
    pub fn pick(&self, answer: &Answer) -> Result<Chosen, Error> {
        if let Some(doubt) = answer.doubt().filter(|_| self.hints == Some(Hints::Unique)) {
            return Err(SearchError::Undecided(doubt.to_owned()).into());
        }
        let mut chosen = match answer.solutions() {
            Some(solutions) => self.pick_numbered(answer, solutions)?,
            None => {
                let first =
                    answer.arrangement().map_err(|obstacle| Error::NoSolution(obstacle.clone().into()))?;
                if answer.was_stopped() {
                    return Err(SearchError::Stopped.into());
                }
                if self.numbering() == Numbering::Always {
                    return Err(Error::Unnumbered);
                }
                Chosen::new(answer, self.arrangement.clone().unwrap_or(first))
            }
        };
        let pieces = chosen.arrangement.pieces();
        let given = Vec::from_iter((0..pieces.len()).filter(|&at| self.given.contains(pieces[at].outline())));
        if let Some(Hints::Count(count)) = self.hints {
            chosen.hints =
                Some(hints::in_order(&chosen.arrangement, &given).into_iter().take(count).collect());
        }
        if let Some(hints) = &mut chosen.hints {
            hints.extend(given);
        }
        Ok(chosen)
    }

    fn pick_numbered(&self, answer: &Answer, solutions: &Solutions) -> Result<Chosen, Error> {
        let (count, is_unique) = (solutions.total(), self.hints == Some(Hints::Unique));
        let (number, arrangement, mut hints) = if let Some(arrangement) = &self.arrangement {
            (solutions.number_of(arrangement), arrangement.clone(), None)
        } else {
            let (number, hints) = match self.number {
                None if is_unique => {
                    hints::fewest_of_all(solutions).map(|(number, hints)| (number, Some(hints)))?
                }
                number => (number.or(solutions.numbers().next()).unwrap_or(1), None),
            };
            let missing = if (1..=count).contains(&number) {
                Error::NotACompletion(number)
            } else {
                Error::NoSuchSolution { number, count }
            };
            (Some(number), solutions.get(number).ok_or(missing)?, hints)
        };
        if is_unique && hints.is_none() {
            hints = Some(hints::fewest(solutions, &arrangement)?);
        }
        Ok(Chosen { rank: number.map(|number| (number, count)), hints, ..Chosen::new(answer, arrangement) })
    }
}

impl Chosen {
    fn new(answer: &Answer, arrangement: Arrangement) -> Self {
        let (puzzle, target) = (answer.puzzle().clone(), answer.target().clone());
        Self { puzzle, target, arrangement, rank: None, hints: None, is_in_doubt: answer.doubt().is_some() }
    }

    /// The whole solution, or only its hints if any were asked for.
    pub fn figure(&self) -> Figure {
        let figure = Figure::on(&self.target, &self.arrangement).among(&self.target, &self.puzzle);
        self.hints.iter().fold(figure, |figure, hints| figure.revealing(hints))
    }

    /// The pieces that the figure shows.
    #[doc(hidden)]
    pub fn shown(&self) -> Arrangement {
        let is_shown = |index| self.hints.as_ref().is_none_or(|hints| hints.contains(&index));
        let pieces = self.arrangement.pieces().iter().enumerate();
        Arrangement::new(pieces.filter(|&(index, _)| is_shown(index)).map(|(_, piece)| piece.clone()))
    }

    /// The challenge for a [`Kit`](crate::Kit), with a heading, the hints and the number of solutions.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAnswer`] unless the arrangement fills the target.
    pub fn challenge(&self) -> Result<Challenge, Error> {
        let Self { puzzle, target, arrangement, .. } = self;
        let used = puzzle.only(arrangement.pieces().iter().map(|piece| piece.name())).ok();
        let challenge = match used.filter(|used| used.pieces().len() < puzzle.pieces().len()) {
            Some(used) => Challenge::new(&used, target, arrangement)?.among(target, puzzle),
            None => Challenge::new(puzzle, target, arrangement)?,
        };
        let challenge = challenge.title(if target.is_home() { "Together again" } else { target.title() });
        let challenge = challenge.hints(self.hints.clone().unwrap_or_default());
        let rank = self.rank.filter(|_| !self.is_in_doubt);
        Ok(rank.iter().fold(challenge, |challenge, &(_, count)| challenge.solutions(count)))
    }
}
