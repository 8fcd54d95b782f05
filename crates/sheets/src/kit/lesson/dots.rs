//! Polygons whose corners lie on the dots of a square grid.

use nalgebra::{Point2, Similarity2};
use stomakhion_diagram::{Path, Rect, Scene, Stroke, Text, Theme};
use stomakhion_exact::{Motion, Number, Point, Polygon};

use crate::kit::Kit;
use crate::ring::{centring, fitting_scale};
use crate::tint::Tint;
use crate::{Error, Figure, spread};

/// A longer piece would have dots too fine to count.
const MAX_REACH: i64 = 40;

type Dot = [i64; 2];

/// A polygon on the grid, with its first corner at the origin.
pub(super) struct Dotted {
    polygon: Polygon,
    corners: Vec<Dot>,
    pub(super) inside: Vec<Dot>,
    pub(super) on_edge: Vec<Dot>,
}

impl Dotted {
    /// `None` unless each corner is whole units from the first, and not too many.
    pub(super) fn new(polygon: &Polygon) -> Option<Self> {
        let polygon = polygon.moved(&Motion::shifting(-polygon.corners()[0].to_vector()));
        let whole = |number: &Number| {
            number
                .to_ratio()
                .filter(|(above, below)| *below == 1 && above.unsigned_abs() <= MAX_REACH.unsigned_abs())
        };
        let dot = |corner: &Point| Some([whole(&corner.x)?.0, whole(&corner.y)?.0]);
        let corners: Vec<Dot> = polygon.corners().iter().map(dot).collect::<Option<_>>()?;
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let span = |axis: usize| {
            let values = || corners.iter().map(|corner| corner[axis]);
            values().min().unwrap_or(0)..=values().max().unwrap_or(0)
        };
        let (mut inside, mut on_edge) = (Vec::new(), Vec::new());
        for [x, y] in span(0).flat_map(|x| span(1).map(move |y| [x, y])) {
            let cross = |a: &Dot, b: &Dot| (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x);
            let is_between = |a: &Dot, b: &Dot| (a[0] - x) * (b[0] - x) + (a[1] - y) * (b[1] - y) <= 0;
            // A ray to the right leaves the polygon once more than it enters.
            let crosses_ray =
                |a: &Dot, b: &Dot| (a[1] > y) != (b[1] > y) && (cross(a, b) > 0) == (b[1] > a[1]);
            if sides().any(|(a, b)| cross(a, b) == 0 && is_between(a, b)) {
                on_edge.push([x, y]);
            } else if sides().filter(|(a, b)| crosses_ray(a, b)).count() % 2 == 1 {
                inside.push([x, y]);
            }
        }
        Some(Self { polygon, corners, inside, on_edge })
    }

    pub(super) fn of_pieces(kit: &Kit<'_>) -> Result<Vec<Self>, Error> {
        let pieces: Option<Vec<Self>> =
            kit.puzzle.pieces().iter().map(|piece| Self::new(piece.outline())).collect();
        pieces.ok_or(Error::NoLesson("it needs pieces with whole coordinates, at most 40 apart"))
    }

    /// The inner angles in degrees, from the first corner on.
    pub(super) fn angles(&self) -> Vec<f64> {
        let count = self.corners.len();
        let angle = |index: usize| {
            let [at, before, after] = [0, count - 1, 1].map(|step| self.corners[(index + step) % count]);
            let heading = |to: Dot| ((to[1] - at[1]) as f64).atan2((to[0] - at[0]) as f64);
            (heading(before) - heading(after)).to_degrees().rem_euclid(360.0)
        };
        (0..count).map(angle).collect()
    }
}

/// These pieces, apart on a field of dots. If `marks_dots`, those inside are coloured and those on an edge ringed.
pub(super) fn draw(
    kit: &Kit<'_>,
    scene: &mut Scene,
    room: Rect,
    pieces: &[(usize, &Dotted)],
    marks_dots: bool,
) {
    let theme = kit.style.theme;
    let figure = Figure::new(None, pieces.iter().map(|(_, dotted)| ("", &dotted.polygon)));
    let layout = spread::on_grid(&figure.outline, Some(room));
    let bounds = figure.spread(|_| layout.clone()).bounds().inset(-1.0);
    let placing = centring(bounds, fitting_scale(bounds, room).min(15.0), room.centre());
    let pitch = placing.scaling();

    let mut marks = Scene::new(0.0, 0.0);
    for (((index, dotted), ring), shift) in pieces.iter().zip(&figure.outline).zip(&layout) {
        let (placing, ink) = (placing * shift, Stroke::new(theme.ink(), 0.3));
        let fill = Tint::of(kit.puzzle, *index).colour(theme).mixed(theme.paper(), 0.65);
        scene.shape(ring.moved(&placing).path(), fill, ink);
        // Halfway between dots, the name hides none of them.
        let centre = ring.inscribed_circle().centre;
        let [x, y] = [centre.x, centre.y].map(|value| (2.0 * value).round() / 2.0);
        let is_on_dot = x.fract() == 0.0 && y.fract() == 0.0;
        let spot = Point2::new(x, if is_on_dot { y + 0.5_f64.copysign(centre.y - y) } else { y });
        let name =
            Text::new(kit.puzzle.pieces()[*index].name(), (0.58 * pitch).min(4.0)).bold().centred().middle();
        marks.text((placing * spot).into(), name.colour(theme.ink()).within(2.0 * pitch));
        if marks_dots {
            let circle = |&[x, y]: &Dot| {
                Path::circle((placing * Point2::new(x as f64, -y as f64)).into(), 0.13 * pitch)
            };
            marks.fill(dotted.inside.iter().map(circle).collect(), theme.accent());
            marks.shape(
                dotted.on_edge.iter().map(circle).collect(),
                theme.paper(),
                Stroke::new(theme.accent(), 0.25),
            );
        }
    }
    field(scene, bounds, &placing, theme);
    scene.place(&marks, [0.0, 0.0], 1.0);
}

/// Dots to draw on, filling `room`.
pub(super) fn draw_empty(scene: &mut Scene, room: Rect, theme: Theme) {
    const PITCH: f64 = 7.0;
    let bounds = Rect::new(0.0, 0.0, (room.width() / PITCH - 1.0).floor(), (room.height() / PITCH).floor());
    field(scene, bounds, &centring(bounds, PITCH, room.centre()), theme);
}

fn field(scene: &mut Scene, bounds: Rect, placing: &Similarity2<f64>, theme: Theme) {
    let whole = |from: f64, to: f64| (from.round() as i32..=to.round() as i32).map(f64::from);
    let dots = whole(bounds.left(), bounds.right())
        .flat_map(|x| whole(bounds.top(), bounds.bottom()).map(move |y| placing * Point2::new(x, y)));
    let radius = (0.075 * placing.scaling()).min(0.5);
    scene.fill(dots.map(|at| Path::circle(at.into(), radius)).collect(), theme.ink());
}
