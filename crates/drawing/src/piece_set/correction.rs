//! Finds the grid of pieces that were drawn a little stretched, or with their sides moved out for a cutter.

use kurbo::Vec2;

use super::grid::{self, Snapped, Trial};
use super::own_grids::Steps;
use crate::geometry::{self, Segment};

/// The stretches that are tried: so many steps each way, of this share each.
const STRETCHES: (i32, f64) = (21, 1e-3);
/// The same for offsets, as a share of the side of the pieces' square.
const OFFSETS: (i32, f64) = (80, 1e-4);
/// A grid is coarser than another if its cells are at least twice as wide, but for rounding.
const COARSER: f64 = 1.9;

/// What was undone to bring the corners onto a grid.
#[derive(Clone, Copy)]
pub(super) enum Correction {
    None,
    /// The drawing was wider than its pieces by this share.
    Stretch(f64),
    /// Every side was drawn this far out, in the drawing's units.
    Offset(f64),
}

pub(super) struct Recovery {
    pub(super) snapped: Snapped,
    pub(super) correction: Correction,
    pub(super) has_own_grids: bool,
}

/// The grid of the pieces as they are drawn.
pub(super) fn as_drawn(rings: &[Vec<Vec2>], steps: &Steps) -> Option<Recovery> {
    let recovery = |snapped, has_own_grids| Recovery { snapped, correction: Correction::None, has_own_grids };
    // Pieces that lie apart may share a fine grid only because their places were rounded.
    match (grid::snapped(&rings.concat()), steps.snapped(rings, Trial::AS_DRAWN)) {
        (Some(shared), Some(own)) if own.cell > COARSER * shared.cell => Some(recovery(own, true)),
        (Some(shared), _) => Some(recovery(shared, false)),
        (None, own) => own.map(|own| recovery(own, true)),
    }
}

/// The coarsest grid, with a correction only if that gives a much coarser one.
pub(super) fn recovered(rings: &[Vec<Vec2>], size: f64, steps: &Steps) -> Option<Recovery> {
    /// Pieces with at most so many cells along the side of their square are not searched for a coarser grid.
    const COARSE: f64 = 30.0;
    let plain = as_drawn(rings, steps);
    let is_coarse = plain.as_ref().is_some_and(|plain| size < COARSE * plain.snapped.cell);
    if is_coarse && plain.as_ref().is_some_and(|plain| !plain.has_own_grids) {
        return plain;
    }
    let shares = |(count, step): (i32, f64)| {
        (-count..=count).filter(|&nth| nth != 0).map(move |nth| f64::from(nth) * step)
    };
    let stretches = shares(STRETCHES).map(Correction::Stretch);
    let corrections: Vec<Correction> =
        stretches.chain(shares(OFFSETS).map(|share| Correction::Offset(share * size))).collect();
    let trial = Trial { corrections: corrections.len() as f64, least_error: STRETCHES.1 / 4.0 };
    let attempt = |&correction: &Correction| {
        let rings: Vec<Vec<Vec2>> = rings.iter().map(|ring| correction.undone(ring)).collect();
        let shared = grid::snapped_upright(&rings.concat(), trial).map(|snapped| (snapped, false));
        let own = if is_coarse { None } else { steps.snapped(&rings, trial) };
        let own = own.map(|snapped| (snapped, true));
        shared.into_iter().chain(own).map(move |(snapped, has_own_grids)| Recovery {
            snapped,
            correction,
            has_own_grids,
        })
    };
    let mut found: Vec<Recovery> = corrections.iter().flat_map(attempt).collect();
    let coarsest = found.iter().map(|found| found.snapped.cell).fold(0.0, f64::max);
    found.retain(|found| COARSER * found.snapped.cell > coarsest);
    let order = |a: &Recovery, b: &Recovery| {
        a.has_own_grids.cmp(&b.has_own_grids).then(a.snapped.error.total_cmp(&b.snapped.error))
    };
    let best = found.into_iter().min_by(order);
    // Each piece alone may hide a slight stretch, which shows in the whole.
    let is_better = |best: &Recovery, plain: &Recovery| {
        let gain = if plain.has_own_grids && !best.has_own_grids { 0.6 } else { 4.0 };
        best.snapped.cell > gain * plain.snapped.cell
    };
    best.filter(|best| plain.as_ref().is_none_or(|plain| is_better(best, plain))).or(plain)
}

impl Correction {
    fn undone(self, ring: &[Vec2]) -> Vec<Vec2> {
        match self {
            Self::None => ring.to_vec(),
            Self::Stretch(share) => {
                ring.iter().map(|corner| Vec2::new(corner.x / (1.0 + share), corner.y)).collect()
            }
            Self::Offset(distance) => {
                let inward = distance * geometry::area(ring).signum();
                let sides: Vec<Segment> = geometry::sides(ring).collect();
                let moved = |(index, side): (usize, &Segment)| {
                    let (before, after) =
                        (sides[(index + sides.len() - 1) % sides.len()].direction, side.direction);
                    side.start + (before + after).turn_90() * (inward / (1.0 + before.dot(after)))
                };
                sides.iter().enumerate().map(moved).collect()
            }
        }
    }

    pub(super) fn note(self) -> Option<String> {
        match self {
            Self::None => None,
            Self::Stretch(share) => {
                let way = if share > 0.0 { "wide" } else { "narrow" };
                Some(format!(
                    "undid a stretch: the pieces are drawn {:.1}% too {way} for their height",
                    100.0 * share.abs()
                ))
            }
            Self::Offset(distance) => {
                let way = if distance > 0.0 { "in" } else { "out" };
                Some(format!("moved every side {way} by {:.2}, to undo a kerf or a gap", distance.abs()))
            }
        }
    }
}
