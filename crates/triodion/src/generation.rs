//! Listing, counting and playing moves.

use stomakhion_game::Deterministic;
use stomakhion_game::support::perft;

use crate::board::{self, Points};
use crate::rules::Protection;
use crate::{BoardPoint, Move, Position};

impl Position {
    /// The opposing pieces that a new three may take.
    #[inline]
    pub(crate) fn victims(&self) -> Points {
        let theirs = self.pieces[!self.turn];
        let loose = theirs & !board::in_threes(theirs);
        match self.rules.protection {
            Protection::Always => loose,
            Protection::WhileAnotherIsLoose if loose != 0 => loose,
            _ => theirs,
        }
    }

    /// Whether the piece that has just filled `to`, leaving its side's pieces on `after`, wins a capture.
    #[inline]
    pub(crate) fn earns_capture(&self, after: Points, to: BoardPoint) -> bool {
        let is_whole = |line: Points| after & line == line;
        let is_shared = |point: BoardPoint| point.lines().into_iter().all(is_whole);
        let counts =
            |line: Points| self.rules.shared_pieces || !BoardPoint::among(line ^ to.bit()).any(is_shared);
        to.lines().into_iter().any(|line| is_whole(line) && counts(line))
    }

    /// The pieces that may slide or fly to an empty point.
    #[inline]
    fn origins(&self, to: BoardPoint, flies: bool) -> Points {
        let (own, ban) = (self.pieces[self.turn], self.bans[self.turn]);
        let within_reach = if flies { own } else { own & board::neighbours(to.bit()) };
        if ban & to.bit() == 0 { within_reach } else { within_reach & ban }
    }

    /// The empty points where a move might win a capture.
    #[inline]
    fn capturing_points(&self) -> Points {
        let may_capture = self.hands[self.turn] == 0 || self.rules.captures_on_placing;
        if may_capture { board::completions(self.pieces[self.turn]) & self.empty() } else { 0 }
    }

    /// Visits the legal moves, or with `QUIET` false only those that capture.
    #[inline]
    pub(crate) fn generate<const QUIET: bool>(&self, mut visit: impl FnMut(Move)) {
        if self.remaining(self.turn) < 3 {
            return;
        }
        let (own, capturing, flies) =
            (self.pieces[self.turn], self.capturing_points(), self.flies(self.turn));
        let mut offer = |travel: Move, staying: Points| {
            let captures =
                capturing & travel.to.bit() != 0 && self.earns_capture(staying | travel.to.bit(), travel.to);
            match if captures { self.victims() } else { 0 } {
                0 if QUIET => visit(travel),
                victims => BoardPoint::among(victims).for_each(|victim| visit(travel.capturing(victim))),
            }
        };
        let open = if QUIET { self.empty() } else { capturing };
        if self.hands[self.turn] > 0 {
            return BoardPoint::among(open).for_each(|to| offer(Move::place(to), own));
        }
        for to in BoardPoint::among(if flies { open } else { open & board::neighbours(own) }) {
            BoardPoint::among(self.origins(to, flies))
                .for_each(|from| offer(Move::slide(from, to), own ^ from.bit()));
        }
    }
}

impl Deterministic for Position {
    fn perft(&self, depth: u32) -> u64 {
        perft(self, depth)
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate::<true>(visit);
    }

    #[inline]
    fn count_moves(&self) -> usize {
        let (own, ban, empty) = (self.pieces[self.turn], self.bans[self.turn], self.empty());
        let (remaining, is_placing) = (self.remaining(self.turn), self.hands[self.turn] > 0);
        if remaining < 3 {
            return 0;
        }
        let flies = self.rules.flying && remaining == 3;
        let mut travels = match (is_placing, flies) {
            (true, _) => empty.count_ones(),
            (false, true) => 3 * empty.count_ones(),
            (false, false) => board::count_slides(own, empty),
        };
        if ban != 0 {
            travels -= board::count_slides(own & !ban, empty & ban);
        }
        let mut capturing = 0;
        for to in BoardPoint::among(self.capturing_points()) {
            let earns = |staying: Points| u32::from(self.earns_capture(staying | to.bit(), to));
            capturing += match is_placing {
                true => earns(own),
                false => BoardPoint::among(self.origins(to, flies)).map(|from| earns(own ^ from.bit())).sum(),
            };
        }
        let further_victims = if capturing == 0 { 0 } else { self.victims().count_ones().saturating_sub(1) };
        (travels + capturing * further_victims) as usize
    }

    #[inline]
    fn play_unchecked(&self, chosen: Move) -> Self {
        let (mover, own) = (self.turn, self.pieces[self.turn]);
        let taken = chosen.capture.map_or(0, BoardPoint::bit);
        let mut next = Self { turn: !mover, ..*self };
        next.pieces[mover] = own ^ chosen.from.map_or(0, BoardPoint::bit) | chosen.to.bit();
        next.pieces[!mover] &= !taken;
        next.hands[mover] -= u8::from(chosen.from.is_none());
        if self.rules.bans {
            let broken =
                chosen.from.and_then(|from| from.lines().into_iter().find(|&line| own & line == line));
            next.bans[mover] = broken.unwrap_or(0);
            if self.bans[!mover] & (chosen.to.bit() | taken) != 0 {
                next.bans[!mover] = 0;
            }
        }
        next
    }
}
