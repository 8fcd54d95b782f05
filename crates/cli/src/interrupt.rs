//! Ctrl-C, SIGTERM or a closed terminal ends the program at once, unless a command has something to report or save first.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, panic, process, thread};

use stomakhion::solver::Watch;

use crate::exit::Status;

type Response = Box<dyn FnOnce() + Send>;

static RESPONSE: Mutex<Option<Response>> = Mutex::new(None);
static UNFINISHED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);
static HAPPENED: AtomicBool = AtomicBool::new(false);

/// A panic elsewhere must not keep a game from being saved or a draft from being removed, so poison is ignored.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn install() {
    // This fails if a signal was set to be ignored, as SIGHUP is by `nohup`, and SIGINT in a script's background job.
    if ctrlc::try_set_handler(handle).is_err() {
        #[cfg(unix)]
        if is_hangup_ignored() {
            let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block();
        }
        // If no handler can be set, Ctrl-C still ends the program in the system's own way.
        let _ = ctrlc::set_handler(handle);
    }
}

/// Only unsafe code can ask the system. A child inherits an ignored signal, so it survives one just if we would.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let child = process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    !child.is_ok_and(|child| child.status.code().is_none())
}

fn handle() {
    HAPPENED.store(true, Ordering::SeqCst);
    let response = locked(&RESPONSE).take();
    response.map_or_else(|| exit(), |respond| respond());
}

/// Ends the program as interrupted, and leaves no half-written file.
pub(crate) fn exit() -> ! {
    // The lock is held to the end, so that no other draft is begun.
    let unfinished = unfinished_file();
    if let Some(draft) = &*unfinished {
        // It is gone already if it has taken its file's place.
        let _ = fs::remove_file(draft);
    }
    process::exit(Status::Interrupted.code().into())
}

/// While the result lives, the first Ctrl-C calls `respond` on another thread instead of ending the program.
pub(crate) fn catch(respond: impl FnOnce() + Send + 'static) -> Catch {
    *locked(&RESPONSE) = Some(Box::new(respond));
    Catch
}

#[must_use]
pub(crate) struct Catch;

impl Drop for Catch {
    fn drop(&mut self) {
        *locked(&RESPONSE) = None;
    }
}

/// The result of `work`, unless it outlasts the stop of `watch` by more than a moment. It is then left to end alone.
///
/// Decoders and polygon libraries never look at a watch, and one call on an intricate drawing can take seconds.
pub(crate) fn unless_overdue<T: Send + 'static>(
    watch: &Watch,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    const POLL: Duration = Duration::from_millis(10);
    const GRACE: Duration = Duration::from_millis(140);
    let (running, ended) = mpsc::channel::<()>();
    let worker = thread::spawn(move || {
        let _running = running;
        work()
    });
    let runs_for = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    while runs_for(POLL) {
        if watch.is_stopped() && runs_for(GRACE) {
            return None;
        }
    }
    Some(worker.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
}

/// The latest draft of a file, for [`exit`] to remove.
pub(crate) fn unfinished_file() -> MutexGuard<'static, Option<PathBuf>> {
    locked(&UNFINISHED_FILE)
}

/// The status of work that was cut short, by Ctrl-C or else by its time limit.
pub(crate) fn cut_short() -> Status {
    unless_interrupted(Status::Undecided)
}

/// Whether Ctrl-C was pressed.
pub(crate) fn has_happened() -> bool {
    HAPPENED.load(Ordering::SeqCst)
}

/// `status`, unless Ctrl-C was pressed.
pub(crate) fn unless_interrupted(status: Status) -> Status {
    if has_happened() { Status::Interrupted } else { status }
}
