//! Rewrites an SVG file with only what can affect the filled area.
//!
//! The SVG library never sees a bitmap, a text, a marker or a style sheet, so it opens no other file, and makes no
//! copies that `expansion` has not counted.

use std::collections::{HashMap, HashSet};

use svgtypes::Color;
use usvg::roxmltree::{Node, NodeId};

use super::style::{self, Style};
use super::{coordinates, expansion, xml};
use crate::import::error::ReadError;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// No colour, length or reference is this long. A longer value, such as a list of dashes, is dropped, as every child
/// would inherit a copy.
const MAX_VALUE_LENGTH: usize = 500;
/// Stands in for what is left out of a pattern or a mask. An empty one would hide the shape that uses it.
const STAND_IN: &str = r#"<rect width="1" height="1" fill="gray" opacity=".5" mask="none"/>"#;

type Styles = HashMap<NodeId, Style>;

#[derive(Default)]
pub(super) struct Cleaned {
    pub(super) svg: String,
    /// The label of each layer or labelled element, by its id.
    pub(super) labels: HashMap<String, String>,
    pub(super) layer_ids: HashSet<String>,
    pub(super) view_box: Option<svgtypes::ViewBox>,
    /// Whether the root states a width and a height that are not percentages.
    pub(super) has_size: bool,
    pub(super) has_full_width_rectangle: bool,
    /// The root's attributes that set the page.
    pub(super) page: String,
    /// The root's background colour.
    pub(super) background: Option<Color>,
    pub(super) texts: usize,
    pub(super) bitmaps: usize,
    pub(super) hidden: usize,
}

pub(super) fn clean(text: &str) -> Result<Cleaned, ReadError> {
    let document = xml::parse(text)?;
    let (root, styles) = (document.root_element(), style::styles(&document)?);
    expansion::check(&document, &styles)?;

    let is_stated = |name| root.attribute(name).is_some_and(|length: &str| !length.contains('%'));
    let mut cleaned = Cleaned {
        view_box: root.attribute("viewBox").and_then(|view_box| view_box.parse().ok()),
        has_size: is_stated("width") && is_stated("height"),
        ..Cleaned::default()
    };
    cleaned.background = styles[&root.id()].get("background").and_then(|colour| colour.parse().ok());
    for name in ["width", "height", "viewBox"] {
        root.attribute(name).into_iter().for_each(|value| cleaned.push_attribute(name, value));
    }
    cleaned.page = std::mem::take(&mut cleaned.svg);
    cleaned.copy(root, &styles)?;
    Ok(cleaned)
}

impl Cleaned {
    fn copy(&mut self, node: Node, styles: &Styles) -> Result<(), ReadError> {
        let name = node.tag_name().name();
        let is_in_mask = node.ancestors().any(|outer| outer.tag_name().name() == "mask");
        match name {
            _ if is_in_mask && (matches!(name, "text" | "image") || is_filtered(node)) => {
                self.svg.push_str(STAND_IN)
            }
            _ if node.tag_name().namespace().is_some_and(|space| space != SVG) => return Ok(()),
            "marker" | "metadata" | "script" | "foreignObject" | "filter" | "style" => return Ok(()),
            "text" | "flowRoot" => self.texts += 1,
            "g" if is_lettering(node) => self.texts += 1,
            "image" => self.bitmaps += 1,
            _ => return self.copy_element(node, name, styles),
        }
        Ok(())
    }

    fn copy_element(&mut self, node: Node, name: &str, styles: &Styles) -> Result<(), ReadError> {
        coordinates::check(node)?;
        self.has_full_width_rectangle |= name == "rect" && node.attribute("width") == Some("100%");
        self.svg.extend(["<", name]);
        self.copy_attributes(node, styles);
        self.svg.push('>');
        match name {
            // With fewer stops it would be taken for a plain colour.
            "linearGradient" | "radialGradient" => self.svg.push_str(r#"<stop/><stop offset="1"/>"#),
            "pattern" => self.svg.push_str(STAND_IN),
            _ => node.children().filter(Node::is_element).try_for_each(|child| self.copy(child, styles))?,
        }
        self.svg.extend(["</", name, ">"]);
        Ok(())
    }

    fn copy_attributes(&mut self, node: Node, styles: &Styles) {
        let find =
            |name| node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value());
        let plain = node.attributes().filter(|attribute| attribute.namespace().is_none());
        let mut values: Style =
            plain.map(|it| (it.name().to_owned(), xml::numbers(node, it.name()))).collect();
        values.extend(styles.get(&node.id()).cloned().unwrap_or_default());
        if node.parent_element().is_none() {
            // With a transform, the map from user units to the page always gets a group of its own.
            let own = values.remove("transform").filter(|own| own != "none").unwrap_or_default();
            values.insert("transform".to_owned(), own + " translate(.123)");
            self.svg.extend([r#" xmlns=""#, SVG, r#"" xmlns:xlink=""#, XLINK, "\""]);
        }
        for (name, value) in &values {
            match name.as_str() {
                "href" | "style" | "xmlns" | "filter" | "background-color" => {}
                "id" => self.push_attribute(name, node.attribute("id").unwrap_or_default()),
                // These are not inherited, and may be long.
                "d" | "points" | "transform" | "clip-path" | "mask" => self.push_attribute(name, value),
                _ if value.len() > MAX_VALUE_LENGTH => {}
                "mix-blend-mode" => self.push_attribute("style", &format!("{name}:{value}")),
                _ => self.push_attribute(name, value),
            }
        }
        if let Some(link) = find("href").filter(|link| link.starts_with('#')) {
            self.push_attribute("xlink:href", link);
        }
        self.hidden += usize::from(values.get("display").is_some_and(|display| display == "none"));
        if let Some(label) = find("label").or_else(|| find("data-name")) {
            let id = node.attribute("id").map_or_else(|| format!("label {}", node.id().get()), str::to_owned);
            if !node.has_attribute("id") {
                self.push_attribute("id", &id);
            }
            if find("groupmode") == Some("layer") {
                self.layer_ids.insert(id.clone());
            }
            self.labels.insert(id, label.to_owned());
        }
    }

    fn push_attribute(&mut self, name: &str, value: &str) {
        let value =
            value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
        self.svg.extend([" ", name, "=\"", &value, "\""]);
    }
}

fn is_filtered(node: Node) -> bool {
    node.has_attribute("filter") || node.attribute("style").is_some_and(|style| style.contains("filter:"))
}

/// Our own pictures draw text from outlines, and end each such group with the same text made invisible.
fn is_lettering(group: Node) -> bool {
    let is_invisible_text =
        |node: Node| node.has_tag_name("text") && node.attribute("fill-opacity") == Some("0");
    group.attribute("class") == Some("text") && group.last_child().is_some_and(is_invisible_text)
}
