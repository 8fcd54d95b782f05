//! Folders of designs on the command line.

use std::path::{Path, PathBuf};

use crate::exit::{Failure, Outcome};
use crate::files;
use crate::loading::{drawings, inputs};
use crate::output::terminal::note;

const MAX_FIGURES: usize = 500;

fn is_design(path: &Path) -> bool {
    drawings::is_drawing(path) || files::extension(path) == "toml"
}

/// The drawings and TOML files in a folder, by name. None, if it is not a folder.
pub(crate) fn designs_in(folder: &Path) -> Vec<PathBuf> {
    files::in_folder(folder).into_iter().filter(|path| is_design(path)).collect()
}

/// The figures of one booklet or page. Each folder gives way to the designs and saved arrangements in it.
pub(crate) fn figures(names: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let mut figures = Vec::new();
    for name in names {
        if !name.is_dir() || inputs::is_built_in(name) {
            figures.push(name.clone());
            continue;
        }
        let is_figure = |path: &PathBuf| is_design(path) || files::extension(path) == "json";
        let (designs, others): (Vec<_>, Vec<_>) = files::in_folder(name).into_iter().partition(is_figure);
        if designs.is_empty() {
            return Err(Failure::in_file(name, "this folder holds no drawing, picture or .toml file"));
        }
        others.iter().for_each(|path| note(format_args!("Left out {}.", path.display())));
        figures.extend(designs);
    }
    match figures.len() {
        ..=MAX_FIGURES => Ok(figures),
        count => Err(Failure::bad_input(format_args!(
            "there are {count} figures, and one file takes at most {MAX_FIGURES}; divide them among several"
        ))),
    }
}
