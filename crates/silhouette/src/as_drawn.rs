//! Takes the outline for what it says: a polygon with its corners on a grid, which the exact solver can be asked about.
//!
//! Any square grid will do, at any angle, since the polygon is then scaled to the pieces' area. The coarsest comes first.

use std::f64::consts::PI;

use kurbo::Vec2;
use stomakhion_exact::Number;
use stomakhion_solver::Watch;

use crate::candidate::Candidate;
use crate::geometry::{self, PieceTable, Segment, Similarity, sides, straight_sides, turn_between, turned};
use crate::sketch::{DECIMAL_STEPS, Sketch};
use crate::snap::WHOLE_TURN;
use crate::whole::{self, Whole, float, floats};
use crate::whole_rings;

/// The finest grid that is looked for, in cells to the side of the pieces' square, and to the outline's length.
const MOST_CELLS: f64 = 50.0;
const MOST_CELLS_LONG: f64 = 200.0;
/// The more corners there are, the better filling does, so the precision times their number may be at most this.
const MOST_ERROR: f64 = 0.5;
/// How many polygons the exact solver is asked about.
const MOST_TRIED: usize = 6;
/// Exact lengths and angles that are equal differ by less than this in floats.
const EPSILON: f64 = 1e-9;

/// The polygons that the pieces fill, with each corner within about `precision` of one that was drawn.
pub(crate) fn figures(table: &PieceTable, sketch: &Sketch, precision: f64, watch: &Watch) -> Vec<Candidate> {
    let drawn: Vec<Vec<Vec2>> = sketch
        .rings
        .iter()
        .map(|ring| corners(ring, precision / 2.0))
        .filter(|ring| ring.len() > 2)
        .collect();
    let corners = drawn.concat();
    if !(3..=table.side_count()).contains(&corners.len()) || precision * corners.len() as f64 > MOST_ERROR {
        return Vec::new();
    }
    let farthest = |from: Vec2| {
        let farther = |best: Vec2, &next: &Vec2| {
            if (next - from).length() > (best - from).length() { next } else { best }
        };
        corners.iter().fold(from, farther)
    };
    let origin = farthest(corners[0]);
    let mut tried: Vec<Vec<Vec2>> = Vec::new();
    let is_new = |(rings, overlay): &(Vec<Vec<Whole>>, Similarity)| {
        let laid: Vec<Vec2> =
            floats(rings).concat().into_iter().map(|corner| overlay.apply(corner)).collect();
        let is_same = |known: &Vec<Vec2>| known.iter().zip(&laid).all(|(&a, &b)| (a - b).length() < EPSILON);
        !tried.iter().any(is_same) && {
            tried.push(laid);
            true
        }
    };
    let figure = |(rings, overlay): (Vec<Vec<Whole>>, Similarity)| {
        let pairs = rings.iter().flat_map(|ring| whole::sides(ring));
        let double_area =
            pairs.map(|[a, b]| i64::from(a[0]) * i64::from(b[1]) - i64::from(a[1]) * i64::from(b[0]));
        let unit = table.puzzle.area().checked_div(&Number::ratio(double_area.sum(), 2))?.sqrt()?;
        let deviation = sketch.deviation(&geometry::moved(&floats(&rings), overlay));
        whole_rings::candidate(&rings, &unit, overlay, deviation, WHOLE_TURN)?.solved(&table.puzzle, watch)
    };
    grids(sketch, farthest(origin) - origin, precision)
        .into_iter()
        .filter_map(|(grid, reach)| on_grid(&drawn, origin, grid, reach))
        .filter(|rings| may_be_filled(table, rings))
        .map(|rings| {
            let overlay = Similarity::fitted(&floats(&rings).concat(), &corners);
            (rings, overlay)
        })
        .filter(is_new)
        .take(MOST_TRIED)
        .take_while(|_| !watch.is_stopped())
        .filter_map(figure)
        .collect()
}

/// Where the ring's straight sides meet. A picture blunts its corners, so a short side is left out.
fn corners(ring: &[Vec2], slack: f64) -> Vec<Vec2> {
    let mut sides = straight_sides(ring, slack);
    sides.retain(|side| side.length > 5.0 * slack);
    let meeting = |(arriving, leaving): (&Segment, &Segment)| {
        let between = arriving.end().lerp(leaving.start, 0.5);
        let crossing =
            arriving.at(leaving.left(arriving.start) / arriving.direction.cross(leaving.direction));
        if (crossing - between).length() < 20.0 * slack { crossing } else { between }
    };
    sides.iter().zip(sides.iter().cycle().skip(1)).map(meeting).collect()
}

/// The grids on which `chord` is a whole vector, and then those of the file's own digits. Each is the complex factor
/// that takes the sketch to its cells, with how far a corner may be from its place.
fn grids(sketch: &Sketch, chord: Vec2, precision: f64) -> Vec<(Vec2, f64)> {
    // Coordinates are read with seven digits, which cannot tell the cells of a much finer grid apart.
    let reading_error = 1e-6 * chord.length();
    let most = (MOST_CELLS * chord.length()).min(MOST_CELLS_LONG) as i32;
    // Ring after ring of vectors in one quadrant, since a quarter turn gives the same grid.
    let rings = (1..=most)
        .flat_map(|size| (0..=size).map(move |y| [size, y]).chain((1..size).map(move |x| [x, size])));
    let cells = rings.filter(|&[x, y]| x * x + y * y <= most * most).map(float);
    let found = cells.map(|cells| (turn_between(chord, cells) / chord.length_squared(), precision));
    let typed = DECIMAL_STEPS.map(|step| sketch.frame.unit / step).into_iter();
    let typed = typed.filter(|cells| cells * reading_error < 0.5);
    found.chain(typed.map(|cells| (Vec2::new(cells, 0.0), reading_error))).collect()
}

fn on_grid(drawn: &[Vec<Vec2>], origin: Vec2, grid: Vec2, reach: f64) -> Option<Vec<Vec<Whole>>> {
    let most_miss = reach * reach * grid.length_squared();
    let whole = |&corner: &Vec2| {
        let at = turned(corner - origin, grid);
        ((at - at.round()).length_squared() <= most_miss).then(|| [at.x.round() as i32, at.y.round() as i32])
    };
    let is_on_grid = drawn.iter().flatten().all(|corner| whole(corner).is_some());
    is_on_grid.then(|| drawn.iter().map(|ring| ring.iter().filter_map(whole).collect()).collect())
}

/// A convex corner must be a sum of the pieces' angles, and a side between two of them a sum of their sides. This spares
/// the exact solver nearly all the polygons that lie on a grid by chance.
fn may_be_filled(table: &PieceTable, rings: &[Vec<Whole>]) -> bool {
    let mut rings = floats(rings);
    let area: f64 = rings.iter().map(|ring| geometry::area(ring)).sum();
    let may_be_filled = |ring: &mut Vec<Vec2>| {
        ring.dedup();
        let sides: Vec<Segment> = sides(ring).filter(|side| side.length > 0.0).collect();
        let at = |index: usize| sides[index % sides.len()];
        let angle = |index: usize| at(index).angle_to(&at(index + 1));
        let is_convex = |index: usize| angle(index) < PI - EPSILON;
        (0..sides.len()).filter(|&index| is_convex(index)).all(|index| {
            table.angle_sums.has_near(angle(index), EPSILON)
                && (!is_convex(index + 1)
                    || table.length_sums.has_near(at(index + 1).length / area.sqrt(), EPSILON))
        })
    };
    area > 0.0 && rings.iter_mut().all(may_be_filled)
}
