//! Finds the figure that a drawing is exactly, but for one or two corners.
//!
//! The area is then no guide to the scale, which comes from the sides that are sums of the pieces' sides. The search
//! runs at rounding slack, with the two walls at a suspected corner left out.

use std::ops::ControlFlow;

use kurbo::Vec2;
use stomakhion_solver::Watch;
use stomakhion_solver::sorting::Order;

use super::search::{FreeSpace, MAX_MOVE, Search};
use crate::candidate::{Candidate, Kept, laid};
use crate::geometry::{PieceTable, Segment, Similarity, all_sides, straight_sides};
use crate::sketch::Sketch;
use crate::snap::Snapper;

const SLACK: f64 = 1.2e-4;
/// A corner that is this near to where it was drawn has not moved.
const STILL: f64 = 8.0 * SLACK;
/// How far the scale may be from the one that the area gives, and how many scales are tried.
const SCALE_ERROR: f64 = 0.1;
const SCALES: usize = 3;
/// What a side counts towards a scale if it is one side of a piece, a sum of two, or of three.
const VOTES: [u32; 3] = [5, 2, 1];
/// At an effort of one, the steps for all the searches with one free corner, and for those with two.
const STEPS: f64 = 4000.0;
/// How many steps a search has in its turn.
const TURN: usize = 20;
/// What snapping a filling costs, in steps.
const SNAP_COST: usize = 100;

/// The figures with fewest corners moved.
pub(crate) fn figures(table: &PieceTable, sketch: &Sketch, effort: f64, watch: &Watch) -> Vec<Candidate> {
    let most_steps = (STEPS * effort) as usize;
    let walls: Vec<Segment> =
        sketch.rings.iter().flat_map(|ring| straight_sides(ring, SLACK / 2.0)).collect();
    if walls.len() > table.side_count() {
        return Vec::new();
    }
    let lengths: Vec<f64> = walls.iter().map(|wall| wall.length).collect();
    let sketches: Vec<Sketch> =
        scales(table, &lengths).into_iter().map(|scale| sketch.scaled(scale)).collect();

    let (mut singles, mut pairs) = (Vec::new(), Vec::new());
    for sketch in &sketches {
        let outline = FreeSpace::new(&sketch.rings, SLACK);
        for corner in outline.walls.iter().map(|wall| wall.line.start).take_while(|_| !watch.is_stopped()) {
            let search = Search::with_free_corners(table, sketch, &outline, vec![corner]);
            // A corner that still fits no piece is at fault too, or else one of its neighbours is.
            if let Some((dead, _)) = search.dead_corner {
                let beside = outline.walls.iter().map(|wall| [wall.line.start, wall.line.end()]);
                let beside = beside
                    .filter_map(|[a, b]| [(a, b), (b, a)].into_iter().find(|(end, _)| is_at(*end, dead)));
                let suspects = beside.map(|(_, other)| other).chain([dead]);
                pairs.extend(suspects.map(|other| (sketch, outline.clone(), vec![corner, other])));
            }
            singles.push(search);
        }
    }
    let mut found = run(singles, table, most_steps, watch);
    if found.is_empty() {
        let pairs = pairs.into_iter().take_while(|_| !watch.is_stopped());
        let searches =
            pairs.map(|(sketch, outline, free)| Search::with_free_corners(table, sketch, &outline, free));
        found = run(searches.collect(), table, most_steps, watch);
    }
    let corrected = |Found { figure, scaled, moves }| {
        let back = Similarity::fitted(&scaled.rings.concat(), &sketch.rings.concat());
        let overlay = figure.overlay.then(back);
        Candidate {
            kept: Kept::AllButCorners,
            moves: moves.iter().map(|ends| ends.map(|end| back.apply(end))).collect(),
            rings: laid(figure.shape.rings(), overlay),
            overlay,
            ..figure
        }
    };
    found.into_iter().map(corrected).collect()
}

/// A figure and its moves, on the sketch at one of the scales that are tried.
struct Found<'a> {
    figure: Candidate,
    scaled: &'a Sketch,
    moves: Vec<[Vec2; 2]>,
}

fn is_at(a: Vec2, b: Vec2) -> bool {
    (a - b).length() < STILL
}

/// Lets the searches take turns.
fn run<'a>(
    mut searches: Vec<Search<'a>>,
    table: &PieceTable,
    most_steps: usize,
    watch: &Watch,
) -> Vec<Found<'a>> {
    let (mut found, mut steps): (Vec<Found>, usize) = (Vec::new(), 0);
    while !searches.is_empty() && steps < most_steps {
        searches.retain_mut(|search| {
            for _ in 0..TURN {
                if steps >= most_steps || watch.is_stopped() {
                    return false;
                }
                steps += 1;
                let ControlFlow::Continue(filling) = search.step() else { return false };
                let Some(placements) = filling else { continue };
                steps += SNAP_COST;
                let snapper = Snapper::new(table, search.sketch);
                let Some(figure) = snapper.snap_in_place(&placements, 1.5 * SLACK) else { continue };
                let Some(moves) = moves(&figure, search) else { continue };
                let is_same = |known: &Found| {
                    known.moves.len() == moves.len()
                        && known.moves.iter().all(|a| moves.iter().any(|b| is_at(a[1], b[1])))
                };
                if !found.iter().any(is_same) {
                    found.push(Found { figure, scaled: search.sketch, moves });
                }
            }
            true
        });
    }
    found
}

/// Where the free corners have gone, if the figure has no other new corner. One may vanish into a straight side.
fn moves(figure: &Candidate, search: &Search) -> Option<Vec<[Vec2; 2]>> {
    let rings = &figure.rings;
    let mut kept = search.sketch.rings.concat();
    kept.retain(|&drawn| !search.free.iter().any(|&free| is_at(free, drawn)));
    let mut new = rings.concat();
    new.retain(|&corner| !kept.iter().any(|&drawn| is_at(drawn, corner)));
    let outline: Vec<Segment> = all_sides(rings).collect();

    let mut moves = Vec::new();
    for &from in &search.free {
        let away = |to: &Vec2| (*to - from).length();
        new.order_by(|a, b| away(b).total_cmp(&away(a)));
        let on_side =
            || outline.iter().map(|side| side.nearest(from)).min_by(|a, b| away(a).total_cmp(&away(b)));
        let to = new.pop_if(|to| away(to) <= MAX_MOVE).or_else(on_side)?;
        moves.extend((!is_at(from, to)).then_some([from, to]));
    }
    (new.is_empty() && figure.deviation <= MAX_MOVE).then_some(moves)
}

/// The sums of a few of the pieces' sides in rising order, each with its [votes](VOTES).
fn short_sums(table: &PieceTable) -> Vec<(f64, u32)> {
    const MAX_SUMS: usize = 10_000;
    let mut terms: Vec<f64> =
        table.forms.iter().flat_map(|form| &form.sides).map(|side| side.length).collect();
    terms.order_by(f64::total_cmp);
    terms.dedup_by(|a, b| *a - *b < 1e-9);
    let mut sums: Vec<(f64, u32)> = vec![(0.0, 0)];
    for votes in VOTES {
        let longer = sums.iter().flat_map(|&(sum, _)| terms.iter().map(move |term| (sum + term, votes)));
        let longer: Vec<(f64, u32)> = longer.collect();
        sums.extend(longer);
        sums.order_by(|a, b| a.0.total_cmp(&b.0));
        sums.dedup_by(|a, b| {
            let is_same = a.0 - b.0 < 1e-9;
            b.1 = if is_same { b.1.max(a.1) } else { b.1 };
            is_same
        });
        if sums.len() * terms.len() > MAX_SUMS {
            break;
        }
    }
    sums
}

/// The factors that make most of `lengths` into short sums of the pieces' sides, the likeliest first.
fn scales(table: &PieceTable, lengths: &[f64]) -> Vec<f64> {
    let sums = &short_sums(table);
    // Each side that matches gives its votes, its length and the sum that it matches.
    let matches = |scale: f64| {
        lengths.iter().filter_map(move |&length| {
            let near = sums[sums.partition_point(|sum| sum.0 < length * scale - SLACK)..].iter();
            let &(sum, votes) =
                near.take_while(|sum| sum.0 < length * scale + SLACK).max_by_key(|sum| sum.1)?;
            Some((votes, length, sum))
        })
    };
    let guesses =
        lengths.iter().flat_map(|length| sums.iter().filter(|sum| sum.1 > 1).map(move |sum| sum.0 / length));
    let mut scales: Vec<(u32, f64)> = Vec::new();
    for guess in guesses.filter(|scale| (scale - 1.0).abs() <= SCALE_ERROR) {
        let add = |(votes, drawn, exact), (more, length, sum)| (votes + more, drawn + length, exact + sum);
        let (votes, drawn, exact) = matches(guess).fold((0, 0.0, 0.0), add);
        scales.extend((votes > VOTES[0].max(lengths.len() as u32)).then_some((votes, exact / drawn)));
    }
    scales.order_by_key(|&(votes, _)| std::cmp::Reverse(votes));
    let mut best: Vec<f64> = Vec::new();
    for (_, scale) in scales {
        if best.len() < SCALES && best.iter().all(|known| (known - scale).abs() > STILL) {
            best.push(scale);
        }
    }
    best
}
