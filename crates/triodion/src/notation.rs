//! A position as text: `WB./WWW/BB./WWB.B./BBB/WWB/.W. w 0 0 a1a4a7 -`.

use std::fmt::{self, Write};

use stomakhion_game::support::{parse_count, parse_side, quoted, split_fields, tidy};
use stomakhion_game::{ParseError, Side};

use crate::board::Points;
use crate::position::PIECES;
use crate::{BoardPoint, Line, Position, Rules};

fn letter(piece: Option<Side>) -> char {
    piece.map_or('.', |side| side.letter().to_ascii_uppercase())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..7).rev() {
            BoardPoint::on_rank(rank).try_for_each(|point| f.write_char(letter(self.piece_at(point))))?;
            f.write_char(if rank > 0 { '/' } else { ' ' })?;
        }
        let [white, black] =
            Side::BOTH.map(|side| self.ban(side).map_or("-".into(), |line| line.to_string()));
        write!(f, "{} {} {} {white} {black}", self.turn.letter(), self.hands[0], self.hands[1])
    }
}

pub(crate) fn parse(text: &str, rules: Rules) -> Result<Position, ParseError> {
    let text = tidy(text).replace('…', "...");
    let [board, turn, white_hand, black_hand, white_ban, black_ban] = split_fields(
        &text,
        ["board", "side to move", "White's hand", "Black's hand", "White's ban", "Black's ban"],
    )?;
    let hand = |field, what| parse_count(field, what, PIECES.into()).map(|count| count as u8);
    let ban = |field: &str, side| match field {
        "-" => Ok(0),
        _ => field
            .parse()
            .map(|Line(points)| points)
            .map_err(|error| ParseError::new(format_args!("{side}'s ban: {error}"))),
    };
    let position = Position {
        pieces: parse_board(board)?,
        turn: parse_side(turn)?,
        hands: [hand(white_hand, "White's hand")?, hand(black_hand, "Black's hand")?],
        bans: [ban(white_ban, Side::White)?, ban(black_ban, Side::Black)?],
        rules,
    };
    fault(&position).map_or(Ok(position), |fault| Err(ParseError::new(fault)))
}

fn parse_board(board: &str) -> Result<[Points; 2], ParseError> {
    let ranks = board.split('/').count();
    if ranks != 7 {
        return Err(ParseError::new(format_args!("the board needs 7 ranks joined by /, not {ranks}")));
    }
    let mut pieces = [0; 2];
    for (rank, written) in (0..7).rev().zip(board.split('/')) {
        let wrong =
            |cause: &str| ParseError::new(format_args!("rank {}, {}: {cause}", rank + 1, quoted(written)));
        let points = BoardPoint::on_rank(rank).count();
        if written.chars().count() != points {
            return Err(wrong(&format!("this rank has {points} points")));
        }
        for (point, letter) in BoardPoint::on_rank(rank).zip(written.chars()) {
            match letter {
                'W' | 'w' => pieces[Side::White] |= point.bit(),
                'B' | 'b' => pieces[Side::Black] |= point.bit(),
                '.' => {}
                _ => return Err(wrong(&format!("write W, B or . for {point}"))),
            }
        }
    }
    Ok(pieces)
}

/// What makes a position impossible.
fn fault(position: &Position) -> Option<String> {
    let ([white, black], turn) = (position.hands, position.turn);
    for side in Side::BOTH {
        let count = position.remaining(side);
        if count > PIECES.into() {
            return Some(format!("{side} has {count} pieces on the board and in hand; the most is {PIECES}"));
        }
        if count < 3 && side != turn {
            return Some(format!("{side} has just moved, so cannot have fewer than three pieces"));
        }
    }
    if [white, black] != [0, 0] && black != white + turn as u8 {
        let due = ["be equal", "be one greater for Black, or both empty"][turn];
        return Some(format!("the hands are {white} and {black}, but with {turn} to move they must {due}"));
    }
    Side::BOTH.into_iter().find_map(|side| {
        let Line(line) = position.ban(side)?;
        let cause = if !position.rules.bans {
            "only the byzantine rules have bans"
        } else if black > 0 {
            "there are no bans while pieces are being placed"
        } else if (position.pieces[side] & line).count_ones() != 2 || position.empty() & line == 0 {
            "the line must hold two of that side's pieces and an empty point"
        } else {
            return None;
        };
        Some(format!("{side}'s ban on {}: {cause}", Line(line)))
    })
}
