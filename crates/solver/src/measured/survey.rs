//! Every arrangement that fits, and whether that list can be trusted.
//!
//! A wider slack finds more false fits, but can also lose true ones, by ironing out small features. So a list is given
//! only if two searches at different slacks each find all of it, every turned and mirrored copy included.

use rustc_hash::FxHashMap;

use super::effort::{Effort, Halt};
use super::places::{Place, Places};
use super::range::{Question, Range, Tolerance, brief};
use super::rings::Ring;
use super::search::Search;
use super::{CLEAR, Problem, misfit};
use crate::solutions::{NOWHERE, mapped};
use crate::solver::MAX_LISTED_PIECES;
use crate::sorting::Order;
use crate::{SearchError, Watch};

/// The second slack, unless the tolerance needs a wider one or the pieces a narrower.
pub(super) const WIDE_SLACK: f64 = 1e-3;
/// Further searches only extend the range. Each has this many times the slack of the last, and all share these steps.
const WIDENING: f64 = 3.0;
const WIDENING_STEPS: u64 = 40_000;
/// Polishing costs about this many steps for each piece.
const POLISHING_STEPS: u64 = 3;

pub(crate) struct Survey {
    pub(super) places: Places,
    /// The least tiling of each solution, as sorted places, and how many tilings the solution has. They are in order.
    pub(super) solutions: Vec<(Box<[u32]>, usize)>,
    pub(super) tolerance: Tolerance,
}

/// What the searches have found so far.
struct Finds<'a> {
    problem: &'a Problem,
    range: Range,
    places: Places,
    /// Each tiling that fits, and the last search that found it.
    tilings: FxHashMap<Box<[u32]>, usize>,
    /// One tiling of each solution.
    solutions: Vec<Box<[u32]>>,
    /// The slack of each search that has ended, and how many of the tilings it found.
    searches: Vec<(f64, usize)>,
    /// The greatest misfit of an arrangement that fits, and the least of one that does not.
    worst_fit: f64,
    false_fit: f64,
    failure: Option<SearchError>,
}

impl Survey {
    /// `None` if that takes more than `steps`.
    pub(super) fn new(
        problem: &Problem,
        watch: &Watch,
        steps: Option<u64>,
    ) -> Result<Option<Self>, SearchError> {
        let near = (2.0 * problem.usual_slack()).min(problem.widest_slack);
        let mut finds = Finds {
            problem,
            range: problem.range,
            places: Places::new(problem.symmetries.len(), near),
            tilings: FxHashMap::default(),
            solutions: Vec::new(),
            searches: Vec::new(),
            worst_fit: 0.0,
            false_fit: f64::INFINITY,
            failure: None,
        };
        if let Some(misfit) = problem.misfit_by_area() {
            finds.range = Range::new(problem.range.tolerance);
            return Ok(Some(finds.into_survey(misfit)));
        }
        problem.refuse_coarse()?;
        watch.start_again();
        let ended =
            finds.search_until_agreed(&mut Effort::new(watch, steps)).and_then(|()| finds.widen(watch));
        match (ended, finds.failure.take()) {
            (_, Some(failure)) => return Err(failure),
            (Err(Halt::Spent), _) => return Ok(None),
            (Err(_), _) => return Err(SearchError::Stopped),
            (Ok(()), None) => {}
        }
        problem.refuse_unclear(&finds.range, finds.worst_fit)?;
        let searched =
            finds.searched().ok_or_else(|| problem.undecided("searches with different slacks disagree"))?;
        Ok(Some(finds.into_survey(searched)))
    }
}

impl Finds<'_> {
    fn search_until_agreed(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        let Problem { growth, widest_slack, range, .. } = *self.problem;
        let usual = self.problem.usual_slack();
        // With more slack than near twins differ by, every way to swap them would be a false fit to polish.
        let wide = WIDE_SLACK.min(widest_slack).min(range.to.0 / 2.0).max(2.0 * usual);
        let slacks = [usual, wide, 2.0 * usual, 4.0 * usual, 3.0 * usual, growth * range.tolerance];
        for slack in slacks.into_iter().filter(|&slack| slack <= widest_slack) {
            let is_new = self.searches.iter().all(|&(other, _)| slack > 1.2 * other || other > 1.2 * slack);
            if is_new && self.searched().is_none() && self.problem.is_clear(&self.range) {
                self.search(slack, effort)?;
            }
        }
        Ok(())
    }

    /// Searches with ever more slack while that is cheap, and until something else ends the range.
    fn widen(&mut self, watch: &Watch) -> Result<(), Halt> {
        let mut effort = Effort::new(watch, Some(WIDENING_STEPS));
        while let Some(searched) = self.searched().filter(|&searched| searched < self.range.to.0) {
            let last = self.searches.iter().map(|&(slack, _)| slack).fold(0.0, f64::max);
            let slack = (WIDENING * last).min(self.problem.widest_slack);
            if slack < 1.2 * last || searched * self.problem.growth < 0.99 * last {
                break;
            }
            match self.search(slack, &mut effort) {
                Err(Halt::Spent) => break,
                ended => ended?,
            }
        }
        Ok(())
    }

    /// The misfit up to which every arrangement has been seen, if two searches found all the tilings.
    fn searched(&self) -> Option<f64> {
        let whole = || self.searches.iter().filter(|&&(_, found)| found == self.tilings.len());
        (whole().count() > 1)
            .then(|| whole().map(|&(slack, _)| slack / self.problem.growth).fold(0.0, f64::max))
    }

    fn search(&mut self, slack: f64, effort: &mut Effort) -> Result<(), Halt> {
        let (problem, this_search) = (self.problem, self.searches.len());
        // The place of each piece that the search has laid, once that is known.
        let (mut known, mut tiling, mut found, mut visits) = (Vec::new(), Vec::new(), 0, 0_u64);
        Search::run(problem, slack, effort, &mut |path, laid, effort| {
            visits += 1;
            effort.spend(u64::from(visits.is_multiple_of(16)))?;
            known.resize(laid.len(), NOWHERE);
            let place = |piece: u32| laid[piece as usize].place(&problem.pieces);
            tiling.clear();
            tiling.extend(path.iter().map_while(|&piece| {
                if known[piece as usize] == NOWHERE {
                    known[piece as usize] = self.places.find(&place(piece), &problem.pieces)?;
                }
                Some(known[piece as usize])
            }));
            tiling.sort_unstable();
            if tiling.len() < path.len() || !self.tilings.contains_key(&*tiling) {
                effort.spend(POLISHING_STEPS * path.len() as u64)?;
                let Some(fit) =
                    self.judge(path.iter().copied().map(place).collect(), slack, &effort.watch)?
                else {
                    return Ok(());
                };
                tiling = fit;
            }
            let last_search = self.tilings.get_mut(&*tiling).map(|last| std::mem::replace(last, this_search));
            found += usize::from(last_search != Some(this_search));
            Ok(())
        })?;
        self.searches.push((slack, found));
        Ok(())
    }

    /// Polishes an arrangement. If it then fits, it is kept with all its copies, and its sorted places are returned.
    fn judge(
        &mut self,
        arrangement: Vec<Place>,
        slack: f64,
        watch: &Watch,
    ) -> Result<Option<Vec<u32>>, Halt> {
        let Problem { pieces, outline, symmetries, .. } = self.problem;
        let mut rings: Vec<Ring> = arrangement.iter().map(|place| place.corners.clone()).collect();
        let hopeless = self.false_fit.max(CLEAR * self.range.tolerance);
        let misfit = misfit::polish(&mut rings, outline, slack, self.range.tolerance, hopeless);
        if !self.range.accepts(misfit, Question::Fits) {
            self.false_fit = self.false_fit.min(misfit);
            return Ok(None);
        }
        self.worst_fit = self.worst_fit.max(misfit);
        let places = arrangement.iter().zip(rings).map(|(rough, ring)| Place::new(rough.form, ring));
        let tiling: Option<Vec<u32>> =
            places.map(|place| self.places.number(&place, symmetries, pieces)).collect();
        let Some(mut tiling) = tiling else {
            return self.fail(self.problem.undecided("two places of a piece are too near to tell apart"));
        };
        tiling.sort_unstable();
        if !self.tilings.contains_key(&*tiling) {
            let copies = self.copies(&tiling, &self.places.images);
            watch.advance(0, copies.len() as u64);
            self.tilings.extend(copies.into_iter().map(|copy| (copy, usize::MAX)));
            self.solutions.push(tiling.as_slice().into());
        }
        if (self.tilings.len() * pieces.outlines.len()) as u64 > MAX_LISTED_PIECES {
            return self.fail(SearchError::TooLarge {
                what: "pieces in all the tilings of a measured set",
                limit: MAX_LISTED_PIECES as usize,
            });
        }
        Ok(Some(tiling))
    }

    fn fail<T>(&mut self, failure: SearchError) -> Result<T, Halt> {
        self.failure = Some(failure);
        Err(Halt::Enough)
    }

    /// The tiling's different images that have the same pieces, in order.
    fn copies(&self, tiling: &[u32], images: &[Vec<u32>]) -> Vec<Box<[u32]>> {
        let reflects = self.problem.pieces.allow_reflection(&self.problem.used(&self.places, tiling));
        let images = images
            .iter()
            .zip(&self.problem.symmetries)
            .filter(|(_, symmetry)| reflects || !symmetry.is_mirroring);
        let mut copies: Vec<Box<[u32]>> = images.map(|(image, _)| mapped(tiling, image)).collect();
        copies.sort_unstable();
        copies.dedup();
        copies
    }

    /// Every arrangement with a misfit of up to `searched` is known.
    fn into_survey(mut self, searched: f64) -> Survey {
        // The places are put in order of position, so that the numbers do not depend on the order of the search.
        let mut order: Vec<u32> = (0..self.places.all.len() as u32).collect();
        let step = |coordinate: f64| (coordinate / self.places.near).round() as i64;
        order.order_by_key(|&place| {
            let Place { form, centre, corners } = &self.places.all[place as usize];
            (
                [centre.x, centre.y].map(step),
                *form,
                corners.iter().map(|corner| [corner.x, corner.y].map(step)).min(),
            )
        });
        let mut ranks = vec![0; order.len()];
        (0..).zip(&order).for_each(|(rank, &place)| ranks[place as usize] = rank);
        let rank = |place: u32| ranks.get(place as usize).copied().unwrap_or(NOWHERE);
        self.places.all = order.iter().map(|&place| self.places.all[place as usize].clone()).collect();
        for image in &mut self.places.images {
            *image = order.iter().map(|&place| rank(image[place as usize])).collect();
        }
        let solution = |tiling: &[u32]| {
            let copies = self.copies(&mapped(tiling, &ranks), &self.places.images);
            (copies[0].clone(), copies.len())
        };
        let mut solutions: Vec<_> = self.solutions.iter().map(|tiling| solution(tiling)).collect();
        solutions.sort_unstable();

        let length = |length: f64, round| brief(length * self.problem.size, round);
        // Below this, a misfit is only the noise of the arithmetic.
        let from = Some(self.range.from).filter(|&from| from > 1e-12).unwrap_or(0.0);
        let tolerance = Tolerance {
            range: Some([length(from, f64::ceil), length(self.range.to.0.min(searched), f64::floor)]),
            false_fit: (self.false_fit <= searched).then(|| length(self.false_fit, f64::floor)),
            ..self.problem.tolerance()
        };
        Survey { places: self.places, solutions, tolerance }
    }
}
