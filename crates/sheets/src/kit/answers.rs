//! The answer key.

use stomakhion_diagram::{Scene, Text};

use super::{Challenge, Kit};

const CAPTION: f64 = 10.0;
const GAP: f64 = 9.0;
const MOST_TO_A_PAGE: usize = 6;
/// A compact figure would look heavier than the rest if it filled its room, so its square gets only this share.
const GREATEST_SHARE: f64 = 0.72;

pub(super) fn pages(kit: &Kit<'_>) -> Vec<Scene> {
    let (count, words) = (kit.challenges.len().max(1), kit.words());
    let each = count.div_ceil(count.div_ceil(MOST_TO_A_PAGE));
    let columns = if each > 2 { 2 } else { 1 };
    let rows = each.div_ceil(columns);
    let numbered: Vec<_> = (1..).zip(&kit.challenges).collect();
    let page = |challenges: &[(usize, &Challenge)]| {
        let mut subtitle = words.text("kit-answers-note");
        if challenges.iter().any(|(_, challenge)| challenge.has_flips()) {
            subtitle = format!("{subtitle} {}", words.text("kit-circled"));
        }
        let page = kit.style.page().heading(&words.text("kit-answers"), &subtitle);
        let cells = page.body().inset(3.0).cells(columns, rows, GAP);
        let mut scene = page.into_scene();
        for (cell, &(number, challenge)) in cells.zip(challenges) {
            // A tall cell would part a figure from its caption.
            let excess = (cell.height() - CAPTION - cell.width()).max(0.0);
            let cell = cell.split_top(excess / 2.0).1.split_top(cell.height() - excess).0;
            let (room, below) = cell.split_top(cell.height() - CAPTION);
            let size = GREATEST_SHARE * room.width().min(room.height());
            challenge.answer.paint_up_to(&mut scene, room, size, kit.labelled());
            let caption =
                Text::new(challenge.heading(number), 3.6).serif().centred().colour(kit.style.theme.ink());
            scene.text_within(below.split_top(1.5).1, &caption);
        }
        scene
    };
    numbered.chunks(each).map(page).collect()
}
