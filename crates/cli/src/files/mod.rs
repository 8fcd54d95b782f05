//! Every file is read and written here.

mod identity;
mod writing;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::exit::{Failure, Outcome};
pub(crate) use identity::{allow_replacing, is_same_file, protect, refuse_clashes};
pub(crate) use writing::{remove, unwritable, write, write_with};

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

/// Reads a file, or for `-` standard input. No output may replace the file afterwards.
pub(crate) fn read_bytes(path: &Path) -> Outcome<Vec<u8>> {
    protect(path);
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit + 1).read_to_end(&mut bytes);
    let length = match is_standard_input(path) {
        true => read(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read(&mut file)),
    };
    length.map_err(|error| match error.kind() {
        ErrorKind::NotFound => Failure::in_file(path, "no such file; check the name and the folder"),
        ErrorKind::IsADirectory => Failure::in_file(path, "this is a folder; name a file in it"),
        _ => Failure::in_file(path, format_args!("cannot be read: {error}")),
    })?;
    if bytes.len() as u64 > limit {
        return Err(Failure::in_file(path, format_args!("larger than the limit of {MAX_MEGABYTES} MB")));
    }
    Ok(bytes)
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn read_text(path: &Path) -> Outcome<String> {
    if extension(path) == "xmpuzzle" {
        let cause = "this is a BurrTools file, which is not read; type the pieces as cells in a .txt file";
        return Err(Failure::in_file(path, cause));
    }
    let text = stomakhion_text::decode(&read_bytes(path)?);
    if text.contains('\0') {
        let cause = "this is not text, or is UTF-16 without a byte-order mark; save it as UTF-8";
        return Err(Failure::in_file(path, cause));
    }
    Ok(text)
}

/// Reads a text file and parses it. A fault is reported with the file's name.
pub(crate) fn parse<T, E: Display>(path: &Path, parser: impl FnOnce(&str) -> Result<T, E>) -> Outcome<T> {
    parser(&read_text(path)?).map_err(|error| Failure::in_file(path, error))
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
