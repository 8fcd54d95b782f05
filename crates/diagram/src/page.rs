//! A printed page: its margins, heading, footer and ruler.

use crate::length::MM_PER_INCH;
use crate::{Paper, Path, Rect, Scene, Stroke, Text, Theme};

/// Wide enough for what office printers cannot reach.
const MARGIN: f64 = 12.0;
const HEADING: f64 = 19.0;
const FOOTER: f64 = 5.0;
const RULER: f64 = 14.0;
const SMALL_PRINT: f64 = 2.5;

/// A sheet of paper whose body shrinks as a heading, a footer and a ruler take their room.
#[derive(Clone, Debug)]
pub struct Page {
    scene: Scene,
    body: Rect,
    theme: Theme,
}

impl Page {
    /// A blank page.
    pub fn new(paper: Paper, theme: Theme) -> Self {
        let scene = Scene::new(paper.width(), paper.height()).on(theme.paper());
        Self { body: scene.area().inset(MARGIN), scene, theme }
    }

    /// The page with a title, and under it a line of smaller text that may be empty.
    #[must_use]
    pub fn heading(mut self, title: &str, subtitle: &str) -> Self {
        let (band, body) = self.body.split_top(HEADING);
        let (left, top, theme) = (band.left(), band.top(), self.theme);
        self.scene
            .text([left, top + 6.0], Text::new(title, 7.0).serif().colour(theme.ink()).within(band.width()));
        let rule = Path::line([left, top + 9.0], [band.right(), top + 9.0]);
        self.scene.stroke(rule, Stroke::new(theme.accent(), 0.35).sharp());
        self.scene
            .text([left, top + 14.0], Text::new(subtitle, 3.1).colour(theme.muted()).within(band.width()));
        Self { scene: self.scene.titled(title), body, theme }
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
            tick(
                mm.into(),
                if mm % 10 == 0 {
                    -2.6
                } else if mm % 5 == 0 {
                    -1.8
                } else {
                    -1.1
                },
            );
            if mm % 10 == 0 {
                let label = if mm == LENGTH { format!("{} cm", mm / 10) } else { (mm / 10).to_string() };
                self.scene.text([left + f64::from(mm), y - 3.2], numeral(label));
            }
        }
        for eighth in 0..=(f64::from(LENGTH) * 8.0 / MM_PER_INCH) as u32 {
            let mm = f64::from(eighth) * MM_PER_INCH / 8.0;
            tick(
                mm,
                if eighth % 8 == 0 {
                    2.6
                } else if eighth % 4 == 0 {
                    1.8
                } else {
                    1.1
                },
            );
            if eighth % 8 == 0 && eighth > 0 {
                self.scene.text([left + mm, y + 4.7], numeral(format!("{} in", eighth / 8)));
            }
        }
        self.scene.stroke(ticks.into_iter().collect(), Stroke::new(ink, 0.15).sharp());

        let advice =
            Text::new("Print at 100% (actual size), not “fit to page”.", SMALL_PRINT).colour(ink).right();
        let check =
            Text::new("This ruler should measure 10 cm.", SMALL_PRINT).colour(self.theme.muted()).right();
        if band.right() - end > advice.width() + 6.0 {
            self.scene.text([band.right(), y - 1.0], advice);
            self.scene.text([band.right(), y + 2.8], check);
        } else {
            let line = self.take_bottom(3.5);
            self.scene.text([line.right(), line.bottom() + 0.8], advice);
        }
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
