//! Reads JSON, keeping each number's own digits and each value's line.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::node::{Node, Value};
use super::{FileError, Lines, Read, admit};

const MAX_DEPTH: usize = 12;

pub(super) fn parse(text: &str) -> Read<Node> {
    let text = admit(text)?;
    let root: &RawValue = serde_json::from_str(text).map_err(|error| {
        let fix = "it should be one saved arrangement";
        let message = match error.is_eof() {
            true => "this JSON is cut off before its end; save or copy it again".to_owned(),
            false => format!("this is not valid JSON ({error}); {fix}"),
        };
        FileError { line: error.line().max(1), message }
    })?;
    Reader { text, lines: Lines::new(text) }.node(root, 0)
}

struct Reader<'a> {
    text: &'a str,
    lines: Lines,
}

impl Reader<'_> {
    fn node(&self, raw: &RawValue, depth: usize) -> Read<Node> {
        fn read<'a, T: Deserialize<'a>>(source: &'a str, line: usize) -> Read<T> {
            serde_json::from_str(source).map_err(|error| FileError { line, message: error.to_string() })
        }
        let source = raw.get();
        // A raw value is a slice of the text.
        let line = self.lines.at(source.as_ptr().addr() - self.text.as_ptr().addr());
        if depth > MAX_DEPTH {
            return Err(FileError {
                line,
                message: format!("brackets are nested more than {MAX_DEPTH} deep"),
            });
        }
        let value = match source.as_bytes()[0] {
            b'{' => {
                let entries = read::<BTreeMap<String, &RawValue>>(source, line)?.into_iter();
                let given = entries.filter(|(_, raw)| raw.get() != "null");
                Value::Table(
                    given.map(|(key, raw)| Ok((key, self.node(raw, depth + 1)?))).collect::<Read<_>>()?,
                )
            }
            b'[' => {
                let items = read::<Vec<&RawValue>>(source, line)?;
                Value::List(items.into_iter().map(|raw| self.node(raw, depth + 1)).collect::<Read<_>>()?)
            }
            b'"' => Value::Text(read(source, line)?),
            _ => Value::Text(source.to_owned()),
        };
        Ok(Node { line, value })
    }
}
