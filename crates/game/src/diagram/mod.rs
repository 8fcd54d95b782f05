//! Diagrams, sheets of a whole game, and boards to print. These need the feature `diagram`.

mod dice;
mod kit;
#[doc(hidden)]
pub mod paint;
mod sheet;

use stomakhion_diagram::{Scene, Text, Theme};

pub use kit::printable_kit;
pub use sheet::{TooLong, game_sheet};

use crate::{Annotations, Position, Side};

/// A game that can be drawn.
pub trait Drawable: Position {
    /// A diagram of the position, with coordinates.
    fn diagram(&self, annotations: &Annotations<Self>, theme: Theme) -> Scene;

    /// The board with nothing on it.
    fn empty_board(rules: Self::Rules, theme: Theme) -> Scene;

    /// Every piece that a side needs, at the scale of the empty board.
    fn counters(rules: Self::Rules, side: Side, theme: Theme) -> Vec<Scene>;
}

/// A diagram with a title above it and a caption below. Either may be empty.
pub fn captioned(diagram: &Scene, title: &str, caption: &str, theme: Theme) -> Scene {
    let (width, unit) = (diagram.width(), diagram.width() / 100.0);
    let [above, below] =
        [(title, 11.0), (caption, 8.0)].map(|(text, band)| if text.is_empty() { 0.0 } else { band * unit });
    let mut scene = Scene::new(width, above + diagram.height() + below).on(theme.paper()).titled(title);
    let line =
        |text, size| Text::new(text, size * unit).serif().colour(theme.ink()).centred().within(94.0 * unit);
    scene.place(diagram, [0.0, above], 1.0);
    scene.text([width / 2.0, 8.5 * unit], line(title, 5.0));
    scene.text([width / 2.0, scene.height() - 4.0 * unit], line(caption, 3.4));
    scene
}
