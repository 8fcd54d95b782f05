//! Running text that continues from page to page.

use crate::scene::LEADING;
use crate::{Page, Paper, Rect, Scene, Text, Theme};

const BODY_SIZE: f64 = 3.4;
const PARAGRAPH_GAP: f64 = 2.2;

/// Headings, paragraphs and pictures, set one under another on as many pages as they need.
#[derive(Clone, Debug)]
pub struct Flow {
    blank: Page,
    theme: Theme,
    finished: Vec<Scene>,
    page: Scene,
    room: Rect,
}

impl Flow {
    /// Starts a document whose pages carry this heading.
    pub fn new(paper: Paper, theme: Theme, title: &str, subtitle: &str) -> Self {
        Self::on(Page::new(paper, theme).heading(title, subtitle), theme)
    }

    /// Starts a document whose pages are copies of `blank`.
    pub fn on(blank: Page, theme: Theme) -> Self {
        Self { room: blank.body(), page: blank.clone().into_scene(), blank, theme, finished: Vec::new() }
    }

    /// Adds a heading, kept with the first lines that follow it.
    pub fn heading(&mut self, text: &str) {
        const HEIGHT: f64 = 9.5;
        self.make_room(HEIGHT + 2.0 * LEADING * BODY_SIZE);
        let band = self.take(HEIGHT);
        let text = Text::new(text, 4.4).serif().colour(self.theme.accent()).within(band.width());
        self.page.text([band.left(), band.bottom() - 2.5], text);
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: &str) {
        self.item("", text);
    }

    /// Adds a paragraph indented behind a marker, such as a bullet or a number.
    pub fn item(&mut self, marker: &str, text: &str) {
        let ink = self.theme.ink();
        let body = |text| Text::new(text, BODY_SIZE).serif().colour(ink);
        let indent = if marker.is_empty() { 0.0 } else { (body(marker).width() + 2.0).max(6.0) };
        for (index, line) in body(text).wrapped(self.room.width() - indent).into_iter().enumerate() {
            let band = self.take(LEADING * BODY_SIZE);
            if index == 0 {
                self.page.text([band.left(), band.top() + BODY_SIZE], body(marker));
            }
            self.page.text([band.left() + indent, band.top() + BODY_SIZE], line);
        }
        self.room = self.room.split_top(PARAGRAPH_GAP).1;
    }

    /// Adds a picture, centred and scaled to be at most `height` millimetres high.
    pub fn picture(&mut self, picture: &Scene, height: f64) {
        let widest = self.room.width() * picture.height() / picture.width();
        let band = self.take(height.min(widest).min(self.blank.body().height()));
        self.page.place_within(picture, band);
        self.room = self.room.split_top(2.0 * PARAGRAPH_GAP).1;
    }

    /// The height that is left on the current page.
    pub fn height_left(&self) -> f64 {
        self.room.height()
    }

    /// The pages.
    pub fn finish(mut self) -> Vec<Scene> {
        self.finished.push(self.page);
        self.finished
    }

    fn make_room(&mut self, height: f64) {
        if height > self.room.height() {
            self.finished.push(std::mem::replace(&mut self.page, self.blank.clone().into_scene()));
            self.room = self.blank.body();
        }
    }

    fn take(&mut self, height: f64) -> Rect {
        self.make_room(height);
        let (band, rest) = self.room.split_top(height);
        self.room = rest;
        band
    }
}
