//! Short exact numbers near measured ones.

use std::f64::consts::FRAC_PI_2;

use stomakhion_exact::{Number, Vector};
use stomakhion_solver::sorting::Order;

use crate::geometry::PieceTable;

/// The fraction of least denominator within `slack` of `value`.
pub(super) fn fraction(value: f64, slack: f64) -> (i64, i64) {
    let (mut low, mut high) = (value - slack.max(1e-9), value + slack.max(1e-9));
    let (mut last, mut before) = ((1, 0), (0, 1));
    loop {
        let is_last = low.ceil() <= high;
        let term = if is_last {
            ((low + high) / 2.0).min(low + 1.0).round().clamp(low.ceil(), high.floor())
        } else {
            low.floor()
        };
        (last, before) = ((term as i64 * last.0 + before.0, term as i64 * last.1 + before.1), last);
        if is_last {
            return last;
        }
        (low, high) = (1.0 / (high - term), 1.0 / (low - term).max(1e-12));
    }
}

/// A rational unit vector within `slack` of `angle`.
pub(super) fn turn(angle: f64, slack: f64) -> Vector {
    let quarters = (angle / FRAC_PI_2).round();
    let (p, q) = fraction(((angle - quarters * FRAC_PI_2) / 2.0).tan(), slack / 2.0);
    let (mut x, mut y) = (q * q - p * p, 2 * p * q);
    for _ in 0..(quarters as i64).rem_euclid(4) {
        (x, y) = (-y, x);
    }
    Vector::new(Number::ratio(x, p * p + q * q), Number::ratio(y, p * p + q * q))
}

/// The lengths of which every side of every piece is a whole multiple: 2 and the root of 2, for the tangram.
///
/// One way of filling a figure may leave a part free to slide where another way fixes it. The offset is then a short
/// sum of these, and choosing it keeps the other filling possible.
pub(crate) struct BaseLengths(Vec<(Number, f64)>);

/// Which base length, and how many times.
type Multiple = (usize, i64);

impl BaseLengths {
    pub(crate) fn new(table: &PieceTable) -> Self {
        let mut base_lengths: Vec<(Number, f64)> = Vec::new();
        for form in table.forms.iter().filter(|form| !form.is_flipped) {
            for length in (0..form.exact.len())
                .filter_map(|side| (&form.exact[form.after(side)] - &form.exact[side]).length())
            {
                let ratio = |base: &Number| length.checked_div(base)?.to_ratio();
                match base_lengths.iter_mut().find_map(|(base, size)| Some((ratio(base)?.1, base, size))) {
                    Some((1, ..)) => {}
                    Some((parts, base, size)) => {
                        *base = &*base * &Number::ratio(1, parts);
                        *size = base.to_f64();
                    }
                    None => base_lengths.push((length.clone(), length.to_f64())),
                }
            }
        }
        Self(base_lengths)
    }

    /// Exact values within `slack` of `value`, the likeliest to have been meant first. The last are plain fractions.
    pub(super) fn near(&self, value: f64, slack: f64) -> impl Iterator<Item = Number> {
        let mut sums: Vec<(f64, [Multiple; 2], i64)> = Vec::new();
        let mut consider = |first: Multiple, second: usize, parts: i64, rarity: f64| {
            let rest = value * parts as f64 - first.1 as f64 * self.0[first.0].1;
            let times = (rest / self.0[second].1).round();
            let miss = (rest - times * self.0[second].1).abs() / parts as f64;
            // About how often a value would come this near to such a sum by chance.
            let chance = (miss + slack / 10.0) / self.0[second].1 * parts.pow(2) as f64 * rarity;
            if miss <= slack && chance < 0.25 {
                sums.push((chance, [first, (second, times as i64)], parts));
            }
        };
        for parts in 1..=4 {
            for second in 0..self.0.len() {
                consider((second, 0), second, parts, 1.0);
                for first in (0..second).flat_map(|first| (-12..=12).map(move |times| (first, times))) {
                    consider(first, second, parts, (4 + 2 * first.1.abs()) as f64 * self.0.len() as f64);
                }
            }
        }
        sums.order_by(|a, b| a.0.total_cmp(&b.0));
        let sums = sums.into_iter().take(2).map(|(_, terms, parts)| {
            terms.iter().map(|&(base, times)| &self.0[base].0 * &Number::ratio(times, parts)).sum()
        });
        let fractions = [0.3, 0.02, 1e-3].into_iter().map(move |share| fraction(value, share * slack));
        sums.chain(fractions.map(|(numerator, denominator)| Number::ratio(numerator, denominator)))
    }
}
