//! "Did you mean ...?"

/// How many letters must be added, dropped, changed or swapped to turn one word into the other, in any letter case.
pub fn edits(one: &str, other: &str) -> usize {
    strsim::osa_distance(&one.to_lowercase(), &other.to_lowercase())
}

/// The known word that `typed` is most likely a slip for, or a part of.
pub fn nearest<T: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = T>) -> Option<T> {
    let (typed, length) = (typed.to_lowercase(), typed.chars().count());
    let ranked = known.into_iter().filter_map(|word| {
        let edits = edits(&typed, word.as_ref());
        let is_slip = edits <= length.div_ceil(3);
        let is_part = length > 2 && word.as_ref().to_lowercase().contains(&typed);
        (is_slip || is_part).then_some(((edits > 1 && !is_part, edits), word))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, word)| word)
}

#[test]
fn slips_and_parts_are_recognised_and_other_words_are_not() {
    let known = ["elephant", "right-triangle", "name", "cat", "bat"];
    let guesses = ["Elefant", "triangle", "nmae", "catt", "zebra", ""].map(|typed| nearest(typed, known));
    assert_eq!(guesses, [Some("elephant"), Some("right-triangle"), Some("name"), Some("cat"), None, None]);
}
