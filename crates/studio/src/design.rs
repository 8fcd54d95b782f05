//! The verdict on a design, and the figures that are like it.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::json;
use stomakhion::silhouette::{CheckReport, Checker, Drawing, Fitter, Suggestion, Verdict};
use stomakhion::solver::{Counts, PlacedPiece, Watch};
use stomakhion::{Arrangement, Puzzle, Solver, Target, catalogue};

use crate::{Outcome, Tell};

const SUGGESTIONS: usize = 4;
/// An outline with more corners is a picture, for which fitting does better than moving corners.
const MOST_PLAIN_CORNERS: usize = 60;

type Ring = Vec<[f64; 2]>;

#[derive(Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub(crate) enum Request {
    /// The file is a drawing or a picture.
    CheckDrawing,
    /// The file is an exact target.
    CheckTarget,
    /// The file is an offer's target, which is to bear this title.
    Name { title: String },
}

/// What is known so far. Points are the design's own, with y downward.
#[derive(Default, Serialize)]
struct Findings {
    outline: Vec<Ring>,
    verdict: Option<Verdict>,
    proved: bool,
    reason: String,
    notes: Vec<String>,
    /// How many separate figures the file seems to hold, if several.
    figures: usize,
    /// The figure that the verdict is about.
    figure: Option<Offer>,
    suggestions: Vec<Offer>,
}

/// A figure that the pieces make.
#[derive(Serialize)]
struct Offer {
    /// In the puzzle's order and units.
    pieces: Vec<Ring>,
    /// Where it lies on the design.
    outline: Vec<Ring>,
    overlap: Option<f64>,
    /// The distinct solutions in digits, which is a lower bound unless the count is `complete`.
    solutions: String,
    complete: bool,
    toml: String,
}

impl Offer {
    fn new(target: &Target, arrangement: &Arrangement, outline: &Drawing, counts: &Counts) -> Self {
        let ring = |piece: &PlacedPiece| {
            piece
                .outline()
                .corners()
                .iter()
                .rev()
                .map(|corner| corner.to_f64())
                .map(|[x, y]| [x, -y])
                .collect()
        };
        Self {
            pieces: arrangement.pieces().iter().map(ring).collect(),
            outline: outline.rings().to_vec(),
            overlap: None,
            solutions: counts.distinct.to_string(),
            complete: counts.complete,
            toml: target.clone().with_name("figure").with_puzzle("stomakhion").to_toml(),
        }
    }

    fn suggested(it: &Suggestion) -> Self {
        Self { overlap: Some(it.overlap), ..Self::new(&it.target, &it.arrangement, &it.outline, &it.counts) }
    }
}

impl Findings {
    fn take(&mut self, report: &CheckReport) {
        self.figure =
            report.figure.as_ref().map(|it| Offer::new(&it.target, &it.arrangement, &it.outline, &it.counts));
        (self.verdict, self.proved, self.figures) =
            (Some(report.verdict), report.proved, report.figures.len());
        (self.outline, self.reason, self.notes) =
            (report.outline.clone(), report.reason.clone(), report.notes.clone());
    }
}

impl Request {
    pub(crate) fn run(self, file: &[u8], tell: Tell<'_>) -> Outcome<()> {
        let read_target = || Target::from_toml(&stomakhion_text::decode(file));
        match self {
            Self::CheckDrawing => check(&Drawing::read(file)?, None, tell),
            Self::CheckTarget => {
                let target = read_target()?;
                if let Some(other) = target.puzzle().filter(|&name| name != "stomakhion") {
                    return Err(
                        format!("it is a target for {other:?}; the studio has only the stomakhion").into()
                    );
                }
                check(&Drawing::of_shape(target.shape()), Some(&target), tell)
            }
            Self::Name { title } => {
                tell(json!(read_target()?.with_name(title).to_toml()));
                Ok(())
            }
        }
    }
}

fn check(drawing: &Drawing, target: Option<&Target>, tell: Tell<'_>) -> Outcome<()> {
    let puzzle = catalogue::stomakhion();
    let findings = Mutex::new(Findings::default());
    let update = |change: &dyn Fn(&mut Findings)| {
        let mut findings = findings.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut findings);
        tell(json!(*findings));
    };
    update(&|findings| findings.outline = drawing.rings().to_vec());

    let is_plain = drawing.rings().iter().map(Vec::len).sum::<usize>() <= MOST_PLAIN_CORNERS;
    let on_verdict = |report: &CheckReport| update(&|findings| findings.take(report));
    let on_suggestion =
        |it: &Suggestion| update(&|findings| findings.suggestions = vec![Offer::suggested(it)]);
    let checker = Checker::new(&puzzle)
        .suggestions(if is_plain { SUGGESTIONS } else { 0 })
        .on_verdict(&on_verdict)
        .on_suggestion(&on_suggestion);
    let report = match target {
        Some(target) => checker.check_target(target)?,
        None => checker.check_drawing(drawing)?,
    };
    let is_another = |it: &&Suggestion| {
        report.figure.as_ref().is_none_or(|own| own.target.shape().motions_onto(it.target.shape()).is_empty())
    };
    update(&|findings| {
        findings.take(&report);
        findings.suggestions = report.suggestions.iter().filter(is_another).map(Offer::suggested).collect();
    });
    if report.figure.is_none() && report.suggestions.is_empty() {
        let offers = fitted(&puzzle, drawing)?;
        let mut findings = findings.into_inner().unwrap_or_else(PoisonError::into_inner);
        findings.suggestions = offers;
        tell(json!(findings));
    }
    Ok(())
}

fn fitted(puzzle: &Puzzle, drawing: &Drawing) -> Outcome<Vec<Offer>> {
    let mut offers = Vec::new();
    for fit in Fitter::new(puzzle).variants(SUGGESTIONS).fit(drawing)?.variants {
        let figure = &fit.figure;
        let counts =
            Solver::new(puzzle, figure.target()).watch(&Watch::new().with_usual_work_limit()).count()?;
        let offer = Offer::new(figure.target(), figure.arrangement(), &figure.corrected(), &counts);
        offers.push(Offer { overlap: Some(fit.overlap), ..offer });
    }
    Ok(offers)
}
