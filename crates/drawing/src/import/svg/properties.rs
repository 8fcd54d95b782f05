//! What a CSS property does to a shape, in the terms that the SVG library knows.

use kurbo::Affine;
use svgtypes::{Angle, Length, LengthUnit, Paint};

use super::css::{items, split_at};

/// The properties that the SVG library applies, and that can affect an area.
pub(super) const APPLIED: [&str; 18] = [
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

/// What becomes of a declaration.
pub(super) enum Effect {
    Value(String),
    /// A colour that cannot be worked out. An earlier one stands in for it, if there is one.
    SomeColour,
    /// A browser would drop it, or it cannot change a shape.
    None,
    /// It could change the shape, and is not supported.
    Unsupported,
}

/// Whether a browser moves or resizes this element by the property, though the SVG library does not.
pub(super) fn is_geometry(element: &str, name: &str) -> bool {
    match name {
        "translate" | "rotate" | "scale" | "offset-path" | "all" => true,
        "d" => element == "path",
        "x" | "y" | "width" | "height" => element == "rect",
        "rx" | "ry" => matches!(element, "rect" | "ellipse"),
        "cx" | "cy" | "r" => matches!(element, "circle" | "ellipse"),
        _ => false,
    }
}

/// `value` must have its variables filled in.
pub(super) fn effect(element: &str, name: &str, value: &str) -> Effect {
    match name {
        "fill" | "stroke" | "color" => paint(value),
        "transform" => transform(value),
        _ if is_geometry(element, name) && !matches!(value, "none" | "auto") => Effect::Unsupported,
        _ if !APPLIED.contains(&name) => Effect::None,
        "font-size" | "stroke-width" => Effect::Value(value.to_owned()),
        "clip-path" | "mask" if value.starts_with("url(") => Effect::Value(value.to_owned()),
        _ if value.contains('(') => Effect::Unsupported,
        _ => Effect::Value(value.to_owned()),
    }
}

fn paint(value: &str) -> Effect {
    const COLOUR_FUNCTIONS: [&str; 11] =
        ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color", "color-mix"];
    let (function, arguments) = value.split_once('(').unwrap_or_default();
    let opacity =
        arguments.rsplit_once('/').map(|(_, opacity)| opacity.trim_matches([' ', '%', ')']).parse::<f64>());
    match value {
        _ if function == "light-dark" => paint(split_at(arguments, &[',']).0.trim()),
        _ if COLOUR_FUNCTIONS.contains(&function) && opacity == Some(Ok(0.0)) => {
            Effect::Value("none".to_owned())
        }
        "currentcolor" => Effect::Value("currentColor".to_owned()),
        "unset" => Effect::Value("inherit".to_owned()),
        "initial" | "revert" => Effect::Unsupported,
        _ if Paint::from_str(value).is_ok() => Effect::Value(value.to_owned()),
        _ if COLOUR_FUNCTIONS.contains(&function) || matches!(value, "canvas" | "canvastext") => {
            Effect::SomeColour
        }
        _ => Effect::None,
    }
}

/// CSS gives its transforms units, which the attribute's syntax lacks.
fn transform(value: &str) -> Effect {
    let mut whole = Affine::IDENTITY;
    for call in value.split(')').map(str::trim).filter(|call| !matches!(*call, "" | "none")) {
        let Some((function, arguments)) = call.split_once('(') else { return Effect::Unsupported };
        let arguments: Vec<&str> = items(arguments, ',').collect();
        let needs_units = ["translate", "rotate", "skew"].iter().any(|start| function.starts_with(start));
        let is_bare = |argument: &&str| argument.parse::<f64>().is_ok_and(|number| number != 0.0);
        if needs_units && !function.ends_with("rotate3d") && arguments.iter().any(is_bare) {
            // A browser drops it but Inkscape applies it, so there is no telling which was seen.
            return Effect::Unsupported;
        }
        match step(function, &arguments) {
            Some(step) => whole *= step,
            None => return Effect::Unsupported,
        }
    }
    let [a, b, c, d, x, y] = whole.as_coeffs();
    Effect::Value(format!("matrix({a:e} {b:e} {c:e} {d:e} {x:e} {y:e})"))
}

fn step(function: &str, arguments: &[&str]) -> Option<Affine> {
    let number = |text: &str| text.parse::<f64>().ok();
    let angle = |text: &str| Some(text.parse::<Angle>().ok()?.to_degrees().to_radians());
    Some(match (function, arguments) {
        ("matrix", _) => {
            let numbers: Vec<f64> = arguments.iter().map(|text| number(text)).collect::<Option<_>>()?;
            Affine::new(numbers.try_into().ok()?)
        }
        ("translate" | "translatex", [x]) => Affine::translate((pixels(x)?, 0.0)),
        ("translatey", [y]) => Affine::translate((0.0, pixels(y)?)),
        ("translate", [x, y]) | ("translate3d", [x, y, _]) => Affine::translate((pixels(x)?, pixels(y)?)),
        ("translatez", [_]) => Affine::IDENTITY,
        ("scale", [both]) => Affine::scale(number(both)?),
        ("scalex", [x]) => Affine::scale_non_uniform(number(x)?, 1.0),
        ("scaley", [y]) => Affine::scale_non_uniform(1.0, number(y)?),
        ("scale", [x, y]) | ("scale3d", [x, y, _]) => Affine::scale_non_uniform(number(x)?, number(y)?),
        ("rotate" | "rotatez", [turn]) => Affine::rotate(angle(turn)?),
        ("skew" | "skewx", [x]) => Affine::skew(angle(x)?.tan(), 0.0),
        ("skewy", [y]) => Affine::skew(0.0, angle(y)?.tan()),
        ("skew", [x, y]) => Affine::skew(angle(x)?.tan(), angle(y)?.tan()),
        _ => return None,
    })
}

/// A length in CSS pixels, unless it depends on something else.
pub(super) fn pixels(text: &str) -> Option<f64> {
    let Length { number, unit } = text.trim().parse().ok()?;
    let per_inch = match unit {
        LengthUnit::None | LengthUnit::Px => return Some(number),
        LengthUnit::In => 1.0,
        LengthUnit::Cm => 2.54,
        LengthUnit::Mm => 25.4,
        LengthUnit::Pt => 72.0,
        LengthUnit::Pc => 6.0,
        _ => return None,
    };
    Some(number * 96.0 / per_inch)
}
