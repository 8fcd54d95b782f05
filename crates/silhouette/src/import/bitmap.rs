//! Decodes PNG and JPEG files.

use std::io::{Cursor, ErrorKind};

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::ReadError;

const MAX_MEGAPIXELS: usize = 52;
const MAX_SIDE: usize = 30_000;

/// Rows of 8-bit pixels: grey or RGB, with or without alpha.
pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    /// How a camera says the picture is to be turned or mirrored: the Exif orientation, 1 to 8.
    pub(super) orientation: u8,
    samples: Vec<u8>,
    channels: usize,
}

impl Bitmap {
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

pub(super) fn from_png(bytes: &[u8]) -> Result<Bitmap, ReadError> {
    let explain = |error| match error {
        png::DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => ReadError::CutOff,
        other => ReadError::Damaged(other.to_string()),
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(explain)?;
    check_size(header.width as usize, header.height as usize)?;
    let mut reader = decoder.read_info().map_err(explain)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(explain)?;
    let (width, height) = (frame.width as usize, frame.height as usize);
    Ok(Bitmap { width, height, orientation: 1, samples, channels: frame.color_type.samples() })
}

pub(super) fn from_jpeg(bytes: &[u8]) -> Result<Bitmap, ReadError> {
    // The decoder would fill in whatever is missing with grey.
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xFF, marker]);
    let (start_of_scan, end_of_image) = (0xDA, 0xD9);
    let is_cut_off = last(end_of_image) <= last(start_of_scan);
    let explain = |error: zune_jpeg::errors::DecodeErrors| match is_cut_off {
        true => ReadError::CutOff,
        false => ReadError::Damaged(error.to_string().trim().replace('"', "")),
    };
    let options = DecoderOptions::default()
        .set_strict_mode(is_cut_off)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(explain)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    check_size(width, height)?;
    if decoder.info().is_some_and(|info| info.components > 3)
        && width * height > MAX_MEGAPIXELS / 2 * 1_000_000
    {
        return Err(ReadError::past_limit(MAX_MEGAPIXELS / 2, "megapixels in CMYK"));
    }
    // Colour is not used, and in a progressive file would take most of the memory.
    if decoder.input_colorspace() == Some(ColorSpace::YCbCr) {
        decoder = JpegDecoder::new_with_options(
            Cursor::new(bytes),
            options.jpeg_set_out_colorspace(ColorSpace::Luma),
        );
    }
    let samples = decoder.decode().map_err(explain)?;
    let orientation = decoder.exif().and_then(|exif| orientation(exif)).unwrap_or(1);
    match samples.len() / (width * height) {
        channels @ (1 | 3) => Ok(Bitmap { width, height, orientation, samples, channels }),
        _ => Err(ReadError::OtherFormat("a JPEG picture in neither grey nor RGB")),
    }
}

/// The orientation tag of an Exif block's first directory.
fn orientation(exif: &[u8]) -> Option<u8> {
    const TAG: usize = 0x0112;
    const ENTRY_BYTES: usize = 12;
    let number = |at: usize, size: usize| {
        let bytes = exif.get(at..at.checked_add(size)?)?.iter();
        let push = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if exif.starts_with(b"II") { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|entry| directory + 2 + entry * ENTRY_BYTES);
    number(entries.find(|&entry| number(entry, 2) == Some(TAG))? + 8, 2)?.try_into().ok()
}
