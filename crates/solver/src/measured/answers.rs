//! What the solver asks about measured pieces: counts, arrangements and reasons.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use stomakhion_exact::Polygon;

use super::effort::{Effort, Halt};
use super::places::Place;
use super::range::{Range, Tolerance};
use super::rings::{Laying, Ring, decimal, decimal_point, floats, mirrored, moved, straightened};
use super::search::Search;
use super::survey::Survey;
use super::{Problem, misfit};
use crate::rounding::Allowance;
use crate::sorting::Order;
use crate::{
    Arrangement, Count, Counts, Obstacle, PlacedPiece, Puzzle, SearchError, Solutions, Subset, Target, Watch,
};

/// A survey of so many steps takes a few seconds.
pub(crate) const PROMPT_STEPS: u64 = 500_000;

/// A puzzle and a target, at least one of them measured. What one call works out, later calls reuse.
pub(crate) struct Measured {
    problem: Arc<Problem>,
    survey: OnceLock<Result<Arc<Survey>, SearchError>>,
}

/// The tilings that fit, as lists of numbered places.
#[derive(Clone)]
pub(crate) struct Tilings {
    problem: Arc<Problem>,
    survey: Arc<Survey>,
}

impl Measured {
    pub(crate) fn new(
        puzzle: &Puzzle,
        target: &Target,
        allowance: Allowance,
        some: bool,
    ) -> Result<Self, SearchError> {
        Ok(Self { problem: Problem::new(puzzle, target, allowance, some)?.into(), survey: OnceLock::new() })
    }

    /// `None` if finding them takes more than `steps`.
    pub(crate) fn tilings_within(
        &self,
        watch: &Watch,
        steps: Option<u64>,
    ) -> Result<Option<Tilings>, SearchError> {
        let survey = match self.survey.get() {
            Some(known) => known,
            None => match Survey::new(&self.problem, watch, steps).transpose() {
                None => return Ok(None),
                Some(Err(SearchError::Stopped)) => return Err(SearchError::Stopped),
                Some(ended) => self.survey.get_or_init(|| ended.map(Arc::new)),
            },
        };
        Ok(Some(Tilings { problem: self.problem.clone(), survey: survey.clone()? }))
    }

    pub(crate) fn tilings(&self, watch: &Watch) -> Result<Tilings, SearchError> {
        self.tilings_within(watch, None)?.ok_or(SearchError::Stopped)
    }

    /// With its range, if that has been found.
    pub(crate) fn tolerance(&self) -> Tolerance {
        let survey = self.survey.get().and_then(|survey| survey.as_ref().ok());
        survey.map_or_else(|| self.problem.tolerance(), |survey| survey.tolerance)
    }

    /// Why the solutions could not be counted, if that has been tried.
    pub(crate) fn doubt(&self) -> Option<String> {
        if let Some(Err(SearchError::Undecided(doubt))) = self.survey.get() {
            Some(doubt.clone())
        } else {
            None
        }
    }

    /// A search that is stopped or undecided gives incomplete counts of nought, since it trusts none of its finds.
    pub(crate) fn count(&self, watch: &Watch) -> Result<(Counts, Vec<Subset>), SearchError> {
        match self.tilings(watch) {
            Ok(tilings) => Ok(tilings.count()),
            Err(SearchError::Stopped | SearchError::Undecided(_)) => {
                let counts = Counts::of_nothing(self.problem.symmetries.len());
                Ok((
                    Counts {
                        complete: false,
                        tolerance: Some(self.tolerance()),
                        doubt: self.doubt(),
                        ..counts
                    },
                    Vec::new(),
                ))
            }
            Err(error) => Err(error),
        }
    }

    /// The first arrangement that fits. To say that there is none takes a whole survey.
    pub(crate) fn any(&self, watch: &Watch) -> Result<Option<Arrangement>, SearchError> {
        let problem = &*self.problem;
        let (slack, tolerance) = (problem.usual_slack(), problem.range.tolerance);
        let mut first = None;
        let is_empty = matches!(self.survey.get(), Some(Ok(survey)) if survey.solutions.is_empty());
        if !is_empty && problem.misfit_by_area().is_none() && problem.can_tell_a_fit() {
            let ended =
                Search::run(problem, slack, &mut Effort::new(watch, None), &mut |path, laid, effort| {
                    effort.spend(path.len() as u64)?;
                    let places = path.iter().map(|&piece| laid[piece as usize].place(&problem.pieces));
                    let (arrangement, misfit) = problem.arrangement(&Vec::from_iter(places));
                    first = (misfit <= tolerance).then_some(arrangement);
                    if first.is_some() { Err(Halt::Enough) } else { Ok(()) }
                });
            if ended == Err(Halt::Stopped) {
                return Err(SearchError::Stopped);
            }
        }
        if first.is_some() {
            return Ok(first);
        }
        let tilings = self.tilings(watch)?;
        Ok(tilings.survey.solutions.first().map(|(tiling, _)| tilings.arrangement(tiling)))
    }

    /// Why nothing fits, once [`any`](Self::any) has said so.
    pub(crate) fn obstacle(&self) -> Obstacle {
        let Problem { size, allowance, .. } = *self.problem;
        // Each area has as many digits as the other, so their ratio is as good however they differ.
        let accuracy = 10.0 * (allowance.tolerance / size).min(1e-4);
        let area = |share: f64| decimal(share * size * size, accuracy * share * size * size);
        match self.problem.misfit_by_area().map(|_| (area(self.problem.area()), area(1.0))) {
            Some((target, pieces)) if target != pieces && !target.is_zero() => {
                Obstacle::Area { target, pieces }
            }
            _ => Obstacle::NoFit(self.tolerance()),
        }
    }
}

impl Tilings {
    pub(crate) fn into_solutions(self) -> Solutions {
        let solutions = self.survey.solutions.iter().map(|(tiling, _)| tiling.clone()).collect();
        let (images, flips) = (self.survey.places.images.clone(), self.problem.puzzle.flips());
        Solutions::measured(self, images, solutions, !flips)
    }

    pub(crate) fn kind(&self, place: u32) -> Option<usize> {
        self.survey.places.all.get(place as usize).map(|place| self.problem.pieces.forms[place.form].kind)
    }

    pub(crate) fn arrangement(&self, tiling: &[u32]) -> Arrangement {
        let places = tiling.iter().map(|&place| self.survey.places.all[place as usize].clone());
        self.problem.arrangement(&Vec::from_iter(places)).0
    }

    /// The place where `piece` lies, if it is one that a piece of its kind takes in some tiling.
    pub(crate) fn place_of(&self, piece: &PlacedPiece) -> Option<u32> {
        let Problem { puzzle, pieces, origin, size, range, .. } = &*self.problem;
        let index = puzzle.index_of(piece.name())?;
        let corners = floats(piece.outline().corners()).into_iter().map(|corner| (corner - *origin) / *size);
        let corners = straightened(corners.collect(), &mut Range::new(range.tolerance), |_| false);
        let kind =
            pieces.kinds.iter().position(|kind| kind.members.iter().any(|&(member, _)| member == index))?;
        self.survey.places.nearest(&corners, 1, |place| pieces.forms[place.form].kind == kind)
    }

    pub(crate) fn count(&self) -> (Counts, Vec<Subset>) {
        let Problem { puzzle, pieces, symmetries, .. } = &*self.problem;
        let order = |used: &[usize]| {
            symmetries
                .iter()
                .filter(|symmetry| !symmetry.is_mirroring || pieces.allow_reflection(used))
                .count()
        };
        let mut by_subset: BTreeMap<Vec<usize>, [u64; 2]> = BTreeMap::new();
        for (tiling, copies) in &self.survey.solutions {
            let [distinct, tilings] =
                by_subset.entry(self.problem.used(&self.survey.places, tiling)).or_default();
            (*distinct, *tilings) = (*distinct + 1, *tilings + *copies as u64);
        }
        let row = |(used, [distinct, tilings]): (Vec<usize>, [u64; 2])| {
            let kinds = || pieces.kinds.iter().map(|kind| &kind.members).zip(&used);
            let choices = kinds().flat_map(|(all, &used)| all.len() - used + 1..=all.len());
            let mut chosen: Vec<usize> =
                kinds().flat_map(|(all, &used)| &all[..used]).map(|&(index, _)| index).collect();
            chosen.sort_unstable();
            let (tilings, labelled) = (Count::from(tilings), Count::from(tilings).times(choices));
            (
                chosen,
                Counts { distinct: distinct.into(), tilings, labelled, ..Counts::of_nothing(order(&used)) },
            )
        };
        let rows: Vec<(Vec<usize>, Counts)> = by_subset.into_iter().map(row).collect();
        let all: Vec<usize> = pieces.kinds.iter().map(|kind| kind.members.len()).collect();
        let total = Counts { tolerance: Some(self.survey.tolerance), ..Counts::total(&rows, order(&all)) };
        (total, Subset::list(rows, puzzle))
    }
}

impl Problem {
    /// The puzzle's own pieces in these places, polished, and their misfit. Of twins the first are used, and are
    /// matched so that as few as possible are flipped.
    fn arrangement(&self, places: &[Place]) -> (Arrangement, f64) {
        let mut laid: Vec<(usize, bool, Ring)> = Vec::new();
        for (index, kind) in self.pieces.kinds.iter().enumerate() {
            let mut places =
                Vec::from_iter(places.iter().filter(|place| self.pieces.forms[place.form].kind == index));
            let mut members = kind.members[..places.len()].to_vec();
            places.order_by_key(|place| self.pieces.forms[place.form].is_mirrored);
            members.order_by_key(|&(_, is_mirrored)| is_mirrored);
            for (place, (member, is_mirrored)) in places.into_iter().zip(members) {
                let is_flipped = is_mirrored != self.pieces.forms[place.form].is_mirrored;
                let own = &self.pieces.outlines[member];
                let outline = if is_flipped { mirrored(own) } else { own.clone() };
                let (laying, _) = Laying::best(&outline, &place.corners).expect("twins have as many corners");
                laid.push((member, is_flipped, moved(&outline, laying.motion)));
            }
        }
        laid.order_by_key(|&(member, ..)| member);
        let mut rings: Vec<Ring> = laid.iter().map(|(.., ring)| ring.clone()).collect();
        let tolerance = self.range.tolerance;
        let misfit = misfit::polish(&mut rings, &self.outline, self.usual_slack(), tolerance, tolerance);

        // The pieces keep their shapes to their own precision, even on a rougher target.
        let finest = self.puzzle.welding().unwrap_or(f64::INFINITY).min(self.allowance.tolerance);
        let placed = |(&(member, is_flipped, _), ring): (&(usize, bool, Ring), &Ring)| {
            let corners = ring.iter().map(|&at| decimal_point(self.origin + at * self.size, finest));
            let outline =
                Polygon::new(corners).expect("a piece is far thicker than the digits that it is written to");
            self.puzzle.pieces()[member].placed(outline, is_flipped).within(Some(self.allowance.tolerance))
        };
        (Arrangement::new(laid.iter().zip(&rings).map(placed)).styled_as(&self.puzzle), misfit)
    }
}
