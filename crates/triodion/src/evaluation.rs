//! What the opponent thinks of a position: pieces first, then room to move and threes in the making.

use stomakhion_game::support::{Searchable, search, split_mix};
use stomakhion_game::{Analysis, Effort, NoDice, Opponent, Side};

use crate::{BoardPoint, Game, Move, Position, board};

const PIECE: i32 = 100;
const SLIDE: i32 = 7;
const PIECE_IN_THREE: i32 = 3;
const OPEN_PAIR: i32 = 8;
/// An open pair that a third piece can complete and no opposing piece can block.
const UNSTOPPABLE_PAIR: i32 = 25;
/// A flyer's freedom, in slides.
const FLIGHT: u32 = 8;

impl Position {
    fn worth(&self, side: Side) -> i32 {
        let (own, empty) = (self.pieces[side], self.empty());
        let slides = if self.flies(side) { FLIGHT } else { board::count_slides(own, empty) };
        let gaps = board::completions(own) & empty;
        let goes_anywhere = self.hands[!side] > 0 || self.flies(!side);
        let unguarded = if goes_anywhere { 0 } else { gaps & !board::neighbours(self.pieces[!side]) };
        let can_be_filled = |gap: &BoardPoint| {
            let near = own & board::neighbours(gap.bit());
            gap.lines().into_iter().any(|line| own & line == line ^ gap.bit() && near & !line != 0)
        };
        PIECE * self.remaining(side) as i32
            + SLIDE * slides as i32
            + PIECE_IN_THREE * board::in_threes(own).count_ones() as i32
            + OPEN_PAIR * gaps.count_ones() as i32
            + UNSTOPPABLE_PAIR * BoardPoint::among(unguarded).filter(can_be_filled).count() as i32
    }
}

impl Searchable for Position {
    fn key(&self) -> u64 {
        let pack = |[white, black]: [u32; 2]| u64::from(white) << 24 | u64::from(black);
        let board = pack(self.pieces) << 16 | u64::from(self.hands[Side::Black]) << 1 | self.turn as u64;
        split_mix(split_mix(board, 0), pack(self.bans))
    }

    fn evaluate(&self) -> i32 {
        self.worth(self.turn) - self.worth(!self.turn)
    }

    fn for_each_capture(&self, visit: impl FnMut(Move)) {
        self.generate::<false>(visit);
    }

    fn capture_rank(&self, chosen: Move) -> i32 {
        let Some(victim) = chosen.capture else { return 0 };
        let (theirs, empty) = (self.pieces[!self.turn], self.empty());
        let is_open_pair = |line: &u32| (theirs & line).count_ones() == 2 && empty & line != 0;
        1 + victim.lines().into_iter().filter(is_open_pair).count() as i32
    }

    fn move_index(chosen: Move) -> usize {
        chosen.from.map_or(24, BoardPoint::index) * 24 + chosen.to.index()
    }
}

impl Opponent for Position {
    fn analyse(game: &Game, _: NoDice, effort: &Effort) -> Analysis<Move> {
        search(game, effort)
    }
}
