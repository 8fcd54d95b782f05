//! Reaches the verdict on one file.

use std::path::Path;
use std::time::Duration;

use stomakhion::exact::Point;
use stomakhion::silhouette::{Drawing, Matcher};
use stomakhion::solver::{Count, Difficulty, Obstacle, SearchError, Watch};
use stomakhion::{Arrangement, Puzzle, Solver, Target};

use super::finding::{Evidence, Figure, Finding, Piece, Ring, Verdict};
use crate::exit::{Failure, Outcome};
use crate::files::stem;
use crate::loading::drawings::{self, DrawingOptions};
use crate::loading::inputs::PuzzleOption;
use crate::problem::Problem;

pub(super) struct Judge<'a> {
    /// The pieces for a drawing. An exact target may name its own.
    pub(super) puzzle: Puzzle,
    pub(super) puzzle_option: &'a PuzzleOption,
    pub(super) drawing: &'a DrawingOptions,
    pub(super) flips: bool,
    pub(super) is_pictured: bool,
    pub(super) time_limit: Duration,
}

impl Judge<'_> {
    pub(super) fn judge(&self, path: &Path, batch: &Watch) -> Finding {
        let watch = batch.with_time_limit(self.time_limit);
        let finding = if batch.is_stopped() {
            Ok(Finding::new(path, Verdict::Undecided, "the check was interrupted before this file"))
        } else if path.is_dir() {
            Err(Failure::in_file(path, "this folder holds no SVG, PNG, JPEG or TOML file"))
        } else if drawings::is_drawing(path) {
            self.drawing(path, &watch)
        } else {
            self.exact(path, &watch)
        };
        finding.unwrap_or_else(|failure| Finding::unreadable(path, failure))
    }

    fn drawing(&self, path: &Path, watch: &Watch) -> Outcome<Finding> {
        let drawing = self.drawing.read(path)?;
        let mut evidence = Evidence::new(&self.puzzle, &drawing, true);
        let mut notes = drawing.notes().to_vec();
        let finding = match self.drawing.matcher(&self.puzzle, watch).flips(self.flips).find(&drawing) {
            Ok(found) => {
                let target = found.target().clone().with_name(stem(path));
                let solver = Solver::new(&self.puzzle, &target).flips(self.flips).watch(watch);
                let place = |point: &Point| found.on_drawing(point);
                let figure = figure(&solver, &self.puzzle, &target, found.arrangement(), &place);
                let figure = figure.map_err(|error| Failure::in_file(path, error))?;
                let figure = Figure { deviation: found.deviation(), outline: found.corrected(), ..figure };
                evidence.places = figure.pieces.iter().map(|piece| Some(piece.points.clone())).collect();
                notes.extend(drawings::several_figures(&drawing));
                let finding = if found.is_within_rounding() {
                    Finding::new(path, Verdict::Solved, "the pieces fill it, to within rounding")
                } else {
                    let change = drawings::percent(found.deviation());
                    Finding::new(
                        path,
                        Verdict::Close,
                        format_args!("the pieces fill a figure within {change} of it"),
                    )
                };
                Finding { figure: Some(figure), ..finding }
            }
            Err(miss) => {
                evidence.places = miss.partial().to_vec();
                evidence.fault.extend(miss.corner());
                let verdict = if miss.is_exhausted() { Verdict::Impossible } else { Verdict::Undecided };
                Finding::new(path, verdict, drawings::why_not(&drawing, &miss))
            }
        };
        Ok(Finding { notes, figures: drawing.figures().to_vec(), evidence: Some(evidence), ..finding })
    }

    fn exact(&self, path: &Path, watch: &Watch) -> Outcome<Finding> {
        let Problem { puzzle, target } = self.puzzle_option.exact_problem(Some(path))?;
        let solver = Solver::new(&puzzle, &target).flips(self.flips).watch(watch);
        let drawn = Drawing::of_shape(target.shape());
        let mut evidence = Evidence::new(&puzzle, &drawn, false);
        let finding = solver.any().and_then(|found| match found {
            Some(any) => {
                // Which solution comes first may depend on the threads; which is number 1 does not.
                let first = solver.prompt_solutions().ok().flatten().and_then(|solutions| solutions.get(1));
                let arrangement = first.unwrap_or(any);
                evidence.places = arrangement
                    .pieces()
                    .iter()
                    .map(|piece| Some(downward(piece.outline().corners())))
                    .collect();
                let figure = figure(&solver, &puzzle, &target, &arrangement, &Point::to_f64)?;
                Ok(Finding {
                    figure: Some(figure),
                    ..Finding::new(path, Verdict::Solved, "the pieces fill it exactly")
                })
            }
            None => {
                let obstacle = solver.obstacle().ok().flatten().unwrap_or(Obstacle::Exhausted);
                match &obstacle {
                    Obstacle::Corner { at, .. } => evidence.fault = downward(std::slice::from_ref(at)),
                    Obstacle::Side { ends } => evidence.fault = downward(&ends[..]),
                    Obstacle::Part { index, .. } => {
                        evidence.fault = downward(target.shape().parts()[*index].outline())
                    }
                    Obstacle::Exhausted => evidence.places = self.partial_filling(&puzzle, &drawn, watch),
                    _ => {}
                }
                Ok(Finding::new(path, Verdict::Impossible, obstacle))
            }
        });
        match finding {
            Ok(finding) => Ok(finding),
            Err(error @ SearchError::Stopped) => Ok(Finding::new(path, Verdict::Undecided, error)),
            Err(error) => Err(Failure::in_file(path, error)),
        }
        .map(|finding| Finding { evidence: Some(evidence), ..finding })
    }

    /// Only for the picture: the verdict is the exact solver's.
    fn partial_filling(&self, puzzle: &Puzzle, drawn: &Drawing, watch: &Watch) -> Vec<Option<Ring>> {
        if !self.is_pictured {
            return Vec::new();
        }
        let attempt = Matcher::new(puzzle).flips(self.flips).tolerance(0.0).watch(watch).find(drawn);
        attempt.err().map(|miss| miss.partial().to_vec()).unwrap_or_default()
    }
}

/// All that is worth knowing of a solved target, as if it were drawn exactly.
fn figure(
    solver: &Solver,
    puzzle: &Puzzle,
    target: &Target,
    arrangement: &Arrangement,
    place: &dyn Fn(&Point) -> [f64; 2],
) -> Result<Figure, SearchError> {
    let mut counts = solver.count()?;
    // A count that was cut short may not have reached the solution in hand.
    for count in [&mut counts.distinct, &mut counts.tilings, &mut counts.labelled] {
        if !counts.complete && count.is_zero() {
            *count = Count::from(1);
        }
    }
    let unique = if counts.distinct == 1 { counts.complete.then_some(true) } else { Some(false) };
    let solutions = counts.complete.then(|| solver.prompt_solutions().ok().flatten()).flatten();
    let (shape, difficulty) = (target.shape(), Difficulty::of(puzzle, target));
    let pieces = arrangement.pieces().iter().map(|piece| Piece {
        name: piece.name().to_owned(),
        flipped: piece.is_flipped(),
        points: piece.outline().corners().iter().map(place).collect(),
    });
    Ok(Figure {
        deviation: 0.0,
        counts,
        unique,
        forced: solutions.map(|solutions| solutions.forced()),
        parts: shape.parts().len(),
        holes: shape.parts().iter().map(|part| part.holes().len()).sum(),
        pinches: shape.pinches().iter().map(place).collect(),
        difficulty: difficulty.grade(),
        difficulty_score: difficulty.score(),
        pieces: pieces.collect(),
        target: target.clone(),
        outline: Drawing::of_shape(shape),
    })
}

impl Evidence {
    fn new(puzzle: &Puzzle, drawing: &Drawing, is_drawing: bool) -> Self {
        Self {
            puzzle: puzzle.clone(),
            is_drawing,
            outline: drawing.rings().to_vec(),
            places: Vec::new(),
            fault: Vec::new(),
        }
    }
}

fn downward(points: &[Point]) -> Ring {
    points.iter().map(Point::to_f64).map(|[x, y]| [x, -y]).collect()
}
