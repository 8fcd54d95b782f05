//! A game at a terminal: the board stays in one place, with the talk under it and a line to edit.

use std::io::{self, ErrorKind, IsTerminal};
use std::mem::{replace, take};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::super::screen::{self, wrapped};
use crate::exit::Outcome;
use crate::output::terminal;

/// In a terminal too low for the board, this many lines of talk still go under it.
const LEAST_ROOM: usize = 3;

/// What stays on the screen during a question.
pub(super) struct Frame {
    pub(super) heading: String,
    pub(super) board: String,
    /// The last turns and what to do next. The first lines give way when there is no room.
    pub(super) news: Vec<String>,
}

pub(super) struct Console {
    editor: DefaultEditor,
    /// What was said since the last question.
    notes: Vec<String>,
    has_drawn: bool,
    pub(super) is_interrupted: bool,
}

impl Console {
    /// `None` unless both the input and the output are a terminal.
    pub(super) fn open() -> Option<Self> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return None;
        }
        // Bracketed paste would be one more mode for a signal to leave behind.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = DefaultEditor::with_config(config).ok()?;
        Some(Self { editor, notes: Vec::new(), has_drawn: false, is_interrupted: false })
    }

    /// Keeps words to show with the next question.
    pub(super) fn note(&mut self, words: &str) {
        self.notes.extend(wrapped(words));
    }

    pub(super) fn draw(&mut self, frame: &Frame) -> Outcome<()> {
        let (mut lines, room) = top_of(frame);
        let mut talk = Vec::from_iter(frame.news.iter().flat_map(|line| wrapped(line)));
        talk.extend_from_slice(&self.notes);
        // Two more rows are for the way to resume and the shell's prompt.
        if talk.len() + 2 < room {
            lines.push(String::new());
        }
        lines.extend(talk.drain(talk.len().saturating_sub(room)..));
        self.replace_screen(&lines)
    }

    /// The line that is typed, or `None` if the input has ended. Notes too long to go under the board come first,
    /// as pages of their own.
    pub(super) fn ask(&mut self, frame: &Frame, prompt: &str) -> Outcome<Option<String>> {
        if self.notes.len() > top_of(frame).1 {
            let notes = take(&mut self.notes);
            for page in notes.chunks(screen::size().1.saturating_sub(2).max(LEAST_ROOM)) {
                self.replace_screen(&[page, &[String::new()]].concat())?;
                match self.read_line("Press Enter to go on:") {
                    Some(line) if line.is_empty() => {}
                    answer => return Ok(answer),
                }
            }
        }
        self.draw(frame)?;
        self.notes.clear();
        Ok(self.read_line(prompt))
    }

    /// Any of `lines` that a user wrote must have been through [`wrapped`].
    fn replace_screen(&mut self, lines: &[String]) -> Outcome<()> {
        const CLEAR: &str = "\x1b[H\x1b[J";
        let start = match replace(&mut self.has_drawn, true) {
            _ if terminal::is_dumb() => "\n".to_owned(),
            true => CLEAR.to_owned(),
            // What was on the screen before the game scrolls away, and is not erased.
            false => "\n".repeat(screen::size().1) + CLEAR,
        };
        terminal::print_styled(start + &lines.join("\n"))
    }

    fn read_line(&mut self, prompt: &str) -> Option<String> {
        match self.editor.readline(format!("{prompt} ").as_str()) {
            Ok(line) => Some(line.trim().to_owned()),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Some('\u{fffd}'.into())
            }
            // The editor takes Ctrl-C as a key. Any other error means that the terminal has gone.
            Err(error) => {
                self.is_interrupted = matches!(error, ReadlineError::Interrupted);
                None
            }
        }
    }
}

/// The heading and the board, and how many rows are left between them and the prompt.
fn top_of(frame: &Frame) -> (Vec<String>, usize) {
    let mut lines = wrapped(&frame.heading);
    lines.extend(frame.board.lines().map(str::to_owned));
    let room = screen::size().1.saturating_sub(lines.len() + 1).max(LEAST_ROOM);
    (lines, room)
}

/// Returns a function that puts the terminal's modes back as they are now. The line editor does so itself, unless a
/// signal ends the program while it waits.
#[cfg(unix)]
pub(super) fn keep_modes() -> impl FnOnce() + Send {
    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};

    let modes = tcgetattr(io::stdin()).ok();
    move || {
        // Setting them from a background job would stop it, so they are set only if they have changed.
        if let Some(modes) = modes.filter(|modes| tcgetattr(io::stdin()).is_ok_and(|now| now != *modes)) {
            let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &modes);
        }
    }
}

#[cfg(not(unix))]
pub(super) fn keep_modes() -> impl FnOnce() + Send {
    || ()
}
