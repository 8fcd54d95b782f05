//! A drawing as a target for measured pieces, which make no exact figure.
//!
//! A clean drawing is the target as it stands. A rough one is filled within a wide tolerance, the pieces are then moved
//! together, and their outline is the target.

use kurbo::Vec2;
use stomakhion_exact::Point;
use stomakhion_solver::rounding::TOLERANCE_IN_UNITS;
use stomakhion_solver::{Arrangement, Puzzle, Solver, Target, Watch};

use crate::Drawing;
use crate::geometry::{Ring, Segment, all_sides, bounds, distance, ring_of, sharp_corners, vector};
use crate::thresholds::ROUNDING;

/// How many readings of a drawing are tried.
const MOST_READINGS: usize = 3;
/// The tolerances at which a rough outline is filled, as shares of its size.
const ROUGH: [f64; 3] = [0.001, 0.003, 0.008];

/// The outline that measured pieces make for a drawing.
#[derive(Clone, Debug)]
pub struct MeasuredOutline {
    /// The reading of the drawing that they fill.
    pub drawing: Drawing,
    /// The outline, in their units and with y upward. It has no name yet.
    pub target: Target,
    /// About how far it is from the drawing, over the root of its area. It is zero if it is as drawn.
    pub deviation: f64,
    frame: Frame,
}

/// Where a target's origin is in the drawing, and how many of its units make one of the drawing's.
#[derive(Clone, Copy, Debug)]
struct Frame {
    origin: Vec2,
    scale: f64,
}

impl MeasuredOutline {
    /// `None` if the pieces are exact, or no such outline is found with a deviation of at most `tolerance`.
    pub fn find(puzzle: &Puzzle, drawing: &Drawing, tolerance: f64, watch: &Watch) -> Option<Self> {
        puzzle.precision()?;
        let (size, watch) = (puzzle.area().to_f64().sqrt(), watch.unseen().with_usual_work_limit());
        let fill = |target: &Target| Solver::new(puzzle, target).watch(&watch).any().ok().flatten();
        let of_reading = |reading: Drawing| {
            let (frame, rings) = Frame::of(&reading, size);
            let as_drawn =
                (!drawing.is_picture()).then(|| target_of(puzzle, &rings, reading.precision() * frame.scale));
            let as_drawn =
                as_drawn.flatten().filter(|target| fill(target).is_some()).map(|target| (target, 0.0));
            let near = |share: f64| {
                let target = closed_up(puzzle, &rings, share * size, &fill)?;
                let deviation = deviation(&rings, &target) / size;
                (deviation <= tolerance.max(ROUNDING)).then_some((target, deviation))
            };
            let (target, deviation) = as_drawn.or_else(|| ROUGH.into_iter().find_map(near))?;
            Some(Self { drawing: reading, target, deviation, frame })
        };
        drawing.readings(puzzle).all.into_iter().take(MOST_READINGS).find_map(of_reading)
    }

    /// Whether the deviation is no more than rounding explains.
    pub fn is_within_rounding(&self) -> bool {
        self.deviation <= ROUNDING
    }

    /// Where a point of the target lies in the drawing's own coordinates.
    pub(crate) fn on_drawing(&self, point: &Point) -> [f64; 2] {
        let (Frame { origin, scale }, [x, y]) = (self.frame, point.to_f64());
        [origin.x + x / scale, origin.y - y / scale]
    }
}

impl Frame {
    /// The frame that gives the drawing an area of `size` squared, and its rings there.
    fn of(drawing: &Drawing, size: f64) -> (Self, Vec<Vec<Vec2>>) {
        let all = bounds(&Vec::from_iter(drawing.rings().concat().into_iter().map(vector)));
        let scale = size / drawing.area().sqrt();
        let ring =
            |ring: &Ring| ring.iter().rev().map(|[x, y]| Vec2::new(x - all.x0, all.y1 - y) * scale).collect();
        (Self { origin: Vec2::new(all.x0, all.y1), scale }, drawing.rings().iter().map(ring).collect())
    }
}

fn target_of(puzzle: &Puzzle, rings: &[Vec<Vec2>], unit: f64) -> Option<Target> {
    puzzle.drawn_target(&Vec::from_iter(rings.iter().map(|ring| ring_of(ring))), unit)
}

/// The outline of pieces that fill `rings` within `tolerance`, if moving them together opens no crack or step in it.
fn closed_up(
    puzzle: &Puzzle,
    rings: &[Vec<Vec2>],
    tolerance: f64,
    fill: &dyn Fn(&Target) -> Option<Arrangement>,
) -> Option<Target> {
    let straight = rings.iter().map(|ring| sharp_corners(ring, tolerance)).filter(|ring| ring.len() > 2);
    let unit = tolerance / TOLERANCE_IN_UNITS;
    let rough = target_of(puzzle, &Vec::from_iter(straight), unit)?.with_precision(unit);
    let figure = puzzle.figure_of(&fill(&rough)?, 3.0 * tolerance)?;
    (figure.shape().sides().count() <= rough.shape().sides().count() && fill(&figure).is_some())
        .then_some(figure)
}

/// The farthest that a corner of either outline is from the other.
fn deviation(drawn: &[Vec<Vec2>], target: &Target) -> f64 {
    let corners = |ring: &[Point]| ring.iter().map(|corner| vector(corner.to_f64())).collect();
    let made: Vec<Vec<Vec2>> = target.shape().rings().map(corners).collect();
    let farthest = |from: &[Vec<Vec2>], to: &[Vec<Vec2>]| {
        let sides: Vec<Segment> = all_sides(to).collect();
        from.iter().flatten().map(|&corner| distance(&sides, corner)).fold(0.0, f64::max)
    };
    farthest(drawn, &made).max(farthest(&made, drawn))
}
