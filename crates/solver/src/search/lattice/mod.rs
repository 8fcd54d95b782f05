//! The lattice engine, for puzzles whose every tiling provably lies on one square or triangular lattice.
//!
//! `frame` finds the lattice and holds the proof. `board` numbers the target's cells, `places` lays the pieces on
//! them, and `cover` makes a job an exact cover. `sweep` and `patterns` turn that into bit masks, `dfs` always fills the
//! first empty cell with the help of `memo`, and `parallel` shares out the work. The corner search runs as a `rival`.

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

use stomakhion_exact::{Motion, Shape};

use super::engine::{self, Engine};
use super::job::{Findings, Goal, Job, Listing, Visitor};
use super::pieces::Kinds;
use super::tally::Subsets;
use crate::Count;
use cover::Cover;
use memo::Memo;
use parallel::{END_OF_TILING, Outcome, Run};
use places::Places;
use rival::Rival;
use sweep::Sweep;
use tally::SweepTally;
use usage::Usage;

/// The rival may take this part of the memory. The memo has the rest.
const MEMORY_PARTS: usize = 8;

/// Each job has a memo and a rival of its own, so the work that it takes is repeatable.
pub(super) struct Lattice {
    places: Places,
    usage: Usage,
    memory: usize,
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

impl Lattice {
    /// `None` unless the lattice engine suits these pieces and this shape.
    pub(super) fn new(kinds: &Kinds, shape: &Shape, memory: usize) -> Option<Self> {
        let (usage, places) = (Usage::new(&kinds.inventory)?, Places::new(kinds, shape)?);
        Some(Self { places, usage, memory, corners_count_faster: false.into(), tilings: OnceLock::new() })
    }

    /// As [`Engine::run`]. `corners` takes the jobs that the sweep cannot do, or does worse.
    pub(super) fn run(&self, job: Job, corners: &dyn Engine) -> Findings {
        let is_plain_count = job.goal == Goal::Count && job.symmetry.is_none() && !job.leaves_pieces;
        if let Some(count) = self.tilings.get().filter(|_| is_plain_count && job.budget.is_none()) {
            job.watch.advance(0, count.capped());
            return Findings { count: count.clone(), ..Findings::none() };
        }
        let is_for_corners =
            job.goal != Goal::First && job.budget.is_none() && self.corners_count_faster.load(Relaxed);
        let winner = if is_for_corners { Winner::Corners(corners.run(job)) } else { self.race(job, corners) };
        let have_corners_won = matches!(winner, Winner::Corners(_));
        let (Winner::Sweep(findings) | Winner::Corners(findings)) = winner;
        if is_plain_count && findings.is_complete {
            self.corners_count_faster.fetch_or(have_corners_won, Relaxed);
            self.tilings.get_or_init(|| findings.count.clone());
        }
        findings
    }

    /// As [`Engine::stream`].
    pub(super) fn stream(&self, job: Job, corners: &dyn Engine, visit: Visitor) -> bool {
        // Tilings that are handed over cannot be taken back, so the race is for the first one only.
        let unseen = job.watch.unseen();
        let streamed = match self.race(Job { goal: Goal::First, watch: &unseen, ..job }, corners) {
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
        streamed.unwrap_or_else(|| corners.stream(job, visit))
    }

    fn race(&self, job: Job, corners: &dyn Engine) -> Winner {
        if job.budget.is_some() {
            // Each search has the whole budget, so whatever either does promptly is prompt.
            return match self.sweep(job, None) {
                Some(findings) if findings.is_complete || job.watch.is_stopped() => Winner::Sweep(findings),
                _ => {
                    job.watch.start_again();
                    Winner::Corners(corners.run(job))
                }
            };
        }
        let (fresh, unseen) = (OnceLock::new(), job.watch.unseen());
        let turn = |budget| {
            let (outline, memory) = (job.outline, self.memory / MEMORY_PARTS);
            let fresh = fresh.get_or_init(|| {
                engine::new(&self.places.kinds, outline.extent, outline.diameter, memory)
                    .expect("one like it was made before")
            });
            fresh.run(Job { budget: Some(budget), watch: &unseen, ..job })
        };
        let rival = Rival::new(job.goal, &turn);
        let swept = self.sweep(job, Some(&rival));
        match (rival.into_findings(), swept) {
            (Some(findings), _) => Winner::Corners(findings),
            (None, Some(findings)) => Winner::Sweep(findings),
            (None, None) => Winner::Corners(corners.run(job)),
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
                    count: Count::from_u128(tilings),
                    is_complete,
                    listing,
                    ..Findings::none()
                };
            }
        }
        let Outcome::<Subsets<u64>> { tilings, is_complete, .. } =
            Run::new(job, rival).search(sweep, &self.memo());
        let subsets = tilings.rekeyed(|used| self.usage.left_over(used, &self.places.kinds.inventory));
        Findings { count: subsets.sum(), subsets, is_complete, ..Findings::none() }
    }

    fn cover(&self, job: Job) -> Option<Cover> {
        let to_target = |symmetry: &Motion| job.outline.to_target_frame(symmetry);
        match job.symmetry {
            Some(symmetry) => Cover::of_symmetric_tilings(&self.places, &self.usage, &to_target(symmetry)),
            None => {
                let symmetries: Vec<Motion> = job.symmetries.iter().map(to_target).collect();
                Cover::of_tilings(&self.places, &self.usage, &symmetries)
            }
        }
    }

    fn memo<const W: usize, T: SweepTally>(&self) -> Memo<W, T> {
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
