//! Decodes a picture, within limits.

use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::cells::Cells;
use crate::import::error::ReadError;

const MAX_MEGAPIXELS: usize = 52;
const MAX_SIDE: usize = 30_000;
/// What a decoder may allocate for itself: enough for one RGBA frame of the largest picture.
const MAX_DECODER_MEGABYTES: usize = 4 * MAX_MEGAPIXELS;

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Cells, ReadError> {
    if format == ImageFormat::Jpeg {
        check_jpeg(bytes)?;
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some((MAX_DECODER_MEGABYTES << 20) as u64);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok(Cells::of(DynamicImage::from_decoder(decoder).map_err(explain)?, orientation))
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
    let too_large = |limit, what| Err(ReadError::TooManyPixels { width, height, limit, what });
    if width.max(height) > MAX_SIDE {
        too_large(MAX_SIDE, "pixels along a side")
    } else if width * height > MAX_MEGAPIXELS * 1_000_000 {
        too_large(MAX_MEGAPIXELS, "megapixels")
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
    // With the reader that `image` gives it, the decoder is compiled only once.
    let decoder = |options| JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let mut lenient = decoder(options.set_strict_mode(false));
    if let Some(header) = lenient.decode_headers().ok().and_then(|()| lenient.info()) {
        let (width, height) = (usize::from(header.width), usize::from(header.height));
        check_size(width, height)?;
        if header.components > 3 && width * height > MAX_MEGAPIXELS / 2 * 1_000_000 {
            let (limit, what) = (MAX_MEGAPIXELS / 2, "megapixels in CMYK");
            return Err(ReadError::TooManyPixels { width, height, limit, what });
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
