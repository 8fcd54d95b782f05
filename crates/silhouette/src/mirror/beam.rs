//! Lays halves of groups on the right half of a picture, keeping the most promising layouts of each area.
//!
//! The first is the largest that lies on the mirror line. A group is tried only if the pieces that it leaves also
//! divide into groups, so every layout could be finished.

use kurbo::Vec2;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use stomakhion_solver::Watch;
use stomakhion_solver::sorting::Order;

use super::halves::{Half, Halves, REACH};
use super::layout::{Layout, MIRROR_LINE, Place, is_on_mirror_line};
use super::stock::{Divisions, Kinds, Stock};
use crate::geometry::{Segment, Similarity};
use crate::laying::{Field, LaidPiece};
use crate::likeness::{CELL, CELL_AREA, EPSILON, Likeness, Prices, Samples, View};

/// Layouts compete with those of about the same area, in this many levels.
const LEVELS: usize = 16;
/// At an effort of one: how many layouts a level keeps, and the work of extending them.
const WIDTH: f64 = 1500.0;
const LEVEL_WORK: f64 = 2e6;
/// Work is counted in places tried. These are what it takes to find a half's places on a side, and to judge one.
const SIDE_WORK: u64 = 3;
const ESTIMATE_WORK: u64 = 10;
/// No choice of pieces may have more than one part in this many of a level.
const LEAST_STOCKS: usize = 10;
/// Whole layouts are judged in full if they are among so many times the width, and seen in their best view if they are
/// then among this share of it.
const JUDGED: usize = 8;
const VIEWED: f64 = 0.4;
/// How many layouts the threads share out at a time.
const BATCH: usize = 16;

/// The most that a cell's length of the picture's outline costs while it is unmatched, since it may yet be matched.
const UNMATCHED_COST: f32 = 2.6;
/// The weights of the outline that is matched, of each cell that is wasted outside the picture, and of untidiness.
const MATCH_WEIGHT: f64 = 0.5;
const WASTE_WEIGHT: f64 = 0.35;
const FAULT_WEIGHT: f64 = 0.5;
/// Waste counts so many times as much in a whole layout, which is about what the finder charges for lost overlap.
const LAST_WASTE_WEIGHT: f64 = 8.0;
/// A tip or a notch that is missing may yet be made, so it counts for this share of its cost.
const MISSING_WEIGHT: f64 = 0.4;
/// How far outside the picture the middle of a half may lie.
const CENTRE_REACH: f64 = 0.7 * CELL;
/// A side is worth building on if the picture is no farther than this from a point as far beyond it.
const ROOM: f64 = 0.7 * CELL;

/// A picture whose mirror line is x = 0.
pub(super) struct Picture {
    pub(super) likeness: Likeness,
    pub(super) field: Field,
    /// Along the right half of its outline.
    pub(super) samples: Samples,
}

struct Node<'k> {
    layout: Layout<'k>,
    /// The cost of the area that lies outside the picture, and of the outline's faults.
    waste: f64,
    faults: f64,
    fingerprint: u64,
}

/// One more half for a node.
#[derive(Clone, Copy)]
struct Move<'k> {
    estimate: f64,
    parent: usize,
    half: &'k Half,
    motion: Similarity,
    /// These are of the node that it leads to.
    level: usize,
    unused: Stock,
    waste: f64,
    fingerprint: u64,
}

struct Level<'k> {
    moves: Vec<Move<'k>>,
    capacity: usize,
    /// A move's estimate must be less than this.
    bar: f64,
}

impl<'k> Level<'k> {
    fn add(&mut self, next: Move<'k>) {
        self.moves.extend((next.estimate < self.bar).then_some(next));
        if self.moves.len() > 2 * self.capacity {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.moves.sort_by(|a, b| a.estimate.total_cmp(&b.estimate));
        let (mut seen, mut counts) = (FxHashSet::default(), FxHashMap::<Stock, usize>::default());
        let most = self.capacity.div_ceil(LEAST_STOCKS);
        self.moves.retain(|next| {
            seen.insert((next.fingerprint, next.unused)) && {
                let count = counts.entry(next.unused).or_default();
                *count += 1;
                *count <= most || next.unused == Stock::NONE
            }
        });
        self.moves.truncate(self.capacity);
        self.bar = self.moves.get(self.capacity - 1).map_or(self.bar, |last| last.estimate);
    }
}

struct Beam<'k> {
    picture: &'k Picture,
    halves: &'k Halves<'k>,
    prices: Prices,
    nodes: Vec<Node<'k>>,
    /// The last is for whole layouts.
    levels: Vec<Level<'k>>,
}

/// Whole layouts, the best first.
pub(super) fn search<'k>(
    picture: &'k Picture,
    halves: &'k Halves<'k>,
    kinds: &Kinds,
    effort: f64,
    watch: &Watch,
) -> Vec<Layout<'k>> {
    let width = (WIDTH * effort).ceil() as usize;
    let level = |capacity: usize| Level { moves: Vec::new(), capacity, bar: f64::INFINITY };
    let levels = (0..LEVELS).map(|_| level(width)).chain([level(JUDGED * width)]).collect();
    let empty = Node { layout: Layout::empty(kinds.all), waste: 0.0, faults: 0.0, fingerprint: 0 };
    let mut beam = Beam { picture, halves, prices: Prices::of(true), nodes: vec![empty], levels };
    let mut divisions = Divisions::new(kinds, halves.by_stock.keys().copied());
    let mut ways: FxHashMap<Stock, Vec<[Stock; 2]>> = FxHashMap::default();
    for level in (0..LEVELS).take_while(|_| !watch.is_stopped()) {
        let first = if level == 0 { 0 } else { beam.admit(level) };
        let mut work = 0;
        for start in (first..beam.nodes.len()).step_by(BATCH) {
            if work as f64 > LEVEL_WORK * effort || watch.is_stopped() {
                break;
            }
            let batch = start..beam.nodes.len().min(start + BATCH);
            for unused in beam.nodes[batch.clone()].iter().map(|node| node.layout.unused) {
                ways.entry(unused).or_insert_with(|| divisions.of(unused));
            }
            let moves = |parent: usize| beam.moves(parent, level, &ways[&beam.nodes[parent].layout.unused]);
            for (moves, spent) in batch.into_par_iter().with_max_len(1).map(moves).collect::<Vec<_>>() {
                moves.into_iter().for_each(|next| beam.levels[next.level].add(next));
                work += spent;
            }
        }
        watch.advance_share(0.5 / LEVELS as f64);
    }
    beam.finish((VIEWED * width as f64).ceil() as usize)
}

impl<'k> Beam<'k> {
    fn made(&self, next: &Move<'k>) -> Layout<'k> {
        self.nodes[next.parent].layout.with(LaidPiece::new(&next.half.frame, next.motion, 0), next.unused)
    }

    fn best_moves(&mut self, level: usize) -> Vec<Move<'k>> {
        self.levels[level].trim();
        std::mem::take(&mut self.levels[level].moves)
    }

    /// Makes a level's moves, and adds their nodes, the best first. Gives the number of the first.
    fn admit(&mut self, level: usize) -> usize {
        let Picture { likeness, samples, .. } = self.picture;
        let moves = self.best_moves(level);
        let node = |next: &Move<'k>| {
            let (layout, mut matches) = (self.made(next), samples.unmatched(UNMATCHED_COST));
            layout.sides().for_each(|side| samples.offer(&side, &mut matches));
            let outline = layout.outline();
            let faults = FAULT_WEIGHT
                * (likeness.faults(&outline, self.prices)
                    + MISSING_WEIGHT * (likeness.lost_landmarks(&outline) + likeness.lost_holes(&outline)))
                / 2.0;
            let node = Node { layout, waste: next.waste, faults, fingerprint: next.fingerprint };
            (next.waste + faults + MATCH_WEIGHT * samples.total(&matches), node)
        };
        let mut nodes: Vec<(f64, Node)> = moves.par_iter().map(node).collect();
        nodes.order_by(|a, b| a.0.total_cmp(&b.0));
        let first = self.nodes.len();
        self.nodes.extend(nodes.into_iter().map(|(_, node)| node));
        first
    }

    fn finish(mut self, viewed: usize) -> Vec<Layout<'k>> {
        let (moves, Picture { likeness, field, .. }) = (self.best_moves(LEVELS), self.picture);
        let waste = |next: &Move| LAST_WASTE_WEIGHT * next.waste;
        let cost = |next: &Move<'k>| likeness.cost(&self.made(next).outline(), self.prices, View::default());
        let mut judged: Vec<(f64, &Move)> =
            moves.par_iter().map(|next| (cost(next) + waste(next), next)).collect();
        judged.order_by(|a, b| a.0.total_cmp(&b.0));
        // Many layouts have one outline.
        let mut seen = FxHashSet::default();
        let layouts = judged.iter().map(|(_, next)| (waste(next), self.made(next)));
        let different = layouts.filter(|(_, layout)| seen.insert(layout.shape()) && layout.is_tidy());
        let view = |(waste, layout): (f64, Layout<'k>)| {
            let layout = layout.aligned(field);
            (likeness.least_cost(&layout.outline(), self.prices, View::default()).0 + waste, layout)
        };
        let mut layouts: Vec<(f64, Layout)> =
            Vec::from_iter(different.take(viewed)).into_par_iter().map(view).collect();
        layouts.order_by(|a, b| a.0.total_cmp(&b.0));
        layouts.into_iter().map(|(_, layout)| layout).collect()
    }

    /// The moves from a node that are under their levels' bars, and the work of finding them.
    fn moves(&self, parent: usize, level: usize, ways: &[[Stock; 2]]) -> (Vec<Move<'k>>, u64) {
        let (Picture { field, samples, .. }, node) = (self.picture, &self.nodes[parent]);
        let (layout, mut matched) = (&node.layout, samples.unmatched(UNMATCHED_COST));
        layout.sides().for_each(|side| samples.offer(&side, &mut matched));
        let has_room = |side: &Segment| {
            let beyond = |share: f64| side.at(side.length * share) - side.direction.turn_90() * ROOM;
            [0.5, 0.15, 0.85].into_iter().any(|share| field.distance(beyond(share)) < ROOM)
        };
        let open: Vec<Segment> = layout.sides().filter(has_room).collect();
        let area: f64 = layout.laid.iter().map(|laid| laid.frame.area).sum();
        let (mut moves, mut near, mut matches) = (Vec::new(), Vec::new(), matched.clone());
        let (mut work, mut side_work) = (0, 0);

        for (half, unused) in
            ways.iter().flat_map(|[taken, left]| self.halves.by_stock[taken].iter().map(|half| (half, *left)))
        {
            let frame = &half.frame;
            let by_area = (2.0 * (area + frame.area) * LEVELS as f64) as usize;
            let level = if unused == Stock::NONE { LEVELS } else { by_area.min(LEVELS - 1).max(level + 1) };
            if level == LEVELS && unused != Stock::NONE {
                continue;
            }
            let bar = self.levels[level].bar;
            let mut next_move = |Place { motion, steps }: Place| {
                work += 1;
                let is_astray = |corner: Vec2| corner.x < -EPSILON || field.distance(corner) > REACH;
                if field.distance(motion.apply(frame.centre)) > CENTRE_REACH
                    || frame.corners(motion).rev().any(is_astray)
                {
                    return None;
                }
                work += ESTIMATE_WORK;
                // Only an edge that comes near the picture's outline can match any of it.
                near.clear();
                let mut flux = 0.0;
                for (index, edge) in frame.edges.iter().map(|edge| edge.moved(motion)).enumerate() {
                    let integrals = field.integrate(&edge);
                    let is_near =
                        index > 0 && integrals.stray < edge.length - EPSILON && !is_on_mirror_line(&edge);
                    near.extend(is_near.then_some(edge));
                    flux += integrals.flux;
                }
                let waste = node.waste + WASTE_WEIGHT * (frame.area - flux) / CELL_AREA;
                let new_sides =
                    steps.into_iter().filter(|&step| step > EPSILON).map(|step| self.prices.of_side(step));
                let faults = node.faults
                    + FAULT_WEIGHT * (new_sides.sum::<f64>() + self.prices.corner * frame.edges.len() as f64);
                if waste + faults >= bar {
                    return None;
                }
                matches.copy_from(&matched);
                near.iter().for_each(|edge| samples.offer(edge, &mut matches));
                let estimate = waste + faults + MATCH_WEIGHT * samples.total(&matches);
                let laid = (estimate < bar).then(|| LaidPiece::new(frame, motion, 0))?;
                work += ESTIMATE_WORK;
                let fingerprint = node.fingerprint.wrapping_add(layout.fingerprint_of(&laid, unused));
                layout.has_room_for(&laid).then_some(Move {
                    estimate,
                    parent,
                    half,
                    motion,
                    level,
                    unused,
                    waste,
                    fingerprint,
                })
            };

            let Some(first) = layout.laid.first() else {
                let place = |height: &f64| Place {
                    motion: Place::motion(&MIRROR_LINE, height - MIRROR_LINE.start.y),
                    steps: [0.0; 2],
                };
                moves.extend(lowest_among_neighbours(
                    half.heights.iter().map(place).filter_map(next_move).collect(),
                ));
                continue;
            };
            let mut visit = |place| moves.extend(next_move(place));
            if frame.area < first.frame.area + EPSILON {
                layout.places_on_line(half, &mut visit);
            }
            if let Some(step) = half.step {
                open.iter().for_each(|side| layout.places_on(side, half, step, &mut visit));
                side_work += SIDE_WORK * open.len() as u64;
            }
            side_work += SIDE_WORK;
        }
        (moves, work + side_work)
    }
}

/// The first half could lie at any height, but only those at which it fits best are worth keeping.
fn lowest_among_neighbours(moves: Vec<Move>) -> Vec<Move> {
    let is_lowest = |&index: &usize| {
        let neighbours = &moves[index.saturating_sub(1)..moves.len().min(index + 2)];
        neighbours.iter().all(|other| moves[index].estimate <= other.estimate)
    };
    (0..moves.len()).filter(is_lowest).map(|index| moves[index]).collect()
}
