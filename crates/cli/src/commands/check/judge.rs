//! Loads one file and hands it to the checker.

use std::path::Path;
use std::time::Duration;

use stomakhion::Puzzle;
use stomakhion::silhouette::Checker;
use stomakhion::solver::Watch;

use super::each::NamedFigure;
use super::finding::{Checked, Finding};
use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome};
use crate::loading::drawings::{self, DrawingOptions};
use crate::loading::inputs::{PuzzleOption, refuse_some_for_drawing};
use crate::problem::Problem;

pub(super) struct Judge<'a> {
    /// The pieces for a drawing. An exact target may name its own.
    pub(super) puzzle: Puzzle,
    pub(super) puzzle_option: &'a PuzzleOption,
    pub(super) drawing: &'a DrawingOptions,
    pub(super) search: &'a SearchOptions,
    pub(super) is_pictured: bool,
    pub(super) suggestions: usize,
    pub(super) time_limit: Option<Duration>,
}

impl Judge<'_> {
    pub(super) fn judge(&self, path: &Path, figure: Option<&NamedFigure>, batch: &Watch) -> Finding {
        if batch.is_stopped() {
            return Finding::interrupted(path);
        }
        let watch = self.time_limit.map_or_else(|| batch.clone(), |limit| batch.with_time_limit(limit));
        let mut finding = match self.check(path, figure, &watch) {
            Ok(checked) => Finding::new(path, checked),
            Err(failure) => Finding::unreadable(path, failure),
        };
        finding.figure_name = figure.map(|(name, _)| name.clone());
        finding
    }

    fn check(&self, path: &Path, figure: Option<&NamedFigure>, watch: &Watch) -> Outcome<Checked> {
        if path.is_dir() {
            return Err(Failure::in_file(path, "this folder holds no drawing, picture or TOML file"));
        }
        let is_drawing = drawings::is_drawing(path);
        let (report, puzzle) = if is_drawing {
            let drawing = figure.map_or_else(|| self.drawing.read(path), |(_, figure)| Ok(figure.clone()))?;
            refuse_some_for_drawing(path, self.search)?;
            if self.search.given().is_some() {
                return Err(Failure::in_file(
                    path,
                    "--given needs an exact target here; --save makes one from a drawing",
                ));
            }
            (self.checker(&self.puzzle, watch).check_drawing(&drawing), self.puzzle.clone())
        } else {
            let Problem { puzzle, target } =
                self.puzzle_option.problem(Some(path), self.drawing, self.search)?;
            let checker = self.checker(&puzzle, watch).some(self.search.some());
            (self.search.given().into_iter().fold(checker, Checker::given).check_target(&target), puzzle)
        };
        let mut report = report.map_err(|error| Failure::in_file(path, error))?;
        report.notes.extend((report.figures.len() > 1).then(|| drawings::SEVERAL_FIGURES.to_owned()));
        Ok(Checked { report, puzzle, is_drawing })
    }

    fn checker<'p>(&self, puzzle: &'p Puzzle, watch: &Watch) -> Checker<'p> {
        Checker::new(puzzle)
            .tolerance(self.drawing.tolerance)
            .partial_filling(self.is_pictured)
            .suggestions(self.suggestions)
            .watch(watch)
    }
}
