//! Decodes a picture, within limits.

use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::import::error::ReadError;

const MAX_MEGAPIXELS: usize = 52;
const MAX_SIDE: usize = 30_000;
/// What a decoder may allocate for itself: enough for one RGBA frame of the largest picture.
const MAX_DECODER_MEGABYTES: usize = 4 * MAX_MEGAPIXELS;

/// Rows of 8-bit pixels: grey or RGB, with or without alpha.
pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    /// How a viewer turns or mirrors the stored pixels.
    pub(super) orientation: Orientation,
    samples: Vec<u8>,
    channels: usize,
}

impl Bitmap {
    pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Self, ReadError> {
        if format == ImageFormat::Jpeg {
            check_jpeg(bytes)?;
        }
        let mut limits = Limits::default();
        limits.max_alloc = Some((MAX_DECODER_MEGABYTES << 20) as u64);
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(explain)?;
        let (width, height) = decoder.dimensions();
        let (width, height, colour) = (width as usize, height as usize, decoder.color_type());
        check_size(width, height)?;

        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut samples = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut samples).map_err(explain)?;
        let channels = usize::from(colour.channel_count());
        if usize::from(colour.bytes_per_pixel()) == 2 * channels {
            // 16-bit samples are narrowed in place, as a copy would add half again to the memory.
            for index in 0..samples.len() / 2 {
                samples[index] =
                    (u16::from_ne_bytes([samples[2 * index], samples[2 * index + 1]]) >> 8) as u8;
            }
        }
        samples.truncate(width * height * channels);
        Ok(Self { width, height, orientation, samples, channels })
    }

    /// The lightness and the opacity of a pixel, each from 0 to 1.
    pub(super) fn pixel(&self, x: usize, y: usize) -> (f32, f32) {
        let level = |sample: u8| f32::from(sample) / 255.0;
        let grey = |red, green, blue| 0.299 * level(red) + 0.587 * level(green) + 0.114 * level(blue);
        match self.samples[(y * self.width + x) * self.channels..][..self.channels] {
            [red, green, blue, alpha] => (grey(red, green, blue), level(alpha)),
            [red, green, blue] => (grey(red, green, blue), 1.0),
            [lightness, alpha] => (level(lightness), level(alpha)),
            ref lightness => (level(lightness[0]), 1.0),
        }
    }

    /// Where a point of the stored pixels is in the picture as a viewer shows it.
    pub(super) fn upright(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (from_right, from_bottom) = (self.width as f64 - x, self.height as f64 - y);
        match self.orientation {
            Orientation::NoTransforms => [x, y],
            Orientation::FlipHorizontal => [from_right, y],
            Orientation::Rotate180 => [from_right, from_bottom],
            Orientation::FlipVertical => [x, from_bottom],
            Orientation::Rotate90FlipH => [y, x],
            Orientation::Rotate90 => [from_bottom, x],
            Orientation::Rotate270FlipH => [from_bottom, from_right],
            Orientation::Rotate270 => [y, from_right],
        }
    }

    /// The width and the height as a viewer shows them.
    pub(super) fn upright_size(&self) -> [usize; 2] {
        let is_transposed = self.orientation.to_exif() > 4;
        if is_transposed { [self.height, self.width] } else { [self.width, self.height] }
    }
}

fn explain(error: ImageError) -> ReadError {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => ReadError::CutOff,
        ImageError::Limits(_) => ReadError::past_limit(MAX_DECODER_MEGABYTES, "MB to decode"),
        other => ReadError::Damaged(other.to_string().trim().replace('"', "")),
    }
}

fn check_size(width: usize, height: usize) -> Result<(), ReadError> {
    if width.max(height) > MAX_SIDE {
        Err(ReadError::past_limit(MAX_SIDE, "pixels along a side"))
    } else if width * height > MAX_MEGAPIXELS * 1_000_000 {
        Err(ReadError::past_limit(MAX_MEGAPIXELS, "megapixels"))
    } else if width * height == 0 {
        Err(ReadError::NoContrast)
    } else {
        Ok(())
    }
}

/// Asks the decoder behind `image` what `image` does not tell: whether a JPEG is in CMYK, which takes more memory, and
/// whether it is cut off, in which case `image` would fill in the rest with grey.
fn check_jpeg(bytes: &[u8]) -> Result<(), ReadError> {
    let options =
        DecoderOptions::default().set_strict_mode(true).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let decoder = |options| JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let mut lenient = decoder(options.set_strict_mode(false));
    if let Some(header) = lenient.decode_headers().ok().and_then(|()| lenient.info()) {
        let (width, height) = (usize::from(header.width), usize::from(header.height));
        check_size(width, height)?;
        if header.components > 3 && width * height > MAX_MEGAPIXELS / 2 * 1_000_000 {
            return Err(ReadError::past_limit(MAX_MEGAPIXELS / 2, "megapixels in CMYK"));
        }
    }
    // Data after a whole picture, such as a phone's video clip, can also put the markers in this order.
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xFF, marker]);
    let (start_of_scan, end_of_image) = (0xDA, 0xD9);
    if last(end_of_image) <= last(start_of_scan) && decoder(options).decode().is_err() {
        return Err(ReadError::CutOff);
    }
    Ok(())
}
