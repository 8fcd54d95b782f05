//! Turning a symmetric group of pieces within a solution.

use std::collections::{BTreeSet, VecDeque};

use stomakhion_exact::{Motion, Shape};
use stomakhion_solver::Arrangement;

use crate::hints::{Place, place};

/// Small groups come first, and they make the clearest examples.
const MOST_GROUPS: usize = 600;

pub(super) struct Rearrangement {
    /// The pieces that move, by their places in the arrangement.
    pub(super) group: Vec<usize>,
    pub(super) is_mirrored: bool,
    pub(super) after: Arrangement,
    /// False if it is only a turned or mirrored copy of the solution before.
    pub(super) is_new: bool,
}

/// Up to two examples: one group that is turned over and one that is turned round, giving new solutions if any do.
pub(super) fn examples(before: &Arrangement, target: &Shape) -> Vec<Rearrangement> {
    let pieces = before.pieces();
    let copies = Vec::from_iter(target.symmetries().iter().map(|motion| places(&before.moved(motion))));
    let rearranged = |group: &[usize], motion: &Motion| {
        let moved = before.moved(motion);
        let piece =
            |index: usize| if group.contains(&index) { &moved } else { before }.pieces()[index].clone();
        let after = Arrangement::new((0..pieces.len()).map(piece));
        let now = places(&after);
        // The identity comes first among the symmetries.
        (now != copies[0]).then(|| Rearrangement {
            group: group.to_vec(),
            is_mirrored: motion.is_mirroring(),
            is_new: !copies.contains(&now),
            after,
        })
    };
    let joined = |group: &[usize]| {
        Shape::union(group.iter().map(|&index| pieces[index].outline()))
            .ok()
            .filter(|shape| shape.parts().len() == 1)
    };
    let touching =
        |a: usize| Vec::from_iter((0..pieces.len()).filter(|&b| a != b && joined(&[a, b]).is_some()));
    let neighbours = Vec::from_iter((0..pieces.len()).map(touching));

    let mut best: [Option<Rearrangement>; 2] = [None, None];
    let mut waiting = VecDeque::from_iter((0..pieces.len()).map(|index| vec![index]));
    let mut seen = BTreeSet::new();
    while let Some(group) = waiting.pop_front() {
        let symmetries =
            joined(&group).filter(|_| group.len() > 1).map(|shape| shape.symmetries()).unwrap_or_default();
        for found in symmetries.iter().skip(1).filter_map(|motion| rearranged(&group, motion)) {
            let kept = &mut best[usize::from(!found.is_mirrored)];
            if kept.as_ref().is_none_or(|kept| found.is_new && !kept.is_new) {
                *kept = Some(found);
            }
        }
        if best.iter().all(|found| found.as_ref().is_some_and(|found| found.is_new)) {
            break;
        }
        for &next in group.iter().flat_map(|&index| &neighbours[index]).filter(|next| !group.contains(next)) {
            let mut larger = [&group[..], &[next]].concat();
            larger.sort_unstable();
            if larger.len() < pieces.len() && seen.len() < MOST_GROUPS && seen.insert(larger.clone()) {
                waiting.push_back(larger);
            }
        }
    }
    best.into_iter().flatten().collect()
}

fn places(arrangement: &Arrangement) -> BTreeSet<Place> {
    arrangement.pieces().iter().map(place).collect()
}
