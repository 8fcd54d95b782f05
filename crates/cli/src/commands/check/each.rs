//! `--each`: the figures of a page, as designs of their own.

use std::path::PathBuf;

use stomakhion::silhouette::Drawing;

use crate::loading::drawings::{self, DrawingOptions};

/// One of several figures in a file, and its name for `--select`.
pub(super) type NamedFigure = (String, Drawing);

/// Repeats each file for each of its figures. One that has a single figure, or cannot be read, is judged as it is.
pub(super) fn split(
    files: Vec<PathBuf>,
    options: &DrawingOptions,
) -> (Vec<PathBuf>, Vec<Option<NamedFigure>>) {
    let split = |path: PathBuf| {
        let page = drawings::is_drawing(&path).then(|| options.read(&path).ok()).flatten();
        let figures = page.iter().flat_map(Drawing::each_figure);
        let mut figures: Vec<_> =
            figures.map(|(name, figure)| Some((name.to_owned(), figure.clone()))).collect();
        if figures.is_empty() {
            figures.push(None);
        }
        figures.into_iter().map(move |figure| (path.clone(), figure))
    };
    files.into_iter().flat_map(split).unzip()
}
