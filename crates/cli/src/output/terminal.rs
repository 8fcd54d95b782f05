//! Results to standard output; notes, warnings and progress to standard error.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::Duration;

use anstream::AutoStream;
use indicatif::{MultiProgress, ProgressBar};
use serde::Serialize;
use stomakhion_text::controls_shown;

use crate::exit::{Failure, Outcome};

/// Like `println!`, but a closed pipe or a full disk is an `Outcome`, not a panic.
macro_rules! outln {
    () => { $crate::output::terminal::print_line("") };
    ($($arg:tt)*) => { $crate::output::terminal::print_line(format_args!($($arg)*)) };
}
pub(crate) use outln;

/// Control characters are shown and not sent, since names and keys come from people's files.
pub(crate) fn print_line(line: impl Display) -> Outcome<()> {
    write_line(io::stdout().lock(), controls_shown(&line.to_string()))
}

/// For our own text with escape sequences in it, which a Windows console must first be told to obey.
pub(crate) fn print_styled(line: impl Display) -> Outcome<()> {
    write_line(AutoStream::always(io::stdout().lock()), line)
}

fn write_line(mut out: impl Write, line: impl Display) -> Outcome<()> {
    writeln!(out, "{line}").map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::bad_input(format_args!("cannot write to standard output: {error}")),
    })
}

pub(crate) fn to_json(value: &impl Serialize) -> Outcome<String> {
    serde_json::to_string(value).map_err(Failure::bad_input)
}

pub(crate) fn print_json(value: &impl Serialize) -> Outcome<()> {
    print_line(to_json(value)?)
}

pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", controls_shown(&message.to_string()));
}

/// For a remark on a file that one command may read several times.
pub(crate) fn note_once(message: String) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().is_ok_and(|mut said| said.insert(message.clone())) {
        note(message);
    }
}

pub(crate) fn wrote(path: &Path) {
    note(format_args!("Wrote {}", path.display()));
}

pub(crate) fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

/// Whether the terminal understands no escape sequence.
pub(crate) fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|kind| kind == "dumb")
}

pub(crate) fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && !is_dumb()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

static SPINNERS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Hides any spinner while `print` runs, so that the two do not mix.
pub(crate) fn above_progress<T>(print: impl FnOnce() -> T) -> T {
    SPINNERS.suspend(print)
}

/// Runs `work`. If it is slow and someone is watching, shows `describe()` beside a spinner meanwhile.
pub(crate) fn with_progress<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() || is_dumb() {
        return work();
    }
    let (running, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = SPINNERS.add(ProgressBar::new_spinner());
            while finished.recv_timeout(Duration::from_millis(200)) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(controls_shown(&describe()).into_owned());
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let result = work();
        drop(running);
        result
    })
}
