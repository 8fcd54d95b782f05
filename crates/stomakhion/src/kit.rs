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
//! use stomakhion::sheets::{Choice, hints::Hints};
//! use stomakhion::{Solver, catalogue, kit};
//!
//! let (puzzle, rhombus) = (catalogue::stomakhion(), catalogue::target("rhombus").unwrap());
//! let choice = Choice::new().hints(Hints::Count(3));
//! let chosen = choice.pick(&Solver::new(&puzzle, &rhombus).answer(choice.numbering())?)?;
//! assert_eq!(chosen.rank, Some((1, 200)));
//!
//! let kit = kit::of(&puzzle, vec![chosen.challenge(&puzzle, &rhombus, true)?]).title("Lesson 1");
//! // The cover, the pieces and the rhombus.
//! assert_eq!(kit.booklet(false)?.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use stomakhion_sheets::{Challenge, Choice, Error, Kit, selection};
use stomakhion_solver::{Puzzle, Solver, Target, Watch};
use stomakhion_text::capitalised;

use crate::catalogue;

const HISTORY: &str = "Archimedes wrote a treatise on these fourteen pieces in the third century BC. Only fragments \
    are left: one in Arabic, and one in a Greek copy made in Constantinople, which was scraped and reused for a prayer \
    book. He may have been asking in how many ways they make a square. The Romans cut them from ivory and made \
    pictures: the poet Ausonius lists an elephant, a boar, a flying goose and a barking dog.";

/// The kit that `stomakhion print` makes by default: [`of`] the [`standard_targets`], without hints.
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
        choice.pick(&answer)?.challenge(puzzle, target, true)
    };
    let challenges =
        standard_targets(puzzle, is_solvable)?.iter().map(challenge).collect::<Result<_, _>>()?;
    Ok(of(puzzle, challenges))
}

/// Up to a dozen targets, from easy to hard, among the built-in ones and the shape that the pieces make in
/// their file. `is_solvable` decides, under the caller's rules, which of them the pieces can make.
///
/// # Errors
///
/// The first error of `is_solvable`.
pub fn standard_targets<E>(
    puzzle: &Puzzle,
    mut is_solvable: impl FnMut(&Target) -> Result<bool, E>,
) -> Result<Vec<Target>, E> {
    let (mut figures, mut shapes) = (Vec::new(), Vec::new());
    for target in puzzle.home().into_iter().chain(catalogue::target_names().filter_map(catalogue::target)) {
        if is_solvable(&target)? {
            let is_figure = catalogue::figure_names().any(|name| name == target.name());
            if is_figure { &mut figures } else { &mut shapes }.push(target);
        }
    }
    Ok(selection(puzzle, figures, shapes))
}

/// A kit of these challenges, titled after the puzzle. The stomakhion's cover tells its history.
pub fn of(puzzle: &Puzzle, challenges: Vec<Challenge>) -> Kit<'_> {
    let kit = Kit::new(puzzle, &capitalised(puzzle.name()), challenges);
    if *puzzle == catalogue::stomakhion() { kit.introduction(HISTORY) } else { kit }
}
