//! The marks that all three games' diagrams use.

use stomakhion_diagram::{Colour, Coord, Cutout, Path, Rect, Scene, Stroke, Text, Theme};

use super::View;
use crate::{Annotations, Position, Side};

/// The colour of a side's pieces.
pub fn colour_of(side: Side, theme: Theme) -> Colour {
    if side == Side::White || theme == Theme::Line { Colour::WHITE } else { theme.ink() }
}

/// A round piece. Where nothing may be filled, Black's is a target of rings.
pub fn counter(scene: &mut Scene, centre: Coord, radius: f64, side: Side, theme: Theme) {
    let (fill, line) = (colour_of(side, theme), radius * 0.07);
    if fill.is_dark() {
        // A pale rim parts it from its neighbours in a stack, and from the board's lines.
        scene.fill(Path::circle(centre, radius + line), theme.paper());
    }
    scene.shape(Path::circle(centre, radius - line / 2.0), fill, Stroke::new(theme.ink(), line));
    let (rings, width): (&[f64], _) = match side {
        Side::Black if theme == Theme::Line => (&[0.2, 0.38, 0.56, 0.74], 1.2 * line),
        _ => (&[0.68], 0.4 * line),
    };
    let rings = rings.iter().map(|share| Path::circle(centre, radius * share)).collect();
    scene.stroke(rings, Stroke::new(theme.ink_on(fill), width));
}

/// A side's `count` counters, to cut out.
pub fn counter_set(count: usize, radius: f64, side: Side, theme: Theme) -> Vec<Scene> {
    let mut scene = Scene::new(2.0 * radius, 2.0 * radius);
    counter(&mut scene, [radius; 2], radius, side, theme);
    vec![scene; count]
}

/// The outline of a piece that has gone.
pub fn ghost(scene: &mut Scene, centre: Coord, radius: f64, theme: Theme) {
    let dash = radius * std::f64::consts::TAU / 28.0;
    scene.stroke(Path::circle(centre, radius), Stroke::new(theme.ink(), 0.07 * radius).dashed(dash, dash));
}

/// The spots of one face of a die.
pub fn pips(scene: &mut Scene, square: Rect, face: u8, theme: Theme) {
    let ([x, y], edge) = (square.centre(), square.width());
    let pairs = [[1.0, -1.0], [1.0, 1.0], [1.0, 0.0]].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|[u, v]| [[u, v], [-u, -v]]).chain((face % 2 == 1).then_some([0.0; 2]));
    let pip = |[u, v]: Coord| Path::circle([x + 0.26 * edge * u, y + 0.26 * edge * v], 0.095 * edge);
    scene.fill(pips.map(pip).collect(), theme.ink());
}

/// A coordinate or other quiet text, to be centred on a point.
pub fn quiet(text: impl ToString, size: f64) -> Text {
    Text::new(text.to_string(), size).centred().middle()
}

/// Writes quiet text that is upright in this view, unless the view has no coordinates.
pub fn label(scene: &mut Scene, centre: Coord, text: Text, view: &View) {
    if view.has_coordinates {
        scene.text(centre, text.colour(view.theme.muted()).turned(view.tilt()));
    }
}

/// A round piece to cut, centred on the origin. Black's has a dark ring from `hole` of its radius to near its edge,
/// and White's only a line.
pub fn counter_cutout(radius: f64, hole: f64, side: Side) -> Cutout {
    let circle = |share: f64| Path::circle([0.0; 2], share * radius);
    let mut cutout = Cutout::new("a counter", vec![circle(1.0)]);
    match side {
        Side::White => cutout.lines.push(circle(0.9)),
        Side::Black => cutout.fills.push(Path::ring([0.0; 2], hole * radius, 0.92 * radius)),
    }
    cutout
}

/// The position after a move that is known to be legal, with that move shown.
pub fn example<P: Position>(
    rules: P::Rules,
    before: &str,
    throw: P::Throw,
    typed: &str,
) -> (P, Annotations<P>) {
    let played = P::parse(before, rules).ok().and_then(|before| {
        let chosen = before.read_move(throw, typed).ok()?;
        Some((before.play_with(throw, chosen).ok()?, chosen))
    });
    let (after, chosen) = played.expect("the examples are tested under every set of rules");
    (after, Annotations { last_move: Some(chosen), throw: Some(throw), ..Annotations::default() })
}

/// Draws along a path in the accent colour, with a pale edge so that it shows on anything.
pub fn accent(scene: &mut Scene, path: Path, width: f64, theme: Theme) {
    scene.stroke(path.clone(), Stroke::new(theme.paper(), 1.7 * width));
    scene.stroke(path, Stroke::new(theme.accent(), width));
}

/// Marks a place with the four corners of a square.
pub fn mark(scene: &mut Scene, [x, y]: Coord, reach: f64, theme: Theme) {
    let corner = |[dx, dy]: Coord| {
        Path::polyline(
            [[0.45, 1.0], [1.0, 1.0], [1.0, 0.45]].map(|[u, v]| [x + u * dx * reach, y + v * dy * reach]),
        )
    };
    accent(
        scene,
        [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(corner).into_iter().collect(),
        0.14 * reach,
        theme,
    );
}

/// An arrow along a curve, which `at` traces from 0 to 1, stopping `clearance` short of each end.
pub fn arrow(scene: &mut Scene, at: impl Fn(f64) -> Coord, clearance: f64, width: f64, theme: Theme) {
    const SAMPLES: u32 = 96;
    let is_within = |reach: f64, [x, y]: Coord, [u, v]: Coord| (x - u).hypot(y - v) < reach;
    let mut shaft: Vec<Coord> =
        (0..=SAMPLES).map(|sample| at(f64::from(sample) / f64::from(SAMPLES))).collect();
    shaft.retain(|&point| !is_within(clearance, point, at(0.0)) && !is_within(clearance, point, at(1.0)));
    let [tail, .., tip] = shaft[..] else { return };
    while shaft.len() > 1 && shaft.pop_if(|&mut point| is_within(2.8 * width, point, tip)).is_some() {}
    let neck = shaft.last().copied().unwrap_or(tail);
    let wing =
        |sign: f64| [neck[0] + sign * 0.5 * (tip[1] - neck[1]), neck[1] - sign * 0.5 * (tip[0] - neck[0])];
    let head = Path::polygon([wing(1.0), tip, wing(-1.0)]);
    scene.stroke(head.clone(), Stroke::new(theme.paper(), 0.7 * width));
    accent(scene, Path::polyline(shaft), width, theme);
    scene.fill(head, theme.accent());
}

/// The point a `share` of the way from one to another.
pub fn between(from: Coord, to: Coord, share: f64) -> Coord {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}
