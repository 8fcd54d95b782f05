//! A board, its pieces and its rules, to print and play with.

use stomakhion_diagram::{Error, Flow, Page, Paper, Rect, Scene, Theme, true_size_pages};

use super::Drawable;
use crate::RuleSet;

const COUNTER_GAP: f64 = 3.0;

/// The board at true size, tiled if need be, then the pieces to cut out, then one page of rules with a
/// diagram of `start`.
///
/// `width` is the board's, in millimetres. Without it the board is as large as fits on one sheet.
///
/// # Errors
/// [`Error::TooManyPages`] if the board is far too large for the paper.
pub fn printable_kit<P: Drawable>(
    start: &P,
    width: Option<f64>,
    paper: Paper,
    theme: Theme,
    title: &str,
) -> Result<Vec<Scene>, Error> {
    let board = P::empty_board(start.rules(), theme);
    let fitting = |paper| {
        let room = true_size_room(paper, theme);
        (room.width() / board.width()).min(room.height() / board.height())
    };
    let scale =
        width.map_or_else(|| fitting(paper).max(fitting(paper.turned())), |width| width / board.width());
    let subtitle = format!("The board, {:.0} mm wide", scale * board.width());
    let mut pages = true_size_pages(&board.scaled(scale), paper, theme, title, &subtitle)?;
    for batch in packed(&P::counters(start.rules(), theme), scale, true_size_room(paper, theme)) {
        pages.extend(true_size_pages(
            &batch,
            paper,
            theme,
            title,
            "The pieces. Paste them on card and cut them out.",
        )?);
    }
    pages.push(rule_sheet(start, paper, theme, title));
    Ok(pages)
}

fn true_size_room(paper: Paper, theme: Theme) -> Rect {
    Page::new(paper, theme).heading("", "").ruler().body()
}

/// The counters in rows, in batches that each fit the room, so that no seam runs through one that could avoid it.
fn packed(counters: &[Scene], scale: f64, room: Rect) -> Vec<Scene> {
    let pitch = counters.first().map_or(0.0, |counter| counter.width() * scale) + COUNTER_GAP;
    let [columns, rows] =
        [room.width(), room.height()].map(|length| ((length + COUNTER_GAP) / pitch).max(1.0) as usize);
    let lay_out = |batch: &[Scene]| {
        let [width, height] =
            [columns, batch.len().div_ceil(columns)].map(|count| count as f64 * pitch - COUNTER_GAP);
        let mut scene = Scene::new(width, height.max(room.height()));
        for (index, counter) in batch.iter().enumerate() {
            scene.place(counter, [index % columns, index / columns].map(|count| count as f64 * pitch), scale);
        }
        scene
    };
    counters.chunks(columns * rows).map(lay_out).collect()
}

/// Set on A4 and then scaled, so that it is one page on any paper.
fn rule_sheet<P: Drawable>(start: &P, paper: Paper, theme: Theme, title: &str) -> Scene {
    let mut flow = Flow::new(Paper::A4, theme, title, &format!("How to play. Rules: {}.", start.rules()));
    for (heading, paragraph) in start.rules().explain() {
        flow.heading(heading);
        flow.paragraph(&paragraph);
    }
    flow.picture(&start.diagram(&Default::default(), theme), flow.height_left());
    let upright = if paper.width() > paper.height() { paper.turned() } else { paper };
    let mut page = Page::new(upright, theme).into_scene().titled(title);
    for sheet in flow.finish() {
        page.place_within(&sheet, page.area());
    }
    page
}
