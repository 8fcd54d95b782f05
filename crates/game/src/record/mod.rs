//! A game as text: tags, numbered moves, comments and a result.

mod claim;
mod lexer;
mod numbering;
mod read;
mod tags;
mod write;

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thiserror::Error;

use crate::{Game, Position};
pub use write::RecordText;

/// The version of the format that is written, and the newest that can be read.
const FORMAT: u32 = 1;

/// The first fault in a record, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}, column {column}: {message}")]
pub struct RecordError {
    line: usize,
    column: usize,
    message: String,
    is_malformed: bool,
}

impl RecordError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Whether the record could not be read, as opposed to telling of a game that breaks the rules.
    #[doc(hidden)]
    pub fn is_malformed(&self) -> bool {
        self.is_malformed
    }
}

#[derive(Clone, Copy, Debug)]
struct Location {
    line: usize,
    column: usize,
}

impl Location {
    fn malformed(self, message: impl Display) -> RecordError {
        RecordError { line: self.line, column: self.column, message: message.to_string(), is_malformed: true }
    }

    fn illegal(self, message: impl Display) -> RecordError {
        RecordError { is_malformed: false, ..self.malformed(message) }
    }
}

impl<P: Position> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, P: Position> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::notation::serial::deserialize_text(deserializer)
    }
}
