//! From a file's bytes to its filled area.

mod bitmap;
mod clean;
mod error;
mod expansion;
mod figures;
mod geometry;
mod marks;
mod style;
mod svg;
mod trace;
mod xml;

use geo::{Intersects, Line};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use stomakhion_text::counted;

pub use error::ReadError;

use crate::drawing::Drawing;
use crate::geometry::Ring;

const MAX_CORNERS: usize = 200_000;
const MAX_CROSSINGS: usize = 200_000;
const MAX_COORDINATE: f64 = 1e12;

pub(crate) fn read(bytes: &[u8], part: Option<&str>) -> Result<Drawing, ReadError> {
    let decode = match bytes {
        [0x89, b'P', b'N', b'G', ..] => bitmap::from_png,
        [0xFF, 0xD8, 0xFF, ..] => bitmap::from_jpeg,
        _ => {
            return match other_format(bytes) {
                Some(format) => Err(ReadError::OtherFormat(format)),
                None => svg::read(&stomakhion_text::decode(bytes), part),
            };
        }
    };
    match part {
        Some(_) => Err(ReadError::PictureHasNoParts),
        None => trace::silhouette(decode(bytes)?),
    }
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 9] = [
        (b"%PDF", "a PDF file"),
        (b"%!PS", "a PostScript file"),
        (b"GIF8", "a GIF picture"),
        (b"RIFF", "a WebP picture"),
        (b"BM", "a BMP picture"),
        (b"II*\0", "a TIFF picture"),
        (b"MM\0*", "a TIFF picture"),
        (b"\x1f\x8b", "a compressed file, such as SVGZ"),
        (b"PK\x03\x04", "a ZIP archive"),
    ];
    SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)).map(|&(_, format)| format)
}

/// Refuses rings whose union would take too long or too much memory.
pub(crate) fn check_limits<'a>(rings: impl Iterator<Item = &'a Ring>) -> Result<(), ReadError> {
    const SAMPLE: usize = 2000;
    let sides = |ring: &'a Ring| ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| Line::new(a, b));
    let sides: Vec<Line> = rings.flat_map(sides).collect();
    check_coordinates(sides.iter().flat_map(|side| [side.start.x, side.start.y]))?;
    if sides.len() > MAX_CORNERS {
        return Err(ReadError::past_limit(MAX_CORNERS, "corners"));
    }
    if sides.len() * sides.len() / 2 <= MAX_CROSSINGS {
        return Ok(());
    }
    // Counting every crossing would cost as much as the union, so they are estimated from a sample.
    // It is a random one, as every nth side of a repeating pattern may run the same way.
    let scale = (sides.len() as f64 / SAMPLE as f64).max(1.0);
    let sample: Vec<&Line> = sides.choose_multiple(&mut ChaCha8Rng::seed_from_u64(0), SAMPLE).collect();
    let cross = |a: &Line, b: &Line| a.start != b.end && a.end != b.start && a.intersects(b);
    let crossed = |index: usize| sample[..index].iter().filter(|other| cross(sample[index], other)).count();
    // A stray crossing or two in a thin sample says little.
    let seen = (0..sample.len()).map(crossed).sum::<usize>().saturating_sub(2);
    if seen as f64 * scale * scale > MAX_CROSSINGS as f64 {
        return Err(ReadError::past_limit(MAX_CROSSINGS, "crossings of lines"));
    }
    Ok(())
}

fn check_coordinates(mut coordinates: impl Iterator<Item = f64>) -> Result<(), ReadError> {
    match coordinates.all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
        true => Ok(()),
        false => Err(ReadError::past_limit(MAX_COORDINATE as usize, "units from the origin")),
    }
}
