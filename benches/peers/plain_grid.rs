//! The strongest baseline that we know for the square: bitsets of grid placements, always filling the first
//! empty sample point. It cannot leave the grid.

use std::sync::LazyLock;
use std::time::Duration;

use stomakhion::catalogue;

use super::grid::{FOUR_POINTS, Grid};
use crate::measure::best_time;

pub(crate) const SQUARE: Grid = Grid { size: [12, 12], samples: FOUR_POINTS };

type Bits = [u64; 9];

/// How long the search takes, without its set-up.
pub(crate) fn time() -> Duration {
    static TIME: LazyLock<Duration> = LazyLock::new(|| {
        let kinds = SQUARE.kinds(&catalogue::stomakhion());
        // For each sample, each kind's placements that have it as their first.
        let mut starting = vec![vec![Vec::new(); kinds.len()]; SQUARE.sample_count()];
        for (index, kind) in kinds.iter().enumerate() {
            for samples in &kind.placements {
                let mut bits = Bits::default();
                samples.iter().for_each(|sample| bits[sample / 64] |= 1 << (sample % 64));
                starting[samples[0]][index].push(bits);
            }
        }
        let mut stock: Vec<usize> = kinds.iter().map(|kind| kind.count).collect();
        best_time(|| assert_eq!(count(&starting, &Bits::default(), &mut stock), 536))
    });
    *TIME
}

fn count(starting: &[Vec<Vec<Bits>>], filled: &Bits, stock: &mut [usize]) -> u64 {
    let Some(word) = filled.iter().position(|&word| word != u64::MAX) else { return 1 };
    let mut total = 0;
    for (kind, placements) in starting[word * 64 + filled[word].trailing_ones() as usize].iter().enumerate() {
        if stock[kind] == 0 {
            continue;
        }
        stock[kind] -= 1;
        for bits in placements {
            if bits[word..].iter().zip(&filled[word..]).all(|(ours, theirs)| ours & theirs == 0) {
                total += count(starting, &std::array::from_fn(|i| filled[i] | bits[i]), stock);
            }
        }
        stock[kind] += 1;
    }
    total
}
