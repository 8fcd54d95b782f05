//! A plain generator, straight from the rules: try every die on every piece in every order, and keep the
//! best way of writing each resulting position. The benchmark measures against it too.

use std::collections::BTreeMap;

use stomakhion_tavla::{Dice, Place, Position, prelude::*};

const BAR: usize = 0;
const WAITING: usize = 1;
const OFF: usize = 26;

/// The counts of the side to throw and of the other, by place. Point `n` is at `n + 1`.
type Board = [[u8; 27]; 2];
pub(crate) type Steps = Vec<(usize, usize)>;

pub(crate) struct Plain {
    board: Board,
    is_tabula: bool,
    is_exact: bool,
}

impl Plain {
    pub(crate) fn new(position: &Position) -> Self {
        let mut board = [[0; 27]; 2];
        for (counts, side) in board.iter_mut().zip([position.turn(), !position.turn()]) {
            counts
                .iter_mut()
                .zip(Place::all())
                .for_each(|(count, place)| *count = position.count(side, place) as u8);
        }
        let rules = position.rules().to_string();
        Self { board, is_tabula: rules.contains("tabula"), is_exact: rules.contains("exact-off") }
    }

    pub(crate) fn plays(&self, dice: Dice) -> Vec<Steps> {
        let mut found = Vec::new();
        self.explore(self.board, &dice.faces(), Vec::new(), &mut found);
        let dice_used = |(board, steps): &(Board, Steps)| if board[0][OFF] == 15 { 3 } else { steps.len() };
        let most = found.iter().map(dice_used).max().unwrap_or(0);
        let mut best: BTreeMap<Board, Steps> = BTreeMap::new();
        for (board, steps) in found.into_iter().filter(|play| dice_used(play) == most && !play.1.is_empty()) {
            if best.get(&board).is_none_or(|known| (steps.len(), &steps) < (known.len(), known)) {
                best.insert(board, steps);
            }
        }
        best.into_values().collect()
    }

    fn explore(&self, board: Board, dice: &[u8], steps: Steps, found: &mut Vec<(Board, Steps)>) {
        for (index, &die) in dice.iter().enumerate() {
            let rest = [&dice[..index], &dice[index + 1..]].concat();
            for from in BAR..OFF {
                if let Some((to, next)) = self.step(board, from, die.into()) {
                    self.explore(next, &rest, [&steps[..], &[(from, to)]].concat(), found);
                }
            }
        }
        found.push((board, steps));
    }

    fn step(&self, [mut own, mut other]: Board, from: usize, die: usize) -> Option<(usize, Board)> {
        let target = from.max(WAITING) + die;
        let is_held_back = own[WAITING] > 0 && from > WAITING && (!self.is_tabula || target > 13);
        if own[from] == 0 || own[BAR] > 0 && from != BAR || is_held_back {
            return None;
        }
        let is_empty_before = |place: usize| own[..place].iter().all(|&count| count == 0);
        if target >= OFF {
            if !is_empty_before(20) || target > OFF && (self.is_exact || !is_empty_before(from)) {
                return None;
            }
        } else if other[target] > 1 {
            return None;
        } else {
            other[BAR] += std::mem::take(&mut other[target]);
        }
        own[from] -= 1;
        own[target.min(OFF)] += 1;
        Some((target.min(OFF), [own, other]))
    }
}
