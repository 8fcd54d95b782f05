//! Checks an SVG file against the limits, and rewrites it with only what can affect the filled area.
//!
//! The SVG library never sees a bitmap, a text or a marker, so it opens nothing and multiplies nothing unseen.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Error, Node, NodeId, ParsingOptions};

use super::ReadError;

pub(super) const MAX_DEPTH: usize = 100;
const MAX_ELEMENTS: usize = 100_000;
const MAX_EXPANDED_MEGABYTES: usize = 32;
const MAX_STYLE_RULES: usize = 2000;
const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";

#[derive(Default)]
pub(super) struct Cleaned {
    pub(super) svg: String,
    /// The label of each layer or labelled element, by its id.
    pub(super) labels: HashMap<String, String>,
    pub(super) layer_ids: Vec<String>,
    pub(super) view_box: Option<svgtypes::ViewBox>,
    /// Whether the root states a width and a height that are not percentages.
    pub(super) has_size: bool,
    pub(super) has_full_width_rectangle: bool,
    /// The root's attributes that set the page.
    pub(super) page: String,
    pub(super) texts: usize,
    pub(super) bitmaps: usize,
    pub(super) hidden: usize,
}

pub(super) fn clean(text: &str) -> Result<Cleaned, ReadError> {
    match text.trim_start().chars().next() {
        None => return Err(ReadError::Empty),
        Some('<') => {}
        Some(_) => return Err(ReadError::OtherFormat("not an SVG, PNG or JPEG file")),
    }
    // Blank lines may not come before a declaration, but elsewhere they count towards line numbers.
    let text = if text.trim_start().starts_with("<?xml") { text.trim_start() } else { text };
    check_nesting(text)?;
    check_entities(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: 4 * MAX_ELEMENTS as u32, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| explain(&error, text))?;
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err(ReadError::OtherFormat("an XML or HTML file, but not an SVG drawing"));
    }
    let ids = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut expansion = Expansion { by_id: HashMap::new(), sizes: HashMap::new() };
    for (id, node) in ids {
        expansion.by_id.entry(id).or_insert(node);
    }
    expansion.size(root, 0)?;
    let sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
    if sheets.map(|sheet| text_in(sheet).matches(['{', ',']).count()).sum::<usize>() > MAX_STYLE_RULES {
        return Err(ReadError::past_limit(MAX_STYLE_RULES, "style rules"));
    }

    let is_stated = |name| root.attribute(name).is_some_and(|length: &str| !length.contains('%'));
    let mut cleaned = Cleaned {
        view_box: root.attribute("viewBox").and_then(|view_box| view_box.parse().ok()),
        has_size: is_stated("width") && is_stated("height"),
        ..Cleaned::default()
    };
    for name in ["width", "height", "viewBox"] {
        root.attribute(name).into_iter().for_each(|value| cleaned.push_attribute(name, value));
    }
    cleaned.page = std::mem::take(&mut cleaned.svg);
    cleaned.copy(root)?;
    Ok(cleaned)
}

fn explain(error: &Error, text: &str) -> ReadError {
    match error {
        Error::NodesLimitReached => ReadError::past_limit(MAX_ELEMENTS, "elements"),
        _ if !text.contains("svg") => ReadError::OtherFormat("not an SVG, PNG or JPEG file"),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => ReadError::CutOff,
        _ if !text.trim_end().ends_with('>') && !text.contains("svg>") => ReadError::CutOff,
        _ => ReadError::Damaged(error.to_string()),
    }
}

/// Runs before the XML parser, which recurses.
fn check_nesting(text: &str) -> Result<(), ReadError> {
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

/// How large elements are with every reference written out.
struct Expansion<'a, 'text> {
    by_id: HashMap<&'a str, Node<'a, 'text>>,
    sizes: HashMap<NodeId, (usize, usize)>,
}

impl<'a, 'text> Expansion<'a, 'text> {
    /// The number of elements and of bytes.
    fn size(&mut self, node: Node<'a, 'text>, depth: usize) -> Result<(usize, usize), ReadError> {
        if let Some(&size) = self.sizes.get(&node.id()) {
            return Ok(size);
        }
        if depth > MAX_DEPTH {
            return Err(ReadError::past_limit(MAX_DEPTH, "levels of nesting, counting each reference"));
        }
        let (mut elements, mut bytes) = (1, node.attributes().map(|attribute| attribute.value().len()).sum());
        let referred: Vec<Node> = node
            .attributes()
            .filter(|attribute| matches!(attribute.name(), "href" | "clip-path"))
            .filter_map(|attribute| attribute.value().split_once('#'))
            .filter_map(|(_, id)| self.by_id.get(id.trim_end_matches([')', ' ', '"', '\''])).copied())
            .collect();
        for inner in node.children().filter(Node::is_element).chain(referred) {
            let size = self.size(inner, depth + 1)?;
            elements += size.0;
            bytes += size.1;
            if elements > MAX_ELEMENTS {
                return Err(ReadError::past_limit(MAX_ELEMENTS, "elements, counting each copy"));
            }
            if bytes > MAX_EXPANDED_MEGABYTES << 20 {
                return Err(ReadError::past_limit(MAX_EXPANDED_MEGABYTES, "MB with its copies written out"));
            }
        }
        self.sizes.insert(node.id(), (elements, bytes));
        Ok((elements, bytes))
    }
}

impl Cleaned {
    fn copy(&mut self, node: Node) -> Result<(), ReadError> {
        let name = node.tag_name().name();
        match name {
            _ if node.tag_name().namespace().is_some_and(|space| space != SVG) => return Ok(()),
            "marker" | "metadata" | "script" | "foreignObject" | "feImage" => return Ok(()),
            "text" | "flowRoot" => self.texts += 1,
            "g" if is_lettering(node) => self.texts += 1,
            "image" => self.bitmaps += 1,
            _ => return self.copy_element(node, name),
        }
        Ok(())
    }

    fn copy_element(&mut self, node: Node, name: &str) -> Result<(), ReadError> {
        check_geometry(node)?;
        self.has_full_width_rectangle |= name == "rect" && node.attribute("width") == Some("100%");
        self.svg.extend(["<", name]);
        self.copy_attributes(node);
        self.svg.push('>');
        match name {
            "style" => self.push_escaped(&text_in(node)),
            // What a pattern or mask holds makes no area, but an empty one would hide its user.
            "pattern" | "mask" => {
                self.svg.push_str(r#"<rect width="1" height="1" style="fill:#fff;mask:none"/>"#)
            }
            _ => node.children().filter(Node::is_element).try_for_each(|child| self.copy(child))?,
        }
        self.svg.extend(["</", name, ">"]);
        Ok(())
    }

    fn copy_attributes(&mut self, node: Node) {
        let is_root = node.parent_element().is_none();
        let find =
            |name| node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value());
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            match attribute.name() {
                "href" | "style" | "xmlns" => {}
                "transform" if is_root => {}
                "id" => self.push_attribute("id", attribute.value()),
                name => self.push_attribute(name, &attribute.value().replace('\u{2212}', "-")),
            }
        }
        if is_root {
            // With a transform, the mapping from user units to the page always gets a group of its own.
            self.svg.extend([r#" transform="scale(-1)" xmlns=""#, SVG, r#"" xmlns:xlink=""#, XLINK, "\""]);
        }
        if let Some(link) = find("href").filter(|link| link.starts_with('#')) {
            self.push_attribute("xlink:href", link);
        }
        let style = node.attribute("style").unwrap_or_default();
        if node.parent_element().is_some_and(|parent| parent.tag_name().name() == "clipPath") {
            self.push_attribute("style", &format!("clip-path:none!important;{style}"));
        } else if !style.is_empty() {
            self.push_attribute("style", style);
        }
        if node.attribute("display") == Some("none") || style.replace(' ', "").contains("display:none") {
            self.hidden += 1;
        }
        if let Some(label) = find("label").or_else(|| find("data-name")) {
            let id = node.attribute("id").map_or_else(|| format!("label {}", node.id().get()), str::to_owned);
            if !node.has_attribute("id") {
                self.push_attribute("id", &id);
            }
            if find("groupmode") == Some("layer") {
                self.layer_ids.push(id.clone());
            }
            self.labels.insert(id, label.to_owned());
        }
    }

    fn push_attribute(&mut self, name: &str, value: &str) {
        self.svg.extend([" ", name, "=\""]);
        self.push_escaped(value);
        self.svg.push('"');
    }

    fn push_escaped(&mut self, text: &str) {
        let text =
            text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
        self.svg.push_str(&text);
    }
}

/// Our own pictures draw text from outlines, and end each such group with the same text made invisible.
fn is_lettering(group: Node) -> bool {
    let is_invisible_text =
        |node: Node| node.has_tag_name("text") && node.attribute("fill-opacity") == Some("0");
    group.attribute("class") == Some("text") && group.last_child().is_some_and(is_invisible_text)
}

fn text_in(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|child| child.text()).collect()
}

/// Viewers draw a malformed path up to its fault, which would silently be another figure.
fn check_geometry(node: Node) -> Result<(), ReadError> {
    let value = |name| node.attribute(name).unwrap_or_default().replace('\u{2212}', "-");
    let is_malformed = match node.tag_name().name() {
        "path" => value("d") != "none" && svgtypes::PathParser::from(&*value("d")).any(|step| step.is_err()),
        "polygon" | "polyline" => {
            let count = svgtypes::NumberListParser::from(value("points").trim())
                .try_fold(0_usize, |count, number| number.map(|_| count + 1));
            !count.is_ok_and(|count| count.is_multiple_of(2))
        }
        _ => false,
    };
    let transform = value("transform");
    let what = if is_malformed {
        "coordinates"
    } else if transform != "none"
        && svgtypes::TransformListParser::from(&*transform).any(|step| step.is_err())
    {
        "transform"
    } else {
        return Ok(());
    };
    let line = node.document().text_pos_at(node.range().start).row;
    Err(ReadError::Damaged(format!(
        "the {what} of the <{}> on line {line} cannot be read",
        node.tag_name().name()
    )))
}
