//! The depth-first search of one thread.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use super::job::{Findings, Goal, Job, Listing};
use super::memo::Key;
use super::pieces::{Anchor, Tile};
use super::state::{Move, State};
use crate::Count;

/// How many positions pass between looks at the clock.
const POLL: u64 = 64;

/// The number of tilings of a position, or as `Break` the number found before the search had to stop.
type Tally = ControlFlow<Count, Count>;

pub(super) struct Dfs<'a, 'tables, const W: usize> {
    job: Job<'a>,
    pub(super) state: &'a mut State<'tables, W>,
    keys: Vec<Key>,
    positions: u64,
    /// Tilings not yet reported to the watch.
    fresh_tilings: u64,
    /// The number of the task in hand, and that of the earliest task to have found a tiling.
    pub(super) race: Option<(usize, &'a AtomicUsize)>,
    listing: Listing,
    listed: FxHashMap<(u64, Anchor), u32>,
    described: FxHashMap<(u64, Anchor), Tile>,
}

impl<'a, 'tables, const W: usize> Dfs<'a, 'tables, W> {
    pub(super) fn new(state: &'a mut State<'tables, W>, job: Job<'a>) -> Self {
        state.start(job);
        Self {
            job,
            keys: (0..=state.tables().inventory.all.0.count_ones()).map(|_| Key::default()).collect(),
            state,
            positions: 0,
            fresh_tilings: 0,
            race: None,
            listing: Listing::default(),
            listed: FxHashMap::default(),
            described: FxHashMap::default(),
        }
    }

    /// Searches everything below the present position.
    pub(super) fn run(&mut self) -> Findings {
        let tally =
            if self.job.watch.is_stopped() { Tally::Break(Count::ZERO) } else { self.search_with_copies() };
        self.listed.clear();
        let listing = std::mem::take(&mut self.listing);
        match tally {
            Tally::Continue(count) => Findings { count, is_complete: true, listing },
            Tally::Break(count) => {
                Findings { is_complete: self.job.goal == Goal::First && !count.is_zero(), count, listing }
            }
        }
    }

    fn search_with_copies(&mut self) -> Tally {
        let weight = self.state.weight();
        let weigh = |count: Count| count.times([weight].into_iter());
        self.search().map_break(weigh).map_continue(weigh)
    }

    fn search(&mut self) -> Tally {
        if self.state.is_filled() {
            return self.found();
        }
        self.positions += 1;
        if self.positions.is_multiple_of(POLL) && self.must_stop() {
            return Tally::Break(Count::ZERO);
        }
        let Some(mut candidates) = self.state.candidates() else { return Tally::Continue(Count::ZERO) };

        let depth = self.state.moves().len();
        // A forced move is as quickly made as looked up.
        let is_remembered = candidates.poses.len() > 1;
        let known = is_remembered
            .then(|| {
                self.state.write_key(&mut self.keys[depth]);
                self.state.tables().memo.recall(&self.keys[depth])
            })
            .flatten();
        if let Some(known) = &known
            && (self.job.goal == Goal::Count || known.is_zero())
        {
            self.note_tilings(known.to_u64().unwrap_or(u64::MAX));
            return Tally::Continue(known.clone());
        }

        let mut total = Count::ZERO;
        while self.state.play_next(&mut candidates) {
            let below = if depth == 0 { self.search_with_copies() } else { self.search() };
            self.state.undo();
            match below {
                Tally::Continue(count) => total.add(&count),
                Tally::Break(count) => {
                    total.add(&count);
                    return Tally::Break(total);
                }
            }
        }
        if is_remembered && known.is_none() {
            self.state.tables().memo.store(&self.keys[depth], &total);
        }
        Tally::Continue(total)
    }

    /// Adds the positions one move on from the present one, in the order of the search; or itself, if it is solved.
    pub(super) fn expand(&mut self, positions: &mut Vec<Vec<Move>>) {
        if self.state.is_filled() {
            positions.push(self.state.moves().to_vec());
        } else if let Some(mut candidates) = self.state.candidates() {
            while self.state.play_next(&mut candidates) {
                positions.push(self.state.moves().to_vec());
                self.state.undo();
            }
        }
    }

    fn note_tilings(&mut self, count: u64) {
        self.fresh_tilings =
            self.fresh_tilings.saturating_add(count.saturating_mul(self.state.weight() as u64));
    }

    fn found(&mut self) -> Tally {
        self.note_tilings(1);
        if self.job.goal != Goal::Count {
            for (name, placement) in self.state.laid() {
                let number = self.listed.entry(name).or_insert_with(|| {
                    let tile = self
                        .described
                        .entry(name)
                        .or_insert_with(|| self.state.describe(placement, &self.job.outline.shift));
                    self.listing.pieces.push(tile.clone());
                    self.listing.pieces.len() as u32 - 1
                });
                self.listing.tilings.push(*number);
            }
        }
        if self.job.goal == Goal::First { Tally::Break(1.into()) } else { Tally::Continue(1.into()) }
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        self.state.keep_caches_small(self.job);
        let tilings = std::mem::take(&mut self.fresh_tilings);
        if self.positions.is_multiple_of(16 * POLL) {
            self.job.watch.advance(16 * POLL, if self.job.symmetry.is_none() { tilings } else { 0 });
        } else {
            self.fresh_tilings = tilings;
        }
        let is_beaten = self.race.is_some_and(|(task, earliest)| earliest.load(Ordering::Relaxed) < task);
        is_beaten
            || self.job.budget.is_some_and(|budget| self.positions >= budget)
            || self.job.watch.is_stopped()
    }
}
