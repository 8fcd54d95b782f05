//! A kit, a lesson or a file for a laser cutter.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::json;
use stomakhion::diagram::{Cutter, Language, Scene, to_pdf};
use stomakhion::sheets::{Choice, Chosen, CutFile, Hints, Kit, Lesson};
use stomakhion::silhouette::{Drawing, Matcher};
use stomakhion::solver::Watch;
use stomakhion::{Puzzle, Solver, Target, catalogue, kit, names};

use crate::{Outcome, Tell};

const PREVIEWED_PAGES: usize = 6;
/// In millimetres. A cutter's own lines are too fine to see in a small picture.
const PREVIEWED_LINE: f64 = 1.0;

#[derive(Deserialize)]
pub(crate) struct Request {
    product: Product,
    figures: Vec<Figure>,
    hints: usize,
    /// In millimetres, or else the usual one.
    size: Option<f64>,
    paper: String,
    language: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Product {
    Kit,
    Shapes,
    Areas,
    Counting,
    Svg,
    Dxf,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Figure {
    BuiltIn {
        name: String,
    },
    /// A drawing of the pieces, as the page saves one.
    Own {
        title: String,
        svg: String,
    },
}

impl Figure {
    fn target(&self, puzzle: &Puzzle) -> Outcome<Target> {
        match self {
            Self::BuiltIn { name } => {
                let target = if name == "square" { puzzle.square() } else { catalogue::target(name) };
                Ok(target.ok_or_else(|| format!("there is no figure {name:?}"))?)
            }
            Self::Own { title, svg } => {
                let found = Matcher::new(puzzle).find(&Drawing::read(svg.as_bytes())?);
                Ok(found.map_err(|miss| format!("{title}: {miss}"))?.target().clone().with_title(title))
            }
        }
    }
}

impl Request {
    /// Tells of the first pages as pictures, and gives the file.
    pub(crate) fn run(self, tell: Tell<'_>) -> Outcome<Vec<u8>> {
        let puzzle = catalogue::stomakhion();
        let mut chosen = Vec::new();
        for figure in &self.figures {
            let (target, choice) = (figure.target(&puzzle)?, Choice::new());
            let choice = if self.hints > 0 { choice.hints(Hints::Count(self.hints)) } else { choice };
            let solution = choice.pick(&Solver::new(&puzzle, &target).answer(choice.numbering())?)?;
            chosen.push((target, solution));
        }
        let lesson = |lesson| -> Outcome<Vec<Scene>> {
            let (pages, key) = self.kit(&puzzle, &chosen)?.lesson(lesson, &Watch::new())?;
            Ok([pages, key].concat())
        };
        let (mut notes, mut pictures) = (Vec::new(), None);
        let pages = match self.product {
            Product::Kit => self.kit(&puzzle, &chosen)?.booklet(true)?,
            Product::Shapes => lesson(Lesson::Shapes)?,
            Product::Areas => lesson(Lesson::Areas)?,
            Product::Counting => lesson(Lesson::Counting)?,
            Product::Svg | Product::Dxf => {
                let (target, solution) = chosen.first().ok_or("choose a figure for the tray")?;
                // The pieces fit the pages that this screen prints.
                let file = CutFile::new(&solution.arrangement, self.kit(&puzzle, &[])?.true_size()).tray(
                    target.shape(),
                    CutFile::USUAL_CLEARANCE,
                    "",
                );
                notes.extend(file.thin_tips().first().map(ToString::to_string));
                pictures = Some(file.sheets(&Cutter::default().line_width(PREVIEWED_LINE))?);
                file.sheets(&Cutter::default())?
            }
        };
        let missing = String::from_iter(BTreeSet::from_iter(pages.iter().flat_map(Scene::missing_glyphs)));
        let previews = Vec::from_iter(
            pictures.as_ref().unwrap_or(&pages).iter().take(PREVIEWED_PAGES).map(Scene::to_svg),
        );
        tell(json!({ "previews": previews, "pages": pages.len(), "notes": notes, "missing": missing }));
        Ok(match self.product {
            Product::Svg => pages[0].to_svg().into_bytes(),
            Product::Dxf => pages[0].to_dxf().into_bytes(),
            _ => to_pdf(&pages)?,
        })
    }

    fn kit<'a>(&self, puzzle: &'a Puzzle, chosen: &[(Target, Chosen)]) -> Outcome<Kit<'a>> {
        let language: Language = self.language.parse()?;
        let mut challenges = Vec::new();
        for (target, solution) in chosen {
            challenges.push(solution.challenge()?.title(&names::of_target(target, &language)));
        }
        let kit = kit::of(puzzle, challenges, &language).paper(self.paper.parse()?);
        Ok(self.size.into_iter().fold(kit, Kit::size))
    }
}
