//! Groups of pieces whose union is symmetric. Every figure of the mirror search is made of a few of them.

use std::collections::BTreeSet;

use kurbo::Vec2;

use super::orientations::{Axis, ORIENTATIONS, Orientations, Tile};
use crate::geometry::{self, Segment, sides};
use crate::likeness::{Boundary, EPSILON, coincide};

/// A group with more corners than this, and than this share of all the pieces', is too ragged to be worth keeping.
const MOST_CORNERS: usize = 18;
const CORNER_SHARE: f64 = 0.39;
const MOST_PAIRED_CORNERS: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Group {
    pub(super) axis: Axis,
    pub(super) tiles: Vec<Tile>,
}

impl Group {
    /// Whether it is two congruent shapes, which may lie anywhere as long as they mirror each other.
    pub(super) fn is_pair(&self) -> bool {
        self.axis == Axis::Apart
    }

    /// The pieces' corners, with the mirror line at x = 0.
    pub(super) fn rings(&self, pieces: &Orientations) -> Vec<Vec<Vec2>> {
        let upright = |corner| self.axis.upright(corner) * pieces.cell;
        self.tiles.iter().map(|&tile| pieces.corners(tile).map(upright).collect()).collect()
    }

    fn outline(&self, pieces: &Orientations) -> Boundary {
        Boundary::of(&self.rings(pieces))
    }

    /// The corners of its right half, unless that is not one simple polygon. Those on the mirror line come first.
    pub(super) fn half(&self, pieces: &Orientations) -> Option<Vec<Vec2>> {
        let mut loose: Vec<Segment> = self.outline(pieces).lines().filter_map(on_right).collect();
        // The outline reaches the mirror line and leaves it in turn, from the top down.
        let ends = loose.iter().flat_map(|side| [side.start, side.end()]);
        let mut crossings: Vec<Vec2> = ends.filter(|end| end.x < EPSILON).collect();
        crossings.sort_unstable_by(|a, b| b.y.total_cmp(&a.y));
        loose.extend(crossings.as_chunks().0.iter().map(|&[from, to]| Segment::new(from, to)));

        let mut ring = vec![loose.pop()?];
        while let Some(next) = loose.iter().position(|side| coincide(side.start, ring[ring.len() - 1].end()))
        {
            ring.push(loose.swap_remove(next));
        }
        loose.is_empty().then(|| ring.iter().map(|side| side.start).collect())
    }
}

pub(super) fn most_corners(pieces: &Orientations) -> usize {
    let kinds = pieces.poses.iter().step_by(ORIENTATIONS.into()).zip(&pieces.kinds.counts);
    let corners: usize = kinds.map(|(pose, count)| pose.corners.len() * count).sum();
    MOST_CORNERS.max((CORNER_SHARE * corners as f64) as usize)
}

/// The part of a side that lies on the right of x = 0.
pub(super) fn on_right(side: Segment) -> Option<Segment> {
    let (from, to) = (side.start, side.end());
    let cut = |end: Vec2| if end.x < -EPSILON { from.lerp(to, from.x / (from.x - to.x)) } else { end };
    (from.x.max(to.x) > EPSILON).then(|| Segment::new(cut(from), cut(to)))
}

/// Leaves out the groups that have a crack or a weak joint, and those that have the shape and the pieces of another.
pub(super) fn tidy(mut groups: Vec<Group>, pieces: &Orientations) -> Vec<Group> {
    let mut seen = BTreeSet::new();
    groups.retain(|group| {
        let Some(half) = group.half(pieces) else { return false };
        let (outline, centre) = (group.outline(pieces), geometry::mean(&half));
        // These do not change if a pair is moved, or another group is slid along its line or turned upside down.
        let measures = |side: Segment| {
            let from_line = if group.is_pair() { 0.0 } else { side.start.x + side.end().x };
            [side.length, side.distance(centre), from_line].map(|length| (length * 65_521.0).round() as i32)
        };
        let mut shape: Vec<[i32; 3]> = sides(&half).map(measures).collect();
        shape.sort_unstable();
        (!group.is_pair() || half.len() <= MOST_PAIRED_CORNERS)
            && outline.is_sound()
            && seen.insert((pieces.stock_of(&group.tiles), shape))
    });
    groups
}
