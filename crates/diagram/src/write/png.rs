//! PNG: the SVG, rendered by resvg.

use std::io::Write;
use std::ops::RangeInclusive;

use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use crate::length::MM_PER_INCH;
use crate::{Error, Scene};

/// Enough for A0 at 300 dpi.
pub(crate) const MAX_PIXELS: u64 = 200_000_000;
/// The picture is rendered in bands of this many pixels, so that memory stays small.
const BAND_PIXELS: u32 = 16_000_000;

impl Scene {
    /// The resolutions that [`Scene::to_png`] accepts.
    pub const DPI: RangeInclusive<f64> = 10.0..=4800.0;

    /// The scene as a PNG that records its resolution.
    ///
    /// # Errors
    ///
    /// If `dpi` is outside [`Scene::DPI`] or the picture would have more than 200 million pixels. Both are
    /// checked before any memory is taken.
    pub fn to_png(&self, dpi: f64) -> Result<Vec<u8>, Error> {
        if !Self::DPI.contains(&dpi) {
            return Err(Error::DpiOutOfRange(dpi));
        }
        let pixels_per_mm = dpi / MM_PER_INCH;
        let [width, height] =
            [self.width(), self.height()].map(|mm| ((mm * pixels_per_mm).round() as u64).max(1));
        if width.saturating_mul(height) > MAX_PIXELS {
            return Err(Error::TooManyPixels { width, height });
        }
        self.encode(width as u32, height as u32, pixels_per_mm)
            .map_err(|error| Error::Encoding(error.to_string()))
    }

    fn encode(
        &self,
        width: u32,
        height: u32,
        pixels_per_mm: f64,
    ) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        let tree = usvg::Tree::from_str(
            &super::svg::document(self, false),
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )?;
        let scale = (self.width() * pixels_per_mm) as f32 / tree.size().width();
        let opaque = self.background.filter(|colour| colour.opacity() == 1.0);

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(if opaque.is_some() { png::ColorType::Rgb } else { png::ColorType::Rgba });
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let per_metre = (pixels_per_mm * 1000.0).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: png::Unit::Meter,
        }));
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer()?;

        let band_height = (BAND_PIXELS / width).max(1);
        let mut row = Vec::new();
        for top in (0..height).step_by(band_height as usize) {
            let mut band =
                Pixmap::new(width, band_height.min(height - top)).ok_or("the picture is too wide")?;
            if let Some([red, green, blue]) = opaque.map(|colour| colour.rgb()) {
                // The last row and column may reach a fraction of a pixel past the scene.
                band.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
            }
            resvg::render(
                &tree,
                Transform::from_row(scale, 0.0, 0.0, scale, 0.0, -(top as f32)),
                &mut band.as_mut(),
            );
            for pixels in band.pixels().chunks(width as usize) {
                row.clear();
                if opaque.is_some() {
                    row.extend(pixels.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
                } else {
                    let straight = pixels.iter().map(|pixel| pixel.demultiply());
                    row.extend(
                        straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]),
                    );
                }
                rows.write_all(&row)?;
            }
        }
        rows.finish()?;
        file.finish()?;
        Ok(bytes)
    }
}
