//! Directions, numbered by exact value and ranked round the circle.

use rustc_hash::FxHashMap;
use stomakhion_exact::{Number, Vector};

use super::interner::{Angle, Interner};
use crate::hashing::pair;

/// The number is even for a direction from east up to but not including west, and one more for its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Direction(u32);

impl Direction {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(crate) fn is_parallel_to(self, other: Self) -> bool {
        self.0 ^ other.0 <= 1
    }

    /// The even one of this and its opposite.
    pub(crate) fn upward(self) -> Self {
        Self(self.0 & !1)
    }

    /// The opposite if `other` is odd.
    fn reversed_with(self, other: Self) -> Self {
        Self(self.0 ^ other.0 & 1)
    }
}

pub(crate) const HALF_TURN: u32 = 1 << 31;

#[derive(Default)]
pub(crate) struct DirectionTable {
    units: Vec<Vector>,
    ranks: Vec<u32>,
    /// The even directions anticlockwise, each with its cosine.
    in_order: Vec<(f64, Direction)>,
    turns: FxHashMap<(Direction, Angle), Direction>,
    angles: FxHashMap<u64, Angle>,
    /// The angles between the first directions again, which are found sooner without hashing.
    first_angles: Vec<Option<Angle>>,
}

impl DirectionTable {
    pub(crate) fn len(&self) -> usize {
        self.units.len()
    }

    pub(crate) fn unit(&self, direction: Direction) -> &Vector {
        &self.units[direction.index()]
    }

    /// A number that grows with the angle anticlockwise from `from` to `to`, and is `HALF_TURN` for a straight one.
    pub(crate) fn sweep(&self, from: Direction, to: Direction) -> u32 {
        self.ranks[to.index()].wrapping_sub(self.ranks[from.index()])
    }

    pub(crate) fn direction(&mut self, unit: Vector) -> Direction {
        if unit.y.signum().then_with(|| unit.x.signum()).is_lt() {
            return self.direction(-unit).opposite();
        }
        let cosine = unit.x.to_f64();
        let found = self.in_order.binary_search_by(|&(known_cosine, known)| {
            if (cosine - known_cosine).abs() > 4.0 * Number::RELATIVE_ERROR {
                cosine.total_cmp(&known_cosine)
            } else {
                unit.x.cmp(&self.unit(known).x)
            }
        });
        let place = match found {
            Ok(place) => return self.in_order[place].1,
            Err(place) => place,
        };
        let direction = Direction(self.units.len() as u32);
        self.units.extend([unit.clone(), -unit]);
        self.ranks.extend([0, 0]);
        self.in_order.insert(place, (cosine, direction));
        for (rank, &(_, Direction(even))) in (0..).zip(&self.in_order).skip(place) {
            self.ranks[even as usize] = rank;
            self.ranks[even as usize + 1] = rank + HALF_TURN;
        }
        direction
    }

    #[inline]
    pub(crate) fn turned_clockwise(
        &mut self,
        from: Direction,
        angle: Angle,
        interner: &Interner,
    ) -> Direction {
        let key = (from.upward(), angle);
        let turned = self.turns.get(&key).copied().unwrap_or_else(|| {
            let turned = self.direction(self.unit(key.0).turned(&interner.exact_angle(angle).mirrored()));
            self.turns.insert(key, turned);
            self.angles.insert(angle_key(turned, key.0), angle);
            turned
        });
        turned.reversed_with(from)
    }

    /// The angle anticlockwise from `from` to `to`.
    #[inline(always)]
    pub(crate) fn angle(&mut self, from: Direction, to: Direction, interner: &Interner) -> Angle {
        let known = dense_index(from, to).and_then(|index| *self.first_angles.get(index)?);
        known.unwrap_or_else(|| self.measure(from, to, interner))
    }

    #[inline(never)]
    fn measure(&mut self, from: Direction, to: Direction, interner: &Interner) -> Angle {
        let units = &self.units;
        let angle = self.angles.entry(angle_key(from, to));
        let angle = *angle.or_insert_with(|| interner.angle(&units[from.index()], &units[to.index()]));
        if let Some(index) = dense_index(from, to) {
            self.first_angles.resize(self.first_angles.len().max(index + 1), None);
            self.first_angles[index] = Some(angle);
        }
        angle
    }
}

fn dense_index(from: Direction, to: Direction) -> Option<usize> {
    const DIRECTIONS: usize = 128;
    ((from.index() | to.index()) < DIRECTIONS)
        .then(|| from.index() / 2 * DIRECTIONS + to.reversed_with(from).index())
}

fn angle_key(from: Direction, to: Direction) -> u64 {
    pair(from.upward().0, to.reversed_with(from).0)
}
