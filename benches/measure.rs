//! Timing, and one line of results.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The best of up to fifty runs, as many as fit in about a second: noise only ever adds time.
pub(crate) fn best_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let started = Instant::now();
    let mut best = Duration::MAX;
    for _ in 0..50 {
        let run = Instant::now();
        black_box(work());
        best = best.min(run.elapsed());
        if started.elapsed() > Duration::from_secs(1) {
            break;
        }
    }
    best
}

/// The best times on one thread and on two. The runs alternate, so that a slow spell of the machine falls on both.
pub(crate) fn on_one_and_two_threads<T: Send>(work: impl Fn() -> T + Sync) -> [Duration; 2] {
    let started = Instant::now();
    let mut best = [Duration::MAX; 2];
    while started.elapsed() < Duration::from_secs(15) {
        for (best, threads) in best.iter_mut().zip(1..) {
            *best = on_threads(threads, || best_time(&work)).min(*best);
        }
    }
    best
}

pub(crate) fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread pool").install(work)
}

/// The most that the process holds during `work`, where Linux can say.
pub(crate) fn peak_megabytes<T>(work: impl FnOnce() -> T) -> Option<u64> {
    const RESET_PEAK: &str = "5";
    std::fs::write("/proc/self/clear_refs", RESET_PEAK).ok()?;
    black_box(work());
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}

/// Prints how many times faster `ours` is than `theirs`, beside the least ratio that we aim for.
pub(crate) fn report(work: &str, ours: Duration, peer: &str, theirs: Duration, goal: f64) {
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    let verdict = if ratio >= goal { "met" } else { "MISSED" };
    println!(
        "  {work}: {ours:.2?}; {peer}: {theirs:.2?}; {ratio:.3} times as fast (goal {goal:.3}, {verdict})"
    );
}
