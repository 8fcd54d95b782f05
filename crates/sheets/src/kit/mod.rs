//! Pages to print: a booklet at true size, its answers, challenge cards, and the pieces' areas.

mod answers;
mod areas;
mod cards;
mod challenge;
mod cover;
mod selection;

use stomakhion_diagram::{self as diagram, MAX_PAGES, Page, Paper, Scene, Text, Theme, true_size_pages};
use stomakhion_solver::Puzzle;

use crate::paint::Purpose;
use crate::ring::fitting_scale;
use crate::{Error, Figure, Style};
pub use challenge::Challenge;
pub use selection::selection;

/// The default size is a multiple of this, in millimetres.
const SIZE_STEP: f64 = 5.0;
/// Smaller pieces are too fiddly, so figures are tiled instead; larger ones outgrow a desk.
const DEFAULT_SIZES: [f64; 2] = [60.0, 200.0];

/// A puzzle and the figures to make with it, ready to be laid out on paper.
#[derive(Clone, Debug)]
pub struct Kit<'a> {
    puzzle: &'a Puzzle,
    challenges: Vec<Challenge>,
    title: String,
    introduction: Option<&'a str>,
    paper: Paper,
    theme: Theme,
    size: Option<f64>,
}

impl<'a> Kit<'a> {
    /// A kit on A4 in the default theme, with the figures in the order given. The cover quotes the
    /// puzzle's description.
    pub fn new(puzzle: &'a Puzzle, title: &str, challenges: Vec<Challenge>) -> Self {
        let (paper, theme) = (Paper::A4, Theme::default());
        Self {
            puzzle,
            challenges,
            title: title.to_owned(),
            introduction: puzzle.description(),
            paper,
            theme,
            size: None,
        }
    }

    /// The kit under another title.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// The kit with this text on its cover, in place of the puzzle's description.
    #[must_use]
    pub fn introduction(self, text: &'a str) -> Self {
        Self { introduction: Some(text), ..self }
    }

    /// The kit on other paper. Pages are upright unless a figure fits better sideways.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper: if paper.width() > paper.height() { paper.turned() } else { paper }, ..self }
    }

    /// The kit in another theme.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// The kit at a chosen size: the side in millimetres of the square that has the pieces' area.
    #[must_use]
    pub fn size(self, size: f64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The size in millimetres. Unless one was chosen, it is the greatest multiple of 5 mm, from 60 to 200, at
    /// which the pieces and every figure fit on a page each.
    pub fn true_size(&self) -> f64 {
        self.size.unwrap_or_else(|| {
            let rooms = [self.paper, self.paper.turned()]
                .map(|paper| Page::new(paper, self.theme).heading("", "").ruler().body());
            let greatest = |figure: &Figure| {
                let [upright, sideways] = rooms.map(|room| fitting_scale(figure.bounds(), room));
                figure.side() * upright.max(sideways)
            };
            let figures = self.challenges.iter().map(|challenge| greatest(&challenge.answer));
            let size = figures.fold(greatest(&Figure::pieces(self.puzzle)), f64::min);
            ((size / SIZE_STEP).floor() * SIZE_STEP).clamp(DEFAULT_SIZES[0], DEFAULT_SIZES[1])
        })
    }

    /// The cover, then the pieces and each figure at true size, and last the answers if they are wanted.
    ///
    /// # Errors
    ///
    /// If it would take more than [`MAX_PAGES`].
    pub fn booklet(&self, with_answers: bool) -> Result<Vec<Scene>, Error> {
        let size = self.true_size();
        let mut pages = vec![cover::page(self, with_answers)];
        let mut add = |figure: &Figure, title: &str, subtitle: &str| {
            let scene = figure.bare(size, self.labelled(), Purpose::Mat);
            pages.extend(true_size_pages(&scene, self.paper, self.theme, title, subtitle)?);
            if pages.len() > MAX_PAGES { Err(diagram::Error::TooManyPages(pages.len())) } else { Ok(()) }
        };
        add(
            &Figure::pieces(self.puzzle),
            "The pieces",
            "Glue this page to card, then cut round the edge and along every line.",
        )?;
        for (number, challenge) in (1..).zip(&self.challenges) {
            add(&challenge.question(), &challenge.heading(number), &challenge.summary())?;
        }
        if with_answers {
            pages.extend(answers::pages(self));
        }
        Ok(self.numbered(pages, 1))
    }

    /// The answers alone.
    pub fn answer_key(&self) -> Vec<Scene> {
        self.numbered(answers::pages(self), 0)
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

    fn labelled(&self) -> Style {
        Style::new(self.theme).labels(true)
    }

    /// The pages with a line in the bottom margin of all but the first `skipped`.
    fn numbered(&self, mut pages: Vec<Scene>, skipped: usize) -> Vec<Scene> {
        let line = format!("{} · {} mm set", self.title, (self.true_size() * 100.0).round() / 100.0);
        for (number, page) in (1..).zip(&mut pages).skip(skipped) {
            let small = |text: &str| Text::new(text, 2.5).colour(self.theme.muted());
            let (foot, y) = (page.area().inset(12.0), page.height() - 8.0);
            page.text([foot.left(), y], small(&line).within(foot.width() - 12.0));
            page.text([foot.right(), y], small(&number.to_string()).right());
        }
        pages
    }
}
