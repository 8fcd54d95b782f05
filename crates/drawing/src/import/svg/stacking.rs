//! Shapes that lie wholly on others of a different colour, which the union of the fills hides.

use geo::{Area, BooleanOps, BoundingRect, Contains, MultiPolygon, unary_union};
use stomakhion_text::counted;

use super::paths::PathArea;
use crate::ink::Ink;

/// Past this many shapes a file is not searched for those that lie on others.
const MAX_SHAPES: usize = 1000;

/// Each shape that lies on another, with the topmost of those.
pub(super) struct Stacking(Vec<(usize, usize)>);

impl Stacking {
    pub(super) fn of(areas: &[PathArea]) -> Self {
        let areas = if areas.len() > MAX_SHAPES { &[] } else { areas };
        let measures: Vec<_> =
            areas.iter().map(|(_, region)| (region.bounding_rect(), region.unsigned_area())).collect();
        let lies_on = |upper: usize, lower: usize| {
            let ((bounds, area), (room, more)) = (measures[upper], measures[lower]);
            areas[upper].0.colour != areas[lower].0.colour
                && area < 0.99 * more
                && room.zip(bounds).is_some_and(|(room, bounds)| room.contains(&bounds))
                && areas[upper].1.difference(&areas[lower].1).unsigned_area() < 1e-4 * area
        };
        let pair = |upper: usize| Some((upper, (0..upper).rfind(|&lower| lies_on(upper, lower))?));
        Self((0..areas.len()).filter_map(pair).collect())
    }

    pub(super) fn warning(&self, areas: &[PathArea]) -> Option<String> {
        let bounds = areas[self.0.first()?.0].1.bounding_rect()?;
        let (shapes, (x, y)) = (counted(self.0.len(), "shape"), bounds.center().x_y());
        let place = if self.0.len() == 1 { "at" } else { "the first at" };
        Some(format!(
            "found {shapes} lying wholly on another of a different colour, {place} ({x:.1}, {y:.1}), and read them as one"
        ))
    }

    /// The fills without the cards that others lie on, and without what is painted white.
    pub(super) fn other_inks(&self, areas: &[PathArea], notes: &[String]) -> Vec<Ink> {
        let ink = |region: MultiPolygon, note: String| Ink::new(&region, 0.0, [notes, &[note]].concat());
        let mut inks = Vec::new();
        // A label does not make a card of its piece.
        let is_card = |&lower: &usize| {
            let load =
                self.0.iter().filter(|pair| pair.1 == lower).map(|pair| areas[pair.0].1.unsigned_area());
            load.sum::<f64>() > 0.04 * areas[lower].1.unsigned_area()
        };
        let (cards, rest): (Vec<usize>, Vec<usize>) = (0..areas.len()).partition(is_card);
        let white = areas.iter().filter(|(path, _)| path.is_white()).count();
        if (1..areas.len()).contains(&white) && areas.len() <= MAX_SHAPES {
            let runs = areas.chunk_by(|a, b| a.0.is_white() == b.0.is_white());
            let painted = runs.fold(MultiPolygon::empty(), |so_far, run| {
                let paint = unary_union(run.iter().map(|(_, region)| region));
                if run[0].0.is_white() { so_far.difference(&paint) } else { so_far.union(&paint) }
            });
            inks.push(ink(painted, format!("read {} as the ground", counted(white, "white shape"))));
        }
        if !cards.is_empty() {
            let region = unary_union(rest.iter().map(|&index| &areas[index].1));
            inks.push(ink(region, format!("ignored {} behind the figure", counted(cards.len(), "shape"))));
        }
        inks
    }
}
