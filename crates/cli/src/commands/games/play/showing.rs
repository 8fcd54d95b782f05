//! Showing the game: on the console, or as a stream of lines.

use std::fmt::Display;

use stomakhion::game::{Annotations, Side};

use super::super::screen;
use super::PlayableGame;
use super::console::Frame;
use super::game_loop::{GameLoop, is_forced};
use super::questions::Question;
use crate::exit::Outcome;
use crate::output::terminal;

impl<P: PlayableGame> GameLoop<P> {
    pub(super) fn title(&self) -> String {
        format!("{}, {} rules.", P::TITLE, self.game.start().rules())
    }

    /// Who played what, after `plies` turns.
    pub(super) fn report(&self, plies: usize) -> Option<String> {
        let (before, turn) = (self.game.position_after(plies)?, self.game.turns().get(plies)?);
        let remark = if is_forced(before, turn.throw()) { " (forced)" } else { "" };
        Some(format!("{}: {}{remark}", before.turn(), self.game.describe_turn(plies)?))
    }

    fn annotations(&self, throw: Option<P::Throw>) -> Annotations<P> {
        let mut annotations = self.game.annotations_after(self.game.turns().len());
        annotations.throw = throw;
        annotations
    }

    /// The board for standard output, from Black's side if the only person plays Black.
    fn chart(&self, annotations: &Annotations<P>) -> String {
        let side = if matches!(self.levels, [Some(_), None]) { Side::Black } else { Side::White };
        self.game.position().chart_in(screen::chart_style(side), annotations)
    }

    pub(super) fn frame(&self, question: &Question<P>) -> Frame {
        let mut annotations = self.annotations(question.throw);
        if let Some(owed) = &question.owed {
            annotations.last_move = Some(owed.typed);
            annotations.marks = owed.choices.iter().map(|&(victim, _)| victim).collect();
        }
        let [white, black] = self
            .levels
            .map(|level| level.map_or("person".into(), |level| format!("computer, level {level}")));
        let plies = self.game.turns().len();
        let last_turns = (plies.saturating_sub(2)..plies).filter_map(|plies| self.report(plies));
        Frame {
            heading: format!("{} White: {white}. Black: {black}.", self.title()),
            board: self.chart(&annotations),
            news: last_turns.chain(question.advice.clone()).collect(),
        }
    }

    /// Draws the console's screen with no question on it.
    pub(super) fn draw(&mut self, words: &str) -> Outcome<()> {
        let frame = self.frame(&Question::new("", None).advising(words));
        self.console.as_mut().map_or(Ok(()), |console| console.draw(&frame))
    }

    /// Prints the board, unless the console shows it anyway.
    pub(super) fn show(&mut self, throw: Option<P::Throw>) -> Outcome<()> {
        let annotations = self.annotations(throw);
        match self.console {
            Some(_) => Ok(()),
            None if self.json => self.say(format!("\n{}", self.game.position().chart(&annotations))),
            None => terminal::print_styled(format_args!("\n{}", self.chart(&annotations))),
        }
    }

    pub(super) fn say(&mut self, words: impl Display) -> Outcome<()> {
        if let Some(console) = &mut self.console {
            console.note(&words.to_string());
            return Ok(());
        }
        if self.json {
            terminal::note(words);
            return Ok(());
        }
        terminal::print_line(words)
    }
}
