//! Refuses an SVG file that would be too large with every reference expanded, without expanding any.

use std::collections::HashMap;

use usvg::roxmltree::{Document, Node, NodeId};

use super::coordinates;
use super::style::Style;
use super::xml::{MAX_DEPTH, MAX_ELEMENTS, MAX_EXPANDED_MEGABYTES};
use crate::import::error::ReadError;

const MAX_SEGMENTS: usize = 1_000_000;

pub(super) fn check(document: &Document, styles: &HashMap<NodeId, Style>) -> Result<(), ReadError> {
    let mut by_id = HashMap::new();
    for (id, node) in document.descendants().filter_map(|node| Some((node.attribute("id")?, node))) {
        by_id.entry(id).or_insert(node);
    }
    Expansion { by_id, styles, sizes: HashMap::new() }.size(document.root_element(), 0).map(drop)
}

#[derive(Clone, Copy)]
struct Size {
    elements: usize,
    segments: usize,
    bytes: usize,
    /// The levels of nesting below the element.
    levels: usize,
}

impl Size {
    fn plus(self, inner: Self) -> Result<Self, ReadError> {
        let elements = self.elements + inner.elements;
        let (segments, bytes) = (self.segments + inner.segments, self.bytes + inner.bytes);
        if elements > MAX_ELEMENTS {
            Err(ReadError::past_limit(MAX_ELEMENTS, "elements, counting each copy"))
        } else if segments > MAX_SEGMENTS {
            Err(ReadError::past_limit(MAX_SEGMENTS, "path segments, counting each copy"))
        } else if bytes > MAX_EXPANDED_MEGABYTES << 20 {
            Err(ReadError::past_limit(MAX_EXPANDED_MEGABYTES, "MB with its copies written out"))
        } else {
            Ok(Self { elements, segments, bytes, levels: self.levels.max(inner.levels + 1) })
        }
    }
}

struct Expansion<'a, 'text> {
    by_id: HashMap<&'a str, Node<'a, 'text>>,
    styles: &'a HashMap<NodeId, Style>,
    sizes: HashMap<NodeId, Size>,
}

impl<'a, 'text> Expansion<'a, 'text> {
    fn size(&mut self, node: Node<'a, 'text>, depth: usize) -> Result<Size, ReadError> {
        let known = self.sizes.get(&node.id()).copied();
        if depth + known.map_or(0, |size| size.levels) > MAX_DEPTH {
            return Err(ReadError::past_limit(MAX_DEPTH, "levels of nesting, counting each reference"));
        }
        if let Some(size) = known {
            return Ok(size);
        }
        let attributes = node.attributes().filter(|attribute| attribute.name() != "style");
        let properties = || self.styles.get(&node.id()).into_iter().flatten();
        let mut size = Size {
            elements: 1,
            segments: coordinates::segments(node, MAX_SEGMENTS + 1)?,
            bytes: attributes.map(|it| it.value().len()).chain(properties().map(|it| it.1.len())).sum(),
            levels: 0,
        };
        let links = node.attributes().filter(|attribute| attribute.name() == "href");
        let referred: Vec<Node> = links
            .map(|link| link.value())
            .chain(properties().filter(|it| it.0 == "clip-path" || it.0 == "mask").map(|it| it.1.as_str()))
            .filter_map(|link| link.split_once('#'))
            .filter_map(|(_, id)| self.by_id.get(id.trim_end_matches([')', ' ', '"', '\''])).copied())
            .collect();
        for inner in node.children().filter(Node::is_element).chain(referred) {
            size = size.plus(self.size(inner, depth + 1)?)?;
        }
        self.sizes.insert(node.id(), size);
        Ok(size)
    }
}
