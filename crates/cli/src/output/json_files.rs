//! Saving JSON: an arrangement that can be opened again, or lines as they are made.

use std::io::Write;
use std::path::Path;

use stomakhion::solver::Saved;

use crate::exit::{Failure, Outcome};
use crate::files;

/// Writes `json` and a line end to `out`, which is the file at `path`.
pub(crate) fn write_line(out: &mut dyn Write, path: &Path, json: &str) -> Outcome<()> {
    writeln!(out, "{json}").map_err(|error| files::unwritable(path, &error))
}

/// Writes an arrangement with all that `verify` needs to `out`, which is the file at `path`.
pub(crate) fn write_saved(out: &mut dyn Write, path: &Path, saved: &Saved) -> Outcome<()> {
    let json = saved.to_json();
    // Turning a piece lengthens its numbers, perhaps past a limit.
    Saved::from_json(&json).map_err(|error| {
        Failure::bad_input(format_args!("the solution is not saved, since it would not open again: {error}"))
    })?;
    out.write_all(json.as_bytes()).map_err(|error| files::unwritable(path, &error))
}
