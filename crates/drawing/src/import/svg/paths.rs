//! The visible paths of an SVG tree, flattened and in the root's user units.

use std::rc::Rc;

use geo::bool_ops::FillRule;
use geo::{BooleanOps, MultiPolygon, unary_union};
use kurbo::{Affine, CubicBez, Point, QuadBez};
use resvg::usvg::tiny_skia_path::{self, PathSegment};
use resvg::usvg::{self, Group, Node, Paint};

use super::flatten::flatten;
use crate::geometry::{Ring, enclosed};
use crate::import::error::ReadError;
use crate::import::limits::{MAX_CORNERS, check_rings};

/// A path and the area that it adds to the figure.
pub(super) type PathArea<'a> = (&'a VisiblePath, MultiPolygon);

/// One visible path.
pub(super) struct VisiblePath {
    pub(super) subpaths: Vec<Ring>,
    /// For each of `subpaths`, whether it ends where it began.
    pub(super) closed: Vec<bool>,
    pub(super) fill: Option<FillRule>,
    /// Its fill, if that is a plain colour.
    pub(super) colour: Option<[u8; 3]>,
    pub(super) clip: Option<Rc<MultiPolygon>>,
    /// The groups that hold it, outermost first, and then the path itself.
    pub(super) ancestry: Vec<Element>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Element {
    /// Tells apart elements that have no id.
    pub(super) serial: usize,
    pub(super) id: Rc<str>,
}

#[derive(Default)]
pub(super) struct Paths {
    pub(super) visible: Vec<VisiblePath>,
    pub(super) hidden: usize,
    pub(super) masks: usize,
    corners: usize,
    elements: usize,
    ancestry: Vec<Element>,
}

impl Paths {
    /// Everything inside `group`, in the coordinates inside it after `transform`.
    pub(super) fn within(group: &Group, transform: Affine) -> Result<Self, ReadError> {
        let mut paths = Self::default();
        paths.add_children(group, transform, None)?;
        Ok(paths)
    }

    fn add_children(
        &mut self,
        group: &Group,
        transform: Affine,
        clip: Option<&Rc<MultiPolygon>>,
    ) -> Result<(), ReadError> {
        for node in group.children() {
            self.elements += 1;
            self.ancestry.push(Element { serial: self.elements, id: node.id().into() });
            match node {
                Node::Group(inner) if inner.opacity().get() == 0.0 => self.hidden += 1,
                Node::Group(inner) => {
                    let transform = transform * affine(inner.transform());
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
            self.ancestry.pop();
        }
        Ok(())
    }

    fn clip_region(
        &mut self,
        clip: &usvg::ClipPath,
        transform: Affine,
        outer: Option<&Rc<MultiPolygon>>,
    ) -> Result<MultiPolygon, ReadError> {
        let mut inside = Self { corners: self.corners, ..Self::default() };
        inside.add_children(clip.root(), transform * affine(clip.transform()), None)?;
        self.corners = inside.corners;
        check_rings(inside.visible.iter().flat_map(|path| &path.subpaths))?;
        let region = unary_union(&inside.visible.iter().map(VisiblePath::filled).collect::<Vec<_>>());
        let region = match clip.clip_path() {
            Some(own) => region.intersection(&self.clip_region(own, transform, None)?),
            None => region,
        };
        Ok(match outer {
            Some(outer) => region.intersection(outer.as_ref()),
            None => region,
        })
    }

    fn add_path(
        &mut self,
        path: &usvg::Path,
        transform: Affine,
        clip: Option<&Rc<MultiPolygon>>,
    ) -> Result<(), ReadError> {
        let fill = path.fill().filter(|fill| fill.opacity().get() > 0.0);
        let is_stroked = path.stroke().is_some_and(|stroke| stroke.opacity().get() > 0.0);
        if !path.is_visible() || (fill.is_none() && !is_stroked) {
            self.hidden += 1;
            return Ok(());
        }
        let place = |point: tiny_skia_path::Point| transform * Point::new(point.x.into(), point.y.into());
        let mut subpaths: Vec<Vec<Point>> = Vec::new();
        for segment in path.data().segments() {
            if let PathSegment::MoveTo(point) = segment {
                subpaths.push(vec![place(point)]);
            }
            let Some(line) = subpaths.last_mut() else { continue };
            let (before, from) = (line.len(), line[line.len() - 1]);
            match segment {
                PathSegment::MoveTo(_) => {}
                PathSegment::LineTo(to) => line.push(place(to)),
                PathSegment::QuadTo(control, to) => {
                    flatten(QuadBez::new(from, place(control), place(to)).raise(), line)
                }
                PathSegment::CubicTo(first, second, to) => {
                    flatten(CubicBez::new(from, place(first), place(second), place(to)), line)
                }
                PathSegment::Close => line.push(line[0]),
            }
            self.corners += line.len() - before;
            if self.corners > MAX_CORNERS {
                return Err(ReadError::past_limit(MAX_CORNERS, "corners"));
            }
        }
        self.visible.push(VisiblePath {
            closed: subpaths.iter().map(|line| is_closed(line)).collect(),
            subpaths: subpaths
                .iter()
                .map(|line| line.iter().map(|point| [point.x, point.y]).collect())
                .collect(),
            fill: fill.map(|fill| match fill.rule() {
                usvg::FillRule::NonZero => FillRule::NonZero,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            }),
            colour: match fill.map(usvg::Fill::paint) {
                Some(Paint::Color(colour)) => Some([colour.red, colour.green, colour.blue]),
                _ => None,
            },
            clip: clip.cloned(),
            ancestry: self.ancestry.clone(),
        });
        Ok(())
    }
}

impl VisiblePath {
    pub(super) fn is_white(&self) -> bool {
        self.colour == Some([255; 3])
    }

    pub(super) fn filled(&self) -> MultiPolygon {
        self.fill.map_or_else(MultiPolygon::empty, |rule| self.clipped(enclosed(&self.subpaths, rule)))
    }

    /// The area inside its closed strokes.
    pub(super) fn outlined(&self) -> MultiPolygon {
        let closed = self.subpaths.iter().zip(&self.closed).filter(|(_, is_closed)| **is_closed);
        self.clipped(enclosed(&closed.map(|(line, _)| line.clone()).collect::<Vec<_>>(), FillRule::EvenOdd))
    }

    fn clipped(&self, region: MultiPolygon) -> MultiPolygon {
        match &self.clip {
            Some(clip) => region.intersection(clip.as_ref()),
            None => region,
        }
    }
}

/// In double precision, where the SVG library would compose transforms in single.
fn affine(transform: usvg::Transform) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

fn is_closed(line: &[Point]) -> bool {
    let length: f64 = line.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    line.len() > 3 && line[0].distance(line[line.len() - 1]) <= 1e-3 * length
}
