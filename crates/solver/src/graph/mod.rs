//! How the solutions of a target are related.

mod moments;
mod moves;

use std::collections::VecDeque;

use rayon::prelude::*;

use crate::{Arrangement, SearchError, Solutions, Watch};
use moves::{Move, Mover};

/// Every connected group of pieces is looked at, and their number doubles with each piece.
const MAX_PIECES: usize = 20;
const MAX_SOLUTIONS: usize = 100_000;

/// The solutions of a target, joined wherever turning or mirroring one symmetric group of pieces, connected along
/// their sides, changes one into the other. Solutions go by their numbers, from 1.
#[derive(Clone, Debug)]
pub struct Graph<'a> {
    solutions: &'a Solutions,
    /// For each solution, its neighbours' numbers in order.
    neighbours: Vec<Vec<usize>>,
}

/// One position on a way from one solution to another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The solution's number.
    pub number: usize,
    /// The copy of it that the moves so far lead to.
    pub arrangement: Arrangement,
    /// The pieces of `arrangement`, by their places in it, that have just been moved together.
    pub moved: Vec<usize>,
}

impl<'a> Graph<'a> {
    /// Finds all moves, on the current rayon thread pool.
    ///
    /// # Errors
    ///
    /// If there are more than 20 pieces or 100,000 solutions, or `watch` stops the work.
    pub fn new(solutions: &'a Solutions, watch: &Watch) -> Result<Self, SearchError> {
        let tilings = solutions.as_places();
        if tilings.first().is_some_and(|tiling| tiling.len() > MAX_PIECES) {
            return Err(SearchError::TooLarge { what: "pieces for a graph", limit: MAX_PIECES });
        }
        if tilings.len() > MAX_SOLUTIONS {
            return Err(SearchError::TooLarge { what: "solutions for a graph", limit: MAX_SOLUTIONS });
        }
        let moments = moves::moments(solutions);
        let neighbours_of = |mover: &mut Mover, index: usize| {
            if watch.is_stopped() {
                return Err(SearchError::Stopped);
            }
            watch.advance(1, 0);
            let mut numbers: Vec<usize> =
                mover.moves(&tilings[index]).iter().map(|found| found.number).collect();
            numbers.sort_unstable();
            numbers.dedup();
            numbers.retain(|&number| number != index + 1);
            Ok(numbers)
        };
        // A few long runs, since each starts with empty caches.
        let indices = (0..tilings.len())
            .into_par_iter()
            .with_min_len(tilings.len() / (2 * rayon::current_num_threads()));
        let neighbours =
            indices.map_init(|| Mover::new(solutions, &moments), neighbours_of).collect::<Result<_, _>>()?;
        Ok(Self { solutions, neighbours })
    }

    /// The solutions one move from this one, in order. Empty if there is no such solution.
    pub fn neighbours(&self, number: usize) -> &[usize] {
        self.neighbours.get(number.wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    /// Each pair of neighbours once, the lower number first.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let from = |a: usize| self.neighbours(a).iter().filter(move |&&b| a < b).map(move |&b| [a, b]);
        (1..=self.neighbours.len()).flat_map(from)
    }

    /// The sets of solutions that moves connect, largest first, each in order.
    pub fn components(&self) -> Vec<Vec<usize>> {
        let mut distances = vec![None; self.neighbours.len()];
        let mut components: Vec<Vec<usize>> =
            (1..=self.neighbours.len()).map(|start| self.flood(start, &mut distances)).collect();
        components.retain(|component| !component.is_empty());
        components.iter_mut().for_each(|component| component.sort_unstable());
        components.sort_by_key(|component| std::cmp::Reverse(component.len()));
        components
    }

    /// The most moves that it takes to get from any solution to another that can be reached.
    pub fn diameter(&self) -> usize {
        // Searches from 64 solutions at once, a bit each.
        let farthest = |batch: usize| {
            let own_bit = |index: usize| u64::from(index / 64 == batch) << (index % 64);
            let spread = |reached: &Vec<u64>| {
                let joined = |(own, neighbours): (&u64, &Vec<usize>)| {
                    neighbours.iter().fold(*own, |all, n| all | reached[n - 1])
                };
                Some(reached.iter().zip(&self.neighbours).map(joined).collect())
                    .filter(|further| further != reached)
            };
            std::iter::successors(Some((0..self.neighbours.len()).map(own_bit).collect()), spread).count() - 1
        };
        (0..self.neighbours.len().div_ceil(64)).into_par_iter().map(farthest).max().unwrap_or(0)
    }

    /// A shortest way from one solution to another, starting with `from` itself; `None` if there is none.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<Stage>> {
        let mut tiling = self.solutions.as_places().get(from.checked_sub(1)?)?.to_vec();
        self.solutions.as_places().get(to.checked_sub(1)?)?;
        let mut distances = vec![None; self.neighbours.len()];
        self.flood(to, &mut distances);

        let moments = moves::moments(self.solutions);
        let mut mover = Mover::new(self.solutions, &moments);
        let mut stages =
            vec![Stage { number: from, arrangement: self.solutions.get(from)?, moved: Vec::new() }];
        for remaining in (0..distances[from - 1]?).rev() {
            let onward = mover
                .moves(&tiling)
                .into_iter()
                .filter(|found| distances[found.number - 1] == Some(remaining));
            let smallest = onward.min_by_key(|found| (found.group.len(), found.number))?;
            stages.push(self.stage(&stages.last()?.arrangement, &smallest));
            tiling = smallest.tiling;
        }
        Some(stages)
    }

    fn stage(&self, before: &Arrangement, Move { number, tiling, group }: &Move) -> Stage {
        let arrangement = with_names_kept(before, &self.solutions.arrangement(tiling));
        let is_moved = |&index: &usize| {
            group.iter().any(|&place| self.solutions.place(place) == arrangement.pieces()[index].outline())
        };
        Stage { number: *number, moved: (0..tiling.len()).filter(is_moved).collect(), arrangement }
    }

    /// Gives each solution that `start` reaches, and that has no distance yet, its distance; and returns them.
    fn flood(&self, start: usize, distances: &mut [Option<usize>]) -> Vec<usize> {
        let mut reached = Vec::new();
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((number, distance)) = queue.pop_front() {
            if distances[number - 1].is_none() {
                distances[number - 1] = Some(distance);
                reached.push(number);
                queue.extend(self.neighbours(number).iter().map(|&next| (next, distance + 1)));
            }
        }
        reached
    }
}

/// Swaps the names of congruent pieces in `after`, so that each piece which has not moved keeps its own.
fn with_names_kept(before: &Arrangement, after: &Arrangement) -> Arrangement {
    let mut pieces = after.pieces().to_vec();
    for (index, stayed) in before.pieces().iter().enumerate() {
        let twin = pieces
            .iter()
            .position(|piece| piece.outline() == stayed.outline() && piece.colour() == stayed.colour());
        if let Some(twin) = twin.filter(|&twin| twin != index) {
            let are_mirror_images = stayed.is_flipped() != pieces[twin].is_flipped();
            let other = std::mem::replace(&mut pieces[index], stayed.clone());
            pieces[twin] =
                pieces[twin].relaid(other.outline().clone(), other.is_flipped() != are_mirror_images);
        }
    }
    Arrangement::new(pieces)
}
