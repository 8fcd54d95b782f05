//! Finds lines and seams by their even width.

use geo::{Line, Polygon};
use kurbo::Vec2;
use stomakhion_overlay::lines_of;

/// How many places along the boundary are measured.
const SAMPLES: usize = 200;
/// Widths within this ratio count as one, as a border is often heavier than the lines inside it.
const SAME_WIDTH: f64 = 2.2;

/// The distances across an area, or across its gaps, at evenly spaced places on its boundary. They are sorted.
pub(super) struct Widths(Vec<f64>);

/// A width that is common.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub(super) width: f64,
    /// The share of the boundary that has this width.
    pub(super) share: f64,
}

impl Widths {
    pub(super) fn of_ink(part: &Polygon) -> Self {
        Self::measured(std::slice::from_ref(part), 1.0)
    }

    pub(super) fn of_gaps(parts: &[Polygon]) -> Self {
        Self::measured(parts, -1.0)
    }

    /// Looks to the left of the boundary, where the inside is, if `hand` is 1, and to the right if it is -1.
    fn measured(parts: &[Polygon], hand: f64) -> Self {
        let side = |line: Line| (Vec2::new(line.start.x, line.start.y), Vec2::new(line.dx(), line.dy()));
        let sides: Vec<(Vec2, Vec2)> =
            parts.iter().flat_map(lines_of).flat_map(|ring| ring.lines()).map(side).collect();
        let spacing = sides.iter().map(|(_, step)| step.length()).sum::<f64>() / SAMPLES as f64;
        let (mut widths, mut along) = (Vec::new(), spacing / 2.0);
        for (index, &(start, step)) in sides.iter().enumerate() {
            let length = step.length();
            while along < length && widths.len() < SAMPLES {
                let (from, ray) = (start + step * (along / length), step.turn_90() * (hand / length));
                let hit = |&(corner, other): &(Vec2, Vec2)| {
                    let (to, sine) = (corner - from, ray.cross(other));
                    let (distance, share) = (to.cross(other) / sine, to.cross(ray) / sine);
                    (distance > 0.0 && (0.0..=1.0).contains(&share)).then_some(distance)
                };
                let others = sides[..index].iter().chain(&sides[index + 1..]);
                widths.push(others.filter_map(hit).fold(f64::INFINITY, f64::min));
                along += spacing;
            }
            along -= length;
        }
        widths.sort_by(f64::total_cmp);
        Self(widths)
    }

    /// The commonest width below `widest`. The widths of a wedge are spread evenly, so it has only a small share.
    pub(super) fn commonest(&self, widest: f64) -> Option<Strip> {
        let narrow = &self.0[..self.0.partition_point(|&width| width < widest)];
        let alike = |first: usize| {
            &narrow[first..narrow.partition_point(|&width| width <= SAME_WIDTH * narrow[first])]
        };
        let most = (0..narrow.len()).map(alike).max_by_key(|alike| alike.len())?;
        Some(Strip { width: most[most.len() / 2], share: most.len() as f64 / SAMPLES as f64 })
    }
}
