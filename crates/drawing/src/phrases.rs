//! Wording that the readers' notes and messages share.

use stomakhion_text::counted;

/// The note that so many things were left out, if any were.
pub(crate) fn ignored(count: usize, noun: &str) -> Option<String> {
    all_ignored(&[(count, noun)])
}

/// The same for several kinds of thing, in one note.
pub(crate) fn all_ignored(counts: &[(usize, &str)]) -> Option<String> {
    let some = counts.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun));
    some.reduce(|all, next| format!("{all}, {next}")).map(|all| format!("ignored {all}"))
}

/// The first few names, each in quotes.
pub(crate) fn listed(names: &[String], shown: usize) -> String {
    let quoted: Vec<String> = names.iter().take(shown).map(|name| format!("{name:?}")).collect();
    quoted.join(", ") + if names.len() > shown { " and more" } else { "" }
}
