//! Skips the turned and mirrored copies of tilings.
//!
//! A *seat* is a corner with one of its sides; every tiling has one piece in each. The target's symmetries take the
//! seat of the first move to as many different seats. Take the poses of pieces without a twin in order. A tiling
//! whose earliest pose in any of these seats is `p` has as many copies with `p` in one seat as in another, so it is
//! enough to count those with `p` in the first, bar earlier poses from all, and multiply. Tilings with only twins in
//! the seats come last, and are counted plainly.

use stomakhion_exact::Motion;

use super::kernel::{Direction, Edge, PointId, PointTable, Region};
use super::pieces::{Barred, Flush, Inventory, Pose, Seats};

pub(super) struct SymmetryBreaker<const W: usize> {
    first_flush: Flush,
    /// Each seat's point, and the direction in which the boundary runs along its side.
    leaving: Vec<(PointId, Direction)>,
    arriving: Vec<(PointId, Direction)>,
    /// No seat's point has a greater number.
    last_point: PointId,
    pub(super) barred: Barred<W>,
    /// How many tilings each one found stands for.
    pub(super) weight: usize,
}

impl<const W: usize> SymmetryBreaker<W> {
    /// Skips nothing.
    pub(super) fn none() -> Self {
        Self {
            first_flush: Flush::Leaving,
            leaving: Vec::new(),
            arriving: Vec::new(),
            last_point: PointId(0),
            barred: Barred::NONE,
            weight: 1,
        }
    }

    /// For a first move in the seat that `corner` starts.
    pub(super) fn new(corner: &Edge, flush: Flush, symmetries: &[Motion], points: &mut PointTable) -> Self {
        let mut breaker = Self { first_flush: flush, ..Self::none() };
        let outward = if flush == Flush::Leaving { corner.along } else { corner.back };
        for symmetry in symmetries {
            let (at, outward) = points.moved(corner.from, outward, symmetry);
            breaker.last_point = breaker.last_point.max(at);
            if (flush == Flush::Leaving) != symmetry.is_mirroring() {
                breaker.leaving.push((at, outward));
            } else {
                breaker.arriving.push((at, outward.opposite()));
            }
        }
        breaker
    }

    /// Sets what is barred, and the weight, once `piece` has been laid first in `pose`.
    pub(super) fn start_with(&mut self, pose: usize, piece: &[Edge], inventory: &Inventory) {
        if self.leaving.len() + self.arriving.len() <= 1 {
            return;
        }
        let has_twin = |pose: usize| inventory.kinds[inventory.poses[pose].kind].members.len() > 1;
        let is_barred = |other: usize| {
            !inventory.poses[other].is_repeat && !has_twin(other) && (other < pose || has_twin(pose))
        };
        let same = (0..inventory.poses.len()).map(is_barred).collect();
        let is_mirror_barred = |other: &Pose| !other.is_repeat && other.mirror.is_some_and(is_barred);
        let mirrored =
            if inventory.flips { inventory.poses.iter().map(is_mirror_barred).collect() } else { same };
        self.barred = match self.first_flush {
            Flush::Leaving => Barred { leaving: same, arriving: mirrored },
            Flush::Arriving => Barred { leaving: mirrored, arriving: same },
        };
        // A symmetric piece may take the same pose in several seats at once, and then has fewer copies.
        let as_in_first_seat = |(flush, taken): (Flush, usize)| match flush == self.first_flush {
            true => Some(taken),
            false => inventory.poses[taken].mirror,
        };
        let alike =
            self.taken(pose, piece, inventory).filter(|&seat| as_in_first_seat(seat) == Some(pose)).count();
        self.weight = if has_twin(pose) { 1 } else { (self.leaving.len() + self.arriving.len()) / alike };
    }

    #[inline]
    pub(super) fn bars(&self, pose: usize, piece: &[Edge], inventory: &Inventory) -> bool {
        piece.iter().any(|edge| edge.from <= self.last_point)
            && self.taken(pose, piece, inventory).any(|(flush, taken)| match flush {
                Flush::Leaving => self.barred.leaving.contains(taken),
                Flush::Arriving => self.barred.arriving.contains(taken),
            })
    }

    /// The seats that `piece`, laid in `pose`, takes, and its pose in each.
    fn taken(
        &self,
        pose: usize,
        piece: &[Edge],
        inventory: &Inventory,
    ) -> impl Iterator<Item = (Flush, usize)> {
        let poses = std::iter::successors(Some(pose), |&pose| Some(inventory.poses[pose].next));
        piece.iter().zip(poses).filter(|(edge, _)| edge.from <= self.last_point).flat_map(|(edge, pose)| {
            let leaving = self.leaving.contains(&(edge.from, edge.along)).then_some((Flush::Leaving, pose));
            let arriving =
                self.arriving.contains(&(edge.from, edge.back.opposite())).then_some((Flush::Arriving, pose));
            [leaving, arriving].into_iter().flatten()
        })
    }

    /// Writes the empty seats on each edge of `region`, and says whether there are any.
    pub(super) fn find_seats(&self, region: &Region, seats: &mut Vec<Seats>) -> bool {
        seats.clear();
        seats.extend(region.edges.iter().map(|edge| Seats {
            start: edge.from <= self.last_point && self.leaving.contains(&(edge.from, edge.along)),
            end: edge.to <= self.last_point && self.arriving.contains(&(edge.to, edge.along)),
        }));
        seats.iter().any(|seats| seats.start || seats.end)
    }
}
