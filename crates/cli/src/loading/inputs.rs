//! Turns the names and files on the command line into a puzzle and a target.

use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::{Puzzle, Target, catalogue};

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome};
use crate::files::{self, stem};
use crate::loading::cells;
use crate::loading::drawings::{self, DrawingOptions, SelectOption};
use crate::loading::given::ArrangementFile;
use crate::output::terminal::{note, note_once};
use crate::problem::Problem;

#[derive(Args)]
pub(crate) struct PuzzleOption {
    /// The pieces: a built-in name or a file [default: the target's own, else stomakhion]
    #[arg(long, short, value_name = "NAME|FILE")]
    puzzle: Option<PathBuf>,
    /// Only these pieces of the set
    #[arg(long = "use", value_name = "A,B,C", value_delimiter = ',')]
    only: Vec<String>,
    /// The part of a drawing that holds the pieces.
    #[arg(skip)]
    select: SelectOption,
}

#[derive(Args)]
pub(crate) struct ProblemOptions {
    /// The shape to fill: a built-in name, a box such as 6x10, or a file [default: the shape that the pieces make in their file]
    target: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleOption,
    #[command(flatten)]
    drawing: DrawingOptions,
}

impl ProblemOptions {
    /// Whether the target that was loaded is a drawing too rough to settle its figure.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.drawing.doubt.get().is_some()
    }

    pub(crate) fn load(&mut self, search: &SearchOptions) -> Outcome<Problem> {
        self.puzzle.take_selection(&mut self.drawing.select, self.target.as_slice());
        self.puzzle.problem(self.target.as_deref(), &self.drawing, search)
    }
}

impl PuzzleOption {
    /// Makes `--select` apply to a drawing of the pieces, unless it is for one of the `targets`.
    pub(crate) fn take_selection(&mut self, select: &mut SelectOption, targets: &[PathBuf]) {
        let is_drawn = self.puzzle.as_deref().is_some_and(drawings::is_drawing);
        let is_not_for = |target: &PathBuf| {
            !target.is_dir()
                && (!drawings::is_drawing(target) || (is_drawn && select.is_missing_from(target)))
        };
        if targets.iter().all(is_not_for) {
            self.select = std::mem::take(select);
        }
    }

    /// The puzzle that was asked for, if one was.
    pub(crate) fn given(&self, search: &SearchOptions) -> Outcome<Option<Puzzle>> {
        (self.puzzle.is_some() || !self.only.is_empty()).then(|| self.load(search)).transpose()
    }

    pub(crate) fn load(&self, search: &SearchOptions) -> Outcome<Puzzle> {
        self.load_or(None, search)
    }

    /// As [`Self::load`], with numbers that may be rounded taken as they would be for the set's own shape.
    pub(crate) fn load_settled(&self, search: &SearchOptions) -> Outcome<Puzzle> {
        let puzzle = self.load(search)?;
        match puzzle.precision().and_then(|_| puzzle.home()) {
            Some(target) => Ok(search.settled(Problem { puzzle, target })?.puzzle),
            None => Ok(puzzle),
        }
    }

    /// The pieces to use, of the set that was named, or else of `own`, or else of the stomakhion. Every
    /// puzzle gets its rule here.
    pub(crate) fn load_or(&self, own: Option<Puzzle>, search: &SearchOptions) -> Outcome<Puzzle> {
        let puzzle = search.ruled(match &self.puzzle {
            Some(name) => built_in(name, catalogue::puzzle)
                .map_or_else(|| load_puzzle(name, Path::new(""), &self.select), Ok)?,
            None => own.unwrap_or_else(catalogue::stomakhion),
        });
        if self.only.is_empty() {
            return Ok(puzzle);
        }
        let names = self.only.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        puzzle.only(names).map_err(|error| Failure::bad_input(format_args!("--use: {error}")))
    }

    /// The target of this name or file, and the puzzle to fill it with.
    pub(crate) fn problem(
        &self,
        name: Option<&Path>,
        drawing: &DrawingOptions,
        search: &SearchOptions,
    ) -> Outcome<Problem> {
        self.problem_of(search.given_file(), name, drawing, search)
    }

    /// As [`Self::problem`], but the pieces and the target default to those of an arrangement.
    pub(crate) fn problem_of(
        &self,
        file: Option<&ArrangementFile>,
        name: Option<&Path>,
        drawing: &DrawingOptions,
        search: &SearchOptions,
    ) -> Outcome<Problem> {
        let own = file.and_then(|file| file.saved()?.puzzle.clone());
        // Measured pieces that were saved with an arrangement have been settled already.
        let is_settled = self.puzzle.is_none() && own.as_ref().is_some_and(|own| own.precision().is_some());
        let Problem { puzzle, target } = match name {
            Some(name) if own.is_none() && !drawings::is_drawing(name) => self.exact_problem(name, search)?,
            _ => {
                let puzzle = self.load_or(own, search)?;
                let own =
                    file.filter(|_| name.is_none()).map(|file| file.target(&puzzle, search)).transpose()?;
                let target =
                    own.flatten().map_or_else(|| named_target(&puzzle, name, drawing, search), Ok)?;
                Problem { puzzle, target }
            }
        };
        let problem = Problem { target: search.target_flags.applied(target, &puzzle)?, puzzle };
        let problem = if is_settled { problem } else { search.settled(problem)? };
        file.into_iter().chain(search.given_file()).try_for_each(|file| file.lay_on(&problem))?;
        Ok(problem)
    }

    /// The target of this name or file, which is not a drawing, and the puzzle to fill it with.
    pub(crate) fn exact_problem(&self, name: &Path, search: &SearchOptions) -> Outcome<Problem> {
        if is_made_from_pieces(name) {
            let puzzle = self.load(search)?;
            return Ok(Problem { target: target_from_pieces(&puzzle, Some(name))?, puzzle });
        }
        // Where a set is named after its target, the target is meant.
        let is_set = self.puzzle.is_none() && name.to_str().and_then(catalogue::group).is_none();
        if let Some(puzzle) = is_set.then(|| built_in(name, catalogue::puzzle)).flatten() {
            let puzzle = self.load_or(Some(puzzle), search)?;
            return Ok(Problem { target: target_from_pieces(&puzzle, None)?, puzzle });
        }
        // Cells are read by the pieces' area, while any other target may name its pieces.
        let target = match load_target(name)? {
            TargetFile::Exact(target) => *target,
            file => {
                let puzzle = self.load(search)?;
                return Ok(Problem { target: file.target(name, &puzzle, search)?, puzzle });
            }
        };
        let own = target.puzzle().filter(|_| self.puzzle.is_none());
        let own = own.map(|own| load_puzzle(Path::new(own), name.parent().unwrap_or(name), &self.select));
        let own = own.transpose();
        let own = own.map_err(|failure| Failure::in_file(name, format_args!("its `puzzle`: {failure}")))?;
        Ok(Problem { puzzle: self.load_or(own, search)?, target })
    }
}

enum TargetFile {
    Exact(Box<Target>),
    Cells(String),
}

impl TargetFile {
    fn target(self, path: &Path, puzzle: &Puzzle, search: &SearchOptions) -> Outcome<Target> {
        match self {
            Self::Exact(target) => Ok(*target),
            Self::Cells(text) => cells::target(path, &text, puzzle, search),
        }
    }
}

/// The target of this name or file, for a puzzle that is already known.
pub(crate) fn target_for(puzzle: &Puzzle, name: Option<&Path>, search: &SearchOptions) -> Outcome<Target> {
    search.target_flags.applied(named_target(puzzle, name, &DrawingOptions::default(), search)?, puzzle)
}

/// A drawing is scaled to the area of all the pieces, so it cannot be a target for some of them, or have spare cells.
pub(crate) fn refuse_some_for_drawing(path: &Path, search: &SearchOptions) -> Outcome<()> {
    let why = match search.target_flags.flag() {
        _ if search.some() => {
            "--some needs an exact target, since a drawing has no scale; write a .toml target, or choose the pieces with --use".to_owned()
        }
        Some(flag) => format!("{flag} needs an exact target, since a drawing has no scale; type its cells in a .txt file"),
        None => return Ok(()),
    };
    Err(Failure::in_file(path, why))
}

fn named_target(
    puzzle: &Puzzle,
    name: Option<&Path>,
    drawing: &DrawingOptions,
    search: &SearchOptions,
) -> Outcome<Target> {
    match name {
        Some(path) if drawings::is_drawing(path) => {
            refuse_some_for_drawing(path, search)?;
            drawing.target(path, puzzle, search)
        }
        Some(name) if !is_made_from_pieces(name) => load_target(name)?.target(name, puzzle, search),
        _ => target_from_pieces(puzzle, name),
    }
}

/// A built-in name means the built-in set or target, whatever files there are, so that a command means the same in
/// any folder.
fn built_in<T>(name: &Path, find: fn(&str) -> Option<T>) -> Option<T> {
    let (text, found) = name.to_str().and_then(|text| Some((text, find(text)?)))?;
    if name.is_file() {
        note(format_args!("`{text}` is taken as the built-in name; write ./{text} for the file."));
    }
    Some(found)
}

/// Whether a target of this name needs no file.
pub(crate) fn is_built_in(name: &Path) -> bool {
    let is_known = |name| {
        catalogue::group(name).is_some()
            || catalogue::puzzle(name).is_some()
            || cells::rectangle(name).is_some()
    };
    is_made_from_pieces(name) || name.to_str().is_some_and(is_known)
}

fn is_made_from_pieces(name: &Path) -> bool {
    name.as_os_str().eq_ignore_ascii_case("square")
}

/// The square if that is named, and otherwise the shape that the pieces make in their file.
fn target_from_pieces(puzzle: &Puzzle, square: Option<&Path>) -> Outcome<Target> {
    let name = puzzle.name();
    if square.is_some() {
        return puzzle.square().ok_or_else(|| {
            Failure::bad_input(format_args!(
                "a square with the area of {name} needs square roots more than 4 deep; name another target"
            ))
        });
    }
    puzzle.home().ok_or_else(|| {
        let is_ours =
            |target: &&str| catalogue::target(target).is_some_and(|target| target.puzzle() == Some(name));
        let example = catalogue::target_names().find(is_ours).unwrap_or("square");
        Failure::bad_input(format_args!(
            "the pieces of {name} make no one shape in their file, so name a target, such as `{example}`"
        ))
    })
}

/// A file is looked for from `folder`.
fn load_puzzle(name: &Path, folder: &Path, select: &SelectOption) -> Outcome<Puzzle> {
    if let Some(puzzle) = name.to_str().and_then(catalogue::puzzle) {
        return Ok(puzzle);
    }
    let path = &folder.join(name);
    refuse_unknown_name(name, path, "piece set", catalogue::puzzle_names())?;
    if drawings::is_drawing(path) {
        return drawings::puzzle(path, select);
    }
    let puzzle = files::parse(path, |text| match cells::is_cells(path, text) {
        true => Puzzle::from_cells(text),
        false => Puzzle::from_toml(text),
    })?;
    let puzzle = if puzzle.name().is_empty() { puzzle.with_name(stem(path)) } else { puzzle };
    let (puzzle, remark) = puzzle.on_lattice().unwrap_or((puzzle, None));
    remark.iter().for_each(|remark| note_once(format!("{}: {remark}", puzzle.name())));
    Ok(puzzle)
}

fn load_target(name: &Path) -> Outcome<TargetFile> {
    if let Some(target) =
        built_in(name, catalogue::target).map(Ok).or_else(|| built_in(name, cells::rectangle))
    {
        return Ok(TargetFile::Exact(target?.into()));
    }
    if name.to_str().and_then(catalogue::puzzle).is_some() {
        let name = name.display();
        return Err(Failure::bad_input(format_args!(
            "`{name}` is a piece set, not a target; write --puzzle {name}"
        )));
    }
    refuse_unknown_name(name, name, "target", catalogue::target_names().chain(["square"]))?;
    let text = files::read_text(name)?;
    if cells::is_cells(name, &text) {
        return Ok(TargetFile::Cells(text));
    }
    let flag = || if Puzzle::from_toml(&text).is_ok() { " (--puzzle)" } else { "" };
    let target = Target::from_toml(&text)
        .map_err(|error| Failure::in_file(name, format_args!("{error}{}", flag())))?;
    Ok(TargetFile::Exact(if target.name().is_empty() { target.with_name(stem(name)) } else { target }.into()))
}

/// A bare word that is no file was meant as a built-in name.
fn refuse_unknown_name(
    name: &Path,
    path: &Path,
    what: &str,
    known: impl Iterator<Item = &'static str>,
) -> Outcome<()> {
    if path.exists()
        || files::is_standard_input(path)
        || name.extension().is_some()
        || name.components().count() > 1
    {
        return Ok(());
    }
    let advice = match stomakhion_text::nearest(&name.to_string_lossy(), known) {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`stomakhion list` shows the built-in ones".to_owned(),
    };
    Err(Failure::bad_input(format_args!("there is no {what} or file named `{}`; {advice}", name.display())))
}
