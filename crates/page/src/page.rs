//! A page's contents and settings.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::{Value, json};
use stomakhion_diagram::{Language, Theme};
use stomakhion_solver::{Piece, Puzzle};

use crate::data::{NamedFigure, PageData, PieceData};
use crate::frame::Frame;
use crate::{Entry, MESSAGES, Studio, colours, html, words};

/// A gallery of figures to solve with one set of pieces, and an empty table for figures of one's own.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    puzzle: &'a Puzzle,
    entries: Vec<Entry>,
    title: String,
    introduction: String,
    theme: Theme,
    language: Language,
    hints: usize,
    idle: Option<Duration>,
}

impl<'a> Page<'a> {
    /// A page of these figures, from easy to hard. With only one, it opens on that.
    ///
    /// # Panics
    ///
    /// If an entry was solved with other pieces, or under another rule on flips.
    pub fn new(puzzle: &'a Puzzle, mut entries: Vec<Entry>) -> Self {
        let is_ours = |entry: &Entry| {
            entry.puzzle.pieces() == puzzle.pieces() && entry.puzzle.flips() == puzzle.flips()
        };
        assert!(entries.iter().all(is_ours), "every entry must be solved with the page's own puzzle");
        // Rounded, so that congruent figures keep their order on every machine.
        entries.sort_by_key(|entry| (entry.difficulty.score() * 1e6).round() as i64);
        Self {
            puzzle,
            entries,
            title: puzzle.name().to_owned(),
            introduction: String::new(),
            theme: Theme::default(),
            language: Language::default(),
            hints: 0,
            idle: None,
        }
    }

    /// Sets the title, which is otherwise the puzzle's name.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// Sets a few sentences to go above the gallery.
    #[must_use]
    pub fn introduction(self, introduction: &str) -> Self {
        Self { introduction: introduction.to_owned(), ..self }
    }

    /// Sets the colours. Those for dark screens follow from them.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Sets the language of the page's own words.
    #[must_use]
    pub fn language(self, language: &Language) -> Self {
        Self { language: language.clone(), ..self }
    }

    /// Starts each figure with this many pieces laid, besides any given ones, until the player chooses another level.
    /// At least one piece is always left to lay.
    #[must_use]
    pub fn hints(self, hints: usize) -> Self {
        Self { hints, ..self }
    }

    /// Makes it a page for a public screen. It stores, opens and saves nothing, and returns to an unsolved gallery
    /// when nobody has touched it for `idle`.
    #[must_use]
    pub fn kiosk(self, idle: Duration) -> Self {
        Self { idle: Some(idle), ..self }
    }

    /// The whole page. The same contents always give the same text.
    pub fn to_html(&self) -> String {
        self.to_html_with(None)
    }

    /// The whole page, with the studio's screens if they are given.
    #[doc(hidden)]
    pub fn to_html_with(&self, studio: Option<&Studio>) -> String {
        html::document(self.language.tag(), &colours::variables(self.theme), &self.data(), studio)
    }

    /// What its scripts are told.
    #[doc(hidden)]
    pub fn to_json(&self) -> Value {
        json!(self.data())
    }

    /// All that depends on its language, with the studio's `messages`, for a page that can change language.
    #[doc(hidden)]
    pub fn wording(&self, messages: [&'static str; 3]) -> Value {
        let figures = Vec::from_iter(self.entries.iter().map(|entry| [&entry.data.title, &entry.data.group]));
        let words = words::resolved(&self.language, &[MESSAGES, messages]);
        json!({ "title": self.title, "introduction": self.introduction, "words": words, "figures": figures })
    }

    /// Whether `text` is a page that [`to_html`](Self::to_html) wrote, and so can be written again.
    #[doc(hidden)]
    pub fn recognises(text: &str) -> bool {
        text.lines().take(10).any(|line| line == html::GENERATOR)
    }

    fn data(&self) -> PageData<'_> {
        PageData {
            title: &self.title,
            introduction: &self.introduction,
            idle_seconds: self.idle.map(|idle| idle.as_secs_f64()),
            hints: self.hints,
            words: words::resolved(&self.language, &[MESSAGES]),
            may_flip: self.puzzle.flips(),
            pieces: self.pieces(),
            figures: self.figures(),
        }
    }

    fn pieces(&self) -> Vec<PieceData<'a>> {
        let pieces = self.puzzle.pieces();
        let frame = Frame::around(self.puzzle, pieces.iter().flat_map(|piece| piece.outline().corners()));
        let data = |(index, piece): (usize, &'a Piece)| PieceData {
            name: piece.name(),
            fill: colours::fill(self.theme, piece.colour(), piece.palette_index().unwrap_or(index))
                .to_string(),
            own_colour: piece.colour().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")).unwrap_or_default(),
            outline: piece.outline().corners().iter().rev().map(|corner| frame.steps(corner)).collect(),
        };
        pieces.iter().enumerate().map(data).collect()
    }

    fn figures(&self) -> Vec<NamedFigure<'_>> {
        let mut taken = HashSet::new();
        let named = self.entries.iter().map(|entry| {
            let mut id = entry.name.clone();
            while id.is_empty() || !taken.insert(id.clone()) {
                id.push('_');
            }
            NamedFigure { id, figure: &entry.data }
        });
        named.collect()
    }
}

#[cfg(test)]
mod tests {
    use stomakhion_solver::{Numbering, Solver};

    use super::*;

    fn dominoes(flips: bool) -> (Puzzle, Vec<Entry>) {
        let file = "[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 2";
        let puzzle = Puzzle::from_toml(file).unwrap().with_flips(flips);
        let answer = Solver::new(&puzzle, &puzzle.square().unwrap()).answer(Numbering::Always).unwrap();
        (puzzle, vec![Entry::new(&answer).unwrap()])
    }

    #[test]
    fn the_page_has_the_rule_of_its_puzzle() {
        for flips in [true, false] {
            let (puzzle, entries) = dominoes(flips);
            assert!(Page::new(&puzzle, entries).to_html().contains(&format!("\"mayFlip\":{flips}")));
        }
    }

    #[test]
    #[should_panic = "the page's own puzzle"]
    fn solutions_without_flips_cannot_go_on_a_page_that_allows_them() {
        Page::new(&dominoes(true).0, dominoes(false).1);
    }
}
