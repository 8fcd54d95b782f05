//! Builds the studio as one HTML file: `cargo run -p stomakhion-studio [FILE]`.

mod engine;
mod page;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use stomakhion_studio::Outcome;

fn build() -> Outcome<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let path = env::args_os().nth(1).map_or_else(|| root.join("target/studio.html"), PathBuf::from);
    let html = page::html(&root, &engine::build(&root)?)? + &engine::credits(&root)?;
    fs::write(&path, &html).map_err(|error| format!("{}: {error}", path.display()))?;
    eprintln!("Wrote {}: {:.2} MB", path.display(), html.len() as f64 / 1e6);
    Ok(())
}

fn main() -> ExitCode {
    build().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
