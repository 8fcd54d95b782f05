//! Checks the numbers that give an SVG element its shape.

use svgtypes::{
    Length, NumberListParser, PathParser, PathSegment, SimplifyingPathParser, TransformListParser,
};
use usvg::roxmltree::Node;

use super::xml::{description, numbers};
use crate::import::error::ReadError;
use crate::import::limits::check_coordinates;

/// How many lines and curves the element becomes, counting no further than `limit`.
pub(super) fn segments(node: Node, limit: usize) -> Result<usize, ReadError> {
    // The larger an arc, the more curves it becomes, without bound.
    let radii = ["r", "rx", "ry"].map(|name| numbers(node, name).parse::<Length>());
    check_coordinates(radii.into_iter().flatten().map(|radius| radius.number))?;
    let path = numbers(node, "d");
    let steps = PathParser::from(&*path).map_while(Result::ok).take(limit);
    check_coordinates(steps.flat_map(|step| match step {
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => [rx, ry, x, y],
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => [x, y, 0.0, 0.0],
        PathSegment::HorizontalLineTo { x: to, .. } | PathSegment::VerticalLineTo { y: to, .. } => [to; 4],
        PathSegment::ClosePath { .. } => [0.0; 4],
    }))?;
    let points = NumberListParser::from(numbers(node, "points").trim()).map_while(Result::ok).count() / 2;
    Ok(points + SimplifyingPathParser::from(&*path).map_while(Result::ok).take(limit).count())
}

/// Refuses malformed coordinates. Viewers draw such a path up to its fault, which would silently give another figure.
pub(super) fn check(node: Node) -> Result<(), ReadError> {
    let value = |name| numbers(node, name);
    let is_malformed = match node.tag_name().name() {
        "path" => value("d") != "none" && PathParser::from(&*value("d")).any(|step| step.is_err()),
        "polygon" | "polyline" => {
            let count = NumberListParser::from(value("points").trim())
                .try_fold(0_usize, |count, number| number.map(|_| count + 1));
            !count.is_ok_and(|count| count.is_multiple_of(2))
        }
        _ => false,
    };
    let transform = value("transform");
    let what = if is_malformed {
        "coordinates"
    } else if transform != "none" && TransformListParser::from(&*transform).any(|step| step.is_err()) {
        "transform"
    } else {
        return Ok(());
    };
    Err(ReadError::Damaged(format!("the {what} of {} cannot be read", description(node))))
}
