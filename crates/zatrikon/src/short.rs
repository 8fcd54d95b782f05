//! Short moves, as in chess: `Nc14`, `bxa5`, `R16a3`, `a8=Q+`. A long move is read as one with its whole origin.

use std::str::FromStr;

use stomakhion_game::support::{quoted, tidy};
use stomakhion_game::{Deterministic, MoveError, ParseError};

use crate::{Move, Position, Role, Square, Violation};

/// What a typed move says.
#[derive(Clone, Copy)]
struct MovePattern {
    role: Option<Role>,
    ring: Option<u8>,
    sector: Option<u8>,
    captures: bool,
    to: Square,
    promotion: Option<Role>,
}

/// The ways to read a typed move, likeliest first: `b` may be a ring or a bishop, and its case is a hint.
fn readings(text: &str) -> Vec<MovePattern> {
    let figurine = |c| {
        "♔♕♖♗♘♙♚♛♜♝♞♟".chars().position(|glyph| glyph == c).map_or(c, |index| b"KQRBNP"[index % 6].into())
    };
    let typed: String = tidy(text).chars().filter(|c| !c.is_whitespace()).map(figurine).collect();
    let plain = typed.trim_end_matches(['+', '#', '!', '?']).trim_end_matches("e.p.").to_lowercase();
    let role = plain.chars().next().filter(|&letter| letter != 'd').and_then(Role::from_letter);
    let mut readings = [role.and_then(|_| MovePattern::of(role, &plain[1..])), MovePattern::of(None, &plain)];
    if typed.starts_with('b') {
        readings.reverse();
    }
    readings.into_iter().flatten().collect()
}

impl MovePattern {
    fn of(role: Option<Role>, text: &str) -> Option<Self> {
        let (travel, suffix) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
        let promotion = match *suffix.trim_start_matches('=').as_bytes() {
            [] if suffix.is_empty() => None,
            [letter] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        let (origin, to) = travel.split_at(travel.rfind(|c: char| !c.is_ascii_digit())?);
        let captures = origin.ends_with(['x', ':']);
        let origin = origin.strip_suffix(['x', ':', '-']).unwrap_or(origin);
        let (ring, sector) =
            origin.split_at(usize::from(origin.starts_with(|c: char| c.is_ascii_alphabetic())));
        let part = |is_given: bool, square: String| {
            if is_given { square.parse::<Square>().ok().map(Some) } else { Some(None) }
        };
        let ring = part(!ring.is_empty(), format!("{ring}1"))?.map(Square::ring);
        let sector = part(!sector.is_empty(), format!("a{sector}"))?.map(Square::sector);
        Some(Self { role, ring, sector, captures, to: to.parse().ok()?, promotion })
    }

    pub(crate) fn long_move(self) -> Option<Move> {
        let from = Square::new(self.ring?, self.sector?).filter(|_| self.role.is_none())?;
        Some(self.played_from(from))
    }

    fn played_from(self, from: Square) -> Move {
        Move { from, to: self.to, promotion: self.promotion }
    }

    /// Whether this could be a move of the man on `from`.
    fn fits(self, from: Square, role: Role) -> bool {
        let is_right_kind = match self.role {
            Some(named) if !named.is_pawn() => named == role,
            _ if self.long_move().is_some() => true,
            // A pawn's move names its ring, or marks a capture, unless it goes straight on.
            _ => role.is_pawn() && (self.ring.is_some() || self.captures || from.ring() == self.to.ring()),
        };
        is_right_kind
            && self.ring.is_none_or(|ring| ring == from.ring())
            && self.sector.is_none_or(|sector| sector == from.sector())
    }
}

impl Position {
    pub(crate) fn is_capture(&self, chosen: Move) -> bool {
        let is_en_passant = Some(chosen.to) == self.en_passant && self.pawns() & chosen.from.bit() != 0;
        self.sides[!self.turn] & chosen.to.bit() != 0 || is_en_passant
    }

    pub(crate) fn read_short(&self, text: &str) -> Result<Move, MoveError<Violation>> {
        let mut attempts = readings(text).into_iter().map(|reading| self.resolve(reading));
        let Some(likeliest) = attempts.next() else {
            return Err(ParseError::new(format_args!(
                "{} is not a move; write a4, Nc14, bxa5 or b16c14",
                quoted(text)
            ))
            .into());
        };
        match likeliest {
            Err(MoveError::Illegal { .. }) => attempts.find(Result::is_ok).unwrap_or(likeliest),
            _ => likeliest,
        }
    }

    fn resolve(&self, reading: MovePattern) -> Result<Move, MoveError<Violation>> {
        let fits = |&from: &Square| self.role_at(from).is_some_and(|role| reading.fits(from, role));
        let meant: Vec<Move> =
            Square::among(self.sides[self.turn]).filter(fits).map(|from| reading.played_from(from)).collect();
        let judge = |chosen: Move| match self.check(chosen) {
            Ok(()) if reading.captures && !self.is_capture(chosen) => {
                Err(Violation::NothingToCapture(chosen.to))
            }
            verdict => verdict,
        };
        let legal: Vec<Move> = meant.iter().copied().filter(|&chosen| judge(chosen).is_ok()).collect();
        let written = |moves: Vec<Move>| moves.into_iter().map(|chosen| self.write_short(chosen)).collect();
        match legal[..] {
            [only] => return Ok(only),
            [_, _, ..] => return Err(MoveError::Ambiguous(written(legal))),
            [] => {}
        }
        let faults = meant.iter().filter_map(|&chosen| judge(chosen).err());
        let nobody = reading.long_move().map_or(Violation::NoSuchMan, |long| Violation::NotOwnMan(long.from));
        let rule =
            faults.min_by_key(|rule| matches!(rule, Violation::Unreachable { .. } | Violation::FullCircle));
        let theirs = |legal: &Move| meant.iter().any(|chosen| chosen.from == legal.from);
        let mut candidates: Vec<Move> = self.legal_moves().iter().copied().filter(theirs).collect();
        if candidates.iter().any(|legal| legal.to == reading.to) {
            candidates.retain(|legal| legal.to == reading.to);
        } else if candidates.is_empty() {
            candidates
                .extend(self.legal_moves().iter().filter(|legal| legal.to == reading.to || self.is_check()));
        }
        Err(MoveError::Illegal { rule: rule.unwrap_or(nobody), candidates: written(candidates) })
    }

    pub(crate) fn write_short(&self, chosen: Move) -> String {
        let Move { from, to, promotion } = chosen;
        let legal = self.legal_moves();
        let Some(role) = self.role_at(from).filter(|_| legal.contains(&chosen)) else {
            return chosen.to_string();
        };
        let alike = if role.is_pawn() { self.pawns() } else { self.all(role) } & !from.bit();
        let rivals = || legal.iter().filter(|other| other.to == to && alike & other.from.bit() != 0);
        let shares_ring = rivals().any(|other| other.from.ring() == from.ring());
        let shares_sector = rivals().any(|other| other.from.sector() == from.sector());
        let (letter, ring, cross) =
            (role.letter(), from.ring_letter(), if self.is_capture(chosen) { "x" } else { "" });
        let travel = match (role.is_pawn(), shares_ring) {
            (true, true) => format!("{from}{}{to}", if cross.is_empty() { "-" } else { cross }),
            (true, false) if cross.is_empty() => to.to_string(),
            (true, false) => format!("{ring}x{to}"),
            (false, false) if rivals().next().is_none() => format!("{letter}{cross}{to}"),
            (false, false) => format!("{letter}{ring}{cross}{to}"),
            (false, true) if shares_sector => format!("{letter}{from}{cross}{to}"),
            (false, true) => format!("{letter}{}{cross}{to}", from.sector() + 1),
        };
        let promotion = promotion.map(|role| format!("={}", role.letter())).unwrap_or_default();
        let after = self.play_unchecked(chosen);
        let check = match after.is_check() {
            true if after.is_checkmate() => "#",
            true => "+",
            false => "",
        };
        format!("{travel}{promotion}{check}")
    }
}

impl FromStr for Move {
    type Err = ParseError;

    /// Reads the long notation. The short one needs a position: see `read_move`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let long = readings(text).into_iter().find_map(|reading| reading.long_move());
        long.ok_or_else(|| {
            ParseError::new(format_args!("{} is not a long move, such as b16c14 or a7a8q", quoted(text)))
        })
    }
}
