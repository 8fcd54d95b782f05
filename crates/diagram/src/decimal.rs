//! Numbers as files and captions write them.

use std::fmt;

/// A number to at most four decimal places, without trailing zeros.
pub(crate) struct Decimal(pub(crate) f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Whole numbers are far quicker to write than floats.
        let units = (self.0 * 1e4).round();
        if !(0.0..1e15).contains(&units.abs()) {
            return write!(f, "{}", units / 1e4);
        }
        let (whole, mut fraction, mut places) = (units.abs() as u64 / 10_000, units.abs() as u64 % 10_000, 4);
        if units < 0.0 {
            f.write_str("-")?;
        }
        if fraction == 0 {
            return write!(f, "{whole}");
        }
        while fraction % 10 == 0 {
            (fraction, places) = (fraction / 10, places - 1);
        }
        write!(f, "{whole}.{fraction:0places$}")
    }
}

#[test]
fn it_is_written_as_the_rounded_float_is() {
    for value in (-3000..3000).map(|step| f64::from(step).powi(3) * 7e-6).chain([-1e-9, 10.0, 1e20, f64::NAN])
    {
        assert_eq!(Decimal(value).to_string(), ((value * 1e4).round() / 1e4 + 0.0).to_string());
    }
}
