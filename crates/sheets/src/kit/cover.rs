//! The first page of a booklet: what the puzzle is, how to play, and what is inside.

use stomakhion_diagram::{Page, Path, Rect, Scene, Stroke, Text};
use stomakhion_text::counted;

use super::Kit;
use crate::paint::{self, Purpose};
use crate::ring::fitting_scale;
use crate::{Figure, Style, spread};

/// The cover is set at this size and scaled to the paper.
const WIDTH: f64 = 176.0;
const HEIGHT: f64 = 258.0;
const LEAST_TITLE_SIZE: f64 = 7.0;
const BODY_SIZE: f64 = 3.15;
const MOST_THUMBNAILS: usize = 24;

pub(super) fn page(kit: &Kit<'_>, with_answers: bool) -> Scene {
    let theme = kit.theme;
    let mut cover = Scene::new(WIDTH, HEIGHT);
    let middle = WIDTH / 2.0;
    let pieces = kit.puzzle.pieces().len();
    let size = paint::title(&kit.title, 16.0, WIDTH - 1.0).size().max(LEAST_TITLE_SIZE);
    let title = Text::new(&kit.title, size).serif().centred().colour(theme.ink());
    let below_title = cover.paragraph([middle, 17.0 - size], WIDTH, &title) - size / 2.0;
    let subtitle = format!(
        "{} to cut out, and {} to make",
        counted(pieces, "piece"),
        counted(kit.challenges.len(), "figure")
    );
    cover.text(
        [middle, below_title + 11.0],
        Text::new(subtitle, 4.4).italic().centred().colour(theme.muted()),
    );

    let (words, height) = explanation(kit, with_answers);
    let contents = if kit.challenges.len() > 6 { 56.0 } else { 34.0 };
    let (above, contents) = cover.area().split_top(HEIGHT - contents);
    let (above, text) = above.split_top(above.height() - height - 4.0);
    let hero = above.split_top(below_title + 12.0).1.inset(9.0);

    let home = Figure::pieces(kit.puzzle);
    let loosened = home.spread(|rings| spread::apart(rings, home.side() / 90.0));
    loosened.paint_within(&mut cover, hero, Style::new(theme), Purpose::Thumbnail);
    cover.place(&words, [0.0, text.top()], 1.0);
    cover
        .stroke(Path::line([0.0, contents.top()], [WIDTH, contents.top()]), Stroke::new(theme.accent(), 0.3));
    thumbnails(&mut cover, kit, contents.split_top(6.0).1);

    let page = Page::new(kit.paper, theme);
    let body = page.body();
    let mut scene = page.into_scene().titled(&kit.title);
    scene.place_within(&cover, body.inset(0.025 * body.width()));
    scene
}

/// As much of a description as the cover has room for, on one line.
fn shortened(description: &str) -> String {
    const MOST_CHARACTERS: usize = 600;
    let text = description.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None if text.ends_with(char::is_alphanumeric) => text + ".",
        None => text,
    }
}

/// Two columns of text, and their height.
fn explanation(kit: &Kit<'_>, with_answers: bool) -> (Scene, f64) {
    const GUTTER: f64 = 10.0;
    let has_flips = kit.challenges.iter().all(|challenge| challenge.allows_flips);
    let flips = if has_flips { "You may turn pieces over." } else { "Keep every piece face up." };
    let answers = if with_answers { " The answers are at the back." } else { "" };
    let making = "Print at 100% and check the ruler. Glue the next page to card and cut out the pieces.";
    let rules = format!(
        "Lay them on a figure so that they cover it exactly: use every piece, with no gap and no overlap. {flips}"
    );
    let advice = format!("Start with the sharpest corners, where few pieces fit.{answers}");
    let description = kit.introduction.map(shortened);
    let columns: [(&str, Vec<&str>); 2] = match &description {
        Some(text) if text.len() > making.len() => {
            [("The puzzle", vec![text.as_str()]), ("How to play", vec![making, &rules, &advice])]
        }
        _ => [
            ("Getting ready", description.iter().map(String::as_str).chain([making]).collect()),
            ("How to play", vec![&rules, &advice]),
        ],
    };

    let mut scene = Scene::new(WIDTH, HEIGHT);
    let width = (WIDTH - GUTTER) / 2.0;
    let mut height = 0.0_f64;
    for (left, (heading, paragraphs)) in [0.0, width + GUTTER].into_iter().zip(columns) {
        scene.text([left, 4.0], Text::new(heading, 4.4).serif().colour(kit.theme.accent()));
        let set = |top: f64, paragraph: &str| {
            scene.paragraph(
                [left, top],
                width,
                &Text::new(paragraph, BODY_SIZE).serif().colour(kit.theme.ink()),
            ) + 1.2
        };
        height = height.max(paragraphs.into_iter().fold(7.0, set));
    }
    (scene, height)
}

fn thumbnails(cover: &mut Scene, kit: &Kit<'_>, area: Rect) {
    const CAPTION: f64 = 4.5;
    let shown = &kit.challenges[..kit.challenges.len().min(MOST_THUMBNAILS)];
    let rows = if shown.len() > 6 { 2 } else { 1 };
    let cells = area.cells(shown.len().div_ceil(rows).max(1), rows, 4.0);
    let rooms: Vec<Rect> = cells.map(|cell| cell.split_top(cell.height() - CAPTION).0).collect();
    for ((number, challenge), &room) in (1..).zip(shown).zip(&rooms) {
        let figure = challenge.answer.clone().revealing(&[]);
        // A compact figure would look heavier than the rest if it filled its room.
        let side = figure.side() * fitting_scale(figure.bounds(), room);
        let excess = (1.0 - 0.75 * room.height() / side).max(0.0) * room.height().min(room.width());
        figure.paint_within(cover, room.inset(excess / 2.0), Style::new(kit.theme), Purpose::Thumbnail);
        let caption = Text::new(challenge.heading(number), 2.5).serif().centred().colour(kit.theme.muted());
        cover.text([room.centre()[0], room.bottom() + CAPTION - 0.5], caption.within(room.width() + 2.0));
    }
}
