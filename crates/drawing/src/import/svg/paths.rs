//! The visible paths of an SVG tree, flattened and in the root's user units.

use std::rc::Rc;

use geo::MultiPolygon;
use geo::bool_ops::FillRule;
use kurbo::{Affine, CubicBez, Point, QuadBez};
use stomakhion_overlay::BooleanOps;
use usvg::tiny_skia_path::{self, PathSegment};
use usvg::{BlendMode, Group, MaskType, Node, Paint};

use super::flatten::flatten;
use crate::colour::Colour;
use crate::digits::{Digits, Float};
use crate::geometry::{Ring, enclosed};
use crate::import::error::ReadError;
use crate::import::limits::{MAX_CORNERS, check_rings};
use crate::ink::painted;

/// A path and the area that it adds to the figure.
pub(super) type PathArea<'a> = (&'a VisiblePath, MultiPolygon);

/// From this opacity on, paint hides what lies under it.
const OPAQUE: f32 = 0.95;

/// From this opacity on, the ground's colour over black is still pale enough to be seen as the ground.
const COVERING: f32 = 0.8;

/// One visible path.
pub(super) struct VisiblePath {
    pub(super) subpaths: Vec<Ring>,
    /// For each of `subpaths`, whether it ends where it began.
    pub(super) closed: Vec<bool>,
    pub(super) fill: Option<FillRule>,
    /// Its fill, if that is a plain colour.
    pub(super) colour: Option<Colour>,
    /// The same for its stroke, if it has one.
    pub(super) stroke: Option<Option<Colour>>,
    /// The innermost element that lets what lies under the path show through.
    pub(super) translucent: Option<usize>,
    /// Whether so much shows through that it only tints what it covers.
    pub(super) is_faint: bool,
    pub(super) clip: Option<Rc<MultiPolygon>>,
    /// The groups that hold it, outermost first, and then the path itself.
    pub(super) ancestry: Vec<Element>,
    /// Of the ends of its straight sides.
    pub(super) digits: Digits,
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
    corners: usize,
    elements: usize,
    ancestry: Vec<Element>,
    translucent: Option<usize>,
    /// The share of light that the enclosing groups let through.
    transparency: f32,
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
                    let mut shown = Vec::from_iter(clip.cloned());
                    if let Some(path) = inner.clip_path() {
                        shown.push(Rc::new(self.clip_region(path, transform)?));
                    }
                    if let Some(mask) = inner.mask().filter(|_| inner.bounding_box().is_some()) {
                        shown.push(Rc::new(self.mask_region(mask, transform)?));
                    }
                    let clip = shown.into_iter().reduce(|a, b| Rc::new(a.intersection(&*b)));
                    let outer = (self.translucent, self.transparency);
                    let opacity =
                        if inner.blend_mode() == BlendMode::Normal { inner.opacity().get() } else { 0.0 };
                    if opacity < OPAQUE {
                        self.translucent = Some(self.elements);
                    }
                    self.transparency = 1.0 - (1.0 - self.transparency) * opacity;
                    self.add_children(inner, transform, clip.as_ref())?;
                    (self.translucent, self.transparency) = outer;
                }
                Node::Path(path) => self.add_path(path, transform, clip)?,
                Node::Image(_) | Node::Text(_) => {}
            }
            self.ancestry.pop();
        }
        Ok(())
    }

    /// What the paths of a clip or a mask let through. `shows` says whether a path shows or hides what it covers.
    fn shown_by(
        &mut self,
        group: &Group,
        transform: Affine,
        shows: impl Fn(&VisiblePath) -> Result<bool, ReadError>,
    ) -> Result<MultiPolygon, ReadError> {
        let mut inside = Self { corners: self.corners, ..Self::default() };
        inside.add_children(group, transform, None)?;
        self.corners = inside.corners;
        check_rings(inside.visible.iter().flat_map(|path| &path.subpaths))?;
        let regions: Vec<MultiPolygon> = inside.visible.iter().map(VisiblePath::filled).collect();
        let coats = regions.iter().zip(&inside.visible).map(|(region, path)| Ok((region, shows(path)?)));
        Ok(painted(&coats.collect::<Result<Vec<_>, ReadError>>()?))
    }

    fn clip_region(&mut self, clip: &usvg::ClipPath, transform: Affine) -> Result<MultiPolygon, ReadError> {
        let region = self.shown_by(clip.root(), transform * affine(clip.transform()), |_| Ok(true))?;
        let Some(own) = clip.clip_path() else { return Ok(region) };
        Ok(region.intersection(&self.clip_region(own, transform)?))
    }

    /// A mask is obeyed if its fills show each place wholly or not at all.
    fn mask_region(&mut self, mask: &usvg::Mask, transform: Affine) -> Result<MultiPolygon, ReadError> {
        let is_plain = |path: &VisiblePath| path.stroke.is_none() && path.translucent.is_none();
        let shows = |path: &VisiblePath| match (path.colour.filter(|_| is_plain(path)), mask.kind()) {
            (Some(_), MaskType::Alpha) | (Some([250..=255, 250..=255, 250..=255]), _) => Ok(true),
            (Some([0..=5, 0..=5, 0..=5]), _) => Ok(false),
            _ => Err(ReadError::UnsupportedMask(mask.id().to_owned())),
        };
        let [left, top, right, bottom] =
            [mask.rect().left(), mask.rect().top(), mask.rect().right(), mask.rect().bottom()].map(f64::from);
        let window = [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|at| transform * Point::from(at));
        let window = enclosed(&[window.map(|at| [at.x, at.y]).to_vec()], FillRule::NonZero);
        let region = self.shown_by(mask.root(), transform, shows)?.intersection(&window);
        let Some(own) = mask.mask() else { return Ok(region) };
        Ok(region.intersection(&self.mask_region(own, transform)?))
    }

    fn add_path(
        &mut self,
        path: &usvg::Path,
        transform: Affine,
        clip: Option<&Rc<MultiPolygon>>,
    ) -> Result<(), ReadError> {
        let fill = path.fill().filter(|fill| fill.opacity().get() > 0.0);
        let stroke = path.stroke().filter(|stroke| stroke.opacity().get() > 0.0);
        if !path.is_visible() || (fill.is_none() && stroke.is_none()) {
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
                return Err(ReadError::TooManyCorners);
            }
        }
        let corners = path.data().segments().filter_map(|segment| match segment {
            PathSegment::MoveTo(at) | PathSegment::LineTo(at) => Some([at.x, at.y].map(f64::from)),
            _ => None,
        });
        self.visible.push(VisiblePath {
            digits: Digits::of(corners.flatten(), Float::SINGLE, transform.determinant().abs().sqrt()),
            closed: subpaths.iter().map(|line| is_closed(line)).collect(),
            subpaths: subpaths
                .iter()
                .map(|line| line.iter().map(|point| [point.x, point.y]).collect())
                .collect(),
            fill: fill.map(|fill| match fill.rule() {
                usvg::FillRule::NonZero => FillRule::NonZero,
                usvg::FillRule::EvenOdd => FillRule::EvenOdd,
            }),
            colour: fill.and_then(|fill| plain_colour(fill.paint())),
            stroke: stroke.map(|stroke| plain_colour(stroke.paint())),
            translucent: fill
                .filter(|it| it.opacity().get() < OPAQUE)
                .map(|_| self.elements)
                .or(self.translucent),
            is_faint: (1.0 - self.transparency) * fill.map_or(1.0, |it| it.opacity().get()) < COVERING,
            clip: clip.cloned(),
            ancestry: self.ancestry.clone(),
        });
        Ok(())
    }
}

impl VisiblePath {
    /// A black line that belongs to no element.
    pub(super) fn stroked(line: Ring) -> Self {
        let closed = vec![is_closed(&Vec::from_iter(line.iter().map(|&[x, y]| Point::new(x, y))))];
        let (fill, colour, translucent, is_faint, clip, ancestry, digits) = Default::default();
        let stroke = Some(Some([0; 3]));
        Self {
            subpaths: vec![line],
            closed,
            fill,
            colour,
            stroke,
            translucent,
            is_faint,
            clip,
            ancestry,
            digits,
        }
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
pub(super) fn affine(transform: usvg::Transform) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

fn plain_colour(paint: &Paint) -> Option<Colour> {
    if let Paint::Color(colour) = paint { Some([colour.red, colour.green, colour.blue]) } else { None }
}

fn is_closed(line: &[Point]) -> bool {
    let length: f64 = line.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    line.len() > 3 && line[0].distance(line[line.len() - 1]) <= 1e-3 * length
}
