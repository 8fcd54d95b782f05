//! A whole game as pages of small diagrams.

use stomakhion_diagram::{MAX_PAGES, Page, Paper, Scene, Text, Theme};

use super::Drawable;
use crate::Game;

const LEAST_CELL_WIDTH: f64 = 56.0;
const CAPTION_HEIGHT: f64 = 4.0;
const GAP: f64 = 4.0;

/// A game with too many plies to draw them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sheet shows fewer than {MAX_PAGES} plies, and this game has {0}; draw single positions instead")]
pub struct TooLong(usize);

/// The start and the position after every turn, each with its move.
///
/// # Errors
/// If the game has 2,000 plies or more.
pub fn game_sheet<P: Drawable>(
    game: &Game<P>,
    paper: Paper,
    theme: Theme,
    title: &str,
) -> Result<Vec<Scene>, TooLong> {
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
    if diagrams > MAX_PAGES {
        return Err(TooLong(diagrams - 1));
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
