//! A polygon that the pieces fill, laid over the drawing and judged.

use kurbo::Vec2;
use stomakhion_exact::Number;

use super::choices::are_aligned;
use super::grid::Grid;
use super::turned::{PARTS, TurnedOutline};
use super::whole::{Whole, cross, dot, is_corner, minus, without_straight_corners};
use crate::candidate::Candidate;
use crate::geometry::{self, Similarity, Symmetry, moved, overlap, region_of, turn_between};
use crate::sketch::Sketch;
use crate::thresholds::{
    ALIGNMENT_MERIT, DEVIATION_COST, LIKENESS_DEVIATION, LIKENESS_OVERLAP, MIRROR_MERIT,
    MIRRORED_LIKENESS_OVERLAP, OTHER_SYMMETRY_MERIT, SIMPLIFYING_COST, TILT_COST,
};
use crate::whole_rings::{self, floats};

/// A corner that moves less than this has stayed, and one that is this near to a drawn corner stands for it.
const STILL: f64 = 0.004;
const SAME_CORNER: f64 = 0.05;

/// What a polygon is measured against.
pub(super) struct Proposer<'a> {
    pub(super) sketch: &'a Sketch,
    pub(super) grid: &'a Grid,
    /// One of the [`PARTS`] of a cell, in the puzzle's units.
    pub(super) unit: &'a Number,
    /// Whether the outline's symmetry is the one that the eye sees first.
    pub(super) is_chief: bool,
    /// Whether a poor likeness will do.
    pub(super) is_lenient: bool,
}

impl Proposer<'_> {
    /// `None` if the polygon is no likeness.
    pub(super) fn candidate(&self, turned: &TurnedOutline, rings: &[Vec<Whole>]) -> Option<Candidate> {
        let (Self { sketch, grid, .. }, outline) = (self, turned.outline);
        let meant: Vec<Vec<Vec2>> = outline.rings.iter().map(|ring| outline.unfolded(ring)).collect();
        let made = floats(rings);
        let measured = overlays(turned, &made, &meant, 2.0 / (grid.side * f64::from(PARTS))).map(|overlay| {
            let rings = moved(&made, overlay);
            (overlap(&region_of(&rings), sketch.region()), sketch.deviation(&rings), overlay)
        });
        let rank = |&(overlap, deviation, _): &(f64, f64, Similarity)| {
            overlap - DEVIATION_COST * deviation + f64::from(deviation <= LIKENESS_DEVIATION)
        };
        let (overlap, deviation, overlay) = measured.max_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        let is_mirrored = matches!(outline.symmetry, Some(Symmetry::Mirror(_)));
        let least_overlap = if is_mirrored { MIRRORED_LIKENESS_OVERLAP } else { LIKENESS_OVERLAP };
        if !self.is_lenient && (overlap < least_overlap || deviation > LIKENESS_DEVIATION) {
            return None;
        }

        let laid = moved(&made, overlay);
        let symmetry = match outline.symmetry {
            None => 0.0,
            Some(Symmetry::Mirror(_)) if self.is_chief => MIRROR_MERIT,
            Some(_) if self.is_chief => (MIRROR_MERIT + OTHER_SYMMETRY_MERIT) / 2.0,
            Some(_) => OTHER_SYMMETRY_MERIT,
        };
        let reward = symmetry + ALIGNMENT_MERIT * alignments_kept(rings, &meant)
            - TILT_COST * mean_tilt(&laid, &meant)
            - SIMPLIFYING_COST * outline.error;
        let corners = rings.iter().flat_map(|ring| (0..ring.len()).map(|index| is_corner(ring, index)));
        let pairs = meant.iter().flatten().zip(laid.iter().flatten()).zip(corners);
        let moves =
            pairs.filter(|&(_, is_corner)| is_corner).map(|((&from, &to), _)| [as_drawn(sketch, from), to]);
        let moves = moves.filter(|&[from, to]| (to - from).length() > STILL).collect();
        let figure = whole_rings::candidate(
            &without_straight_corners(rings),
            self.unit,
            overlay,
            deviation,
            f64::INFINITY,
        )?;
        Some(Candidate { reward, is_mirrored, moves, ..figure })
    }
}

/// Ways to lay the polygon over the outline at equal area: by its corners, centroid or box, and tilted only if it may be.
fn overlays(
    turned: &TurnedOutline,
    made: &[Vec<Vec2>],
    meant: &[Vec<Vec2>],
    scale: f64,
) -> impl Iterator<Item = Similarity> {
    let (ours, theirs) = (made.concat(), meant.concat());
    let upright = turn_between(turned.turn, Vec2::new(1.0, 0.0));
    let turn = if turned.is_upright { upright } else { Similarity::fitted(&ours, &theirs).direction() };
    let turn = turn.normalize() * scale;
    let of_box = |corners: &Vec<Vec2>, turn: Vec2| {
        let upright: Vec<Vec2> = corners.iter().map(|&corner| geometry::turned(corner, turn)).collect();
        turn_between(turn, geometry::bounds(&upright).center().to_vec2())
    };
    let middles = [
        [&ours, &theirs].map(|corners| geometry::mean(corners)),
        [made, meant].map(geometry::centroid),
        [of_box(&ours, turn.normalize()), of_box(&theirs, Vec2::new(1.0, 0.0))],
    ];
    middles.into_iter().map(move |[from, to]| Similarity::new(turn, to - geometry::turned(from, turn)))
}

fn as_drawn(sketch: &Sketch, corner: Vec2) -> Vec2 {
    let away = |point: &Vec2| (*point - corner).length();
    let near = sketch.rings.iter().flatten().copied().filter(|point| away(point) < SAME_CORNER);
    near.min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(corner)
}

fn vectors<T: Copy>(rings: &[Vec<T>], between: fn(T, T) -> T) -> Vec<T> {
    let pairs = rings.iter().flat_map(|ring| ring.iter().cycle().skip(1).zip(ring));
    pairs.map(|(&to, &from)| between(to, from)).collect()
}

/// Of the pairs of sides that were drawn parallel or square, the share that still are.
fn alignments_kept(rings: &[Vec<Whole>], meant: &[Vec<Vec2>]) -> f64 {
    let (made, meant) = (vectors(rings, minus), vectors(meant, |to, from| to - from));
    let pairs = (0..made.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let (mut kept, mut all) = (0.0, 0.0);
    for (a, b) in pairs.filter(|&(a, b)| are_aligned(meant[a], meant[b])) {
        let weight = meant[a].length() * meant[b].length();
        all += weight;
        kept += if cross(made[a], made[b]) == 0 || dot(made[a], made[b]) == 0 { weight } else { 0.0 };
    }
    // A single pair may be parallel by chance, so it counts for less.
    kept / (all + 0.2)
}

/// How far the sides have turned, in radians, with each weighing as its length.
fn mean_tilt(laid: &[Vec<Vec2>], meant: &[Vec<Vec2>]) -> f64 {
    let [laid, meant] = [laid, meant].map(|rings| vectors(rings, |to, from| to - from));
    let tilts = laid.iter().zip(&meant).map(|(&a, &b)| turn_between(a, b).angle().abs() * b.length());
    tilts.sum::<f64>() / meant.iter().map(|side| side.length()).sum::<f64>()
}
