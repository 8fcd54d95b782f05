//! The files that this command has read, so that no output replaces one.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

static INPUTS: Mutex<BTreeSet<Identity>> = Mutex::new(BTreeSet::new());

/// The same for every path and link that leads to one file.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = std::path::PathBuf;

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<Identity> {
    path.canonicalize().ok()
}

fn inputs() -> MutexGuard<'static, BTreeSet<Identity>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn remember(path: &Path) {
    inputs().extend(identity(path));
}

pub(super) fn is_input(path: &Path) -> bool {
    identity(path).is_some_and(|file| inputs().contains(&file))
}

/// Lets a file be written although it was read, as the record of a resumed game is.
pub(crate) fn allow_replacing(path: &Path) {
    if let Some(file) = identity(path) {
        inputs().remove(&file);
    }
}
