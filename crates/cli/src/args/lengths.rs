//! Flags that take a length, read as millimetres.

use std::ops::RangeInclusive;

use stomakhion::diagram::{Error, Length};

/// A `--size` or `--width`. Each command says in its own help what is measured.
pub(crate) fn parse_size(typed: &str) -> Result<f64, String> {
    parse_within(typed, 5.0..=Length::MAX.mm(), "120mm, 12cm or 4.75in")
}

/// A kerf or a clearance.
pub(crate) fn parse_allowance(typed: &str) -> Result<f64, String> {
    parse_within(typed, 0.0..=10.0, "0.2mm")
}

pub(crate) fn parse_thickness(typed: &str) -> Result<f64, String> {
    parse_within(typed, 0.2..=100.0, "5mm")
}

pub(crate) fn parse_line_width(typed: &str) -> Result<f64, String> {
    parse_within(typed, 0.001..=2.0, "0.01mm or 0.001in")
}

fn parse_within(typed: &str, range: RangeInclusive<f64>, examples: &str) -> Result<f64, String> {
    match typed.parse::<Length>().map(Length::mm) {
        Ok(mm) if range.contains(&mm) => Ok(mm),
        Err(error @ Error::Comma(_)) => Err(error.to_string()),
        _ => Err(format!(
            "give a length between {} mm and {} mm, such as {examples}",
            range.start(),
            range.end()
        )),
    }
}
