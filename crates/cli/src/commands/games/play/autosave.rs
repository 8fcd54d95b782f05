//! Saves the game, however the program ends.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stomakhion::game::Game;

use super::PlayableGame;
use crate::exit::{Failure, Outcome};
use crate::files;
use crate::interrupt::{self, Catch};
use crate::output::terminal;

pub(super) struct Autosave {
    state: Arc<Mutex<State>>,
    _on_interrupt: Catch,
}

struct State {
    game_name: &'static str,
    record: String,
    file: Option<PathBuf>,
    is_saved: bool,
    is_finished: bool,
    /// False for a game between computers, which its seed can reproduce.
    must_be_saved: bool,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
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

impl Autosave {
    /// `file`, if there is one, already holds the game, and may be written over.
    pub(super) fn new<P: PlayableGame>(game: &Game<P>, file: Option<PathBuf>, must_be_saved: bool) -> Self {
        let (record, is_finished) = (game.to_string(), game.outcome().is_some());
        let state = State { game_name: P::GAME, record, file, is_saved: true, is_finished, must_be_saved };
        let state = Arc::new(Mutex::new(state));
        let shared = Arc::clone(&state);
        let _on_interrupt = interrupt::catch(move || {
            // The lock is held to the end, so that no move is made after the last one saved.
            let mut state = lock(&shared);
            terminal::note("");
            state.save_on_exit();
            interrupt::exit();
        });
        Self { state, _on_interrupt }
    }

    pub(super) fn update<P: PlayableGame>(&self, game: &Game<P>) {
        let mut state = lock(&self.state);
        (state.record, state.is_finished, state.is_saved) =
            (game.to_string(), game.outcome().is_some(), false);
        if let Some(Err(failure)) = state.file.take().map(|file| state.save_as(&file)) {
            state.must_be_saved = true;
            terminal::warn(failure);
        }
    }

    /// Keeps the record in `file` from now on, or else in its present file or a new one.
    pub(super) fn save(&self, file: Option<&Path>) -> Outcome<PathBuf> {
        let mut state = lock(&self.state);
        let file =
            file.map(Path::to_owned).or_else(|| state.file.clone()).unwrap_or_else(|| state.unused_name());
        if state.must_be_saved && !state.file.as_deref().is_some_and(|own| is_same_file(own, &file)) {
            refuse_to_replace(&file)?;
        }
        state.save_as(&file).map(|()| file)
    }

    /// The record of a finished game that has no file, for the caller to show.
    pub(super) fn take_unsaved(&self) -> Option<String> {
        let mut state = lock(&self.state);
        (!std::mem::replace(&mut state.is_saved, true)).then(|| state.record.clone())
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        lock(&self.state).save_on_exit();
    }
}

impl State {
    fn save_as(&mut self, file: &Path) -> Outcome<()> {
        files::write(file, self.record.as_bytes())?;
        (self.file, self.is_saved) = (Some(file.to_owned()), true);
        Ok(())
    }

    fn unused_name(&self) -> PathBuf {
        let mut names = (1..).map(|number: u64| PathBuf::from(format!("{}-{number}.txt", self.game_name)));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    fn save_on_exit(&mut self) {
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
