//! Wording that the readers' notes and messages share.

use stomakhion_text::counted;

/// The note that so many things were left out, if any were.
pub(crate) fn ignored(count: usize, noun: &str) -> Option<String> {
    (count > 0).then(|| format!("ignored {}", counted(count, noun)))
}

/// The first few names, each in quotes.
pub(crate) fn listed(names: &[String], shown: usize) -> String {
    let quoted: Vec<String> = names.iter().take(shown).map(|name| format!("{name:?}")).collect();
    quoted.join(", ") + if names.len() > shown { " and more" } else { "" }
}
