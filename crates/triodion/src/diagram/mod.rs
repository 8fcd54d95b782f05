//! The board as a picture.

mod pointing;

use stomakhion_diagram::{Cutout, Path, Rect, Scene, Stroke, Text, Theme};
use stomakhion_game::diagram::{Drawable, View};
use stomakhion_game::support::{Section, paint};
use stomakhion_game::{Annotations, NoDice, Side};

use crate::position::PIECES;
use crate::{BoardPoint, Line, Position, Rules};

const PITCH: f64 = 14.0;
const RADIUS: f64 = 5.0;
const MARGIN: f64 = 14.0;
const SIDE: f64 = 6.0 * PITCH + 2.0 * MARGIN;
/// From the scene's edge to the board's, where the coordinates are.
const BORDER: f64 = MARGIN - RADIUS - 2.5;
/// The strip above and below the board for the pieces in hand and those lost.
const HAND: f64 = 8.0;

fn centre(point: BoardPoint) -> [f64; 2] {
    [point.file(), 6 - point.rank()].map(|steps| MARGIN + PITCH * f64::from(steps))
}

fn along(line: Line) -> Path {
    Path::polyline(line.points().map(centre))
}

fn arrow(scene: &mut Scene, from: BoardPoint, to: BoardPoint, theme: Theme) {
    paint::arrow(scene, |share| paint::between(centre(from), centre(to), share), 2.0, 1.3, theme);
}

fn dots() -> Path {
    BoardPoint::all().map(|point| Path::circle(centre(point), 1.5)).collect()
}

/// Below and to the left of the board, as `side` sees it.
fn coordinates(side: Side) -> impl Iterator<Item = ([f64; 2], Text)> {
    let [files, ranks] = [[SIDE - 3.6, 3.4], [3.6, SIDE - 3.4]][side];
    (0..7).flat_map(move |index| {
        let along = MARGIN + PITCH * f64::from(index);
        [
            ([along, files], paint::quiet(char::from(b'a' + index), 3.8)),
            ([ranks, along], paint::quiet(7 - index, 3.8)),
        ]
    })
}

impl Position {
    /// The board and what is on it, not yet turned to face the viewer.
    fn board_with_pieces(&self, view: &View, annotations: &Annotations<Self>) -> Scene {
        let (mut board, theme) = (Self::board(view), view.theme);
        for line in Side::BOTH.into_iter().filter_map(|side| self.ban(side)) {
            board.stroke(along(line), Stroke::new(theme.accent(), 1.8).dashed(0.01, 2.8));
        }
        for (point, side) in BoardPoint::all().filter_map(|point| Some((point, self.piece_at(point)?))) {
            paint::counter(&mut board, centre(point), RADIUS, side, theme);
        }
        if let Some(last) = annotations.last_move {
            paint::accent(&mut board, Path::circle(centre(last.to), RADIUS + 1.0), 0.7, theme);
            if let Some(from) = last.from {
                arrow(&mut board, from, last.to, theme);
            }
            if let Some([x, y]) = last.capture.map(centre) {
                let cross = [3.0, -3.0].map(|dy| Path::line([x - 3.0, y - dy], [x + 3.0, y + dy]));
                paint::accent(&mut board, cross.into_iter().collect(), 1.2, theme);
            }
        }
        annotations
            .marks
            .iter()
            .for_each(|&point| paint::mark(&mut board, centre(point), RADIUS + 1.0, theme));
        annotations.arrows.iter().for_each(|&(from, to)| arrow(&mut board, from, to, theme));
        board
    }
}

impl Drawable for Position {
    const MESSAGES: [&'static str; 3] = [
        include_str!("../../lang/en.ftl"),
        include_str!("../../lang/el.ftl"),
        include_str!("../../lang/de.ftl"),
    ];
    const BOARD_WIDTH: f64 = SIDE - 2.0 * BORDER;

    fn diagram(&self, view: &View, annotations: &Annotations<Self>) -> Scene {
        let (theme, words, upright) = (view.theme, view.words::<Self>(), view.clone().side(Side::White));
        let mut scene = Scene::new(SIDE, SIDE + 2.0 * HAND).on(theme.paper());
        scene.place(&view.oriented(self.board_with_pieces(view, annotations)), [0.0, HAND], 1.0);
        for (side, y) in [(!view.side, HAND - 1.0), (view.side, HAND + SIDE + 3.5)] {
            let (in_hand, lost) = (self.in_hand(side), u32::from(PIECES) - self.remaining(side));
            let slot = |index: u32| [SIDE / 2.0 + 6.4 * (f64::from(index) - 3.6), y];
            (0..in_hand).for_each(|index| paint::counter(&mut scene, slot(index), 2.8, side, theme));
            (0..lost).for_each(|index| paint::ghost(&mut scene, slot(8 - index), 2.7, theme));
            for (count, id, x, width) in
                [(in_hand, "triodion-in-hand", 16.0, 26.0), (lost, "triodion-lost", SIDE - 13.0, 22.0)]
            {
                if count > 0 {
                    let text = paint::quiet(words.format(id, &[("count", &count)]), 4.0).within(width);
                    paint::label(&mut scene, [x, y], text, &upright);
                }
            }
        }
        scene
    }

    fn board(view: &View) -> Scene {
        let theme = view.theme;
        let mut scene = Scene::new(SIDE, SIDE).on(theme.paper());
        let plate = Path::rounded_rect(scene.area().inset(BORDER), 3.0);
        scene.shape(plate, theme.light(), Stroke::new(theme.muted(), 0.25));
        scene.stroke(Line::all().map(along).collect(), Stroke::new(theme.ink(), 0.7));
        scene.fill(dots(), theme.ink());
        coordinates(view.side).for_each(|(at, text)| paint::label(&mut scene, at, text, view));
        scene
    }

    fn counters(_: Rules, side: Side, theme: Theme) -> Vec<Scene> {
        paint::counter_set(PIECES.into(), RADIUS, side, theme)
    }

    fn board_cutout(_: &View) -> Cutout {
        let whole = Rect::new(0.0, 0.0, SIDE, SIDE);
        let mut board = Cutout::new("the board", vec![Path::rounded_rect(whole, 4.0)]);
        let bar = |line: Line| Path::rect(along(line).bounds().inset(-0.25));
        board.fills.extend(Line::all().map(bar).chain([dots()]));
        board.fills.extend(coordinates(Side::White).map(|(at, text)| text.outline(at)));
        board.lines.push(Path::rounded_rect(whole.inset(BORDER), 3.0));
        board
    }

    fn counter_cutouts(_: Rules, side: Side) -> Vec<Cutout> {
        vec![paint::counter_cutout(RADIUS, 0.2, side); PIECES.into()]
    }

    fn sections(rules: Rules) -> Vec<Section> {
        crate::rules::sections(rules)
    }

    fn examples(rules: Rules, view: &View) -> Vec<(Scene, &'static str)> {
        let last = match rules.flying {
            true => ("B../.B./.../.B..../..B/WW./W.. w 0 0 - -", "a1-g4", "triodion-example-fly"),
            false => ("B../.B./.../.B..../..B/WWW/W.. w 0 0 - -", "d2-d1", "triodion-example-open"),
        };
        let examples = [
            (".../.B./.../....W./.../.../... w 8 8 - -", "d2", "triodion-example-enter"),
            ("B../.B./.W./.B..W./..B/.W./W.. w 0 0 - -", "f4-f6", "triodion-example-slide"),
            ("B../.B./.../.B..W./..B/WW./W.. w 0 0 - -", "f4-f2xd6", "triodion-example-capture"),
            last,
        ];
        let picture = |(before, typed, id)| {
            let (after, annotations) = paint::example::<Self>(rules, before, NoDice, typed);
            let mut scene = Scene::new(Self::BOARD_WIDTH + 4.0, Self::BOARD_WIDTH + 4.0);
            scene.place(&after.board_with_pieces(view, &annotations), [2.0 - BORDER; 2], 1.0);
            (scene, id)
        };
        examples.map(picture).into()
    }
}
