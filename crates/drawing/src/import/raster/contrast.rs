//! How far each cell of a picture is from the ground, and the levels at which it may count as ink.

use super::cells::Cells;
use super::ground::Ground;
use super::patches::Patches;
use crate::colour::{Colour, LIKE_GROUND, difference};
use crate::geometry::{Ring, corners_of, simplify};
use crate::import::error::ReadError;

/// Any colour that is not taken for the ground's may be ink.
const FAINTEST: f64 = LIKE_GROUND as f64;
const MAX_OUTLINE_PIXELS: usize = 600_000;

pub(super) struct Contrast {
    width: usize,
    height: usize,
    values: Vec<u8>,
    /// That of the palest solid colour, if there is any besides the ground's.
    palest: Option<f64>,
    /// Below this a difference may be noise.
    floor: f64,
}

/// A contrast from which a cell is ink.
#[derive(Clone, Copy)]
pub(super) struct Level {
    value: f64,
    /// Whether it is set by a pale colour, so that the blurred edge of a dark one passes it too soon.
    is_low: bool,
}

impl Level {
    pub(super) const HALF_COVERED: Self = Self { value: 127.5, is_low: false };
}

impl Contrast {
    /// From how much of each cell is covered.
    pub(super) fn of_coverage(cells: &Cells, values: Vec<u8>) -> Self {
        Self { width: cells.width, height: cells.height, values, palest: Some(255.0), floor: FAINTEST }
    }

    pub(super) fn against(ground: &Ground, cells: &Cells, patches: &Patches) -> Self {
        // In shade every difference is smaller, by as much as the ground is darker.
        let light = |colour: &Colour| f32::from(colour[0].max(colour[1]).max(colour[2])) + 30.0;
        let brightest = ground.colours.iter().map(light).fold(0.0, f32::max);
        let gains: Vec<f32> =
            ground.colours.iter().map(|colour| (brightest / light(colour)).min(2.5)).collect();
        let contrast = |colour: Colour, block: usize| {
            (f32::from(difference(colour, ground.colours[block])) * gains[block]) as u8
        };
        let mut values = Vec::with_capacity(cells.colours.len());
        for (y, row) in cells.colours.chunks(cells.width).enumerate() {
            for (run, block) in row.chunks(patches.size).zip(y / patches.size * patches.width..) {
                values.extend(run.iter().map(|&colour| contrast(colour, block)));
            }
        }
        let floor = FAINTEST + 2.0 * f64::from(patches.noise);
        let solid = patches.solid_blocks().map(|block| contrast(patches.colours[block], block));
        let mut solid: Vec<u8> = solid.filter(|&value| f64::from(value) > floor).collect();
        solid.sort_unstable();
        let palest = (solid.len() * 500 > patches.colours.len()).then(|| f64::from(solid[solid.len() / 100]));
        Self { width: cells.width, height: cells.height, values, palest, floor }
    }

    pub(super) fn is_ground(&self, cell: usize) -> bool {
        f64::from(self.values[cell]) <= self.floor
    }

    pub(super) fn has_solid_colour(&self) -> bool {
        self.palest.is_some()
    }

    /// The levels to try, the likeliest first. There are none if nothing stands out.
    pub(super) fn levels(&self) -> Vec<Level> {
        let mut histogram = [0.0; 256];
        self.values.iter().for_each(|&value| histogram[usize::from(value)] += 1.0);
        let Some((low, high)) = two_classes(&histogram) else { return Vec::new() };
        let (middle, plain) = ((low + high) / 2.0, |value: f64| Level { value, is_low: false });
        let count =
            |from: f64, to: f64| histogram[from as usize..(to.max(from)) as usize].iter().sum::<f64>();
        match self.palest {
            _ if high - low < FAINTEST && self.palest.is_none_or(|palest| palest < 2.0 * self.floor) => {
                Vec::new()
            }
            // The higher level leaves out a shadow or a tint behind the figure.
            Some(palest) if palest < 1.4 * middle => {
                vec![Level { value: (palest / 2.0).max(0.7 * self.floor), is_low: true }, plain(middle)]
            }
            Some(palest) if palest > 3.0 * middle => vec![plain(palest / 2.0), plain(middle)],
            // Much that is a little paler than the solid colour is lines, which a higher level leaves out.
            Some(palest) if 6.0 * count(middle, 0.8 * palest) > count(0.8 * palest, 256.0) => {
                vec![plain(middle), plain(0.8 * palest)]
            }
            Some(_) => vec![plain(middle)],
            // A fine line must not break, and a heavy one must come clear of squared paper.
            None => {
                let darkest = histogram.iter().rposition(|&count| count > 0.0).unwrap_or(0) as f64;
                let levels =
                    [0.6 * middle, 0.48 * darkest, 0.7 * darkest, 0.25 * middle].into_iter().enumerate();
                levels
                    .filter(|&(rank, value)| rank == 0 || value > self.floor)
                    .map(|(_, value)| plain(value))
                    .collect()
            }
        }
    }

    /// The closed lines between ink and ground, in cells, to a fraction of a cell.
    pub(super) fn contours(&self, level: Level) -> Result<Vec<Ring>, ReadError> {
        let (values, level) = match level.is_low {
            true => (self.coverage(level.value), 0.5),
            false => (self.values.iter().copied().map(f64::from).collect(), level.value),
        };
        let changes = |step: usize| {
            values
                .iter()
                .zip(values.iter().skip(step))
                .filter(|&(&a, &b)| (a >= level) != (b >= level))
                .count()
        };
        if changes(1) + changes(self.width) > MAX_OUTLINE_PIXELS {
            return Err(ReadError::past_limit(MAX_OUTLINE_PIXELS, "pixels of outline"));
        }
        let traced = contour::ContourBuilder::new(self.width, self.height, true)
            .lines(&values, &[level])
            .map_err(|error| ReadError::Damaged(error.to_string()))?;
        let lines = traced.iter().flat_map(|line| line.geometry().iter());
        Ok(lines.map(|line| simplify::ring(&corners_of(line), 0.15)).collect())
    }

    /// How much of each cell is ink. A cell on the edge is measured against the strongest beside it.
    fn coverage(&self, level: f64) -> Vec<f64> {
        let cover = |cell: usize| {
            let value = f64::from(self.values[cell]);
            if value < level {
                return 0.0;
            }
            let (x, y) = (cell % self.width, cell / self.width);
            let (mut least, mut most) = (u8::MAX, 0);
            for row in y.saturating_sub(1)..(y + 2).min(self.height) {
                for &other in &self.values[row * self.width..][x.saturating_sub(1)..(x + 2).min(self.width)] {
                    (least, most) = (least.min(other), most.max(other));
                }
            }
            if f64::from(least) >= level { 1.0 } else { value / f64::from(most) }
        };
        (0..self.values.len()).map(cover).collect()
    }
}

/// The means of the two classes into which Otsu's method divides a histogram.
fn two_classes(histogram: &[f64; 256]) -> Option<(f64, f64)> {
    let class = |levels: std::ops::Range<usize>| {
        let count: f64 = histogram[levels.clone()].iter().sum();
        (count, levels.map(|level| level as f64 * histogram[level]).sum::<f64>() / count)
    };
    let splits = (1..256).map(|split| (class(0..split), class(split..256)));
    let variance = |(low, high): &((f64, f64), (f64, f64))| low.0 * high.0 * (high.1 - low.1).powi(2);
    let ((_, low), (_, high)) =
        splits.filter(|split| variance(split) > 0.0).max_by(|a, b| variance(a).total_cmp(&variance(b)))?;
    Some((low, high))
}
