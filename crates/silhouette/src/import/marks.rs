//! The visible paths of an SVG tree, flattened and in the root's user units.

use std::rc::Rc;

use geo::bool_ops::FillRule;
use geo::{AffineTransform, BooleanOps, Coord, MultiPolygon, unary_union};
use resvg::usvg::tiny_skia_path::{PathSegment, Point};
use resvg::usvg::{self, Group, Node, Paint};

use super::{MAX_CORNERS, ReadError, check_limits};
use crate::geometry::{Ring, enclosed};

/// How far a flattened curve may stray, as a share of its own length.
const FLATNESS: f64 = 5e-4;

/// One visible path.
pub(super) struct Mark {
    pub(super) lines: Vec<Ring>,
    /// For each of `lines`, whether it ends where it began.
    pub(super) closed: Vec<bool>,
    pub(super) fill: Option<FillRule>,
    pub(super) is_white: bool,
    pub(super) clip: Option<Rc<MultiPolygon>>,
    /// The groups that hold it, outermost first, and then the path itself.
    pub(super) lineage: Vec<Element>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Element {
    /// Tells apart elements that have no id.
    serial: usize,
    pub(super) id: Rc<str>,
}

#[derive(Default)]
pub(super) struct Marks {
    pub(super) visible: Vec<Mark>,
    pub(super) hidden: usize,
    pub(super) masks: usize,
    corners: usize,
    elements: usize,
    lineage: Vec<Element>,
}

impl Marks {
    /// Everything inside `group`, in the coordinates inside it.
    pub(super) fn within(group: &Group) -> Result<Self, ReadError> {
        let mut marks = Self::default();
        marks.add_children(group, AffineTransform::identity(), None)?;
        Ok(marks)
    }

    fn add_children(
        &mut self,
        group: &Group,
        transform: AffineTransform,
        clip: Option<&Rc<MultiPolygon>>,
    ) -> Result<(), ReadError> {
        for node in group.children() {
            self.elements += 1;
            self.lineage.push(Element { serial: self.elements, id: node.id().into() });
            match node {
                Node::Group(inner) if inner.opacity().get() == 0.0 => self.hidden += 1,
                Node::Group(inner) => {
                    let transform = within(transform, inner.transform());
                    self.masks += usize::from(inner.mask().is_some());
                    let clip = match inner.clip_path() {
                        Some(path) => Some(Rc::new(self.clip_region(path, transform, clip)?)),
                        None => clip.cloned(),
                    };
                    self.add_children(inner, transform, clip.as_ref())?;
                }
                Node::Path(path) => self.add_path(path, transform, clip)?,
                Node::Image(_) | Node::Text(_) => {}
            }
            self.lineage.pop();
        }
        Ok(())
    }

    fn clip_region(
        &mut self,
        path: &usvg::ClipPath,
        transform: AffineTransform,
        outer: Option<&Rc<MultiPolygon>>,
    ) -> Result<MultiPolygon, ReadError> {
        let mut inside = Self { corners: self.corners, ..Self::default() };
        inside.add_children(path.root(), within(transform, path.transform()), None)?;
        self.corners = inside.corners;
        check_limits(inside.visible.iter().flat_map(|mark| &mark.lines))?;
        let region = unary_union(&inside.visible.iter().map(Mark::filled).collect::<Vec<_>>());
        Ok(match outer {
            Some(outer) => region.intersection(outer.as_ref()),
            None => region,
        })
    }

    fn add_path(
        &mut self,
        path: &usvg::Path,
        transform: AffineTransform,
        clip: Option<&Rc<MultiPolygon>>,
    ) -> Result<(), ReadError> {
        let fill = path.fill().filter(|fill| fill.opacity().get() > 0.0);
        let is_stroked = path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0);
        if !path.is_visible() || (fill.is_none() && !is_stroked) {
            self.hidden += 1;
            return Ok(());
        }
        let place = |point: Point| transform.apply(Coord { x: point.x.into(), y: point.y.into() });
        let mut lines: Vec<Vec<Coord>> = Vec::new();
        for segment in path.data().segments() {
            if let PathSegment::MoveTo(point) = segment {
                lines.push(vec![place(point)]);
            }
            let Some(line) = lines.last_mut() else { continue };
            let (before, from) = (line.len(), line[line.len() - 1]);
            match segment {
                PathSegment::MoveTo(_) => {}
                PathSegment::LineTo(to) => line.push(place(to)),
                PathSegment::QuadTo(control, to) => {
                    let (control, to) = (place(control) * 2.0, place(to));
                    flatten([from, (from + control) / 3.0, (to + control) / 3.0, to], line);
                }
                PathSegment::CubicTo(first, second, to) => {
                    flatten([from, place(first), place(second), place(to)], line)
                }
                PathSegment::Close => line.push(line[0]),
            }
            self.corners += line.len() - before;
            if self.corners > MAX_CORNERS {
                return Err(ReadError::past_limit(MAX_CORNERS, "corners"));
            }
        }
        self.visible.push(Mark {
            closed: lines.iter().map(|line| is_closed(line)).collect(),
            lines: lines.iter().map(|line| line.iter().map(|point| [point.x, point.y]).collect()).collect(),
            fill: fill.map(|fill| match fill.rule() {
                usvg::FillRule::NonZero => FillRule::NonZero,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            }),
            is_white: fill.is_some_and(|fill| *fill.paint() == Paint::Color(usvg::Color::white())),
            clip: clip.cloned(),
            lineage: self.lineage.clone(),
        });
        Ok(())
    }
}

impl Mark {
    pub(super) fn filled(&self) -> MultiPolygon {
        self.fill.map_or_else(MultiPolygon::empty, |rule| self.clipped(enclosed(&self.lines, rule)))
    }

    pub(super) fn closed_lines(&self) -> Vec<Ring> {
        self.lines
            .iter()
            .zip(&self.closed)
            .filter(|(_, closed)| **closed)
            .map(|(line, _)| line.clone())
            .collect()
    }

    /// The area inside its closed strokes.
    pub(super) fn outlined(&self) -> MultiPolygon {
        self.clipped(enclosed(&self.closed_lines(), FillRule::EvenOdd))
    }

    fn clipped(&self, region: MultiPolygon) -> MultiPolygon {
        match &self.clip {
            Some(clip) => region.intersection(clip.as_ref()),
            None => region,
        }
    }
}

/// Composed here, as the SVG library would do it in single precision.
fn within(outer: AffineTransform, inner: usvg::Transform) -> AffineTransform {
    AffineTransform::from([inner.sx, inner.kx, inner.tx, inner.ky, inner.sy, inner.ty].map(f64::from))
        .compose(&outer)
}

fn length(step: Coord) -> f64 {
    step.x.hypot(step.y)
}

fn is_closed(line: &[Coord]) -> bool {
    let run: f64 = line.windows(2).map(|pair| length(pair[1] - pair[0])).sum();
    line.len() > 3 && length(line[line.len() - 1] - line[0]) <= 1e-3 * run
}

/// Appends a cubic curve as straight steps: a single one, if the curve is straight.
fn flatten([from, first, second, to]: [Coord; 4], line: &mut Vec<Coord>) {
    let chord = to - from;
    let run = length(first - from) + length(second - first) + length(to - second);
    let bulge = |control: Coord| ((control - from).x * chord.y - (control - from).y * chord.x).abs();
    let is_straight =
        bulge(first).max(bulge(second)) <= 1e-4 * run * length(chord) && run <= 3.0 * length(chord);
    let bend = length(from - first * 2.0 + second).max(length(first - second * 2.0 + to));
    let steps = if is_straight { 1 } else { (0.75 * bend / (FLATNESS * run)).sqrt().ceil() as u32 };
    for step in 1..steps {
        let t = f64::from(step) / f64::from(steps);
        let s = 1.0 - t;
        line.push(
            from * (s * s * s) + first * (3.0 * s * s * t) + second * (3.0 * s * t * t) + to * (t * t * t),
        );
    }
    line.push(to);
}
