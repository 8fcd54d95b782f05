//! A target's symmetries, and the three counts that follow from them.

use stomakhion_exact::{Motion, Shape};

use super::job::{Findings, Goal, Job};
use super::kernel::Outline;
use super::pieces::{Kinds, Stock};
use super::tally::{Subsets, Tally};
use crate::{Count, Counts, SearchError, Watch};

/// A target, measured for searching with some pieces.
pub(super) struct MeasuredTarget {
    /// `None` if the areas rule out every tiling.
    pub(super) outline: Option<Outline>,
    pub(super) leaves_pieces: bool,
    /// Without flips, a reflection among these counts only for pieces that are their own mirror image.
    pub(super) symmetries: Vec<Motion>,
    /// The symmetries that the search breaks, in its own coordinates.
    broken: Vec<Motion>,
}

/// The counts of all the tilings, and of those with each choice of pieces.
pub(crate) struct Counted {
    pub(crate) total: Counts,
    /// How many pieces of each kind are used, and in how many ways.
    pub(crate) by_subset: Vec<(Vec<usize>, Counts)>,
}

impl MeasuredTarget {
    /// For all the pieces, under all the shape's symmetries.
    pub(super) fn new(shape: &Shape, kinds: &Kinds) -> Result<Self, SearchError> {
        Self::under(shape.symmetries(), shape, kinds, false)
    }

    /// Under a group of the shape's symmetries, the identity first. With `some`, pieces may be left over.
    pub(super) fn under(
        mut symmetries: Vec<Motion>,
        shape: &Shape,
        kinds: &Kinds,
        some: bool,
    ) -> Result<Self, SearchError> {
        let area = shape.area();
        let leaves_pieces = some && area < *kinds.area();
        if symmetries.len() > 1 && !leaves_pieces && !kinds.inventory.allows_reflection(kinds.inventory.all) {
            symmetries.retain(|symmetry| !symmetry.is_mirroring());
        }
        let has_area = if leaves_pieces { kinds.may_add_up_to(&area) } else { area == *kinds.area() };
        let outline = has_area.then(|| Outline::new(shape)).transpose()?;
        // Without flips the memo does not identify mirror images, so symmetry breaking must use rotations only.
        let usable = symmetries.iter().filter(|symmetry| kinds.flips() || !symmetry.is_mirroring());
        let broken =
            usable.filter_map(|symmetry| Some(outline.as_ref()?.to_search_frame(symmetry))).collect();
        Ok(Self { outline, leaves_pieces, symmetries, broken })
    }

    pub(super) fn job<'a>(&'a self, goal: Goal, watch: &'a Watch) -> Option<Job<'a>> {
        Some(Job {
            outline: self.outline.as_ref()?,
            goal,
            leaves_pieces: self.leaves_pieces,
            symmetries: if goal == Goal::First { &[] } else { self.broken.as_slice() },
            symmetry: None,
            watch,
            budget: None,
        })
    }

    pub(super) fn count(
        &self,
        kinds: &Kinds,
        watch: &Watch,
        mut run: impl FnMut(Job) -> Findings,
    ) -> Counted {
        let used = |left_over: Stock| Stock(kinds.inventory.all.0 & !left_over.0);
        let job = self.job(Goal::Count, watch);
        let findings = job.map_or_else(Findings::none, &mut run);
        let mut complete = findings.is_complete;
        let tilings = self.by_subset(findings);

        // Burnside's lemma: the distinct solutions are the mean, over the symmetries, of the tilings that each fixes.
        let mut fixed = tilings.clone();
        if let Some(job) = job.filter(|_| complete) {
            let may_fix = |symmetry: &&Motion| {
                tilings.iter().any(|&(left_over, _)| kinds.may_tile_with(symmetry, used(left_over)))
            };
            for symmetry in self.symmetries[1..].iter().filter(may_fix) {
                let symmetry = job.outline.to_search_frame(symmetry);
                let findings = run(Job { symmetry: Some(&symmetry), symmetries: &[], ..job });
                complete &= findings.is_complete;
                fixed.merge(&self.by_subset(findings));
            }
        }
        assert_eq!(
            fixed.iter().len(),
            tilings.iter().len(),
            "a fixed tiling is a tiling, so it adds no stock"
        );
        let row = |((left_over, tilings), (_, fixed)): (&(Stock, Count), &(Stock, Count))| {
            let used = used(*left_over);
            let symmetries = self.order(kinds, used);
            let numbers: Vec<usize> = kinds.inventory.kinds.iter().map(|kind| used.count(kind.all)).collect();
            let choices =
                kinds.members().zip(&numbers).flat_map(|(all, &used)| all.len() - used + 1..=all.len());
            let (distinct, labelled) = (orbits(fixed, symmetries, complete), tilings.times(choices));
            (
                numbers,
                Counts {
                    distinct,
                    tilings: tilings.clone(),
                    labelled,
                    complete,
                    ..Counts::of_nothing(symmetries)
                },
            )
        };
        let by_subset: Vec<(Vec<usize>, Counts)> = tilings.iter().zip(fixed.iter()).map(row).collect();
        let total = Counts { complete, ..Counts::total(&by_subset, self.order(kinds, kinds.inventory.all)) };
        Counted { total, by_subset }
    }

    pub(super) fn by_subset(&self, findings: Findings) -> Subsets {
        if self.leaves_pieces { findings.subsets } else { findings.count.to_subsets() }
    }

    /// How many of the symmetries take tilings with these pieces to tilings with the same.
    fn order(&self, kinds: &Kinds, used: Stock) -> usize {
        let reflects = !self.leaves_pieces || kinds.inventory.allows_reflection(used);
        self.symmetries.iter().filter(|symmetry| reflects || !symmetry.is_mirroring()).count()
    }
}

/// The distinct solutions, from the sum over the symmetries of the tilings that each fixes. Both engines' counts come
/// through here, one choice of pieces at a time. Part of the sum gives a lower bound, which may be rounded up.
fn orbits(fixed: &Count, symmetries: usize, is_complete: bool) -> Count {
    let (mut orbits, has_remainder) = fixed.divided(symmetries);
    if has_remainder {
        assert!(!is_complete, "Burnside's sum, {fixed}, is no multiple of the {symmetries} symmetries");
        orbits.add(&1.into());
    }
    orbits
}

#[cfg(test)]
mod tests {
    use super::orbits;

    #[test]
    fn part_of_burnsides_sum_is_rounded_up() {
        assert_eq!(orbits(&4288.into(), 8, true), 536);
        assert_eq!(orbits(&4281.into(), 8, false), 536);
    }

    #[test]
    #[should_panic = "no multiple of the 8 symmetries"]
    fn a_complete_sum_must_divide_exactly() {
        orbits(&4281.into(), 8, true);
    }
}
