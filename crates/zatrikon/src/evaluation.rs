//! What the opponent thinks of a position.
//!
//! The ring changes chess's values. A rook sweeps up to eighteen squares while a bishop never has more than
//! six, so a rook is worth well over two minor pieces. The middle rings are the centre. There are no corners:
//! a king is mated on the outermost or innermost ring. A pawn that cannot be promoted gains little by advancing.

use stomakhion_game::support::{Searchable, search, split_mix};
use stomakhion_game::{Analysis, Effort, NoDice, Opponent, Side};

use crate::generation::Lister;
use crate::square::{RING_A, RING_D, Squares};
use crate::{Direction, Game, Move, Position, Role, Rules, Square, attacks};

const EDGES: Squares = RING_A | RING_D;
/// The lead at which a side starts to hunt the king, and the most that the hunted side may have left.
const WINNING_LEAD: i32 = 300;
const LAST_DEFENDERS: i32 = 900;
/// An exchange that loses no more than this is even.
const MINOR_DIFFERENCE: i32 = 50;
/// For a pawn that can be promoted, by its steps from home.
const ADVANCEMENT: [i32; 6] = [0, 4, 10, 22, 45, 90];

fn count(squares: Squares) -> i32 {
    squares.count_ones() as i32
}

/// In king's steps.
fn distance(from: Square, to: Square) -> i32 {
    from.sectors_to(to).unsigned_abs().max(from.ring().abs_diff(to.ring())).into()
}

impl Position {
    fn value(&self, role: Role) -> i32 {
        match (role, self.rules) {
            (Role::Pawn(_), Rules::MODERN) => 70,
            (Role::Pawn(_), _) => 100,
            (Role::Knight, _) => 300,
            (Role::Bishop, Rules::SHATRANJ) => 120,
            (Role::Bishop, _) => 270,
            (Role::Rook, _) => 750,
            (Role::Queen, Rules::SHATRANJ) => 170,
            (Role::Queen, _) => 1100,
            (Role::King, _) => 0,
        }
    }

    /// A side's material, and what the placing of its men adds to that.
    fn worth(&self, side: Side) -> (i32, i32) {
        let (own, enemy_king) = (self.sides[side], self.king(!side));
        let guarded = |direction| attacks::pawn(self.all(Role::Pawn(direction)) & !own, direction, 1);
        let safe = !(own | guarded(Direction::Up) | guarded(Direction::Down));
        let (mut material, mut placing) = (0, 0);
        for (role, per_square) in [(Role::Knight, 5), (Role::Bishop, 5), (Role::Rook, 2), (Role::Queen, 2)] {
            for square in Square::among(own & self.all(role)) {
                let reach = self.reach(role, square, self.occupied());
                let presses_king = reach & attacks::KING[enemy_king.index()] != 0;
                material += self.value(role);
                placing += per_square * count(reach & safe) + 12 * i32::from(presses_king)
                    - 2 * distance(square, enemy_king);
            }
        }
        for direction in Direction::BOTH {
            let role = Role::Pawn(direction);
            for square in Square::among(own & self.all(role)) {
                let steps = (Square::first(direction.home(side)).sectors_to(square) * direction.step())
                    .rem_euclid(16);
                material += self.value(role);
                placing += if self.rules == Rules::CIRCULAR {
                    ADVANCEMENT[steps as usize]
                } else {
                    2 * i32::from(steps.min(4))
                };
            }
        }
        (material, placing)
    }

    /// Whether a capture gives up a better man than it takes, on a defended square.
    fn is_sacrifice(&self, capture: Move) -> bool {
        let value = |square| self.role_at(square).map(|role| self.value(role));
        value(capture.to).is_some_and(|gain| Some(gain + MINOR_DIFFERENCE) < value(capture.from))
            && self.is_attacked(capture.to, !self.turn, self.occupied() ^ capture.from.bit())
    }

    /// What a side's advantage is divided by: with no corners and no new queens, minor men seldom mate.
    fn drawishness(&self, leader: Side) -> i32 {
        let has = |squares: Squares| squares & self.sides[leader] != 0;
        match self.rules {
            Rules::SHATRANJ => 1,
            Rules::CIRCULAR if has(self.pawns()) => 1,
            _ if has(self.all(Role::Rook) | self.all(Role::Queen)) => 1,
            _ => 6,
        }
    }

    /// For driving the other king to an edge and bringing one's own up to it.
    fn pursuit(&self, hunter: Side) -> i32 {
        let (own, prey) = (self.king(hunter), self.king(!hunter));
        let is_on_edge = |king: Square| i32::from(king.bit() & EDGES != 0);
        150 + 60 * is_on_edge(prey)
            - 15 * is_on_edge(own)
            - 15 * i32::from(own.sectors_to(prey).unsigned_abs())
    }
}

impl Searchable for Position {
    fn key(&self) -> u64 {
        let state = self.en_passant.map_or(64, Square::index) as u64 * 2 + self.turn as u64;
        let parts = self.roles.into_iter().chain([self.sides[Side::White], state]);
        parts.zip(0..).fold(0, |key, (part, index)| key ^ split_mix(part, index))
    }

    fn evaluate(&self) -> i32 {
        let (mover, [(ours, our_placing), (theirs, their_placing)]) =
            (self.turn, [self.turn, !self.turn].map(|side| self.worth(side)));
        let lead = ours - theirs;
        let hunt = match lead {
            _ if ours.min(theirs) > LAST_DEFENDERS => 0,
            WINNING_LEAD.. => self.pursuit(mover),
            _ if -lead >= WINNING_LEAD => -self.pursuit(!mover),
            _ => 0,
        };
        // A material lead counts for more as the board empties, which encourages the leader to exchange.
        let total = lead + lead * 400 / (ours + theirs + 1600) + our_placing - their_placing + hunt;
        total / self.drawishness(if total > 0 { mover } else { !mover })
    }

    fn for_each_capture(&self, mut visit: impl FnMut(Move)) {
        let goals = |direction: Direction| direction.goal(self.turn);
        let promotions =
            if self.rules == Rules::CIRCULAR { goals(Direction::Up) | goals(Direction::Down) } else { 0 };
        let only_gains = |chosen| {
            if self.capture_rank(chosen) > 0 && !self.is_sacrifice(chosen) {
                visit(chosen);
            }
        };
        self.generate(self.sides[!self.turn] | promotions, &mut Lister(only_gains));
    }

    fn capture_rank(&self, chosen: Move) -> i32 {
        if !self.is_capture(chosen) && chosen.promotion.is_none() {
            return 0;
        }
        let value = |role: Option<Role>| self.value(role.unwrap_or(Role::Pawn(Direction::Up)));
        16 * (value(self.role_at(chosen.to)) + value(chosen.promotion)) - value(self.role_at(chosen.from))
    }

    fn move_index(chosen: Move) -> usize {
        chosen.from.index() * 64 + chosen.to.index()
    }

    fn is_forced(&self) -> bool {
        self.is_check()
    }
}

impl Opponent for Position {
    fn analyse(game: &Game, _: NoDice, effort: &Effort) -> Analysis<Move> {
        search(game, effort)
    }
}
