//! A printed page: its margins, heading, footer and ruler.

use crate::length::MM_PER_INCH;
use crate::{Language, Paper, Path, Rect, Scene, Stroke, Text, Theme};

/// Wide enough for what office printers cannot reach.
const MARGIN: f64 = 12.0;
const TITLE_SIZE: f64 = 7.0;
const MOST_TITLE_HEIGHT: f64 = 20.0;
/// Two lines fit under the rule. More make the heading taller.
const SUBTITLE_HEIGHTS: [f64; 2] = [7.0, 14.0];
const FOOTER: f64 = 5.0;
const RULER: f64 = 14.0;
const SMALL_PRINT: f64 = 2.5;

/// A sheet of paper whose body shrinks as a heading, a footer and a ruler take their room.
#[derive(Clone, Debug)]
pub struct PageLayout {
    scene: Scene,
    body: Rect,
    theme: Theme,
    language: Language,
}

/// What the pages of a document share: the paper, the theme and the language.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PageStyle {
    /// The size of the sheets.
    pub paper: Paper,
    /// The colours.
    pub theme: Theme,
    /// The language of the words.
    pub language: Language,
}

impl PageStyle {
    /// Pages on this paper, in this theme and language.
    pub fn new(paper: Paper, theme: Theme, language: &Language) -> Self {
        Self { paper, theme, language: language.clone() }
    }
}

#[doc(hidden)]
impl PageStyle {
    /// A blank page.
    pub fn page(&self) -> PageLayout {
        let scene = Scene::new(self.paper.width(), self.paper.height()).on(self.theme.paper());
        PageLayout {
            body: scene.area().inset(MARGIN),
            scene: scene.in_language(&self.language),
            theme: self.theme,
            language: self.language.clone(),
        }
    }

    /// The same style with the paper on its side.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self { paper: self.paper.turned(), ..self.clone() }
    }

    /// The same style with the paper no wider than it is high.
    #[must_use]
    pub fn upright(&self) -> Self {
        if self.paper.width() > self.paper.height() { self.turned() } else { self.clone() }
    }
}

impl PageLayout {
    /// The page with a title, and under it smaller text that may be empty. Both wrap if they are long.
    #[must_use]
    pub fn heading(mut self, title: &str, subtitle: &str) -> Self {
        let (theme, width) = (self.theme, self.body.width());
        let large = Text::new(title, TITLE_SIZE).serif().colour(theme.ink());
        let (band, rest) = self.body.split_top(large.height_within(width, MOST_TITLE_HEIGHT).max(TITLE_SIZE));
        self.scene.text_within(band, &large);
        let rule = Path::line([band.left(), band.bottom() + 2.0], [band.right(), band.bottom() + 2.0]);
        self.scene.stroke(rule, Stroke::new(theme.accent(), 0.35).sharp());

        let small = Text::new(subtitle, 3.1).colour(theme.muted());
        let (rest, height) = (rest.split_top(4.0).1, small.height_within(width, SUBTITLE_HEIGHTS[1]));
        self.scene.text_within(rest.split_top(height).0, &small);
        let body = rest.split_top(height.max(SUBTITLE_HEIGHTS[0]) + 1.0).1;
        Self { scene: self.scene.titled(title), body, ..self }
    }

    /// The page with small print in its bottom corners.
    #[must_use]
    pub fn footer(mut self, left: &str, right: &str) -> Self {
        let band = self.take_bottom(FOOTER);
        let small = |text| Text::new(text, SMALL_PRINT).colour(self.theme.muted());
        let right = small(right).right().within(band.width() / 2.0);
        let left = small(left).within(band.width() - right.width() - 4.0);
        self.scene.text([band.left(), band.bottom()], left);
        self.scene.text([band.right(), band.bottom()], right);
        self
    }

    /// The page with a ruler in centimetres and inches, and the advice to print at 100%.
    #[must_use]
    pub fn ruler(mut self) -> Self {
        const LENGTH: u32 = 100;
        let band = self.take_bottom(RULER);
        let (left, y, ink) = (band.left(), band.top() + 7.5, self.theme.ink());
        let end = left + f64::from(LENGTH);
        let mut ticks = vec![Path::line([left, y], [end, y])];
        let mut tick = |mm: f64, height: f64| ticks.push(Path::line([left + mm, y], [left + mm, y + height]));
        let numeral = |text: String| Text::new(text, 2.0).colour(ink).centred();

        for mm in 0..=LENGTH {
            tick(mm.into(), -tick_height(mm, 10));
            if mm % 10 == 0 {
                let label = if mm == LENGTH { format!("{} cm", mm / 10) } else { (mm / 10).to_string() };
                self.scene.text([left + f64::from(mm), y - 3.2], numeral(label));
            }
        }
        for eighth in 0..=(f64::from(LENGTH) * 8.0 / MM_PER_INCH) as u32 {
            let mm = f64::from(eighth) * MM_PER_INCH / 8.0;
            tick(mm, tick_height(eighth, 8));
            if eighth % 8 == 0 && eighth > 0 {
                self.scene.text([left + mm, y + 4.7], numeral(format!("{} in", eighth / 8)));
            }
        }
        self.scene.stroke(ticks.into_iter().collect(), Stroke::new(ink, 0.15).sharp());

        let advice = Text::new(self.language.text("ruler-advice"), SMALL_PRINT).colour(ink).right();
        let check =
            Text::new(self.language.text("ruler-check"), SMALL_PRINT).colour(self.theme.muted()).right();
        if band.right() - end > advice.width().max(check.width()) + 6.0 {
            self.scene.text([band.right(), y - 1.0], advice);
            self.scene.text([band.right(), y + 2.8], check);
        } else {
            let line = self.take_bottom(3.5);
            self.scene.text([line.right(), line.bottom() + 0.8], advice.within(line.width()));
        }
        self.scene.has_ruler = true;
        self
    }

    /// The room that is left.
    pub fn body(&self) -> Rect {
        self.body
    }

    /// The whole page, to draw on.
    pub fn into_scene(self) -> Scene {
        self.scene
    }

    fn take_bottom(&mut self, height: f64) -> Rect {
        let (body, band) = self.body.split_top(self.body.height() - height);
        self.body = body;
        band
    }
}

/// On a scale with `steps` to each unit, whole units have the longest ticks and halves the next.
fn tick_height(step: u32, steps: u32) -> f64 {
    match step % steps {
        0 => 2.6,
        rest if 2 * rest == steps => 1.8,
        _ => 1.1,
    }
}
