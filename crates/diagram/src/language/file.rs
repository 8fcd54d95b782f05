//! Reads a user's Fluent file, and refuses what would make Fluent's parser or resolver panic.

use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{ENGLISH, MAX_MESSAGE_BYTES, Resource, TAGS, bundle, resolve};
use crate::Error;

/// The parser recurses at each `{` and `(`. Counting them bounds its depth, whatever strings lie between them.
const MAX_BRACKETS: usize = 100;
const TAG_ID: &str = "language-tag";

/// The file's language tag and its messages.
pub(super) fn read(text: &str) -> Result<(String, Resource), Error> {
    let lines = first_lines(text)?;
    let fault_in = |id: &str, cause| Error::Translation { line: lines.get(id).copied().unwrap_or(1), cause };

    let file = Arc::new(FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
        // An unclosed brace is noticed only in the next message, so name the line where its own starts.
        let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
        Error::Translation {
            line: 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count(),
            cause: format!("this is not a Fluent message, such as `name = text` ({})", errors[0]),
        }
    })?);
    for entry in file.entries() {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (term.id.name, Some(&term.value), &term.attributes),
            _ => continue,
        };
        if !value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)).all(is_supported) {
            let cause = "braces may hold only a variable, a message, a term, a string, a number, or a choice \
                         such as `{ $count -> ... }`";
            return Err(fault_in(id, cause.to_owned()));
        }
    }

    let tag =
        resolve(&bundle(TAGS[ENGLISH], [file.clone()]), TAG_ID, None).unwrap_or_else(|| "und".to_owned());
    if bundle(&tag, []).locales.is_empty() {
        return Err(fault_in(
            TAG_ID,
            format!("{tag:?} is not a language tag; write one such as fr or pt-BR"),
        ));
    }
    Ok((tag, file))
}

/// The line on which each message or term starts. On the way, it checks all that must hold before parsing.
fn first_lines(text: &str) -> Result<HashMap<&str, usize>, Error> {
    let mut lines = HashMap::new();
    let (mut bytes, mut brackets) = (0, 0);
    for (line, content) in (1..).zip(text.lines()).filter(|(_, content)| !content.starts_with('#')) {
        let refuse = |cause| Err(Error::Translation { line, cause });
        if let Some(id) = defined_id(content) {
            if lines.insert(id, line).is_some() {
                return refuse(format!("`{id}` is given twice; keep one"));
            }
            (bytes, brackets) = (0, 0);
        }
        bytes += content.len();
        brackets += content.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS {
            return refuse(format!("a message may open at most {MAX_BRACKETS} braces and brackets"));
        } else if bytes > MAX_MESSAGE_BYTES {
            return refuse(format!("a message may have at most {MAX_MESSAGE_BYTES} bytes"));
        } else if has_broken_escape(content) {
            return refuse("`\\u` takes four hexadecimal digits, and `\\U` six".to_owned());
        }
    }
    Ok(lines)
}

/// The `name` in `name = text` or `-name = text`. No expression can run on through such a line.
fn defined_id(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end_matches(' ').trim_start_matches('-');
    (!id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')).then_some(id)
}

/// Whether an escape's digits run into a character of several bytes, which the parser would cut in two.
fn has_broken_escape(line: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(mark, digits)| {
        line.split(mark).skip(1).any(|rest| {
            rest.chars().take(digits).find(|c| !c.is_ascii_hexdigit()).is_some_and(|c| !c.is_ascii())
        })
    })
}

/// There are no functions to call. The resolver can panic on braces directly inside braces, and on choosing a plural
/// for a number from the file, so a choice must depend on a variable or a term, and terms are passed only strings.
fn is_supported(pattern: &Pattern<&str>) -> bool {
    use InlineExpression::{FunctionReference, Placeable, StringLiteral, TermReference, VariableReference};
    let is_simple = |expression: &InlineExpression<&str>| match expression {
        FunctionReference { .. } | Placeable { .. } => false,
        TermReference { arguments: Some(arguments), .. } => {
            arguments.positional.is_empty()
                && arguments.named.iter().all(|argument| matches!(argument.value, StringLiteral { .. }))
        }
        _ => true,
    };
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression: Expression::Inline(expression) } => is_simple(expression),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            matches!(selector, VariableReference { .. } | TermReference { .. })
                && is_simple(selector)
                && variants.iter().all(|variant| is_supported(&variant.value))
        }
    })
}
