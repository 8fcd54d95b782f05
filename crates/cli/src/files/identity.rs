//! Whether two paths lead to one file, so that no output replaces an input or another output.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use crate::exit::{Failure, Outcome};
use crate::interrupt::locked;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// The files that this command has read.
static INPUTS: Mutex<BTreeSet<Identity>> = Mutex::new(BTreeSet::new());

/// The same for every path and link that leads to one file, whether or not it exists yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

fn identity(path: &Path) -> Identity {
    let real = resolved(&behind_links(path).unwrap_or_else(|| path.to_owned()));
    #[cfg(unix)]
    if let Ok(file) = real.metadata() {
        use std::os::unix::fs::MetadataExt;
        return Identity::Inode(file.dev(), file.ino());
    }
    Identity::Path(real)
}

/// The canonical path that a file will have once its missing folders are made.
fn resolved(path: &Path) -> PathBuf {
    let mut real = Path::new(".").canonicalize().unwrap_or_default();
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

/// Where a link leads, even if nothing is there yet. `None` if links go round in a circle.
pub(super) fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = path.read_link() else { return Some(path) };
        path = path.parent()?.join(next);
    }
    None
}

pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    identity(one) == identity(other)
}

/// No output may replace this file from now on.
pub(crate) fn protect(input: &Path) {
    if input.is_file() {
        locked(&INPUTS).insert(identity(input));
    }
}

/// Lets a file be written although it was read, as the record of a resumed game is.
pub(crate) fn allow_replacing(path: &Path) {
    locked(&INPUTS).remove(&identity(path));
}

/// Refuses any output that is an input, or is named twice. Writing checks too, but only after the slow work.
pub(crate) fn refuse_clashes(outputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Outcome<()> {
    let mut named = BTreeSet::new();
    outputs.into_iter().try_for_each(|path| {
        let file = identity(path.as_ref());
        let victim = match locked(&INPUTS).contains(&file) {
            true => "an input of the command",
            false if !named.insert(file) => "another of its outputs",
            false => return Ok(()),
        };
        Err(Failure::in_file(path.as_ref(), format_args!("this would replace {victim}; choose another name")))
    })
}
