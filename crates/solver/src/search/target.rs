//! A target's symmetries, and the three counts that follow from them.

use stomakhion_exact::{Motion, Shape};

use super::job::{Findings, Goal, Job};
use super::kernel::Outline;
use super::pieces::Kinds;
use crate::{Counts, SearchError, Watch};

/// A target, measured for searching with some pieces.
pub(super) struct MeasuredTarget {
    /// `None` if the areas differ.
    pub(super) outline: Option<Outline>,
    pub(super) symmetries: Vec<Motion>,
    /// The symmetries that the search breaks, in its own coordinates.
    broken: Vec<Motion>,
}

impl MeasuredTarget {
    pub(super) fn new(shape: &Shape, kinds: &Kinds) -> Result<Self, SearchError> {
        let mut symmetries = shape.symmetries();
        if symmetries.len() > 1 && !kinds.allows_reflection() {
            symmetries.retain(|symmetry| !symmetry.is_mirroring());
        }
        let outline = (shape.area() == *kinds.area()).then(|| Outline::new(shape)).transpose()?;
        // Without flips the memo does not identify mirror images, so symmetry breaking must use rotations only.
        let usable = symmetries.iter().filter(|symmetry| kinds.flips() || !symmetry.is_mirroring());
        let broken =
            usable.filter_map(|symmetry| Some(outline.as_ref()?.to_search_frame(symmetry))).collect();
        Ok(Self { outline, symmetries, broken })
    }

    pub(super) fn job<'a>(&'a self, goal: Goal, watch: &'a Watch) -> Option<Job<'a>> {
        let symmetries = if goal == Goal::First { &[] } else { self.broken.as_slice() };
        Some(Job { outline: self.outline.as_ref()?, goal, symmetries, symmetry: None, watch, budget: None })
    }

    pub(super) fn count(&self, kinds: &Kinds, watch: &Watch, mut run: impl FnMut(Job) -> Findings) -> Counts {
        let job = self.job(Goal::Count, watch);
        let Findings { count: tilings, is_complete: mut complete, .. } =
            job.map_or_else(Findings::none, &mut run);
        // Burnside's lemma: the distinct solutions are the mean, over the symmetries, of the tilings that each fixes.
        let mut fixed = tilings.clone();
        if let Some(job) = job.filter(|_| complete && !tilings.is_zero()) {
            for symmetry in self.symmetries[1..].iter().filter(|symmetry| kinds.may_tile_with(symmetry)) {
                let symmetry = job.outline.to_search_frame(symmetry);
                let findings = run(Job { symmetry: Some(&symmetry), symmetries: &[], ..job });
                fixed.add(&findings.count);
                complete &= findings.is_complete;
            }
        }
        Counts {
            distinct: fixed.div_ceil(self.symmetries.len()),
            labelled: tilings.times(kinds.members().flat_map(|members| 1..=members.len())),
            tilings,
            symmetries: self.symmetries.len(),
            complete,
        }
    }
}
