//! Reads TOML as people type it, keeping each number's own digits.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::node::{Node, Value};
use super::{FileError, Lines, Read, admit};

/// No right table has so many keys. Looking for a repeat among more would make a huge wrong one slow to refuse.
const MAX_KEYS: usize = 16;

pub(super) fn parse(text: &str) -> Read<Node> {
    let text = tidy(admit(text)?);
    let lines = Lines::new(&text);
    let root = DeTable::parse(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = lines.at(offset.min(text.trim_end().len()));
        if is_json(&text) {
            let message = "this is JSON, but pieces and targets are written in TOML; only `verify` and `draw` read \
                           JSON, and then a whole arrangement as `solve -o FILE.json` saves it";
            return FileError { line: 1, message: message.to_owned() };
        }
        let fix = "check the brackets, commas and quotes here and on the line before";
        FileError { line, message: format!("this is not valid TOML ({}); {fix}", error.message()) }
    })?;
    Ok(Node { line: 1, value: table(root.get_ref(), &lines) })
}

/// Whether text that is not TOML begins as JSON does. A table's header in TOML has a letter after its brackets.
fn is_json(text: &str) -> bool {
    let first = text.trim_start_matches(|letter: char| letter == '[' || letter.is_whitespace());
    let is_list = text.trim_start().starts_with('[')
        && first.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
    first.starts_with('{') || is_list
}

fn table(table: &DeTable, lines: &Lines) -> Value {
    let mut entries: Vec<(String, Node)> = Vec::new();
    for (key, value) in table {
        let (key, mut node) = (key.get_ref().to_lowercase(), node(value, lines));
        // `[[Piece]]` and `[[piece]]` are one list.
        if let Some((_, Node { value: Value::List(earlier), .. })) =
            entries.iter_mut().take(MAX_KEYS).find(|entry| entry.0 == key)
            && let Value::List(later) = &mut node.value
            && later.iter().all(|item| matches!(item.value, Value::Table(_)))
        {
            earlier.append(later);
            earlier.sort_by_key(|item| item.line);
        } else {
            entries.push((key, node));
        }
    }
    entries.sort_by_key(|(_, node)| node.line);
    Value::Table(entries)
}

fn node(value: &Spanned<DeValue>, lines: &Lines) -> Node {
    let line = lines.at(value.span().start);
    let value = match value.get_ref() {
        DeValue::Table(entries) => table(entries, lines),
        DeValue::Array(items) => Value::List(items.iter().map(|item| node(item, lines)).collect()),
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Text(number.to_string()),
        DeValue::Float(number) => Value::Text(number.as_str().to_owned()),
        DeValue::Boolean(flag) => Value::Text(flag.to_string()),
        DeValue::Datetime(time) => Value::Text(format!("the date {time}")),
    };
    Node { line, value }
}

/// Fixes what can mean only one thing: curly quotes, odd spaces, and unquoted coordinates such as `−3`, `1/2` or
/// `2√5`. Valid TOML keeps its meaning, and every line keeps its number.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut brackets = Vec::new();
    let mut in_value = false;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let until = |stop: &dyn Fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
        let length = match first {
            '#' => until(&|c| c == '\n'),
            '"' | '\'' => string_length(rest, first),
            '“' | '”' | '„' | '‘' | '’' => {
                let inner = &rest[first.len_utf8()..];
                let end =
                    inner.find(['“', '”', '’', '"', '\n']).filter(|&end| !inner[end..].starts_with('\n'));
                if let Some((text, after)) = end.map(|end| inner.split_at(end)) {
                    tidied.push_str(&super::quoted(text));
                    rest = &after[after.chars().next().map_or(0, char::len_utf8)..];
                    continue;
                }
                first.len_utf8()
            }
            '\u{a0}' | '\u{202f}' | '\u{2009}' => {
                tidied.push(' ');
                rest = &rest[first.len_utf8()..];
                continue;
            }
            '=' | '\n' => {
                in_value = first == '=' || !brackets.is_empty();
                1
            }
            '[' | '{' if in_value => {
                brackets.push(first);
                1
            }
            ']' | '}' => {
                brackets.pop();
                1
            }
            _ if brackets.last() == Some(&'[') && first != ',' && !first.is_whitespace() => {
                let word = &rest[..until(&|c| ",[]{}#\"'\r\n".contains(c))];
                if word.starts_with('.')
                    || word.starts_with("-.")
                    || word.contains(|c: char| "*/(".contains(c) || !c.is_ascii())
                {
                    tidied.push_str(&super::quoted(word));
                    rest = &rest[word.len()..];
                    continue;
                }
                word.len()
            }
            _ => first.len_utf8(),
        };
        tidied.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    tidied
}

/// The length in bytes of the TOML string that `text` starts with, or of all of it if the string never ends.
fn string_length(text: &str, quote: char) -> usize {
    let triple = quote.to_string().repeat(3);
    let closer = if text.starts_with(&triple) { &triple } else { &triple[..1] };
    let mut is_escaped = false;
    for (offset, character) in text.char_indices().skip(closer.len()) {
        if !is_escaped && text[offset..].starts_with(closer) {
            return offset + closer.len();
        }
        is_escaped = quote == '"' && character == '\\' && !is_escaped;
    }
    text.len()
}
