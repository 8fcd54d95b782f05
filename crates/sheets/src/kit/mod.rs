//! Pages to print: a booklet at true size, its answers, challenge cards, class sets, lessons, and the pieces'
//! areas.

mod answers;
mod areas;
mod cards;
mod challenge;
mod cover;
mod fitting;
mod lesson;
mod pieces;
mod selection;

use stomakhion_diagram::{self as diagram, Language, MAX_PAGES, PageStyle, Paper, Rect, Scene, Text, Theme};
use stomakhion_solver::{Puzzle, Target, Watch};

use crate::paint::Purpose;
use crate::{Error, Figure, Style};
pub use challenge::Challenge;
pub use lesson::Lesson;
pub use selection::selection;

/// This crate's messages, for [`Language::including`].
#[doc(hidden)]
pub const MESSAGES: [&str; 3] =
    [include_str!("../../lang/en.ftl"), include_str!("../../lang/el.ftl"), include_str!("../../lang/de.ftl")];

/// A puzzle and the figures to make with it, ready to be laid out on paper.
#[derive(Clone, Debug)]
pub struct Kit<'a> {
    puzzle: &'a Puzzle,
    challenges: Vec<Challenge>,
    title: String,
    introduction: Option<String>,
    style: PageStyle,
    size: Option<f64>,
    /// What must fit a page at the default size.
    sized_for: Vec<Figure>,
    has_cover: bool,
    has_pieces: bool,
    has_backs: bool,
}

impl<'a> Kit<'a> {
    /// The kit under another title.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// The kit on other paper. Pages are upright unless a figure fits better sideways.
    #[must_use]
    pub fn paper(mut self, paper: Paper) -> Self {
        self.style.paper = paper;
        Self { style: self.style.upright(), ..self }
    }

    /// The kit in another theme.
    #[must_use]
    pub fn theme(mut self, theme: Theme) -> Self {
        self.style.theme = theme;
        self
    }

    /// Whether a booklet has its cover, and cards their card of instructions, as they do at first.
    #[must_use]
    pub fn cover(self, has_cover: bool) -> Self {
        Self { has_cover, ..self }
    }

    /// Whether a booklet, or a lesson that needs them, has the pieces to cut out, as it does at first.
    #[must_use]
    pub fn pieces(self, has_pieces: bool) -> Self {
        Self { has_pieces, ..self }
    }

    /// Whether each page of pieces is followed by their backs, for printing on both sides with the long edge as
    /// the hinge. At first it is not.
    #[must_use]
    pub fn backs(self, has_backs: bool) -> Self {
        Self { has_backs, ..self }
    }

    /// The kit at a chosen size: the side in millimetres of the square that has the pieces' area. The default
    /// depends only on the set and the paper, so that pages printed apart fit each other.
    #[must_use]
    pub fn size(self, size: f64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The cover, then the pieces and each figure at true size, and last the answers if they are wanted.
    /// A figure that is too large for its page is turned if it then fits, and is otherwise tiled.
    ///
    /// # Errors
    ///
    /// If it would take more than [`MAX_PAGES`].
    pub fn booklet(&self, with_answers: bool) -> Result<Vec<Scene>, Error> {
        let size = self.true_size();
        let mut pages = Vec::from_iter(self.has_cover.then(|| cover::page(self, with_answers)));
        // The cover has no number, nor has the blank side that puts two-sided pieces on a sheet of their own.
        let unnumbered = pages.len() * (1 + usize::from(self.has_pieces && self.has_backs));
        pieces::append(self, size, &mut pages)?;
        for (number, challenge) in (1..).zip(&self.challenges) {
            let figure = self.on_one_page(number, challenge, size).unwrap_or_else(|| challenge.question());
            let scene = figure.bare(size, self.labelled(), Purpose::Mat);
            let (title, subtitle) = (challenge.heading(number), challenge.summary(self.words()));
            pages.extend(self.style.true_size_pages(&scene, &title, &subtitle)?);
            check_length(pages.len())?;
        }
        if with_answers {
            pages.extend(answers::pages(self));
        }
        Ok(self.numbered(pages, unnumbered, Some(size)))
    }

    /// The answers alone.
    pub fn answer_key(&self) -> Vec<Scene> {
        self.numbered(answers::pages(self), 0, Some(self.true_size()))
    }

    /// Only pieces: `count` sets at true size, as many to a page as fit. Each piece bears its set's number.
    ///
    /// # Errors
    ///
    /// If it would take more than [`MAX_PAGES`].
    pub fn sets(&self, count: usize) -> Result<Vec<Scene>, Error> {
        let size = self.true_size();
        Ok(self.numbered(pieces::sets(self, size, count)?, 0, Some(size)))
    }

    /// A lesson's pages and its key, all worked out from the pieces. `watch` follows any search.
    ///
    /// # Errors
    ///
    /// [`Error::NoLesson`] if the pieces do not suit it, and [`Error::Search`] if a search fails or is stopped.
    pub fn lesson(&self, lesson: Lesson, watch: &Watch) -> Result<(Vec<Scene>, Vec<Scene>), Error> {
        lesson::pages(self, lesson, watch)
    }

    /// Reduced figures, several to a page. With answers, each page is followed by its back, laid out for
    /// printing on both sides with the long edge as the hinge.
    pub fn cards(&self, with_answers: bool) -> Vec<Scene> {
        cards::pages(self, with_answers)
    }

    /// The pieces on their grid, with a table of their areas as fractions of the whole.
    pub fn areas(&self) -> Scene {
        areas::page(self)
    }

    fn on_one_page(&self, number: usize, challenge: &Challenge, size: f64) -> Option<Figure> {
        let rooms = fitting::rooms(&self.style, &challenge.heading(number), &challenge.summary(self.words()));
        fitting::on_one_page(&challenge.question(), size, rooms)
    }

    fn words(&self) -> &Language {
        &self.style.language
    }

    /// Those of the messages that apply, as one paragraph.
    fn sentences(&self, ids: &[Option<&str>]) -> String {
        Vec::from_iter(ids.iter().flatten().map(|id| self.words().text(id))).join(" ")
    }

    fn labelled(&self) -> Style {
        Style { marks_flips: true, ..Style::new(self.style.theme).labels(true) }
    }

    /// The pages with a line in the bottom margin of all but the first `skipped`. It names any size.
    fn numbered(&self, mut pages: Vec<Scene>, skipped: usize, size: Option<f64>) -> Vec<Scene> {
        let small = |text: &str| Text::new(text, 2.5).colour(self.style.theme.muted());
        let size = size.map(|size| self.words().number((size * 100.0).round() / 100.0));
        let set = size.map(|size| format!("{} · ", self.words().format("kit-set-size", &[("size", &size)])));
        let line = small(&format!("{}{}", set.unwrap_or_default(), self.title));
        for (number, page) in (1..).zip(&mut pages).skip(skipped) {
            let foot = Rect::new(12.0, page.height() - 11.4, page.width() - 24.0, 5.0);
            page.text_within(foot.split_left(foot.width() - 12.0).0, &line);
            page.text_within(foot, &small(&number.to_string()).right());
        }
        pages
    }
}

#[doc(hidden)]
impl<'a> Kit<'a> {
    /// The size in millimetres: the one that was chosen, or else the default for the set and the paper.
    pub fn true_size(&self) -> f64 {
        let default = || fitting::default_size(&self.style, &Figure::pieces(self.puzzle), &self.sized_for);
        self.size.unwrap_or_else(default)
    }

    /// The kit with a default size at which each of these fits a page. They must be the same for every kit of a set.
    #[must_use]
    pub fn sized_for(self, targets: &[Target]) -> Self {
        let figure = |target: &Target| Figure::silhouette(target.shape()).among(target, self.puzzle);
        Self { sized_for: targets.iter().map(figure).collect(), ..self }
    }

    /// The titles of the figures that take several pages of the booklet.
    pub fn tiled(&self) -> Vec<&str> {
        let (size, numbered) = (self.true_size(), (1..).zip(&self.challenges));
        let tiled =
            numbered.filter(|&(number, challenge)| self.on_one_page(number, challenge, size).is_none());
        tiled.map(|(_, challenge)| challenge.target.title()).collect()
    }

    /// A kit in English on A4 in the default theme, with the figures in the order given. The cover quotes the
    /// puzzle's description.
    pub fn new(puzzle: &'a Puzzle, title: &str, challenges: Vec<Challenge>) -> Self {
        Self {
            puzzle,
            challenges,
            title: title.to_owned(),
            introduction: puzzle.description().map(str::to_owned),
            style: PageStyle::new(Paper::A4, Theme::default(), &Language::default().including(MESSAGES)),
            size: None,
            sized_for: Vec::new(),
            has_cover: true,
            has_pieces: true,
            has_backs: false,
        }
    }

    /// The kit with this text on its cover, in place of the puzzle's description.
    #[must_use]
    pub fn introduction(self, text: &str) -> Self {
        Self { introduction: Some(text.to_owned()), ..self }
    }

    /// The kit with its own words in another language. Its title, introduction and figures' names stay as given.
    #[must_use]
    pub fn language(mut self, language: &Language) -> Self {
        self.style.language = language.including(MESSAGES);
        self
    }
}

fn check_length(pages: usize) -> Result<(), diagram::Error> {
    if pages > MAX_PAGES { Err(diagram::Error::TooManyPages(pages)) } else { Ok(()) }
}
