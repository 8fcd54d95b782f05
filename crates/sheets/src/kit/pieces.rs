//! The pieces to cut out: one set or a class's, and their backs.

use std::f64::consts::FRAC_PI_2;

use stomakhion_diagram::{Scene, Stroke};

use super::{Kit, check_length};
use crate::paint::Purpose;
use crate::ring::turning;
use crate::{Error, Figure};

/// Between sets, in millimetres.
const GAP: f64 = 2.0;
/// Sets may reach this far into each side margin, which still leaves more than a printer needs.
const OVERHANG: f64 = 4.0;

/// Adds one set, if the kit has its pieces. With backs it starts on the front of a sheet.
pub(super) fn append(kit: &Kit<'_>, size: f64, pages: &mut Vec<Scene>) -> Result<(), Error> {
    if kit.has_pieces {
        if kit.has_backs && pages.len() % 2 == 1 {
            pages.push(kit.style.page().into_scene());
        }
        pages.extend(alone(kit, &Figure::pieces(kit.puzzle), size, &advice(kit))?);
    }
    Ok(())
}

pub(super) fn sets(kit: &Kit<'_>, size: f64, count: usize) -> Result<Vec<Scene>, Error> {
    let title = kit.words().text("kit-pieces");
    let advice = format!("{} {}", advice(kit), kit.words().text("kit-set-numbers"));
    let room = kit.style.true_size_room(&title, &advice);
    let upright = Figure::pieces(kit.puzzle);
    let extent = |figure: &Figure| {
        [figure.bounds().width(), figure.bounds().height()].map(|side| side * size / figure.side())
    };
    let capacity = |figure: &Figure| {
        let ([width, height], fitting) =
            (extent(figure), |room: f64, one: f64| ((room + GAP) / (one + GAP) + 1e-9) as usize);
        [fitting(room.width() + 2.0 * OVERHANG, width), fitting(room.height(), height)]
    };
    let turned = upright.moved(&turning(FRAC_PI_2));
    let figure = std::cmp::max_by_key(turned, upright, |figure| capacity(figure).iter().product::<usize>());
    let ([columns, rows], [width, height]) = (capacity(&figure), extent(&figure));
    let marked = |index: usize| {
        let mut set = figure.clone();
        set.pieces.iter_mut().for_each(|piece| piece.name = format!("{}·{}", piece.name, index + 1));
        set
    };

    let mut pages = Vec::new();
    if columns * rows == 0 {
        for index in 0..count {
            let tiles = alone(kit, &marked(index), size, &advice)?;
            check_length(tiles.len().saturating_mul(count))?;
            pages.extend(tiles);
        }
        return Ok(pages);
    }
    check_length(count.div_ceil(columns * rows).saturating_mul(1 + usize::from(kit.has_backs)))?;
    let blank = kit.style.page().heading(&title, &advice).ruler().into_scene();
    let start = |middle: f64, one: f64, count: usize| middle - ((one + GAP) * count as f64 - GAP) / 2.0;
    let [left, top] = [start(room.centre()[0], width, columns), start(room.centre()[1], height, rows)];
    for first in (0..count).step_by(columns * rows) {
        let (mut front, mut back) = (blank.clone(), kit.style.page().into_scene());
        for (place, index) in (first..count).take(columns * rows).enumerate() {
            let x = left + (width + GAP) * (place % columns) as f64;
            let (y, set) = (top + (height + GAP) * (place / columns) as f64, marked(index));
            front.place(&set.bare(size, kit.labelled(), Purpose::Picture), [x, y], 1.0);
            if kit.has_backs {
                back.place(&backs(kit, &set, size), [blank.width() - x - width, y], 1.0);
            }
        }
        pages.push(front);
        pages.extend(kit.has_backs.then_some(back));
    }
    Ok(pages)
}

fn advice(kit: &Kit<'_>) -> String {
    kit.words().text(if kit.has_backs { "kit-cut-two-sided" } else { "kit-cut" })
}

/// One set on pages of its own, tiled if need be.
fn alone(kit: &Kit<'_>, set: &Figure, size: f64, advice: &str) -> Result<Vec<Scene>, Error> {
    let (front, title) = (set.bare(size, kit.labelled(), Purpose::Mat), kit.words().text("kit-pieces"));
    Ok(if kit.has_backs {
        kit.style.two_sided_pages([&front, &backs(kit, set, size)], &title, advice)
    } else {
        kit.style.true_size_pages(&front, &title, advice)
    }?)
}

/// The set from behind. A printer shifts the second side a little, so it has no lines, and its colours run over
/// the edge.
fn backs(kit: &Kit<'_>, set: &Figure, size: f64) -> Scene {
    let (back, theme) = (set.turned_over(), kit.style.theme);
    let (mut scene, placing) = back.blank(size, kit.labelled());
    let paths = || back.pieces.iter().map(|piece| (piece.ring.moved(&placing).path(), piece.fill(theme)));
    paths().for_each(|(path, fill)| scene.stroke(path, Stroke::new(fill, GAP)));
    paths().for_each(|(path, fill)| scene.fill(path, fill));
    back.pieces.iter().for_each(|piece| piece.label(&mut scene, &placing, kit.labelled(), size));
    scene
}
