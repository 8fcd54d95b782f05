//! Principal-variation search with quiescence. Every score is `None` once the effort has run out.

use super::Searchable;
use super::ordering::MoveOrdering;
use super::score::{self, DRAW, INFINITE, MAX_PLY, WIN};
use super::table::{Bound, Entry, TranspositionTable};
use crate::game::DRAWING_CLOCK;
use crate::{Effort, Game};

const NODES_BETWEEN_CLOCK_READINGS: u64 = 4096;

pub(super) struct Node<P> {
    position: P,
    ply: usize,
    clock: u32,
}

impl<P: Searchable> Node<P> {
    pub(super) fn root(game: &Game<P>) -> Self {
        Self { position: *game.position(), ply: 0, clock: game.clock() }
    }

    fn child(&self, chosen: P::Move) -> Self {
        let position = self.position.play_unchecked(chosen);
        let clock = if self.position.is_progress(&position) { 0 } else { self.clock + 1 };
        Self { position, ply: self.ply + 1, clock }
    }
}

pub(super) struct Searcher<'a, P: Searchable> {
    effort: &'a Effort,
    nodes: u64,
    table: TranspositionTable<P::Move>,
    ordering: MoveOrdering<P>,
    /// The keys of the game's recent positions, then of the line being searched; `root` indexes the root's.
    keys: Vec<u64>,
    root: usize,
    /// The best line found from each ply.
    lines: Vec<Vec<P::Move>>,
}

impl<'a, P: Searchable> Searcher<'a, P> {
    pub(super) fn new(game: &Game<P>, effort: &'a Effort) -> Self {
        let mut keys: Vec<u64> = game.recent_positions().map(P::key).collect();
        let root = keys.len() - 1;
        keys.resize(root + MAX_PLY + 1, 0);
        let table = TranspositionTable::for_search_of(effort.nodes.min(32u64.saturating_pow(effort.depth)));
        Self {
            effort,
            nodes: 0,
            table,
            ordering: MoveOrdering::new(),
            keys,
            root,
            lines: vec![Vec::new(); MAX_PLY + 1],
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The line after the root move that was tried last.
    pub(super) fn best_replies(&self) -> &[P::Move] {
        &self.lines[1]
    }

    /// The score of a move. Unless it is expected to be best, it must first beat `alpha` in a narrow search.
    pub(super) fn try_move(
        &mut self,
        node: &Node<P>,
        chosen: P::Move,
        depth: u32,
        alpha: i32,
        beta: i32,
        is_expected_best: bool,
    ) -> Option<i32> {
        let child = node.child(chosen);
        let depth = depth.saturating_sub(1);
        if !is_expected_best && beta - alpha > 1 {
            let score = -self.search(&child, depth, -alpha - 1, -alpha)?;
            if score <= alpha {
                return Some(score);
            }
        }
        Some(-self.search(&child, depth, -beta, -alpha)?)
    }

    fn search(&mut self, node: &Node<P>, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.spend_node()?;
        let (position, ply) = (&node.position, node.ply);
        self.lines[ply].clear();
        if let Some(score) = score::of_ending(position, ply) {
            return Some(score);
        }
        let key = position.key();
        self.keys[self.root + ply] = key;
        if node.clock >= DRAWING_CLOCK || self.is_repetition(node, key) {
            return Some(DRAW);
        }
        let quickest_win = WIN - ply as i32 - 1;
        if quickest_win <= alpha || -quickest_win >= beta {
            return Some(if quickest_win <= alpha { quickest_win } else { -quickest_win });
        }
        if ply == MAX_PLY {
            return Some(score::of_evaluation(position));
        }

        let is_forced = position.is_forced();
        let (first_alpha, mut best_score, mut best) = (alpha, -INFINITE, None);
        if depth == 0 && !is_forced {
            best_score = score::of_evaluation(position);
            if best_score >= beta {
                return Some(best_score);
            }
            alpha = alpha.max(best_score);
            self.ordering.queue_captures(position, ply);
        } else {
            let known = self.table.get(key);
            // A full-window search ignores the stored score, so that it reports a complete principal variation.
            if let Some(score) =
                known.filter(|_| beta - alpha == 1).and_then(|entry| settled(entry, ply, depth, beta))
            {
                return Some(score);
            }
            best = known.and_then(|entry| entry.best);
            self.ordering.queue_moves(position, ply, best);
        }

        let extended = depth + u32::from(is_forced && depth > 0);
        let mut is_first = true;
        while let Some(chosen) = self.ordering.next(ply) {
            let score = self.try_move(node, chosen, extended, alpha, beta, is_first || depth == 0)?;
            is_first = false;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(chosen));
                if score >= beta {
                    self.ordering.reward(position, ply, chosen, depth);
                    break;
                }
                self.extend_line(ply, chosen);
            }
        }
        if depth > 0 {
            let bound = match best_score {
                score if score >= beta => Bound::AtLeast,
                score if score <= first_alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let score = score::rebased(best_score, ply as i32) as i16;
            self.table.put(Entry { key, best, score, depth: depth as u8, bound });
        }
        Some(best_score)
    }

    fn spend_node(&mut self) -> Option<()> {
        let is_late = self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS) && self.effort.is_cut_short();
        (self.nodes < self.effort.nodes && !is_late).then(|| self.nodes += 1)
    }

    /// What can be repeated once within the search can be repeated twice; the game's own past counts in full.
    fn is_repetition(&self, node: &Node<P>, key: u64) -> bool {
        let now = self.root + node.ply;
        let earlier = (now.saturating_sub(node.clock as usize)..now).rev().skip(1).step_by(2);
        let mut repeats = earlier.filter(|&index| self.keys[index] == key);
        repeats.next().is_some_and(|latest| latest >= self.root || repeats.next().is_some())
    }

    fn extend_line(&mut self, ply: usize, first: P::Move) {
        let (shallower, deeper) = self.lines.split_at_mut(ply + 1);
        let line = &mut shallower[ply];
        line.clear();
        line.push(first);
        line.extend_from_slice(&deeper[0]);
    }
}

/// The entry's score, if it is deep enough and says on which side of `beta` the true score lies.
fn settled<M>(entry: Entry<M>, ply: usize, depth: u32, beta: i32) -> Option<i32> {
    let score = score::rebased(entry.score.into(), -(ply as i32));
    let unhelpful = if score >= beta { Bound::AtMost } else { Bound::AtLeast };
    (u32::from(entry.depth) >= depth && entry.bound != unhelpful).then_some(score)
}
