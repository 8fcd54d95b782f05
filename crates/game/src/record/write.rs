//! Writes a record: one numbered move, with its reply, to a line.

use std::fmt::{self, Display};

use super::FORMAT;
use crate::{Game, Position, Side, Throw};

impl<P: Position> Game<P> {
    /// The turn after `plies` others, with its number, as in `12. d2` or `12... 256: pass`.
    #[doc(hidden)]
    pub fn describe_turn(&self, plies: usize) -> Option<String> {
        let dots = [".", "..."][self.position_after(plies)?.turn()];
        Some(format!("{}{dots} {}", self.number_of(plies), self.written_turn(plies)?))
    }

    pub(super) fn number_of(&self, plies: usize) -> usize {
        self.start().move_number() as usize + (plies + self.start().turn() as usize) / 2
    }

    fn written_turn(&self, plies: usize) -> Option<String> {
        let turn = self.turns().get(plies)?;
        let written = self.position_after(plies)?.write_move(turn.played());
        Some(if P::Throw::CERTAIN.is_some() { written } else { format!("{}: {written}", turn.throw()) })
    }

    /// The tags, and the comment before the first turn.
    fn write_head(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start();
        writeln!(f, "[Format \"{FORMAT}\"]\n[Game \"{}\"]\n[Rules \"{}\"]", P::GAME, start.rules())?;
        if *start != P::start(start.rules()) {
            writeln!(f, "[Start \"{start}\"]")?;
        }
        if let Some(seed) = self.seed() {
            writeln!(f, "[Seed \"{seed}\"]")?;
        }
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        writeln!(f, "[Result \"{}\"]", self.score())?;
        if !self.preface.is_empty() {
            write!(f, "\n{{{}}}", self.preface)?;
        }
        Ok(())
    }

    /// A turn with the gap before it and its comment.
    fn entry(&self, plies: usize) -> String {
        let turn = &self.turns()[plies];
        let is_reply = plies > 0 && turn.after().turn() == Side::White;
        let (gap, text) =
            if is_reply { ("  ", self.written_turn(plies)) } else { ("\n", self.describe_turn(plies)) };
        let comment =
            if turn.comment().is_empty() { String::new() } else { format!(" {{{}}}", turn.comment()) };
        format!("{gap}{}{comment}", text.unwrap_or_default())
    }

    fn score(&self) -> &'static str {
        self.outcome().map_or("*", |outcome| outcome.score())
    }
}

impl<P: Position> Display for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RecordText::new(self).fmt(f)
    }
}

/// The record of a game in progress, in which each turn is put into words only once.
#[derive(Debug, Default)]
pub struct RecordText {
    head: String,
    turns: Vec<String>,
    score: &'static str,
}

impl RecordText {
    /// The record so far.
    pub fn new<P: Position>(game: &Game<P>) -> Self {
        let mut record = Self::default();
        record.update(game);
        record
    }

    /// Catches up with the same game, in which turns have been either played or taken back, but not both.
    pub fn update<P: Position>(&mut self, game: &Game<P>) {
        (self.head, self.score) = (fmt::from_fn(|f| game.write_head(f)).to_string(), game.score());
        self.turns.truncate(game.turns().len());
        self.turns.extend((self.turns.len()..game.turns().len()).map(|plies| game.entry(plies)));
    }
}

impl Display for RecordText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.head)?;
        self.turns.iter().try_for_each(|turn| f.write_str(turn))?;
        writeln!(f, "\n{}", self.score)
    }
}
