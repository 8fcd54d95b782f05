//! The board as a picture: 1 to 12 along the bottom and 13 to 24 back along the top, the bar in the middle,
//! and on the left a tray for the waiting pieces below and one for those borne off above.

use stomakhion_diagram::{Colour, Path, Point, Rect, Scene, Stroke, Text, Theme};
use stomakhion_game::diagram::Drawable;
use stomakhion_game::support::paint;
use stomakhion_game::{Annotations, Side};

use crate::army::PIECES;
use crate::place::TRACK;
use crate::{Dice, Place, Play, Position, Rules};

const PITCH: f64 = 10.0;
const RADIUS: f64 = 4.4;
/// Taller stacks overlap, so that they take no more room than this many.
const LOOSE_STACK: u32 = 5;
const STACK_LENGTH: f64 = 2.0 * RADIUS * LOOSE_STACK as f64 + 1.0;
const HALF_SPIKE: f64 = 0.46 * PITCH;
const MARGIN: f64 = 8.0;
const TRAY_LEFT: f64 = 3.0;
const LEFT: f64 = TRAY_LEFT + 2.0 * PITCH + 4.0;
const WIDTH: f64 = LEFT + 13.0 * PITCH + 3.0;
const HEIGHT: f64 = 2.0 * (MARGIN + STACK_LENGTH) + 15.0;
const MIDDLE: f64 = HEIGHT / 2.0;

/// Where a stack meets the board's edge, and which way along `y` it grows.
fn base(place: Place, side: Side) -> (Point, f64) {
    let (x, is_below) = match (place, place.progress()) {
        (Place::BAR, _) => (LEFT + 6.5 * PITCH, side == Side::White),
        (Place::WAITING | Place::OFF, _) => (TRAY_LEFT + [0.5, 1.5][side] * PITCH, place == Place::WAITING),
        (_, number) => {
            let across = if number <= 12 { number - 1 } else { 24 - number };
            (LEFT + (f64::from(across + across / 6) + 0.5) * PITCH, number <= 12)
        }
    };
    if is_below { ([x, HEIGHT - MARGIN], -1.0) } else { ([x, MARGIN], 1.0) }
}

/// The centre of piece number `index`, from 0, in a stack of `count`.
fn slot(place: Place, side: Side, index: u32, count: u32) -> Point {
    let ([x, y], inward) = base(place, side);
    let squeeze = f64::from(LOOSE_STACK - 1) / f64::from(count.max(LOOSE_STACK) - 1);
    [x, y + inward * (0.5 + RADIUS + 2.0 * RADIUS * squeeze * f64::from(index))]
}

/// The centre of the top piece in a stack of `count`, or of the first if there is none.
fn top(place: Place, side: Side, count: u32) -> Point {
    slot(place, side, count.max(1) - 1, count)
}

/// Where an arrow meets a stack: at its top piece, or at that piece's rim if it bears the count.
fn landing(place: Place, side: Side, count: u32, is_numbered: bool) -> Point {
    let ([x, y], (_, inward)) = (top(place, side, count), base(place, side));
    [x, if is_numbered { y + inward * RADIUS } else { y }]
}

fn stack(scene: &mut Scene, place: Place, side: Side, count: u32, theme: Theme) {
    (0..count).for_each(|index| paint::counter(scene, slot(place, side, index, count), RADIUS, side, theme));
}

/// Writes the count on a stack whose pieces overlap.
fn number(scene: &mut Scene, place: Place, side: Side, count: u32, theme: Theme) {
    if count > LOOSE_STACK {
        let (centre, fill) = (top(place, side, count), paint::colour_of(side, theme));
        let disc = Path::circle(centre, 0.76 * RADIUS);
        scene.fill(disc.clone(), fill);
        if side == Side::Black && !fill.is_dark() {
            scene.stroke(disc, Stroke::new(theme.ink(), 0.6));
        }
        scene.text(
            centre,
            Text::new(count.to_string(), 4.0).bold().colour(theme.ink_on(fill)).centred().middle(),
        );
    }
}

/// An arrow that bows towards the middle, over the stacks between.
fn arrow(scene: &mut Scene, from: Point, to: Point, theme: Theme) {
    let [x, y] = paint::between(from, to, 0.5);
    let is_across = (from[1] < MIDDLE) != (to[1] < MIDDLE);
    let bow = if is_across {
        [x + 6.0, y]
    } else {
        [x, y + (MIDDLE - y).signum() * (9.0 + 0.4 * (from[0] - to[0]).abs().min(70.0))]
    };
    let curve =
        |share| paint::between(paint::between(from, bow, share), paint::between(bow, to, share), share);
    paint::arrow(scene, curve, 2.6, 1.1, theme);
}

fn dice(scene: &mut Scene, dice: Dice, theme: Theme) {
    for (face, x) in dice.faces().into_iter().zip([1.9, 3.0, 4.1].map(|pitches| LEFT + pitches * PITCH)) {
        let square = Rect::new(x, MIDDLE, 0.0, 0.0).inset(-4.4);
        scene.shape(Path::rounded_rect(square, 1.5), Colour::WHITE, Stroke::new(theme.ink(), 0.4));
        paint::pips(scene, square, face, theme);
    }
}

/// Rungs across a point, standing in for a tint that a copier would lose.
fn hatching([x, y]: Point, inward: f64) -> Path {
    const RUNGS: u8 = 30;
    let rung = |share: f64| {
        let (half, level) = (HALF_SPIKE * (1.0 - share), y + inward * share * STACK_LENGTH);
        Path::line([x - half, level], [x + half, level])
    };
    (1..RUNGS).map(|index| rung(f64::from(index) / f64::from(RUNGS))).collect()
}

fn direction_of_travel(scene: &mut Scene, theme: Theme) {
    let (start, turn, reach) = (LEFT + 8.5 * PITCH, LEFT + 11.5 * PITCH, 3.5);
    let (below, above) = (MIDDLE + reach, MIDDLE - reach);
    let road = Path::line([start, below], [turn, below]).curve_to(
        [turn + 5.0, below],
        [turn + 5.0, above],
        [turn, above],
    );
    scene.stroke(road, Stroke::new(theme.muted(), 0.6));
    scene.fill(Path::arrow([turn, above], [start, above], 0.6), theme.muted());
    scene.fill(
        Path::polygon([[start - 1.0, above], [start + 3.0, above - 1.6], [start + 3.0, above + 1.6]]),
        theme.muted(),
    );
}

impl Drawable for Position {
    fn diagram(&self, annotations: &Annotations<Self>, theme: Theme) -> Scene {
        let mut scene = Self::empty_board(self.rules, theme);
        for side in Side::BOTH {
            Place::all().for_each(|place| stack(&mut scene, place, side, self.count(side, place), theme));
        }
        if let Some(throw) = annotations.throw {
            dice(&mut scene, throw, theme);
        }
        let top_of = |side, place, more| top(place, side, self.count(side, place) + more);
        let end_at = |side, place, more| {
            let count = self.count(side, place);
            landing(place, side, count + more, count > LOOSE_STACK)
        };
        let mover = !self.turn;
        let holder = |place: Place| {
            if place.bit() & TRACK & self.armies[mover].occupied != 0 { mover } else { self.turn }
        };
        for &place in &annotations.marks {
            paint::mark(&mut scene, top_of(holder(place), place, 0), RADIUS + 0.4, theme);
        }
        for step in annotations.last_move.unwrap_or(Play::PASS).steps() {
            let (from, to) = (top_of(mover, step.from, 1), top_of(mover, step.to, 0));
            if self.count(mover, step.from) < LOOSE_STACK {
                paint::ghost(&mut scene, from, RADIUS - 0.3, theme);
            }
            if step.hits {
                paint::accent(&mut scene, Path::circle(to, RADIUS + 0.5), 0.7, theme);
            }
            arrow(&mut scene, end_at(mover, step.from, 1), end_at(mover, step.to, 0), theme);
        }
        for &(from, to) in annotations.arrows.iter().filter(|(from, to)| from != to) {
            arrow(&mut scene, end_at(holder(from), from, 0), end_at(holder(from), to, 1), theme);
        }
        // Last, so that no arrow hides one.
        for side in Side::BOTH {
            Place::all().for_each(|place| number(&mut scene, place, side, self.count(side, place), theme));
        }
        scene
    }

    fn empty_board(_: Rules, theme: Theme) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT).on(theme.paper());
        let (frame, fine) = (Stroke::new(theme.ink(), 0.5), Stroke::new(theme.ink(), 0.2));
        let upright = |left: f64, pitches: f64| {
            Path::rect(Rect::new(left, MARGIN, pitches * PITCH, HEIGHT - 2.0 * MARGIN))
        };
        scene.fill(upright(LEFT, 13.0), theme.light());
        for place in Place::among(TRACK) {
            let ([x, y], inward) = base(place, Side::White);
            let spike =
                Path::polygon([[x - HALF_SPIKE, y], [x, y + inward * STACK_LENGTH], [x + HALF_SPIKE, y]]);
            let fill = if place.progress() % 2 == 1 {
                theme.shade()
            } else {
                theme.light().mixed(theme.shade(), 0.3)
            };
            scene.shape(spike, fill, fine);
            if theme == Theme::Photocopy && place.progress() % 2 == 1 {
                scene.stroke(hatching([x, y], inward), fine);
            }
        }
        scene.shape(upright(LEFT + 6.0 * PITCH, 1.0), theme.paper(), frame);
        scene.stroke(upright(LEFT, 13.0), frame);
        for top in [MARGIN, HEIGHT - MARGIN - STACK_LENGTH] {
            let tray = Rect::new(TRAY_LEFT, top, 2.0 * PITCH, STACK_LENGTH);
            scene.shape(Path::rounded_rect(tray, 2.0), theme.light(), fine);
        }
        for place in Place::all() {
            let ([x, y], inward) = base(place, Side::White);
            let (x, name) = match place {
                Place::WAITING => (TRAY_LEFT + PITCH, "in →".into()),
                Place::OFF => (TRAY_LEFT + PITCH, "← off".into()),
                _ => (x, place.to_string()),
            };
            paint::label(&mut scene, [x, y - inward * 3.6], name, 4.2, theme);
        }
        direction_of_travel(&mut scene, theme);
        scene
    }

    fn counters(_: Rules, side: Side, theme: Theme) -> Vec<Scene> {
        paint::counter_set(PIECES as usize, RADIUS, side, theme)
    }
}
