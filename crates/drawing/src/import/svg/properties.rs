//! The CSS properties that can change what is seen, and their values as the SVG library reads them.

use std::collections::HashMap;

use svgtypes::{Paint, Transform};

use super::css::split_at;

/// The properties that are passed on to the SVG library.
pub(super) const APPLIED: &str = "clip-path clip-rule color display fill fill-opacity fill-rule font-size mask \
    mask-type mix-blend-mode opacity overflow stroke stroke-opacity stroke-width transform transform-origin visibility";

/// Whether a browser moves, resizes or masks this element by the property, though the SVG library does not.
pub(super) fn is_unsupported(element: &str, name: &str) -> bool {
    match name {
        "translate" | "rotate" | "scale" | "offset-path" | "mask-image" | "all" | "d" => true,
        "x" | "y" | "width" | "height" | "rx" | "ry" | "cx" | "cy" | "r" => {
            matches!(element, "rect" | "circle" | "ellipse")
        }
        _ => false,
    }
}

/// The colour of each custom property that a file sets, unless it is set to different things.
pub(super) struct Variables<'a>(HashMap<&'a str, Option<&'a str>>);

impl<'a> Variables<'a> {
    pub(super) fn of(file: &'a str) -> Self {
        let mut variables = HashMap::new();
        for (name, rest) in file.split("--").skip(1).filter_map(|text| text.split_once(':')) {
            let value = Some(in_light_theme(split_at(rest, &[';', '}', '"']).0));
            let known = variables.entry(name.trim()).or_insert(value);
            *known = value.filter(|_| *known == value);
        }
        Self(variables)
    }

    /// The fallback of a `var()`, if it makes no difference where the variable is set. draw.io writes such colours.
    fn fallback<'v>(&self, value: &'v str) -> Option<&'v str> {
        let (name, fallback) = value.strip_prefix("var(--")?.strip_suffix(')')?.split_once(',')?;
        let fallback = in_light_theme(fallback);
        let agrees = self.0.get(name.trim()).is_none_or(|&set| set == Some(fallback));
        (agrees && !name.contains("--")).then_some(fallback)
    }
}

fn in_light_theme(value: &str) -> &str {
    value.trim().strip_prefix("light-dark(").map_or(value, |both| split_at(both, &[',']).0).trim()
}

/// The value of an applied property as an attribute would have it, if it can. It is empty if a browser drops it.
pub(super) fn plain(name: &str, value: &str, variables: &Variables) -> Option<String> {
    let value = in_light_theme(variables.fallback(value).unwrap_or(value));
    if value.starts_with("url(") {
        return Some(value.to_owned());
    }
    let value = value.to_ascii_lowercase();
    match name {
        _ if matches!(&*value, "initial" | "unset" | "revert") => None,
        "fill" | "stroke" | "color" if value == "currentcolor" => Some("currentColor".to_owned()),
        "fill" | "stroke" | "color" if Paint::from_str(&value).is_ok() => Some(value),
        "fill" | "stroke" | "color" => (!value.contains('(')).then(String::new),
        "transform" if value != "none" => transform(&value),
        "font-size" | "stroke-width" => Some(value),
        _ => (!value.contains('(')).then_some(value),
    }
}

/// CSS gives its transforms units, which the attribute's syntax lacks.
fn transform(value: &str) -> Option<String> {
    // A browser drops a move or a turn that has no unit, but Inkscape applies it, so either may have been seen.
    let lacks_unit = |(function, arguments): (&str, &str)| {
        !matches!(function.trim(), "matrix" | "scale")
            && arguments.split([',', ' ']).any(|it| it.parse::<f64>().is_ok_and(|number| number != 0.0))
    };
    let bare = value.replace("px", "").replace("deg", "");
    let is_plain = !value.split(')').filter_map(|call| call.split_once('(')).any(lacks_unit);
    (is_plain && bare.parse::<Transform>().is_ok()).then_some(bare)
}
