//! The sides of a figure that no piece rests on, and how tidy they look.

use std::mem;
use std::ops::Deref;

use kurbo::Vec2;

use super::Prices;
use super::measure::{CELL, EPSILON, STRAIGHT, coincide, pseudo_angle_on_right};
use crate::geometry::{Segment, all_sides, turn_between};

/// A notch of about 32 degrees: anything sharper looks like a crack.
const CRACK_ANGLE: f64 = 0.15;
const CRACK_COST: f64 = 12.0;
const NARROW_GAP: f64 = 0.8 * CELL;
const NARROW_GAP_COST: f64 = 9.0;
/// A corner that is nearer than this to a side touches it.
const TOUCHING: f64 = 1e-6;

/// A straight stretch of outline, with the figure on its left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    line: Segment,
    pub(crate) body: usize,
    /// The pseudo-angle of the empty space at the start and at the end.
    pub(crate) angles: [f64; 2],
    /// The lengths of the sides before and after.
    pub(crate) neighbours: [f64; 2],
    /// Their numbers in the boundary, or its own where rounding has left a loose end.
    pub(super) links: [usize; 2],
}

impl Deref for Side {
    type Target = Segment;

    fn deref(&self) -> &Segment {
        &self.line
    }
}

impl Side {
    #[inline]
    pub(crate) fn new(line: Segment, body: usize) -> Self {
        Self { line, body, angles: [2.0 * STRAIGHT; 2], neighbours: [0.0; 2], links: [0; 2] }
    }

    /// The stretch of this side, as distances from its start, that `other` lies against.
    #[inline]
    pub(crate) fn contact(&self, other: &Self) -> Option<(f64, f64)> {
        if !coincide(self.direction, -other.direction) {
            return None;
        }
        let far = self.along(other.start);
        let (from, to) = ((far - other.length).max(0.0), far.min(self.length));
        (self.left(other.start).abs() < EPSILON && to - from > EPSILON).then_some((from, to))
    }

    fn without(&self, (from, to): (f64, f64)) -> impl Iterator<Item = Self> + use<> {
        let stubs = [self.part(0.0, from), self.part(to, self.length)].map(|line| Self::new(line, self.body));
        stubs.into_iter().filter(|stub| stub.length > EPSILON)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Boundary(Vec<Side>);

impl Boundary {
    /// Of the pieces, or of the parts and holes, that have these rings.
    pub(crate) fn of(rings: &[Vec<Vec2>]) -> Self {
        Self::default().with(all_sides(rings).map(|line| Side::new(line, 0)))
    }

    /// None of the sides may lie against another.
    pub(crate) fn of_sides(sides: impl Iterator<Item = Segment>) -> Self {
        let mut boundary = Self(sides.map(|line| Side::new(line, 0)).collect());
        boundary.join_up();
        boundary
    }

    pub(crate) fn sides(&self) -> &[Side] {
        &self.0
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Segment> {
        self.0.iter().map(|side| side.line)
    }

    /// The outline once pieces with these sides have been added.
    pub(crate) fn with(&self, added: impl IntoIterator<Item = Side>) -> Self {
        let mut boundary = Self(Vec::with_capacity(self.0.len() + 8));
        boundary.0.extend_from_slice(&self.0);
        added.into_iter().for_each(|side| boundary.add(side));
        boundary.join_up();
        boundary
    }

    fn add(&mut self, new: Side) {
        let touched = self.0.iter().enumerate().find_map(|(index, old)| Some((index, old.contact(&new)?)));
        let Some((index, covered)) = touched else { return self.0.push(new) };
        let old = self.0.swap_remove(index);
        self.0.extend(old.without(covered));
        let far = new.along(old.start);
        new.without((far - covered.1, far - covered.0)).for_each(|stub| self.add(stub));
    }

    /// Merges sides that run straight on, and measures the corners between the others.
    fn join_up(&mut self) {
        let sides = &mut self.0;
        let following = |side: &Side| {
            let end = side.end();
            (0..sides.len())
                .filter(|&next| coincide(sides[next].start, end))
                .map(|next| (next, pseudo_angle_on_right(side.direction, sides[next].direction)))
                .min_by(|a, b| a.1.total_cmp(&b.1))
        };
        let mut links: Vec<_> = sides.iter().map(following).collect();
        for index in 0..sides.len() {
            while let Some((next, _)) = links[index]
                && next != index
                && coincide(sides[next].direction, sides[index].direction)
            {
                sides[index].line.length += mem::take(&mut sides[next].line.length);
                links[index] = links[next].take();
            }
        }
        // A side's number once the merged ones are gone. It is kept in range even for one of those.
        let last = sides.iter().filter(|side| side.length > 0.0).count().saturating_sub(1);
        let number = |kept: &mut usize, side: &Side| {
            Some(mem::replace(kept, *kept + usize::from(side.length > 0.0)).min(last))
        };
        let numbers: Vec<usize> = sides.iter().scan(0, number).collect();
        sides.iter_mut().zip(&numbers).for_each(|(side, &number)| side.links = [number; 2]);
        for (index, link) in links.into_iter().enumerate() {
            if let Some((next, angle)) = link {
                (sides[index].angles[1], sides[index].neighbours[1]) = (angle, sides[next].length);
                (sides[next].angles[0], sides[next].neighbours[0]) = (angle, sides[index].length);
                (sides[index].links[1], sides[next].links[0]) = (numbers[next], numbers[index]);
            }
        }
        sides.retain(|side| side.length > 0.0);
    }

    /// How many holes it has, if it has so many parts. The outline turns once round for each, the other way for a hole.
    pub(crate) fn holes(&self, parts: usize) -> usize {
        let turn = |side: &Side| turn_between(side.direction, self.0[side.links[1]].direction).angle();
        (parts as f64 - self.0.iter().map(turn).sum::<f64>() / std::f64::consts::TAU).round() as usize
    }

    pub(crate) fn touches_itself(&self) -> bool {
        self.gaps().any(|gap| gap < TOUCHING)
    }

    /// Whether it has no crack, slit or weak joint.
    pub(crate) fn is_sound(&self) -> bool {
        self.0.iter().all(|side| side.angles[1] >= CRACK_ANGLE) && self.gaps().all(|gap| gap >= NARROW_GAP)
    }

    /// The cost of corners, short sides and cracks.
    pub(crate) fn roughness(&self, prices: Prices) -> f64 {
        let cost =
            |side: &Side| prices.of_side(side.length) + CRACK_COST * shortfall(side.angles[1], CRACK_ANGLE);
        self.0.iter().map(cost).sum()
    }

    /// The cost of slits and weak joints.
    pub(super) fn narrowness(&self) -> f64 {
        self.gaps().map(|gap| NARROW_GAP_COST * shortfall(gap, NARROW_GAP)).sum()
    }

    /// How near each corner comes to a side further round, up to [`NARROW_GAP`].
    fn gaps(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|leaving| {
            let corner = leaving.start;
            let mut nearest = NARROW_GAP;
            for side in &self.0 {
                // The distance to the side's line is the cheaper test.
                if side.left(corner).abs() >= nearest
                    || std::ptr::eq(side, leaving)
                    || side.distance(corner) >= nearest
                {
                    continue;
                }
                let arrives = coincide(side.end(), corner) && side.angles[1] == leaving.angles[0];
                // A step in the outline is a short side, and is charged as one.
                let is_step = || {
                    coincide(side.start, leaving.end())
                        || self
                            .0
                            .iter()
                            .any(|step| coincide(step.start, side.end()) && coincide(step.end(), corner))
                };
                if !arrives && !is_step() {
                    nearest = side.distance(corner);
                }
            }
            nearest
        })
    }
}

/// Falls from 1 when `value` is zero to 0 when it reaches `enough`.
pub(super) fn shortfall(value: f64, enough: f64) -> f64 {
    (1.0 - value / enough).max(0.0)
}
