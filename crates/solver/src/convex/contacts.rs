//! Finds where a new piece touches its ring away from the corner that it was laid in, and parts the ring there.

use std::cmp::Ordering;
use std::f64::consts::PI;

use rustc_hash::FxHashMap;
use stomakhion_exact::{Number, Vector};

use super::arithmetic::Arithmetic;
use super::ring::{Edge, MARGIN, Ring, after, before, simplify};
use crate::search::{Angle, Length};

const MAX_CHAINS: usize = 50_000;

/// A corner that lies on the line of an edge, after its start.
#[derive(Clone, Copy)]
struct Contact {
    /// From the start of the edge.
    distance: Length,
    /// Anticlockwise to the edge from the one that leaves the corner.
    turn: Angle,
}

#[derive(Default)]
pub(super) struct Contacts {
    /// Each corner, and an edge that floats cannot show it to be apart from.
    near: Vec<[usize; 2]>,
    chain: Vec<u32>,
    /// What exact numbers said of the two ends of a chain of lengths and angles.
    known: FxHashMap<Vec<u32>, Option<Contact>>,
}

impl Contacts {
    /// Parts `ring` wherever it touches itself, and moves the pockets that this closes off to `pockets`.
    /// `None` if pieces overlap.
    pub(super) fn separate(
        &mut self,
        ring: &mut Ring,
        pockets: &mut Vec<Ring>,
        arithmetic: &mut Arithmetic,
    ) -> Option<()> {
        self.find_near(ring)?;
        while let Some([corner, edge]) = self.near.pop() {
            let Some(contact) = self.measure(ring, corner, edge, arithmetic) else { continue };
            let Some(corners) = coinciding(ring, corner, edge, contact, arithmetic) else { continue };
            let mut pocket = part(ring, corners, contact.turn, arithmetic)?;
            if !is_pocket(&pocket, arithmetic) {
                std::mem::swap(ring, &mut pocket);
            }
            simplify(ring, arithmetic)?;
            simplify(&mut pocket, arithmetic)?;
            self.separate(&mut pocket, pockets, arithmetic)?;
            pockets.extend((!pocket.is_empty()).then_some(pocket));
            self.find_near(ring)?;
        }
        ring.iter_mut().for_each(|edge| edge.is_new = false);
        Some(())
    }

    /// `None` if two edges are sure to cross.
    fn find_near(&mut self, ring: &[Edge]) -> Option<()> {
        self.near.clear();
        let side = |offset: f64| i32::from(offset > MARGIN) - i32::from(offset < -MARGIN);
        for (ours, edge) in ring.iter().enumerate().filter(|(_, edge)| edge.is_new) {
            let our_end = after(ring, ours);
            let mut theirs = after(ring, our_end);
            let mut start_side = side(edge.offset(ring[theirs].from));
            for _ in 3..ring.len() {
                let their_end = after(ring, theirs);
                let end_side = side(edge.offset(ring[their_end].from));
                if start_side * end_side <= 0 {
                    let sides = [ours, our_end].map(|corner| side(ring[theirs].offset(ring[corner].from)));
                    if start_side * end_side < 0 && sides[0] * sides[1] < 0 {
                        return None;
                    }
                    let corners = [
                        (start_side, [theirs, ours]),
                        (end_side, [their_end, ours]),
                        (sides[0], [ours, theirs]),
                        (sides[1], [our_end, theirs]),
                    ];
                    for (side, [corner, edge]) in corners {
                        if side == 0 {
                            self.note_if_near(ring, corner, edge);
                        }
                    }
                }
                (theirs, start_side) = (their_end, end_side);
            }
        }
        Some(())
    }

    /// For a corner that may lie on the line of `edge`.
    fn note_if_near(&mut self, ring: &[Edge], corner: usize, edge: usize) {
        let past = |end: usize| ((ring[corner].from - ring[end].from) * ring[edge].along.conj()).re;
        let past_start = past(edge);
        if past_start >= -MARGIN && past(after(ring, edge)) <= MARGIN {
            self.near.push([corner, edge]);
            // The start of an edge counts as the end of the one before.
            if past_start <= MARGIN && before(ring, edge) != corner {
                self.near.push([corner, before(ring, edge)]);
            }
        }
    }

    /// Follows the ring from the edge to the corner, or on from the corner to the edge if that is shorter.
    fn measure(
        &mut self,
        ring: &[Edge],
        corner: usize,
        edge: usize,
        arithmetic: &Arithmetic,
    ) -> Option<Contact> {
        let is_from_edge = (corner + ring.len() - edge) % ring.len() <= ring.len() / 2;
        let (mut index, last) = if is_from_edge { (edge, corner) } else { (corner, edge) };
        self.chain.clear();
        self.chain.push(is_from_edge.into());
        while index != last {
            self.chain.extend([ring[index].length.0, ring[after(ring, index)].angle.0]);
            index = after(ring, index);
        }
        if let Some(&known) = self.known.get(&self.chain) {
            return known;
        }
        if self.known.len() > MAX_CHAINS {
            self.known.clear();
        }
        let contact = measure_exactly(&self.chain[1..], is_from_edge, arithmetic);
        self.known.insert(self.chain.clone(), contact);
        contact
    }
}

#[cold]
fn measure_exactly(chain: &[u32], is_from_edge: bool, arithmetic: &Arithmetic) -> Option<Contact> {
    let (interner, east) = (arithmetic.interner, Vector::new(1, 0));
    let (mut span, mut along) = (Vector::default(), east.clone());
    for step in chain.chunks(2) {
        span = span + &along * interner.exact_length(Length(step[0]));
        along = -along.turned(&interner.exact_angle(Angle(step[1])).mirrored());
    }
    let (to_corner, edge, leaving) = if is_from_edge { (span, east, along) } else { (-span, along, east) };
    let distance: Number = to_corner.dot(&edge);
    (edge.turn_to(&to_corner).is_eq() && distance.signum().is_gt())
        .then(|| Contact { distance: interner.length(distance), turn: interner.angle(&leaving, &edge) })
}

/// Makes a corner of the point where `corner` meets the line of `edge`, and gives the two corners that then coincide.
/// `None` if the point lies past the edge's end.
fn coinciding(
    ring: &mut Ring,
    corner: usize,
    edge: usize,
    contact: Contact,
    arithmetic: &mut Arithmetic,
) -> Option<[usize; 2]> {
    match arithmetic.compare_lengths(contact.distance, ring[edge].length) {
        (Ordering::Greater, _) => None,
        (Ordering::Equal, _) => Some([corner, after(ring, edge)]),
        (Ordering::Less, length) => {
            let rest = Edge { angle: arithmetic.straight, length, from: ring[corner].from, ..ring[edge] };
            ring[edge].length = contact.distance;
            ring.insert(edge + 1, rest);
            Some([corner + usize::from(corner > edge), edge + 1])
        }
    }
}

/// Parts the ring at two corners that coincide, and gives the part that leaves the first. `turn` is anticlockwise from
/// the edge that leaves the first to the one that arrives at the second. `None` if pieces overlap there.
fn part(
    ring: &mut Ring,
    [first, second]: [usize; 2],
    turn: Angle,
    arithmetic: &mut Arithmetic,
) -> Option<Ring> {
    let (our_angle, _) = arithmetic.add_angles(turn, arithmetic.straight);
    let both = arithmetic.left_by_both(ring[first].angle, ring[second].angle)?;
    let their_angle = arithmetic.subtract_angles(both, our_angle)?;
    ring.rotate_left(second);
    let mut ours = ring.split_off((first + ring.len() - second) % ring.len());
    (ours[0].angle, ring[0].angle) = (our_angle, their_angle);
    Some(ours)
}

/// A pocket's ring makes one full turn to the left, and the outer ring one to the right.
fn is_pocket(ring: &[Edge], arithmetic: &mut Arithmetic) -> bool {
    ring.iter().map(|edge| PI - arithmetic.radians(edge.angle)).sum::<f64>() > PI
}
