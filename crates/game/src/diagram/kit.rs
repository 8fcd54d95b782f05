//! A board, its pieces and its rules, to print and play with.

use stomakhion_diagram::{Error, Flow, Page, Paper, Rect, Scene, Theme, true_size_pages};

use super::{Drawable, dice};
use crate::{RuleSet, Side, Throw};

const GAP: f64 = 3.0;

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
    let room = Page::new(paper, theme).heading("", "").ruler().body();
    let fitting = |board: &Scene| (room.width() / board.width()).min(room.height() / board.height());
    // On its side, a wide board can be larger on one sheet, or need fewer.
    let ways = [board.clone(), board.turned()];
    let scale = width.map_or_else(|| fitting(&ways[0]).max(fitting(&ways[1])), |width| width / board.width());
    let subtitle = format!("The board, {:.0} mm wide", scale * board.width());
    let [upright, turned] =
        ways.map(|laid| true_size_pages(&laid.scaled(scale), paper, theme, title, &subtitle));
    let sheets = |pages: &Result<Vec<Scene>, Error>| pages.as_ref().map_or(usize::MAX, Vec::len);
    let mut pages = std::cmp::min_by_key(upright, turned, sheets)?;

    let scaled =
        |side| Vec::from_iter(P::counters(start.rules(), side, theme).iter().map(|one| one.scaled(scale)));
    let mut groups = Vec::from(Side::BOTH.map(scaled));
    let mut advice = "The pieces. Paste them on card and cut them out.".to_owned();
    if P::Throw::CERTAIN.is_none() {
        groups.push(vec![dice::net(theme); 3]);
        advice += " If you have no dice, fold and glue these.";
    }
    for batch in packed(&groups, room) {
        pages.extend(true_size_pages(&batch, paper, theme, title, &advice)?);
    }
    pages.push(rule_sheet(start, paper, theme, title));
    Ok(pages)
}

/// Each group of like scenes in even rows of its own, in batches that each fit the room, so that no seam runs
/// through a piece that could avoid it.
fn packed(groups: &[Vec<Scene>], room: Rect) -> Vec<Scene> {
    let (mut batches, mut top) = (Vec::<Scene>::new(), f64::INFINITY);
    for group in groups {
        let (pitch, height) = (group[0].width() + GAP, group[0].height());
        let most_in_row = ((room.width() + GAP) / pitch).max(1.0) as usize;
        for row in group.chunks(group.len().div_ceil(group.len().div_ceil(most_in_row))) {
            if top + height > room.height() {
                batches.push(Scene::new(room.width().max(pitch - GAP), room.height().max(GAP + height)));
                top = GAP;
            }
            let last = batches.len() - 1;
            for (place, scene) in (0..).zip(row) {
                batches[last].place(scene, [f64::from(place) * pitch, top], 1.0);
            }
            top += height + GAP;
        }
        top += 2.0 * GAP;
    }
    batches
}

/// Set on A4 and then scaled, so that it is one page on any paper.
fn rule_sheet<P: Drawable>(start: &P, paper: Paper, theme: Theme, title: &str) -> Scene {
    let blank = Page::new(Paper::A4, theme)
        .heading(title, &format!("How to play, under the {} rules", start.rules()))
        .footer("Where the historical accounts leave a point open, these rules are our own reading.", "");
    let mut flow = Flow::on(blank, theme);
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
