//! Parses the XML of an SVG file, within limits.

use usvg::roxmltree::{Document, Error, Node, ParsingOptions};

use crate::import::error::ReadError;

pub(super) const MAX_DEPTH: usize = 100;
pub(super) const MAX_ELEMENTS: usize = 100_000;
pub(super) const MAX_EXPANDED_MEGABYTES: usize = 32;
const MAX_ATTRIBUTES: usize = 200;
const NO_DRAWING: &str = "not an SVG, PNG, JPEG, BMP, GIF or WebP file";

pub(super) fn parse(text: &str) -> Result<Document<'_>, ReadError> {
    match text.trim_start().chars().next() {
        None => return Err(ReadError::Empty),
        Some('<') => {}
        Some(_) => return Err(ReadError::OtherFormat(NO_DRAWING)),
    }
    // Blank lines may not come before a declaration, but elsewhere they count towards line numbers.
    let text = if text.trim_start().starts_with("<?xml") { text.trim_start() } else { text };
    check_tags(text)?;
    check_entities(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: 4 * MAX_ELEMENTS as u32, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| explain(&error, text))?;
    if document.root_element().tag_name().name() != "svg" {
        return Err(ReadError::OtherFormat("an XML or HTML file, but not an SVG drawing"));
    }
    Ok(document)
}

/// An attribute that holds numbers, with typographic minus signs made plain.
pub(super) fn numbers(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().replace('\u{2212}', "-")
}

/// How a message refers to an element.
pub(super) fn description(node: Node) -> String {
    let line = node.document().text_pos_at(node.range().start).row;
    format!("the <{}> on line {line}", node.tag_name().name())
}

fn explain(error: &Error, text: &str) -> ReadError {
    match error {
        Error::NodesLimitReached => ReadError::past_limit(MAX_ELEMENTS, "elements"),
        _ if !text.contains("svg") => ReadError::OtherFormat(NO_DRAWING),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => ReadError::CutOff,
        _ if !text.trim_end().ends_with('>') && !text.contains("svg>") => ReadError::CutOff,
        _ => ReadError::Damaged(error.to_string()),
    }
}

/// Limits nesting and attributes before parsing, as the XML parser is recursive, and quadratic in a tag's attributes.
fn check_tags(text: &str) -> Result<(), ReadError> {
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let after = |end| tag.split_once(end).map_or("", |(_, after)| after);
        rest = match tag.as_bytes() {
            [b'!', b'-', b'-', ..] => after("-->"),
            [b'!', b'[', ..] => after("]]>"),
            [b'?', ..] => after("?>"),
            [b'!', ..] => tag,
            [b'/', ..] => {
                depth = depth.saturating_sub(1);
                tag
            }
            _ => {
                let (inside, after) = tag.split_at(end_of_tag(tag));
                if inside.split(['"', '\'']).filter(|part| part.trim_end().ends_with('=')).count()
                    > MAX_ATTRIBUTES
                {
                    return Err(ReadError::past_limit(MAX_ATTRIBUTES, "attributes on one element"));
                }
                depth += usize::from(!inside.ends_with('/'));
                after
            }
        };
        if depth > MAX_DEPTH {
            return Err(ReadError::past_limit(MAX_DEPTH, "levels of nesting"));
        }
    }
    Ok(())
}

fn end_of_tag(tag: &str) -> usize {
    let mut quote = None;
    let ends = |byte: u8| {
        match quote {
            None if byte == b'"' || byte == b'\'' => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    };
    tag.bytes().position(ends).unwrap_or(tag.len())
}

/// Illustrator names its namespaces and styles with entities, so plain ones are allowed.
fn check_entities(text: &str) -> Result<(), ReadError> {
    let mut longest = 0;
    for declaration in text.split("<!ENTITY").skip(1) {
        let declaration = &declaration[..end_of_tag(declaration)];
        if declaration.contains(['&', '<']) {
            return Err(ReadError::past_limit(0, "entities that hold markup or other entities"));
        }
        longest = longest.max(declaration.len());
    }
    if longest.saturating_mul(text.matches('&').count()) > MAX_EXPANDED_MEGABYTES << 20 {
        return Err(ReadError::past_limit(MAX_EXPANDED_MEGABYTES, "MB with its entities written out"));
    }
    Ok(())
}
