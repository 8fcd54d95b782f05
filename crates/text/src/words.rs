//! Numbers and names, as they read in a sentence.

use std::fmt::Display;

/// A whole number with its thousands set apart: 17,152.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A count and its noun: "1 piece", "14 pieces".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A share of one as a percentage, with more decimals if it is small: "0.54%", "0.012%", "0%".
pub fn percent(share: f64) -> String {
    let digits = if share < 5e-6 { 0 } else { 2 + usize::from(share < 0.001) };
    format!("{:.digits$}%", 100.0 * share)
}

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
