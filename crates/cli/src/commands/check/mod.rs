//! `check`: whether the pieces can make a design, in how many ways, and if not, why.

mod each;
mod finding;
mod judge;
mod print;
mod save;

use std::io::{self, IsTerminal};
use std::panic;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;
use stomakhion::solver::Watch;

use crate::args::question::QuestionOptions;
use crate::args::search::SearchOptions;
use crate::exit::{Outcome, Status};
use crate::interrupt;
use crate::loading::drawings::DrawingOptions;
use crate::loading::folders;
use crate::loading::inputs::PuzzleOption;
use crate::output::terminal::{print_json, with_progress};
use each::NamedFigure;
use finding::Finding;
use judge::Judge;
use save::SaveOptions;

#[derive(Args)]
#[command(
    before_help = "Examples:
  stomakhion check cat.svg
  stomakhion check cat.svg -o report.png --save cat.toml
  stomakhion check house.svg --pick 1 --save house.toml
  stomakhion check sheet.svg --select fox --puzzle tangram
  stomakhion check worksheet.jpg --each
  stomakhion check designs/ --csv",
    after_help = "A time limit is for each file. Without one, each search ends after a fixed amount of work."
)]
pub(crate) struct Check {
    /// Drawings (SVG, DXF), pictures (PNG, JPEG, BMP, GIF, WebP) or TOML files, folders of them, or built-in targets
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Judge each figure of a page on its own, in reading order
    #[arg(long, conflicts_with = "select", help_heading = "Drawings")]
    each: bool,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Unless a design is solved, offer up to this many figures that do work; 0 for none
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=24))]
    suggestions: u8,
    #[command(flatten)]
    save: SaveOptions,
    #[command(flatten)]
    drawing: DrawingOptions,
    #[command(flatten)]
    question: QuestionOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl Check {
    pub(crate) fn run(mut self) -> Outcome {
        self.search.ask(&self.question)?;
        self.puzzle.take_selection(&mut self.drawing.select, &self.files);
        let (designs, figures) = match self.each {
            true => each::split(self.designs(), &self.drawing),
            false => (self.designs(), Vec::new()),
        };
        let is_batch = designs.len() > 1 || self.files.iter().any(|path| path.is_dir());
        self.save.check(&designs, is_batch, self.suggestions.into())?;
        self.search.effort.start_threads()?;
        let judge = Arc::new(Judge {
            puzzle: self.puzzle.load(&self.search)?,
            puzzle_option: self.puzzle,
            drawing: self.drawing,
            search: self.search,
            is_pictured: self.save.is_pictured(),
            suggestions: self.suggestions.into(),
            preview: (!(is_batch || self.json || self.csv) && io::stdout().is_terminal())
                .then(|| self.save.shown().1),
        });
        let watch = Watch::new();
        let findings = {
            let stopper = watch.clone();
            let _catch = interrupt::catch(move || stopper.stop());
            judge_all(&judge, &designs, &figures, &watch)
        };

        match &findings[..] {
            _ if self.json => findings.iter().try_for_each(print_json),
            _ if self.csv => print::csv(&findings),
            [finding] if !is_batch => print::in_full(finding, self.save.shown()),
            _ => print::table(&findings),
        }?;
        let saved = self.save.write(&designs, &findings, is_batch);
        let worst = findings.iter().map(Finding::status).fold(saved, Status::max);
        Ok(if watch.is_stopped() { Status::Interrupted } else { worst })
    }

    /// Each folder gives way to the designs in it, by name. One with none stays, to be reported.
    fn designs(&self) -> Vec<PathBuf> {
        let expanded = |path: &PathBuf| {
            let inside = folders::designs_in(path);
            if inside.is_empty() { vec![path.clone()] } else { inside }
        };
        self.files.iter().flat_map(expanded).collect()
    }
}

fn judge_all(
    judge: &Arc<Judge>,
    designs: &[PathBuf],
    figures: &[Option<NamedFigure>],
    watch: &Watch,
) -> Vec<Finding> {
    let threads = rayon::current_num_threads();
    let (workers, begun) = (threads.min(designs.len()), AtomicUsize::new(0));
    let next = || {
        let index = begun.fetch_add(1, Ordering::Relaxed);
        let figure = figures.get(index).and_then(Option::as_ref);
        Some((index, judge.judge(designs.get(index)?, figure, threads / workers, watch)))
    };
    let progress =
        || format!("checking {} of {}", begun.load(Ordering::Relaxed).min(designs.len()), designs.len());
    let mut findings: Vec<(usize, Finding)> = with_progress(progress, || {
        thread::scope(|scope| {
            let work = || std::iter::from_fn(next).collect::<Vec<_>>();
            let running: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            running
                .into_iter()
                .flat_map(|worker| worker.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
                .collect()
        })
    });
    findings.sort_by_key(|&(index, _)| index);
    findings.into_iter().map(|(_, finding)| finding).collect()
}
