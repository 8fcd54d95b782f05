//! Splits CSS into rules and declarations. The selector library would lose all that follows one that it cannot read.

pub(super) fn without_comments(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once("/*") {
        plain.extend([before, " "]);
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    plain + rest
}

/// The text before and after the first of `ends` that is outside all quotes and brackets, and that character.
pub(super) fn split_at<'a>(text: &'a str, ends: &[char]) -> (&'a str, Option<char>, &'a str) {
    let (mut depth, mut quote) = (0_usize, None);
    for (index, letter) in text.char_indices() {
        match (quote, letter) {
            (Some(open), _) => quote = (letter != open).then_some(open),
            (None, _) if depth == 0 && ends.contains(&letter) => {
                return (&text[..index], Some(letter), &text[index + 1..]);
            }
            (None, '"' | '\'') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (text, None, "")
}

/// The items between the separators that are outside all quotes and brackets.
pub(super) fn items(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (item, end, after) = split_at(rest?, &[separator]);
        rest = end.map(|_| after);
        Some(item.trim())
    })
}

/// The head and the body of each rule of a sheet.
pub(super) fn rules(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (head, end, after) = split_at(text, &['{', ';']);
        let (body, _, after) = if end? == '{' { split_at(after, &['}']) } else { ("", None, after) };
        text = after;
        Some((head.trim().trim_start_matches("<!--").trim_start(), body))
    })
}

/// Each property of a rule's body, its value, and whether that is important.
pub(super) fn declarations(body: &str) -> impl Iterator<Item = (&str, &str, bool)> {
    items(body, ';').filter_map(|item| {
        let (name, value) = item.split_once(':')?;
        let marked = value.rsplit_once('!').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("important"));
        Some((name.trim(), marked.map_or(value, |(value, _)| value).trim(), marked.is_some()))
    })
}
