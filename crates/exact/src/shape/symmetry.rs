//! The motions that take one shape to another, or to itself.

use super::{Shape, sorted};
use crate::{Motion, Number, Point};

impl Shape {
    /// Every motion that takes the shape to itself, reflections included. The identity comes first.
    #[doc(hidden)]
    pub fn symmetries(&self) -> Vec<Motion> {
        let identity = Motion::identity();
        let mut symmetries = self.motions_onto(self);
        symmetries.sort_by_key(|motion| *motion != identity);
        symmetries
    }

    /// Every motion that takes the shape to `other`, reflections included; none unless the two are congruent.
    #[doc(hidden)]
    pub fn motions_onto(&self, other: &Self) -> Vec<Motion> {
        let (ours, theirs) = (measured_sides(self), measured_sides(other));
        if !ours.iter().map(|(length, _)| length).eq(theirs.iter().map(|(length, _)| length)) {
            return Vec::new();
        }
        let goal = sorted(other.sides());
        // Trying both ends first spares a long, repetitive shape from matching nearly all the way each time.
        let last = self.sides().last();
        let fits = |motion: &Motion| {
            last.into_iter().chain(self.sides()).all(|side| {
                let [from, to] = side.map(|point| motion.apply(point));
                goal.binary_search(&if motion.is_mirroring() { [&to, &from] } else { [&from, &to] }).is_ok()
            })
        };
        // A side of the rarest length has the fewest places to go.
        let rarest = ours.chunk_by(|a, b| a.0 == b.0).min_by_key(|alike| alike.len());
        let (length, side) = &rarest.expect("a shape has sides")[0];
        let candidates = theirs.iter().filter(|(other, _)| other == length).flat_map(|&(_, [from, to])| {
            [Motion::laying(*side, [from, to], false), Motion::laying(*side, [to, from], true)]
        });
        let identity = std::ptr::eq(self, other).then(Motion::identity);
        candidates.flatten().filter(|motion| Some(motion) == identity.as_ref() || fits(motion)).collect()
    }
}

/// The sides with their squared lengths, shortest first.
fn measured_sides(shape: &Shape) -> Vec<(Number, [&Point; 2])> {
    sorted(shape.sides().map(|[from, to]| {
        let along = to - from;
        (along.dot(&along), [from, to])
    }))
}
