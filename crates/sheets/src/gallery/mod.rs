//! Many captioned figures on one sheet.

mod cell;
mod plan;

use stomakhion_diagram::{Language, Paper, Rect, Scene, Text};

use crate::error::{MAX_FIGURES, MAX_PIECES};
use crate::ring::fitting_scale;
use crate::{Error, Figure, Style};
use cell::Cell;
use plan::RowLayout;

/// The height of the subtitle, as a share of the sheet's [`measure`].
const SUBTITLE: f64 = 0.026;
/// The room above a note's paragraph, in its ems.
const NOTE_HEADING: f64 = 4.6;
/// The room between notes, in their ems.
const NOTE_GUTTER: f64 = 3.0;

/// A sheet of captioned figures under a title, in rows, and optionally in sections.
#[derive(Clone, Debug)]
pub struct Gallery {
    title: String,
    subtitle: String,
    sections: Vec<Section>,
    /// Headings and their paragraphs.
    notes: Vec<[String; 2]>,
    language: Language,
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
            sections: Vec::new(),
            notes: Vec::new(),
            language: Language::default(),
        }
    }

    /// The gallery with the language that its words are in, for the file's properties. At first it is English.
    #[must_use]
    pub fn language(self, language: &Language) -> Self {
        Self { language: language.clone(), ..self }
    }

    /// Starts a new row under a heading.
    pub fn section(&mut self, heading: &str) {
        self.sections.push(Section { heading: heading.to_owned(), entries: Vec::new() });
    }

    /// Adds a column of text at the foot of the sheet.
    #[doc(hidden)]
    pub fn note(&mut self, heading: &str, paragraph: &str) {
        self.notes.push([heading.to_owned(), paragraph.to_owned()]);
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
            let body = self.parts(Rect::new(0.0, 0.0, paper.width(), paper.height()))[1];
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
        let [heading, body, notes] = self.parts(scene.area());
        self.draw_notes(&mut scene, notes, style);
        self.draw_heading(&mut scene, heading, style);
        plan.draw(&mut scene, body);
        Ok(scene.in_language(&self.language))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| &section.entries)
    }

    /// The margin, and the heights of the heading and the notes, on a sheet of this size.
    fn surround(&self, sheet: Rect) -> [f64; 3] {
        let measure = measure(sheet);
        let title = if self.title.is_empty() { 0.0 } else { self.title_on(sheet).1 + 0.023 * measure };
        let subtitle = if self.subtitle.is_empty() { 0.0 } else { SUBTITLE * measure };
        let (size, width) = self.note_columns(sheet);
        let note = |[_, text]: &[String; 2]| {
            NOTE_HEADING * size + Text::new(text, size).serif().height_within(width, 30.0 * size)
        };
        [0.045 * measure, title + subtitle, self.notes.iter().map(note).fold(0.0, f64::max)]
    }

    /// The size of the notes' type, and the width of each.
    fn note_columns(&self, sheet: Rect) -> (f64, f64) {
        let size = (0.0082 * measure(sheet)).max(2.2);
        (
            size,
            (width_of_heading(sheet) + NOTE_GUTTER * size) / self.notes.len().max(1) as f64
                - NOTE_GUTTER * size,
        )
    }

    /// The title, and the height of its lines.
    fn title_on(&self, sheet: Rect) -> (Text, f64) {
        let title = Text::new(&self.title, 0.035 * measure(sheet)).serif().centred();
        let height = title.height_within(width_of_heading(sheet), (2.3 * title.size()).max(13.0));
        (title, height)
    }

    /// The heading, the body and the notes.
    fn parts(&self, sheet: Rect) -> [Rect; 3] {
        let [margin, heading, notes] = self.surround(sheet);
        let inside = sheet.inset(margin.min(sheet.width().min(sheet.height()) / 8.0));
        let (heading, rest) = inside.split_top(heading.min(sheet.height() / 3.0));
        let (body, notes) = rest.split_top(rest.height() - notes.min(rest.height() / 3.0));
        [heading, body, notes]
    }

    /// The sheet whose body has this size. Its margins and type grow with it, so the answer is a fixed point.
    fn sheet_around(&self, body_width: f64, body_height: f64) -> (f64, f64) {
        (0..8).fold((body_width, body_height), |(width, height), _| {
            let [margin, heading, notes] = self.surround(Rect::new(0.0, 0.0, width, height));
            (body_width + 2.0 * margin, body_height + 2.0 * margin + heading + notes)
        })
    }

    fn draw_heading(&self, scene: &mut Scene, band: Rect, style: Style) {
        let (sheet, theme) = (scene.area(), style.theme);
        let ((title, height), width) = (self.title_on(sheet), width_of_heading(sheet));
        let above = Rect::new((sheet.width() - width) / 2.0, band.top(), width, height.min(band.height()));
        scene.text_within(above, &title.colour(theme.ink()));
        let line = SUBTITLE * measure(sheet);
        let small = Text::new(&self.subtitle, 0.5 * line).italic().centred().colour(theme.muted());
        scene.text([band.centre()[0], band.bottom() - 0.9 * line], small.within(band.width()));
    }

    fn draw_notes(&self, scene: &mut Scene, band: Rect, style: Style) {
        let ((size, width), theme) = (self.note_columns(scene.area()), style.theme);
        let left = (scene.width() - width_of_heading(scene.area())) / 2.0;
        for (index, [heading, paragraph]) in (0..).zip(&self.notes) {
            let column = Rect::new(
                left + f64::from(index) * (width + NOTE_GUTTER * size),
                band.top(),
                width,
                band.height(),
            );
            let (above, below) = column.split_top(NOTE_HEADING * size);
            let heading = Text::new(heading, 1.4 * size).serif().colour(theme.accent());
            scene.text_within(above.split_top(2.0 * size).1, &heading);
            let text = Text::new(paragraph, size).serif().colour(theme.ink());
            scene.text_within(below.split_top(text.height_within(below.width(), below.height())).0, &text);
        }
    }
}

fn width_of_heading(sheet: Rect) -> f64 {
    (sheet.width() - 0.09 * measure(sheet)).max(0.75 * sheet.width())
}

/// The length that a sheet's margins and type are proportioned to.
fn measure(sheet: Rect) -> f64 {
    (sheet.width() * sheet.height()).sqrt()
}
