//! Builds many layouts, then mends the better ones again and again while the worse drop out.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::beam::Beam;
use super::laid::Laid;
use super::layout::Layout;
use super::problem::Problem;

const ROUNDS: u32 = 6;
/// At an effort of 1. The number of chains, and the repairs that each gets, both grow as the root of the effort.
const CHAINS: f64 = 48.0;
const REPAIRS_A_ROUND: f64 = 2400.0;
/// The share of the chains that goes on to the next round.
const SURVIVORS: f64 = 0.6;
/// The most that a repair may lose and still be kept, in the first round and in the last.
const HEAT: [f64; 2] = [3.5, 0.9];

const BUILD_WIDTH: usize = 12;
const REPAIR_WIDTH: usize = 5;
const MOST_LIFTED: usize = 6;
/// The chance of lifting from one more place.
const FURTHER_PLACE: f64 = 0.45;
/// The chance that a repair may not put its first piece back where it was.
const TABOO_CHANCE: f64 = 0.7;
/// A repair that scores this much too little is not worth settling.
const SETTLING_GAIN: f64 = 3.0;

/// One line of descent. It has its own random numbers, so threads cannot change what it finds.
struct Chain<'k> {
    random: ChaCha8Rng,
    current: (f64, Layout<'k>),
    best: (f64, Layout<'k>),
}

/// Whole layouts, best first. `go_on` is told of each share of the work as it is
/// done, and ends the search by returning false.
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
    for round in 0..ROUNDS {
        let heat = HEAT[0] + (HEAT[1] - HEAT[0]) * f64::from(round) / f64::from(ROUNDS - 1);
        let repairs = (round_repairs as usize).div_ceil(running.max(1));
        let share = 1.0 / (f64::from(ROUNDS) * (repairs * running) as f64);
        chains[..running].par_iter_mut().for_each(|chain| {
            (0..repairs).take_while(|_| go_on(share)).for_each(|_| chain.repair(problem, heat));
        });
        chains.sort_by(|a, b| b.best.0.total_cmp(&a.best.0));
        running = (running as f64 * SURVIVORS).ceil() as usize;
    }
    chains.into_iter().map(|chain| chain.best.1).collect()
}

fn random_beam(width: usize, random: &mut ChaCha8Rng) -> Beam {
    Beam {
        width,
        reach: random.random_range(1.3..2.5),
        haste: random.random_range(0.0..0.6),
        stray_cost: random.random_range(0.2..0.5),
        slides: if random.random_bool(0.25) { 2 } else { 0 },
        sides: 4,
        taboo: None,
    }
}

impl<'k> Chain<'k> {
    fn new(problem: &'k Problem, seed: u64, stream: u64) -> Option<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let beam = random_beam(BUILD_WIDTH, &mut random);
        let (_, layout) = [beam, Beam { reach: f64::INFINITY, sides: usize::MAX, ..beam }]
            .iter()
            .find_map(|beam| beam.complete(problem, Layout::new(&problem.grips, Vec::new()), &mut random))?;
        let current = settle(problem, layout);
        Some(Self { random, best: current.clone(), current })
    }

    /// Lifts a few pieces and lays them afresh, keeping the result unless it is much worse.
    fn repair(&mut self, problem: &'k Problem, heat: f64) {
        let random = &mut self.random;
        let (kept, lifted) = lift(&self.current.1, random);
        let mut beam = random_beam(REPAIR_WIDTH, random);
        beam.taboo = random.random_bool(TABOO_CHANCE).then_some(lifted);
        if self.current.1.pieces.len() - kept.len() <= 2 {
            beam.slides *= 3;
            beam.sides = usize::MAX;
        }
        let bar = self.current.0 - heat * random.random::<f64>();
        let Some((score, layout)) = beam.complete(problem, Layout::new(&problem.grips, kept), random) else {
            return;
        };
        if score + SETTLING_GAIN < bar || layout.fingerprint() == self.current.1.fingerprint() {
            return;
        }
        let repaired = settle(problem, layout);
        if repaired.0 > self.best.0 {
            self.best = repaired.clone();
        }
        if repaired.0 > bar {
            self.current = repaired;
        }
    }
}

fn settle<'k>(problem: &Problem, layout: Layout<'k>) -> (f64, Layout<'k>) {
    let layout = layout.settled(&problem.grips, &problem.field);
    (layout.score(problem), layout)
}

/// What stays when pieces are lifted round one or two places on the outline, and the fingerprint of one
/// that went. Two places let distant limbs trade pieces.
fn lift<'k>(layout: &Layout<'k>, random: &mut ChaCha8Rng) -> (Vec<Laid<'k>>, u64) {
    let mut kept = layout.pieces.clone();
    let mut counts = vec![random.random_range(1..=MOST_LIFTED)];
    while random.random_bool(FURTHER_PLACE) && counts.len() < 3 {
        counts.push(random.random_range(1..=2));
    }
    let mut lifted = None;
    for count in counts {
        let sides = layout.outline.sides();
        let side = sides[random.random_range(0..sides.len())];
        let place = side.at(side.length * random.random::<f64>());
        kept.sort_by_cached_key(|laid| laid.remoteness(place).to_bits());
        lifted = lifted.or(kept.first().map(Laid::fingerprint));
        kept.drain(..count.min(kept.len()));
    }
    (largest_groups(kept), lifted.unwrap_or_default())
}

/// Of each body, the largest group of pieces that still hold together.
fn largest_groups(mut loose: Vec<Laid>) -> Vec<Laid> {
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
    groups.sort_by_key(|group| (group[0].body, usize::MAX - group.len()));
    groups.dedup_by_key(|group| group[0].body);
    groups.concat()
}
