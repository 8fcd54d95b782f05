//! Rewrites an SVG file with only what can affect the filled area.
//!
//! The SVG library never sees a bitmap, a text, a marker or a style sheet, so it opens no other file, and makes no
//! copies that `expansion` has not counted.

use std::collections::{HashMap, HashSet};

use kurbo::Affine;
use resvg::usvg::roxmltree::Node;

use super::style::{self, Styles};
use super::{coordinates, expansion, page, xml};
use crate::import::error::ReadError;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";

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
    /// See [`page::distortion`].
    pub(super) distortion: Affine,
    pub(super) texts: usize,
    pub(super) bitmaps: usize,
    pub(super) hidden: usize,
}

pub(super) fn clean(text: &str) -> Result<Cleaned, ReadError> {
    let document = xml::parse(text)?;
    let (root, styles) = (document.root_element(), Styles::of(&document)?);
    expansion::check(&document, &styles)?;

    let is_stated = |name| root.attribute(name).is_some_and(|length: &str| !length.contains('%'));
    let mut cleaned = Cleaned {
        view_box: root.attribute("viewBox").and_then(|view_box| view_box.parse().ok()),
        has_size: is_stated("width") && is_stated("height"),
        ..Cleaned::default()
    };
    cleaned.distortion = page::distortion(root, cleaned.view_box, &styles);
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
        match name {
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
            // Their contents add no area and are replaced, as an empty one would hide the shape that uses it.
            "linearGradient" | "radialGradient" => self.svg.push_str("<stop/>"),
            "pattern" | "mask" => {
                self.svg.push_str(r#"<rect width="1" height="1" style="fill:#fff;mask:none"/>"#)
            }
            _ => node.children().filter(Node::is_element).try_for_each(|child| self.copy(child, styles))?,
        }
        self.svg.extend(["</", name, ">"]);
        Ok(())
    }

    fn copy_attributes(&mut self, node: Node, styles: &Styles) {
        let is_root = node.parent_element().is_none();
        let find =
            |name| node.attributes().find(|attribute| attribute.name() == name).map(|found| found.value());
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            match attribute.name() {
                "href" | "style" | "xmlns" => {}
                "transform" | "transform-origin" if is_root => {}
                "id" => self.push_attribute("id", attribute.value()),
                name if style::is_kept(name, attribute.value()) => {
                    self.push_attribute(name, &xml::numbers(node, name))
                }
                _ => {}
            }
        }
        if is_root {
            // With a transform, the mapping from user units to the page always gets a group of its own.
            self.svg.extend([r#" transform="scale(-1)" xmlns=""#, SVG, r#"" xmlns:xlink=""#, XLINK, "\""]);
        }
        if let Some(link) = find("href").filter(|link| link.starts_with('#')) {
            self.push_attribute("xlink:href", link);
        }
        let style = styles.text(node);
        if !style.is_empty() {
            self.push_attribute("style", &style);
        }
        if styles.values(node, "display").last() == Some("none") {
            self.hidden += 1;
        }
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

/// Our own pictures draw text from outlines, and end each such group with the same text made invisible.
fn is_lettering(group: Node) -> bool {
    let is_invisible_text =
        |node: Node| node.has_tag_name("text") && node.attribute("fill-opacity") == Some("0");
    group.attribute("class") == Some("text") && group.last_child().is_some_and(is_invisible_text)
}
