//! The lattice engine, for puzzles whose every tiling provably lies on one square or triangular lattice.
//!
//! `frame` finds the lattice and holds the proof. `board` numbers the target's cells, `places` lays the pieces on
//! them, and `cover` makes a job an exact cover. `sweep` and `patterns` turn that into bit masks, `dfs` always fills the first empty
//! cell with the help of `memo`, and `parallel` shares out the work. The corner search stays at hand as a `rival`.

mod board;
mod cover;
mod dfs;
mod frame;
mod memo;
mod parallel;
mod patterns;
mod places;
mod rival;
mod sweep;
mod tally;
mod tessellation;
#[cfg(test)]
mod tests;
mod usage;
mod window;

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use stomakhion_exact::{Motion, Number, Shape};

use super::engine::{self, AnyState, Engine};
use super::filler::AnyFiller;
use super::job::{Findings, Goal, Job, Listing, Visitor};
use super::pieces::Kinds;
use crate::{Count, Obstacle};
use cover::Cover;
use memo::Memo;
use parallel::{END_OF_TILING, Outcome, Run};
use places::Places;
use rival::Rival;
use sweep::Sweep;
use tally::{BySubset, Tally};
use usage::Usage;

/// The rival may take this part of the memory. The memo has the rest.
const MEMORY_PARTS: usize = 8;

/// The lattice engine if it suits these pieces and this shape, or else `corners`, the corner search for them.
pub(super) fn or_corners(
    kinds: &Kinds,
    shape: &Shape,
    memory: usize,
    corners: Box<dyn Engine>,
) -> Box<dyn Engine> {
    match Usage::new(&kinds.inventory).and_then(|usage| Some((usage, Places::new(kinds, shape)?))) {
        Some((usage, places)) => Box::new(Lattice {
            places,
            usage,
            memory,
            corners,
            corners_count_faster: false.into(),
            tilings: OnceLock::new(),
        }),
        None => corners,
    }
}

/// Each job has a memo and a rival of its own, so the work that it takes is repeatable.
struct Lattice {
    places: Places,
    usage: Usage,
    memory: usize,
    /// For obstacles, and for the jobs that the sweep cannot do or does worse.
    corners: Box<dyn Engine>,
    corners_count_faster: AtomicBool,
    /// How many use all the pieces, once that is known.
    tilings: OnceLock<Count>,
}

/// Which search answered a job.
enum Winner {
    Sweep(Findings),
    Corners(Findings),
}

/// Evaluates `$work` with `$sweep` as the cover in the narrowest window that holds it. `None` if none does.
macro_rules! with_sweep {
    ($lattice:expr, $job:expr, |$sweep:ident| $work:expr) => {
        with_sweep!($lattice, $job, $sweep, $work, words: 1 2 4 8)
    };
    ($lattice:expr, $job:expr, $sweep:ident, $work:expr, words: $($words:literal)*) => {
        $lattice.cover($job).and_then(|cover| {
            $(if cover.span() <= 64 * $words {
                let $sweep = &Sweep::<$words>::new(&cover, &$lattice.usage, $job.leaves_pieces)?;
                return Some($work);
            })*
            None
        })
    };
}

impl Engine for Lattice {
    fn run(&self, job: Job) -> Findings {
        let is_plain_count = job.goal == Goal::Count && job.symmetry.is_none() && !job.leaves_pieces;
        if let Some(count) = self.tilings.get().filter(|_| is_plain_count && job.budget.is_none()) {
            job.watch.advance(0, count.to_u64().unwrap_or(u64::MAX));
            return Findings { count: count.clone(), ..Findings::none() };
        }
        let is_for_corners =
            job.goal != Goal::First && job.budget.is_none() && self.corners_count_faster.load(Relaxed);
        let findings =
            match if is_for_corners { Winner::Corners(self.corners.run(job)) } else { self.race(job) } {
                Winner::Sweep(findings) => findings,
                Winner::Corners(findings) => {
                    if is_plain_count && findings.is_complete {
                        self.corners_count_faster.store(true, Relaxed);
                    }
                    findings
                }
            };
        if is_plain_count && findings.is_complete {
            self.tilings.get_or_init(|| findings.count.clone());
        }
        findings
    }

    fn stream(&self, job: Job, visit: Visitor) -> bool {
        // Tilings that are handed over cannot be taken back, so the race is for the first one only.
        let unseen = job.watch.unseen();
        let streamed = match self.race(Job { goal: Goal::First, watch: &unseen, ..job }) {
            Winner::Sweep(first) | Winner::Corners(first) if first.count.is_zero() => Some(first.is_complete),
            Winner::Corners(_) => None,
            Winner::Sweep(_) => {
                let mut tiles = Vec::new();
                let mut visit = |places: &[u32]| {
                    tiles.clear();
                    tiles.extend(places.iter().map(|&place| self.places.tile(place as usize).clone()));
                    visit(&tiles)
                };
                with_sweep!(self, job, |sweep| Run::new(job, None).stream(sweep, &self.memo(), &mut visit))
            }
        };
        streamed.unwrap_or_else(|| self.corners.stream(job, visit))
    }

    fn has_run_long(&self) -> bool {
        self.corners.has_run_long()
    }

    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle> {
        self.corners.obstacle(job, shape)
    }

    fn state(&self) -> Box<dyn AnyState + '_> {
        self.corners.state()
    }

    fn filler(&self, unit: &Number) -> Box<dyn AnyFiller + '_> {
        self.corners.filler(unit)
    }
}

impl Lattice {
    fn race(&self, job: Job) -> Winner {
        if job.budget.is_some() {
            // Each search has the whole budget, so whatever either does promptly is prompt.
            return match self.sweep(job, None) {
                Some(findings) if findings.is_complete || job.watch.is_stopped() => Winner::Sweep(findings),
                _ => {
                    job.watch.start_again();
                    Winner::Corners(self.corners.run(job))
                }
            };
        }
        let (corners, unseen) = (OnceLock::new(), job.watch.unseen());
        let turn = |budget| {
            let (outline, memory) = (job.outline, self.memory / MEMORY_PARTS);
            let corners = corners.get_or_init(|| {
                engine::new(&self.places.kinds, outline.extent, outline.diameter, memory)
                    .expect("one like it was made before")
            });
            corners.run(Job { budget: Some(budget), watch: &unseen, ..job })
        };
        let rival = Rival::new(job.goal, &turn);
        let swept = self.sweep(job, Some(&rival));
        match (rival.into_findings(), swept) {
            (Some(findings), _) => Winner::Corners(findings),
            (None, Some(findings)) => Winner::Sweep(findings),
            (None, None) => Winner::Corners(self.corners.run(job)),
        }
    }

    /// `None` if the cover is past the sweep's limits.
    fn sweep(&self, job: Job, rival: Option<&Rival>) -> Option<Findings> {
        with_sweep!(self, job, |sweep| self.search(sweep, job, rival))
    }

    fn search<const W: usize>(&self, sweep: &Sweep<W>, job: Job, rival: Option<&Rival>) -> Findings {
        if !(job.leaves_pieces && job.goal == Goal::Count) {
            let Outcome::<u128> { tilings, is_complete, lists } =
                Run::new(job, rival).search(sweep, &self.memo());
            if tilings < u128::MAX {
                let listing = self.listing(lists);
                return Findings {
                    count: tally::to_count(tilings),
                    is_complete,
                    listing,
                    ..Findings::none()
                };
            }
        }
        let Outcome::<BySubset> { tilings, is_complete, .. } =
            Run::new(job, rival).search(sweep, &self.memo());
        let mut findings = Findings { is_complete, ..Findings::none() };
        for (used, count) in &tilings.0 {
            findings.count.add(count);
            findings.subsets.add(self.usage.left_over(*used, &self.places.kinds.inventory), count);
        }
        findings
    }

    fn cover(&self, job: Job) -> Option<Cover> {
        let to_target = |symmetry: &Motion| {
            let shift = Motion::shifting(job.outline.shift.clone());
            shift.inverse().then(symmetry).then(&shift)
        };
        match job.symmetry {
            Some(symmetry) => Cover::of_symmetric_tilings(&self.places, &self.usage, &to_target(symmetry)),
            None => {
                let symmetries: Vec<Motion> = job.symmetries.iter().map(to_target).collect();
                Cover::of_tilings(&self.places, &self.usage, &symmetries)
            }
        }
    }

    fn memo<const W: usize, T: Tally>(&self) -> Memo<W, T> {
        Memo::new(self.memory - self.memory / MEMORY_PARTS)
    }

    fn listing(&self, lists: Vec<Vec<u32>>) -> Listing {
        let (mut listing, mut numbers) = (Listing::default(), vec![None; self.places.len()]);
        for place in lists.into_iter().flatten() {
            if place == END_OF_TILING {
                listing.end_tiling();
                continue;
            }
            let number = numbers[place as usize].get_or_insert_with(|| {
                listing.pieces.push(self.places.tile(place as usize).clone());
                listing.pieces.len() as u32 - 1
            });
            listing.tilings.push(*number);
        }
        listing
    }
}
