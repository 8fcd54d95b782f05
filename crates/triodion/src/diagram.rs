//! The board as a picture.

use stomakhion_diagram::{Path, Rect, Scene, Stroke, Theme};
use stomakhion_game::diagram::Drawable;
use stomakhion_game::support::paint;
use stomakhion_game::{Annotations, Side};

use crate::position::PIECES;
use crate::{Line, Point, Position, Rules};

const PITCH: f64 = 14.0;
const RADIUS: f64 = 5.0;
const MARGIN: f64 = 14.0;
const SIDE: f64 = 6.0 * PITCH + 2.0 * MARGIN;
/// The strip above and below the board for the pieces in hand and those lost.
const HAND: f64 = 8.0;

fn centre(point: Point) -> [f64; 2] {
    [point.file(), 6 - point.rank()].map(|steps| MARGIN + PITCH * f64::from(steps))
}

fn along(line: Line) -> Path {
    Path::polyline(line.points().map(centre))
}

fn arrow(scene: &mut Scene, from: Point, to: Point, theme: Theme) {
    paint::arrow(scene, |share| paint::between(centre(from), centre(to), share), 2.0, 1.3, theme);
}

impl Drawable for Position {
    fn diagram(&self, annotations: &Annotations<Self>, theme: Theme) -> Scene {
        let mut board = Self::empty_board(self.rules, theme);
        for line in Side::BOTH.into_iter().filter_map(|side| self.ban(side)) {
            board.stroke(along(line), Stroke::new(theme.accent(), 1.8).dashed(0.01, 2.8));
        }
        for (point, side) in Point::all().filter_map(|point| Some((point, self.piece_at(point)?))) {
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

        let mut scene = Scene::new(SIDE, SIDE + 2.0 * HAND).on(theme.paper());
        scene.place(&board, [0.0, HAND], 1.0);
        for (side, y) in [(Side::Black, HAND - 1.0), (Side::White, HAND + SIDE + 3.5)] {
            let (in_hand, lost) = (self.in_hand(side), u32::from(PIECES) - self.remaining(side));
            let slot = |index: u32| [SIDE / 2.0 + 6.4 * (f64::from(index) - 3.6), y];
            (0..in_hand).for_each(|index| paint::counter(&mut scene, slot(index), 2.8, side, theme));
            (0..lost).for_each(|index| paint::ghost(&mut scene, slot(8 - index), 2.7, theme));
            for (count, words, x) in [(in_hand, "in hand", 18.0), (lost, "lost", SIDE - 16.0)] {
                if count > 0 {
                    paint::label(&mut scene, [x, y], format_args!("{count} {words}"), 4.0, theme);
                }
            }
        }
        scene
    }

    fn empty_board(_: Rules, theme: Theme) -> Scene {
        let mut scene = Scene::new(SIDE, SIDE).on(theme.paper());
        let plate = Rect::new(0.0, 0.0, SIDE, SIDE).inset(MARGIN - RADIUS - 2.5);
        scene.shape(Path::rounded_rect(plate, 3.0), theme.light(), Stroke::new(theme.muted(), 0.25));
        scene.stroke(Line::all().map(along).collect(), Stroke::new(theme.ink(), 0.7));
        scene.fill(Point::all().map(|point| Path::circle(centre(point), 1.5)).collect(), theme.ink());
        for index in 0..7 {
            let along = MARGIN + PITCH * f64::from(index);
            paint::label(&mut scene, [along, SIDE - 3.6], char::from(b'a' + index), 3.8, theme);
            paint::label(&mut scene, [3.4, along], 7 - index, 3.8, theme);
        }
        scene
    }

    fn counters(_: Rules, side: Side, theme: Theme) -> Vec<Scene> {
        paint::counter_set(PIECES.into(), RADIUS, side, theme)
    }
}
