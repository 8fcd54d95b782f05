//! `print`: a booklet at true size, a lesson, class sets, cards, a poster, or the pieces' areas.

use std::path::PathBuf;

use clap::Args;
use stomakhion::diagram::{Paper, Scene};
use stomakhion::sheets::{self, Challenge, Hints, Kit, Lesson, Style};
use stomakhion::{Puzzle, Target, kit, names};

use crate::args::hints::HintsOption;
use crate::args::language::LanguageOption;
use crate::args::lengths::parse_size;
use crate::args::question::QuestionOptions;
use crate::args::search::{SearchOptions, search_failure};
use crate::exit::{Failure, Outcome, Status};
use crate::files;
use crate::loading::drawings::DrawingOptions;
use crate::loading::folders;
use crate::loading::inputs::PuzzleOption;
use crate::loading::subject::{Subject, all_solutions};
use crate::output::figures::{SheetContents, captioned, gathered};
use crate::output::picture::{Format, PageOptions, PaperOption};
use crate::output::terminal::note;
use crate::problem::Problem;

const MAX_SETS: i64 = 500;
const KIND: &str = "Instead of the booklet";
const CONTENTS: &str = "Contents";

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion print -o kit.pdf
  stomakhion print rhombus square --size 120mm --paper letter --hints 3 -o two.pdf
  stomakhion print --lesson areas --theme photocopy --answers key.pdf -o lesson.pdf
  stomakhion print --sets 28 --backs -o class.pdf
  stomakhion print --cards --lang de -o karten.pdf
  stomakhion print --poster --paper A1 -o poster.pdf")]
#[command(mut_arg("hints", |hints| hints.help_heading(CONTENTS)))]
pub(crate) struct Print {
    /// The figures, in order: names, targets, drawings, folders of them, or saved arrangements [default: a dozen, easy to hard]
    #[arg(value_name = "TARGET")]
    targets: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Save as .pdf, or as a numbered .svg or .png for each page
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,

    /// Worksheets with a key: shapes (from age 8), areas (12) or counting (16)
    #[arg(long, value_name = "NAME", group = "kind", help_heading = KIND, value_parser = parse_lesson)]
    #[arg(conflicts_with_all = ["hints", "backs", "no_cover", "some", "given"])]
    lesson: Option<Lesson>,
    /// Only pieces: this many numbered sets, several to a page
    #[arg(long, value_name = "N", group = "kind", help_heading = KIND, allow_hyphen_values = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_SETS))]
    #[arg(conflicts_with_all = ["hints", "answers", "no_pieces"])]
    sets: Option<u16>,
    /// Reduced figures, several to a page, with the answers on the back
    #[arg(long, group = "kind", help_heading = KIND, conflicts_with = "backs")]
    cards: bool,
    /// Every solution of one target on one sheet [default paper: A2]
    #[arg(long, group = "kind", help_heading = KIND)]
    #[arg(conflicts_with_all = ["size", "hints", "answers", "no_answers", "all", "backs"])]
    poster: bool,
    /// The pieces on their grid, with their areas as fractions of the whole
    #[arg(long, group = "kind", help_heading = KIND)]
    #[arg(conflicts_with_all = ["targets", "size", "hints", "answers", "no_answers", "all", "backs"])]
    areas: bool,

    /// Take every built-in figure
    #[arg(long, help_heading = CONTENTS, conflicts_with_all = ["targets", "given"])]
    all: bool,
    #[command(flatten)]
    hints: HintsOption,
    /// Add the pieces' backs, to print on both sides
    #[arg(long, help_heading = CONTENTS, conflicts_with = "no_pieces")]
    backs: bool,
    /// Put the answers in this file instead
    #[arg(long, value_name = "FILE", help_heading = CONTENTS)]
    answers: Option<PathBuf>,
    /// Leave the answers out
    #[arg(long, conflicts_with = "answers", help_heading = CONTENTS)]
    no_answers: bool,
    /// Leave out the cover, or the card of instructions
    #[arg(long, help_heading = CONTENTS)]
    no_cover: bool,
    /// Leave out the pieces to cut
    #[arg(long, help_heading = CONTENTS)]
    no_pieces: bool,

    /// The side of the square that has the pieces' area [default: one for each set and paper; 110mm for the stomakhion on A4]
    #[arg(long, value_name = "LENGTH", value_parser = parse_size, allow_hyphen_values = true, help_heading = "Picture")]
    size: Option<f64>,
    #[command(flatten)]
    paper: PaperOption,
    #[command(flatten)]
    picture: PageOptions,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    drawing: DrawingOptions,
    #[command(flatten)]
    question: QuestionOptions,
    #[command(flatten)]
    search: SearchOptions,
}

fn parse_lesson(typed: &str) -> Result<Lesson, &'static str> {
    match typed.to_lowercase().as_str() {
        "shapes" => Ok(Lesson::Shapes),
        "areas" => Ok(Lesson::Areas),
        "counting" => Ok(Lesson::Counting),
        _ => Err("the lessons are shapes, areas and counting"),
    }
}

impl Print {
    pub(crate) fn run(mut self) -> Outcome {
        self.search.ask(&self.question)?;
        self.targets = folders::figures(&self.targets)?;
        self.puzzle.take_selection(&mut self.drawing.select, &self.targets);
        self.check_destinations()?;
        if self.poster {
            self.picture.save_pages(&self.output, &[self.poster()?])?;
        } else {
            let (puzzle, challenges) = self.challenges()?;
            if self.areas {
                puzzle.need_exact("--areas").map_err(Failure::bad_input)?;
            }
            let mut kit = kit::of(&puzzle, challenges, &self.language.lang)
                .paper(self.paper.or_a4())
                .theme(self.picture.theme)
                .cover(!self.no_cover)
                .pieces(!self.no_pieces)
                .backs(self.backs);
            kit = self.picture.title.iter().fold(kit, |kit, title| kit.title(title));
            kit = self.size.into_iter().fold(kit, Kit::size);
            self.save(&kit)?;
        }
        self.language.warn_of_fallbacks();
        Ok(Status::Yes)
    }

    fn save(&self, kit: &Kit<'_>) -> Outcome<()> {
        let with_answers = !self.no_answers && self.answers.is_none();
        let failure = |error| match error {
            sheets::Error::Search(error) => search_failure("the lesson", &error),
            error => Failure::in_file(&self.output, error),
        };
        let (mut pages, mut key) = match (self.lesson, self.sets) {
            (Some(lesson), _) => {
                let (pages, key) = self
                    .search
                    .effort
                    .watched("tilings", |watch| kit.lesson(lesson, watch))?
                    .map_err(failure)?;
                (pages, Some(key))
            }
            (_, Some(count)) => (kit.sets(count.into()).map_err(failure)?, None),
            _ if self.areas => (vec![kit.areas()], None),
            _ if self.cards => (kit.cards(with_answers), None),
            _ => (kit.booklet(with_answers).map_err(failure)?, None),
        };
        pages.extend(key.take_if(|_| with_answers).into_iter().flatten());
        self.picture.save_pages(&self.output, &pages)?;
        if !(self.areas || self.cards) && self.lesson.is_none_or(|lesson| lesson == Lesson::Shapes) {
            let sides = if self.backs { " on both sides, flipping on the long edge," } else { "" };
            note(format_args!("The set's size is {:.0} mm. Print{sides} at 100%.", kit.true_size()));
            let tiled = kit.tiled();
            if !tiled.is_empty() {
                note(format_args!(
                    "Too large for one page, and so printed in parts to join: {}. Larger --paper with the same --size avoids that.",
                    tiled.join(", ")
                ));
            }
        }
        match &self.answers {
            Some(path) => self.picture.save_pages(path, &key.unwrap_or_else(|| kit.answer_key())),
            None => Ok(()),
        }
    }

    fn check_destinations(&self) -> Outcome<()> {
        let paths = || [&self.output].into_iter().chain(&self.answers);
        paths().try_for_each(|path| Format::required(path).map(drop))?;
        files::refuse_clashes(paths())
    }

    fn challenges(&self) -> Outcome<(Puzzle, Vec<Challenge>)> {
        if self.areas || self.sets.is_some() || matches!(self.lesson, Some(Lesson::Areas | Lesson::Shapes)) {
            return Ok((self.pieces()?, Vec::new()));
        }
        let subjects = if self.targets.is_empty() {
            self.default_subjects()?
        } else {
            Subject::load_all(&self.puzzle, &self.drawing, &self.targets, &self.search)?
        };
        let Some(puzzle) = subjects.first().map(|first| first.problem.puzzle.clone()) else {
            return Err(Failure::bad_input("these pieces make no built-in figure; name a target to print"));
        };
        let challenge = |subject: &Subject| {
            let target = &subject.problem.target;
            // A challenge shows the given pieces, as it does hints.
            let hints = self.hints.hints.or(self.search.given().map(|_| Hints::Count(0)));
            let chosen = subject.choose(&self.search, None, hints)?;
            let title = names::of_target(target, &self.language.lang);
            Ok(chosen.challenge().map_err(Failure::bad_input)?.title(&title))
        };
        let challenges = subjects.iter().map(challenge).collect::<Outcome<_>>()?;
        Ok((puzzle, challenges))
    }

    /// For pages with no figure. A target only tells which set is meant.
    fn pieces(&self) -> Outcome<Puzzle> {
        match self.targets.first() {
            Some(name) => {
                Ok(Subject::load(&self.puzzle, &self.drawing, Some(name), &self.search)?.problem.puzzle)
            }
            None => self.puzzle.load_settled(&self.search),
        }
    }

    fn default_subjects(&self) -> Outcome<Vec<Subject>> {
        if self.search.given_file().is_some()
            || self.search.target_flags.flag().is_some()
            || self.lesson == Some(Lesson::Counting)
        {
            return Ok(vec![Subject::load(&self.puzzle, &self.drawing, None, &self.search)?]);
        }
        let puzzle = self.puzzle.load_settled(&self.search)?;
        let problem = |target: &Target| Problem { puzzle: puzzle.clone(), target: target.clone() };
        let is_solvable =
            |target: &Target| self.search.solve(&problem(target), |solver| Ok(solver.any()?.is_some()));
        let targets = if self.all {
            kit::all_targets(&puzzle, is_solvable)
        } else if self.cards && !self.no_cover {
            kit::card_targets(&puzzle, is_solvable)
        } else {
            kit::standard_targets(&puzzle, is_solvable)
        };
        Ok(targets?.iter().map(|target| problem(target).into()).collect())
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
        let is_sure = self.search.solver(&problem.puzzle, &problem.target).doubt().is_none();
        let contents = SheetContents {
            is_every_solution: is_sure && self.search.given().is_none(),
            keeps_copies: false,
        };
        let paper = self.paper.paper.unwrap_or(Paper::A2);
        let mut sheet = contents.sheet(&problem, &self.picture, &self.language);
        sheet.has_notes = true;
        sheet
            .gallery(&captioned(&found))
            .sheet(Some(paper), Style::new(self.picture.theme))
            .map_err(|error| Failure::in_file(&self.output, error))
    }
}
