//! Diagrams, sheets of a whole game, and boards to print or cut. These need the feature `diagram`.

mod dice;
mod kit;
#[doc(hidden)]
pub mod paint;
#[doc(hidden)]
pub mod pointing;
mod rule_sheet;
mod sheet;
mod view;

use stomakhion_diagram::{Cutout, Rect, Scene, Text, Theme};

pub use kit::{board_pages, counter_plates, cut_sheets};
pub use sheet::{TooLong, game_pages};
pub use view::{MESSAGES, View};

use crate::explanation::Section;
use crate::{Annotations, Position, Side};

/// Seven points, in millimetres.
const LEAST_CAPTION_SIZE: f64 = 2.5;

/// A game that can be drawn.
pub trait Drawable: Position {
    /// The game's own messages, for [`Language::including`](stomakhion_diagram::Language::including).
    #[doc(hidden)]
    const MESSAGES: [&'static str; 3];
    /// How wide the board itself is in [`Self::board`], without any coordinates round it.
    #[doc(hidden)]
    const BOARD_WIDTH: f64;

    /// A diagram of the position, with coordinates.
    fn diagram(&self, view: &View, annotations: &Annotations<Self>) -> Scene;

    /// Every piece that a side needs, at the scale of the empty board.
    #[doc(hidden)]
    fn counters(rules: Self::Rules, side: Side, theme: Theme) -> Vec<Scene>;

    /// The board with nothing on it, to print.
    #[doc(hidden)]
    fn board(view: &View) -> Scene;

    /// The board for a laser cutter.
    #[doc(hidden)]
    fn board_cutout(view: &View) -> Cutout;

    /// Every piece that a side needs, at the scale of the board's cutout.
    #[doc(hidden)]
    fn counter_cutouts(rules: Self::Rules, side: Side) -> Vec<Cutout>;

    /// The same pieces for a 3D printer, which cannot make fine lines.
    #[doc(hidden)]
    fn counter_solids(rules: Self::Rules, side: Side) -> Vec<Cutout> {
        Self::counter_cutouts(rules, side)
    }

    /// The messages that explain these rules.
    #[doc(hidden)]
    fn sections(rules: Self::Rules) -> Vec<Section>;

    /// Small pictures of the moves, all of one size, each with the message that is its caption.
    #[doc(hidden)]
    fn examples(rules: Self::Rules, view: &View) -> Vec<(Scene, &'static str)>;
}

/// A diagram with a title above it and a caption below. Either may be empty, and both wrap.
#[doc(hidden)]
pub fn captioned(diagram: &Scene, title: &str, caption: &str, view: &View) -> Scene {
    let theme = view.theme;
    let (width, unit) = (diagram.width(), diagram.width() / 100.0);
    let [heading, caption] = [(title, 5.0), (caption, 3.4)].map(|(text, size)| {
        Text::new(text, (size * unit).max(LEAST_CAPTION_SIZE)).serif().colour(theme.ink()).centred()
    });
    let [above, below] = [&heading, &caption].map(|text| text.height_within(94.0 * unit, f64::INFINITY));
    let padded = |height: f64, padding: f64| if height > 0.0 { height + padding * unit } else { 0.0 };
    let top = padded(above, 6.0);
    let mut scene =
        Scene::new(width, top + diagram.height() + padded(below, 4.6)).on(theme.paper()).titled(title);
    scene.place(diagram, [0.0, top], 1.0);
    scene.text_within(Rect::new(3.0 * unit, 4.2 * unit, 94.0 * unit, above), &heading);
    scene.text_within(Rect::new(3.0 * unit, top + diagram.height() + unit, 94.0 * unit, below), &caption);
    scene.in_language(&view.language)
}
