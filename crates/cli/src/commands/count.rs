//! `count`: how many solutions there are.

use clap::Args;
use serde::Serialize;
use stomakhion::solver::Counts;

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::interrupt;
use crate::loading::inputs::ProblemOptions;
use crate::output::terminal::{outln, print_json};
use crate::problem::Problem;
use stomakhion_text::grouped;

/// Count the solutions
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion count
  stomakhion count rhombus --no-flip
  stomakhion count my-figure.toml --puzzle tangram --json")]
pub(crate) struct Count {
    #[command(flatten)]
    problem: ProblemOptions,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// The fields of a [`Report`], for a drawing that is near to no figure.
#[derive(Default, Serialize)]
struct NoFigure<'a> {
    distinct: u64,
    tilings: u64,
    labelled: u64,
    symmetries: usize,
    complete: bool,
    reason: &'a str,
}

impl Count {
    pub(crate) fn run(self) -> Outcome {
        let problem = match self.problem.load(&self.search) {
            Err(Failure::Message(Status::No, reason)) => return self.count_none(&reason),
            problem => problem?,
        };
        let report = self.search.solve(&problem, |solver| {
            let counts = solver.count()?;
            let obstacle =
                (counts.complete && counts.tilings.is_zero()).then(|| solver.obstacle().ok().flatten());
            Ok(Report { counts, reason: obstacle.flatten().map(|obstacle| obstacle.to_string()) })
        })?;
        if self.json {
            print_json(&report)?;
        } else {
            self.describe(&problem, &report)?;
        }
        Ok(if report.counts.complete { Status::Yes } else { interrupt::cut_short() })
    }

    fn count_none(&self, reason: &str) -> Outcome {
        if self.json {
            print_json(&NoFigure { complete: true, symmetries: 1, reason, ..NoFigure::default() })?;
        } else {
            outln!("0 solutions: {reason}")?;
        }
        Ok(Status::Yes)
    }

    fn describe(&self, problem: &Problem, Report { counts, reason }: &Report) -> Outcome<()> {
        outln!("{problem}. {}", self.search.rules())?;
        if let Some(reason) = reason {
            return outln!("0 solutions: {reason}.");
        }
        if !counts.complete {
            outln!("INCOMPLETE: the search was stopped. There are at least:")?;
        }
        let distinct = match counts.symmetries {
            1 => "the same as the tilings, since the target has no symmetry".to_owned(),
            symmetries => format!("copies under the target's {symmetries} symmetries count as one"),
        };
        let rows = [
            (grouped(&counts.distinct), "distinct", distinct.as_str()),
            (
                grouped(&counts.tilings),
                "tilings",
                "the target held still; congruent pieces are interchangeable",
            ),
            (grouped(&counts.labelled), "labelled", "the target held still; every piece is told apart"),
        ];
        let width = rows[2].0.len();
        rows.iter().try_for_each(|(number, name, meaning)| outln!("  {number:>width$} {name:<9} {meaning}"))
    }
}
