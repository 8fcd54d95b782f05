//! The dark line that may be drawn round a filled figure. Its middle is the true edge.

use kurbo::Vec2;

use super::cells::Cells;
use crate::geometry::{Ring, Segment, sides, vector};

/// The widest rim, as a share of the square root of the figure's area, and in cells if that is more.
const WIDEST: (f64, f64) = (0.05, 4.0);
/// How many depths are compared.
const STEPS: usize = 32;
/// A rim is darker than both the fill and the ground, by more than a sharpened edge is.
const LEAST_DARKNESS: f64 = 10.0;

/// How far inside `rings` the middle of the rim lies, if there is one. They have the ink on their left.
pub(super) fn depth(cells: &Cells, rings: &[Ring], area: f64) -> Option<f64> {
    let [across, down] = cells.size();
    let step = (WIDEST.0 * area.sqrt()).max(WIDEST.1 * across) / STEPS as f64;
    let rings = rings.iter().map(|ring| Vec::from_iter(ring.iter().copied().map(vector)));
    let sides: Vec<Segment> = rings.flat_map(|ring| Vec::from_iter(sides(&ring))).collect();
    let lightness = |at: Vec2| {
        let (x, y) = ((at.x / across) as usize, (at.y / down) as usize);
        let colour = cells.colours[y.min(cells.height - 1) * cells.width + x.min(cells.width - 1)];
        colour.into_iter().map(f64::from).sum::<f64>() / 3.0
    };
    let length: f64 = sides.iter().map(|side| side.length).sum();
    let at_depth = |depth: f64| {
        let sample =
            |side: &Segment| lightness(side.at(side.length / 2.0) + side.direction.turn_90() * depth);
        sides.iter().map(|side| side.length * sample(side)).sum::<f64>() / length
    };
    let plain = at_depth(-2.0 * across).min(at_depth(STEPS as f64 * step));
    let darkness: Vec<f64> = (0..STEPS).map(|nth| plain - at_depth(nth as f64 * step)).collect();
    let darkest = darkness.iter().copied().fold(0.0, f64::max);
    let within = || (0..STEPS).filter(|&nth| darkness[nth] > darkest / 2.0);
    (darkest > LEAST_DARKNESS).then(|| step * within().sum::<usize>() as f64 / within().count() as f64)
}
