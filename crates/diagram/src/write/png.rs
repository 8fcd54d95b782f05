//! PNG. Threads draw bands of rows while the bands before them are compressed.

use std::io::Write;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use tiny_skia::Pixmap;

use super::raster::Raster;
use crate::length::MM_PER_INCH;
use crate::limits::{DPI, MAX_PIXELS};
use crate::{Error, Scene};

/// The picture is drawn in bands of this many pixels, so that memory stays small and threads share the work.
const BAND_PIXELS: u32 = 500_000;
const BANDS_AT_ONCE: usize = 4;
/// Packing takes longer than drawing at the default level. Flat colours pack well enough at this one, without filters.
const DEFLATE_LEVEL: u8 = 1;

impl Scene {
    /// The resolutions that [`Scene::to_png`] accepts.
    #[doc(hidden)]
    pub const DPI: RangeInclusive<f64> = DPI;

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
        let raster = Raster::new(self, pixels_per_mm);
        let is_opaque = self.background.is_some_and(|colour| colour.opacity() == 1.0);

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
        encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let per_metre = (pixels_per_mm * 1000.0).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: png::Unit::Meter,
        }));
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer_with_size(1 << 16)?;

        let band_height = (BAND_PIXELS / width).max(1);
        let tops: Vec<u32> = (0..height).step_by(band_height as usize).collect();
        let draw =
            |&top: &u32| Some(samples(raster.band(width, top..height.min(top + band_height))?, is_opaque));
        let mut write = |bands: &[Vec<u8>]| bands.iter().try_for_each(|band| rows.write_all(band));
        let mut drawn = Vec::new();
        for tops in tops.chunks(BANDS_AT_ONCE) {
            let (written, next) =
                rayon::join(|| write(&drawn), || tops.par_iter().map(draw).collect::<Option<Vec<_>>>());
            written?;
            drawn = next.ok_or("the picture is too wide")?;
        }
        write(&drawn)?;
        rows.finish()?;
        file.finish()?;
        Ok(bytes)
    }
}

/// The band's bytes as PNG wants them: red, green, blue, and alpha unless it is opaque.
fn samples(band: Pixmap, is_opaque: bool) -> Vec<u8> {
    if !is_opaque {
        return band.take_demultiplied();
    }
    let (pixels, _) = band.data().as_chunks::<4>();
    let colours: Vec<[u8; 3]> = pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    colours.into_flattened()
}
