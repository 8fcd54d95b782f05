//! Simulated annealing on many layouts at once. The worse ones are dropped after each round.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use stomakhion_solver::sorting::Order;

use super::attachments::Scoring;
use super::beam::Beam;
use super::layout::Layout;
use super::problem::Problem;
use crate::laying::LaidPiece;
use crate::likeness::{CELL, CELL_AREA, View};

const ROUNDS: u32 = 6;
/// At an effort of 1. The number of chains, and the repairs that each gets, both grow as the root of the effort.
const CHAINS: f64 = 32.0;
const REPAIRS_A_ROUND: f64 = 1200.0;
/// The search ends once this many rounds together have gained less than this.
const PLATEAU_ROUNDS: usize = 3;
const PLATEAU_GAIN: f64 = 0.5;
/// The share of the chains that goes on to the next round.
const SURVIVORS: f64 = 0.6;
/// The most that a repair may lose and still be kept, in the first round and in the last.
const TEMPERATURES: [f64; 2] = [28.0, 6.0];

const BUILD_WIDTH: usize = 12;
const REPAIR_WIDTH: usize = 6;
const MAX_REMOVED: usize = 6;
/// The chance of removing pieces at one more place.
const FURTHER_PLACE: f64 = 0.45;
/// The chance that a repair may not put its first piece back where it was.
const TABU_CHANCE: f64 = 0.7;
/// Aligning a layout with the picture seldom gains more than this, so a repair that needs more is dropped first.
const ALIGNMENT_GAIN: f64 = 14.0;

/// One annealing run. It has its own random numbers, so threads cannot change what it finds.
struct Chain<'k> {
    random: ChaCha8Rng,
    current: Judged<'k>,
    best: Judged<'k>,
}

/// A whole layout, with its cost in the view that suits it.
#[derive(Clone)]
struct Judged<'k> {
    layout: Layout<'k>,
    cost: f64,
    view: View,
}

impl<'k> Judged<'k> {
    fn new(problem: &Problem, layout: Layout<'k>, near: View) -> Self {
        let (cost, view) = problem.likeness.least_cost(&layout.boundary, problem.prices, near);
        Self { cost: cost + problem.waste(&layout.boundary), layout, view }
    }
}

/// Whole layouts, best first. `go_on` is told of each share of the work as it is done, and ends the search by
/// returning false.
pub(super) fn search<'k>(
    problem: &'k Problem,
    seed: u64,
    effort: f64,
    go_on: &(impl Fn(f64) -> bool + Sync),
) -> Vec<Layout<'k>> {
    let count = (CHAINS * effort.sqrt()).ceil() as u64;
    let mut chains: Vec<_> = (0..count)
        .into_par_iter()
        // The first is always built, so that even a search with no time has an answer.
        .filter(|&stream| stream == 0 || go_on(0.0))
        .filter_map(|stream| Chain::new(problem, seed, stream))
        .collect();
    let round_repairs = REPAIRS_A_ROUND * effort;
    let mut running = chains.len();
    let mut records = Vec::new();
    for round in 0..ROUNDS {
        let temperature =
            TEMPERATURES[0] + (TEMPERATURES[1] - TEMPERATURES[0]) * f64::from(round) / f64::from(ROUNDS - 1);
        let repairs = (round_repairs as usize).div_ceil(running.max(1));
        let share = 1.0 / (f64::from(ROUNDS) * (repairs * running) as f64);
        chains[..running].par_iter_mut().with_max_len(1).for_each(|chain| {
            (0..repairs).take_while(|_| go_on(share)).for_each(|_| chain.repair(problem, temperature));
        });
        chains.order_by(|a, b| a.best.cost.total_cmp(&b.best.cost));
        // An even number keeps two threads busy to the end of a round.
        running = ((running as f64 * SURVIVORS).ceil() as usize).next_multiple_of(2).min(running);
        records.extend(chains.first().map(|chain| chain.best.cost));
        if records
            .iter()
            .rev()
            .nth(PLATEAU_ROUNDS)
            .is_some_and(|before| before - chains[0].best.cost < PLATEAU_GAIN)
        {
            go_on(f64::from(ROUNDS - 1 - round) / f64::from(ROUNDS));
            break;
        }
    }
    chains.into_iter().map(|chain| chain.best.layout).collect()
}

fn random_beam(width: usize, random: &mut ChaCha8Rng) -> Beam {
    let scoring = Scoring {
        reach: random.random_range(1.3..2.5) * CELL,
        area_bonus: random.random_range(0.0..0.6),
        stray_cost: random.random_range(0.2..0.5) * CELL,
        rate: random.random_range(0.12..0.4) * CELL_AREA,
        slides: if random.random_bool(0.25) { 2 } else { 0 },
    };
    Beam { width, scoring, sides: 4, tabu: None, view: View::default() }
}

impl<'k> Chain<'k> {
    fn new(problem: &'k Problem, seed: u64, stream: u64) -> Option<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let beam = random_beam(BUILD_WIDTH, &mut random);
        let (_, layout) = [
            beam,
            Beam { scoring: Scoring { reach: f64::INFINITY, ..beam.scoring }, sides: usize::MAX, ..beam },
        ]
        .iter()
        .find_map(|beam| beam.complete(problem, Layout::new(&problem.frames, Vec::new()), &mut random))?;
        let current = Judged::new(problem, layout.placed(problem, View::default()).1, View::default());
        Some(Self { random, best: current.clone(), current })
    }

    /// Removes a few pieces and lays them again, keeping the result unless it is much worse.
    fn repair(&mut self, problem: &'k Problem, temperature: f64) {
        let random = &mut self.random;
        let (kept, removed) = remove_some(&self.current.layout, random);
        let mut beam = random_beam(REPAIR_WIDTH, random);
        beam.tabu = random.random_bool(TABU_CHANCE).then_some(removed);
        if self.current.layout.pieces.len() - kept.len() <= 2 {
            beam.scoring.slides *= 3;
            beam.sides = usize::MAX;
        }
        let threshold = self.current.cost + temperature * random.random::<f64>();
        beam.view = self.current.view;
        let Some((cost, layout)) = beam.complete(problem, Layout::new(&problem.frames, kept), random) else {
            return;
        };
        if cost - ALIGNMENT_GAIN > threshold || layout.fingerprint() == self.current.layout.fingerprint() {
            return;
        }
        let (cost, layout) = layout.placed(problem, beam.view);
        if cost - ALIGNMENT_GAIN / 2.0 > threshold {
            return;
        }
        let repaired = Judged::new(problem, layout, beam.view);
        if repaired.cost < self.best.cost {
            self.best = repaired.clone();
        }
        if repaired.cost < threshold {
            self.current = repaired;
        }
    }
}

/// Removes the pieces around up to three places on the outline. Gives those that stay, and the fingerprint of one
/// that was removed. Several places let distant limbs trade pieces.
fn remove_some<'k>(layout: &Layout<'k>, random: &mut ChaCha8Rng) -> (Vec<LaidPiece<'k>>, u64) {
    let mut kept = layout.pieces.clone();
    let mut counts = vec![random.random_range(1..=MAX_REMOVED)];
    while random.random_bool(FURTHER_PLACE) && counts.len() < 3 {
        counts.push(random.random_range(1..=2));
    }
    let mut removed = None;
    for count in counts {
        let sides = layout.boundary.sides();
        let side = sides[random.random_range(0..sides.len())];
        let place = side.at(side.length * random.random::<f64>());
        kept.order_by_key(|laid| laid.remoteness(place).to_bits());
        removed = removed.or(kept.first().map(LaidPiece::fingerprint));
        kept.drain(..count.min(kept.len()));
    }
    (largest_groups(kept), removed.unwrap_or_default())
}

/// Of each body, the largest group of pieces that still hold together.
fn largest_groups(mut loose: Vec<LaidPiece>) -> Vec<LaidPiece> {
    let mut groups = Vec::new();
    while let Some(first) = loose.pop() {
        let mut group = vec![first];
        let mut reached = 0;
        while let Some(member) = group.get(reached).cloned() {
            group.extend(loose.extract_if(.., |laid| laid.rests_on(&member)));
            reached += 1;
        }
        groups.push(group);
    }
    groups.order_by_key(|group| (group[0].body, usize::MAX - group.len()));
    groups.dedup_by_key(|group| group[0].body);
    groups.concat()
}
