//! Zatrikon's rules, each by name, a second opinion on the generator, and the opponent's endings.

mod laws;
mod mates;
mod named;
mod plain;

use stomakhion_zatrikon::{ParseError, Position, Rules, Square, prelude::*};

/// A position from a list of men such as `Ka1 pb10`, and the rest of its fields.
fn set_up(rules: Rules, men: &str, rest: &str) -> Result<Position, ParseError> {
    let mut rings = [['.'; 16]; 4];
    for (letter, square) in men.split(' ').map(|man| man.split_at(1)) {
        let square: Square = square.parse()?;
        rings[usize::from(square.ring())][usize::from(square.sector())] = letter.parse().unwrap();
    }
    let run = |cells: &[char]| if cells[0] == '.' { cells.len().to_string() } else { cells[0].to_string() };
    let board =
        rings.map(|ring| String::from_iter(ring.chunk_by(|a, b| [*a, *b] == ['.'; 2]).map(run))).join("/");
    Position::parse(&format!("{board} {rest}"), rules)
}
