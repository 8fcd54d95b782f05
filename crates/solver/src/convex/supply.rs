//! Whether the pieces' sides of one family of directions can supply an outline's sides of that family.
//!
//! A piece on the grid keeps each side within its family. Every side of the outline is a sum of pieces' sides, and
//! none serves twice. Those that are left lie along seams, and a seam has as much length on its one bank as on its
//! other, so they fall into two sets of equal sum.

use rustc_hash::FxHashMap;

use super::lattice::Family;

/// After this many steps a demand is let through unjudged.
const PATIENCE: u32 = 20_000;

/// Some sides of an outline, by number.
pub(super) type Demand = u32;

/// Numbers each demand that part of an outline can make, with nothing as 0.
pub(super) struct Demands<'a> {
    family: &'a Family,
    /// Each is sorted, shortest first.
    demands: Vec<Vec<i32>>,
    numbers: FxHashMap<Vec<i32>, Option<Demand>>,
    grown: FxHashMap<(Demand, i32), Option<Demand>>,
}

impl<'a> Demands<'a> {
    pub(super) fn new(family: &'a Family) -> Self {
        Self { family, demands: vec![Vec::new()], numbers: FxHashMap::default(), grown: FxHashMap::default() }
    }

    /// The demand with one more side, unless that cannot be supplied.
    pub(super) fn with(&mut self, demand: Demand, side: i32) -> Option<Demand> {
        *self.grown.entry((demand, side)).or_insert_with(|| {
            let sides = sorted([self.demands[demand as usize].as_slice(), &[side]].concat());
            *self.numbers.entry(sides).or_insert_with_key(|sides| {
                can_supply(self.family, sides, |_| true).then(|| {
                    self.demands.push(sides.clone());
                    self.demands.len() as Demand - 1
                })
            })
        })
    }

    /// The sides of two demands together, in order.
    pub(super) fn joined(&self, demands: [Demand; 2]) -> Vec<i32> {
        sorted(demands.map(|demand| self.demands[demand as usize].as_slice()).concat())
    }

    /// Whether these can be all of an outline's sides in this family.
    pub(super) fn can_close(&self, sides: &[i32]) -> bool {
        let seams = self.family.sides.iter().sum::<i32>() - sides.iter().sum::<i32>();
        seams >= 0 && seams % 2 == 0 && can_supply(self.family, sides, |left| can_make(left, seams / 2))
    }
}

fn sorted(mut sides: Vec<i32>) -> Vec<i32> {
    sides.sort_unstable();
    sides
}

/// Each different length, and how many sides have it.
type Stock = [(i32, i32)];

fn can_supply(family: &Family, sides: &[i32], accept_rest: impl Fn(&Stock) -> bool) -> bool {
    let mut stock: Vec<_> =
        family.sides.chunk_by(PartialEq::eq).map(|alike| (alike[0], alike.len() as i32)).collect();
    supply(&mut stock, 0, 0, sides, &accept_rest, &mut PATIENCE.clone())
}

/// Makes up `missing` from the lengths at `first` and after, and then each of `sides` from any.
fn supply(
    stock: &mut Stock,
    first: usize,
    missing: i32,
    sides: &[i32],
    accept_rest: &impl Fn(&Stock) -> bool,
    patience: &mut u32,
) -> bool {
    let Some(less) = patience.checked_sub(1) else { return true };
    *patience = less;
    if missing == 0 {
        return match sides.split_first() {
            Some((&side, later)) => supply(stock, 0, side, later, accept_rest, patience),
            None => accept_rest(stock),
        };
    }
    (first..stock.len()).any(|index| {
        let (length, count) = stock[index];
        if count == 0 || length > missing {
            return false;
        }
        stock[index].1 -= 1;
        let works = supply(stock, index, missing - length, sides, accept_rest, patience);
        stock[index].1 += 1;
        works
    })
}

fn can_make(stock: &Stock, total: i32) -> bool {
    let mut reached = vec![false; total as usize + 1];
    reached[0] = true;
    for length in
        stock.iter().flat_map(|&(length, count)| std::iter::repeat_n(length as usize, count as usize))
    {
        for sum in (length..reached.len()).rev() {
            reached[sum] |= reached[sum - length];
        }
    }
    reached[total as usize]
}
