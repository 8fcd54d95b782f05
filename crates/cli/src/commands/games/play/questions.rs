//! Asking a person, and the words that they may type instead of an answer.

use std::fmt::Display;
use std::io::{self, BufRead, Read};
use std::path::Path;

use stomakhion::game::Level;

use super::super::catalogue::CaptureOwed;
use super::super::rules;
use super::PlayableGame;
use super::game_loop::{GameLoop, is_forced};
use crate::exit::{Failure, Outcome};

const MAX_LINE_BYTES: u64 = 4096;
const COMMANDS: &str = "moves, hint, undo, board, save [FILE], resign or quit";
const CONSOLE_COMMANDS: &str = "rules, moves, hint, undo, save [FILE], resign, quit or help";

pub(super) struct Question<P: PlayableGame> {
    prompt: String,
    /// The dice, once they are thrown.
    pub(super) throw: Option<P::Throw>,
    /// A line for the console to show above the prompt.
    pub(super) advice: Option<String>,
    /// The move to be finished, if that is the question.
    pub(super) owed: Option<CaptureOwed<P>>,
}

impl<P: PlayableGame> Question<P> {
    pub(super) fn new(prompt: impl Display, throw: Option<P::Throw>) -> Self {
        Self { prompt: prompt.to_string(), throw, advice: None, owed: None }
    }

    pub(super) fn advising(self, advice: impl Display) -> Self {
        Self { advice: Some(advice.to_string()), ..self }
    }
}

/// Why a turn ended without a move.
pub(super) enum Break {
    /// A command changed the game, so the question no longer stands.
    GameChanged,
    Quit,
    Failed(Failure),
}

impl From<Failure> for Break {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl<P: PlayableGame> GameLoop<P> {
    /// Asks until `read` accepts the answer, obeying any commands meanwhile.
    pub(super) fn ask<T>(
        &mut self,
        question: &Question<P>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Break> {
        let throw = question.throw;
        loop {
            let line = self.answer_to(question)?.ok_or(Break::Quit)?;
            let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            match (command.to_lowercase().as_str(), throw) {
                ("quit" | "exit", _) => return Err(Break::Quit),
                ("help" | "?", _) => self.help()?,
                ("rules", _) => self.say(rules::explained::<P>(self.game.start().rules()).join("\n"))?,
                ("board", _) => self.show(throw)?,
                ("save", _) => self.save(argument.trim().trim_matches('"'))?,
                ("undo", _) if question.owed.is_some() || self.undo() => return Err(Break::GameChanged),
                ("undo", _) => self.say("There is nothing to take back.")?,
                ("resign", _) => {
                    let side = self.game.position().turn();
                    let is_for_other = self.levels[side].is_some() && self.levels[!side].is_none();
                    self.game.declare(Some(if is_for_other { side } else { !side }));
                    return Err(Break::GameChanged);
                }
                ("moves" | "hint", None) => self.say("Throw the dice first.")?,
                ("moves", Some(throw)) => self.list("Legal", self.game.position().moves_with(throw))?,
                ("hint", Some(throw)) => {
                    self.list("Try", Level::STRONGEST.choose(&self.game, throw, self.seed))?
                }
                _ => match read(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(_) if line.is_empty() => {}
                    Err(reason) => self.say(format_args!("{reason}. Type help for help."))?,
                },
            }
        }
    }

    /// The line that is typed, or `None` at the end of the input.
    fn answer_to(&mut self, question: &Question<P>) -> Outcome<Option<String>> {
        let frame = self.console.is_some().then(|| self.frame(question));
        match self.console.as_mut().zip(frame) {
            Some((console, frame)) => console.ask(&frame, &question.prompt),
            None => self.say(&question.prompt).map(|()| read_line()),
        }
    }

    /// Goes back to the last time that a person was asked anything.
    fn undo(&mut self) -> bool {
        let was_asked = |&plies: &usize| {
            let (before, throw) = (self.game.position_after(plies), self.game.turns()[plies].throw());
            let had_choice = |before: &P| {
                self.levels[before.turn()].is_none() && (self.console.is_some() || !is_forced(before, throw))
            };
            P::HAS_DICE && self.has_real_dice || before.is_some_and(had_choice)
        };
        let Some(kept) = (0..self.game.turns().len()).rfind(was_asked) else { return false };
        while self.game.turns().len() > kept {
            self.game.undo();
        }
        true
    }

    fn save(&mut self, name: &str) -> Outcome<()> {
        match self.autosave.save((!name.is_empty()).then(|| Path::new(name))) {
            Ok(file) => self.say(format_args!("The record is kept in {} from now on.", file.display())),
            Err(failure) => self.say(failure),
        }
    }

    fn list(&mut self, lead: &str, moves: impl IntoIterator<Item = P::Move>) -> Outcome<()> {
        let space = if self.console.is_some() { "\u{a0}" } else { " " };
        let write = |legal| self.game.position().write_move(legal).replace(' ', space);
        let written = Vec::from_iter(moves.into_iter().map(write));
        self.say(format_args!("{lead}: {}", written.join(", ")))
    }

    pub(super) fn help(&mut self) -> Outcome<()> {
        if self.console.is_none() {
            let [white, black] = self.levels.map(|level| {
                level.map_or("a person".into(), |level| format!("the computer, at level {level} of 5"))
            });
            self.say(format!("{} White is {white}; Black is {black}.", self.title()))?;
        }
        let commands = if self.console.is_some() { CONSOLE_COMMANDS } else { COMMANDS };
        self.say(format_args!("Type {}.\nOr type {commands}.", P::SAMPLE_MOVES))
    }
}

/// The next line, trimmed and cut to a sane length, or `None` at the end of the input.
fn read_line() -> Option<String> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(stomakhion_text::decode(&bytes).trim().to_owned())
}
