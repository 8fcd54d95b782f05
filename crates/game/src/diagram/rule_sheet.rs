//! One page with a game's history, its rules, and pictures of its moves.

use stomakhion_diagram::{PageStyle, Paper, Path, Rect, Scene, Stroke, Text};

use super::{Drawable, View};

const GUTTER: f64 = 8.0;
const BODY_SIZES: [f64; 2] = [2.2, 3.4];
/// What the text must leave for the pictures.
const PICTURES: f64 = 108.0;
const CAPTION: f64 = 7.0;

/// Other paper than A4 or Letter gets the A4 page scaled, so that it is always one page.
pub(super) fn page<P: Drawable>(start: &P, view: &View, style: &PageStyle, title: &str) -> Scene {
    let (words, theme, style) = (&view.language, view.theme, style.upright());
    let paper = if style.paper == Paper::LETTER { Paper::LETTER } else { Paper::A4 };
    let subtitle = words.format("game-how-to-play", &[("rules", &view.name_of_rules::<P>(start.rules()))]);
    let page = PageStyle::new(paper, theme, words).page().heading(title, &subtitle);
    let page = page.footer(&words.text("game-our-reading"), "");
    let body = page.body();
    let mut sheet = page.into_scene();

    let mut size = BODY_SIZES[1];
    let mut text = prose::<P>(start.rules(), view, body.width(), size);
    while text.height() > body.height() - PICTURES && size > BODY_SIZES[0] {
        size -= 0.1;
        text = prose::<P>(start.rules(), view, body.width(), size);
    }
    let (above, below) = body.split_top(text.height().min(body.height() - PICTURES));
    sheet.place_within(&text, above);
    let rule = Path::line([below.left(), below.top()], [below.right(), below.top()]);
    sheet.stroke(rule, Stroke::new(theme.accent(), 0.2));
    pictures(&mut sheet, start, view, below.split_top(4.0).1);

    let mut page = style.page().into_scene().titled(title);
    page.place_within(&sheet, page.area());
    page
}

/// The history across the page, and under it the rules in two columns as even as whole sections allow.
fn prose<P: Drawable>(rules: P::Rules, view: &View, width: f64, size: f64) -> Scene {
    let (theme, column) = (view.theme, (width - GUTTER) / 2.0);
    let mut all = Scene::new(width, 0.0);
    let history = Text::new(view.history::<P>(), size).italic().colour(theme.muted());
    let top = all.paragraph([0.0, -size / 2.0], width, &history) + size;

    let section = |(heading, paragraph): (String, String)| {
        let mut scene = Scene::new(column, 0.0);
        let heading = Text::new(heading, 1.25 * size).serif().colour(theme.accent());
        let below = scene.paragraph([0.0, 0.0], column, &heading);
        let paragraph = Text::new(paragraph, size).serif().colour(theme.ink());
        let height = scene.paragraph([0.0, below], column, &paragraph) + 0.7 * size;
        (scene, height)
    };
    let sections = Vec::from_iter(view.sections::<P>(rules).into_iter().map(section));
    let height_of = |sections: &[(Scene, f64)]| sections.iter().map(|(_, height)| height).sum::<f64>();
    let taller = |split: &usize| height_of(&sections[..*split]).max(height_of(&sections[*split..]));
    let split = (1..=sections.len()).min_by(|a, b| taller(a).total_cmp(&taller(b))).unwrap_or(0);
    for (left, sections) in [(0.0, &sections[..split]), (column + GUTTER, &sections[split..])] {
        sections.iter().fold(top, |top, (scene, height)| {
            all.place(scene, [left, top], 1.0);
            top + height
        });
    }
    let mut scene = Scene::new(width, top + taller(&split) + 1.0);
    scene.place(&all, [0.0, 0.0], 1.0);
    scene
}

/// The start on the left, and the moves in two columns on the right.
fn pictures<P: Drawable>(sheet: &mut Scene, start: &P, view: &View, area: Rect) {
    let mut draw = |picture: &Scene, caption: &str, cell: Rect| {
        let room = cell.split_top(cell.height() - CAPTION).0;
        let below = room.centre()[1] + sheet.place_within(picture, room) * picture.height() / 2.0;
        let caption = Text::new(caption, 2.6).italic().centred().colour(view.theme.ink());
        let height = caption.height_within(cell.width(), CAPTION - 1.0);
        sheet.text_within(Rect::new(cell.left(), below + 0.5, cell.width(), height), &caption);
    };
    let examples = view.examples::<P>(start.rules());
    let start = (start.diagram(view, &Default::default()), view.language.text("game-start"));
    if examples.len() < 4 {
        // With the start they fill two rows, at one size.
        let cells = area.cells(2, 2, 2.0);
        return [start]
            .iter()
            .chain(&examples)
            .zip(cells)
            .for_each(|((picture, caption), cell)| draw(picture, caption, cell));
    }
    let (left, right) = area.split_left(0.44 * area.width());
    draw(&start.0, &start.1, left);
    let cells = right.split_left(4.0).1.cells(2, examples.len().div_ceil(2), 1.0);
    examples.iter().zip(cells).for_each(|((picture, caption), cell)| draw(picture, caption, cell));
}
