//! A whole game as pages of small diagrams.

use stomakhion_diagram::{PageStyle, Paper, Rect, Scene, Text, Theme};

use super::{Drawable, View};
use crate::Game;

/// Much below this share of its own size, a diagram's coordinates cannot be read.
const LEAST_SCALE: f64 = 0.45;
const MAX_PLIES: usize = 1_000;
const CAPTION_HEIGHT: f64 = 4.0;
const COMMENT_SIZE: f64 = 2.4;
const COMMENT_LINES: usize = 2;
const GAP: f64 = 4.0;

/// A game with too many plies to draw them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sheet shows at most {MAX_PLIES} plies, and this game has {0}; draw single positions instead")]
pub struct TooLong(usize);

/// The start and the position after every turn, each with its move and the first lines of any comment.
///
/// # Errors
/// If the game has more than 1,000 plies.
pub fn game_pages<P: Drawable>(
    game: &Game<P>,
    paper: Paper,
    view: &View,
    title: &str,
) -> Result<Vec<Scene>, TooLong> {
    let view = &view.prepared::<P>();
    let (words, theme) = (&view.language, view.theme);
    let length = game.turns().len();
    if length > MAX_PLIES {
        return Err(TooLong(length));
    }
    let comment =
        |plies: usize| plies.checked_sub(1).map_or(game.preface(), |last| game.turns()[last].comment());
    let has_comments = (0..=length).any(|plies| !comment(plies).is_empty());
    let below = CAPTION_HEIGHT + if has_comments { 1.3 * COMMENT_SIZE * COMMENT_LINES as f64 } else { 0.0 };
    let diagram = |plies| {
        game.position_after(plies).map(|position| position.diagram(view, &game.annotations_after(plies)))
    };
    let against = |(white, black)| words.format("game-players", &[("white", &white), ("black", &black)]);
    let players = game.tag("White").zip(game.tag("Black")).map(against);
    let parts = players.into_iter().chain([view.name_of_rules::<P>(game.start().rules()), view.status(game)]);
    let subtitle = Vec::from_iter(parts).join(" · ");
    let style = PageStyle::new(paper, theme, words);
    let page = |number: &str| style.page().heading(title, &subtitle).footer("", number);

    let (body, sample) = (page("").body(), game.start().diagram(view, &Default::default()));
    let fitting = |room: f64, cell: f64| ((room + GAP) / (cell + GAP)).max(1.0) as usize;
    let columns = fitting(body.width(), LEAST_SCALE * sample.width());
    let rows = fitting(body.height(), LEAST_SCALE * sample.height() + below);
    let pages = (length + 1).div_ceil(columns * rows);
    let fill = |index: usize| {
        let mut scene = page(&format!("{} / {pages}", index + 1)).into_scene();
        for (cell, plies) in body.cells(columns, rows, GAP).zip(index * columns * rows..) {
            let Some(diagram) = diagram(plies) else { break };
            let (picture, _) = cell.split_top(cell.height() - below);
            let drawn_height = scene.place_within(&diagram, picture) * diagram.height();
            let caption = plies.checked_sub(1).and_then(|last| game.describe_turn(last));
            let caption =
                Text::new(caption.unwrap_or_else(|| words.text("game-start")), 2.9).colour(theme.ink());
            let [x, y] = picture.centre();
            let baseline = y + drawn_height / 2.0 + 2.8;
            scene.text([x, baseline], caption.centred().within(cell.width()));
            write_comment(&mut scene, comment(plies), cell, baseline, theme);
        }
        scene
    };
    Ok((0..pages).map(fill).collect())
}

fn write_comment(scene: &mut Scene, comment: &str, cell: Rect, mut baseline: f64, theme: Theme) {
    // Letters average about half an em, so this many fill the lines with a little to spare.
    let room = (1.6 * COMMENT_LINES as f64 * cell.width() / COMMENT_SIZE) as usize;
    let shown = match comment.char_indices().nth(room) {
        Some((end, _)) => format!("{}…", &comment[..end]),
        None => comment.to_owned(),
    };
    let text = Text::new(shown, COMMENT_SIZE).serif().italic().colour(theme.muted()).centred();
    for line in text.wrapped(cell.width()).into_iter().take(COMMENT_LINES) {
        baseline += 1.3 * COMMENT_SIZE;
        scene.text([cell.centre()[0], baseline], line);
    }
}
