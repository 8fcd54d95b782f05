//! Outlines made of lines and curves.

use kurbo::{Affine, BezPath, PathEl, Shape, Vec2};

use crate::{Coord, Rect};

/// How far a curve may stray when it is approximated, in millimetres.
const TOLERANCE: f64 = 0.005;

/// One or more runs of lines and curves. When it is filled, a run inside another makes a hole.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub(crate) BezPath);

fn at([x, y]: Coord) -> kurbo::Point {
    kurbo::Point::new(x, y)
}

fn arc(centre: Coord, radius: f64, start: f64, sweep: f64) -> BezPath {
    kurbo::Arc::new(at(centre), (radius, radius), start, sweep, 0.0).to_path(TOLERANCE)
}

impl Path {
    /// One straight line.
    pub fn line(from: Coord, to: Coord) -> Self {
        Self::polyline([from, to])
    }

    /// An open run of straight lines.
    pub fn polyline(points: impl IntoIterator<Item = Coord>) -> Self {
        let step =
            |(index, point)| if index == 0 { PathEl::MoveTo(at(point)) } else { PathEl::LineTo(at(point)) };
        Self(points.into_iter().enumerate().map(step).collect())
    }

    /// A closed run of straight lines.
    pub fn polygon(points: impl IntoIterator<Item = Coord>) -> Self {
        Self::polyline(points).closed()
    }

    /// A rectangle.
    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners())
    }

    /// A rectangle with round corners.
    pub fn rounded_rect(rect: Rect, radius: f64) -> Self {
        let rounded = kurbo::RoundedRect::new(rect.left(), rect.top(), rect.right(), rect.bottom(), radius);
        Self(rounded.to_path(TOLERANCE))
    }

    /// A circle.
    pub fn circle(centre: Coord, radius: f64) -> Self {
        Self(kurbo::Circle::new(at(centre), radius).to_path(TOLERANCE))
    }

    /// The ring between two radii. Its circles run opposite ways, so it has a hole under either fill rule.
    pub fn ring(centre: Coord, inner: f64, outer: f64) -> Self {
        [Self::circle(centre, outer), Self(Self::circle(centre, inner).0.reverse_subpaths())]
            .into_iter()
            .collect()
    }

    /// Part of a circle, from the angle `start` through `sweep`.
    pub fn arc(centre: Coord, radius: f64, start: f64, sweep: f64) -> Self {
        Self(arc(centre, radius, start, sweep))
    }

    /// The part of the ring between two radii, from the angle `start` through `sweep`.
    pub fn sector(centre: Coord, inner: f64, outer: f64, start: f64, sweep: f64) -> Self {
        let mut path = arc(centre, outer, start, sweep);
        path.extend(arc(centre, inner, start + sweep, -sweep).iter().map(|step| match step {
            PathEl::MoveTo(point) => PathEl::LineTo(point),
            curve => curve,
        }));
        Self(path).closed()
    }

    /// The outline of a straight arrow whose shaft is `width` wide, to be filled.
    pub fn arrow(from: Coord, to: Coord, width: f64) -> Self {
        let shaft = at(to) - at(from);
        let length = shaft.hypot();
        if length == 0.0 {
            return Self::default();
        }
        let along = shaft / length;
        let across = Vec2::new(-along.y, along.x) * width;
        let (tail, tip) = (at(from), at(to));
        let neck = tip - along * (3.0 * width).min(0.6 * length);
        let side =
            |sign: f64| [tail + across * 0.5 * sign, neck + across * 0.5 * sign, neck + across * 1.5 * sign];
        let corners = side(1.0).into_iter().chain([tip]).chain(side(-1.0).into_iter().rev());
        Self::polygon(corners.map(|corner| [corner.x, corner.y]))
    }

    /// The path continued by a straight line. An empty path starts there.
    #[must_use]
    pub fn line_to(mut self, to: Coord) -> Self {
        self.0.push(if self.0.elements().is_empty() {
            PathEl::MoveTo(at(to))
        } else {
            PathEl::LineTo(at(to))
        });
        self
    }

    /// The path continued by a cubic Bézier curve. An empty path starts at its end.
    #[must_use]
    pub fn curve_to(mut self, first_control: Coord, second_control: Coord, to: Coord) -> Self {
        if self.0.elements().is_empty() {
            return self.line_to(to);
        }
        self.0.curve_to(at(first_control), at(second_control), at(to));
        self
    }

    /// The path with its last run joined back to its start.
    #[must_use]
    pub(crate) fn closed(mut self) -> Self {
        if !self.0.elements().is_empty() {
            self.0.close_path();
        }
        self
    }

    /// The path shifted by `[dx, dy]`.
    #[must_use]
    pub fn moved(self, [dx, dy]: Coord) -> Self {
        self.transformed(Affine::translate((dx, dy)))
    }

    /// The path enlarged about the origin.
    #[must_use]
    pub(crate) fn scaled(self, scale: f64) -> Self {
        self.transformed(Affine::scale(scale))
    }

    /// The path turned clockwise about `centre`.
    #[must_use]
    pub fn turned(self, angle: f64, centre: Coord) -> Self {
        self.transformed(Affine::rotate_about(angle, at(centre)))
    }

    /// The least rectangle that holds the path.
    pub fn bounds(&self) -> Rect {
        Rect::from_kurbo(self.0.bounding_box())
    }

    /// Each run as a path of its own: the contours of a glyph, say.
    pub fn runs(&self) -> Vec<Self> {
        let runs = self.0.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
        runs.map(|run| Self(run.iter().copied().collect())).collect()
    }

    pub(crate) fn transformed(mut self, affine: Affine) -> Self {
        self.0.apply_affine(affine);
        self
    }

    /// Each run as straight lines, with whether it is closed.
    pub(crate) fn flattened(&self) -> Vec<(Vec<Coord>, bool)> {
        let mut runs: Vec<(Vec<Coord>, bool)> = Vec::new();
        kurbo::flatten(self.0.iter(), TOLERANCE, |step| match (step, runs.last_mut()) {
            (PathEl::MoveTo(point), _) => runs.push((vec![[point.x, point.y]], false)),
            (PathEl::LineTo(point), Some((points, _))) => points.push([point.x, point.y]),
            (PathEl::ClosePath, Some((points, is_closed))) => {
                if points.len() > 1 && points.first() == points.last() {
                    points.pop();
                }
                *is_closed = true;
            }
            _ => {}
        });
        runs
    }
}

/// Several paths as one.
impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}
