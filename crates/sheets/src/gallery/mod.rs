//! Many captioned figures on one sheet.

mod cell;
mod plan;

use stomakhion_diagram::{Paper, Rect, Scene, Text};

use crate::ring::fitting_scale;
use crate::{Error, Figure, Style, paint};
use cell::Cell;
use plan::RowLayout;

pub(crate) const MAX_FIGURES: usize = 10_000;
pub(crate) const MAX_PIECES: usize = 200_000;

/// A sheet of captioned figures under a title, in rows, and optionally in sections.
#[derive(Clone, Debug)]
pub struct Gallery {
    title: String,
    subtitle: String,
    has_common_scale: bool,
    sections: Vec<Section>,
}

#[derive(Clone, Debug, Default)]
struct Section {
    heading: String,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    figure: Figure,
    caption: String,
}

impl Gallery {
    /// An empty gallery. Either line of its heading may be empty.
    pub fn new(title: &str, subtitle: &str) -> Self {
        Self {
            title: title.to_owned(),
            subtitle: subtitle.to_owned(),
            has_common_scale: true,
            sections: Vec::new(),
        }
    }

    /// The gallery with each figure as large as its cell allows, instead of all at one scale.
    #[must_use]
    pub fn scaled_individually(self) -> Self {
        Self { has_common_scale: false, ..self }
    }

    /// Starts a new row under a heading.
    pub fn section(&mut self, heading: &str) {
        self.sections.push(Section { heading: heading.to_owned(), entries: Vec::new() });
    }

    /// Adds a figure. Lines of its caption after the first are set in smaller type.
    pub fn push(&mut self, figure: Figure, caption: &str) {
        let entry = Entry { figure, caption: caption.to_owned() };
        match self.sections.last_mut() {
            Some(section) => section.entries.push(entry),
            None => self.sections.push(Section { entries: vec![entry], ..Section::default() }),
        }
    }

    /// The gallery on one sheet: of this paper, or else as large as it needs.
    ///
    /// # Errors
    ///
    /// [`Error::SheetTooFull`] past 10,000 figures or 200,000 pieces.
    pub fn sheet(&self, paper: Option<Paper>, style: Style) -> Result<Scene, Error> {
        let count = self.entries().count();
        let pieces: usize = self.entries().map(|entry| entry.figure.pieces.len()).sum();
        if count > MAX_FIGURES || pieces > MAX_PIECES {
            return Err(Error::SheetTooFull(count));
        }
        let cell = Cell::new(self, style);
        let (plan, width, height) = if let Some(paper) = paper {
            let body = self.parts(Rect::new(0.0, 0.0, paper.width(), paper.height())).1;
            (
                RowLayout::best(self, &cell, |plan| -fitting_scale(plan.extent, body)),
                paper.width(),
                paper.height(),
            )
        } else {
            let plan = RowLayout::best(self, &cell, RowLayout::awkwardness);
            let millimetres = (200.0 / (count.max(1) as f64).cbrt()).clamp(24.0, 70.0);
            let (width, height) =
                self.sheet_around(plan.extent.width() * millimetres, plan.extent.height() * millimetres);
            (plan, width.round(), height.round())
        };
        let mut scene = Scene::new(width, height).on(style.theme.paper()).titled(&self.title);
        let (heading, body) = self.parts(scene.area());
        self.draw_heading(&mut scene, heading, style);
        plan.draw(&mut scene, body);
        Ok(scene)
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| &section.entries)
    }

    /// The margin and the height of the heading, on a sheet of this size.
    fn furniture(&self, width: f64, height: f64) -> (f64, f64) {
        let measure = measure(Rect::new(0.0, 0.0, width, height));
        let line = |text: &str, share: f64| if text.is_empty() { 0.0 } else { share * measure };
        (0.045 * measure, line(&self.title, 0.058) + line(&self.subtitle, 0.026))
    }

    /// The heading and the body.
    fn parts(&self, sheet: Rect) -> (Rect, Rect) {
        let (margin, heading) = self.furniture(sheet.width(), sheet.height());
        sheet
            .inset(margin.min(sheet.width().min(sheet.height()) / 8.0))
            .split_top(heading.min(sheet.height() / 3.0))
    }

    /// The sheet whose body has this size. Its furniture grows with it, so the answer is a fixed point.
    fn sheet_around(&self, body_width: f64, body_height: f64) -> (f64, f64) {
        (0..8).fold((body_width, body_height), |(width, height), _| {
            let (margin, heading) = self.furniture(width, height);
            (body_width + 2.0 * margin, body_height + 2.0 * margin + heading)
        })
    }

    fn draw_heading(&self, scene: &mut Scene, band: Rect, style: Style) {
        let share = match (self.title.is_empty(), self.subtitle.is_empty()) {
            (true, _) => 0.0,
            (false, true) => 1.0,
            (false, false) => 0.69,
        };
        let (title, subtitle) = band.split_top(share * band.height());
        let (x, theme) = (band.centre()[0], style.theme);
        let heading = paint::title(&self.title, 0.6 * title.height(), band.width()).colour(theme.ink());
        scene.text([x, title.top() + 0.5 * title.height()], heading);
        let small =
            Text::new(&self.subtitle, 0.5 * subtitle.height()).italic().centred().colour(theme.muted());
        scene.text([x, subtitle.top() + 0.1 * subtitle.height()], small.within(band.width()));
    }
}

/// The length that a sheet's margins and type are proportioned to.
fn measure(sheet: Rect) -> f64 {
    (sheet.width() * sheet.height()).sqrt()
}
