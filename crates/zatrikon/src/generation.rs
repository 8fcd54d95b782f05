//! Listing, counting and playing moves.

use stomakhion_game::support::perft;
use stomakhion_game::{Deterministic, Side};

use crate::square::Squares;
use crate::{Chessman, Direction, Move, Position, Role, Rules, Square, attacks};

/// Takes the legal moves in batches, so that they can be counted without being listed.
pub(crate) trait Sink {
    /// The moves from one square.
    fn man(&mut self, from: Square, destinations: Squares);

    /// Pawn moves that all add `offset`, modulo 64, to the index of their square.
    fn pawns(&mut self, offset: i8, destinations: Squares, promotions: Squares);
}

struct Counter(u32);

impl Sink for Counter {
    #[inline]
    fn man(&mut self, _: Square, destinations: Squares) {
        self.0 += destinations.count_ones();
    }

    #[inline]
    fn pawns(&mut self, _: i8, destinations: Squares, promotions: Squares) {
        if destinations != 0 {
            self.0 += destinations.count_ones();
            self.0 += Square::among(destinations & promotions).count() as u32 * 3;
        }
    }
}

pub(crate) struct Lister<F>(pub(crate) F);

impl<F: FnMut(Move)> Sink for Lister<F> {
    #[inline]
    fn man(&mut self, from: Square, destinations: Squares) {
        Square::among(destinations).for_each(|to| self.0(Move::new(from, to)));
    }

    #[inline]
    fn pawns(&mut self, offset: i8, destinations: Squares, promotions: Squares) {
        for to in Square::among(destinations) {
            let step = Move::new(Square::first(to.bit().rotate_right(offset as u32 % 64)), to);
            match promotions & to.bit() {
                0 => self.0(step),
                _ => Role::PROMOTIONS.into_iter().for_each(|role| self.0(step.promoting(role))),
            }
        }
    }
}

impl Position {
    /// Gives `sink` the legal moves that end on `wanted`, and any capture en passant.
    #[inline]
    pub(crate) fn generate(&self, wanted: Squares, sink: &mut impl Sink) {
        let (own, enemy, king) = (self.sides[self.turn], self.sides[!self.turn], self.king(self.turn));
        let open = wanted & !own & self.allowed_by_bare_king_rule();
        let without_king = self.occupied() ^ king.bit();
        let steps = Square::among(attacks::KING[king.index()] & open);
        sink.man(
            king,
            steps.filter(|&to| !self.is_attacked(to, !self.turn, without_king)).map(Square::bit).sum(),
        );

        // Each of the king's rays is judged by itself, so one rook can check or pin along both routes.
        let mut answers =
            Square::among(self.leapers_onto(king) & enemy).fold(open, |answers, man| answers & man.bit());
        let [straight, diagonal] = self.sliders();
        let mut pins = [0; 8];
        let (mut pin_count, mut pinned) = (0, 0);
        if (attacks::rook(king, enemy) & straight | attacks::bishop(king, enemy) & diagonal) & enemy != 0 {
            for (rays, sliders) in attacks::rays(king, enemy).into_iter().zip([straight, diagonal]) {
                for ray in rays.into_iter().filter(|ray| ray & sliders & enemy != 0) {
                    match ray & own {
                        0 => answers &= ray,
                        shield if shield.is_power_of_two() => {
                            pins[pin_count] = ray;
                            (pin_count, pinned) = (pin_count + 1, pinned | shield);
                        }
                        _ => {}
                    }
                }
            }
        }
        self.generate_for(own & !pinned, answers, sink);
        for &ray in &pins[..pin_count] {
            self.generate_for(own & ray, answers & ray, sink);
        }
        if let Some(crossed) = self.en_passant {
            self.captures_en_passant(crossed).for_each(|capture| sink.man(capture.from, crossed.bit()));
        }
    }

    /// The moves of `men`, other than the king, onto `allowed`.
    #[inline(always)]
    fn generate_for(&self, men: Squares, allowed: Squares, sink: &mut impl Sink) {
        let occupied = self.occupied();
        let mut pieces = |role| {
            for from in Square::among(men & self.all(role)) {
                sink.man(from, self.reach(role, from, occupied) & allowed);
            }
        };
        pieces(Role::Knight);
        pieces(Role::Bishop);
        pieces(Role::Rook);
        pieces(Role::Queen);
        self.generate_pawns(Direction::Up, men, allowed, sink);
        self.generate_pawns(Direction::Down, men, allowed, sink);
    }

    #[inline(always)]
    fn generate_pawns(&self, direction: Direction, men: Squares, allowed: Squares, sink: &mut impl Sink) {
        let (empty, enemy, step) = (!self.occupied(), self.sides[!self.turn], 4 * direction.step());
        let ahead = direction.advance(men & self.all(Role::Pawn(direction)), 1);
        let [outer, inner] = attacks::beside(ahead);
        let promotions = if self.rules == Rules::CIRCULAR { direction.goal(self.turn) } else { 0 };
        for (offset, reached) in [(step, ahead & empty), (step - 1, outer & enemy), (step + 1, inner & enemy)]
        {
            let mut legal = reached & allowed;
            if self.rules == Rules::SHATRANJ {
                legal &= !self.fatal_meetings(direction, offset, legal);
            }
            sink.pawns(offset, legal, promotions);
        }
        if self.rules != Rules::SHATRANJ {
            let crossed = ahead & empty & direction.advance(direction.home(self.turn), 1);
            sink.pawns(2 * step, direction.advance(crossed, 1) & empty & allowed, 0);
        }
    }

    /// Those of a pawn's destinations where the loss of a head-on pair would leave its king attacked.
    fn fatal_meetings(&self, direction: Direction, offset: i8, destinations: Squares) -> Squares {
        let facing = direction.advance(self.oncoming_pawns(direction, self.turn), -1);
        let mut fatal = 0;
        let mut judge =
            |meeting: Move| fatal |= if self.exposes_king(meeting) { meeting.to.bit() } else { 0 };
        Lister(&mut judge).pawns(offset, destinations & facing, 0);
        fatal
    }

    /// The pawns of `side` that go against `direction`.
    #[inline]
    pub(crate) fn oncoming_pawns(&self, direction: Direction, side: Side) -> Squares {
        self.pawns() & !self.all(Role::Pawn(direction)) & self.sides[side]
    }

    pub(crate) fn exposes_king(&self, chosen: Move) -> bool {
        self.play_unchecked(chosen).is_king_attacked(self.turn)
    }

    /// The legal captures of a pawn that has just crossed a square, which `en_passant` must name.
    pub(crate) fn captures_en_passant(&self, crossed: Square) -> impl Iterator<Item = Move> {
        let takers = Square::among(self.leapers_onto(crossed) & self.pawns() & self.sides[self.turn]);
        takers.map(move |from| Move::new(from, crossed)).filter(|&capture| !self.exposes_king(capture))
    }

    /// The square of the pawn that has just crossed `crossed`, whichever way it goes.
    pub(crate) fn passer(&self, crossed: Square) -> Square {
        let went_up = Direction::Up.home(!self.turn) & crossed.ahead(-1).bit() != 0;
        crossed.ahead(if went_up { 1 } else { -1 })
    }

    /// Notes that a pawn has just crossed a square, if it can be taken there.
    pub(crate) fn offer_en_passant(&mut self, crossed: Square) {
        self.en_passant = Some(crossed);
        if self.captures_en_passant(crossed).next().is_none() {
            self.en_passant = None;
        }
    }
}

impl Deterministic for Position {
    fn perft(&self, depth: u32) -> u64 {
        perft(self, depth)
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(Squares::MAX, &mut Lister(visit));
    }

    fn count_moves(&self) -> usize {
        let mut counter = Counter(0);
        self.generate(Squares::MAX, &mut counter);
        counter.0 as usize
    }

    fn play_unchecked(&self, chosen: Move) -> Self {
        let Move { from, to, promotion } = chosen;
        let (side, role) = (self.turn, self.role_at(from).expect("a man to move"));
        let mut next = Self { turn: !side, en_passant: None, ..*self };
        next.clear(from.bit() | to.bit());
        next.put(to, Chessman { side, role: promotion.unwrap_or(role) });
        next.move_number = self.move_number.saturating_add(side as u16);
        let mut is_progress = self.sides[!side] & to.bit() != 0;
        if let Role::Pawn(direction) = role {
            let ahead = to.ahead(direction.step());
            match self.rules {
                Rules::CIRCULAR => is_progress = true,
                Rules::SHATRANJ if self.oncoming_pawns(direction, side) & ahead.bit() != 0 => {
                    next.clear(to.bit() | ahead.bit());
                    is_progress = true;
                }
                Rules::MODERN if Some(to) == self.en_passant => {
                    next.clear(self.passer(to).bit());
                    is_progress = true;
                }
                Rules::MODERN if to == from.ahead(2 * direction.step()) => {
                    next.offer_en_passant(from.ahead(direction.step()))
                }
                _ => {}
            }
        }
        next.clock = if is_progress { 0 } else { self.clock.saturating_add(1) };
        next
    }
}
