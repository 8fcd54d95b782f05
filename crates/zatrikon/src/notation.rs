//! A position as text: `RP4drrp4DR/NP4dnnp4DN/BP4dbbp4DB/KP4dqkp4DQ w - 0 1`.

use std::fmt;

use stomakhion_game::support::{parse_count, parse_side, quoted, split_fields, tidy};
use stomakhion_game::{ParseError, Side};

use crate::square::RING_A;
use crate::{Chessman, Direction, Position, Role, Rules, Square};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ring in 0..4 {
            let men: Vec<Option<Chessman>> =
                Square::among(RING_A << ring).map(|square| self.piece_at(square)).collect();
            for run in men.chunk_by(|first, second| first.or(*second).is_none()) {
                match run[0] {
                    Some(man) => write!(f, "{}", man.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if ring < 3 { "/" } else { " " })?;
        }
        let en_passant = self.en_passant.map_or("-".into(), |square| square.to_string());
        write!(f, "{} {en_passant} {} {}", self.turn.letter(), self.clock, self.move_number)
    }
}

pub(crate) fn parse(text: &str, rules: Rules) -> Result<Position, ParseError> {
    let text = tidy(text);
    let [board, turn, en_passant, clock, move_number] =
        split_fields(&text, ["rings", "side to move", "en passant square", "clock", "move number"])?;
    let counter = |field, what| parse_count(field, what, u16::MAX.into()).map(|count| count as u16);
    let mut position = Position {
        roles: [0; 7],
        sides: [0; 2],
        turn: parse_side(turn)?,
        en_passant: None,
        clock: counter(clock, "the clock")?,
        move_number: counter(move_number, "the move number")?.max(1),
        rules,
    };
    let rings = board.split('/').count();
    if rings != 4 {
        return Err(ParseError::new(format_args!("the board needs 4 rings joined by /, not {rings}")));
    }
    for ((ring, name), written) in (0..).zip('a'..).zip(board.split('/')) {
        fill_ring(&mut position, ring, written)
            .map_err(|cause| ParseError::new(format_args!("ring {name}, {}: {cause}", quoted(written))))?;
    }
    check_men(&position).map_err(ParseError::new)?;
    if en_passant != "-" {
        let wrong = |cause: &dyn fmt::Display| {
            ParseError::new(format_args!("the en passant square: {cause}; write - for none"))
        };
        let crossed = en_passant.parse().map_err(|error| wrong(&error))?;
        check_crossing(&position, crossed).map_err(|cause| wrong(&cause))?;
        position.offer_en_passant(crossed);
    }
    Ok(position)
}

fn fill_ring(position: &mut Position, ring: u8, mut written: &str) -> Result<(), String> {
    let mut sector = 0;
    while let Some(letter) = written.chars().next() {
        let square = Square::new(ring, sector).ok_or("it has more than 16 squares")?;
        let digits = written.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            let run = written[..digits].parse::<u8>().ok().filter(|run| (1..=16).contains(run));
            sector += run.ok_or("a run of empty squares is from 1 to 16 long")?;
        } else {
            let role = Role::from_letter(letter)
                .ok_or_else(|| format!("write one of KQRBNPD, or a number, for {square}"))?;
            position.put(
                square,
                Chessman { side: if letter.is_uppercase() { Side::White } else { Side::Black }, role },
            );
            sector += 1;
        }
        written = &written[digits.max(1)..];
    }
    if sector == 16 { Ok(()) } else { Err(format!("it has {sector} squares, not 16")) }
}

fn check_men(position: &Position) -> Result<(), String> {
    for side in Side::BOTH {
        let kings = (position.all(Role::King) & position.sides[side]).count_ones();
        if kings != 1 {
            return Err(format!("{side} needs one king, and has {kings}"));
        }
        for direction in Direction::BOTH {
            let pawns = position.all(Role::Pawn(direction)) & position.sides[side];
            let road: u64 = (0..6).map(|steps| direction.advance(direction.home(side), steps)).sum();
            let (misplaced, cause) = match position.rules {
                Rules::CIRCULAR => (pawns & !road, "is behind its home, or on or past its goal"),
                Rules::SHATRANJ => (
                    pawns & direction.advance(position.oncoming_pawns(direction, side), -1),
                    "stands head-on to one of its own colour, so both would have been removed",
                ),
                _ => continue,
            };
            if let Some(square) = Square::among(misplaced).next() {
                return Err(format!("the pawn on {square} {cause}"));
            }
        }
    }
    let waiting = !position.turn;
    if position.is_king_attacked(waiting) {
        return Err(format!(
            "{waiting}'s king on {} is in check, but {waiting} has just moved",
            position.king(waiting)
        ));
    }
    Ok(())
}

fn check_crossing(position: &Position, crossed: Square) -> Result<(), String> {
    if position.rules != Rules::MODERN {
        return Err("only the modern rules have en passant".into());
    }
    let side = !position.turn;
    let has_crossed = |direction: Direction| {
        let (origin, end) = (crossed.ahead(-direction.step()).bit(), crossed.ahead(direction.step()));
        origin & direction.home(side) != 0
            && (origin | crossed.bit()) & position.occupied() == 0
            && position.piece_at(end) == Some(Chessman { side, role: Role::Pawn(direction) })
    };
    match Direction::BOTH.into_iter().any(has_crossed) {
        true => Ok(()),
        false => Err(format!("no pawn of {side}'s can just have crossed {crossed}")),
    }
}
