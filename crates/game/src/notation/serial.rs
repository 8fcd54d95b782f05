//! Serde by way of each type's notation.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Position;

#[derive(Serialize, Deserialize)]
struct PositionFields {
    rules: String,
    position: String,
}

/// Reads a string and parses it.
pub fn deserialize_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// Writes a position with its rules, which its notation leaves out.
pub fn serialize_position<S: Serializer>(position: &impl Position, to: S) -> Result<S::Ok, S::Error> {
    PositionFields { rules: position.rules().to_string(), position: position.to_string() }.serialize(to)
}

/// Reads what [`serialize_position`] writes.
pub fn deserialize_position<'de, P: Position, D: Deserializer<'de>>(from: D) -> Result<P, D::Error> {
    let PositionFields { rules, position } = PositionFields::deserialize(from)?;
    rules.parse().and_then(|rules| P::parse(&position, rules)).map_err(D::Error::custom)
}
