//! geo's boolean operations and offsets, compiled once. It is no part of the public interface, and may change.
//!
//! They are generic, so each crate that called them would spend some twenty seconds building its own copy. These have
//! the same names and results, and `clippy.toml` bars the originals.

#![expect(clippy::disallowed_methods)]

use geo::algorithm::buffer::{BufferStyle, LineJoin};
use geo::bool_ops::FillRule;
use geo::{LineString, MultiPolygon, OpType, Polygon};

/// In radians, the sharpest corner that is worth [keeping pointed](Buffer::mitred). The stomakhion's sharpest is 0.2.
pub const SHARPEST_TIP: f64 = 0.15;

/// The outline of a polygon, and then its holes.
pub fn lines_of(part: &Polygon) -> impl Iterator<Item = &LineString> {
    [part.exterior()].into_iter().chain(part.interiors())
}

/// As [`geo::BooleanOps`].
pub trait BooleanOps {
    /// The polygons that it is made of.
    fn parts(&self) -> &[Polygon];

    /// The area in both.
    fn intersection(&self, other: &impl BooleanOps) -> MultiPolygon {
        overlay(self.parts(), other.parts(), OpType::Intersection, FillRule::EvenOdd)
    }

    /// The area in either.
    fn union(&self, other: &impl BooleanOps) -> MultiPolygon {
        self.union_with_fill_rule(other, FillRule::EvenOdd)
    }

    /// The area in this and not in `other`.
    fn difference(&self, other: &impl BooleanOps) -> MultiPolygon {
        self.difference_with_fill_rule(other, FillRule::EvenOdd)
    }

    /// As [`union`](Self::union), with a rule for what is inside rings that cross.
    fn union_with_fill_rule(&self, other: &impl BooleanOps, rule: FillRule) -> MultiPolygon {
        overlay(self.parts(), other.parts(), OpType::Union, rule)
    }

    /// As [`difference`](Self::difference), with a rule for what is inside rings that cross.
    fn difference_with_fill_rule(&self, other: &impl BooleanOps, rule: FillRule) -> MultiPolygon {
        overlay(self.parts(), other.parts(), OpType::Difference, rule)
    }
}

impl BooleanOps for Polygon {
    fn parts(&self) -> &[Polygon] {
        std::slice::from_ref(self)
    }
}

impl BooleanOps for MultiPolygon {
    fn parts(&self) -> &[Polygon] {
        &self.0
    }
}

/// As [`geo::Buffer`].
pub trait Buffer {
    /// The area with its sides moved out, and its corners shaped, as `style` says.
    fn buffer_with_style(&self, style: BufferStyle<f64>) -> MultiPolygon;

    /// The area with its sides moved out by `distance`, and round corners.
    fn buffer(&self, distance: f64) -> MultiPolygon {
        self.buffer_with_style(BufferStyle::new(distance))
    }

    /// The same with pointed corners. One sharper than `sharpest` radians is cut off instead of growing a long spike.
    fn mitred(&self, distance: f64, sharpest: f64) -> MultiPolygon {
        self.buffer_with_style(BufferStyle::new(distance).line_join(LineJoin::Miter(sharpest)))
    }
}

impl Buffer for Polygon {
    fn buffer_with_style(&self, style: BufferStyle<f64>) -> MultiPolygon {
        geo::Buffer::buffer_with_style(self, style)
    }
}

impl Buffer for MultiPolygon {
    fn buffer_with_style(&self, style: BufferStyle<f64>) -> MultiPolygon {
        geo::Buffer::buffer_with_style(self, style)
    }
}

/// As [`geo::unary_union`].
pub fn unary_union<'a, B: BooleanOps + 'a>(areas: impl IntoIterator<Item = &'a B>) -> MultiPolygon {
    union_of(&Vec::from_iter(areas.into_iter().map(|area| Parts(area.parts()))))
}

fn union_of(areas: &[Parts]) -> MultiPolygon {
    geo::unary_union(areas)
}

fn overlay(first: &[Polygon], second: &[Polygon], operation: OpType, rule: FillRule) -> MultiPolygon {
    geo::BooleanOps::boolean_op_with_fill_rule(&Parts(first), &Parts(second), operation, rule)
}

/// The one type that geo is given.
struct Parts<'a>(&'a [Polygon]);

impl geo::BooleanOps for Parts<'_> {
    type Scalar = f64;

    fn rings(&self) -> impl Iterator<Item = &LineString> {
        self.0.iter().flat_map(geo::BooleanOps::rings)
    }
}
