//! What the page's worker calls, and what it provides.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    fn tell(answer: &str);
    fn panicked(message: &str);
}

/// As [`crate::run`]. An error is thrown as a string, and a panic ends in a trap.
#[wasm_bindgen]
#[allow(unreachable_pub, reason = "JavaScript calls it")]
pub fn run(request: &str, file: &[u8]) -> Result<Vec<u8>, String> {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
    crate::run(request, file, &|answer| tell(&answer.to_string())).map_err(|error| error.to_string())
}
