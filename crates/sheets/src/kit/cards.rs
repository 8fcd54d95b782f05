//! Challenge cards, with their answers on the back.

use stomakhion_diagram::{Path, Rect, Scene, Stroke, Text};

use super::{Challenge, Kit};
use crate::Figure;
use crate::paint::Purpose;
use crate::ring::{centring, fitting_scale};

const MARGIN: f64 = 14.0;
/// The least side of a card, in millimetres.
const CARD: f64 = 80.0;
/// A card's figure is never so near true size that it could be mistaken for it.
const GREATEST_SHARE: f64 = 0.75;

pub(super) fn pages(kit: &Kit<'_>, with_answers: bool) -> Vec<Scene> {
    let blank = Scene::new(kit.paper.width(), kit.paper.height()).on(kit.theme.paper()).titled(&kit.title);
    // The block of cards is centred, so that it falls on itself when the sheet is turned over.
    let block = blank.area().inset(MARGIN);
    let [columns, rows] = [block.width(), block.height()].map(|length| ((length / CARD) as usize).max(1));
    let cards: Vec<Rect> = block.cells(columns, rows, 0.0).collect();
    let size = kit.true_size();

    let numbered: Vec<(usize, &Challenge)> = (1..).zip(&kit.challenges).collect();
    let mut pages = Vec::new();
    for sheet in numbered.chunks(cards.len()) {
        let (mut front, mut back) = (blank.clone(), blank.clone());
        for (&card, &(number, challenge)) in cards.iter().zip(sheet) {
            let heading = challenge.heading(number);
            front.stroke(Path::rect(card), Stroke::new(kit.theme.muted(), 0.12).sharp());
            face(&mut front, card, kit, &challenge.question(), size, [&heading, challenge.rating().0]);
            let behind = Rect::new(blank.width() - card.right(), card.top(), card.width(), card.height());
            face(&mut back, behind, kit, &challenge.answer, size, [&heading, "Answer"]);
        }
        let advice = if with_answers { "Print on both sides, flipping on the long edge. " } else { "" };
        let line =
            Text::new(format!("{advice}Cut along the thin lines."), 2.5).centred().colour(kit.theme.muted());
        front.text([block.centre()[0], block.bottom() + 5.0], line.within(block.width()));
        pages.push(front);
        pages.extend(with_answers.then_some(back));
    }
    pages
}

fn face(
    scene: &mut Scene,
    card: Rect,
    kit: &Kit<'_>,
    figure: &Figure,
    size: f64,
    [heading, corner]: [&str; 2],
) {
    let theme = kit.theme;
    // Well inside the cut, since printers shift the back by a millimetre or two.
    let border = card.inset(4.0);
    scene.stroke(Path::rounded_rect(border, 3.0), Stroke::new(theme.accent(), 0.3));

    let inside = border.inset(4.0);
    let (head, rest) = inside.split_top(7.5);
    let room = rest.split_top(rest.height() - 5.5).0;
    let corner = Text::new(corner, 2.8).right().colour(theme.accent());
    let heading =
        Text::new(heading, 4.2).serif().colour(theme.ink()).within(head.width() - corner.width() - 3.0);
    scene.text([head.left(), head.top() + 3.4], heading);
    scene.text([head.right(), head.top() + 3.2], corner);

    let scale = fitting_scale(figure.bounds(), room).min(GREATEST_SHARE * size / figure.side());
    figure.paint(scene, &centring(figure.bounds(), scale, room.centre()), kit.labelled(), Purpose::Picture);

    let small = |text: &str| Text::new(text, 2.3).colour(theme.muted());
    let warning = small("Reduced: build it beside the card").right();
    let title = small(&kit.title).within(inside.width() - warning.width() - 3.0);
    scene.text([inside.left(), inside.bottom()], title);
    scene.text([inside.right(), inside.bottom()], warning);
}
