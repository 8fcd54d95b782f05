//! Choosing the figures of a kit.

use stomakhion_solver::{Difficulty, Puzzle, Target};

const KIT_LENGTH: usize = 12;
const LEAST_SHAPES: usize = 3;

/// Up to a dozen different targets, from easy to hard.
///
/// They are mostly `figures`, which picture something, with the first of the geometric `shapes` and a few more.
/// Each group is sampled evenly over its range of [`Difficulty`].
pub fn selection(puzzle: &Puzzle, figures: Vec<Target>, shapes: Vec<Target>) -> Vec<Target> {
    let mut different: Vec<Target> = Vec::new();
    for shape in shapes {
        if different.iter().all(|kept| kept.shape().motions_onto(shape.shape()).is_empty()) {
            different.push(shape);
        }
    }
    let by_difficulty = |mut targets: Vec<Target>| {
        targets.sort_by_cached_key(|target| (Difficulty::of(puzzle, target).score() * 1e6).round() as i64);
        targets
    };
    let mut chosen = sample(by_difficulty(figures), KIT_LENGTH - different.len().min(LEAST_SHAPES));
    let mut shapes = different.into_iter();
    chosen.extend(shapes.next());
    chosen.extend(sample(by_difficulty(shapes.collect()), KIT_LENGTH - chosen.len()));
    by_difficulty(chosen)
}

/// At most `count` of the targets, evenly spaced from the first to the last.
fn sample(targets: Vec<Target>, count: usize) -> Vec<Target> {
    if targets.len() <= count {
        return targets;
    }
    (0..count).map(|pick| targets[pick * (targets.len() - 1) / (count - 1).max(1)].clone()).collect()
}
