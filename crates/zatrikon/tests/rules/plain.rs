//! A plain generator, straight from the rules: walk the squares, play each move, and look for an attack.

use std::collections::BTreeSet;

use stomakhion_zatrikon::{Chessman, Direction, Position, Role, Rules, Side, Square, prelude::*};

/// A ring and a sector, each from 0.
type Cell = (usize, usize);
type Board = [[Option<Chessman>; 16]; 4];

fn cells() -> impl Iterator<Item = Cell> {
    (0..4).flat_map(|ring| (0..16).map(move |sector| (ring, sector)))
}

fn square((ring, sector): Cell) -> Square {
    Square::new(ring as u8, sector as u8).unwrap()
}

fn shifted((ring, sector): Cell, rings: isize, sectors: isize) -> Option<Cell> {
    Some((
        ring.checked_add_signed(rings).filter(|&ring| ring < 4)?,
        (sector as isize + sectors).rem_euclid(16) as usize,
    ))
}

fn forward(direction: Direction) -> isize {
    if direction == Direction::Up { 1 } else { -1 }
}

fn attacked_from(board: &Board, from: Cell, rules: Rules) -> Vec<Cell> {
    let (patterns, range): (&[(isize, isize)], isize) =
        match (board[from.0][from.1].unwrap().role, rules == Rules::SHATRANJ) {
            (Role::Pawn(direction), _) => {
                return [1, -1].iter().filter_map(|&ring| shifted(from, ring, forward(direction))).collect();
            }
            (Role::Knight, _) => (&[(1, 2), (2, 1)], 1),
            (Role::Bishop, true) => (&[(2, 2)], 1),
            (Role::Bishop, false) => (&[(1, 1)], 15),
            (Role::Rook, _) => (&[(0, 1), (1, 0)], 15),
            (Role::Queen, true) => (&[(1, 1)], 1),
            (Role::Queen, false) => (&[(0, 1), (1, 0), (1, 1)], 15),
            (Role::King, _) => (&[(0, 1), (1, 0), (1, 1)], 1),
        };
    let mut attacked = Vec::new();
    for (rings, sectors) in patterns.iter().flat_map(|&(r, s)| [(r, s), (-r, s), (r, -s), (-r, -s)]) {
        for cell in (1..=range).map_while(|steps| shifted(from, steps * rings, steps * sectors)) {
            attacked.push(cell);
            if board[cell.0][cell.1].is_some() {
                break;
            }
        }
    }
    attacked
}

fn men(board: &Board, side: Side) -> Vec<Cell> {
    cells().filter(|cell| board[cell.0][cell.1].is_some_and(|man| man.side == side)).collect()
}

/// The legal moves in long notation.
pub(crate) fn moves(position: &Position) -> BTreeSet<String> {
    let (rules, side) = (position.rules(), position.turn());
    let mut board: Board = [[None; 16]; 4];
    cells().for_each(|cell| board[cell.0][cell.1] = position.piece_at(square(cell)));
    let mut moves = BTreeSet::new();
    for from in men(&board, side) {
        let man = board[from.0][from.1].unwrap();
        let is_empty = |cell: &Cell| board[cell.0][cell.1].is_none();
        let mut destinations = attacked_from(&board, from, rules);
        let mut goal = None;
        if let Role::Pawn(direction) = man.role {
            let home = if direction == Direction::Up { [1, 9] } else { [14, 6] }[side];
            let steps = if from.1 == home && rules != Rules::SHATRANJ { 2 } else { 1 };
            destinations.retain(|cell| !is_empty(cell) || position.en_passant() == Some(square(*cell)));
            destinations.extend(
                (1..=steps)
                    .filter_map(|step| shifted(from, 0, step * forward(direction)))
                    .take_while(is_empty),
            );
            goal = shifted((0, home), 0, 6 * forward(direction))
                .filter(|_| rules == Rules::CIRCULAR)
                .map(|cell| cell.1);
        }
        for to in
            destinations.into_iter().filter(|to| board[to.0][to.1].is_none_or(|other| other.side != side))
        {
            if is_legal(&board, from, to, rules) {
                let endings: &[&str] = if goal == Some(to.1) { &["q", "r", "b", "n"] } else { &[""] };
                moves.extend(endings.iter().map(|ending| format!("{}{}{ending}", square(from), square(to))));
            }
        }
    }
    moves
}

fn is_legal(before: &Board, from: Cell, to: Cell, rules: Rules) -> bool {
    let mut board = *before;
    let man = board[from.0][from.1].take().unwrap();
    let taken = board[to.0][to.1].replace(man);
    if matches!(man.role, Role::Pawn(_)) && from.0 != to.0 && taken.is_none() {
        let passer =
            [(2, 3), (13, 12), (10, 11), (5, 4)].iter().find(|(crossed, _)| *crossed == to.1).unwrap().1;
        board[to.0][passer] = None;
    }
    if rules == Rules::SHATRANJ {
        let [own, other] = [man.side, !man.side].map(|side| men(before, side).len());
        if other == 1 || own == 1 && men(&board, !man.side).len() > 1 {
            return false;
        }
        for (ring, sector) in cells() {
            let pawn = |direction| Some(Chessman { side: man.side, role: Role::Pawn(direction) });
            if board[ring][sector] == pawn(Direction::Up)
                && board[ring][(sector + 1) % 16] == pawn(Direction::Down)
            {
                (board[ring][sector], board[ring][(sector + 1) % 16]) = (None, None);
            }
        }
    }
    let is_king = |cell: Cell| board[cell.0][cell.1] == Some(Chessman { side: man.side, role: Role::King });
    !men(&board, !man.side)
        .into_iter()
        .any(|enemy| attacked_from(&board, enemy, rules).into_iter().any(is_king))
}
