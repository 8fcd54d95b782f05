//! `print`: a booklet at true size, cards, a poster, or the pieces' areas.

use std::path::{PathBuf, absolute};

use clap::Args;
use stomakhion::diagram::{Paper, Scene};
use stomakhion::sheets::{Challenge, Style, hints::Hints};
use stomakhion::{Puzzle, Target, kit, names};

use crate::args::hints::HintsOption;
use crate::args::language::LanguageOption;
use crate::args::question::QuestionOptions;
use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::loading::drawings::DrawingOptions;
use crate::loading::inputs::PuzzleOption;
use crate::loading::subject::{Subject, all_solutions};
use crate::output::figures::{self, SheetContents, gathered};
use crate::output::picture::{Format, PaperOption, PictureOptions, parse_size};
use crate::output::terminal::note;
use crate::problem::Problem;

const MAX_TARGETS: usize = 500;

/// Print a kit at true size, challenge cards, a poster, or the pieces' areas
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion print -o kit.pdf
  stomakhion print rhombus square --size 120mm --paper letter --hints 3 -o lesson.pdf
  stomakhion print --theme photocopy --answers key.pdf -o worksheets.pdf
  stomakhion print --cards -o cards.pdf
  stomakhion print --poster --paper A1 -o poster.pdf")]
pub(crate) struct Print {
    /// The figures, in order: names, targets, drawings or saved arrangements [default: a dozen, easy to hard]
    #[arg(value_name = "TARGET", num_args = 0..=MAX_TARGETS)]
    targets: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Save as .pdf, or as a numbered .svg or .png for each page
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Reduced figures, several to a page, with the answers on the back
    #[arg(long, group = "kind")]
    cards: bool,
    /// Every solution of one target on one sheet [default paper: A2]
    #[arg(long, group = "kind", conflicts_with_all = ["size", "hints", "answers", "no_answers"])]
    poster: bool,
    /// The pieces on their grid, with their areas as fractions of the whole
    #[arg(long, group = "kind", conflicts_with_all = ["targets", "size", "hints", "answers", "no_answers"])]
    areas: bool,
    /// The side of the square that has the pieces' area [default: as large as lets every figure fit a page]
    #[arg(long, value_name = "LENGTH", value_parser = parse_size, allow_hyphen_values = true)]
    size: Option<f64>,
    #[command(flatten)]
    hints: HintsOption,
    /// Put the answers in this file instead
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Leave the answers out
    #[arg(long, conflicts_with = "answers")]
    no_answers: bool,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    paper: PaperOption,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    drawing: DrawingOptions,
    #[command(flatten)]
    question: QuestionOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl Print {
    pub(crate) fn run(mut self) -> Outcome {
        self.search.ask(&self.question)?;
        self.check_destinations()?;
        if self.poster {
            self.picture.save_pages(&self.output, &[self.poster()?])?;
            return Ok(Status::Yes);
        }
        let (puzzle, challenges) =
            if self.areas { (self.puzzle.load()?, Vec::new()) } else { self.challenges()? };
        let mut kit = kit::of(&puzzle, challenges).paper(self.paper.or_a4()).theme(self.picture.theme);
        if let Some(title) = &self.picture.title {
            kit = kit.title(title);
        }
        if let Some(size) = self.size {
            kit = kit.size(size);
        }

        let with_answers = !self.no_answers && self.answers.is_none();
        if self.areas {
            self.picture.save_pages(&self.output, &[kit.areas()])?;
        } else if self.cards {
            self.picture.save_pages(&self.output, &kit.cards(with_answers))?;
        } else {
            let pages = kit.booklet(with_answers).map_err(|error| Failure::in_file(&self.output, error))?;
            self.picture.save_pages(&self.output, &pages)?;
            note(format_args!("The set's size is {:.0} mm. Print at 100%.", kit.true_size()));
        }
        if let Some(path) = &self.answers {
            self.picture.save_pages(path, &kit.answer_key())?;
        }
        self.language.warn_of_fallbacks();
        Ok(Status::Yes)
    }

    fn check_destinations(&self) -> Outcome<()> {
        Format::required(&self.output)?;
        let Some(answers) = &self.answers else { return Ok(()) };
        if absolute(answers).ok() == absolute(&self.output).ok() {
            return Err(Failure::in_file(answers, "this is also the output; give the answers another name"));
        }
        Format::required(answers).map(drop)
    }

    fn challenges(&self) -> Outcome<(Puzzle, Vec<Challenge>)> {
        let named = self
            .targets
            .iter()
            .map(|name| Subject::load(&self.puzzle, &self.drawing, Some(name), &self.search));
        let subjects =
            if self.targets.is_empty() { self.default_subjects()? } else { named.collect::<Outcome<_>>()? };
        let Some(puzzle) = subjects.first().map(|first| first.problem.puzzle.clone()) else {
            return Err(Failure::bad_input("these pieces make no built-in figure; name a target to print"));
        };
        let challenge = |subject: &Subject| {
            let target = &subject.problem.target;
            if subject.problem.puzzle.pieces() != puzzle.pieces() {
                let (name, ours, theirs) = (target.name(), puzzle.name(), subject.problem.puzzle.name());
                return Err(Failure::bad_input(format_args!(
                    "{name} is for {theirs}, not {ours}; choose one set with --puzzle"
                )));
            }
            // A challenge shows the given pieces, as it does hints.
            let hints = self.hints.hints.or(self.search.given().map(|_| Hints::Count(0)));
            let chosen = subject.choose(&self.search, None, hints)?;
            let target = &target.clone().with_title(names::of_target(target, &self.language.lang));
            chosen.challenge(&puzzle, target, self.search.flips()).map_err(Failure::bad_input)
        };
        let challenges = subjects.iter().map(challenge).collect::<Outcome<_>>()?;
        Ok((puzzle, challenges))
    }

    fn default_subjects(&self) -> Outcome<Vec<Subject>> {
        if self.search.given().is_some() {
            return Ok(vec![Subject::load(&self.puzzle, &self.drawing, None, &self.search)?]);
        }
        let puzzle = self.puzzle.load()?;
        let problem = |target: &Target| Problem { puzzle: puzzle.clone(), target: target.clone() };
        let is_solvable =
            |target: &Target| self.search.solve(&problem(target), |solver| Ok(solver.any()?.is_some()));
        Ok(kit::standard_targets(&puzzle, is_solvable)?.iter().map(|target| problem(target).into()).collect())
    }

    fn poster(&self) -> Outcome<Scene> {
        if self.targets.len() > 1 {
            return Err(Failure::bad_input("a poster shows the solutions of one target; name only one"));
        }
        let problem = Subject::load(
            &self.puzzle,
            &self.drawing,
            self.targets.first().map(PathBuf::as_path),
            &self.search,
        )?
        .problem;
        let solutions = all_solutions(&problem, &self.search)?;
        let found = gathered(&self.output, solutions.numbers().map(Some).zip(solutions.iter()))?;
        let contents = SheetContents {
            flips: self.search.flips(),
            is_every_solution: self.search.given().is_none(),
            keeps_copies: false,
        };
        let paper = self.paper.paper.unwrap_or(Paper::A2);
        figures::sheet(&self.picture, Style::new(self.picture.theme), Some(paper), &problem, &found, contents)
            .map_err(|error| Failure::in_file(&self.output, error))
    }
}
