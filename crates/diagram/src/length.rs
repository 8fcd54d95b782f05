//! Lengths as people type them.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::decimal::Decimal;
use crate::limits::MAX_MM;

pub(crate) const MM_PER_INCH: f64 = 25.4;

/// A length from nothing to five metres, read from text such as `120mm`, `12 cm` or `4.75in`. A bare number
/// is in millimetres.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    /// The longest length: about the largest page that PDF allows.
    #[doc(hidden)]
    pub const MAX: Self = Self(MAX_MM);

    /// The length in millimetres.
    pub fn mm(self) -> f64 {
        self.0
    }
}

/// Splits lower-case text into its number and, if it ends in a unit, that unit in millimetres.
fn split_unit(text: &str) -> (&str, Option<f64>) {
    const UNITS: [(&str, f64); 6] = [
        ("mm", 1.0),
        ("cm", 10.0),
        ("inches", MM_PER_INCH),
        ("inch", MM_PER_INCH),
        ("in", MM_PER_INCH),
        ("\"", MM_PER_INCH),
    ];
    let text = text.trim();
    UNITS
        .iter()
        .find_map(|&(name, mm)| Some((text.strip_suffix(name)?.trim_end(), Some(mm))))
        .unwrap_or((text, None))
}

/// `number` times `unit`, with any error quoting `typed`.
fn measure(number: &str, unit: f64, typed: &str) -> Result<Length, Error> {
    if number.contains(',') {
        return Err(Error::Comma(typed.to_owned()));
    }
    let number: f64 = number.replace('−', "-").parse().map_err(|_| Error::NotALength(typed.to_owned()))?;
    let mm = number * unit;
    if (0.0..=Length::MAX.0).contains(&mm) {
        Ok(Length(mm.abs()))
    } else {
        Err(Error::LengthOutOfRange(typed.to_owned()))
    }
}

/// A width and a height in millimetres, from text such as `50x70cm`. Other text gives the error `malformed`.
pub(crate) fn measure_sides(typed: &str, malformed: fn(String) -> Error) -> Result<[f64; 2], Error> {
    let lower = typed.to_lowercase();
    let (width, height) = lower.split_once(['x', '×']).ok_or_else(|| malformed(typed.to_owned()))?;
    let ((width, width_unit), (height, height_unit)) = (split_unit(width), split_unit(height));
    let side = |number, unit: Option<f64>| match measure(number, unit.unwrap_or(1.0), typed) {
        Err(Error::NotALength(_)) => Err(malformed(typed.to_owned())),
        side => side.map(Length::mm),
    };
    Ok([side(width, width_unit.or(height_unit))?, side(height, height_unit.or(width_unit))?])
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let lower = typed.to_lowercase();
        let (number, unit) = split_unit(&lower);
        measure(number, unit.unwrap_or(1.0), typed)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} mm", Decimal(self.0))
    }
}
