//! Choosing the solution to show, and its hints.

use stomakhion_exact::Polygon;
use stomakhion_solver::{Answer, Arrangement, Numbering, Puzzle, SearchError, Solutions, Target};
use stomakhion_text::capitalised;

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

/// The solution that a [`Choice`] picked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chosen {
    /// The whole solution.
    pub arrangement: Arrangement,
    /// Its solution number and how many solutions there are, if it is among numbered ones.
    pub rank: Option<(usize, usize)>,
    /// The pieces to reveal, if hints were asked for.
    pub hints: Option<Vec<usize>>,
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
        let mut chosen = match answer {
            Answer::Numbered(solutions) => self.pick_numbered(solutions)?,
            Answer::Impossible(obstacle) => return Err(Error::NoSolution(obstacle.clone())),
            Answer::Unnumbered { was_stopped: true, .. } => return Err(SearchError::Stopped.into()),
            Answer::Unnumbered { .. } if self.numbering() == Numbering::Always => {
                return Err(Error::Unnumbered);
            }
            Answer::Unnumbered { arrangement, .. } => {
                let arrangement = self.arrangement.as_ref().unwrap_or(arrangement).clone();
                Chosen { arrangement, rank: None, hints: None }
            }
        };
        let pieces = chosen.arrangement.pieces();
        let is_given = |&index: &usize| self.given.contains(pieces[index].outline());
        if let Some(Hints::Count(count)) = self.hints {
            let hidden = hints::in_order(&chosen.arrangement).into_iter().filter(|index| !is_given(index));
            chosen.hints = Some(hidden.take(count).collect());
        }
        if let Some(hints) = &mut chosen.hints {
            hints.extend((0..pieces.len()).filter(is_given));
        }
        Ok(chosen)
    }

    fn pick_numbered(&self, solutions: &Solutions) -> Result<Chosen, Error> {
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
        Ok(Chosen { arrangement, rank: number.map(|number| (number, count)), hints })
    }
}

impl Chosen {
    /// The whole solution, or only its hints if any were asked for.
    pub fn figure(&self, target: &Target) -> Figure {
        let figure = Figure::solved(target.shape(), &self.arrangement);
        self.hints.iter().fold(figure, |figure, hints| figure.revealing(hints))
    }

    /// The pieces that the figure shows.
    pub fn shown(&self) -> Arrangement {
        let is_shown = |index| self.hints.as_ref().is_none_or(|hints| hints.contains(&index));
        let pieces = self.arrangement.pieces().iter().enumerate();
        Arrangement::new(pieces.filter(|&(index, _)| is_shown(index)).map(|(_, piece)| piece.clone()))
    }

    /// The challenge for a [`Kit`](crate::Kit), with a heading, the hints and the number of solutions.
    ///
    /// # Errors
    ///
    /// As for [`Challenge::new`], but that pieces may be left over.
    pub fn challenge(&self, puzzle: &Puzzle, target: &Target) -> Result<Challenge, Error> {
        let title = if target.is_home() { "Together again" } else { target.title() };
        let titled = target.clone().with_title(capitalised(title));
        let used = puzzle.only(self.arrangement.pieces().iter().map(|piece| piece.name())).ok();
        let challenge = match used.filter(|used| used.pieces().len() < puzzle.pieces().len()) {
            Some(used) => Challenge::new(&used, &titled, &self.arrangement)?.among(target, puzzle),
            None => Challenge::new(puzzle, &titled, &self.arrangement)?,
        };
        let challenge = challenge.hints(self.hints.clone().unwrap_or_default());
        Ok(self.rank.iter().fold(challenge, |challenge, &(_, count)| challenge.solutions(count)))
    }
}
