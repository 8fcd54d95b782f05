//! A target's solutions on one sheet, with the words that say what they are.
//!
//! ```
//! use stomakhion::poster::SolutionSheet;
//! use stomakhion::{Solver, catalogue};
//!
//! let (puzzle, rhombus) = (catalogue::stomakhion(), catalogue::target("rhombus").unwrap());
//! let solutions = Vec::from_iter(Solver::new(&puzzle, &rhombus).solutions()?.iter());
//! let captioned = Vec::from_iter((1..).map(|number| number.to_string()).zip(&solutions));
//! let sheet = SolutionSheet::new(&puzzle, &rhombus).gallery(&captioned).sheet(None, Default::default())?;
//! assert!(sheet.to_svg().contains("The 200 ways to make the rhombus from 14 pieces"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use stomakhion_diagram::Language;
use stomakhion_sheets::{Figure, Gallery};
use stomakhion_solver::{Arrangement, Puzzle, Target};

use crate::{catalogue, kit, names};

/// What a sheet of solutions shows and says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolutionSheet<'a> {
    puzzle: &'a Puzzle,
    target: &'a Target,
    /// The language of the words. At first it is English.
    pub language: Language,
    /// A title in place of the puzzle's name.
    pub title: Option<String>,
    /// Whether the arrangements are all that there are, as at first.
    pub is_complete: bool,
    /// Whether turned and mirrored copies are among them. At first they are not.
    pub has_copies: bool,
    /// Whether there is a heading, and a caption under each arrangement, as at first. A `title` stays regardless.
    pub has_captions: bool,
    /// Whether notes at the foot tell what the puzzle is and what is counted, as on a poster. At first they do not.
    pub has_notes: bool,
}

impl<'a> SolutionSheet<'a> {
    /// A sheet of all the distinct solutions of `target`.
    pub fn new(puzzle: &'a Puzzle, target: &'a Target) -> Self {
        Self {
            puzzle,
            target,
            language: Language::default(),
            title: None,
            is_complete: true,
            has_copies: false,
            has_captions: true,
            has_notes: false,
        }
    }

    /// The gallery of these arrangements, each with its caption.
    pub fn gallery(&self, found: &[(String, &Arrangement)]) -> Gallery {
        let words = self.language.including(kit::MESSAGES);
        let mut gallery = if self.has_captions {
            let title = self.title.clone().unwrap_or_else(|| names::of_puzzle(self.puzzle, &words));
            Gallery::new(&title, &self.subtitle(found, &words))
        } else {
            Gallery::new(self.title.as_deref().unwrap_or_default(), "")
        };
        for (caption, arrangement) in found {
            let caption = if self.has_captions { caption.as_str() } else { "" };
            gallery.push(Figure::on(self.target, arrangement), caption);
        }
        if self.has_notes {
            if catalogue::is_stomakhion(self.puzzle) {
                gallery.note(&words.text("poster-archimedes-heading"), &words.text("poster-archimedes"));
            }
            let about = kit::introduction(self.puzzle, &words);
            if let Some(about) = about.as_deref().or(self.puzzle.description()) {
                gallery.note(&words.text("poster-puzzle-heading"), about);
            }
            gallery.note(&words.text("poster-counted-heading"), &self.what_is_counted(found.len(), &words));
        }
        gallery.language(&words)
    }

    fn drops_copies(&self) -> bool {
        self.is_complete && !self.has_copies && self.target.shape().symmetries().len() > 1
    }

    fn subtitle(&self, found: &[(String, &Arrangement)], words: &Language) -> String {
        let ways = if self.is_complete { "sheet-all-ways" } else { "sheet-some-ways" };
        let ways = words.format(ways, &[("count", &found.len())]);
        let count = self.puzzle.pieces().len();
        let mut pieces = words.format(
            if self.puzzle.flips() { "sheet-pieces" } else { "sheet-unflipped-pieces" },
            &[("count", &count)],
        );
        if found.iter().any(|(_, found)| found.pieces().len() < count) {
            pieces = words.format("sheet-some-of", &[("pieces", &pieces)]);
        }
        let title = if self.target.is_home() {
            words.text("sheet-shape")
        } else {
            names::of_target(self.target, words)
        };
        let mut letters = title.chars();
        let shape = String::from_iter(letters.next().into_iter().flat_map(char::to_lowercase).chain(letters));
        let line = words.format(
            "sheet-subtitle",
            &[("ways", &ways), ("title", &title), ("shape", &shape), ("pieces", &pieces)],
        );
        let aside = if self.puzzle.flips() { "sheet-copies-aside" } else { "sheet-symmetric-aside" };
        if self.drops_copies() { format!("{line}, {}", words.text(aside)) } else { line }
    }

    fn what_is_counted(&self, count: usize, words: &Language) -> String {
        let sentences = [
            Some(words.text("poster-each")),
            Some(words.text(if self.puzzle.flips() { "poster-flips" } else { "poster-no-flips" })),
            self.drops_copies().then(|| words.text("poster-copies")),
            Some(words.text("poster-twins")),
            self.is_complete.then(|| words.format("poster-complete", &[("count", &count)])),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }
}
