//! Finds the silhouette in a bitmap, to a fraction of a pixel.

use geo::bool_ops::FillRule;
use geo::{Area, LineString};

use super::bitmap::Bitmap;
use super::{MAX_CORNERS, ReadError, counted};
use crate::drawing::Drawing;
use crate::geometry::{Ring, enclosed, polygon_of, simplify};

/// A larger picture is averaged down to about this many cells a side.
const MAX_CELLS: usize = 1600;
/// A blob or a hole smaller than this share of the largest outline is dirt.
const SPECK: f64 = 2e-4;

/// How much of the figure each cell holds, up to an offset and a scale.
struct Field {
    width: usize,
    height: usize,
    ink: Vec<f64>,
}

pub(super) fn silhouette(bitmap: Bitmap) -> Result<Drawing, ReadError> {
    let cell = bitmap.width.max(bitmap.height).div_ceil(MAX_CELLS);
    let opacity = Field::new(&bitmap, cell, |(_, opacity)| opacity);
    let is_cut_out = opacity.ink.iter().filter(|&&opacity| opacity < 0.1).count() * 50 > opacity.ink.len();
    let mut field = match is_cut_out {
        true => opacity,
        false => Field::new(&bitmap, cell, |(lightness, opacity)| (1.0 - lightness) * opacity),
    };
    let mut level = field.dividing_level().ok_or(ReadError::NoContrast)?;
    let is_light_on_dark = !is_cut_out && field.share_of_border_above(level) > 0.75;
    if is_light_on_dark {
        field.ink.iter_mut().for_each(|ink| *ink = 1.0 - *ink);
        level = 1.0 - level;
    }

    let mut rings = field.contours(level)?;
    let area = |ring: &Ring| polygon_of(ring).unsigned_area();
    let smallest = (SPECK * rings.iter().map(area).fold(0.0, f64::max)).max(2.0);
    let specks = rings.extract_if(.., |ring| area(ring) < smallest).count();
    for point in rings.iter_mut().flatten() {
        *point = upright(&bitmap, point.map(|coordinate| coordinate * cell as f64));
    }
    if rings.is_empty() {
        return Err(ReadError::NoContrast);
    }
    let mut drawing = Drawing::new(&enclosed(&rings, FillRule::EvenOdd))?;
    let [width, height] =
        if bitmap.orientation > 4 { [bitmap.height, bitmap.width] } else { [bitmap.width, bitmap.height] };
    drawing.page = format!(r#" width="{width}" height="{height}""#);
    if is_light_on_dark {
        drawing.notes.push("read as a light figure on a dark ground".to_owned());
    }
    if specks > 0 {
        drawing.notes.push(format!("ignored {}", counted(specks, "speck")));
    }
    Ok(drawing)
}

/// A stored pixel's place in the picture as a viewer shows it.
fn upright(bitmap: &Bitmap, [x, y]: [f64; 2]) -> [f64; 2] {
    let (from_right, from_bottom) = (bitmap.width as f64 - x, bitmap.height as f64 - y);
    match bitmap.orientation {
        2 => [from_right, y],
        3 => [from_right, from_bottom],
        4 => [x, from_bottom],
        5 => [y, x],
        6 => [from_bottom, x],
        7 => [from_bottom, from_right],
        8 => [y, from_right],
        _ => [x, y],
    }
}

impl Field {
    fn new(bitmap: &Bitmap, cell: usize, ink_of: impl Fn((f32, f32)) -> f32) -> Self {
        let (width, height) = (bitmap.width.div_ceil(cell), bitmap.height.div_ceil(cell));
        let mut ink = vec![0.0; width * height];
        let weight = 1.0 / (cell * cell) as f64;
        for y in 0..height * cell {
            let row = &mut ink[y / cell * width..][..width];
            for (column, sum) in row.iter_mut().enumerate() {
                for x in column * cell..(column + 1) * cell {
                    let pixel = bitmap.pixel(x.min(bitmap.width - 1), y.min(bitmap.height - 1));
                    *sum += weight * f64::from(ink_of(pixel));
                }
            }
        }
        Self { width, height, ink }
    }

    /// Halfway between the two classes of Otsu's method: where an edge covers half a pixel.
    fn dividing_level(&self) -> Option<f64> {
        const LEAST_CONTRAST: f64 = 0.04;
        let mut histogram = [0.0; 256];
        self.ink.iter().for_each(|ink| histogram[(ink * 255.0).round() as u8 as usize] += 1.0);
        let class = |levels: std::ops::Range<usize>| {
            let count: f64 = histogram[levels.clone()].iter().sum();
            (count, levels.map(|level| level as f64 * histogram[level]).sum::<f64>() / count / 255.0)
        };
        let splits = (1..256).map(|split| (class(0..split), class(split..256)));
        let spread = |(low, high): &((f64, f64), (f64, f64))| low.0 * high.0 * (high.1 - low.1).powi(2);
        let ((_, low), (_, high)) =
            splits.filter(|split| spread(split) > 0.0).max_by(|a, b| spread(a).total_cmp(&spread(b)))?;
        (high - low >= LEAST_CONTRAST).then_some((low + high) / 2.0)
    }

    fn share_of_border_above(&self, level: f64) -> f64 {
        let rows = (0..self.width).flat_map(|x| [x, (self.height - 1) * self.width + x]);
        let columns = (0..self.height).flat_map(|y| [y * self.width, (y + 1) * self.width - 1]);
        rows.chain(columns).filter(|&cell| self.ink[cell] > level).count() as f64
            / (2 * (self.width + self.height)) as f64
    }

    fn contours(&self, level: f64) -> Result<Vec<Ring>, ReadError> {
        let changes = |step: usize| {
            self.ink
                .iter()
                .zip(self.ink.iter().skip(step))
                .filter(|&(&a, &b)| (a >= level) != (b >= level))
                .count()
        };
        if changes(1) + changes(self.width) > MAX_CORNERS {
            return Err(ReadError::past_limit(MAX_CORNERS, "pixels of outline"));
        }
        let traced = contour::ContourBuilder::new(self.width, self.height, true)
            .lines(&self.ink, &[level])
            .map_err(|error| ReadError::Damaged(error.to_string()))?;
        let lines = traced.iter().flat_map(|line| line.geometry().iter());
        let corners =
            |line: &LineString| line.coords().skip(1).map(|point| [point.x, point.y]).collect::<Ring>();
        Ok(lines.map(|line| simplify::ring(&corners(line), 0.15)).collect())
    }
}
