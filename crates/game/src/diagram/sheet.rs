//! A whole game as pages of small diagrams.

use stomakhion_diagram::{Error, MAX_PAGES, Page, Paper, Scene, Text, Theme};

use super::Drawable;
use crate::Game;

const LEAST_CELL_WIDTH: f64 = 56.0;
const CAPTION_HEIGHT: f64 = 4.0;
const GAP: f64 = 4.0;
/// Each diagram takes some 100 kB until the pages are written.
const MAX_DIAGRAMS: usize = 2_000;

/// The start and the position after every turn, each with its move.
///
/// # Errors
/// [`Error::TooManyPages`] for a game of 2,000 plies or more, or one too long for this paper.
pub fn game_sheet<P: Drawable>(
    game: &Game<P>,
    paper: Paper,
    theme: Theme,
    title: &str,
) -> Result<Vec<Scene>, Error> {
    let diagram = |plies| {
        game.position_after(plies).map(|position| position.diagram(&game.annotations_after(plies), theme))
    };
    let players =
        game.tag("White").zip(game.tag("Black")).map(|(white, black)| format!("{white} against {black}. "));
    let subtitle =
        format!("{}Rules: {}. {}.", players.unwrap_or_default(), game.start().rules(), game.status());
    let page = |number: &str| Page::new(paper, theme).heading(title, &subtitle).footer("", number);

    let (body, sample) = (page("").body(), game.start().diagram(&Default::default(), theme));
    let columns = ((body.width() + GAP) / (LEAST_CELL_WIDTH + GAP)).max(1.0) as usize;
    let cell_height = body.width() / columns as f64 * sample.height() / sample.width() + CAPTION_HEIGHT;
    let rows = (body.height() / cell_height).round().max(1.0) as usize;
    let diagrams = game.turns().len() + 1;
    let pages = diagrams.div_ceil(columns * rows);
    if pages > MAX_PAGES || diagrams > MAX_DIAGRAMS {
        return Err(Error::TooManyPages(pages));
    }
    let fill = |index: usize| {
        let mut scene = page(&format!("{} of {pages}", index + 1)).into_scene();
        for (cell, plies) in body.cells(columns, rows, GAP).zip(index * columns * rows..) {
            let Some(diagram) = diagram(plies) else { break };
            let (picture, _) = cell.split_top(cell.height() - CAPTION_HEIGHT);
            let drawn_height = scene.place_within(&diagram, picture) * diagram.height();
            let caption = plies.checked_sub(1).and_then(|last| game.describe_turn(last));
            let caption = Text::new(caption.as_deref().unwrap_or("The start"), 2.9).colour(theme.ink());
            let [x, y] = picture.centre();
            scene.text([x, y + drawn_height / 2.0 + 2.5], caption.centred().within(cell.width()));
        }
        scene
    };
    Ok((0..pages).map(fill).collect())
}
