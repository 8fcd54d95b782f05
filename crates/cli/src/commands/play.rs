//! `play`: the puzzle as one page for a browser.

use std::path::{Path, PathBuf, absolute};
use std::time::Duration;

use clap::Args;
use stomakhion::diagram::Theme;
use stomakhion::page::{Entry, Page};
use stomakhion::solver::{Answer, Numbering, SearchError};
use stomakhion::{Puzzle, Solver, Target, play};

use crate::args::language::LanguageOption;
use crate::args::search::{SearchOptions, search_failure};
use crate::args::target::TargetOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::files;
use crate::loading::drawings::DrawingOptions;
use crate::loading::folders;
use crate::loading::given::ArrangementFile;
use crate::loading::inputs::PuzzleOption;
use crate::loading::subject::{Subject, no_solution};
use crate::output::picture::parse_title;
use crate::output::terminal::{note, warn, wrote};
use crate::problem::spoken_name;

const PLAYING: &str = "the playing page";
/// Always the same, since some browsers keep progress by the file's name.
const DEFAULT_FILE: &str = "stomakhion.html";

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion play
  stomakhion play elephant cat.svg -o class.html
  stomakhion play --hints 10 -o beginners.html
  stomakhion play --puzzle tangram --lang de -o tangram.html
  stomakhion play --kiosk --theme ivory -o museum.html")]
pub(crate) struct Play {
    /// The figures: names, targets, drawings, folders of them, or saved arrangements [default: all the set's built-in ones]
    #[arg(value_name = "TARGET")]
    targets: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Save the page as this .html file [default: write stomakhion.html and open it]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Start each figure with this many pieces laid; the player can choose another level
    #[arg(long, value_name = "N", default_value_t = 0)]
    hints: usize,
    /// Start one figure with the pieces of this saved arrangement, or grid of letters, pinned in place
    #[arg(long, value_name = "FILE")]
    given: Option<PathBuf>,
    /// Your own title
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    title: Option<String>,
    /// The colours, as for pictures: colour, ivory and so on
    #[arg(long, default_value_t, value_name = "NAME")]
    theme: Theme,
    #[command(flatten)]
    language: LanguageOption,
    /// For a public screen: keep nothing, and return to the gallery when left alone
    #[arg(long)]
    kiosk: bool,
    /// How long a kiosk waits
    #[arg(long, value_name = "MINUTES", default_value = "3", value_parser = minutes, requires = "kiosk")]
    idle: Duration,
    #[command(flatten)]
    drawing: DrawingOptions,
    #[command(flatten)]
    target_flags: TargetOptions,
    #[command(flatten)]
    search: SearchOptions,
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let minutes = text.parse().ok().filter(|minutes| (0.1..=1440.0).contains(minutes));
    minutes
        .map(|minutes: f64| Duration::from_secs_f64(60.0 * minutes))
        .ok_or("give a number of minutes from 0.1 to 1440, such as 5")
}

impl Play {
    pub(crate) fn run(mut self) -> Outcome {
        let is_standard = self.targets.is_empty() && self.given.is_none();
        self.targets = folders::figures(&self.targets)?;
        self.puzzle.take_selection(&mut self.drawing.select, &self.targets);
        self.search.target_flags = self.target_flags.for_targets(!is_standard)?;
        self.take_given()?;
        let path = self.destination()?;
        let (puzzle, entries) = if is_standard { self.standard()? } else { self.named()? };
        let mut page = play::of(&puzzle, entries, &self.language.lang).theme(self.theme).hints(self.hints);
        if let Some(title) = &self.title {
            page = page.title(title);
        }
        if self.kiosk {
            page = page.kiosk(self.idle);
        }
        files::write(path, page.to_html().as_bytes())?;
        wrote(path);
        self.language.warn_of_fallbacks();
        let file = absolute(path).unwrap_or_else(|_| path.to_owned());
        note(format_args!("To play, open this file in a browser: {}", file.display()));
        if self.output.is_none() {
            // A launcher may report success though no browser starts, so the note above serves in every case.
            let _ = opener::open_browser(file);
        }
        Ok(Status::Yes)
    }

    fn take_given(&mut self) -> Outcome<()> {
        let Some(path) = &self.given else { return Ok(()) };
        if self.targets.len() > 1 {
            return Err(Failure::bad_input("--given is for one figure; name one target, or none"));
        }
        self.search.give(ArrangementFile::read(path)?);
        if self.search.some() {
            return Err(Failure::in_file(
                path,
                "it was saved with --some, but the page uses every piece; save it with --use instead",
            ));
        }
        Ok(())
    }

    fn ensure_some_are_left(&self, puzzle: &Puzzle) -> Outcome<()> {
        let (pieces, given) = (puzzle.pieces().len(), self.search.given().map_or(0, |it| it.pieces().len()));
        match pieces.saturating_sub(given) {
            0 => Err(Failure::bad_input("--given leaves no piece to lay; `draw --hints N` saves only some")),
            left if self.hints >= left => Err(Failure::bad_input(format_args!(
                "--hints {} leaves no piece to lay; give at most {}",
                self.hints,
                left - 1
            ))),
            _ => Ok(()),
        }
    }

    fn destination(&self) -> Outcome<&Path> {
        let default = Path::new(DEFAULT_FILE);
        match &self.output {
            Some(path) if ["html", "htm"].contains(&files::extension(path).as_str()) => Ok(path),
            Some(path) => Err(Failure::in_file(path, "end the name in .html")),
            None if default.exists()
                && !files::read_text(default).is_ok_and(|text| Page::recognises(&text)) =>
            {
                Err(Failure::in_file(
                    default,
                    "this is not a playing page, so it is left alone; name a file with -o",
                ))
            }
            None => {
                files::allow_replacing(default);
                Ok(default)
            }
        }
    }

    fn standard(&self) -> Outcome<(Puzzle, Vec<Entry>)> {
        let puzzle = self.puzzle.load_settled(&self.search)?;
        puzzle.need_exact(PLAYING).map_err(Failure::bad_input)?;
        self.ensure_some_are_left(&puzzle)?;
        let entries = self.search.effort.watched("tilings", |watch| {
            play::standard_entries(&puzzle, &self.language.lang, |target: &Target| {
                answer(&self.search.solver(&puzzle, target).watch(watch))
                    .map_err(|error| search_failure(spoken_name(target), &error))
            })
        })??;
        if entries.is_empty() {
            warn("these pieces make no built-in figure, so the page has only the empty table; name a target");
        }
        Ok((puzzle, entries))
    }

    fn named(&self) -> Outcome<(Puzzle, Vec<Entry>)> {
        let subjects = if self.targets.is_empty() {
            vec![Subject::load(&self.puzzle, &self.drawing, None, &self.search)?]
        } else {
            Subject::load_all(&self.puzzle, &self.drawing, &self.targets, &self.search)?
        };
        let puzzle = subjects[0].problem.puzzle.clone();
        self.ensure_some_are_left(&puzzle)?;
        let entry = |Subject { problem, .. }: &Subject| {
            let name = spoken_name(&problem.target);
            problem.puzzle.need_exact(PLAYING).map_err(|error| search_failure(name, &error))?;
            let answer = self.search.solve(problem, answer)?;
            let entry = play::entry(&answer, &self.language.lang)
                .map_err(|obstacle| no_solution(problem, obstacle))?;
            if !entry.is_numbered() {
                note(format_args!(
                    "{name} has too many solutions to list. Any wins, but help knows only one."
                ));
            }
            Ok(entry)
        };
        let entries = subjects.iter().map(entry).collect::<Outcome<_>>()?;
        Ok((puzzle, entries))
    }
}

/// As `solve` answers, except that a page is never written from a search that was cut short.
fn answer(solver: &Solver) -> Result<Answer, SearchError> {
    Some(solver.answer(Numbering::IfPrompt)?)
        .filter(|answer| !answer.was_stopped())
        .ok_or(SearchError::Stopped)
}
