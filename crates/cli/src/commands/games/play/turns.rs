//! The turns of a game in the terminal.

use std::fmt::Display;
use std::io::{self, BufRead, Read};
use std::path::Path;

use serde::Serialize;
use stomakhion::game::{Game, Level, Side, Throw};

use super::super::diagram::GameStatus;
use super::super::setup::refusal;
use super::{Autosave, PlayableGame};
use crate::exit::{Failure, Outcome};
use crate::output::terminal;

const MAX_LINE_BYTES: u64 = 4096;
const COMMANDS: &str = "moves, hint, undo, board, save [FILE], resign or quit";

pub(super) struct GameLoop<P: PlayableGame> {
    pub(super) game: Game<P>,
    /// The computer's level on each side, or `None` for a person.
    pub(super) levels: [Option<Level>; 2],
    pub(super) seed: u64,
    pub(super) has_real_dice: bool,
    pub(super) json: bool,
    pub(super) autosave: Autosave,
}

/// What came of asking a person.
enum Reply<T> {
    Given(T),
    /// A command changed the game, so the question no longer stands.
    GameChanged,
    Quit,
}

#[derive(Serialize)]
struct Played {
    side: Side,
    #[serde(skip_serializing_if = "String::is_empty")]
    dice: String,
    r#move: String,
    position: String,
}

impl<P: PlayableGame> GameLoop<P> {
    pub(super) fn play(mut self) -> Outcome<()> {
        if self.levels.contains(&None) {
            self.help()?;
        }
        while self.game.outcome().is_none() {
            match self.turn()? {
                Reply::Given((throw, chosen)) => self.enter(throw, chosen)?,
                Reply::GameChanged => self.autosave.update(&self.game),
                Reply::Quit => break,
            }
        }
        if let Some(outcome) = self.game.outcome() {
            self.show(None)?;
            self.say(format_args!("{outcome}."))?;
            if let Some(record) = self.autosave.take_unsaved() {
                self.say(format_args!("\n{}", record.trim_end()))?;
            }
        }
        if self.json { terminal::print_json(&GameStatus::of(&self.game)) } else { Ok(()) }
    }

    fn turn(&mut self) -> Outcome<Reply<(P::Throw, P::Move)>> {
        let position = *self.game.position();
        let (side, level) = (position.turn(), self.levels[position.turn()]);
        let throw = match P::Throw::CERTAIN {
            None if self.has_real_dice => {
                match self.ask(&format!("What did {side} throw?"), None, |typed| {
                    typed.parse().map_err(|e| format!("{e}"))
                })? {
                    Reply::Given(throw) => throw,
                    Reply::GameChanged => return Ok(Reply::GameChanged),
                    Reply::Quit => return Ok(Reply::Quit),
                }
            }
            _ => P::Throw::seeded(self.seed, self.game.turns().len()),
        };
        // With one play or none, any level makes the only choice there is.
        if let Some(level) = level.or(is_forced(&position, throw).then_some(Level::WEAKEST)) {
            return Ok(level
                .choose(&self.game, throw, self.seed)
                .map_or(Reply::Quit, |chosen| Reply::Given((throw, chosen))));
        }
        self.show(Some(throw))?;
        let question =
            if P::HAS_DICE { format!("{side} to play {throw}:") } else { format!("{side} to move:") };
        let read = |typed: &str| position.read_move(throw, typed).map_err(|error| refusal(typed, &error));
        self.ask(&question, Some(throw), |typed| Ok((throw, read(typed)?)))
    }

    fn enter(&mut self, throw: P::Throw, chosen: P::Move) -> Outcome<()> {
        let before = *self.game.position();
        self.game.play_with(throw, chosen).map_err(Failure::bad_input)?;
        self.autosave.update(&self.game);
        let turn = self.game.describe_turn(self.game.turns().len() - 1).unwrap_or_default();
        let side = before.turn();
        self.say(format_args!("{side}: {turn}{}", if is_forced(&before, throw) { " (forced)" } else { "" }))?;
        if self.json {
            let position = self.game.position().to_string();
            terminal::print_json(&Played {
                side,
                dice: throw.to_string(),
                r#move: chosen.to_string(),
                position,
            })?;
        }
        Ok(())
    }

    /// Asks until `read` accepts the answer, obeying any commands meanwhile.
    fn ask<T>(
        &mut self,
        question: &str,
        throw: Option<P::Throw>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Outcome<Reply<T>> {
        loop {
            self.say(question)?;
            let Some(line) = read_line() else { return Ok(Reply::Quit) };
            let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            match (command.to_lowercase().as_str(), throw) {
                ("", _) => {}
                ("quit" | "exit", _) => return Ok(Reply::Quit),
                ("help" | "?", _) => self.help()?,
                ("board", _) => self.show(throw)?,
                ("save", _) => self.save(argument.trim().trim_matches('"'))?,
                ("undo", _) if self.undo() => return Ok(Reply::GameChanged),
                ("undo", _) => self.say("There is nothing to take back.")?,
                ("resign", _) => {
                    let side = self.game.position().turn();
                    let is_for_other = self.levels[side].is_some() && self.levels[!side].is_none();
                    self.game.declare(Some(if is_for_other { side } else { !side }));
                    return Ok(Reply::GameChanged);
                }
                ("moves" | "hint", None) => self.say("Throw the dice first.")?,
                ("moves", Some(throw)) => self.list("Legal", self.game.position().moves_with(throw))?,
                ("hint", Some(throw)) => {
                    self.list("Try", Level::STRONGEST.choose(&self.game, throw, self.seed))?
                }
                _ => match read(&line) {
                    Ok(answer) => return Ok(Reply::Given(answer)),
                    Err(reason) => self.say(format_args!("{reason}. Type help for help."))?,
                },
            }
        }
    }

    /// Goes back to the last time that a person was asked anything.
    fn undo(&mut self) -> bool {
        let was_asked = |&plies: &usize| {
            let (before, throw) = (self.game.position_after(plies), self.game.turns()[plies].throw());
            let had_choice = |before: &P| self.levels[before.turn()].is_none() && !is_forced(before, throw);
            P::HAS_DICE && self.has_real_dice || before.is_some_and(had_choice)
        };
        let Some(kept) = (0..self.game.turns().len()).rfind(was_asked) else { return false };
        while self.game.turns().len() > kept {
            self.game.undo();
        }
        true
    }

    fn save(&self, name: &str) -> Outcome<()> {
        match self.autosave.save((!name.is_empty()).then(|| Path::new(name))) {
            Ok(file) => self.say(format_args!("The record is kept in {} from now on.", file.display())),
            Err(failure) => self.say(failure),
        }
    }

    fn list(&self, lead: &str, moves: impl IntoIterator<Item = P::Move>) -> Outcome<()> {
        let written = Vec::from_iter(moves.into_iter().map(|legal| self.game.position().write_move(legal)));
        self.say(format_args!("{lead}: {}", written.join(", ")))
    }

    fn help(&self) -> Outcome<()> {
        let rules = self.game.start().rules();
        let [white, black] = self.levels.map(|level| {
            level.map_or("a person".into(), |level| format!("the computer, at level {level} of 5"))
        });
        self.say(format_args!("{}, {rules} rules. White is {white}; Black is {black}.", P::TITLE))?;
        self.say(format_args!("Type {}.\nOr type {COMMANDS}.", P::SAMPLE_MOVES))
    }

    fn show(&self, throw: Option<P::Throw>) -> Outcome<()> {
        let mut annotations = self.game.annotations_after(self.game.turns().len());
        annotations.throw = throw;
        self.say(format_args!("\n{}", self.game.position().chart(&annotations)))
    }

    fn say(&self, words: impl Display) -> Outcome<()> {
        if self.json {
            terminal::note(words);
            return Ok(());
        }
        terminal::print_line(words)
    }
}

/// Whether the dice leave no choice, so that the play is entered for the player.
fn is_forced<P: PlayableGame>(position: &P, throw: P::Throw) -> bool {
    P::HAS_DICE && position.moves_with(throw).len() < 2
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
