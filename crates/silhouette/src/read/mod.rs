//! From a file's bytes to its filled area.

mod bitmap;
mod error;
mod figures;
mod marks;
mod svg;
mod text;
mod trace;
mod xml;

use geo::bool_ops::FillRule;
use geo::{BooleanOps, Intersects, Line, MultiPolygon};

pub use error::ReadError;

use crate::drawing::{Drawing, Ring, polygon_of};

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
                None => svg::read(&text::decode(bytes), part),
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

/// The area inside `rings`, which may cross themselves and each other.
pub(crate) fn enclosed(rings: &[Ring], rule: FillRule) -> MultiPolygon {
    let all: MultiPolygon = rings.iter().filter(|ring| ring.len() > 2).map(|ring| polygon_of(ring)).collect();
    all.union_with_fill_rule(&MultiPolygon::empty(), rule)
}

/// Refuses rings whose union would take too long or too much memory.
pub(crate) fn check_limits<'a>(rings: impl Iterator<Item = &'a Ring>) -> Result<(), ReadError> {
    const SAMPLE: usize = 2000;
    let sides = |ring: &'a Ring| ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| Line::new(a, b));
    let sides: Vec<Line> = rings.flat_map(sides).collect();
    if !sides.iter().all(|side| side.start.x.abs() <= MAX_COORDINATE && side.start.y.abs() <= MAX_COORDINATE)
    {
        return Err(ReadError::past_limit(MAX_COORDINATE as usize, "units from the origin"));
    }
    if sides.len() > MAX_CORNERS {
        return Err(ReadError::past_limit(MAX_CORNERS, "corners"));
    }
    if sides.len() * sides.len() / 2 <= MAX_CROSSINGS {
        return Ok(());
    }
    // Counting every crossing would cost as much as the union, so they are estimated from a sample.
    let step = sides.len().div_ceil(SAMPLE);
    let sample: Vec<Line> = sides.into_iter().step_by(step).collect();
    let crossed = |(index, side): (usize, &Line)| {
        sample[..index].iter().filter(|other| side.intersects(*other)).count()
    };
    if sample.iter().enumerate().map(crossed).sum::<usize>() * step * step > MAX_CROSSINGS {
        return Err(ReadError::past_limit(MAX_CROSSINGS, "crossings of lines"));
    }
    Ok(())
}

/// "1 text", "2 texts".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
