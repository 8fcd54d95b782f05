//! What is seen of shapes that are painted one over another.

use std::collections::HashSet;

use geo::{Area, BoundingRect, Contains, Intersects, MultiPolygon, Rect};
use stomakhion_overlay::{BooleanOps, unary_union};
use stomakhion_solver::sorting::Order;
use stomakhion_text::counted;

use super::classified::Classified;
use super::paths::VisiblePath;
use crate::colour::{Colour, LIKE_GROUND, WHITE, difference, whiteness};
use crate::ink::{self, Division, Ink, RECTANGULAR, grown, largest_area, painted};
use crate::phrases::ignored;

/// Past this many shapes a file is not searched for those that lie on others.
const MAX_SHAPES: usize = 1000;
/// Shapes are clear of each other if they are this far apart, as a share of the square root of an area.
const CLEARANCE: f64 = 0.005;
/// What covers less of a shape than this is a label on it.
const LABEL_SHARE: f64 = 0.04;
/// Inside a stronger colour, one that differs from the ground by no more than this looks like the ground.
const PALE: u8 = 48;

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Ink,
    /// It has the ground's colour, and so rubs out what it covers.
    Ground,
    /// It shows only by the line round it.
    Outline,
}

#[derive(Clone)]
struct Shape {
    region: MultiPolygon,
    bounds: Rect,
    area: f64,
    colour: Option<Colour>,
    tone: Tone,
}

impl Shape {
    fn new(region: MultiPolygon, colour: Option<Colour>, tone: Tone) -> Option<Self> {
        Some(Self { bounds: region.bounding_rect()?, area: region.unsigned_area(), region, colour, tone })
    }

    fn holds(&self, other: &Self) -> bool {
        other.area < 0.99 * self.area
            && self.bounds.contains(&other.bounds)
            && other.region.difference(&self.region).unsigned_area() < 1e-4 * other.area
    }

    /// Whether it holds `other` clear of its own edge.
    fn surrounds(&self, other: &Self) -> bool {
        let swollen = || Self::new(grown(&other.region, CLEARANCE * self.area.sqrt()), None, other.tone);
        self.holds(other) && swollen().is_some_and(|swollen| self.holds(&swollen))
    }

    fn is_rectangular(&self) -> bool {
        self.area > RECTANGULAR * self.bounds.unsigned_area()
    }
}

/// The ways to see the shapes, the likeliest first. Each starts from `notes`.
pub(super) fn inks(
    classified: &Classified,
    ground: Option<Colour>,
    has_text: bool,
    notes: &[String],
) -> Vec<Ink> {
    let mut shapes = toned(classified, ground);
    let tints = ignored(classified.areas.len() - shapes.len(), "faint shape");
    let tints = tints.map(|note| note + " in the ground's colour");
    let labels = drop_labels(&mut shapes, has_text);
    let cards = card_note(drop_cards(&mut shapes, ground));
    let more = [tints, labels.then(|| ink::LABELS.to_owned()), cards];
    let notes = Vec::from_iter(notes.iter().cloned().chain(more.into_iter().flatten()));
    let ink = |region: &MultiPolygon, note: Option<String>| {
        Ink::new(region, 0.0, notes.iter().cloned().chain(note).collect())
    };
    let under = lying_on(&shapes);
    mark_holes_and_frame(&mut shapes, &under);
    let with = |is_ink: &dyn Fn(usize, &Shape) -> bool| {
        painted(&Vec::from_iter(shapes.iter().enumerate().map(|(nth, it)| (&it.region, is_ink(nth, it)))))
    };
    let blanks = shapes.iter().filter(|shape| shape.tone == Tone::Ground).count();
    let blank_note = (blanks > 0).then(|| format!("read {} as the ground", counted(blanks, "blank shape")));
    let coloured = with(&|_, shape| shape.tone == Tone::Ink);

    let mut outlines: Vec<Shape> = shapes.iter().filter(|it| it.tone == Tone::Outline).cloned().collect();
    let has_outlines = !outlines.is_empty();
    if !has_outlines {
        outlines.extend(
            classified.lines.iter().filter_map(|path| Shape::new(path.outlined(), None, Tone::Outline)),
        );
    }
    let enclosed = unary_union(outlines.iter().map(|shape| &shape.region));
    let area = enclosed.unsigned_area();
    let mut inks = Vec::new();
    if area > 0.0 && coloured.unsigned_area() <= 0.1 * area && largest_area(&coloured) <= 0.01 * area {
        // Nothing but letters is filled.
        let note =
            (!has_outlines).then(|| "read the outlines of the figure, and not what is filled".to_owned());
        let all = if has_outlines { with(&|_, shape| shape.tone != Tone::Ground) } else { enclosed };
        let (nested, is_clear) = nested(outlines);
        // Lines that cut an outline may leave a piece clear of it.
        inks.extend((!is_clear || !classified.lines.is_empty() && has_outlines).then(|| ink(&all, note)));
        let note = "read an outline round others as a frame, or those as its holes";
        inks.extend(nested.iter().map(|region| ink(region, Some(note.to_owned()))));
    } else if has_outlines {
        inks.push(ink(&with(&|_, shape| shape.tone != Tone::Ground), blank_note.clone()));
    }
    let mut filled = ink(&coloured, blank_note);
    filled.notes.extend(warning(&shapes, &under));
    inks.push(filled);

    let is_card = |&lower: &usize| {
        let load =
            shapes.iter().zip(&under).filter(|(it, under)| **under == Some(lower) && it.tone != Tone::Ground);
        let load = load.map(|(shape, _)| shape.area);
        shapes[lower].tone == Tone::Ink && load.sum::<f64>() > LABEL_SHARE * shapes[lower].area
    };
    let cards: Vec<usize> = (0..under.len()).filter(is_card).collect();
    if !cards.is_empty() {
        let note = card_note(cards.len());
        inks.push(ink(&with(&|nth, shape| shape.tone != Tone::Ground && !cards.contains(&nth)), note));
    }
    if let Some(cell) = shaded_cell(&shapes) {
        let free = with(&|_, shape| shape.tone != Tone::Ground && shape.colour != cell.colour);
        let cells = Division::Cells((free.unsigned_area() / cell.area).round() as usize);
        inks.push(ink(&free, Some(ink::BOARD.to_owned())).divided(cells));
    }
    inks.retain(|ink| ink.region.unsigned_area() > 0.0);
    inks
}

fn toned(classified: &Classified, ground: Option<Colour>) -> Vec<Shape> {
    let is_like =
        |colour: Option<Colour>| colour.zip(ground).is_some_and(|(a, b)| difference(a, b) <= LIKE_GROUND);
    let is_stroked = |path: &VisiblePath| path.stroke.is_some_and(|colour| !is_like(colour));
    let paths = || classified.areas.iter().map(|(path, _)| *path);
    // Some programs write outlines as paths of their own. A single straight line is a rule or an axis.
    let strokes = classified.lines.iter().filter(|path| is_stroked(path)).map(|path| path.subpaths.concat());
    let stroked: HashSet<_> =
        strokes.filter(|line| line.len() > 2).flatten().map(|at| at.map(f64::to_bits)).collect();
    let has_outline = |path: &VisiblePath| {
        is_stroked(path) || path.subpaths.iter().flatten().all(|at| stroked.contains(&at.map(f64::to_bits)))
    };
    let inked: HashSet<_> =
        paths().filter(|path| !is_like(path.colour)).map(|path| path.translucent).collect();
    let shape = |(path, region): &(&VisiblePath, MultiPolygon)| {
        let tone = match is_like(path.colour) {
            _ if classified.is_outlined => Tone::Outline,
            // White shows on a tinted page, but inside a shape it is still meant as a hole.
            false if path.colour == Some(WHITE) && ground.is_some_and(|it| whiteness(it) > 200) => {
                Tone::Outline
            }
            false => Tone::Ink,
            true if has_outline(path) => Tone::Outline,
            // A white figure with nothing else is meant for a page of some other colour.
            true if inked.is_empty() && stroked.is_empty() => Tone::Ink,
            true if !path.is_faint || inked.contains(&path.translucent) => Tone::Ground,
            true => return None,
        };
        Shape::new(region.clone(), path.colour, tone)
    };
    classified.areas.iter().filter_map(shape).collect()
}

/// Drops the letters and lines that have the ground's colour, and the discs under labels. Says if there were any.
fn drop_labels(shapes: &mut Vec<Shape>, has_text: bool) -> bool {
    let area: f64 = shapes.iter().filter(|shape| shape.tone == Tone::Ink).map(|shape| shape.area).sum();
    let is_label = |nth: usize| {
        let shape = &shapes[nth];
        let is_lettered =
            || has_text || shapes[nth + 1..].iter().take(4).any(|next| shape.bounds.contains(&next.bounds));
        let is_mark = |part: &geo::Polygon| {
            let is_disc = part.unsigned_area() < 0.01 * area && part.exterior().0.len() > 12;
            ink::is_thin(part, area) || (is_disc && is_lettered())
        };
        shape.tone == Tone::Ground && shape.region.iter().all(is_mark)
    };
    let (before, mut labels) = (shapes.len(), Vec::from_iter((0..shapes.len()).map(is_label)).into_iter());
    shapes.retain(|_| labels.next() == Some(false));
    shapes.len() < before
}

/// Nobody sees a plain rectangle in one that has a shape of another colour in its midst. A pale shape becomes a hole.
/// Under any other the rectangle is a card, which is dropped and counted. One that may be a board stays.
fn drop_cards(shapes: &mut Vec<Shape>, ground: Option<Colour>) -> usize {
    let cell = shaded_cell(shapes);
    let (under, largest) = (lying_on(shapes), shapes.iter().map(|shape| shape.area).fold(0.0, f64::max));
    let is_card = |&nth: &usize| {
        let own = &shapes[nth];
        let load =
            || shapes.iter().zip(&under).filter(|(it, under)| **under == Some(nth) && it.tone == Tone::Ink);
        let is_alone = || {
            shapes[..nth]
                .iter()
                .chain(&shapes[nth + 1..])
                .all(|it| own.holds(it) || !own.bounds.intersects(&it.bounds))
        };
        own.tone == Tone::Ink
            && own.area > 0.9 * largest
            && own.is_rectangular()
            && largest_area(&unary_union(load().map(|(it, _)| &it.region))) > LABEL_SHARE * own.area
            && load().all(|(it, _)| own.surrounds(it))
            && is_alone()
            && cell.is_none_or(|cell| !own.holds(cell))
    };
    let mut cards =
        Vec::from_iter((0..under.len()).filter(|nth| under.contains(&Some(*nth))).filter(is_card));
    cards.retain(|&card| {
        let load = Vec::from_iter((0..under.len()).filter(|&nth| under[nth] == Some(card)));
        let is_pale =
            |&nth: &usize| shapes[nth].colour.zip(ground).is_some_and(|(a, b)| difference(a, b) <= PALE);
        let are_holes = load.iter().all(is_pale);
        load.iter().filter(|_| are_holes).for_each(|&nth| shapes[nth].tone = Tone::Ground);
        !are_holes
    });
    cards.iter().rev().for_each(|&nth| drop(shapes.remove(nth)));
    cards.len()
}

fn card_note(count: usize) -> Option<String> {
    ignored(count, "shape").map(|note| note + " behind the figure")
}

/// For each shape, the topmost of another colour that it lies wholly on.
fn lying_on(shapes: &[Shape]) -> Vec<Option<usize>> {
    let shapes = if shapes.len() > MAX_SHAPES { &[] } else { shapes };
    let under = |(nth, upper): (usize, &Shape)| {
        shapes[..nth].iter().rposition(|lower| lower.colour != upper.colour && lower.holds(upper))
    };
    shapes.iter().enumerate().map(under).collect()
}

/// An outlined blank shape is a piece, unless it lies alone in the midst of ink, or is a frame round the ink.
fn mark_holes_and_frame(shapes: &mut [Shape], under: &[Option<usize>]) {
    let largest = shapes.iter().map(|shape| shape.area).fold(0.0, f64::max);
    let is_ground = |&nth: &usize| {
        let own = &shapes[nth];
        let is_hole = |lower: &Shape| {
            let room = grown(&own.region, CLEARANCE * lower.area.sqrt());
            let is_beside = |other: usize| {
                other != nth && under[other] == under[nth] && shapes[other].region.intersects(&room)
            };
            lower.tone == Tone::Ink && lower.surrounds(own) && !(0..under.len()).any(is_beside)
        };
        let is_frame = || {
            let held = || shapes[nth..].iter().filter(|it| it.tone == Tone::Ink && own.holds(it));
            held().map(|it| it.area).sum::<f64>() > LABEL_SHARE * own.area
                && held().all(|it| own.surrounds(it))
        };
        own.tone == Tone::Outline
            && (under[nth].is_some_and(|lower| is_hole(&shapes[lower]))
                || (own.area == largest && own.is_rectangular() && is_frame()))
    };
    for nth in Vec::from_iter((0..under.len()).filter(is_ground)) {
        shapes[nth].tone = Tone::Ground;
    }
}

/// If the largest outline runs round the rest: those if it may be a frame, and then it with those as holes. Also
/// whether they lie clear of it, so that nobody would see it as solid.
fn nested(mut outlines: Vec<Shape>) -> (Vec<MultiPolygon>, bool) {
    outlines.order_by(|a, b| b.area.total_cmp(&a.area));
    let Some((outer, rest)) = outlines.split_first() else { return (Vec::new(), false) };
    let inner = Shape::new(unary_union(rest.iter().map(|shape| &shape.region)), None, Tone::Outline);
    let is_held =
        |it: &Shape| outer.bounds.contains(&it.bounds) && (0.015..0.98).contains(&(it.area / outer.area));
    let Some(inner) = inner.filter(is_held) else { return (Vec::new(), false) };
    let is_clear = largest_area(&inner.region) > 0.015 * outer.area && outer.surrounds(&inner);
    let hollow = outer.region.difference(&inner.region);
    (outer.is_rectangular().then_some(inner.region).into_iter().chain([hollow]).collect(), is_clear)
}

/// Says where coloured shapes lie on others, as they are read as one.
fn warning(shapes: &[Shape], under: &[Option<usize>]) -> Option<String> {
    let is_ink = |nth: usize| shapes[nth].tone == Tone::Ink;
    let lying: Vec<usize> =
        (0..under.len()).filter(|&nth| is_ink(nth) && under[nth].is_some_and(is_ink)).collect();
    let (count, (x, y)) = (counted(lying.len(), "shape"), shapes[*lying.first()?].bounds.center().x_y());
    let place = if lying.len() == 1 { "at" } else { "the first at" };
    Some(format!(
        "found {count} lying wholly on another of a different colour, {place} ({x:.1}, {y:.1}), and read them as one"
    ))
}

/// The smallest of the darkest shapes, if it may be a cell of a board.
fn shaded_cell(shapes: &[Shape]) -> Option<&Shape> {
    let lightness = |shape: &Shape| shape.colour.map_or(u32::MAX, |it| it.into_iter().map(u32::from).sum());
    let cell =
        shapes.iter().min_by(|a, b| lightness(a).cmp(&lightness(b)).then(a.area.total_cmp(&b.area)))?;
    let is_square = (cell.bounds.width() / cell.bounds.height() - 1.0).abs() < 0.02 && cell.is_rectangular();
    is_square.then_some(cell)
}
