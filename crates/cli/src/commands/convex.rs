//! `convex`: every convex shape that the pieces make on their grid.

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;
use stomakhion::exact::Number;
use stomakhion::sheets::{Figure, Gallery, Style};
use stomakhion::solver::{Census, ConvexShape, ConvexShapes, Count, Counts, Watch};
use stomakhion::{Puzzle, Target, catalogue};

use crate::args::search::{SearchOptions, search_failure};
use crate::exit::{Failure, Outcome, Status};
use crate::loading::inputs::PuzzleOption;
use crate::output::picture::{Format, PaperOption, PictureOptions};
use crate::output::terminal::{note, outln, print_json};
use crate::{files, interrupt};
use stomakhion_text::{capitalised, counted, grouped};

const SHAPES_TO_A_SHEET: usize = 700;
const SCOPE: &str = "Shapes that need a piece off the grid are not searched.";

/// Find every convex shape that the pieces can make on their grid
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion convex --puzzle tangram -o tangram.svg
  stomakhion convex --puzzle stomakhion-11 --json
  stomakhion convex --max-sides 4 --save shapes")]
#[command(mut_arg("puzzle", |arg| arg.help("The pieces: a built-in name or a file [default: stomakhion]")))]
pub(crate) struct Convex {
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Leave out shapes with more sides than this
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(3..))]
    max_sides: Option<u16>,
    /// Draw the catalogue, as .svg, .png or .pdf
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each shape into this folder, as a target
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Print one JSON object for each shape
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    paper: PaperOption,
    #[command(flatten)]
    search: SearchOptions,
}

/// A shape under its name: `5-12` is the twelfth with five sides.
struct Entry<'a> {
    name: String,
    shape: &'a ConvexShape,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    sides: usize,
    points: Vec<[Coordinate; 2]>,
    /// Its `complete` speaks of the whole census.
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Coordinate {
    Whole(i64),
    Decimal(f64),
}

impl Convex {
    pub(crate) fn run(self) -> Outcome {
        self.output.as_deref().map(Format::required).transpose()?;
        let puzzle = self.puzzle.load()?;
        let census = self.take(&puzzle)?;
        let entries = entries(&census.shapes);
        if self.json {
            entries.iter().try_for_each(|entry| print_json(&entry.line(census.complete)))?;
        } else {
            self.tabulate(&puzzle, &census)?;
        }
        let say = |message| {
            if !self.json {
                return outln!("{message}");
            }
            note(message);
            Ok(())
        };
        say(SCOPE)?;
        if !census.complete {
            say("INCOMPLETE: the census was stopped, so shapes are missing and their names will change.")?;
        }
        if let Some(folder) = &self.save {
            self.save_targets(folder, &puzzle, &entries)?;
        }
        if let Some(path) = self.output.as_deref().filter(|_| !entries.is_empty()) {
            self.draw(path, &puzzle, &entries, census.complete)?;
        }
        Ok(if census.complete { Status::Yes } else { interrupt::cut_short() })
    }

    fn take(&self, puzzle: &Puzzle) -> Outcome<ConvexShapes> {
        let census = Census::new(puzzle).flips(self.search.flips());
        let census = self.max_sides.map(usize::from).into_iter().fold(census, Census::max_sides);
        let describe = |watch: &Watch| {
            format!("{} shapes found, {} outlines tried", grouped(watch.found()), grouped(watch.positions()))
        };
        let found = self.search.effort.watched_showing(describe, |watch| census.watch(watch).run())?;
        found.map_err(|error| search_failure(puzzle.name(), &error))
    }

    fn tabulate(&self, puzzle: &Puzzle, census: &ConvexShapes) -> Outcome<()> {
        let limit = self.max_sides.map(|most| format!(" of at most {most} sides")).unwrap_or_default();
        let pieces = counted(puzzle.pieces().len(), "piece");
        outln!(
            "Convex shapes{limit} from the {pieces} of {}, on their grid. {}",
            puzzle.name(),
            self.search.rules()
        )?;
        let row = |sides: &str, shapes: &[ConvexShape]| {
            let solutions: Count = shapes.iter().map(|shape| &shape.counts.distinct).sum();
            outln!("  {sides:>5} {:>8} {:>20}", grouped(shapes.len()), grouped(solutions))
        };
        outln!("  sides   shapes   distinct solutions")?;
        for alike in census.shapes.chunk_by(|a, b| sides(a) == sides(b)) {
            row(&sides(&alike[0]).to_string(), alike)?;
        }
        row("all", &census.shapes)
    }

    fn save_targets(&self, folder: &Path, puzzle: &Puzzle, entries: &[Entry]) -> Outcome<()> {
        // A set of the user's own goes into the folder too, so that the targets can name it.
        let set = if catalogue::is_built_in(puzzle) {
            puzzle.name()
        } else {
            files::write(&folder.join("pieces/pieces.toml"), puzzle.to_toml().as_bytes())?;
            "pieces/pieces.toml"
        };
        for target in entries.iter().map(|entry| entry.target().with_puzzle(set)) {
            files::write(&folder.join(format!("{}.toml", target.name())), target.to_toml().as_bytes())?;
        }
        note(format_args!("Wrote {} into {}", counted(entries.len(), "target"), folder.display()));
        Ok(())
    }

    fn draw(&self, path: &Path, puzzle: &Puzzle, entries: &[Entry], is_complete: bool) -> Outcome<()> {
        let (shapes, pieces) =
            (counted(entries.len(), "convex shape"), counted(puzzle.pieces().len(), "piece"));
        let limit = self.max_sides.map(|most| format!(" of at most {most} sides")).unwrap_or_default();
        let opening = if is_complete { "The" } else { "An incomplete census:" };
        let subtitle = format!("{opening} {shapes}{limit} that {pieces} make on their grid");
        let solved = |entry: &Entry| {
            let target = entry.target();
            let solution = self.search.solver(puzzle, &target).any().ok().flatten();
            solution.map_or_else(
                || Figure::silhouette(target.shape()),
                |found| Figure::solved(target.shape(), &found),
            )
        };
        let sheet = |entries: &[Entry]| {
            let mut gallery = Gallery::new(self.picture.title_or(&capitalised(puzzle.name())), &subtitle);
            for alike in entries.chunk_by(|a, b| sides(a.shape) == sides(b.shape)) {
                gallery.section(&format!("{} sides", sides(alike[0].shape)));
                for (entry, figure) in alike.iter().zip(alike.par_iter().map(solved).collect::<Vec<_>>()) {
                    let solutions = counted(&entry.shape.counts.distinct, "solution");
                    gallery.push(figure, &format!("{}\n{solutions}", entry.name));
                }
            }
            gallery.sheet(self.paper.paper, Style::new(self.picture.theme))
        };
        let each = entries.len().div_ceil(entries.len().div_ceil(SHAPES_TO_A_SHEET));
        let sheets: Result<Vec<_>, _> = entries.chunks(each).map(sheet).collect();
        self.picture.save_pages(path, &sheets.map_err(|error| Failure::in_file(path, error))?)
    }
}

fn sides(shape: &ConvexShape) -> usize {
    shape.outline.corners().len()
}

fn entries(shapes: &[ConvexShape]) -> Vec<Entry<'_>> {
    let numbered = shapes.chunk_by(|a, b| sides(a) == sides(b)).flat_map(|alike| alike.iter().zip(1..));
    numbered.map(|(shape, number)| Entry { name: format!("{}-{number}", sides(shape)), shape }).collect()
}

impl Entry<'_> {
    fn target(&self) -> Target {
        Target::new(format!("convex-{}", self.name), (&self.shape.outline).into())
    }

    fn line(&self, is_complete: bool) -> Line<'_> {
        let coordinate = |number: &Number| match number.to_ratio() {
            Some((whole, 1)) => Coordinate::Whole(whole),
            _ => Coordinate::Decimal(number.to_f64()),
        };
        let corners = self.shape.outline.corners().iter();
        let points = corners.map(|corner| [&corner.x, &corner.y].map(coordinate)).collect();
        let mut counts = self.shape.counts.clone();
        counts.complete = is_complete;
        Line { name: &self.name, sides: sides(self.shape), points, counts }
    }
}
