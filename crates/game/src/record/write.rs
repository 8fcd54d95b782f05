//! Writes a record: one numbered move, with its reply, to a line.

use std::fmt::{self, Display};

use super::FORMAT;
use crate::{Game, Position, Side, Throw};

impl<P: Position> Game<P> {
    /// The turn after `plies` others, with its number, as in `12. d2` or `12... 256: pass`.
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
}

impl<P: Position> Display for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, score) = (self.start(), self.outcome().map_or("*", |outcome| outcome.score()));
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
        writeln!(f, "[Result \"{score}\"]")?;
        if !self.preface.is_empty() {
            write!(f, "\n{{{}}}", self.preface)?;
        }
        for (plies, turn) in self.turns().iter().enumerate() {
            let is_reply = plies > 0 && turn.after().turn() == Side::White;
            let (gap, text) =
                if is_reply { ("  ", self.written_turn(plies)) } else { ("\n", self.describe_turn(plies)) };
            write!(f, "{gap}{}", text.unwrap_or_default())?;
            if !turn.comment().is_empty() {
                write!(f, " {{{}}}", turn.comment())?;
            }
        }
        writeln!(f, "\n{score}")
    }
}
