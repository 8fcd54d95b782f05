//! Decides how to take numbers that may be rounded.

use stomakhion_text::counted;

use super::lattice::Lattice;
use super::{Allowance, COARSE_TOLERANCE, Precision};
use crate::measured::{Measured, PROMPT_STEPS, brief};
use crate::solver::PROMPT_POSITIONS;
use crate::{Counts, Puzzle, SearchError, Solver, Target, Watch};

/// Areas that differ by more than this share are worth a word.
const OTHER_AREA: f32 = 0.005;
const TWO_READINGS: &str =
    "the numbers were taken as rounded, and may be meant exactly; set `precision`, where 0 means exact";

/// A puzzle and a target whose numbers may be rounded, as they are best searched.
///
/// | If | They are |
/// | --- | --- |
/// | The pieces and the target lie on one square or triangular lattice | Made exact on it, with a doubt if they may be meant as typed and then give other counts |
/// | The numbers give the same counts when taken exactly as when taken as rounded | Exact, as they are typed |
/// | They give solutions or just the right area when taken exactly, and the digits are too few to tell more | Exact, but every count has a [doubt](Counts::doubt) |
/// | None of those holds | Measured |
///
/// ```
/// use stomakhion_solver::{Puzzle, Settled, Solver, Target, Watch};
///
/// let rhombs = "[[piece]]\nname = 'R'\noutline = [[0, 0], [1, 0], [1.5, 0.866], [0.5, 0.866]]\ncount = 3";
/// let hexagon = "[[region]]\noutline = [[0, 0], [1, 0], [1.5, 0.866], [1, 1.732], [0, 1.732], [-0.5, 0.866]]";
/// let settled = Settled::new(&Puzzle::from_toml(rhombs)?, &Target::from_toml(hexagon)?, false, &Watch::new());
///
/// let counts = Solver::new(&settled.puzzle, &settled.target).count()?;
/// assert!(counts.tilings == 2 && counts.is_proved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settled {
    /// The pieces to search with.
    pub puzzle: Puzzle,
    /// The shape for them to fill.
    pub target: Target,
    /// What was assumed or changed, a phrase each.
    pub notes: Vec<String>,
}

impl Settled {
    /// `some` is as for [`Solver::some`]. Exact numbers are left as they are, at no cost. Otherwise this may count the
    /// solutions both ways, which it gives up after a few seconds' work or when `watch` stops it.
    pub fn new(puzzle: &Puzzle, target: &Target, some: bool, watch: &Watch) -> Self {
        let (mut puzzle, note) = puzzle.on_lattice().unwrap_or_else(|| (puzzle.clone(), None));
        let (source, mut notes) = (puzzle.source(), Vec::from_iter(note));
        let typed = source.as_ref().unwrap_or(&puzzle);
        let Some(allowance) = Allowance::of(typed, Some(target)) else {
            return Self { puzzle, target: target.clone(), notes };
        };
        let watch = &watch.unseen();
        let as_typed = || (!allowance.is_stated).then(|| AsTyped::new(typed, &puzzle, target, some, watch));

        if let Some(exact) = on_lattice(&puzzle, target, some || target.has_gaps()) {
            let is_changed = exact.shape() != target.shape();
            let change = is_changed.then(|| "the target was made exact on the pieces' lattice".to_owned());
            let as_typed = (is_changed || source.is_some()).then(as_typed).flatten();
            notes.extend(joined([change, as_typed.as_ref().and_then(AsTyped::note)]));
            // The numbers may be meant as they are if they have solutions, or if coarse digits let them move far.
            let is_coarse = allowance.tolerance > COARSE_TOLERANCE * allowance.size;
            let rival = as_typed.filter(|as_typed| is_coarse || as_typed.has_solutions());
            let agrees = |rival: AsTyped| {
                prompt_count(&puzzle, &exact, some, watch).is_some_and(|counts| rival.has_counts(&counts))
            };
            if !rival.is_none_or(agrees) {
                puzzle.rounding.doubt = Some(TWO_READINGS.to_owned());
            }
            return Self { puzzle, target: exact, notes };
        }
        let rounded = format!("the numbers are taken as rounded to {}", brief(allowance.unit, f64::round));
        let rounded =
            if source.is_some() { format!("the target is off that lattice, so {rounded}") } else { rounded };
        let Some(as_typed) = as_typed() else {
            notes.extend(source.is_some().then_some(rounded));
            return Self::measured(typed, target, notes);
        };
        if as_typed.may_be_meant() {
            let measured = Measured::new(typed, target, allowance, some);
            match measured.and_then(|measured| measured.tilings_within(watch, Some(PROMPT_STEPS))) {
                Ok(Some(tilings)) if as_typed.agrees_with(&tilings.count().0, target) => {
                    return as_typed.settled(None);
                }
                Ok(Some(_)) => {}
                Err(SearchError::Undecided(doubt)) => return as_typed.settled(Some(doubt)),
                _ => {
                    return as_typed
                        .settled(Some(allowance.doubt("counting them that way too would be slow")));
                }
            }
        }
        notes.extend(joined([Some(rounded), as_typed.note()]));
        Self::measured(typed, target, notes)
    }

    /// The pieces take the coarser precision, so that whatever is made from them alone knows it.
    fn measured(puzzle: &Puzzle, target: &Target, notes: Vec<String>) -> Self {
        let mut puzzle = puzzle.clone();
        puzzle.rounding = puzzle.rounding.precision.coarser(target.precision).into();
        Self { puzzle, target: target.clone(), notes }
    }
}

fn joined(phrases: [Option<String>; 2]) -> Option<String> {
    phrases.into_iter().flatten().reduce(|first, second| format!("{first}; {second}"))
}

/// The exact target for pieces that lie on a lattice.
fn on_lattice(puzzle: &Puzzle, target: &Target, some: bool) -> Option<Target> {
    if puzzle.precision().is_some() {
        return None;
    }
    if target.precision().is_none() && target.shape().area() == puzzle.area() {
        return Some(target.clone());
    }
    let lattice = puzzle.rounding.source.as_ref().map(|source| source.1.clone());
    let shape = lattice.or_else(|| Some(Lattice::of(puzzle)?.0))?.target(target, puzzle, some)?;
    Some(target.with_shape(shape).at(Precision::Exact))
}

fn prompt_count(puzzle: &Puzzle, target: &Target, some: bool, watch: &Watch) -> Option<Counts> {
    Solver::new(puzzle, target).some(some).watch(&watch.with_work_limit(PROMPT_POSITIONS)).count().ok()
}

/// The problem with every number taken exactly.
struct AsTyped {
    puzzle: Puzzle,
    target: Target,
    /// `None` if the solver cannot take such numbers.
    counts: Option<Counts>,
    /// Whether the target was typed with just the area of the pieces, which rounded numbers hardly ever give.
    has_typed_area: bool,
}

impl AsTyped {
    /// A target that was made from `puzzle`, which stands for `typed`, is made again.
    fn new(typed: &Puzzle, puzzle: &Puzzle, target: &Target, some: bool, watch: &Watch) -> Self {
        let exact = typed.clone().with_precision(0.0);
        let is_made_by = |make: fn(&Puzzle) -> Option<Target>| {
            make(puzzle).is_some_and(|made| made.shape() == target.shape())
        };
        let maker = [Puzzle::home, Puzzle::square]
            .into_iter()
            .filter(|_| typed.precision().is_some())
            .find(|&make| is_made_by(make));
        let shape = maker
            .and_then(|make| make(&exact))
            .map_or_else(|| target.shape().clone(), |made| made.shape().clone());
        let target = target.with_shape(shape).at(Precision::Exact);
        let has_area = target.shape().area() == exact.area();
        let counts = match some || target.has_gaps() || has_area {
            true => prompt_count(&exact, &target, some, watch),
            false => Some(Counts::of_nothing(1)),
        };
        Self { puzzle: exact, target, counts, has_typed_area: has_area && maker.is_none() }
    }

    fn may_be_meant(&self) -> bool {
        self.counts
            .as_ref()
            .is_some_and(|counts| self.has_typed_area || !counts.complete || !counts.tilings.is_zero())
    }

    fn has_counts(&self, other: &Counts) -> bool {
        self.counts.as_ref().is_some_and(|own| {
            own.complete
                && other.complete
                && (&own.distinct, &own.tilings, &own.labelled)
                    == (&other.distinct, &other.tilings, &other.labelled)
        })
    }

    /// Pieces that leave cracks as they lie in their file have another outline when taken exactly.
    fn agrees_with(&self, other: &Counts, target: &Target) -> bool {
        self.has_counts(other) && self.target.shape().sides().count() == target.shape().sides().count()
    }

    fn has_solutions(&self) -> bool {
        self.counts.as_ref().is_some_and(|counts| !counts.tilings.is_zero())
    }

    fn settled(mut self, doubt: Option<String>) -> Settled {
        let notes = doubt.iter().map(|doubt| format!("the numbers are taken exactly, but {doubt}")).collect();
        self.puzzle.rounding.doubt = doubt;
        Settled { puzzle: self.puzzle, target: self.target, notes }
    }

    fn note(&self) -> Option<String> {
        let counts = self.counts.as_ref().filter(|counts| counts.complete)?;
        let note = format!(
            "taken exactly (`precision = 0`), the numbers give {}",
            counted(&counts.distinct, "solution")
        );
        let [ours, theirs] =
            [self.puzzle.area(), self.target.shape().area()].map(|area| area.to_f64() as f32);
        Some(match counts.tilings.is_zero() && (theirs / ours - 1.0).abs() > OTHER_AREA {
            true => format!("{note}, since the target's area is {theirs} and the pieces' is {ours}"),
            false => note,
        })
    }
}
