//! Applies a file's style sheets, within a limit: matching one selector can take exponential time.

use std::cell::Cell;
use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use simplecss::{AttributeOperator, Declaration, DeclarationTokenizer, Element, PseudoClass, StyleSheet};

use super::xml::MAX_DEPTH;
use crate::import::error::ReadError;

const MAX_RULES: usize = 2000;
const MAX_STEPS: usize = 20_000_000;
/// No colour, length or reference is this long. Longer values, such as lists of dashes, are dropped, as every child
/// would inherit a copy.
const MAX_VALUE_LENGTH: usize = 500;

const PROPERTIES: [&str; 18] = [
    "clip-path",
    "clip-rule",
    "color",
    "display",
    "fill",
    "fill-opacity",
    "fill-rule",
    "font-size",
    "mask",
    "opacity",
    "overflow",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "transform",
    "transform-box",
    "transform-origin",
    "visibility",
];

/// Whether a property, or an attribute other than an element's geometry, can be passed on.
pub(super) fn is_kept(name: &str, value: &str) -> bool {
    name != "filter" && value.len() <= MAX_VALUE_LENGTH
}

/// The properties that each element is given, by a sheet or by its own `style`.
pub(super) struct Styles(HashMap<NodeId, String>);

impl Styles {
    pub(super) fn of(document: &Document) -> Result<Self, ReadError> {
        let sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
        let texts = sheets.flat_map(|sheet| sheet.children()).filter(Node::is_text);
        let text: String = texts.filter_map(|node| node.text()).collect();
        if text.matches(['{', ',']).count() > MAX_RULES {
            return Err(ReadError::past_limit(MAX_RULES, "style rules"));
        }
        // Each selector of a list gets its own copy of the declarations.
        let copies = text.matches(',').count() * text.matches(':').count();
        let inline = document.descendants().filter_map(|node| node.attribute("style"));
        let steps = Cell::new(8 * copies + inline.chain([&*text]).map(parsing_steps).sum::<usize>());
        let check = || match steps.get() {
            ..=MAX_STEPS => Ok(()),
            _ => Err(ReadError::past_limit(MAX_STEPS, "steps in applying its style sheets")),
        };
        check()?;
        let sheet = StyleSheet::parse(&text);
        let mut styles = HashMap::new();
        for node in document.descendants().filter(Node::is_element) {
            let element = MeteredElement { node, hops: 0, steps: &steps };
            let matching =
                sheet.rules.iter().filter(|rule| element.spend(1) && rule.selector.matches(&element));
            let shared = matching.flat_map(|rule| &rule.declarations).copied();
            let shared = shared.take_while(|shared| element.spend(shared.name.len() + shared.value.len()));
            let own = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
            styles.insert(node.id(), cascade(shared.chain(own)));
            check()?;
        }
        Ok(Self(styles))
    }

    /// As the text of a `style` attribute.
    pub(super) fn text(&self, node: Node) -> &str {
        self.0.get(&node.id()).map_or("", String::as_str)
    }

    /// The element's attribute of this name, and then its property, which overrides that.
    pub(super) fn values<'a>(&'a self, node: Node<'a, '_>, name: &'a str) -> impl Iterator<Item = &'a str> {
        let declared = DeclarationTokenizer::from(self.text(node)).filter(move |found| found.name == name);
        node.attribute(name).into_iter().chain(declared.map(|found| found.value))
    }
}

/// The declarations that win the cascade and can affect an area, as the text of a `style` attribute.
fn cascade<'a>(declarations: impl Iterator<Item = Declaration<'a>>) -> String {
    let mut winners: Vec<Declaration> = Vec::new();
    for new in declarations.filter(|new| PROPERTIES.contains(&new.name) && is_kept(new.name, new.value)) {
        match winners.iter_mut().find(|old| old.name == new.name) {
            Some(old) if old.important && !new.important => {}
            Some(old) => *old = new,
            None => winners.push(new),
        }
    }
    winners.iter().flat_map(|one| [one.name, ":", one.value, ";"]).collect()
}

/// The cost of parsing, which is quadratic: the CSS parser counts lines from the start again at nearly every word.
fn parsing_steps(text: &str) -> usize {
    text.split([' ', '\t', '\n', ';', ','])
        .filter(|word| !word.is_empty())
        .count()
        .saturating_mul(text.len() / 100)
}

/// An element that counts the steps of selector matching. Past the limit it reports no parent or sibling, which ends
/// the matching.
struct MeteredElement<'a, 'text> {
    node: Node<'a, 'text>,
    /// How far the selector has led from the element being matched, which is also how deep it has recursed.
    hops: usize,
    steps: &'a Cell<usize>,
}

impl<'a, 'text> MeteredElement<'a, 'text> {
    fn spend(&self, steps: usize) -> bool {
        self.steps.update(|spent| spent.saturating_add(steps));
        self.steps.get() <= MAX_STEPS
    }

    fn relative(&self, node: Option<Node<'a, 'text>>) -> Option<Self> {
        let node = node.filter(|_| self.spend(1) && self.hops < 2 * MAX_DEPTH)?;
        Some(Self { node, hops: self.hops + 1, steps: self.steps })
    }
}

impl Element for MeteredElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.relative(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.relative(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.node.attribute(name);
        self.spend(1 + value.map_or(0, str::len) / 16) && value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        self.spend(1) && class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
