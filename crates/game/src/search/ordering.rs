//! Which move to try first: the table's, then captures, then quiet moves that have refuted others.

use super::Searchable;
use super::score::MAX_PLY;

const REMEMBERED: i32 = i32::MAX;
const CAPTURE: i32 = 1 << 30;
const KILLER: i32 = 1 << 29;
const MOST_HISTORY: i32 = 1 << 28;

pub(super) struct MoveOrdering<P: Searchable> {
    killers: [[Option<P::Move>; 2]; MAX_PLY],
    history: [Vec<i32>; 2],
    /// The ranked moves still to try at each ply.
    waiting: Vec<Vec<(i32, P::Move)>>,
}

impl<P: Searchable> MoveOrdering<P> {
    pub(super) fn new() -> Self {
        Self {
            killers: [[None; 2]; MAX_PLY],
            history: [vec![0; 4096], vec![0; 4096]],
            waiting: vec![Vec::new(); MAX_PLY],
        }
    }

    pub(super) fn queue_moves(&mut self, position: &P, ply: usize, remembered: Option<P::Move>) {
        let (waiting, killers, history) =
            (&mut self.waiting[ply], self.killers[ply], &self.history[position.turn()]);
        waiting.clear();
        position.for_each_move(|legal| {
            let rank = match position.capture_rank(legal) {
                _ if Some(legal) == remembered => REMEMBERED,
                0 if Some(legal) == killers[0] => KILLER + 1,
                0 if Some(legal) == killers[1] => KILLER,
                0 => history[P::move_index(legal)],
                rank => CAPTURE + rank,
            };
            waiting.push((rank, legal));
        });
    }

    pub(super) fn queue_captures(&mut self, position: &P, ply: usize) {
        let waiting = &mut self.waiting[ply];
        waiting.clear();
        position.for_each_capture(|capture| waiting.push((position.capture_rank(capture), capture)));
    }

    /// Picks instead of sorting, since the first move or two usually settle a node.
    pub(super) fn next(&mut self, ply: usize) -> Option<P::Move> {
        let waiting = &mut self.waiting[ply];
        let (best, _) = waiting.iter().enumerate().max_by_key(|(_, (rank, _))| *rank)?;
        Some(waiting.swap_remove(best).1)
    }

    pub(super) fn reward(&mut self, position: &P, ply: usize, refutation: P::Move, depth: u32) {
        if position.capture_rank(refutation) > 0 {
            return;
        }
        let killers = &mut self.killers[ply];
        if killers[0] != Some(refutation) {
            *killers = [Some(refutation), killers[0]];
        }
        let history = &mut self.history[position.turn()][P::move_index(refutation)];
        *history = (*history + (depth * depth) as i32).min(MOST_HISTORY);
    }
}
