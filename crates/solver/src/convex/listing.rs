//! Lists every convex polygon that has the pieces' area, and whose angles and sides are sums of theirs.
//!
//! Polyominoes and their like have a few such outlines, and far too many ways to start growing one. It is the same
//! with most sets when only three or four sides are wanted.

use std::f64::consts::{PI, TAU};

use num_complex::Complex64;
use rustc_hash::FxHashMap;

use super::arithmetic::Arithmetic;
use super::pieces::{Class, Pieces};
use super::ring::{Edge, MARGIN, Ring};
use super::seen::KeyWriter;
use super::sums::Sums;
use crate::Watch;
use crate::search::{Angle, Length};
use crate::sorting::Order;

/// A polygon with more sides would have floats that err by more than the margin.
const MAX_SIDES: usize = 128;
const MAX_OUTLINES: u64 = 500_000;
/// The listing gives up after this many steps for each outline that it is allowed.
const STEPS_FOR_AN_OUTLINE: u64 = 128;

/// The outlines, as rings round pockets, and perhaps some rings that only nearly close. `None` if they are too many to
/// be quicker than growth, or if the watch stops.
pub(super) fn outlines(pieces: &Pieces, sums: &Sums, max_sides: usize, watch: &Watch) -> Option<Vec<Ring>> {
    let mut corners = vec![Vec::new(); pieces.classes.len()];
    for total in sums.angles.all_totals()? {
        let radians = PI - total.size;
        let corner = Corner {
            angle: Angle(total.value),
            class: total.classes[0],
            radians,
            turn: Complex64::cis(radians),
        };
        corners[usize::from(total.classes[1])].push(corner);
    }
    corners.iter_mut().for_each(|corners| corners.order_by(|a, b| a.radians.total_cmp(&b.radians)));
    let mut lengths = vec![Vec::new(); pieces.classes.len()];
    for total in sums.lengths.all_totals()? {
        lengths[usize::from(total.classes[0])].push((total.size / pieces.reach, Length(total.value)));
    }
    lengths.iter_mut().for_each(|lengths| lengths.order_by(|a, b| a.0.total_cmp(&b.0)));

    // Growth's work about doubles with each piece, so the work allowed here does too.
    let most_outlines = 1 << pieces.all.bits.len().clamp(8, 24);
    let mut lister = Lister {
        pieces,
        corners: &corners,
        lengths: &lengths,
        max_sides,
        watch,
        steps_left: most_outlines * STEPS_FOR_AN_OUTLINE,
        most_outlines: most_outlines.min(MAX_OUTLINES) as usize,
        longest: 0.0,
        ring: Ring::new(),
        arithmetic: Arithmetic::new(&pieces.interner),
        keys: KeyWriter::default(),
        found: FxHashMap::default(),
    };
    for (class, lengths) in (0..).zip(&lengths) {
        for &(size, length) in lengths {
            lister.longest = size + MARGIN;
            lister.ring = vec![edge(lister.arithmetic.zero, length, class, Complex64::ZERO, Complex64::ONE)];
            lister.extend(Chain { end: size.into(), turned: 0.0, area: 0.0 })?;
        }
    }
    Some(lister.found.into_values().collect())
}

/// An angle that the pieces can fill, after a side of some class.
#[derive(Clone)]
struct Corner {
    angle: Angle,
    /// Of the next side.
    class: Class,
    /// How far the outline turns there.
    radians: f64,
    turn: Complex64,
}

/// The first sides of an outline, from the origin.
#[derive(Clone, Copy)]
struct Chain {
    end: Complex64,
    turned: f64,
    /// Between the sides and their chord.
    area: f64,
}

struct Lister<'a> {
    pieces: &'a Pieces,
    /// By the class of the side before, the least turn first.
    corners: &'a [Vec<Corner>],
    /// By class, the shortest first.
    lengths: &'a [Vec<(f64, Length)>],
    max_sides: usize,
    watch: &'a Watch,
    steps_left: u64,
    most_outlines: usize,
    /// An outline is listed from its longest side.
    longest: f64,
    ring: Ring,
    arithmetic: Arithmetic<'a>,
    keys: KeyWriter,
    found: FxHashMap<Vec<u8>, Ring>,
}

fn edge(angle: Angle, length: Length, class: Class, from: Complex64, along: Complex64) -> Edge {
    Edge { angle, length, class, is_outline: false, is_new: false, from, along }
}

impl<'a> Lister<'a> {
    fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        (!(self.steps_left.is_multiple_of(4096) && self.watch.is_stopped())).then_some(())
    }

    /// Adds each side that can come next: the last, or one that adds to the area. `None` to give up.
    fn extend(&mut self, chain: Chain) -> Option<()> {
        let (last, area_left) = (*self.ring.last()?, self.pieces.area - chain.area);
        if self.ring.len() >= MAX_SIDES {
            return None;
        }
        for corner in &self.corners[usize::from(last.class)] {
            self.step()?;
            let (along, turned) = (last.along * corner.turn, chain.turned + corner.radians);
            // The origin, as seen along the new side. It must not lie to the right.
            let origin = -chain.end * along.conj();
            if origin.im < -MARGIN || turned > TAU + MARGIN {
                break;
            }
            for &(size, length) in self.lengths_to_try(corner.class, origin, area_left) {
                self.step()?;
                self.ring.push(edge(corner.angle, length, corner.class, chain.end, along));
                let next = Chain {
                    end: chain.end + along * size,
                    turned,
                    area: chain.area + size * origin.im / 2.0,
                };
                if area_left <= MARGIN && next.end.norm_sqr() <= MARGIN * MARGIN {
                    self.close()?;
                }
                if self.ring.len() < self.max_sides && next.end.im >= -MARGIN {
                    self.extend(next)?;
                }
                self.ring.pop();
            }
        }
        Some(())
    }

    /// Keeps the ring if its first corner is convex.
    fn close(&mut self) -> Option<()> {
        let mut first_angle = self.arithmetic.straight;
        for edge in &self.ring[1..] {
            let turn = self.arithmetic.subtract_angles(self.arithmetic.straight, edge.angle)?;
            first_angle = self.arithmetic.add_angles(first_angle, turn).0;
        }
        if first_angle.is_convex() {
            self.ring[0].angle = first_angle;
            let key = self.keys.write(&self.ring, self.pieces.all, self.pieces);
            self.found.entry(key.to_vec()).or_insert_with(|| self.ring.clone());
        }
        (self.found.len() <= self.most_outlines).then_some(())
    }

    /// Those that add no more than the area that is left, and all of it if the side is one of the last two.
    fn lengths_to_try(&self, class: Class, origin: Complex64, area_left: f64) -> &'a [(f64, Length)] {
        let (lengths, gain) = (&self.lengths[usize::from(class)], origin.im.max(0.0) / 2.0);
        let most =
            lengths.partition_point(|&(size, _)| size <= self.longest && size * gain <= area_left + MARGIN);
        let is_late = self.ring.len() + 2 >= self.max_sides;
        &lengths
            [lengths[..most].partition_point(|&(size, _)| is_late && size * gain < area_left - MARGIN)..most]
    }
}
