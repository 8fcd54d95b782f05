//! The grid of whole coordinates behind a figure.

use nalgebra::{Point2, Similarity2};
use stomakhion_diagram::{Coord, Path, Rect, Scene, Stroke, Text, Theme};

const MOST_CELLS: f64 = 60.0;

/// The lines that cover a figure: whole numbers, unless that gives too few or too many.
struct GridLines {
    step: f64,
    columns: Vec<f64>,
    rows: Vec<f64>,
}

impl GridLines {
    fn over(bounds: Rect) -> Self {
        let extent = bounds.width().max(bounds.height());
        let step = if (2.0..=MOST_CELLS).contains(&extent) {
            1.0
        } else {
            10f64.powf((extent / MOST_CELLS).log10().ceil())
        };
        let lines = |from: f64, to: f64| {
            let (first, last) = ((from / step + 1e-6).floor() as i64, (to / step - 1e-6).ceil() as i64);
            (first..=last).map(|line| line as f64 * step).collect()
        };
        Self {
            step,
            columns: lines(bounds.left(), bounds.right()),
            rows: lines(bounds.top(), bounds.bottom()),
        }
    }

    fn bounds(&self) -> Rect {
        let ends = |lines: &[f64]| [lines.first(), lines.last()].map(|end| end.copied().unwrap_or_default());
        let ([left, right], [top, bottom]) = (ends(&self.columns), ends(&self.rows));
        Rect::around([[left, top], [right, bottom]])
    }
}

/// `bounds`, widened to the nearest grid lines.
pub(crate) fn widened(bounds: Rect) -> Rect {
    GridLines::over(bounds).bounds()
}

fn placed(placing: &Similarity2<f64>, x: f64, y: f64) -> Coord {
    (placing * Point2::new(x, y)).into()
}

pub(crate) fn lines(scene: &mut Scene, bounds: Rect, placing: &Similarity2<f64>, theme: Theme, line: f64) {
    let grid = GridLines::over(bounds);
    let (all, at) = (grid.bounds(), |x, y| placed(placing, x, y));
    let columns = grid.columns.iter().map(|&x| Path::line(at(x, all.top()), at(x, all.bottom())));
    let rows = grid.rows.iter().map(|&y| Path::line(at(all.left(), y), at(all.right(), y)));
    let path: Path = columns.chain(rows).collect();
    if theme.is_monochrome() {
        scene.stroke(path, Stroke::new(theme.ink(), 0.35 * line).dashed(line, 2.0 * line));
    } else {
        // A dark line on a pale one shows on every piece and on the paper.
        scene.stroke(path.clone(), Stroke::new(theme.paper().with_opacity(0.35), 1.1 * line));
        scene.stroke(path, Stroke::new(theme.ink().with_opacity(0.4), 0.4 * line));
    }
}

/// The coordinates along the bottom and left, at most `size` high and within twice that of the grid.
pub(crate) fn numbers(scene: &mut Scene, bounds: Rect, placing: &Similarity2<f64>, theme: Theme, size: f64) {
    let grid = GridLines::over(bounds);
    let all = grid.bounds();
    let numeral = |value: f64| {
        Text::new((value as f32 + 0.0).to_string().replace('-', "−"), size).colour(theme.muted())
    };
    let widest = grid.columns.iter().map(|&x| numeral(x).width()).fold(size, f64::max);
    let every = (1.3 * widest / (grid.step * placing.scaling())).ceil().max(1.0) as usize;
    for &x in grid.columns.iter().step_by(every) {
        let [across, down] = placed(placing, x, all.bottom());
        scene.text([across, down + 1.4 * size], numeral(x).centred());
    }
    for &y in grid.rows.iter().rev().step_by(every) {
        let [across, down] = placed(placing, all.left(), y);
        scene.text([across - 0.6 * size, down], numeral(-y).right().middle().within(2.2 * size));
    }
}
