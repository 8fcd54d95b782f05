//! Finds the grid of drawn pieces, even if they are a little stretched, or with their sides moved out for a cutter.

use kurbo::Vec2;
use stomakhion_solver::rounding::{Grid, Grids, Limits, Snapped, keeps_equal_lengths, together};

use super::grid::{self, Cells, MAX_ERROR_IN_CELLS, Trial};
use crate::geometry::{self, Segment};

/// The stretches that are tried: so many steps each way, of this share each.
const STRETCHES: (i32, f64) = (21, 1e-3);
/// The same for offsets, as a share of the side of the pieces' square.
const OFFSETS: (i32, f64) = (80, 1e-4);
/// A grid is coarser than another if its cells are at least twice as wide, but for rounding.
const COARSER: f64 = 1.9;
/// On a grid of its own, how far a corner may be from its place, as a share of the longest piece.
const ROUGHNESS: f64 = 2e-3;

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
}

/// Looks for the grid of a drawing's pieces.
pub(super) struct GridFinder {
    grids: Grids,
    /// How far apart the drawing's digits may put two points that should coincide.
    tolerance: f64,
}

impl GridFinder {
    pub(super) fn new(tolerance: f64) -> Self {
        Self { grids: Grids::default(), tolerance }
    }

    /// The rings on the square grid of `found`, unless that makes equal lengths differ.
    fn shared(&self, rings: &[Vec<Vec2>], found: Option<Cells>) -> Option<Snapped> {
        let Cells { cells, cell, error } = found?;
        let mut cells = cells.into_iter();
        let on_grid = rings.iter().map(|ring| cells.by_ref().take(ring.len()).collect()).collect();
        let snapped =
            Snapped { grid: Grid::Square, rings: on_grid, cell, error, turn: Some(Vec2::new(1.0, 0.0)) };
        keeps_equal_lengths(rings, &snapped, self.tolerance).then_some(snapped)
    }

    /// Each ring at its own turn, with one size of cell for all. On one triangular grid they stay as they lie.
    fn own(&self, rings: &[Vec<Vec2>], trial: Trial) -> Option<Snapped> {
        let limits = Limits {
            tolerance: self.tolerance,
            roughness: ROUGHNESS,
            max_error: MAX_ERROR_IN_CELLS,
            attempts: trial.corrections,
            least_error: trial.least_error,
        };
        let apart = self.grids.snapped(rings, limits)?;
        let max_error = MAX_ERROR_IN_CELLS.min((3.0 * apart.error).max(self.tolerance) / apart.cell);
        let in_place = (apart.grid == Grid::Triangular)
            .then(|| together(rings, apart.grid, apart.cell, ROUGHNESS, max_error));
        in_place.flatten().or(Some(apart))
    }

    /// The grid of the pieces as they are drawn.
    pub(super) fn as_drawn(&self, rings: &[Vec<Vec2>]) -> Option<Snapped> {
        let is_better = |own: &Snapped, shared: &Snapped| match own.grid {
            // Pieces that lie apart may share a fine grid only because their places were rounded.
            Grid::Square => own.cell > COARSER * shared.cell,
            // A square grid comes near to a triangular one, with slopes such as 15 to 26, and may be just what is drawn.
            Grid::Triangular if own.error <= self.tolerance => {
                own.cell > shared.cell || shared.error > self.tolerance
            }
            Grid::Triangular => shared.error > self.tolerance && own.cell > shared.cell,
        };
        let shared = self.shared(rings, grid::snapped(&rings.concat()));
        let width = geometry::bounds(rings.iter().flatten()).size().max_side();
        let is_exact = |snapped: &Snapped| snapped.error <= grid::NO_ERROR * width;
        // Pieces of 49 and 51 are nearly alike. To move corners that lie on a grid as they are takes more evidence.
        let own = self.own(rings, Trial::AS_DRAWN).filter(|own| {
            is_exact(own)
                || !shared.as_ref().is_some_and(is_exact)
                || self.own(rings, Trial::STRICT).is_some_and(|strict| strict.cell == own.cell)
        });
        match (shared, own) {
            (Some(shared), Some(own)) if is_better(&own, &shared) => Some(own),
            (shared, own) => shared.or(own),
        }
    }

    /// The coarsest grid, with a correction only if that gives a much coarser one. No stretch is undone if a grid fits
    /// to within the digits without it.
    pub(super) fn recovered(&self, rings: &[Vec<Vec2>], size: f64) -> Option<Recovery> {
        /// Pieces with at most so many cells along the side of their square are not searched for a coarser grid.
        const COARSE: f64 = 30.0;
        let plain = self.as_drawn(rings);
        let has = |quality: &dyn Fn(&Snapped) -> bool| plain.as_ref().is_some_and(quality);
        let (is_coarse, is_shared) =
            (has(&|plain| size < COARSE * plain.cell), has(&|plain| plain.turn.is_some()));
        let is_precise = has(&|plain| plain.error <= self.tolerance && plain.cell > COARSER * self.tolerance);
        let plain = plain.map(|snapped| Recovery { snapped, correction: Correction::None });
        if is_coarse && is_shared {
            return plain;
        }
        let shares = |(count, step): (i32, f64)| {
            (-count..=count).filter(|&nth| nth != 0).map(move |nth| f64::from(nth) * step)
        };
        let stretches = shares(STRETCHES).filter(|_| !is_precise).map(Correction::Stretch);
        let corrections: Vec<Correction> =
            stretches.chain(shares(OFFSETS).map(|share| Correction::Offset(share * size))).collect();
        let trial = Trial { corrections: corrections.len() as f64, least_error: STRETCHES.1 / 4.0 };
        let attempt = |&correction: &Correction| {
            let rings: Vec<Vec<Vec2>> = rings.iter().map(|ring| correction.undone(ring)).collect();
            let shared = self.shared(&rings, grid::snapped_upright(&rings.concat(), trial));
            let own = if is_coarse { None } else { self.own(&rings, trial) };
            shared.into_iter().chain(own).map(move |snapped| Recovery { snapped, correction })
        };
        let mut found: Vec<Recovery> = corrections.iter().flat_map(attempt).collect();
        let coarsest = found.iter().map(|found| found.snapped.cell).fold(0.0, f64::max);
        found.retain(|found| COARSER * found.snapped.cell > coarsest);
        let order = |Recovery { snapped: a, .. }: &Recovery, Recovery { snapped: b, .. }: &Recovery| {
            a.turn.is_none().cmp(&b.turn.is_none()).then(a.error.total_cmp(&b.error))
        };
        let best = found.into_iter().min_by(order);
        // Each piece alone may hide a slight stretch, which shows in the whole.
        let is_better = |best: &Snapped, plain: &Snapped| {
            let gain = if plain.turn.is_none() && best.turn.is_some() { 0.6 } else { 4.0 };
            best.cell > gain * plain.cell
        };
        best.filter(|best| plain.as_ref().is_none_or(|plain| is_better(&best.snapped, &plain.snapped)))
            .or(plain)
    }
}

impl Correction {
    pub(super) fn undone(self, ring: &[Vec2]) -> Vec<Vec2> {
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
