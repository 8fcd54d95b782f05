//! Saves the game after every move, since a program may be ended without warning, as when Windows closes its window.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use stomakhion::game::Game;
use stomakhion_game::support::RecordText;

use super::PlayableGame;
use crate::exit::{Failure, Outcome};
use crate::files::{self, is_same_file};
use crate::interrupt::{self, Catch, locked};
use crate::output::terminal;

/// Computers move faster than a file can be written, so their game is saved only this often, and at its end.
const COMPUTERS_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Autosave {
    state: Arc<Mutex<State>>,
    _on_interrupt: Catch,
}

struct State {
    game_name: &'static str,
    record: RecordText,
    file: Option<PathBuf>,
    /// The file's state when this game last read or wrote it.
    stamp: Option<Stamp>,
    /// Whether nobody asked for the file, so that it goes once the record is somewhere else.
    is_provisional: bool,
    /// Once a write has failed, no provisional file is tried, or every move would repeat the warning.
    has_failed: bool,
    is_saved: bool,
    saved_at: Instant,
    is_finished: bool,
    /// False for a game between computers, which its seed can reproduce.
    must_be_saved: bool,
}

/// When a file was changed, and its length.
type Stamp = (SystemTime, u64);

fn stamp(file: &Path) -> Option<Stamp> {
    let metadata = file.metadata().ok().filter(Metadata::is_file)?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// The file may hold another game, which would be lost.
fn refuse_to_replace(file: &Path) -> Outcome<()> {
    match file.metadata() {
        Ok(old) if old.is_file() && old.len() > 0 => {
            Err(Failure::in_file(file, "this file exists, and is left as it is; choose another name"))
        }
        _ => Ok(()),
    }
}

/// Whoever gives such a name expects a page or a picture.
fn refuse_other_formats(file: &Path) -> Outcome<()> {
    let advice = match files::extension(file).as_str() {
        "html" | "htm" => "To play in a browser, open the studio",
        "pdf" | "svg" | "png" | "jpg" | "jpeg" | "dxf" | "stl" => {
            "`replay` draws a record, and `board` prints the board"
        }
        _ => return Ok(()),
    };
    Err(Failure::in_file(
        file,
        format_args!("a game's record is plain text, so end the name in .txt. {advice}"),
    ))
}

impl Autosave {
    /// `file`, if there is one, already holds the game, and may be written over. A signal saves the game, calls
    /// `before_exit` and ends the program.
    pub(super) fn new<P: PlayableGame>(
        game: &Game<P>,
        file: Option<PathBuf>,
        must_be_saved: bool,
        before_exit: impl FnOnce() + Send + 'static,
    ) -> Self {
        let state = Arc::new(Mutex::new(State {
            game_name: P::GAME,
            record: RecordText::new(game),
            stamp: file.as_deref().and_then(stamp),
            file,
            is_provisional: false,
            has_failed: false,
            is_saved: true,
            saved_at: Instant::now(),
            is_finished: game.outcome().is_some(),
            must_be_saved,
        }));
        let shared = Arc::clone(&state);
        let _on_interrupt = interrupt::catch(move || {
            // The lock is held to the end, so that no move is made after the last one saved.
            let mut state = locked(&shared);
            terminal::note("");
            state.save_on_exit();
            before_exit();
            interrupt::exit();
        });
        Self { state, _on_interrupt }
    }

    /// Follows a turn or an undo. After a failure, the game gets a new file when the program ends.
    pub(super) fn update<P: PlayableGame>(&self, game: &Game<P>) -> Outcome<()> {
        let mut state = locked(&self.state);
        state.record.update(game);
        (state.is_finished, state.is_saved) = (game.outcome().is_some(), false);
        if state.file.is_none() && state.must_be_saved && !state.has_failed {
            (state.file, state.is_provisional) = (Some(state.unused_name()), true);
        }
        let is_due =
            state.must_be_saved || state.is_finished || state.saved_at.elapsed() >= COMPUTERS_INTERVAL;
        if is_due { state.save_again() } else { Ok(()) }
    }

    /// Keeps the record in `file` from now on, or else in its present file or a new one.
    pub(super) fn save(&self, file: Option<&Path>) -> Outcome<PathBuf> {
        let mut state = locked(&self.state);
        state.leave_changed_file();
        let file =
            file.map(Path::to_owned).or_else(|| state.file.clone()).unwrap_or_else(|| state.unused_name());
        let is_new = !state.file.as_deref().is_some_and(|own| is_same_file(own, &file));
        if is_new {
            refuse_other_formats(&file)?;
            if state.must_be_saved {
                refuse_to_replace(&file)?;
            }
        }
        let provisional = state.file.clone().filter(|_| state.is_provisional && is_new);
        state.save_as(&file)?;
        state.is_provisional = false;
        provisional.iter().for_each(|file| files::remove(file));
        Ok(file)
    }

    /// The record of a game for which nobody asked for a file, for the caller to show.
    pub(super) fn unfiled_record(&self) -> Option<String> {
        let state = locked(&self.state);
        (state.is_provisional || !state.is_saved).then(|| state.record.to_string())
    }

    /// Follows the showing of the [`unfiled_record`](Self::unfiled_record), which then needs no file.
    pub(super) fn record_was_shown(&self) {
        let mut state = locked(&self.state);
        state.is_saved = true;
        if state.is_provisional {
            state.file.take().iter().for_each(|file| files::remove(file));
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        locked(&self.state).save_on_exit();
    }
}

impl State {
    fn save_as(&mut self, file: &Path) -> Outcome<()> {
        files::write(file, self.record.to_string().as_bytes())?;
        self.stamp = stamp(file);
        (self.file, self.is_saved, self.saved_at) = (Some(file.to_owned()), true, Instant::now());
        Ok(())
    }

    /// Another game or an editor may have written to the file. It then keeps that, and this game takes a new name.
    fn leave_changed_file(&mut self) {
        let is_changed = |file: &mut PathBuf| stamp(file).is_some_and(|now| Some(now) != self.stamp);
        if self.file.take_if(is_changed).is_some() {
            (self.file, self.is_provisional, self.is_saved) = (Some(self.unused_name()), false, false);
        }
    }

    /// Brings the file, if there is one, up to date.
    fn save_again(&mut self) -> Outcome<()> {
        if !self.is_saved {
            self.leave_changed_file();
        }
        let Some(file) = self.file.take_if(|_| !self.is_saved) else { return Ok(()) };
        self.save_as(&file).inspect_err(|_| (self.must_be_saved, self.has_failed) = (true, true))
    }

    fn unused_name(&self) -> PathBuf {
        let mut names = (1..).map(|number: u64| PathBuf::from(format!("{}-{number}.txt", self.game_name)));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    fn save_on_exit(&mut self) {
        self.save_again().unwrap_or_else(terminal::warn);
        if !self.is_saved && self.must_be_saved && self.save_as(&self.unused_name()).is_err() {
            terminal::note(format_args!(
                "The game could not be saved, so here is its record:\n{}",
                self.record
            ));
        }
        match self.file.as_deref().map(Path::display) {
            Some(file) if self.is_finished => terminal::note(format_args!("The record is in {file}.")),
            Some(file) => {
                terminal::note(format_args!("Saved. To go on: stomakhion {} play \"{file}\"", self.game_name))
            }
            None => {}
        }
    }
}
