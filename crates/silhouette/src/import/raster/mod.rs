//! Finds the silhouette in a picture, to a fraction of a pixel.

mod bitmap;

use geo::bool_ops::FillRule;
use geo::{Area, LineString};
use image::ImageFormat;
use stomakhion_text::counted;

use super::error::ReadError;
use super::limits::MAX_CORNERS;
use crate::drawing::Drawing;
use crate::geometry::{Ring, enclosed, polygon_of, simplify};
use bitmap::Bitmap;

/// A larger picture is averaged down to about this many cells a side.
const MAX_CELLS: usize = 1600;
/// A blob or a hole smaller than this share of the largest outline is ignored.
const MAX_SPECK_SHARE: f64 = 2e-4;

/// How much of the figure each cell holds, up to an offset and a scale.
struct Coverage {
    width: usize,
    height: usize,
    ink: Vec<f64>,
}

pub(super) fn read(bytes: &[u8], format: ImageFormat) -> Result<Drawing, ReadError> {
    let bitmap = Bitmap::decode(bytes, format)?;
    let cell = bitmap.width.max(bitmap.height).div_ceil(MAX_CELLS);
    let opacity = Coverage::new(&bitmap, cell, |(_, opacity)| opacity);
    let has_clear_ground =
        opacity.ink.iter().filter(|&&opacity| opacity < 0.1).count() * 50 > opacity.ink.len();
    let mut coverage = match has_clear_ground {
        true => opacity,
        false => Coverage::new(&bitmap, cell, |(lightness, opacity)| (1.0 - lightness) * opacity),
    };
    let mut level = coverage.threshold().ok_or(ReadError::NoContrast)?;
    let is_light_on_dark = !has_clear_ground && coverage.share_of_border_above(level) > 0.75;
    if is_light_on_dark {
        coverage.ink.iter_mut().for_each(|ink| *ink = 1.0 - *ink);
        level = 1.0 - level;
    }

    let mut rings = coverage.contours(level)?;
    let area = |ring: &Ring| polygon_of(ring).unsigned_area();
    let smallest = (MAX_SPECK_SHARE * rings.iter().map(area).fold(0.0, f64::max)).max(2.0);
    let specks = rings.extract_if(.., |ring| area(ring) < smallest).count();
    for point in rings.iter_mut().flatten() {
        *point = bitmap.upright(point.map(|coordinate| coordinate * cell as f64));
    }
    if rings.is_empty() {
        return Err(ReadError::NoContrast);
    }
    let mut drawing = Drawing::from_region(&enclosed(&rings, FillRule::EvenOdd))?;
    let [width, height] = bitmap.upright_size();
    drawing.page = format!(r#" width="{width}" height="{height}""#);
    if is_light_on_dark {
        drawing.notes.push("read as a light figure on a dark ground".to_owned());
    }
    if specks > 0 {
        drawing.notes.push(format!("ignored {}", counted(specks, "speck")));
    }
    Ok(drawing)
}

impl Coverage {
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

    /// The level halfway between the means of Otsu's two classes, which is that of a pixel half covered by the figure.
    fn threshold(&self) -> Option<f64> {
        const MIN_CONTRAST: f64 = 0.04;
        let mut histogram = [0.0; 256];
        self.ink.iter().for_each(|ink| histogram[(ink * 255.0).round() as u8 as usize] += 1.0);
        let class = |levels: std::ops::Range<usize>| {
            let count: f64 = histogram[levels.clone()].iter().sum();
            (count, levels.map(|level| level as f64 * histogram[level]).sum::<f64>() / count / 255.0)
        };
        let splits = (1..256).map(|split| (class(0..split), class(split..256)));
        let variance = |(low, high): &((f64, f64), (f64, f64))| low.0 * high.0 * (high.1 - low.1).powi(2);
        let ((_, low), (_, high)) = splits
            .filter(|split| variance(split) > 0.0)
            .max_by(|a, b| variance(a).total_cmp(&variance(b)))?;
        (high - low >= MIN_CONTRAST).then_some((low + high) / 2.0)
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
