//! Chooses the figure that a drawing shows: the simplest of those within its precision.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::solidity::Solidity;
use crate::candidate::Candidate;
use crate::geometry::{Segment, all_sides};
use crate::sketch::Sketch;
use crate::thresholds::{
    DIGIT_PRECISION, OVERFITTED_PRECISION, PRECISION, READING_ERROR, ROUNDING, SLID_DIGITS,
};

/// The candidates so far.
pub(super) struct Shortlist<'a> {
    sketch: &'a Sketch,
    /// Worked out on first use, since a clean drawing never needs it.
    solidity: OnceCell<Solidity<'a>>,
    /// Those that are as solid as the drawing.
    solid: Vec<Entry>,
    /// Those that hang by a point at a rather wide neck.
    last_resort: Vec<Entry>,
}

struct Entry {
    candidate: Candidate,
    /// Worked out only if there is a choice.
    simplicity: OnceCell<Simplicity>,
}

/// The least is the simplest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Simplicity {
    /// First, since a joint or a gap that is too fine to be drawn must not change the number of parts.
    has_unseen_details: bool,
    parts: usize,
    corners: usize,
    symmetries: Reverse<usize>,
    /// Of the squares of its sides' lengths, written out.
    digits: usize,
}

impl Entry {
    fn simplicity(&self) -> Simplicity {
        let Candidate { shape, is_resolved, .. } = &self.candidate;
        *self.simplicity.get_or_init(|| Simplicity {
            has_unseen_details: !is_resolved,
            parts: shape.parts().len(),
            corners: self.candidate.corners(),
            symmetries: Reverse(shape.symmetries().len()),
            digits: shape
                .sides()
                .map(|[from, to]| to - from)
                .map(|side| side.dot(&side).to_string().len())
                .sum(),
        })
    }
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(sketch: &'a Sketch) -> Self {
        Self { sketch, solidity: OnceCell::new(), solid: Vec::new(), last_resort: Vec::new() }
    }

    /// Says whether any was as solid as the drawing.
    pub(super) fn add(&mut self, candidates: impl IntoIterator<Item = Candidate>) -> bool {
        let before = self.solid.len();
        for candidate in candidates {
            let solidity = || self.solidity.get_or_init(|| Solidity::of(self.sketch));
            if candidate.is_clean() || solidity().allows(&candidate) {
                self.solid.push(Entry { candidate, simplicity: OnceCell::new() });
            } else if solidity().allows_as_last_resort(&candidate) {
                self.last_resort.push(Entry { candidate, simplicity: OnceCell::new() });
            }
        }
        self.solid.len() > before
    }

    /// If no candidate is solid, admits those that nearly are.
    pub(super) fn take_last_resort(&mut self) {
        if self.solid.is_empty() {
            self.solid = std::mem::take(&mut self.last_resort);
        }
    }

    pub(super) fn best(&self) -> Option<&Candidate> {
        self.best_entry().map(|entry| &entry.candidate)
    }

    /// The other figures that are as simple as the best, so that the drawing does not decide between them.
    pub(super) fn rivals(&self) -> Vec<&Candidate> {
        let Some(best) = self.best_entry() else { return Vec::new() };
        let mut different = vec![&best.candidate];
        for entry in self.within_precision().filter(|&entry| !std::ptr::eq(entry, best)) {
            let (ours, theirs) = (best.simplicity(), entry.simplicity());
            let is_as_simple = theirs <= Simplicity { digits: ours.digits + SLID_DIGITS, ..ours };
            if is_as_simple && !different.iter().any(|known| known.is_congruent_to(&entry.candidate)) {
                different.push(&entry.candidate);
            }
        }
        different.split_off(1)
    }

    fn best_entry(&self) -> Option<&Entry> {
        self.within_precision().min_by(|a, b| {
            a.simplicity().cmp(&b.simplicity()).then(a.candidate.deviation.total_cmp(&b.candidate.deviation))
        })
    }

    /// The least that the drawing's precision can be.
    pub(super) fn rounding(&self) -> f64 {
        let is_exact = self.solid.iter().any(|entry| entry.candidate.deviation <= READING_ERROR);
        // Rounding can turn one figure exactly into another, but nobody types one that has no level or upright side.
        let is_level = |side: Segment| (side.direction.x * side.direction.y).abs() < READING_ERROR;
        if is_exact && all_sides(&self.sketch.rings).any(is_level) {
            ROUNDING
        } else {
            ROUNDING.max(DIGIT_PRECISION * self.sketch.last_digit)
        }
    }

    /// A file's errors may be greater than its digits, so the nearest figures tell how precise it is.
    fn within_precision(&self) -> impl Iterator<Item = &Entry> {
        let precision = |is_resolved: bool| {
            let of_kind =
                self.solid.iter().map(|entry| &entry.candidate).filter(|it| it.is_resolved == is_resolved);
            of_kind.map(|it| it.deviation).fold(f64::INFINITY, f64::min)
        };
        let (resolved, unresolved) = (precision(true), precision(false));
        let for_any = self.rounding().max(PRECISION * resolved.min(unresolved));
        let for_resolved =
            for_any.max((PRECISION * resolved).min(OVERFITTED_PRECISION * unresolved.max(ROUNDING)));
        self.solid.iter().filter(move |Entry { candidate, .. }| {
            candidate.deviation <= if candidate.is_resolved { for_resolved } else { for_any }
        })
    }
}
