//! Reading what people type.

use crate::{ParseError, Side};

/// Undoes a word processor's work on dashes, crosses and slashes, and trims the ends.
pub fn tidy(text: &str) -> String {
    let plain = |letter| match letter {
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '⁄' | '∕' => '/',
        other => other,
    };
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').chars().map(plain).collect()
}

/// Someone's text for a message: quoted, cut short, and with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("'{shown}{}'", if text.chars().nth(LONGEST).is_some() { "..." } else { "" })
}

/// The fields of a position, which `names` lists for the message.
pub fn split_fields<'a, const N: usize>(text: &'a str, names: [&str; N]) -> Result<[&'a str; N], ParseError> {
    Vec::from_iter(text.split_whitespace().take(N + 1)).try_into().map_err(|_| {
        let found = text.split_whitespace().count();
        ParseError::new(format_args!("a position has {N} fields ({}), not {found}", names.join(", ")))
    })
}

/// The side to move.
pub fn parse_side(field: &str) -> Result<Side, ParseError> {
    match field {
        "w" | "W" => Ok(Side::White),
        "b" | "B" => Ok(Side::Black),
        _ => Err(ParseError::new(format_args!("the side to move is {}; write w or b", quoted(field)))),
    }
}

/// A whole number from 0 to `most`.
pub fn parse_count(field: &str, what: impl std::fmt::Display, most: u32) -> Result<u32, ParseError> {
    field.parse().ok().filter(|&count| count <= most).ok_or_else(|| {
        ParseError::new(format_args!("{what} is {}; write a number from 0 to {most}", quoted(field)))
    })
}
