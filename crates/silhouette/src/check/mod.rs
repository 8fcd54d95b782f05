//! Whether the pieces can make a design, in how many ways, and if not, why.

mod figure;
mod report;

use stomakhion_exact::Point;
use stomakhion_solver::{Answer, Numbering, Obstacle, Puzzle, SearchError, Solver, Target, Watch};
use stomakhion_text::percent;

pub use figure::{Figure, FigurePiece};
pub use report::{CheckReport, Verdict};

use crate::drawing::Drawing;
use crate::geometry::Ring;
use crate::matching::Matcher;

/// Judges designs for a puzzle: drawings within a tolerance, and exact targets exactly.
///
/// ```
/// use stomakhion_silhouette::{Checker, Drawing, Verdict};
/// use stomakhion_solver::Puzzle;
///
/// let dominoes = Puzzle::from_toml("[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 3")?;
/// let drawing = Drawing::read(br#"<svg><path d="M10 10 L310 11 L309 210 L10 209 Z"/></svg>"#)?;
/// let report = Checker::new(&dominoes).check_drawing(&drawing)?;
///
/// assert_eq!(report.verdict, Verdict::Close);
/// assert_eq!(report.figure.unwrap().counts.tilings, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker<'a> {
    puzzle: &'a Puzzle,
    flips: bool,
    tolerance: f64,
    partial_filling: bool,
    watch: Watch,
}

impl<'a> Checker<'a> {
    /// A checker that allows flips, and has the matcher's default tolerance and no time limit.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let tolerance = Matcher::DEFAULT_TOLERANCE;
        Self { puzzle, flips: true, tolerance, partial_filling: false, watch: Watch::new() }
    }

    /// Whether a piece may be turned over.
    #[must_use]
    pub fn flips(self, flips: bool) -> Self {
        Self { flips, ..self }
    }

    /// The greatest [`deviation`](Figure::deviation) from a drawing to accept.
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// Whether to look for a partial filling of an exact target that has no solution and no single place at fault.
    /// That takes a second search, so it is off by default. It never changes the verdict.
    #[must_use]
    pub fn partial_filling(self, partial_filling: bool) -> Self {
        Self { partial_filling, ..self }
    }

    /// Lets `watch` stop the check. A compact outline that is near to no figure can take very long without one.
    ///
    /// A stop before the answer is known gives [`Verdict::Undecided`]. A figure found before it is still reported.
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    /// Looks for a figure near the drawing, and counts that figure's solutions.
    ///
    /// # Errors
    ///
    /// If the figure is beyond the solver's numbers or limits.
    pub fn check_drawing(&self, drawing: &Drawing) -> Result<CheckReport, SearchError> {
        let drawing = &self.matcher().interpret(drawing);
        let found = match self.matcher().find(drawing) {
            Ok(found) => found,
            Err(miss) => {
                let verdict = if miss.is_exhausted() { Verdict::Impossible } else { Verdict::Undecided };
                let reason = match drawing.figures_note() {
                    Some(note) => format!("{miss}; {note}"),
                    None => miss.to_string(),
                };
                let (filling, fault) = (miss.partial().to_vec(), miss.corner().into_iter().collect());
                return Ok(CheckReport { filling, fault, ..CheckReport::new(drawing, verdict, reason) });
            }
        };
        let mut report = if found.is_within_rounding() {
            CheckReport::new(drawing, Verdict::Solved, "the pieces fill it, to within rounding")
        } else {
            let reason = format!("the pieces fill a figure within {} of it", percent(found.deviation()));
            CheckReport::new(drawing, Verdict::Close, reason)
        };
        report.notes.extend(drawing.figures_note());

        let solver = self.solver(found.target());
        let place = |point: &Point| found.on_drawing(point);
        let figure = Figure::new(&solver, self.puzzle, found.target(), found.arrangement(), place)?;
        report.filling = figure.pieces.iter().map(|piece| Some(piece.points.clone())).collect();
        report.figure = Some(Figure { deviation: found.deviation(), outline: found.corrected(), ..figure });
        report.find_forced(&solver)?;
        Ok(report)
    }

    /// Solves the target exactly, so [`Verdict::Impossible`] is a proof.
    ///
    /// # Errors
    ///
    /// If the pieces or the target are beyond the solver's numbers or limits.
    pub fn check_target(&self, target: &Target) -> Result<CheckReport, SearchError> {
        let (solver, drawing) = (self.solver(target), Drawing::of_shape(target.shape()));
        let answer = match solver.answer(Numbering::IfPrompt) {
            Err(stop @ SearchError::Stopped) => {
                return Ok(CheckReport::new(&drawing, Verdict::Undecided, stop));
            }
            answer => answer?,
        };
        let arrangement = match answer.arrangement() {
            Ok(arrangement) => arrangement,
            Err(obstacle) => return Ok(self.impossible(target, &drawing, obstacle)),
        };
        let mut figure = Figure::new(&solver, self.puzzle, target, &arrangement, Point::to_f64)?;
        if let Answer::Numbered(solutions) = &answer {
            figure.forced = Some(solutions.forced());
        }
        let mut report = CheckReport {
            figure: Some(figure),
            filling: arrangement
                .pieces()
                .iter()
                .map(|piece| Some(y_down(piece.outline().corners())))
                .collect(),
            ..CheckReport::new(&drawing, Verdict::Solved, "the pieces fill it exactly")
        };
        report.find_forced(&solver)?;
        Ok(report)
    }

    fn impossible(&self, target: &Target, drawing: &Drawing, obstacle: &Obstacle) -> CheckReport {
        let mut report = CheckReport::new(drawing, Verdict::Impossible, obstacle.explained(self.puzzle));
        match obstacle {
            Obstacle::Corner { at, .. } => report.fault = y_down(std::slice::from_ref(at)),
            Obstacle::Side { ends } => report.fault = y_down(&ends[..]),
            Obstacle::Part { index, .. } => report.fault = y_down(target.shape().parts()[*index].outline()),
            Obstacle::Exhausted if self.partial_filling => {
                if let Err(miss) = self.matcher().tolerance(0.0).find(drawing) {
                    report.filling = miss.partial().to_vec();
                }
            }
            _ => {}
        }
        report
    }

    fn matcher(&self) -> Matcher<'a> {
        Matcher::new(self.puzzle).flips(self.flips).tolerance(self.tolerance).watch(&self.watch)
    }

    fn solver<'t>(&'t self, target: &'t Target) -> Solver<'t> {
        Solver::new(self.puzzle, target).flips(self.flips).watch(&self.watch)
    }
}

/// Exact points where [`Drawing::of_shape`] puts them.
fn y_down(points: &[Point]) -> Ring {
    points.iter().map(Point::to_f64).map(|[x, y]| [x, -y]).collect()
}
