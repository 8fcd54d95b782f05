//! Compiles the library to WebAssembly.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use stomakhion_studio::Outcome;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const FLAGS: [&str; 3] = [
    "-Ctarget-feature=+simd128",
    // The stack that the program's main thread has.
    "-Clink-arg=-zstack-size=8388608",
    // Past this the engine stops with a message. Without a limit, a phone would close the whole page.
    "-Clink-arg=--max-memory=1073741824",
];

pub(crate) struct Engine {
    pub(crate) wasm: Vec<u8>,
    /// The script that wasm-bindgen writes to call it.
    pub(crate) glue: String,
}

pub(crate) fn build(root: &Path) -> Outcome<Engine> {
    let flags = FLAGS.into_iter().map(str::to_owned).chain(hidden_folders()).collect::<Vec<_>>();
    let status = Command::new("cargo")
        .args(["rustc", "--locked", "--package", env!("CARGO_PKG_NAME"), "--lib", "--crate-type", "cdylib"])
        .args(["--profile", "studio", "--target", TARGET, "--target-dir", "target"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .current_dir(root)
        .status()?;
    if !status.success() {
        return Err(format!(
            "the engine was not built; if its target is missing, run `rustup target add {TARGET}`"
        )
        .into());
    }
    let mut output = Bindgen::new()
        .input_path(root.join(format!("target/{TARGET}/studio/stomakhion_studio.wasm")))
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok(Engine { glue: output.js().to_owned(), wasm: output.wasm_mut().emit_wasm() })
}

/// An HTML comment that names what the engine holds of others' work.
pub(crate) fn credits(root: &Path) -> Outcome<String> {
    let tree = Command::new("cargo")
        .args(["tree", "--locked", "--package", env!("CARGO_PKG_NAME"), "--target", TARGET])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}: {l}"])
        .current_dir(root)
        .output()?;
    if !tree.status.success() {
        return Err(String::from_utf8_lossy(&tree.stderr).into());
    }
    let tree = String::from_utf8(tree.stdout)?;
    let others = tree.lines().filter(|line| !line.starts_with("stomakhion") && !line.ends_with("(*)"));
    let crates = Vec::from_iter(BTreeSet::from_iter(others)).join("\n");
    let (ours, fonts) = (env!("CARGO_PKG_LICENSE"), fs::read_to_string(root.join("LICENSE-FONTS"))?);
    Ok(format!(
        "<!--\nStomakhion: {ours}. Its engine holds these crates and fonts.\n\n{crates}\n\n{fonts}-->\n"
    ))
}

/// Panic messages name source files. These flags keep the builder's own folders out of them.
fn hidden_folders() -> impl Iterator<Item = String> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    registries
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| format!("--remap-path-prefix={}=", it.path().display()))
}
