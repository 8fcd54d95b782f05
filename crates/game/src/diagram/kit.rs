//! A board, its pieces and its rules, to print or to cut.

use stomakhion_diagram::{
    Cutout, Cutter, Error, Language, PageStyle, Path, Plate, Printer3d, Rect, Scene, Theme,
};

use super::{Drawable, View, dice, rule_sheet};
use crate::{Side, Throw};

const GAP: f64 = 3.0;

/// The board at true size, tiled if need be, then the pieces to cut out, then one page of rules with a
/// diagram of `start`.
///
/// `width` is the board's own, in millimetres; any coordinates lie outside it. Without it the board is as large as
/// fits on one sheet.
///
/// # Errors
/// [`Error::TooManyPages`] if the board is far too large for the paper.
pub fn board_pages<P: Drawable>(
    start: &P,
    width: Option<f64>,
    style: &PageStyle,
    title: &str,
) -> Result<Vec<Scene>, Error> {
    let view = View::new(style.theme).language(&style.language).prepared::<P>();
    let (words, theme, board) = (&view.language, view.theme, P::board(&view));
    let room = style.true_size_room(title, "");
    let fitting = |board: &Scene| (room.width() / board.width()).min(room.height() / board.height());
    // On its side, a wide board can be larger on one sheet, or need fewer.
    let ways = [board.clone(), board.turned()];
    let width = width.unwrap_or_else(|| (fitting(&ways[0]).max(fitting(&ways[1])) * P::BOARD_WIDTH).floor());
    let scale = width / P::BOARD_WIDTH;
    let subtitle = words.format("game-board", &[("width", &words.number(width.round()))]);
    let [upright, turned] = ways.map(|laid| style.true_size_pages(&laid.scaled(scale), title, &subtitle));
    let sheets = |pages: &Result<Vec<Scene>, Error>| pages.as_ref().map_or(usize::MAX, Vec::len);
    let mut pages = std::cmp::min_by_key(upright, turned, sheets)?;

    let scaled =
        |side| Vec::from_iter(P::counters(start.rules(), side, theme).iter().map(|one| one.scaled(scale)));
    let mut groups = Vec::from(Side::BOTH.map(scaled));
    let mut advice = words.text("game-pieces");
    if P::Throw::CERTAIN.is_none() {
        groups.push(vec![dice::net(theme); 3]);
        advice = format!("{advice} {}", words.text("game-dice"));
    }
    for batch in packed(&groups, style.true_size_room(title, &advice)) {
        pages.extend(style.true_size_pages(&batch, title, &advice)?);
    }
    pages.push(rule_sheet::page(start, &view, style, title));
    Ok(pages)
}

/// The board and both sides' pieces for a laser cutter. `width` is the cut board's, in millimetres.
///
/// # Errors
/// [`Error::LargerThanBed`] if the board does not fit the cutter.
pub fn cut_sheets<P: Drawable>(
    rules: P::Rules,
    width: f64,
    cutter: &Cutter,
    language: &Language,
) -> Result<Vec<Scene>, Error> {
    let board = P::board_cutout(&View::new(Theme::Line).language(language));
    let scale = scale_for(&board, width);
    let counters = Side::BOTH.into_iter().flat_map(|side| P::counter_cutouts(rules, side));
    cutter.sheets(&Vec::from_iter([board].into_iter().chain(counters).map(|part| part.scaled(scale))))
}

/// Both sides' pieces for a 3D printer, to suit a cut board that is `width` millimetres wide.
///
/// # Errors
/// If a piece does not fit the printer, or is too narrow for its clearance.
pub fn counter_plates<P: Drawable>(
    rules: P::Rules,
    width: f64,
    printer: &Printer3d,
) -> Result<Vec<Plate>, Error> {
    let scale = scale_for(&P::board_cutout(&View::new(Theme::Line)), width);
    let counters = Side::BOTH.into_iter().flat_map(|side| P::counter_solids(rules, side));
    printer.plates(&Vec::from_iter(counters.map(|part| part.scaled(scale))))
}

fn scale_for(board: &Cutout, width: f64) -> f64 {
    width / board.cuts.iter().cloned().collect::<Path>().bounds().width()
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
