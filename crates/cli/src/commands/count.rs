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
struct Answer {
    #[serde(flatten)]
    counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Count {
    pub(crate) fn run(self) -> Outcome {
        let problem = match self.problem.load(&self.search.effort) {
            Err(Failure::Message(Status::No, reason)) => return self.count_none(&reason),
            problem => problem?,
        };
        let answer = self.search.solve(&problem, |solver| {
            let counts = solver.count()?;
            let obstacle =
                (counts.complete && counts.tilings.is_zero()).then(|| solver.obstacle().ok().flatten());
            Ok(Answer { counts, reason: obstacle.flatten().map(|obstacle| obstacle.to_string()) })
        })?;
        if self.json {
            print_json(&answer)?;
        } else {
            self.describe(&problem, &answer)?;
        }
        Ok(if answer.counts.complete { Status::Yes } else { interrupt::cut_short() })
    }

    /// For a drawing that is near to no figure.
    fn count_none(&self, reason: &str) -> Outcome {
        if self.json {
            print_json(&serde_json::json!({
                "distinct": 0, "tilings": 0, "labelled": 0, "symmetries": 1, "complete": true, "reason": reason
            }))?;
        } else {
            outln!("0 solutions: {reason}")?;
        }
        Ok(Status::Yes)
    }

    fn describe(&self, problem: &Problem, Answer { counts, reason }: &Answer) -> Outcome<()> {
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
