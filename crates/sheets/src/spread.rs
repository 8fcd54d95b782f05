//! Laying pieces out so that none touches another. Each layout is a motion for every piece.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use geo::{Distance, Euclidean};
use nalgebra::{Point2, Similarity2, Vector2};
use stomakhion_diagram::Rect;
use stomakhion_solver::sorting::Order;

use crate::ring::{Ring, bounds_of, fitting_scale, sort_key, turning};

type Layout = Vec<Similarity2<f64>>;

pub(crate) fn moved(pieces: &[Ring], layout: &[Similarity2<f64>]) -> Vec<Ring> {
    pieces.iter().zip(layout).map(|(piece, motion)| piece.moved(motion)).collect()
}

/// Turned to lie flat and packed in rows with `gap` between them.
pub(crate) fn in_rows(pieces: &[Ring], gap: f64) -> Layout {
    turned_in_rows(pieces, pieces.iter().map(laying_flat).collect(), gap, None)
}

/// Given these turns and packed in rows: to fill the shape of `room`, or else about a square.
pub(crate) fn turned_in_rows(pieces: &[Ring], turns: Layout, gap: f64, room: Option<Rect>) -> Layout {
    let boxes: Vec<Rect> =
        moved(pieces, &turns).iter().map(|piece| piece.bounds().inset(-gap / 2.0)).collect();
    packed_for(&boxes, room).iter().zip(turns).map(|(shift, turn)| shift * turn).collect()
}

/// In a ring, each with its sharpest corner as near the middle as there is room; or in rows if they are too many.
pub(crate) fn in_rosette(pieces: &[Ring], gap: f64) -> Layout {
    const MOST_PIECES: usize = 24;
    /// The distances from the middle that are tried, in gaps.
    const DISTANCES: Range<u32> = 2..200;
    if pieces.len() > MOST_PIECES {
        return in_rows(pieces, gap);
    }
    let (pointings, angles): (Layout, Vec<f64>) = pieces.iter().map(sharpest_corner).unzip();
    let mut longest_first = Vec::from_iter(0..pieces.len());
    longest_first.order_by_key(|&index| {
        let reach =
            pieces[index].moved(&pointings[index]).0.iter().map(|at| at.coords.norm()).fold(0.0, f64::max);
        (-1e3 * reach / gap).round() as i64
    });
    let headings = headings(&longest_first, &angles);

    let (mut layout, mut placed) = (vec![Similarity2::identity(); pieces.len()], Vec::<geo::Polygon>::new());
    for index in longest_first {
        let at_distance = |gaps: u32| {
            turning(headings[index]) * shifting(Vector2::new(gap * f64::from(gaps), 0.0)) * pointings[index]
        };
        let is_clear = |motion: &Similarity2<f64>| {
            let polygon = pieces[index].moved(motion).to_geo();
            placed.iter().all(|other| Euclidean.distance(&polygon, other) >= gap)
        };
        let Some(motion) = DISTANCES.map(at_distance).find(is_clear) else { return in_rows(pieces, gap) };
        placed.push(pieces[index].moved(&motion).to_geo());
        layout[index] = motion;
    }
    layout
}

/// The motion that puts a piece's sharpest corner at the origin, opening along the x axis, and that corner's angle.
fn sharpest_corner(piece: &Ring) -> (Similarity2<f64>, f64) {
    let sides = Vec::from_iter(piece.sides());
    let corners = sides.iter().zip(sides.iter().cycle().skip(1)).map(|(&[before, tip], &[_, after])| {
        let (back, on) = ((before - tip).normalize(), (after - tip).normalize());
        let (angle, middle) = (if back.perp(&on) > 0.0 { back.angle(&on) } else { PI }, back + on);
        (turning(-middle.y.atan2(middle.x)) * shifting(-tip.coords), angle)
    });
    corners.min_by_key(|&(_, angle)| sort_key(angle)).unwrap_or((Similarity2::identity(), PI))
}

/// The direction of each piece from the middle of a rosette. They share the full turn in proportion to `angles`.
fn headings(longest_first: &[usize], angles: &[f64]) -> Vec<f64> {
    /// Each piece goes this share of the way round from the one before, so that long and short ones alternate.
    const GOLDEN_SECTION: f64 = 0.382;
    let mut round =
        Vec::from_iter((0..).map(|rank| (GOLDEN_SECTION * f64::from(rank)).fract()).zip(longest_first));
    round.order_by(|a, b| a.0.total_cmp(&b.0));
    let total: f64 = angles.iter().sum();
    let (mut headings, mut start) = (vec![0.0; angles.len()], 0.0);
    for (_, &index) in round {
        let share = TAU * angles[index] / total;
        headings[index] = start + share / 2.0;
        start += share;
    }
    headings
}

/// In rows, moved only by whole units: to fill the shape of `room`, or else about a square.
pub(crate) fn on_grid(pieces: &[Ring], room: Option<Rect>) -> Layout {
    let cells = |bounds: Rect| {
        let (left, top) = (bounds.left().floor(), bounds.top().floor());
        Rect::new(left, top, bounds.right().ceil() - left + 1.0, bounds.bottom().ceil() - top + 1.0)
    };
    let layout = packed_for(&pieces.iter().map(|piece| cells(piece.bounds())).collect::<Vec<_>>(), room);
    // Lift the pieces onto the x axis, so that no coordinate is negative.
    let lift = shifting(Vector2::new(0.0, -bounds_of(&moved(pieces, &layout)).bottom().ceil()));
    layout.iter().map(|shift| lift * shift).collect()
}

/// At least `gap` apart: drawn outward from where they lie, or in rows if that takes less room.
pub(crate) fn apart(pieces: &[Ring], gap: f64) -> Layout {
    let area = |layout: &Layout| {
        let bounds = bounds_of(&moved(pieces, layout));
        bounds.width() * bounds.height()
    };
    let rows = in_rows(pieces, gap);
    let most = area(&rows);
    let centres: Vec<Vector2<f64>> =
        pieces.iter().map(|piece| piece.inscribed_circle().centre.coords).collect();
    let drawn_out =
        |percent: u32| centres.iter().map(|centre| shifting(centre * f64::from(percent) / 100.0)).collect();
    let mut compact = (0..=100).map(drawn_out).take_while(|layout| area(layout) <= most);
    compact.find(|layout| is_spaced(&moved(pieces, layout), gap)).unwrap_or(rows)
}

fn packed_for(boxes: &[Rect], room: Option<Rect>) -> Layout {
    let Some(room) = room else { return packed(boxes, 1.1) };
    let scale = |layout: &Layout| {
        let corners = boxes
            .iter()
            .zip(layout)
            .flat_map(|(bounds, shift)| bounds.corners().map(|corner| (shift * Point2::from(corner)).into()));
        fitting_scale(Rect::around(corners), room)
    };
    let layouts = (14..60).map(|twentieths| packed(boxes, f64::from(twentieths) / 20.0));
    layouts.max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or_default()
}

/// In rows `breadth` times as long as the side of the square that has their area.
fn packed(boxes: &[Rect], breadth: f64) -> Layout {
    let area: f64 = boxes.iter().map(|bounds| bounds.width() * bounds.height()).sum();
    let width = boxes.iter().map(|bounds| bounds.width()).fold(breadth * area.sqrt(), f64::max);
    let mut tallest_first: Vec<usize> = (0..boxes.len()).collect();
    tallest_first.order_by_key(|&index| sort_key(-boxes[index].height() / width));

    let mut layout = vec![Similarity2::identity(); boxes.len()];
    let mut row_ends: Vec<Point2<f64>> = Vec::new();
    let mut bottom = 0.0;
    for index in tallest_first {
        let bounds = boxes[index];
        let row = row_ends.iter().position(|end| end.x + bounds.width() <= width).unwrap_or_else(|| {
            row_ends.push(Point2::new(0.0, bottom));
            bottom += bounds.height();
            row_ends.len() - 1
        });
        layout[index] = shifting(row_ends[row] - Point2::new(bounds.left(), bounds.top()));
        row_ends[row].x += bounds.width();
    }
    layout
}

fn is_spaced(pieces: &[Ring], gap: f64) -> bool {
    let polygons: Vec<geo::Polygon> = pieces.iter().map(Ring::to_geo).collect();
    (0..polygons.len()).all(|a| (0..a).all(|b| Euclidean.distance(&polygons[a], &polygons[b]) >= gap))
}

/// The turn that rests a piece on whichever side makes it lowest.
pub(crate) fn laying_flat(piece: &Ring) -> Similarity2<f64> {
    let onto = |[from, to]: [Point2<f64>; 2]| turning(-(to.y - from.y).atan2(to.x - from.x));
    let height = |turn: &Similarity2<f64>| piece.moved(turn).bounds().height();
    let lower = |best, next| if height(&next) < height(&best) * (1.0 - 1e-6) { next } else { best };
    piece.sides().map(onto).fold(Similarity2::identity(), lower)
}

fn shifting(shift: Vector2<f64>) -> Similarity2<f64> {
    Similarity2::new(shift, 0.0, 1.0)
}
