//! Limits the work of matching selectors, which can take exponential time.

use std::cell::Cell;

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, Element, PseudoClass};

use super::xml::MAX_DEPTH;

pub(super) const MAX_STEPS: usize = 20_000_000;
/// The selector library has no `:root`, so that is written as an attribute that only the root has.
pub(super) const ROOT: &str = "is-the-root";

/// An element that counts the steps of selector matching. Past the limit it reports no parent or sibling, which ends
/// the matching.
pub(super) struct MeteredElement<'a, 'text> {
    pub(super) node: Node<'a, 'text>,
    /// How far the selector has led from the element being matched, which is also how deep it has recursed.
    hops: usize,
    steps: &'a Cell<usize>,
}

impl<'a, 'text> MeteredElement<'a, 'text> {
    pub(super) fn new(node: Node<'a, 'text>, steps: &'a Cell<usize>) -> Self {
        Self { node, hops: 0, steps }
    }

    pub(super) fn spend(&self, steps: usize) -> bool {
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
        let value = if name == ROOT {
            self.node.parent_element().is_none().then_some("")
        } else {
            self.node.attribute(name)
        };
        self.spend(1 + value.map_or(0, str::len) / 16) && value.is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        self.spend(1) && class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
