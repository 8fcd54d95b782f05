//! Turns a file's CSS into attributes, or refuses it by name. `simplecss` matches and ranks the selectors.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};

use simplecss::{AttributeOperator, Element, PseudoClass, Selector};
use stomakhion_solver::sorting::Order;
use svgtypes::Color;
use usvg::roxmltree::{Document, Node, NodeId};

use super::css;
use super::properties::{self, APPLIED, Variables};
use super::xml::{MAX_DEPTH, description};
use crate::import::error::ReadError;

const MAX_RULES: usize = 2000;
const MAX_STEPS: usize = 20_000_000;

/// The elements that have, hold, clip or mask an area.
const SHAPES: &str = "svg g a switch use symbol clipPath mask path rect circle ellipse line polygon polyline";

/// The values of an element's properties, by name.
pub(super) type Style = BTreeMap<String, String>;

pub(super) fn styles(document: &Document) -> Result<HashMap<NodeId, Style>, ReadError> {
    let sheets = css::without_comments(&sheets(document));
    let (rules, variables) = (rules(&sheets)?, Variables::of(document.input_text()));
    let (mut styles, steps) = (HashMap::new(), Cell::new(0));
    for node in document.descendants().filter(|&node| is_shape(node)) {
        let element = Metered { node, hops: 0, steps: &steps };
        let matching = rules.iter().filter(|(selector, _)| element.spend(1) && selector.matches(&element));
        let own = css::without_comments(node.attribute("style").unwrap_or_default());
        let bodies = matching.map(|&(_, body)| body).filter(|body| element.spend(body.len()));
        let style = style(node, bodies.chain([&*own]), &variables)?;
        if steps.get() > MAX_STEPS {
            return Err(ReadError::past_limit(MAX_STEPS, "steps in applying its style sheets"));
        }
        styles.insert(node.id(), style);
    }
    Ok(styles)
}

/// The text of all the style sheets, each under its own media query.
fn sheets(document: &Document) -> String {
    let sheet = |sheet: Node| {
        let text: String = sheet.children().filter(Node::is_text).filter_map(|node| node.text()).collect();
        match sheet.attribute("media") {
            None | Some("all" | "screen") => text,
            Some(media) => format!("@media {media}{{{text}}}"),
        }
    };
    document.descendants().filter(|node| node.tag_name().name() == "style").map(sheet).collect()
}

/// Each selector with the body of its rule, the most specific last.
fn rules(sheets: &str) -> Result<Vec<(Selector<'_>, &str)>, ReadError> {
    // These do nothing to a drawing that is only looked at, on a screen with a light theme.
    const IDLE: [&str; 4] = ["@font-face", "@keyframes", "@mediaprint", "@media(prefers-color-scheme:dark)"];
    let mut rules = Vec::new();
    for (head, body) in css::rules(sheets) {
        let bare = head.to_ascii_lowercase().replace(char::is_whitespace, "");
        // Drawing programs import fonts and nothing else.
        if bare.starts_with("@import") && !bare.contains("font") {
            return Err(ReadError::UnsupportedStyle(quoted(head)));
        }
        if IDLE.iter().any(|idle| bare.starts_with(idle)) {
            continue;
        }
        let (is_plain, matters) = (!head.starts_with('@') && !body.contains('{'), may_change_shape(body));
        for text in css::items(head, ',') {
            match Selector::parse(text).filter(|_| is_plain) {
                Some(selector) => rules.push((selector, body)),
                None if matters => return Err(ReadError::UnsupportedStyle(quoted(text))),
                None => {}
            }
            if rules.len() > MAX_RULES {
                return Err(ReadError::past_limit(MAX_RULES, "style rules"));
            }
        }
    }
    rules.order_by_key(|(selector, _)| selector.specificity());
    Ok(rules)
}

fn may_change_shape(body: &str) -> bool {
    let names = body.split(['{', '}', ';']).filter_map(|item| item.split_once(':'));
    names.map(|(name, _)| name.trim().to_ascii_lowercase()).any(|name| {
        (is_in(APPLIED, &name) || properties::is_unsupported("rect", &name))
            && !matches!(&*name, "font-size" | "stroke-width")
    })
}

/// What an element's attributes and the `bodies` of its rules come to. The last of those wins.
fn style<'a>(
    node: Node<'a, '_>,
    bodies: impl Iterator<Item = &'a str>,
    variables: &Variables,
) -> Result<Style, ReadError> {
    // The transform attribute has a syntax of its own.
    let attributes = node.attributes().filter(|it| it.namespace().is_none() && it.name() != "transform");
    let attributes =
        attributes.filter(|it| is_in(APPLIED, it.name())).map(|it| (it.name(), it.value(), false));
    let mut declared: Vec<_> = attributes.chain(bodies.flat_map(css::declarations)).collect();
    declared.order_by_key(|&(_, _, is_important)| is_important);

    let refusal = |name: &str, value: &str| {
        ReadError::UnsupportedStyle(format!(
            "{} for {}",
            quoted(&format!("{name}: {value}")),
            description(node)
        ))
    };
    let mut style = Style::new();
    for (name, value, _) in declared {
        let name = name.to_ascii_lowercase();
        if properties::is_unsupported(node.tag_name().name(), &name) && !matches!(value, "none" | "auto") {
            return Err(refusal(&name, value));
        }
        match &*name {
            "background" | "background-color" => style.insert("background".to_owned(), value.to_owned()),
            "transform-box" => style.insert(name, value.to_owned()),
            _ if !is_in(APPLIED, &name) => None,
            _ => match properties::plain(&name, value, variables) {
                Some(plain) if plain.is_empty() => None,
                Some(plain) => style.insert(name, plain),
                // Figma gives each colour twice, the second time in a wider gamut.
                None if value.starts_with("color(")
                    && !value.contains('/')
                    && style.get(&name).is_some_and(|earlier| earlier.parse::<Color>().is_ok()) =>
                {
                    None
                }
                None => return Err(refusal(&name, value)),
            },
        };
    }
    let is_moved = style.contains_key("transform") || node.has_attribute("transform");
    match style.get("transform-box") {
        Some(reference) if is_moved && reference != "view-box" => Err(refusal("transform-box", reference)),
        _ => Ok(style),
    }
}

fn is_in(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

fn is_shape(node: Node) -> bool {
    let is_ignored =
        |outer: Node| matches!(outer.tag_name().name(), "foreignObject" | "text" | "metadata" | "marker");
    is_in(SHAPES, node.tag_name().name()) && !node.ancestors().any(is_ignored)
}

fn quoted(css: &str) -> String {
    const SHOWN: usize = 80;
    format!("{:?}", css.chars().take(SHOWN).collect::<String>())
}

/// An element that counts the steps of matching, which can take exponential time. Past the limit it reports no parent
/// or sibling, which ends the matching.
struct Metered<'a, 'text> {
    node: Node<'a, 'text>,
    /// How far the selector has led from the element being matched, which is also how deep it has recursed.
    hops: usize,
    steps: &'a Cell<usize>,
}

impl<'a, 'text> Metered<'a, 'text> {
    fn spend(&self, steps: usize) -> bool {
        self.steps.update(|spent| spent.saturating_add(steps));
        self.steps.get() <= MAX_STEPS
    }

    fn relative(&self, node: Option<Node<'a, 'text>>) -> Option<Self> {
        let node = node.filter(|_| self.spend(1) && self.hops < 2 * MAX_DEPTH)?;
        Some(Self { node, hops: self.hops + 1, steps: self.steps })
    }
}

impl Element for Metered<'_, '_> {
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
