//! A file is written whole or not at all: as a draft beside it, which then takes its place.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::identity::{behind_links, refuse_clashes};
use crate::exit::{Failure, Outcome};
use crate::interrupt;

/// Writes the whole file or, on any failure, leaves what was there. Missing folders are created.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    write_with(path, |out| out.write_all(bytes).map_err(|error| unwritable(path, &error)))
}

/// As [`write()`], for contents that `fill` makes as it goes. If it fails, the file is left as it was.
pub(crate) fn write_with<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Outcome<T>) -> Outcome<T> {
    let failed = |error: io::Error| unwritable(path, &error);
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        let result = fill(&mut out)?;
        out.flush().map(|()| result).map_err(failed)
    };
    if path.starts_with("-") {
        return Err(Failure::in_file(path, "this cannot be written to standard output; name a file"));
    }
    // A device or a pipe cannot be replaced.
    if path.metadata().is_ok_and(|old| !old.is_file()) {
        return fill(&File::create(path).map_err(failed)?);
    }
    let real = behind_links(path).ok_or_else(|| Failure::in_file(path, "its links go round in a circle"))?;
    let folder = real.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    refuse_clashes([path])?;
    fs::create_dir_all(folder).map_err(failed)?;
    let old = replaceable(path)?;

    let mut unfinished = interrupt::unfinished_file();
    let mut builder = tempfile::Builder::new();
    let draft =
        builder.prefix(".stomakhion").make_in(folder, |draft| File::create_new(draft)).map_err(failed)?;
    *unfinished = Some(draft.path().to_owned());
    drop(unfinished);

    if let Some(old) = &old {
        draft.as_file().set_permissions(old.permissions()).map_err(failed)?;
    }
    let result = fill(draft.as_file())?;
    if old.is_some() {
        // Otherwise a power cut could lose the old contents and the new.
        draft.as_file().sync_all().map_err(failed)?;
    }
    draft.persist(real).map(|_| result).map_err(|refusal| failed(refusal.error))
}

/// Removes a file that this run wrote and no longer needs. If it stays, no harm is done.
pub(crate) fn remove(path: &Path) {
    let _ = fs::remove_file(path);
}

/// The file that is there now, if any, unless it must be kept.
fn replaceable(path: &Path) -> Outcome<Option<Metadata>> {
    let Ok(old) = path.metadata() else { return Ok(None) };
    if old.permissions().readonly() {
        return Err(Failure::in_file(
            path,
            "this file is read-only, and is left as it is; choose another name",
        ));
    }
    Ok(Some(old))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::in_file(
        path,
        format_args!("cannot be written ({}); nothing was changed, so try another place", error.kind()),
    )
}
