//! The studio's engine: the library's answers to the page's requests, which are JSON.
//!
//! It keeps nothing between requests, so the page can end its worker at any time and start another. The format is
//! private to this crate and `crates/page/web/studio`.

mod design;
mod games;
mod print;
#[cfg(target_arch = "wasm32")]
mod worker;

use std::error::Error;

use serde::Deserialize;
use serde_json::Value;

pub use games::{GAMES, described};

/// An error's text is shown to the user.
pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// Hands the page an answer, which may be followed by a better one.
type Tell<'a> = &'a (dyn Fn(Value) + Sync);

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case")]
enum Request {
    Design(design::Request),
    Print(print::Request),
    Game(games::Request),
}

/// Answers a request about a `file`, which may be empty. It gives the file to save, if the request is for one.
///
/// # Errors
///
/// If the file cannot be read, or the request cannot be met.
pub fn run(request: &str, file: &[u8], tell: Tell<'_>) -> Outcome<Vec<u8>> {
    match serde_json::from_str(request)? {
        Request::Design(request) => request.run(file, tell).map(|()| Vec::new()),
        Request::Print(request) => request.run(tell),
        Request::Game(request) => request.run(file).map(tell).map(|()| Vec::new()),
    }
}
