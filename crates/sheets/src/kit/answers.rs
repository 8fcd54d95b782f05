//! The answer key.

use stomakhion_diagram::{Page, Scene, Text};

use super::Kit;
use crate::paint::Purpose;

const CAPTION: f64 = 8.0;
const GAP: f64 = 10.0;
const MOST_TO_A_PAGE: usize = 6;

pub(super) fn pages(kit: &Kit<'_>) -> Vec<Scene> {
    let count = kit.challenges.len().max(1);
    let each = count.div_ceil(count.div_ceil(MOST_TO_A_PAGE));
    let columns = if each > 2 { 2 } else { 1 };
    let rows = each.div_ceil(columns);
    let numbered: Vec<_> = (1..).zip(&kit.challenges).collect();
    let page = |challenges: &[(usize, &super::Challenge)]| {
        let page = Page::new(kit.paper, kit.theme)
            .heading("Answers", "One way to make each figure. These pictures are not at true size.");
        let cells = page.body().inset(3.0).cells(columns, rows, GAP);
        let mut scene = page.into_scene();
        for (cell, &(number, challenge)) in cells.zip(challenges) {
            let room = cell.split_top(cell.height() - CAPTION).0;
            let drawn = challenge.answer.paint_within(&mut scene, room, kit.labelled(), Purpose::Picture);
            let caption = Text::new(challenge.heading(number), 3.6).serif().centred().colour(kit.theme.ink());
            scene.text([cell.centre()[0], drawn.bottom() + CAPTION - 1.5], caption.within(cell.width()));
        }
        scene
    };
    numbered.chunks(each).map(page).collect()
}
