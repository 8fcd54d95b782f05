//! `count`: how many solutions there are.

use clap::Args;
use serde::Serialize;
use stomakhion::solver::{Counts, Subset};

use crate::args::question::QuestionOptions;
use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::interrupt;
use crate::loading::inputs::ProblemOptions;
use crate::output::terminal::{outln, print_json};
use crate::problem::Problem;
use stomakhion_text::{counted, grouped};

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion count
  stomakhion count rhombus --no-flip
  stomakhion count my-figure.toml --puzzle tangram --json
  stomakhion count half.toml --some --by-subset
  stomakhion count 8x8 --puzzle pentominoes --block D4,E4,D5,E5
  stomakhion count --given placed.json")]
pub(crate) struct Count {
    #[command(flatten)]
    problem: ProblemOptions,
    /// With --some, list each choice of pieces that works, and its counts
    #[arg(long)]
    by_subset: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    question: QuestionOptions,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    counts: Counts,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_subset: Option<Vec<Subset>>,
}

/// The fields of a [`Report`], for a drawing that is near to no figure.
#[derive(Default, Serialize)]
struct NoFigure<'a> {
    distinct: u64,
    tilings: u64,
    labelled: u64,
    symmetries: usize,
    /// This and `proved` are always false: the search for a figure is not exhaustive.
    complete: bool,
    proved: bool,
    reason: &'a str,
}

impl Count {
    pub(crate) fn run(mut self) -> Outcome {
        self.search.ask(&self.question)?;
        if self.by_subset && !self.search.some() {
            return Err(Failure::bad_input("--by-subset needs --some, since otherwise every piece is used"));
        }
        let problem = match self.problem.load(&self.search) {
            Err(Failure::Message(Status::No, reason)) => return self.count_none(&reason),
            problem => problem?,
        };
        let mut report = self.search.solve(&problem, |solver| {
            let (counts, subsets) = solver.count_by_subset()?;
            let obstacle =
                (counts.complete && counts.tilings.is_zero()).then(|| solver.obstacle().ok().flatten());
            Ok(Report {
                proved: counts.is_proved(),
                counts,
                reason: obstacle.flatten().map(|obstacle| problem.why_not(&obstacle)),
                by_subset: self.by_subset.then_some(subsets),
            })
        })?;
        report.proved &= !self.problem.is_in_doubt();
        if self.json {
            print_json(&report)?;
        } else {
            self.describe(&problem, &report)?;
        }
        Ok(if report.counts.complete { Status::Yes } else { interrupt::cut_short() })
    }

    fn count_none(&self, reason: &str) -> Outcome {
        if self.json {
            print_json(&NoFigure { symmetries: 1, reason, ..NoFigure::default() })?;
        } else {
            outln!("No solution found, which is not a proof: {reason}")?;
        }
        Ok(Status::No)
    }

    fn describe(&self, problem: &Problem, Report { counts, reason, by_subset, .. }: &Report) -> Outcome<()> {
        outln!("{problem}. {}", self.search.rules())?;
        if let Some(reason) = reason {
            return outln!("0 solutions: {reason}.");
        }
        if let Some(doubt) = counts.doubt.as_ref().filter(|_| counts.tolerance.is_some()) {
            return outln!("Undecided: {doubt}.");
        }
        if !counts.complete {
            outln!("INCOMPLETE: the search was stopped. There are at least:")?;
        }
        let distinct = match (counts.symmetries, self.search.given()) {
            (1, Some(_)) => "the same as the tilings, since no symmetry keeps the given pieces".to_owned(),
            (symmetries, Some(_)) => {
                format!("copies under the {symmetries} symmetries that keep the given pieces count as one")
            }
            (1, None) => "the same as the tilings, since the target has no symmetry".to_owned(),
            (symmetries, None) => format!("copies under the target's {symmetries} symmetries count as one"),
        };
        let mut rows = vec![
            (grouped(&counts.distinct), "distinct", distinct.as_str()),
            (
                grouped(&counts.tilings),
                "tilings",
                "the target held still; congruent pieces are interchangeable",
            ),
            (grouped(&counts.labelled), "labelled", "the target held still; every piece is told apart"),
        ];
        rows.extend(counts.subsets.map(|subsets| {
            (grouped(subsets), "subsets", "choices of pieces that work; congruent pieces are interchangeable")
        }));
        let width = rows[2].0.len();
        rows.iter()
            .try_for_each(|(number, name, meaning)| outln!("  {number:>width$} {name:<9} {meaning}"))?;
        if let Some(tolerance) = counts.tolerance.filter(|_| counts.complete) {
            outln!("Measured, and so not proved: {}, {tolerance}.", counted(&counts.distinct, "solution"))?;
        } else if let Some(doubt) = &counts.doubt {
            outln!("That is not proved: {doubt}.")?;
        }
        by_subset.as_deref().map_or(Ok(()), print_subsets)
    }
}

fn print_subsets(subsets: &[Subset]) -> Outcome<()> {
    let widths = subsets.iter().map(|subset| grouped(&subset.counts.labelled).len());
    let width = widths.fold("labelled".len(), usize::max);
    outln!("\n  {:>width$}  {:>width$}  {:>width$}  pieces", "distinct", "tilings", "labelled")?;
    subsets.iter().try_for_each(|Subset { pieces, counts, .. }| {
        let [distinct, tilings, labelled] =
            [&counts.distinct, &counts.tilings, &counts.labelled].map(grouped);
        outln!("  {distinct:>width$}  {tilings:>width$}  {labelled:>width$}  {}", pieces.join(" "))
    })
}
