//! How far an arrangement is from filling its target, and moving its pieces to make that least.
//!
//! In a tiling every side of a piece lies against other sides that run the opposite way, or against the outline. The
//! misfit is the farthest that any stretch of a side, or of the outline, is from the nearest such side.

use stomakhion_plane::{Adjustment, Contacts, Neighbour, Segment, Vec2, all_sides, mean, sides};

use super::rings::{Ring, moved};

const ROUNDS: usize = 6;
/// From this round on the widest gap is made least, and not the sum of the squares.
const FIRST_MINIMAX_ROUND: usize = 2;
const REWEIGHTINGS: usize = 30;
/// A misfit below this share of the tolerance is not improved.
const GOOD_ENOUGH: f64 = 0.55;
/// The weight of a spring between two corners, where that of a gap between sides is one.
const SPRING: f64 = 0.01;
const DAMPING: f64 = 1e-7;
/// Sides whose directions have a greater cosine are not pulled together.
const OPPOSITE: f64 = -0.99;

/// A side, and the piece that it belongs to. The outline's belong to none, and have the outside on their left.
type Side = (Option<usize>, Segment);

/// A stretch of a side, and the side that it lies nearest to of those that run against it.
struct Facing {
    side: Side,
    ends: [Vec2; 2],
    other: Side,
    distance: f64,
}

impl Facing {
    fn length(&self) -> f64 {
        (self.ends[1] - self.ends[0]).length()
    }

    /// The piece and its neighbour, if this is a seam between two that lie along each other.
    fn seam(&self) -> Option<(usize, Neighbour)> {
        let (piece, other) = (self.side.0?, self.other.0);
        // Each seam is seen from both its sides, and one will do.
        let is_seam = other.is_none_or(|other| other > piece)
            && self.side.1.direction.dot(self.other.1.direction) < OPPOSITE;
        is_seam.then(|| (piece, other.map_or(Neighbour::Wall(0.0), Neighbour::Piece)))
    }

    fn gaps(&self) -> [f64; 2] {
        self.ends.map(|end| -self.other.1.left(end))
    }
}

/// The widest gap or overlap, and the piece beside it unless it is seen from the outline.
#[derive(Clone, Copy)]
pub(super) struct Misfit {
    pub(super) width: f64,
    pub(super) piece: Option<usize>,
    pub(super) at: Vec2,
}

struct Seams {
    sides: Vec<Side>,
    facings: Vec<Facing>,
}

impl Seams {
    /// Sides are cut into stretches at the corners that lie within `reach` of them.
    fn new(pieces: &[Ring], outline: &[Ring], reach: f64, tolerance: f64) -> Self {
        let inner = pieces
            .iter()
            .enumerate()
            .flat_map(|(piece, ring)| sides(ring).map(move |side| (Some(piece), side)));
        let outer = all_sides(outline).map(|side| (None, side.reversed()));
        let sides: Vec<Side> = inner.chain(outer).collect();
        let (mut facings, mut cuts) = (Vec::new(), Vec::new());
        for &side in &sides {
            let line = side.1;
            let corners =
                sides.iter().map(|(_, other)| other.start).filter(|&at| line.left(at).abs() < reach);
            cuts.clear();
            cuts.extend(corners.map(|at| line.along(at).clamp(0.0, line.length)).chain([0.0, line.length]));
            cuts.sort_unstable_by(f64::total_cmp);
            for stretch in cuts.windows(2).filter(|ends| ends[1] - ends[0] > 2.0 * tolerance) {
                let ends = [line.at(stretch[0]), line.at(stretch[1])];
                // A piece's own sides count, or a sharp tip would seem far off when it is only a little too long.
                let against = sides.iter().filter(|(_, other)| other.direction.dot(line.direction) < 0.0);
                let miss = |other: &Segment, end: Vec2| (end - other.nearest(end)).length_squared();
                let distances =
                    against.map(|&other| (miss(&other.1, ends[0]).max(miss(&other.1, ends[1])), other));
                let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
                facings.extend(nearest.map(|(square, other)| Facing {
                    side,
                    ends,
                    other,
                    distance: square.sqrt(),
                }));
            }
        }
        Self { sides, facings }
    }

    fn misfit(&self) -> Misfit {
        // Where a side is a little longer than its neighbour, the gap across the next side tells how much.
        let seams = self.facings.iter().filter(|facing| facing.seam().is_some());
        let widest_seam = seams.flat_map(Facing::gaps).fold(0.0, |widest, gap| gap.abs().max(widest));
        let width = |facing: &Facing| match facing.length() > 2.0 * widest_seam {
            true => facing.distance,
            false => facing.distance.min(widest_seam),
        };
        let widest = self.facings.iter().max_by(|a, b| width(a).total_cmp(&width(b)));
        widest.map_or(Misfit { width: f64::INFINITY, piece: None, at: Vec2::ZERO }, |facing| Misfit {
            width: width(facing),
            piece: facing.side.0,
            at: facing.ends[0].lerp(facing.ends[1], 0.5),
        })
    }

    /// The gaps of the seams, then the springs between corners within `reach`, and how many of the first there are.
    /// Seams alone can leave a group of pieces free to slide, and so to open a small hole.
    fn contacts(&self, pieces: &[Ring], reach: f64) -> (Contacts, Vec<f64>, usize) {
        let mut contacts = Contacts::new(pieces.iter().map(|ring| mean(ring)).collect());
        let mut weights = Vec::new();
        for facing in &self.facings {
            let Some((piece, neighbour)) = facing.seam() else { continue };
            for (end, gap) in facing.ends.into_iter().zip(facing.gaps()) {
                contacts.add(piece, neighbour, end, -facing.other.1.direction.turn_90(), gap);
                weights.push(1.0);
            }
        }
        let seams = weights.len();
        for (index, &(owner, side)) in self.sides.iter().enumerate() {
            let Some(piece) = owner else { break };
            for &(other, far) in self.sides[index + 1..].iter().filter(|(other, _)| *other != owner) {
                let offset = side.start - far.start;
                if offset.length_squared() < reach * reach {
                    let neighbour = other.map_or(Neighbour::Wall(0.0), Neighbour::Piece);
                    contacts.add(piece, neighbour, side.start, Vec2::new(1.0, 0.0), offset.x);
                    contacts.add(piece, neighbour, side.start, Vec2::new(0.0, 1.0), offset.y);
                    weights.extend([SPRING; 2]);
                }
            }
        }
        (contacts, weights, seams)
    }
}

/// The misfit of the pieces as they lie. One of more than a few tolerances may be overstated.
pub(super) fn misfit(pieces: &[Ring], outline: &[Ring], tolerance: f64) -> Misfit {
    Seams::new(pieces, outline, 8.0 * tolerance, tolerance).misfit()
}

/// Moves pieces that lie within `slack` of their places so that their misfit is about the least, and returns it. It
/// gives up early on one that will be more than `hopeless`.
pub(super) fn polish(
    pieces: &mut Vec<Ring>,
    outline: &[Ring],
    slack: f64,
    tolerance: f64,
    hopeless: f64,
) -> f64 {
    let (mut best, mut trial) = (f64::INFINITY, pieces.clone());
    let mut reach = 2.0 * slack;
    for round in 0..=ROUNDS {
        let seams = Seams::new(&trial, outline, 2.0 * slack, tolerance);
        let width = seams.misfit().width;
        let has_settled = round > FIRST_MINIMAX_ROUND + 1 && width > 0.95 * best;
        if width < best {
            (best, *pieces) = (width, trial.clone());
        }
        let is_hopeless = round >= FIRST_MINIMAX_ROUND && best > 4.0 * hopeless;
        if round == ROUNDS || has_settled || is_hopeless || (round > 0 && best < GOOD_ENOUGH * tolerance) {
            break;
        }
        reach = reach.min(4.0 * width.max(tolerance));
        let (contacts, weights, seams) = seams.contacts(&trial, reach);
        let reweightings = if round < FIRST_MINIMAX_ROUND { 1 } else { REWEIGHTINGS };
        let Some(adjustment) = minimax(&contacts, weights, seams, reweightings) else { break };
        trial
            .iter_mut()
            .zip(contacts.motions(&adjustment))
            .for_each(|(ring, motion)| *ring = moved(ring, motion));
    }
    best
}

/// Closes the gaps of less than `slack` between pieces that have no outline round them.
pub(super) fn close_up(pieces: &mut [Ring], slack: f64, tolerance: f64) {
    let mut seams = Seams::new(pieces, &[], slack, tolerance);
    seams.facings.retain(|facing| facing.distance < slack);
    let (contacts, weights, _) = seams.contacts(pieces, slack);
    let motions = contacts.closed(&weights, DAMPING).map(|adjustment| contacts.motions(&adjustment));
    pieces
        .iter_mut()
        .zip(motions.into_iter().flatten())
        .for_each(|(ring, motion)| *ring = moved(ring, motion));
}

/// The adjustment that makes the widest of the first `seams` gaps about the least.
///
/// This is Lawson's method: least squares, with each weight multiplied again and again by its gap. The weighted mean
/// square is a lower bound on the widest gap, so it tells when to stop.
fn minimax(
    contacts: &Contacts,
    mut weights: Vec<f64>,
    seams: usize,
    reweightings: usize,
) -> Option<Adjustment> {
    const CLOSE_ENOUGH: f64 = 1.1;
    const LEAST_WEIGHT: f64 = 1e-3;
    let mut best: Option<(f64, Adjustment)> = None;
    for _ in 0..reweightings {
        let adjustment = contacts.closed(&weights, DAMPING)?;
        let gaps = &contacts.widths_after(&adjustment)[..seams];
        let mean = |power: i32| {
            gaps.iter().zip(&weights).map(|(gap, weight)| weight * gap.powi(power)).sum::<f64>()
                / seams as f64
        };
        let (widest, typical, bound) = (gaps.iter().copied().fold(0.0, f64::max), mean(1), mean(2).sqrt());
        if best.as_ref().is_none_or(|&(least, _)| widest < least) {
            best = Some((widest, adjustment));
        }
        if widest == 0.0 || widest < CLOSE_ENOUGH * bound {
            break;
        }
        weights
            .iter_mut()
            .zip(gaps)
            .for_each(|(weight, gap)| *weight = (*weight * gap / typical).max(LEAST_WEIGHT));
    }
    best.map(|(_, adjustment)| adjustment)
}
