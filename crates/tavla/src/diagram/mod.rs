//! The board as a picture: 1 to 12 along the bottom and 13 to 24 back along the top, the bar in the middle,
//! and on the left a tray for the waiting pieces below and one for those borne off above.

mod pointing;

use stomakhion_diagram::{Colour, Coord, Cutout, Path, Rect, Scene, Stroke, Text, Theme};
use stomakhion_game::diagram::{Drawable, View};
use stomakhion_game::support::{Section, paint};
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
/// From the scene's edge to that of a printed board.
const BORDER: f64 = 0.5;
const MIDDLE: f64 = HEIGHT / 2.0;

/// Where a stack meets the board's edge, and which way along `y` it grows.
fn base(place: Place, side: Side) -> (Coord, f64) {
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
fn slot(place: Place, side: Side, index: u32, count: u32) -> Coord {
    let ([x, y], inward) = base(place, side);
    let squeeze = f64::from(LOOSE_STACK - 1) / f64::from(count.max(LOOSE_STACK) - 1);
    [x, y + inward * (0.5 + RADIUS + 2.0 * RADIUS * squeeze * f64::from(index))]
}

/// The centre of the top piece in a stack of `count`, or of the first if there is none.
fn top(place: Place, side: Side, count: u32) -> Coord {
    slot(place, side, count.max(1) - 1, count)
}

/// Where an arrow meets a stack: at its top piece, or at that piece's rim if it bears the count.
fn landing(place: Place, side: Side, count: u32, is_numbered: bool) -> Coord {
    let ([x, y], (_, inward)) = (top(place, side, count), base(place, side));
    [x, if is_numbered { y + inward * RADIUS } else { y }]
}

fn stack(scene: &mut Scene, place: Place, side: Side, count: u32, theme: Theme) {
    (0..count).for_each(|index| paint::counter(scene, slot(place, side, index, count), RADIUS, side, theme));
}

/// Writes the count on a stack whose pieces overlap.
fn number(scene: &mut Scene, place: Place, side: Side, count: u32, view: &View) {
    let theme = view.theme;
    if count > LOOSE_STACK {
        let (centre, fill) = (top(place, side, count), paint::colour_of(side, theme));
        let disc = Path::circle(centre, 0.76 * RADIUS);
        scene.fill(disc.clone(), fill);
        if side == Side::Black && !fill.is_dark() {
            scene.stroke(disc, Stroke::new(theme.ink(), 0.6));
        }
        scene.text(
            centre,
            Text::new(count.to_string(), 4.0)
                .bold()
                .colour(theme.ink_on(fill))
                .centred()
                .middle()
                .turned(view.tilt()),
        );
    }
}

/// An arrow that bows towards the middle, over the stacks between.
fn arrow(scene: &mut Scene, from: Coord, to: Coord, theme: Theme) {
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

fn die_square(index: usize) -> Rect {
    Rect::new(LEFT + [1.9, 3.0, 4.1][index] * PITCH, MIDDLE, 0.0, 0.0).inset(-4.4)
}

fn dice(scene: &mut Scene, dice: Dice, theme: Theme) {
    for (face, square) in dice.faces().into_iter().zip((0..).map(die_square)) {
        scene.shape(Path::rounded_rect(square, 1.5), Colour::WHITE, Stroke::new(theme.ink(), 0.4));
        paint::pips(scene, square, face, theme);
    }
}

/// Rungs across a point, standing in for a tint that a copier would lose.
fn hatching(place: Place) -> Path {
    const RUNGS: u8 = 30;
    let ([x, y], inward) = base(place, Side::White);
    let rung = |share: f64| {
        let (half, level) = (HALF_SPIKE * (1.0 - share), y + inward * share * STACK_LENGTH);
        Path::line([x - half, level], [x + half, level])
    };
    (1..RUNGS).map(|index| rung(f64::from(index) / f64::from(RUNGS))).collect()
}

/// The shaft and the head of the arrow that shows which way the pieces go.
fn direction_of_travel() -> [Path; 2] {
    let (start, turn, reach) = (LEFT + 8.5 * PITCH, LEFT + 11.5 * PITCH, 3.5);
    let (below, above) = (MIDDLE + reach, MIDDLE - reach);
    let bend = Path::line([start, below], [turn, below]).curve_to(
        [turn + 5.0, below],
        [turn + 5.0, above],
        [turn, above],
    );
    let head = [[start - 1.0, above], [start + 3.0, above - 1.6], [start + 3.0, above + 1.6]];
    [bend.line_to([start + 3.0, above]), Path::polygon(head)]
}

fn spike(place: Place) -> Path {
    let ([x, y], inward) = base(place, Side::White);
    Path::polygon([[x - HALF_SPIKE, y], [x, y + inward * STACK_LENGTH], [x + HALF_SPIKE, y]])
}

/// A strip across the playing field, from `left` pitches in.
fn strip(left: f64, pitches: f64) -> Path {
    Path::rect(Rect::new(LEFT + left * PITCH, MARGIN, pitches * PITCH, HEIGHT - 2.0 * MARGIN))
}

fn trays() -> [Path; 2] {
    [MARGIN, HEIGHT - MARGIN - STACK_LENGTH]
        .map(|top| Path::rounded_rect(Rect::new(TRAY_LEFT, top, 2.0 * PITCH, STACK_LENGTH), 2.0))
}

fn names(view: &View) -> impl Iterator<Item = (Coord, Text)> {
    let (words, side) = (view.words::<Position>(), view.side);
    Place::all().map(move |place| {
        let ([x, y], inward) = base(place, Side::White);
        let pointing = |id, goes_right: bool| {
            let word = words.text(id);
            if goes_right { format!("{word} →") } else { format!("← {word}") }
        };
        let (x, name) = match place {
            Place::WAITING => (TRAY_LEFT + PITCH, pointing("tavla-in", side == Side::White)),
            Place::OFF => (TRAY_LEFT + PITCH, pointing("tavla-off", side == Side::Black)),
            Place::BAR => (x, words.text("tavla-bar")),
            _ => (x, place.to_string()),
        };
        let room = if place == Place::BAR { 1.3 } else { 2.1 } * PITCH;
        ([x, y - inward * 3.6], paint::quiet(name, 4.2).within(room))
    })
}

fn field(view: &View) -> Scene {
    let theme = view.theme;
    let mut scene = Scene::new(WIDTH, HEIGHT).on(theme.paper());
    let (frame, fine) = (Stroke::new(theme.ink(), 0.5), Stroke::new(theme.ink(), 0.2));
    scene.fill(strip(0.0, 13.0), theme.light());
    for place in Place::among(TRACK) {
        let is_dark = place.progress() % 2 == 1;
        let fill = if is_dark { theme.shade() } else { theme.light().mixed(theme.shade(), 0.3) };
        scene.shape(spike(place), fill, fine);
        if theme == Theme::Photocopy && is_dark {
            scene.stroke(hatching(place), fine);
        }
    }
    scene.shape(strip(6.0, 1.0), theme.paper(), frame);
    scene.stroke(strip(0.0, 13.0), frame);
    trays().into_iter().for_each(|tray| scene.shape(tray, theme.light(), fine));
    names(view).for_each(|(at, text)| paint::label(&mut scene, at, text, view));
    let [shaft, head] = direction_of_travel();
    scene.stroke(shaft, Stroke::new(theme.muted(), 0.6));
    scene.fill(head, theme.muted());
    scene
}

impl Drawable for Position {
    const MESSAGES: [&'static str; 3] = [
        include_str!("../../lang/en.ftl"),
        include_str!("../../lang/el.ftl"),
        include_str!("../../lang/de.ftl"),
    ];
    const BOARD_WIDTH: f64 = WIDTH - 2.0 * BORDER;

    fn diagram(&self, view: &View, annotations: &Annotations<Self>) -> Scene {
        let (mut scene, theme) = (field(view), view.theme);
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
            Place::all().for_each(|place| number(&mut scene, place, side, self.count(side, place), view));
        }
        view.oriented(scene)
    }

    fn board(view: &View) -> Scene {
        let mut scene = field(view);
        scene.stroke(
            Path::rounded_rect(scene.area().inset(BORDER), 3.0),
            Stroke::new(view.theme.muted(), 0.25),
        );
        scene
    }

    fn counters(_: Rules, side: Side, theme: Theme) -> Vec<Scene> {
        paint::counter_set(PIECES as usize, RADIUS, side, theme)
    }

    fn board_cutout(view: &View) -> Cutout {
        let mut board =
            Cutout::new("the board", vec![Path::rounded_rect(Rect::new(0.0, 0.0, WIDTH, HEIGHT), 3.0)]);
        for place in Place::among(TRACK) {
            if place.progress() % 2 == 1 { &mut board.fills } else { &mut board.lines }.push(spike(place));
        }
        let [shaft, head] = direction_of_travel();
        board.lines.extend([strip(0.0, 13.0), strip(6.0, 1.0), shaft].into_iter().chain(trays()));
        board.fills.extend(names(view).map(|(at, text)| text.outline(at)).chain([head]));
        board
    }

    fn counter_cutouts(_: Rules, side: Side) -> Vec<Cutout> {
        vec![paint::counter_cutout(RADIUS, 0.2, side); PIECES as usize]
    }

    fn sections(rules: Rules) -> Vec<Section> {
        crate::rules::sections(rules)
    }

    fn examples(rules: Rules, view: &View) -> Vec<(Scene, &'static str)> {
        let examples = [
            ("in:15 in:15 w", "256", "in/2 in/5 in/6", "tavla-example-enter"),
            ("2:4,4:6,6:5 9:1,11:4,15:5,17:5 w", "113", "6/9 2/3 2/3", "tavla-example-hit"),
            (
                "19:4,21:3,22:3,24:2,off:3 13:5,15:5,17:5 w",
                "136",
                "19/off 22/off 24/off",
                "tavla-example-off",
            ),
        ];
        let picture = |(before, dice, typed, id): (&str, &str, &str, _)| {
            let (after, annotations) =
                paint::example::<Self>(rules, before, dice.parse().expect("three faces"), typed);
            (after.diagram(view, &annotations), id)
        };
        examples.map(picture).into()
    }
}
