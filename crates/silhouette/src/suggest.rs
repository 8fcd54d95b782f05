//! Figures that do work, for a design that does not.

use kurbo::Vec2;
use stomakhion_solver::{Puzzle, Watch};

use crate::Drawing;
use crate::corners::{CornerSearch, Wishes};
use crate::fit::Fitter;
use crate::geometry::{PieceTable, hole_count, overlap};
use crate::matching::{Match, nearly};
use crate::sketch::Sketch;
use crate::snap::Snapped;

/// No figure is fitted if moving corners gave a good overlap, or a fair overlap with a good merit.
const GOOD_OVERLAP: f64 = 0.7;
const FAIR_OVERLAP: f64 = 0.61;
const GOOD_MERIT: f64 = 0.72;
/// A figure with less merit than this is so distorted that a fitted one goes before it.
const POOR_MERIT: f64 = 0.62;
/// A fitted figure with less overlap than this is no likeness.
const LEAST_OVERLAP: f64 = 0.5;
/// For a drawing without holes, and for one with holes, which few layouts enclose.
const FIT_EFFORTS: [f64; 2] = [0.5, 1.2];
/// How many fitted figures to look through for each that is wanted.
const FIT_CHOICE: usize = 2;
/// Figures that overlap each other by more than this look the same.
const SAME_FIGURE: f64 = 0.97;

/// A figure to offer, in the drawing's coordinates.
pub(crate) struct Offer {
    pub(crate) figure: Match,
    pub(crate) overlap: f64,
    /// The overlap, with any rewards for regularities that are kept.
    merit: f64,
    /// Where each corner that moved was drawn, and where it is now.
    pub(crate) moves: Vec<[[f64; 2]; 2]>,
}

pub(crate) struct Suggester<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) drawing: &'a Drawing,
    pub(crate) sketch: Sketch,
    /// How many figures are wanted.
    pub(crate) count: usize,
    pub(crate) watch: &'a Watch,
}

impl Suggester<'_> {
    /// The figures that the drawing nearly is, and then those that moving all its corners gives.
    pub(crate) fn by_moving_corners(&self) -> Vec<Offer> {
        let sketch = &self.sketch;
        let search = CornerSearch::new(self.puzzle, sketch, self.watch);
        let (nearly, proposals) = rayon::join(
            || nearly::figures(&PieceTable::of(self.puzzle), sketch, 1.0, self.watch),
            || search.iter().flat_map(|search| search.proposals(Wishes::none(1.0))).collect::<Vec<_>>(),
        );
        let offer = |figure: Snapped, moves: &[[Vec2; 2]]| {
            let moves = moves.iter().map(|ends| ends.map(|end| sketch.frame.to_drawing(end))).collect();
            self.offer(Match::new(self.puzzle, figure, sketch, self.drawing), moves)
        };
        // These differ in one corner only, but any of them may be the figure that was meant.
        let nearly = nearly.into_iter().map(|(figure, moves)| offer(figure, &moves));
        let mut offers = nearly.filter(|offer| self.is_as_solid(&offer.figure)).take(self.count).collect();
        let figures = search.iter().flat_map(|search| {
            proposals.iter().filter_map(|proposal| {
                Some(Offer { merit: proposal.merit, ..offer(search.figure(proposal)?, &proposal.moves) })
            })
        });
        self.add(&mut offers, figures);
        offers
    }

    /// Adds fitted figures, if the drawing was too intricate for its corners to be moved to a good likeness.
    pub(crate) fn add_fitted(&self, offers: &mut Vec<Offer>) {
        let is_good = |offer: &Offer| {
            offer.overlap >= if offer.merit >= GOOD_MERIT { FAIR_OVERLAP } else { GOOD_OVERLAP }
        };
        if self.watch.is_stopped() || offers.iter().any(is_good) {
            return;
        }
        let fitter = Fitter::new(self.puzzle)
            .effort(FIT_EFFORTS[usize::from(self.drawing.rings().len() > 1)])
            .watch(&self.watch.unseen());
        let fitted =
            fitter.variants(self.count.saturating_mul(FIT_CHOICE)).annealed(self.drawing).unwrap_or_default();
        let fitted = fitted.into_iter().map(|figure| self.offer(figure, Vec::new()));
        let mut fitted = fitted.filter(|offer| offer.overlap >= LEAST_OVERLAP);
        // The best fitted figure comes second, or first if the best that moving corners gave is poor.
        let later =
            offers.split_off(usize::from(offers.first().is_some_and(|best| best.merit >= POOR_MERIT)));
        let best = fitted.by_ref().find(|offer| self.is_as_solid(&offer.figure));
        self.add(offers, best.into_iter().chain(later).chain(fitted));
    }

    fn offer(&self, figure: Match, moves: Vec<[[f64; 2]; 2]>) -> Offer {
        let overlap = overlap(&figure.corrected().region(), &self.drawing.region());
        Offer { figure, overlap, merit: overlap, moves }
    }

    /// Takes from `more` those that are solid and look unlike all of `offers`, until there are enough.
    fn add(&self, offers: &mut Vec<Offer>, mut more: impl Iterator<Item = Offer>) {
        while offers.len() < self.count
            && let Some(offer) = more.next()
        {
            let is_new = !offers.iter().any(|known| known.figure.looks_like(&offer.figure, SAME_FIGURE));
            if is_new && self.is_as_solid(&offer.figure) {
                offers.push(offer);
            }
        }
    }

    /// Whether it has the drawing's holes and no more parts, and touches itself only if the drawing does.
    fn is_as_solid(&self, figure: &Match) -> bool {
        let (holes, shape) = (self.sketch.holes().len(), figure.target().shape());
        let parts = self.sketch.plain_rings().len() - holes;
        shape.parts().len() <= parts
            && hole_count(shape) == holes
            && (shape.pinches().is_empty() || parts > 1)
    }
}
