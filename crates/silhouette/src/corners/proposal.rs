//! A polygon that the pieces fill, laid over the drawing and judged.

use geo::MultiPolygon;
use kurbo::Vec2;

use super::CornerSearch;
use super::choices::are_aligned;
use super::turned::{PARTS, TurnedOutline};
use super::whole::{Whole, cross, dot, float, is_corner, minus, without_straight_corners};
use crate::geometry::{self, Similarity, Symmetry, overlap, region_of, turn_between};
use crate::sketch::Sketch;

/// A figure is no likeness with more deviation than this, or with less overlap: without a mirror line, and with one.
const MAX_DEVIATION: f64 = 0.245;
const LEAST_OVERLAP: [f64; 2] = [0.61, 0.55];
/// What each quality is worth, as the overlap that a designer would give up for it.
const MIRROR_MERIT: f64 = 0.22;
const OTHER_SYMMETRY_MERIT: f64 = 0.1;
/// For being the drawing exactly, but for a corner or two.
const EXACT_MERIT: f64 = 0.2;
const ALIGNMENT_MERIT: f64 = 0.15;
/// And what each fault costs, for each unit of it.
const DEVIATION_COST: f64 = 0.3;
const TILT_COST: f64 = 0.4;
const SIMPLIFYING_COST: f64 = 0.8;
/// A corner that moves less than this has stayed, and one that is this near to a drawn corner stands for it.
const STILL: f64 = 0.004;
const SAME_CORNER: f64 = 0.05;

pub(crate) struct Proposal {
    /// In parts of a cell, with no straight corner.
    pub(super) rings: Vec<Vec<Whole>>,
    /// Lays `rings` over the sketch.
    pub(super) overlay: Similarity,
    pub(super) region: MultiPolygon,
    pub(crate) deviation: f64,
    pub(super) overlap: f64,
    /// Higher is better: the overlap, with rewards for the drawing's regularities that are kept.
    pub(crate) merit: f64,
    pub(super) is_mirrored: bool,
    /// Where each corner that moved was drawn and where it is now, in the sketch.
    pub(crate) moves: Vec<[Vec2; 2]>,
}

impl Proposal {
    /// `is_chief` says whether the outline's symmetry is the one that the eye sees first.
    pub(super) fn new(
        search: &CornerSearch,
        turned: &TurnedOutline,
        rings: &[Vec<Whole>],
        is_chief: bool,
    ) -> Self {
        let CornerSearch { sketch, region: drawn, grid, .. } = search;
        let outline = turned.outline;
        let meant: Vec<Vec<Vec2>> = outline.rings.iter().map(|ring| outline.unfolded(ring)).collect();
        let made: Vec<Vec<Vec2>> =
            rings.iter().map(|ring| ring.iter().copied().map(float).collect()).collect();
        let laid = |overlay: Similarity| -> Vec<Vec<Vec2>> {
            made.iter().map(|ring| ring.iter().map(|&corner| overlay.apply(corner)).collect()).collect()
        };
        let exact = exact_overlay(&made.concat(), &meant.concat()).filter(|_| outline.symmetry.is_none());
        let rough =
            overlays(turned, &made, &meant, 2.0 / (grid.side * f64::from(PARTS))).filter(|_| exact.is_none());
        let measured = exact.into_iter().chain(rough).map(|overlay| {
            let rings = laid(overlay);
            let region = region_of(&rings);
            (overlap(&region, drawn), sketch.deviation(&rings), overlay, region)
        });
        let rank = |overlap: f64, deviation: f64| {
            nearness(overlap, deviation) + f64::from(deviation <= MAX_DEVIATION)
        };
        let (overlap, deviation, overlay, region) =
            measured.max_by(|a, b| rank(a.0, a.1).total_cmp(&rank(b.0, b.1))).expect("an overlay");
        let laid = laid(overlay);

        let symmetry = match outline.symmetry {
            None => 0.0,
            Some(Symmetry::Mirror(_)) if is_chief => MIRROR_MERIT,
            Some(_) if is_chief => (MIRROR_MERIT + OTHER_SYMMETRY_MERIT) / 2.0,
            Some(_) => OTHER_SYMMETRY_MERIT,
        };
        let merit = overlap
            + symmetry
            + exact.map_or(0.0, |_| EXACT_MERIT)
            + ALIGNMENT_MERIT * alignments_kept(rings, &meant)
            - DEVIATION_COST * deviation
            - TILT_COST * mean_tilt(&laid, &meant)
            - SIMPLIFYING_COST * outline.error;

        let is_mirrored = matches!(outline.symmetry, Some(Symmetry::Mirror(_)));
        let corners = rings.iter().flat_map(|ring| (0..ring.len()).map(|index| is_corner(ring, index)));
        let pairs = meant.iter().flatten().zip(laid.iter().flatten()).zip(corners);
        let moves =
            pairs.filter(|&(_, is_corner)| is_corner).map(|((&from, &to), _)| [as_drawn(sketch, from), to]);
        let moves = moves.filter(|&[from, to]| (to - from).length() > STILL).collect();
        Self {
            rings: without_straight_corners(rings),
            overlay,
            region,
            deviation,
            overlap,
            merit,
            is_mirrored,
            moves,
        }
    }

    /// Higher is nearer, whatever it looks like.
    pub(super) fn nearness(&self) -> f64 {
        nearness(self.overlap, self.deviation)
    }

    pub(super) fn is_likeness(&self) -> bool {
        self.overlap >= LEAST_OVERLAP[usize::from(self.is_mirrored)] && self.deviation <= MAX_DEVIATION
    }
}

fn nearness(overlap: f64, deviation: f64) -> f64 {
    overlap - DEVIATION_COST * deviation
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
    let turn = if turned.is_upright { upright } else { Similarity::fitted(&ours, &theirs).turn };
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
    middles.into_iter().map(move |[from, to]| Similarity { turn, shift: to - geometry::turned(from, turn) })
}

/// The overlay that leaves all the corners where they were drawn but one, or two of many, if there is one.
fn exact_overlay(made: &[Vec2], meant: &[Vec2]) -> Option<Similarity> {
    let most_moved = if made.len() > 6 { 2 } else { usize::from(made.len() > 3) };
    let mut overlays =
        made.windows(2).zip(meant.windows(2)).map(|(ours, theirs)| Similarity::fitted(ours, theirs));
    overlays.find(|overlay| {
        let misses = made.iter().zip(meant).map(|(&ours, &theirs)| (overlay.apply(ours) - theirs).length());
        misses.filter(|&miss| miss > STILL / 4.0).count() <= most_moved
    })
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
