//! What `draw`, `print` and `cut` work from: a saved arrangement, or a solution of a target, and its hints.

use std::path::Path;

use clap::Args;
use stomakhion::sheets::{Figure, hints};
use stomakhion::solver::{Obstacle, Saved, SearchError, Solutions};
use stomakhion::{Arrangement, Solver, Target, catalogue};

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::files;
use crate::loading::drawings::DrawingOptions;
use crate::loading::inputs::PuzzleOption;
use crate::problem::Problem;

#[derive(Args)]
pub(crate) struct HintsOption {
    /// Show only this many pieces, the most helpful first; `unique` shows the fewest that leave one solution
    #[arg(long, value_name = "N|unique", value_parser = parse_hints)]
    pub(crate) hints: Option<Hints>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hints {
    Count(usize),
    Unique,
}

fn parse_hints(typed: &str) -> Result<Hints, &'static str> {
    if typed.eq_ignore_ascii_case("unique") {
        return Ok(Hints::Unique);
    }
    typed.parse().map(Hints::Count).map_err(|_| "give a number of pieces, or `unique`")
}

/// A problem, and the arrangement that came with it if it was read from a saved one.
pub(crate) struct Subject {
    pub(crate) problem: Problem,
    saved: Option<Arrangement>,
}

pub(crate) struct Answer {
    pub(crate) arrangement: Arrangement,
    /// Its solution number and how many solutions there are, where the search found that out.
    pub(crate) rank: Option<(usize, usize)>,
    pub(crate) hints: Option<Vec<usize>>,
}

impl From<Problem> for Subject {
    fn from(problem: Problem) -> Self {
        Self { problem, saved: None }
    }
}

impl Subject {
    pub(crate) fn load(
        puzzle: &PuzzleOption,
        drawing: &DrawingOptions,
        name: Option<&Path>,
        search: &SearchOptions,
    ) -> Outcome<Self> {
        let Some(path) = name.filter(|name| files::extension(name) == "json") else {
            return puzzle.problem(name, drawing, &search.effort).map(Self::from);
        };
        let mut saved =
            Saved::from_json(&files::read_text(path)?).map_err(|error| Failure::in_file(path, error))?;
        let puzzle = puzzle.given()?.or(saved.puzzle.take()).unwrap_or_else(catalogue::stomakhion);
        // A piece's colour comes from its place in the list.
        let mut pieces = saved.arrangement.pieces().to_vec();
        pieces.sort_by_key(|placed| puzzle.pieces().iter().position(|piece| piece.name() == placed.name()));
        saved.arrangement = Arrangement::new(pieces);

        let wrong = |fault: &dyn std::fmt::Display| {
            Failure::Message(Status::No, format!("{} is wrong: {fault}.", path.display()))
        };
        let shape = saved
            .arrangement
            .shape()
            .map_err(|error| wrong(&format_args!("its pieces make no shape: {error}")))?;
        let target = match saved.target.take() {
            Some(target) if !shape.motions_onto(target.shape()).is_empty() => {
                Target::new(target.name(), shape).with_title(target.title())
            }
            Some(target) => target,
            None => Target::new(files::stem(path), shape),
        };
        saved
            .arrangement
            .verify(&puzzle, &target, saved.flips && search.flips())
            .map_err(|fault| wrong(&fault))?;
        Ok(Self { problem: Problem { puzzle, target }, saved: Some(saved.arrangement) })
    }

    /// The saved arrangement, or else solution `number`. Without a number it is solution 1, or for unique hints
    /// the solution that needs the fewest.
    pub(crate) fn answer(
        &self,
        search: &SearchOptions,
        number: Option<usize>,
        hints: Option<Hints>,
    ) -> Outcome<Answer> {
        let Problem { puzzle, target } = &self.problem;
        if let Some(Hints::Count(count)) = hints
            && count > puzzle.pieces().len()
        {
            let pieces = puzzle.pieces().len();
            return Err(Failure::bad_input(format_args!(
                "--hints {count} is too many: there are {pieces} pieces"
            )));
        }
        let saved = self.saved.clone().filter(|_| number.is_none());
        let is_unique = hints == Some(Hints::Unique);
        let found = match &saved {
            Some(saved) if !is_unique => Ok(Findings::One(saved.clone())),
            _ => search.solve(&self.problem, |solver| find(solver, is_unique || number.is_some()))?,
        };
        let mut answer = match found {
            Ok(Findings::One(arrangement)) => Answer { arrangement, rank: None, hints: None },
            Ok(Findings::All(solutions)) => choose(&solutions, saved, number, is_unique)?,
            Err(obstacle) => return Err(no_solution(target, &obstacle)),
        };
        if let Some(Hints::Count(count)) = hints {
            answer.hints = Some(hints::in_order(&answer.arrangement)[..count].to_vec());
        }
        Ok(answer)
    }
}

impl Answer {
    /// The whole answer, or only its hints if any were asked for.
    pub(crate) fn figure(&self, target: &Target) -> Figure {
        let figure = Figure::solved(target.shape(), &self.arrangement);
        self.hints.iter().fold(figure, |figure, hints| figure.revealing(hints))
    }
}

pub(crate) fn no_solution(target: &Target, obstacle: &Obstacle) -> Failure {
    Failure::Message(Status::No, format!("No solution for {}: {obstacle}.", target.name()))
}

pub(crate) fn no_such_solution(number: usize, solutions: &Solutions) -> Failure {
    Failure::bad_input(format_args!("there is no solution {number}; choose from 1 to {}", solutions.len()))
}

pub(crate) enum Findings {
    One(Arrangement),
    All(Box<Solutions>),
}

/// Every solution, unless that would be slow and one will do.
pub(crate) fn find(solver: &Solver, needs_all: bool) -> Result<Result<Findings, Box<Obstacle>>, SearchError> {
    let Some(first) = solver.any()? else {
        return Ok(Err(solver.obstacle()?.unwrap_or(Obstacle::Exhausted).into()));
    };
    let solutions = if needs_all { Some(solver.solutions()?) } else { solver.prompt_solutions()? };
    Ok(Ok(solutions.map_or(Findings::One(first), |solutions| Findings::All(solutions.into()))))
}

fn choose(
    solutions: &Solutions,
    saved: Option<Arrangement>,
    number: Option<usize>,
    is_unique: bool,
) -> Outcome<Answer> {
    let (number, mut hints) = match (&saved, number) {
        (Some(saved), _) => (solutions.number_of(saved).unwrap_or(1), None),
        (None, None) if is_unique => {
            let (number, hints) = hints::fewest_of_all(solutions).map_err(Failure::bad_input)?;
            (number, Some(hints))
        }
        (None, number) => (number.unwrap_or(1), None),
    };
    let arrangement =
        saved.or_else(|| solutions.get(number)).ok_or_else(|| no_such_solution(number, solutions))?;
    if is_unique && hints.is_none() {
        hints = Some(hints::fewest(solutions, &arrangement).map_err(Failure::bad_input)?);
    }
    Ok(Answer { arrangement, rank: Some((number, solutions.len())), hints })
}
