//! Every file is read and written here.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::exit::{Failure, Outcome};
use crate::interrupt;

const MAX_MEGABYTES: u64 = 32;

/// The extension in lower case, or "" if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The files directly inside `path`, by name and without hidden ones. None, if it is not a folder that can be read.
pub(crate) fn in_folder(path: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

pub(crate) fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(|error| {
        match error.kind() {
            ErrorKind::NotFound => Failure::in_file(path, "no such file; check the name and the folder"),
            ErrorKind::IsADirectory => Failure::in_file(path, "this is a folder; name a file in it"),
            _ => Failure::in_file(path, format_args!("cannot be read: {error}")),
        }
    })?;
    if bytes.len() as u64 > limit {
        return Err(Failure::in_file(path, format_args!("larger than the limit of {MAX_MEGABYTES} MB")));
    }
    Ok(bytes)
}

pub(crate) fn read_text(path: &Path) -> Outcome<String> {
    let text = stomakhion_text::decode(&read_bytes(path)?);
    if text.contains('\0') {
        return Err(Failure::in_file(path, "this is not text that can be read; save it as UTF-8"));
    }
    Ok(text)
}

/// Reads a text file and parses it. A fault is reported with the file's name.
pub(crate) fn parse<T, E: Display>(path: &Path, parser: impl FnOnce(&str) -> Result<T, E>) -> Outcome<T> {
    parser(&read_text(path)?).map_err(|error| Failure::in_file(path, error))
}

/// Writes the whole file or, on any failure, leaves what was there. Missing folders are created.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    write_with(path, |out| out.write_all(bytes).map_err(|error| unwritable(path, &error)))
}

/// As [`write`], for contents that `fill` makes as it goes. If it fails, the file is left as it was.
pub(crate) fn write_with<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Outcome<T>) -> Outcome<T> {
    let failed = |error: io::Error| unwritable(path, &error);
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        let result = fill(&mut out)?;
        out.flush().map(|()| result).map_err(failed)
    };
    // Follow a link, so that it is the file behind it that changes.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::create(path).map_err(failed)?);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(failed)?;

    let _whole = interrupt::postpone();
    let draft = tempfile::Builder::new()
        .prefix(".stomakhion")
        .make_in(folder, |draft| File::create_new(draft))
        .map_err(failed)?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions()).map_err(failed)?;
    }
    let result = fill(draft.as_file())?;
    draft.persist(path).map(|_| result).map_err(|refusal| failed(refusal.error))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::in_file(
        path,
        format_args!("cannot be written ({}); nothing was changed, so try another place", error.kind()),
    )
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
