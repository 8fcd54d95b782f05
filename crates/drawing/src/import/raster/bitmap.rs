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
    orientation: Orientation,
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

    /// A pixel's red, green and blue as it looks on white, and its opacity.
    #[inline]
    pub(super) fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        let on_white =
            |level: u8, opacity: u8| 255 - (u16::from(255 - level) * u16::from(opacity) / 255) as u8;
        match self.samples[(y * self.width + x) * self.channels..][..self.channels] {
            [red, green, blue] | [red, green, blue, 255] => [red, green, blue, 255],
            [red, green, blue, alpha] => {
                [on_white(red, alpha), on_white(green, alpha), on_white(blue, alpha), alpha]
            }
            [grey, alpha] => [on_white(grey, alpha), on_white(grey, alpha), on_white(grey, alpha), alpha],
            ref grey => [grey[0], grey[0], grey[0], 255],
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
    let message = error.to_string().trim().replace('"', "");
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => ReadError::CutOff,
        ImageError::Limits(_) => ReadError::past_limit(MAX_DECODER_MEGABYTES, "MB to decode"),
        ImageError::Unsupported(_) => ReadError::Undecodable(message),
        // The JPEG decoder reports what it lacks just as it reports damage.
        ImageError::Decoding(error) if error.format_hint() == ImageFormat::Jpeg.into() => {
            ReadError::Undecodable(message)
        }
        _ => ReadError::Damaged(message),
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
    if let Some(coding) = rare_coding(bytes) {
        return Err(ReadError::Undecodable(format!("it is a JPEG with {coding}")));
    }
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

/// What the header of a JPEG's frame asks for that the decoder lacks.
fn rare_coding(bytes: &[u8]) -> Option<&'static str> {
    let mut rest = bytes.get(2..)?;
    while let [0xFF, marker, high, low, precision, ..] = *rest {
        match marker {
            0xC0..=0xC2 => return (precision == 12).then_some("12 bits to a sample"),
            0xC3 | 0xC5..=0xC7 => return Some("lossless or hierarchical coding"),
            0xC9..=0xCF => return Some("arithmetic coding"),
            _ => rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?,
        }
    }
    None
}
