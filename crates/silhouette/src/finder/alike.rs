//! Finds the figures that look like an outline, and puts them in order.

use std::sync::atomic::{AtomicBool, Ordering};

use geo::MultiPolygon;
use stomakhion_solver::sorting::Order;
use stomakhion_solver::{Target, Watch};

use super::found::{Match, complete_counts};
use super::subject::Finder;
use crate::candidate::{Candidate, Kept};
use crate::error::FitError;
use crate::filling::nearly;
use crate::geometry::{Segment, Symmetry, bounds, distance, overlap, region_of};
use crate::laying::Draft;
use crate::likeness::{Boundary, Likeness, Prices, View};
use crate::snap::Snapper;
use crate::thresholds::{
    AMPLE_OVERLAP, GOOD_OVERLAP, MINOR_SYMMETRY_REWARD, MIRRORED_LIKENESS_OVERLAP, MISPLACED_COST, POOR_COST,
    SAME_FIGURE, VISIBLE_DIFFERENCE,
};
use crate::wishes::Wishes;
use crate::{annealing, corners, mirror};

/// A figure for a plain polygon is charged for having more corners than this beyond the polygon's own.
const EXTRA_CORNERS: usize = 4;

/// It is shown a figure and its overlap.
type OnFigure<'a> = &'a (dyn Fn(&Match, f64) + Sync);

#[derive(Clone)]
enum Figure {
    Exact(Box<Candidate>),
    Draft(Draft),
}

/// A figure, measured against the outline.
#[derive(Clone)]
struct Entry {
    figure: Figure,
    region: MultiPolygon,
    /// About their own middle.
    sides: Vec<Segment>,
    overlap: f64,
    cost: f64,
    kept: Kept,
    /// Whether it has the outline's holes and no more parts, and touches itself only if the outline has several.
    is_solid: bool,
}

impl Entry {
    fn is_good(&self) -> bool {
        let least = if self.kept == Kept::ChiefSymmetry { MIRRORED_LIKENESS_OVERLAP } else { GOOD_OVERLAP };
        self.is_solid && self.overlap >= least
    }

    fn has_moved_corners(&self) -> bool {
        matches!(self.figure, Figure::Exact(_))
    }

    /// Whether none of its corners stands out from the other's outline.
    fn follows(&self, other: &Self) -> bool {
        self.sides.iter().all(|side| distance(&other.sides, side.start) < VISIBLE_DIFFERENCE)
    }

    /// Corrections differ in one corner only, but any of them may be the figure that was meant.
    fn looks_like(&self, other: &Self) -> bool {
        let are_corrections = self.kept == Kept::AllButCorners && other.kept == Kept::AllButCorners;
        (!are_corrections
            && ((self.follows(other) && other.follows(self))
                || overlap(&self.region, &other.region) >= SAME_FIGURE))
            || matches!((&self.figure, &other.figure), (Figure::Exact(a), Figure::Exact(b)) if a.is_congruent_to(b))
    }
}

/// The figures that have been chosen so far, each of them exact.
struct Choice<'a> {
    finder: &'a Finder<'a>,
    likeness: Likeness,
    wishes: Wishes,
    chosen: Vec<Entry>,
}

impl Finder<'_> {
    /// The figures that the outline is but for a corner or two, and those that moving all its corners gives. `on_first`
    /// is shown the first good one as soon as it is found.
    pub(crate) fn with_corners_moved(&self, wishes: Wishes, on_first: Option<OnFigure>) -> Vec<Candidate> {
        let Self { table, sketch, watch, .. } = self;
        if watch.is_stopped()
            || !(wishes.is_quick || wishes.has_demands() || corners::plain_corners(sketch).is_some())
        {
            return Vec::new();
        }
        let is_shown = AtomicBool::new(false);
        let on_found = |candidate: &Candidate| {
            let Some(on_first) = on_first.filter(|_| !is_shown.load(Ordering::Relaxed)) else { return };
            let mut choice = Choice::new(self, None, Wishes { count: 1, ..wishes });
            choice.add(Vec::from_iter(Some(choice.of_candidate(candidate.clone())).filter(Entry::is_good)));
            for (figure, overlap) in choice.matches().filter(|_| !is_shown.swap(true, Ordering::Relaxed)) {
                on_first(&figure, overlap);
            }
        };
        // Nothing is as good as a correction, so one is looked for first.
        let corrected = nearly::figures(table, sketch, wishes.effort.sqrt(), watch);
        corrected.iter().for_each(on_found);
        corrected.into_iter().chain(corners::figures(table, sketch, wishes, watch, &on_found)).collect()
    }

    /// Figures that look different, the best first, each with its overlap: the one that the outline shows, those with
    /// their corners `moved`, symmetric ones for a symmetric outline, and annealed ones if all those give fewer good
    /// figures than are `needed`.
    pub(crate) fn alike(
        &self,
        shown: Option<&Match>,
        moved: Vec<Candidate>,
        needed: usize,
        wishes: Wishes,
    ) -> Result<Vec<(Match, f64)>, FitError> {
        let Self { table, sketch, watch, .. } = self;
        let axis = Symmetry::chief_mirror(&sketch.plain_rings(), wishes.is_symmetric);
        let mut choice = Choice::new(self, axis, wishes);
        choice.chosen.extend(shown.map(|shown| choice.of_candidate(shown.candidate.clone())));
        let shown = choice.chosen.len();
        let mut entries: Vec<Entry> = moved.into_iter().map(|it| choice.of_candidate(it)).collect();

        let will_do =
            |it: &Entry| it.is_solid && it.kept <= Kept::ChiefSymmetry && it.overlap >= AMPLE_OVERLAP;
        if shown < needed
            && !(wishes.is_quick && entries.iter().any(will_do))
            && let Some(axis) = axis
        {
            entries.extend(
                mirror::figures(table, sketch, axis, wishes, watch).into_iter().map(|it| choice.of_draft(it)),
            );
        }
        choice.add(entries);

        // Annealing keeps no symmetry, but is the better way for a picture that is no polygon.
        let plain_corners = corners::plain_corners(sketch);
        let is_good = |it: &Entry| {
            it.is_good() && (wishes.is_quick || plain_corners.is_some() || it.kept == Kept::ChiefSymmetry)
        };
        let good = if choice.chosen[shown..].iter().any(is_good) { choice.chosen.len() } else { shown };
        // A mirror line may cost a picture its likeness, so the second figure that is fitted is one without.
        let is_second_annealed = good > shown && plain_corners.is_none() && !wishes.is_quick;
        let good = if is_second_annealed && !wishes.is_symmetric { shown + 1 } else { good };
        if good < needed && !wishes.is_symmetric && !(wishes.is_quick && watch.is_stopped()) {
            let most_corners = wishes.most_corners.or(plain_corners.map(|drawn| drawn + EXTRA_CORNERS));
            let mut rest = choice.chosen.split_off(good);
            match annealing::figures(table, sketch, Wishes { most_corners, ..wishes }, watch) {
                Ok(drafts) => {
                    let annealed = Vec::from_iter(drafts.into_iter().map(|it| choice.of_draft(it)));
                    if is_second_annealed {
                        choice.add_up_to(good + 1, annealed.clone());
                    }
                    rest.extend(annealed);
                }
                Err(error) if rest.is_empty() && choice.chosen.is_empty() => return Err(error),
                Err(_) => {}
            }
            choice.add(rest);
        }
        Ok(choice.matches().collect())
    }

    pub(crate) fn is_as_wished(&self, candidate: &Candidate, wishes: Wishes) -> bool {
        let is_unique = || {
            let target = Target::new("", candidate.shape.clone());
            complete_counts(&self.table.puzzle, &target, self.watch)
                .is_some_and(|counts| counts.distinct == 1)
        };
        wishes.most_corners.is_none_or(|most| candidate.corners() <= most)
            && (!wishes.is_symmetric || candidate.shape.symmetries().len() > 1)
            && (!wishes.is_unique || is_unique())
    }
}

impl<'a> Choice<'a> {
    fn new(finder: &'a Finder<'a>, axis: Option<Segment>, wishes: Wishes) -> Self {
        Self {
            finder,
            likeness: Likeness::new(&finder.sketch.plain_rings(), axis, None),
            wishes,
            chosen: Vec::new(),
        }
    }

    fn of_candidate(&self, candidate: Candidate) -> Entry {
        let (outline, parts) = (Boundary::of(&candidate.rings), candidate.shape.parts().len());
        self.measured(&outline, parts, candidate.region(), candidate.kept, Figure::Exact(candidate.into()))
    }

    fn of_draft(&self, draft: Draft) -> Entry {
        let kept = if draft.is_mirrored { Kept::ChiefSymmetry } else { Kept::Nothing };
        self.measured(
            &draft.outline.clone(),
            draft.parts,
            region_of(&draft.rings),
            kept,
            Figure::Draft(draft),
        )
    }

    fn measured(
        &self,
        outline: &Boundary,
        parts: usize,
        region: MultiPolygon,
        kept: Kept,
        figure: Figure,
    ) -> Entry {
        let sketch = &self.finder.sketch;
        let (overlap, holes) = (overlap(&region, sketch.region()), sketch.holes().len());
        let drawn_parts = sketch.plain_rings().len() - holes;
        let is_solid = parts <= drawn_parts
            && outline.holes(parts) == holes
            && (drawn_parts > 1 || !outline.touches_itself());
        let cost = match &figure {
            Figure::Exact(correction) if kept == Kept::AllButCorners => {
                correction.moves.iter().map(|&[from, to]| (to - from).length()).sum()
            }
            _ => {
                self.likeness.least_cost(outline, Prices::of(kept != Kept::Nothing), View::default()).0
                    + MISPLACED_COST * (1.0 - overlap)
                    + if overlap < GOOD_OVERLAP { POOR_COST } else { 0.0 }
            }
        };
        let centre = bounds(outline.sides().iter().map(|side| &side.start)).center().to_vec2();
        let sides = outline.lines().map(|side| Segment { start: side.start - centre, ..side }).collect();
        Entry { figure, region, sides, overlap, cost, kept, is_solid }
    }

    /// Fills up the choice with the best of `more` that are as wished, and look unlike all before them.
    fn add(&mut self, more: Vec<Entry>) {
        self.add_up_to(self.wishes.count, more);
    }

    fn add_up_to(&mut self, count: usize, more: Vec<Entry>) {
        let (Finder { table, sketch, watch, .. }, wishes) = (self.finder, self.wishes);
        let (solid, others): (Vec<_>, Vec<_>) = more.into_iter().partition(|it| it.is_solid);
        let snapper = Snapper::new(table, sketch);
        let exact = |figure: Figure| match figure {
            // The pieces are known to fill it, so this is short work, and a stop must not lose the figure.
            Figure::Exact(candidate) => Some(*candidate)
                .filter(|it| self.finder.is_as_wished(it, wishes))?
                .solved(&table.puzzle, &Watch::new()),
            Figure::Draft(draft)
                if wishes.most_corners.is_some_and(|most| draft.outline.sides().len() > most) =>
            {
                None
            }
            Figure::Draft(draft) => draft.exact(&snapper).filter(|it| self.finder.is_as_wished(it, wishes)),
        };
        // A figure without the outline's holes is better than none, unless it is only a suggestion.
        for entry in ranked(solid).into_iter().chain(ranked(others).into_iter().filter(|_| !wishes.is_quick))
        {
            // A draft takes a while to make exact, so after a stop one figure is enough.
            let is_late = watch.is_stopped() && !entry.has_moved_corners() && !self.chosen.is_empty();
            if self.chosen.len() < count
                && !is_late
                && !self.chosen.iter().any(|known| known.looks_like(&entry))
                && let Some(candidate) = exact(entry.figure)
            {
                self.chosen.push(Entry { figure: Figure::Exact(candidate.into()), ..entry });
            }
        }
    }

    fn matches(self) -> impl Iterator<Item = (Match, f64)> {
        let Finder { sketch, drawing, .. } = self.finder;
        self.chosen.into_iter().filter_map(|entry| {
            let Figure::Exact(candidate) = entry.figure else { return None };
            let overlap = overlap(&candidate.region(), sketch.region());
            Some((Match::new(*candidate, sketch, drawing), overlap))
        })
    }
}

/// The corrections, then those with the outline's chief symmetry, then the rest, each by cost. But for variety the best
/// of all is followed by the best with no corner added, and by the likest whatever its symmetry.
fn ranked(mut all: Vec<Entry>) -> Vec<Entry> {
    let rank = |it: &Entry| match it.kept {
        Kept::AllButCorners => (it.kept, it.cost),
        Kept::ChiefSymmetry if it.overlap >= MIRRORED_LIKENESS_OVERLAP => (it.kept, it.cost),
        Kept::MinorSymmetry => (Kept::Nothing, it.cost - MINOR_SYMMETRY_REWARD),
        _ => (Kept::Nothing, it.cost),
    };
    all.order_by(|a, b| rank(a).0.cmp(&rank(b).0).then(rank(a).1.total_cmp(&rank(b).1)));
    let leading = all.iter().take_while(|it| it.kept == Kept::AllButCorners).count() + 1;
    let has_moved = all.get(leading - 1).is_some_and(Entry::has_moved_corners);
    if let Some(rest) = all.get_mut(leading..) {
        let likest = (0..rest.len()).min_by(|&a, &b| rest[a].cost.total_cmp(&rest[b].cost));
        likest.inspect(|&index| rest[..=index].rotate_right(1));
        let moved = rest.iter().position(Entry::has_moved_corners).filter(|_| !has_moved);
        moved.inspect(|&index| rest[..=index].rotate_right(1));
    }
    all
}
