//! The turns of a game.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use stomakhion::game::{Level, Side, Throw};

use super::super::catalogue::CaptureOwed;
use super::super::diagram::GameStatus;
use super::super::setup::refusal;
use super::PlayableGame;
use super::game_loop::{GameLoop, is_forced};
use super::questions::{Break, Question};
use crate::exit::{Failure, Outcome, Status};
use crate::output::terminal;

/// How long a person sees their own move before the computer's reply joins it.
const PAUSE: Duration = Duration::from_millis(600);

enum Typed<P: PlayableGame> {
    Move(P::Move),
    CaptureOwed(CaptureOwed<P>),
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
    pub(super) fn play(mut self) -> Outcome {
        if self.levels.contains(&None) && !(self.console.is_some() && self.game.outcome().is_some()) {
            self.help()?;
        }
        while self.game.outcome().is_none() {
            match self.turn() {
                Ok((throw, chosen)) => self.enter(throw, chosen)?,
                Err(Break::GameChanged) => self.keep_record(),
                Err(Break::Quit) => break,
                Err(Break::Failed(failure)) => return Err(failure),
            }
        }
        if let Some(outcome) = self.game.outcome() {
            self.announce(&format!("{outcome}."))?;
        }
        if self.json {
            terminal::print_json(&GameStatus::of(&self.game))?;
        }
        let is_interrupted = self.console.as_ref().is_some_and(|console| console.is_interrupted);
        Ok(if is_interrupted { Status::Interrupted } else { Status::Yes })
    }

    /// Shows the last board and the result. On a terminal they come last, so that they stay in sight.
    fn announce(&mut self, result: &str) -> Outcome<()> {
        if self.console.is_some() {
            // The record is not printed, so it keeps its file.
            return self.draw(result);
        }
        let mut record = self.autosave.unfiled_record().map(|record| format!("\n{}", record.trim_end()));
        if let Some(record) = record.take_if(|_| !self.json && io::stdout().is_terminal()) {
            self.say(record)?;
        }
        self.show(None)?;
        self.say(result)?;
        record.map_or(Ok(()), |record| self.say(record))?;
        self.autosave.record_was_shown();
        Ok(())
    }

    fn turn(&mut self) -> Result<(P::Throw, P::Move), Break> {
        let throw = self.throw()?;
        let position = *self.game.position();
        let chosen = match self.levels[position.turn()] {
            Some(level) => self.computers_move(level, throw)?,
            None if is_forced(&position, throw) => self.forced_move(throw)?,
            None => self.persons_move(throw)?,
        };
        Ok((throw, chosen))
    }

    fn throw(&mut self) -> Result<P::Throw, Break> {
        let side = self.game.position().turn();
        if P::HAS_DICE && self.has_real_dice {
            let question = Question::new(format_args!("What did {side} throw?"), None);
            return self.ask(&question, |typed| typed.parse().map_err(|error| format!("{error}")));
        }
        if P::HAS_DICE && self.console.is_some() && self.levels[side].is_none() {
            let question = Question::new(format_args!("{side}, press Enter to throw:"), None);
            self.ask(&question, |typed| match typed.to_lowercase().as_str() {
                "" | "throw" | "roll" => Ok(()),
                _ => Err("Throw the dice first".to_owned()),
            })?;
        }
        Ok(P::Throw::seeded(self.seed, self.game.turns().len()))
    }

    fn computers_move(&mut self, level: Level, throw: P::Throw) -> Result<P::Move, Break> {
        let started = Instant::now();
        if self.console.is_some() {
            self.draw(&format!("{} is thinking...", self.game.position().turn()))?;
        }
        let chosen = level.choose(&self.game, throw, self.seed);
        if self.console.is_some() {
            thread::sleep(PAUSE.saturating_sub(started.elapsed()));
        }
        chosen.ok_or(Break::Quit)
    }

    /// The only play there is. A person at the console sees their dice before it is made.
    fn forced_move(&mut self, throw: P::Throw) -> Result<P::Move, Break> {
        let position = *self.game.position();
        let only = position.moves_with(throw).pop().or(P::PASS).ok_or(Break::Quit)?;
        if self.console.is_none() || self.has_real_dice {
            return Ok(only);
        }
        let (advice, prompt) = match Some(only) == P::PASS {
            true => ("No number can be used".to_owned(), "Press Enter to pass:"),
            false => (format!("The only play is {only}"), "Press Enter to play it:"),
        };
        let question = Question::new(prompt, Some(throw))
            .advising(format_args!("{} throws {throw}. {advice}.", position.turn()));
        self.ask(
            &question,
            |typed| if typed.is_empty() { Ok(only) } else { read_move(&position, throw, typed) },
        )
    }

    fn persons_move(&mut self, throw: P::Throw) -> Result<P::Move, Break> {
        let (position, has_console) = (*self.game.position(), self.console.is_some());
        let side = position.turn();
        self.show(Some(throw))?;
        let question = match position.moves_with(throw).first().filter(|_| P::HAS_DICE) {
            Some(example) => Question::new(format_args!("{side} to play {throw}:"), Some(throw))
                .advising(format_args!("Type a play such as {example}, or moves to see them all.")),
            None => Question::new(format_args!("{side} to move:"), Some(throw)),
        };
        let read = |typed: &str| match position.capture_owed(typed).filter(|_| has_console) {
            Some(owed) => Ok(Typed::CaptureOwed(owed)),
            None => read_move(&position, throw, typed).map(Typed::Move),
        };
        match self.ask(&question, read)? {
            Typed::Move(chosen) => Ok(chosen),
            Typed::CaptureOwed(owed) => self.capture(throw, owed),
        }
    }

    /// Asks which piece a move takes. A whole move is an answer too, since that is what a hint gives.
    fn capture(&mut self, throw: P::Throw, owed: CaptureOwed<P>) -> Result<P::Move, Break> {
        let (position, choices) = (*self.game.position(), owed.choices.clone());
        let victims = Vec::from_iter(choices.iter().map(|(victim, _)| victim.to_string())).join(", ");
        let mut question = Question::new("Which piece do you take?", Some(throw))
            .advising(format_args!("{} makes a three! You may take a marked piece: {victims}.", owed.typed));
        question.owed = Some(owed);
        self.ask(&question, |typed| {
            let Ok(named) = typed.trim_start_matches(['x', 'X', ' ']).parse::<P::Place>() else {
                return read_move(&position, throw, typed);
            };
            let choice = choices.iter().find(|(victim, _)| *victim == named);
            choice
                .map(|&(_, whole)| whole)
                .ok_or_else(|| format!("There is no piece that you may take on {named}"))
        })
    }

    fn enter(&mut self, throw: P::Throw, chosen: P::Move) -> Outcome<()> {
        let side = self.game.position().turn();
        self.game.play_with(throw, chosen).map_err(Failure::bad_input)?;
        self.keep_record();
        if self.console.is_none() {
            self.say(self.report(self.game.turns().len() - 1).unwrap_or_default())?;
        }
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

    fn keep_record(&mut self) {
        match (self.autosave.update(&self.game), &mut self.console) {
            (Err(failure), Some(console)) => console.note(&format!("warning: {failure}")),
            (Err(failure), None) => terminal::warn(failure),
            (Ok(()), _) => {}
        }
    }
}

fn read_move<P: PlayableGame>(position: &P, throw: P::Throw, typed: &str) -> Result<P::Move, String> {
    position.read_move(throw, typed).map_err(|error| refusal(typed, &error))
}
