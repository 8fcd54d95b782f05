//! Finds the figures that look like an outline, and puts them in order.

use geo::MultiPolygon;
use stomakhion_solver::sorting::Order;
use stomakhion_solver::{Solver, Target, Watch};

use super::found::Match;
use super::subject::Finder;
use crate::candidate::Candidate;
use crate::error::FitError;
use crate::filling::nearly;
use crate::geometry::{hole_count, overlap};
use crate::thresholds::{ANNEALING_COST, DEVIATION_COST, GOOD_LIKENESS, LIKENESS_OVERLAP, SAME_FIGURE};
use crate::wishes::Wishes;
use crate::{annealing, corners};

/// A figure for a plain polygon is charged for having more corners than this beyond the polygon's own.
const EXTRA_CORNERS: usize = 4;

/// A candidate, measured against the outline.
#[derive(Clone)]
struct Likeness {
    candidate: Candidate,
    region: MultiPolygon,
    overlap: f64,
    merit: f64,
    is_solid: bool,
}

impl Likeness {
    fn nearness(&self) -> f64 {
        self.overlap - DEVIATION_COST * self.candidate.deviation
    }

    fn is_good(&self) -> bool {
        self.is_solid && self.overlap >= LIKENESS_OVERLAP && self.overlap.max(self.merit) >= GOOD_LIKENESS
    }

    /// Corrections differ in one corner only, but any of them may be the figure that was meant.
    fn looks_like(&self, other: &Self) -> bool {
        let are_corrections = self.candidate.is_correction && other.candidate.is_correction;
        (!are_corrections && overlap(&self.region, &other.region) >= SAME_FIGURE)
            || self.candidate.is_congruent_to(&other.candidate)
    }
}

impl Finder<'_> {
    /// The figures that the outline is but for a corner or two, and those that moving all its corners gives.
    pub(crate) fn with_corners_moved(&self, wishes: Wishes) -> Vec<Candidate> {
        let Self { table, sketch, watch, .. } = self;
        if watch.is_stopped()
            || !(wishes.is_quick || wishes.has_demands() || corners::plain_corners(sketch).is_some())
        {
            return Vec::new();
        }
        let (corrected, moved) = rayon::join(
            || nearly::figures(table, sketch, wishes.effort.sqrt(), watch),
            || corners::figures(table, sketch, wishes, watch),
        );
        corrected.into_iter().chain(moved).collect()
    }

    /// Figures that look different, the best first, each with its overlap: the one that the outline shows, those with
    /// their corners `moved`, and annealed ones if those give fewer good figures than are `needed`.
    pub(crate) fn alike(
        &self,
        shown: Option<&Match>,
        moved: Vec<Candidate>,
        needed: usize,
        wishes: Wishes,
    ) -> Result<Vec<(Match, f64)>, FitError> {
        let shown = Vec::from_iter(shown.map(|shown| self.measured(shown.candidate.clone())));
        let mut chosen =
            self.chosen(shown.clone(), moved.into_iter().map(|it| self.measured(it)).collect(), wishes);
        let plain_corners = corners::plain_corners(&self.sketch);
        // Annealing keeps no symmetry, but is the better way for a picture that is no polygon.
        let are_good = (wishes.is_quick || plain_corners.is_some())
            && chosen[shown.len()..].iter().any(Likeness::is_good);
        let good = if are_good { chosen.len() } else { shown.len() };
        if good < needed && !wishes.is_symmetric && !(wishes.is_quick && self.watch.is_stopped()) {
            let most_corners = wishes.most_corners.or(plain_corners.map(|drawn| drawn + EXTRA_CORNERS));
            let mut rest = chosen.split_off(good);
            match annealing::figures(self.table, &self.sketch, Wishes { most_corners, ..wishes }, self.watch)
            {
                Ok(figures) => rest.extend(self.enough_annealed(figures, wishes)),
                Err(error) if rest.is_empty() && chosen.is_empty() => return Err(error),
                Err(_) => {}
            }
            chosen = self.chosen(chosen, rest, wishes);
        }
        Ok(chosen
            .into_iter()
            .map(|it| (Match::new(it.candidate, &self.sketch, self.drawing), it.overlap))
            .collect())
    }

    /// Each takes a while to make exact, so they are taken only until there are enough, or one after a stop.
    fn enough_annealed(&self, figures: impl Iterator<Item = Candidate>, wishes: Wishes) -> Vec<Likeness> {
        let (mut taken, mut most_merit) = (Vec::<Likeness>::new(), f64::INFINITY);
        for figure in figures.filter(|figure| self.is_as_wished(figure, wishes)) {
            let figure = self.measured(Candidate { reward: -ANNEALING_COST, ..figure });
            // Its own score sees tips and tidiness, which overlap does not, so no figure may pass one that it preferred.
            most_merit = most_merit.min(figure.merit);
            if !taken.iter().any(|known| known.is_solid == figure.is_solid && known.looks_like(&figure)) {
                taken.push(Likeness { merit: most_merit, ..figure });
            }
            if taken.iter().filter(|it| it.is_solid).count() == wishes.count || self.watch.is_stopped() {
                break;
            }
        }
        taken
    }

    fn measured(&self, candidate: Candidate) -> Likeness {
        let region = candidate.region();
        let overlap = overlap(&region, self.sketch.region());
        let merit = overlap + candidate.reward - DEVIATION_COST * candidate.deviation;
        Likeness { is_solid: self.is_solid(&candidate), candidate, region, overlap, merit }
    }

    /// Fills up `chosen` with the best of `more` that are as wished, and look unlike all before them.
    fn chosen(&self, mut chosen: Vec<Likeness>, more: Vec<Likeness>, wishes: Wishes) -> Vec<Likeness> {
        let (solid, others): (Vec<_>, Vec<_>) = more.into_iter().partition(|it| it.is_solid);
        // A figure without the outline's holes is better than none, unless it is only a suggestion.
        for likeness in
            ranked(solid).into_iter().chain(ranked(others).into_iter().filter(|_| !wishes.is_quick))
        {
            if chosen.len() < wishes.count
                && !chosen.iter().any(|known| known.looks_like(&likeness))
                && self.is_as_wished(&likeness.candidate, wishes)
                // The pieces are known to fill it, so this is short work, and a stop must not lose the figure.
                && let Some(candidate) = likeness.candidate.solved(&self.table.puzzle, &Watch::new())
            {
                chosen.push(Likeness { candidate, ..likeness });
            }
        }
        chosen
    }

    /// Whether it has the outline's holes and no more parts, and touches itself only if the outline has several.
    fn is_solid(&self, Candidate { shape, .. }: &Candidate) -> bool {
        let holes = self.sketch.holes().len();
        let parts = self.sketch.plain_rings().len() - holes;
        shape.parts().len() <= parts
            && hole_count(shape) == holes
            && (shape.pinches().is_empty() || parts > 1)
    }

    pub(crate) fn is_as_wished(&self, candidate: &Candidate, wishes: Wishes) -> bool {
        let is_unique = || {
            let target = Target::new("", candidate.shape.clone());
            let watch = self.watch.unseen().with_usual_work_limit();
            let counts = Solver::new(&self.table.puzzle, &target).watch(&watch).count();
            counts.is_ok_and(|counts| counts.complete && counts.distinct == 1)
        };
        wishes.most_corners.is_none_or(|most| candidate.corners() <= most)
            && (!wishes.is_symmetric || candidate.shape.symmetries().len() > 1)
            && (!wishes.is_unique || is_unique())
    }
}

/// By merit. But after the corrections and the best come the best with a mirror line and the nearest, for variety.
fn ranked(mut all: Vec<Likeness>) -> Vec<Likeness> {
    all.order_by(|a, b| b.merit.total_cmp(&a.merit));
    let leading = all.iter().take_while(|it| it.candidate.is_correction).count() + 1;
    let has_mirrored = all.iter().take(leading).any(|it| it.candidate.is_mirrored);
    if let Some(rest) = all.get_mut(leading..) {
        let nearest = (0..rest.len()).max_by(|&a, &b| rest[a].nearness().total_cmp(&rest[b].nearness()));
        nearest.inspect(|&index| rest[..=index].rotate_right(1));
        let mirrored = rest.iter().position(|it| it.candidate.is_mirrored).filter(|_| !has_mirrored);
        mirrored.inspect(|&index| rest[..=index].rotate_right(1));
    }
    all
}
