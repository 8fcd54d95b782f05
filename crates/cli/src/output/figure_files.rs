//! Keeping a figure that was found for a drawing.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use stomakhion::silhouette::Drawing;
use stomakhion::{Puzzle, Target, catalogue};

use crate::exit::{Failure, Outcome};
use crate::files;

pub(crate) fn check_names(paths: &[PathBuf]) -> Outcome<()> {
    match paths.iter().find(|path| !matches!(files::extension(path).as_str(), "toml" | "svg")) {
        Some(path) => {
            Err(Failure::in_file(path, "end the name in .toml for the exact figure, or .svg for the outline"))
        }
        None => Ok(()),
    }
}

/// Writes `outline` to an SVG file, and `target` to any other.
pub(crate) fn save(path: &Path, target: &Target, outline: &Drawing, puzzle: &Puzzle) -> Outcome<()> {
    let text = match files::extension(path).as_str() {
        "svg" => outline.to_svg(),
        _ if catalogue::is_built_in(puzzle) => target.clone().with_puzzle(puzzle.name()).to_toml(),
        _ => target.to_toml(),
    };
    files::write(path, text.as_bytes())
}

/// In a batch `out/report.png` becomes `out/report-cat.png`, `out/report-fox.png` and so on.
pub(crate) fn names(path: &Path, designs: &[PathBuf], is_batch: bool) -> Vec<PathBuf> {
    if !is_batch {
        return vec![path.to_owned()];
    }
    let (prefix, extension) = (files::stem(path), files::extension(path));
    let mut used = HashSet::new();
    let name = |design: &PathBuf| {
        let plain = files::stem(design);
        let mut choices =
            [plain.clone()].into_iter().chain((2_usize..).map(|number| format!("{plain}-{number}")));
        let own = choices.find(|choice| used.insert(choice.to_lowercase())).unwrap_or_default();
        path.with_file_name(format!("{prefix}-{own}.{extension}"))
    };
    designs.iter().map(name).collect()
}
