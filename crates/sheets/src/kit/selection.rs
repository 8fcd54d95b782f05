//! Choosing the figures of a kit.

use stomakhion_solver::sorting::Order;
use stomakhion_solver::{Difficulty, Puzzle, Target};

use crate::ring::sort_key;

const KIT_LENGTH: usize = 12;
const LEAST_SHAPES: usize = 3;

/// Up to a dozen different targets, from easy to hard.
///
/// They are mostly `figures`, which picture something, with a few geometric `shapes`. Each group is sampled evenly
/// over its range of [`Difficulty`], favouring those early in its list; the first of each is always taken.
pub fn selection(puzzle: &Puzzle, figures: Vec<Target>, shapes: Vec<Target>) -> Vec<Target> {
    let mut different: Vec<Target> = Vec::new();
    for shape in shapes {
        if different.iter().all(|kept| kept.shape().motions_onto(shape.shape()).is_empty()) {
            different.push(shape);
        }
    }
    let rank = |target: &Target| sort_key(Difficulty::of(puzzle, target).score());
    let mut chosen = sample(figures, KIT_LENGTH - different.len().min(LEAST_SHAPES), rank);
    chosen.extend(sample(different, KIT_LENGTH - chosen.len(), rank));
    chosen.order_by_key(rank);
    chosen
}

/// Divides the targets by `rank` into at most `count` even bands, and takes from each the one that was listed first.
fn sample(targets: Vec<Target>, count: usize, rank: impl Fn(&Target) -> i64) -> Vec<Target> {
    let mut order: Vec<usize> = (0..targets.len()).collect();
    order.order_by_key(|&index| rank(&targets[index]));
    let bands = (0..count).map(|band| &order[band * order.len() / count..(band + 1) * order.len() / count]);
    bands.filter_map(|band| band.iter().min()).map(|&index| targets[index].clone()).collect()
}
