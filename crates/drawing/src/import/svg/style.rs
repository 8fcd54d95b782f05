//! Applies a file's style sheets as a browser would, or refuses them.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use resvg::usvg::roxmltree::{Document, Node, NodeId};
use simplecss::Selector;
use svgtypes::Color;

use super::css::{self, Declaration, Rule, Sheet};
use super::metering::{MAX_STEPS, MeteredElement, ROOT};
use super::properties::{self, APPLIED, Effect};
use super::xml::description;
use crate::import::error::ReadError;

const MAX_RULES: usize = 2000;
/// No colour, length or reference is this long. A longer value, such as a list of dashes, is dropped, as every child
/// would inherit a copy.
const MAX_VALUE_LENGTH: usize = 500;

/// The elements that have, hold or clip an area.
const SHAPES: [&str; 14] = [
    "svg", "g", "a", "switch", "use", "symbol", "clipPath", "path", "rect", "circle", "ellipse", "line",
    "polygon", "polyline",
];

/// Whether a property or an attribute is passed on. Those that give a shape are not inherited, and may be long.
pub(super) fn is_kept(name: &str, value: &str) -> bool {
    matches!(name, "d" | "points" | "transform" | "clip-path")
        || (name != "filter" && value.len() <= MAX_VALUE_LENGTH)
}

pub(super) struct Styles {
    /// The properties that each element is given, by a sheet or by its own `style`. They include custom ones.
    by_element: HashMap<NodeId, Vec<Declaration>>,
    /// The names of the custom properties that the file sets anywhere.
    variables: HashSet<String>,
}

/// One selector of a rule. If it cannot be parsed, it may match anything.
struct Selection<'a> {
    selector: Option<Selector<'a>>,
    text: &'a str,
    rule: &'a Rule<'a>,
}

impl Styles {
    pub(super) fn of(document: &Document) -> Result<Self, ReadError> {
        let text = css::without_comments(&sheets(document)).replace(":root", &format!("[{ROOT}]"));
        // Blocks are counted before they are parsed, and then each selector of a list counts as a rule.
        let too_many = ReadError::past_limit(MAX_RULES, "style rules");
        if text.matches('{').count() > MAX_RULES {
            return Err(too_many);
        }
        let mut sheet = Sheet::default();
        sheet.add(&text);
        if let Some(import) = sheet.import {
            return Err(unsupported(import));
        }
        let mut selections: Vec<Selection> =
            sheet.rules.iter().flat_map(Selection::all).take(MAX_RULES + 1).collect();
        if selections.len() > MAX_RULES {
            return Err(too_many);
        }
        selections.sort_by_key(|selection| selection.selector.as_ref().map(Selector::specificity));
        let has_unfilled = ["fill=\"none", "fill='none", "fill:none", "fill: none"]
            .iter()
            .any(|unfilled| document.input_text().contains(unfilled));

        let mut styles = Self { by_element: HashMap::new(), variables: variables(document, &sheet) };
        let steps = Cell::new(0);
        for node in document.descendants().filter(|&node| is_shape(node)) {
            let element = MeteredElement::new(node, &steps);
            let declared = [attributes(node), selected(&element, &selections, has_unfilled)?, inline(node)];
            styles.cascade(&element, declared.into_iter().flatten().collect())?;
            if steps.get() > MAX_STEPS {
                return Err(ReadError::past_limit(MAX_STEPS, "steps in applying its style sheets"));
            }
        }
        Ok(styles)
    }

    /// As the text of a `style` attribute. The root's transform is left out, as it moves the page too.
    pub(super) fn text(&self, node: Node) -> String {
        let is_passed_on = |one: &&Declaration| {
            !(one.name.starts_with("--")
                || (one.name.starts_with("transform") && node.parent_element().is_none()))
        };
        self.own(node).iter().filter(is_passed_on).flat_map(|one| [&one.name, ":", &one.value, ";"]).collect()
    }

    /// The element's attribute of this name, and then its property, which overrides that.
    pub(super) fn values<'a>(&'a self, node: Node<'a, '_>, name: &'a str) -> impl Iterator<Item = &'a str> {
        let declared = self.own(node).iter().filter(move |found| found.name == name);
        node.attribute(name).into_iter().chain(declared.map(|found| found.value.as_str()))
    }

    fn own(&self, node: Node) -> &[Declaration] {
        self.by_element.get(&node.id()).map_or(&[], Vec::as_slice)
    }

    /// Keeps the declarations that win and can affect an area, in the terms that the SVG library knows.
    fn cascade(&mut self, element: &MeteredElement, mut declared: Vec<Declaration>) -> Result<(), ReadError> {
        let node = element.node;
        declared.retain(|one| is_relevant(node, &one.name) && is_kept(&one.name, &one.value));
        declared.sort_by_key(|one| one.is_important);
        let (custom, plain): (Vec<Declaration>, Vec<Declaration>) =
            declared.into_iter().partition(|one| one.name.starts_with("--"));
        self.by_element.insert(node.id(), custom);

        let mut winners: Vec<Declaration> = Vec::new();
        for mut new in plain {
            let fault = || unsupported_at(node, &format!("{}: {}", new.name, new.value));
            let value = self.substituted(element, &new.value).ok_or_else(fault)?;
            let earlier = winners.iter().position(|old| old.name == new.name);
            new.value = match properties::effect(node.tag_name().name(), &new.name, &value) {
                Effect::Value(value) => value,
                Effect::SomeColour
                    if earlier.is_some_and(|old| winners[old].value.parse::<Color>().is_ok()) =>
                {
                    continue;
                }
                Effect::SomeColour => "gray".to_owned(),
                Effect::None => continue,
                Effect::Unsupported => return Err(fault()),
            };
            winners.retain(|old| old.name != new.name);
            winners.push(new);
        }
        self.by_element.entry(node.id()).or_default().extend(winners);
        let is_moved = self.values(node, "transform").next().is_some();
        match self.values(node, "transform-box").last() {
            Some(reference) if is_moved && reference != "view-box" => {
                Err(unsupported_at(node, &format!("transform-box: {reference}")))
            }
            _ => Ok(()),
        }
    }

    /// The value with each `var()` filled in, unless that cannot be done.
    fn substituted(&self, element: &MeteredElement, value: &str) -> Option<String> {
        const MOST_VARIABLES: usize = 20;
        let mut value = value.to_owned();
        for _ in 0..MOST_VARIABLES {
            let Some((before, call)) = value.split_once("var(") else { return Some(value) };
            let (arguments, _, after) = css::split_at(call, &[')']);
            let (name, _, fallback) = css::split_at(arguments, &[',']);
            let inherited = element.node.ancestors().flat_map(|node| self.own(node).iter().rev());
            let found = inherited.take_while(|_| element.spend(1)).find(|one| one.name == name.trim());
            // What is drawn through <use> inherits from there, so the variable may yet be set.
            let is_template =
                element.node.ancestors().any(|node| matches!(node.tag_name().name(), "defs" | "symbol"));
            let filling = match found {
                Some(found) => &found.value,
                None if is_template && self.variables.contains(name.trim()) => return None,
                None if fallback.trim().is_empty() => return Some("unset".to_owned()),
                None => fallback.trim(),
            };
            value = [before, filling, after].concat();
        }
        None
    }
}

impl<'a> Selection<'a> {
    fn all(rule: &'a Rule<'a>) -> impl Iterator<Item = Self> {
        // These match nothing in a drawing that is only looked at.
        const IDLE: [&str; 6] = ["::", ":hover", ":focus", ":active", ":before", ":after"];
        let texts =
            css::items(rule.selectors, ',').filter(|text| !IDLE.iter().any(|idle| text.contains(idle)));
        texts.map(move |text| Self { selector: Selector::parse(text), text, rule })
    }

    /// What makes it uncertain where the rule applies.
    fn doubt(&self) -> Option<&'a str> {
        self.rule.condition.or(self.selector.is_none().then_some(self.text))
    }
}

/// What the rules that match an element declare, the most specific last.
fn selected(
    element: &MeteredElement,
    selections: &[Selection],
    has_unfilled: bool,
) -> Result<Vec<Declaration>, ReadError> {
    let mut declared = Vec::new();
    for selection in selections.iter().take_while(|_| element.spend(1)) {
        if selection.selector.as_ref().is_some_and(|selector| !selector.matches(element)) {
            continue;
        }
        let own = selection.rule.declarations.iter();
        let mut own = own.take_while(|one| element.spend(one.name.len() + one.value.len()));
        match selection.doubt() {
            None => declared.extend(own.filter(|one| is_relevant(element.node, &one.name)).cloned()),
            Some(doubt) if own.any(|one| may_change_shape(element.node, one, has_unfilled)) => {
                return Err(unsupported(doubt));
            }
            Some(_) => {}
        }
    }
    Ok(declared)
}

fn variables(document: &Document, sheet: &Sheet) -> HashSet<String> {
    let may_set = |node: &Node| node.attribute("style").is_some_and(|style| style.contains("--"));
    let own = document.descendants().filter(may_set).flat_map(inline).map(|one| one.name);
    let in_rules = sheet.rules.iter().flat_map(|rule| &rule.declarations).map(|one| one.name.clone());
    own.chain(in_rules).filter(|name| name.starts_with("--")).collect()
}

/// The text of all the style sheets, each under its own media query.
fn sheets(document: &Document) -> String {
    let sheet = |sheet: Node| {
        let text: String = sheet.children().filter(Node::is_text).filter_map(|node| node.text()).collect();
        sheet.attribute("media").map_or_else(|| text.clone(), |media| format!("@media {media}{{{text}}}"))
    };
    document.descendants().filter(|node| node.tag_name().name() == "style").map(sheet).collect()
}

/// The attributes that are properties too. That of a transform has a syntax of its own, and is passed on as it is.
fn attributes(node: Node) -> Vec<Declaration> {
    let plain = node.attributes().filter(|attribute| attribute.namespace().is_none());
    let properties =
        plain.filter(|attribute| APPLIED.contains(&attribute.name()) && attribute.name() != "transform");
    properties.map(|attribute| Declaration::new(attribute.name(), attribute.value())).collect()
}

/// What the element's own `style` declares.
fn inline(node: Node) -> Vec<Declaration> {
    css::declarations(&css::without_comments(node.attribute("style").unwrap_or_default()))
}

fn is_shape(node: Node) -> bool {
    let is_ignored =
        |outer: Node| matches!(outer.tag_name().name(), "foreignObject" | "text" | "metadata" | "marker");
    SHAPES.contains(&node.tag_name().name()) && !node.ancestors().any(is_ignored)
}

fn is_relevant(node: Node, name: &str) -> bool {
    name.starts_with("--") || APPLIED.contains(&name) || properties::is_geometry(node.tag_name().name(), name)
}

/// A change of colour changes no shape, unless it may fill something that `has_unfilled` says the file leaves empty.
fn may_change_shape(node: Node, declaration: &Declaration, has_unfilled: bool) -> bool {
    let is_blank = matches!(declaration.value.as_str(), "none" | "transparent" | "0");
    match declaration.name.as_str() {
        "fill" => is_blank || has_unfilled,
        "color" | "font-size" | "overflow" | "stroke" | "stroke-opacity" | "stroke-width" => false,
        name if name.starts_with("--") => is_blank,
        name => is_relevant(node, name),
    }
}

fn quoted(css: &str) -> String {
    const SHOWN: usize = 80;
    format!("{:?}", css.chars().take(SHOWN).collect::<String>())
}

fn unsupported(css: &str) -> ReadError {
    ReadError::UnsupportedStyle(quoted(css))
}

fn unsupported_at(node: Node, css: &str) -> ReadError {
    ReadError::UnsupportedStyle(format!("{} for {}", quoted(css), description(node)))
}
