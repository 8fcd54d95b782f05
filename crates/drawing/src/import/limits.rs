//! The limits on outlines, whatever file they come from.

use geo::{Intersects, Line};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::error::ReadError;
use crate::geometry::Ring;

pub(super) const MAX_CORNERS: usize = 200_000;
const MAX_CROSSINGS: usize = 200_000;
const MAX_COORDINATE: f64 = 1e12;

/// Refuses rings whose union would take too long or too much memory.
pub(super) fn check_rings<'a>(rings: impl Iterator<Item = &'a Ring>) -> Result<(), ReadError> {
    const SAMPLE: usize = 2000;
    let sides = |ring: &'a Ring| ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| Line::new(a, b));
    let sides: Vec<Line> = rings.flat_map(sides).collect();
    check_coordinates(sides.iter().flat_map(|side| [side.start.x, side.start.y]))?;
    if sides.len() > MAX_CORNERS {
        return Err(ReadError::TooManyCorners);
    }
    if sides.len() * sides.len() / 2 <= MAX_CROSSINGS {
        return Ok(());
    }
    // Counting every crossing would cost as much as the union, so they are estimated from a sample.
    // The sample is random, as every nth side of a repeating pattern may run the same way.
    let scale = (sides.len() as f64 / SAMPLE as f64).max(1.0);
    let sample: Vec<&Line> = sides.choose_multiple(&mut ChaCha8Rng::seed_from_u64(0), SAMPLE).collect();
    let cross = |a: &Line, b: &Line| a.start != b.end && a.end != b.start && a.intersects(b);
    let crossed = |index: usize| sample[..index].iter().filter(|other| cross(sample[index], other)).count();
    // Two are discounted, as in a small sample each one stands for a great many.
    let seen = (0..sample.len()).map(crossed).sum::<usize>().saturating_sub(2);
    if seen as f64 * scale * scale > MAX_CROSSINGS as f64 {
        return Err(ReadError::past_limit(MAX_CROSSINGS, "crossings of lines"));
    }
    Ok(())
}

pub(super) fn check_coordinates(mut coordinates: impl Iterator<Item = f64>) -> Result<(), ReadError> {
    match coordinates.all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
        true => Ok(()),
        false => Err(ReadError::past_limit(MAX_COORDINATE as usize, "units from the origin")),
    }
}
