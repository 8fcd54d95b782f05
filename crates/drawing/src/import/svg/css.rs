//! Splits CSS into rules and declarations. One that cannot be understood does not hide those after it.

/// A property and its value, in lower case but for addresses and the names of custom properties.
#[derive(Clone)]
pub(super) struct Declaration {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) is_important: bool,
}

pub(super) struct Rule<'a> {
    pub(super) selectors: &'a str,
    pub(super) declarations: Vec<Declaration>,
    /// The condition that it is under, if we cannot tell whether that holds.
    pub(super) condition: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub(super) rules: Vec<Rule<'a>>,
    /// A rule that brings in another sheet, which is never opened.
    pub(super) import: Option<&'a str>,
}

const MAX_NESTING: usize = 8;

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

impl Declaration {
    pub(super) fn new(name: &str, value: &str) -> Self {
        let (name, value) = (name.trim(), value.trim());
        let marked = value.rsplit_once('!').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("important"));
        let value = marked.map_or(value, |(value, _)| value.trim());
        let name = if name.starts_with("--") { name.to_owned() } else { name.to_ascii_lowercase() };
        let mut keeps_case = false;
        let lowered = value.split_inclusive(['(', ')', ',']).map(|word| {
            let word = if keeps_case { word.to_owned() } else { word.to_ascii_lowercase() };
            keeps_case = word.ends_with("url(") || word.ends_with("var(");
            word
        });
        Self { name, value: lowered.collect(), is_important: marked.is_some() }
    }
}

/// `text` must have no comments.
pub(super) fn declarations(text: &str) -> Vec<Declaration> {
    items(text, ';')
        .filter_map(|item| item.split_once(':'))
        .map(|(name, value)| Declaration::new(name, value))
        .collect()
}

/// Whether a list of media queries holds on a screen with a light theme, if that can be told.
fn holds(media: &str) -> Option<bool> {
    let query = |query: &str| match query
        .to_ascii_lowercase()
        .replace(char::is_whitespace, "")
        .trim_start_matches("only")
    {
        "" | "all" | "screen" | "notprint" | "(prefers-color-scheme:light)" => Some(true),
        other if other.starts_with("print") => Some(false),
        other if other.ends_with("(prefers-color-scheme:dark)") && !other.starts_with("not") => Some(false),
        _ => None,
    };
    let answers: Vec<Option<bool>> = items(media, ',').map(query).collect();
    if answers.contains(&Some(true)) {
        Some(true)
    } else {
        answers.into_iter().try_fold(false, |_, answer| answer)
    }
}

impl<'a> Sheet<'a> {
    /// Adds the rules of `text`, which must have no comments.
    pub(super) fn add(&mut self, text: &'a str) {
        self.add_under(text, None, 0);
    }

    fn add_under(&mut self, mut text: &'a str, condition: Option<&'a str>, depth: usize) {
        while !text.trim_start().is_empty() {
            let (head, end, after) = split_at(text, &['{', ';']);
            let (body, _, after) = if end == Some('{') { split_at(after, &['}']) } else { ("", None, after) };
            let head = head.trim().trim_start_matches("<!--").trim_start();
            text = after;
            let Some(at_rule) = head.strip_prefix('@') else {
                // Nested rules are not applied, so they count as under a condition.
                if depth < MAX_NESTING && body.contains('{') {
                    self.add_under(body, Some("a nested rule"), depth + 1);
                }
                let mut declarations = declarations(body);
                declarations.retain(|declaration| !declaration.value.is_empty());
                self.rules.push(Rule { selectors: head, declarations, condition });
                continue;
            };
            let (keyword, query) =
                at_rule.split_at(at_rule.find([' ', '(', '"', '\'', '\n', '\t']).unwrap_or(at_rule.len()));
            match (keyword.to_ascii_lowercase().as_str(), holds(query)) {
                // Drawing programs import fonts and nothing else.
                ("import", _) if !query.to_ascii_lowercase().contains("font") => self.import = Some(head),
                ("media", Some(false)) => {}
                _ if depth >= MAX_NESTING => self.import = Some(head),
                ("media", Some(true)) => self.add_under(body, condition, depth + 1),
                ("media" | "supports" | "layer" | "container" | "scope", _) => {
                    self.add_under(body, Some(head), depth + 1)
                }
                _ => {}
            }
        }
    }
}
