//! A figure to make, with a proved answer.

use stomakhion_solver::{Arrangement, Difficulty, Grade, Puzzle, Target};

use crate::{Error, Figure};

/// A target and an answer that has been verified: nothing else can go into a [`Kit`](crate::Kit).
#[derive(Clone, Debug)]
pub struct Challenge {
    title: String,
    difficulty: Difficulty,
    solutions: Option<usize>,
    hints: Vec<usize>,
    pub(super) answer: Figure,
    pub(super) allows_flips: bool,
    leaves_pieces: bool,
}

impl Challenge {
    /// The challenge of making `target`.
    ///
    /// # Errors
    ///
    /// [`Error::WrongAnswer`] unless `answer` passes [`Arrangement::verify`].
    pub fn new(puzzle: &Puzzle, target: &Target, answer: &Arrangement, flips: bool) -> Result<Self, Error> {
        answer.verify(puzzle, target, flips)?;
        let difficulty = Difficulty::of(puzzle, target);
        // Green, gold, red and blue, so that a grade is known at a glance.
        let tone = match difficulty.grade() {
            Grade::Easy => 5,
            Grade::Medium => 1,
            Grade::Hard => 3,
            _ => 0,
        };
        Ok(Self {
            title: target.title().to_owned(),
            difficulty,
            solutions: None,
            hints: Vec::new(),
            answer: Figure { tone: Some(tone), ..Figure::solved(target.shape(), answer) },
            allows_flips: flips,
            leaves_pieces: false,
        })
    }

    /// The challenge for one who has all of `puzzle`, of which `target` takes only some.
    pub(crate) fn among(self, target: &Target, puzzle: &Puzzle) -> Self {
        Self { answer: self.answer.among(target, puzzle), leaves_pieces: true, ..self }
    }

    /// The challenge with these pieces of the answer shown: see [`hints`](crate::hints).
    #[must_use]
    pub fn hints(self, hints: Vec<usize>) -> Self {
        Self { hints, ..self }
    }

    /// The challenge with a note of how many distinct solutions it has.
    #[must_use]
    pub fn solutions(self, count: usize) -> Self {
        Self { solutions: Some(count), ..self }
    }

    pub(super) fn question(&self) -> Figure {
        self.answer.clone().revealing(&self.hints)
    }

    pub(super) fn heading(&self, number: usize) -> String {
        format!("{number}. {}", self.title)
    }

    /// The difficulty in dots and in a word.
    pub(super) fn rating(&self) -> (&'static str, &'static str) {
        match self.difficulty.grade() {
            Grade::Easy => ("●○○○", "Easy"),
            Grade::Medium => ("●●○○", "Medium"),
            Grade::Hard => ("●●●○", "Hard"),
            _ => ("●●●●", "Fiendish"),
        }
    }

    pub(super) fn summary(&self) -> String {
        let (dots, grade) = self.rating();
        let note = match (self.hints.len(), self.solutions) {
            (0, None) => String::new(),
            (0, Some(1)) => " There is just one solution.".to_owned(),
            (0, Some(count)) => format!(" There are {count} different solutions."),
            (1, _) => " One is placed for you.".to_owned(),
            (count, _) => format!(" {count} are placed for you."),
        };
        let pieces = if self.leaves_pieces { "some of the pieces" } else { "all the pieces" };
        format!("{dots}  {grade}. Cover the figure with {pieces}.{note}")
    }
}
