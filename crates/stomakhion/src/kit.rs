//! The contents of a printed kit: its figures, their order, and the text on its cover.
//!
//! ```
//! use stomakhion::{catalogue, diagram, kit, solver::Watch};
//!
//! let puzzle = catalogue::puzzle("tangram").unwrap();
//! let pages = kit::standard(&puzzle, &Watch::new())?.booklet(true)?;
//! let pdf = diagram::to_pdf(&pages)?;
//! assert!(pages.len() >= 4 && pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For figures or hints of your own, make each challenge from a [`Choice`]:
//!
//! ```
//! use stomakhion::sheets::{Choice, Hints};
//! use stomakhion::{Solver, catalogue, kit};
//!
//! let (puzzle, rhombus) = (catalogue::stomakhion(), catalogue::target("rhombus").unwrap());
//! let choice = Choice::new().hints(Hints::Count(3));
//! let chosen = choice.pick(&Solver::new(&puzzle, &rhombus).answer(choice.numbering())?)?;
//! assert_eq!(chosen.rank, Some((1, 200)));
//!
//! let kit = kit::of(&puzzle, vec![chosen.challenge()?], &Default::default()).title("Lesson 1");
//! // The cover, the pieces and the rhombus.
//! assert_eq!(kit.booklet(false)?.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use stomakhion_diagram::Language;
use stomakhion_sheets::{Challenge, Choice, Error, Kit, selection};
use stomakhion_solver::{Difficulty, Puzzle, Solver, Target, Watch};

use crate::catalogue::{self, Group};
use crate::names;

/// The messages of kits and posters, for [`Language::including`].
pub(crate) const MESSAGES: [&str; 3] =
    [include_str!("../lang/en.ftl"), include_str!("../lang/el.ftl"), include_str!("../lang/de.ftl")];

/// Without their captions, these read as a cactus and a stegosaurus.
const UNCLEAR_FIGURES: [&str; 2] = ["tower", "boar"];
/// How many cards A4 and Letter hold.
const CARDS_TO_A_PAGE: usize = 6;

/// The kit that `stomakhion print` makes by default: up to a dozen figures, from easy to hard, without hints.
///
/// # Errors
///
/// [`Error::Search`] if a search fails or `watch` stops it.
pub fn standard<'a>(puzzle: &'a Puzzle, watch: &Watch) -> Result<Kit<'a>, Error> {
    let is_solvable =
        |target: &Target| Solver::new(puzzle, target).watch(watch).any().map(|any| any.is_some());
    let choice = Choice::new();
    let challenge = |target: &Target| {
        let answer = Solver::new(puzzle, target).watch(watch).answer(choice.numbering())?;
        choice.pick(&answer)?.challenge()
    };
    let challenges =
        standard_targets(puzzle, is_solvable)?.iter().map(challenge).collect::<Result<_, _>>()?;
    Ok(of(puzzle, challenges, &Language::default()))
}

/// Up to a dozen targets, from easy to hard, among the built-in ones (but no letters) and the shape that the pieces
/// make in their file. `is_solvable` decides, under the caller's rules, which of them the pieces can make.
///
/// # Errors
///
/// The first error of `is_solvable`.
#[doc(hidden)]
pub fn standard_targets<E>(
    puzzle: &Puzzle,
    is_solvable: impl FnMut(&Target) -> Result<bool, E>,
) -> Result<Vec<Target>, E> {
    let is_standard =
        |name: &&str| !UNCLEAR_FIGURES.contains(name) && catalogue::group(name) != Some(Group::Letters);
    let is_figure =
        |target: &Target| catalogue::group(target.name()).is_some_and(|group| group != Group::Shapes);
    let targets = solvable(puzzle, catalogue::target_names().filter(is_standard), is_solvable)?;
    let (figures, shapes) = targets.into_iter().partition(is_figure);
    Ok(selection(puzzle, figures, shapes))
}

/// The [`standard_targets`], less one if the card of instructions would otherwise need a page to itself.
///
/// # Errors
///
/// The first error of `is_solvable`.
#[doc(hidden)]
pub fn card_targets<E>(
    puzzle: &Puzzle,
    is_solvable: impl FnMut(&Target) -> Result<bool, E>,
) -> Result<Vec<Target>, E> {
    let mut targets = standard_targets(puzzle, is_solvable)?;
    if !targets.is_empty() && targets.len().is_multiple_of(CARDS_TO_A_PAGE) {
        targets.remove(targets.len() / 3);
    }
    Ok(targets)
}

/// As [`standard_targets`], but every different one.
///
/// # Errors
///
/// The first error of `is_solvable`.
#[doc(hidden)]
pub fn all_targets<E>(
    puzzle: &Puzzle,
    is_solvable: impl FnMut(&Target) -> Result<bool, E>,
) -> Result<Vec<Target>, E> {
    let mut targets: Vec<Target> = Vec::new();
    for target in solvable(puzzle, catalogue::target_names(), is_solvable)? {
        if targets.iter().all(|kept| kept.shape().motions_onto(target.shape()).is_empty()) {
            targets.push(target);
        }
    }
    targets.sort_by_cached_key(|target| (Difficulty::of(puzzle, target).score() * 1e6).round() as i64);
    Ok(targets)
}

fn solvable<E>(
    puzzle: &Puzzle,
    names: impl Iterator<Item = &'static str>,
    mut is_solvable: impl FnMut(&Target) -> Result<bool, E>,
) -> Result<Vec<Target>, E> {
    // A built-in set's own shape is among its targets, under a better name.
    let home = puzzle.home().filter(|home| !home.is_home() || !catalogue::is_built_in(puzzle));
    let known = home.into_iter().chain(names.filter_map(catalogue::target));
    known.filter_map(|target| is_solvable(&target).map(|is| is.then_some(target)).transpose()).collect()
}

/// A kit of these challenges, titled after the puzzle. A built-in set's cover tells what it is. The challenges keep
/// their titles: see [`Challenge::title`].
pub fn of<'a>(puzzle: &'a Puzzle, challenges: Vec<Challenge>, language: &Language) -> Kit<'a> {
    let title = names::of_puzzle(puzzle, language);
    let kit = Kit::new(puzzle, &title, challenges).language(language).sized_for(&own_figures(puzzle));
    match introduction(puzzle, language) {
        Some(text) => kit.introduction(&text),
        None => kit,
    }
}

/// What a built-in set is known to make, besides the square that it is cut from.
fn own_figures(puzzle: &Puzzle) -> Vec<Target> {
    let targets = catalogue::is_built_in(puzzle).then(|| catalogue::targets_for(puzzle));
    targets.into_iter().flatten().filter(|target| target.name() != "square").collect()
}

/// A few lines on a built-in set.
pub(crate) fn introduction(puzzle: &Puzzle, language: &Language) -> Option<String> {
    let id = format!("about-{}", puzzle.name());
    let text = catalogue::is_built_in(puzzle).then(|| language.including(MESSAGES).text(&id));
    text.filter(|text| *text != id)
}
