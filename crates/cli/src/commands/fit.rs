//! `fit`: the figure that looks most like a picture.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use stomakhion::Puzzle;
use stomakhion::report::{self, words};
use stomakhion::sheets::{Figure, Style};
use stomakhion::silhouette::{self, Drawing, FitError, Fits, Fitter};

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::files::{self, stem};
use crate::interrupt;
use crate::loading::drawings::{self, SelectOption};
use crate::loading::inputs::PuzzleOption;
use crate::output::figure_files;
use crate::output::figures::show;
use crate::output::picture::{Format, PictureOptions, numbered};
use crate::output::terminal::{note, outln, print_json, warn};

/// Below this overlap a figure seldom looks like its picture.
const POOR: f64 = 0.7;

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion fit dog.svg
  stomakhion fit dog.png -o dog-fitted.png --save dog.toml
  stomakhion fit vase.svg crown.svg --symmetric --corners 10 --save figures/my.toml
  stomakhion fit dog.svg --variants 4 --effort 3 -o dogs.pdf")]
pub(crate) struct Fit {
    /// Silhouettes (SVG, PNG, JPEG, BMP, GIF or WebP), exact targets (TOML) or built-in targets
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Offer this many different figures; their files are numbered
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=24))]
    variants: u8,
    /// Only figures with an exact symmetry
    #[arg(long)]
    symmetric: bool,
    /// Only figures with at most this many corners
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(3..))]
    corners: Option<u16>,
    /// Only figures with just one solution
    #[arg(long)]
    unique: bool,
    /// Draw the figure's silhouette beside its pieces: .png, .svg or .pdf
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Keep the figure as a target (.toml) or a plain silhouette (.svg); may be given twice
    #[arg(long, value_name = "PATH")]
    save: Vec<PathBuf>,
    /// Print one JSON object for each figure
    #[arg(long)]
    json: bool,
    /// How long to search, as a multiple of the usual second or two
    #[arg(long, value_name = "N", default_value_t = 1.0, value_parser = effort, allow_hyphen_values = true)]
    #[arg(help_heading = "Search")]
    effort: f64,
    /// Another number gives other figures
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Search")]
    seed: u64,
    /// Fit the picture as it is, without closing eyes and thin gaps
    #[arg(long, help_heading = "Drawings")]
    keep_gaps: bool,
    #[command(flatten)]
    select: SelectOption,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    style: PictureOptions,
}

fn effort(typed: &str) -> Result<f64, String> {
    let (least, most) = Fitter::EFFORTS.into_inner();
    let effort = typed.parse().ok().filter(|effort| Fitter::EFFORTS.contains(effort));
    effort.ok_or_else(|| format!("give a number from {least} to {most}, such as 0.5 or 4"))
}

type Ring = Vec<[f64; 2]>;

#[derive(Serialize)]
struct Line<'a> {
    file: String,
    overlap: f64,
    variant: usize,
    corners: usize,
    solved: bool,
    closed: bool,
    complete: bool,
    pieces: Vec<Piece<'a>>,
    shape: Vec<Ring>,
}

#[derive(Serialize)]
struct Piece<'a> {
    name: &'a str,
    flipped: bool,
    points: Ring,
}

/// A picture, and where its results go.
struct Job<'a> {
    picture: &'a Path,
    output: Option<PathBuf>,
    save: Vec<PathBuf>,
}

impl Fit {
    pub(crate) fn run(mut self) -> Outcome {
        self.puzzle.take_selection(&mut self.select, &self.pictures);
        let jobs = self.jobs()?;
        if let [job] = &jobs[..] {
            return self.fit(job).map(|()| interrupt::unless_interrupted(Status::Yes));
        }
        let mut worst = Status::Yes;
        for job in jobs.iter().take_while(|_| !interrupt::has_happened()) {
            match self.fit(job) {
                // A bad file does not stop the rest.
                Err(Failure::Message(status, message)) => {
                    note(format_args!("error: {message}"));
                    worst = worst.max(status);
                }
                done => done?,
            }
        }
        Ok(interrupt::unless_interrupted(worst))
    }

    /// Refuses a wrong name before the search.
    fn jobs(&self) -> Outcome<Vec<Job<'_>>> {
        self.output.as_deref().map(Format::required).transpose()?;
        figure_files::check_names(&self.save)?;
        let job = |(index, picture)| {
            let own = |path: &PathBuf| {
                figure_files::names(path, &self.pictures, self.pictures.len() > 1).swap_remove(index)
            };
            Job { picture, output: self.output.as_ref().map(own), save: self.save.iter().map(own).collect() }
        };
        let jobs: Vec<Job> = self.pictures.iter().map(PathBuf::as_path).enumerate().map(job).collect();
        let paths = jobs.iter().flat_map(|job| job.output.iter().chain(&job.save));
        let outputs = paths.flat_map(|path| (1..=self.variants.into()).map(|number| self.name(path, number)));
        self.pictures.iter().for_each(|picture| files::protect(picture));
        files::refuse_clashes(outputs)?;
        Ok(jobs)
    }

    fn fit(&self, job: &Job) -> Outcome<()> {
        let (puzzle, drawing) = if drawings::is_drawing(job.picture) {
            (self.puzzle.load(&self.search)?, self.select.read(job.picture)?)
        } else {
            let problem = self.puzzle.exact_problem(job.picture, &self.search)?;
            (problem.puzzle, Drawing::of_shape(problem.target.shape()))
        };

        let fitter = Fitter::new(&puzzle).closes_gaps(!self.keep_gaps);
        let fitter = fitter.seed(self.seed).effort(self.effort).variants(self.variants.into());
        let fitter =
            fitter.symmetric(self.symmetric).corners(self.corners.map(usize::from)).unique(self.unique);
        let (fits, was_stopped) = self.search.effort.watched_showing(
            |watch| format!("fitting: {:.0}%", 100.0 * watch.share_done()),
            |watch| (fitter.watch(watch).fit(&drawing), watch.is_stopped()),
        )?;
        let fits = fits.map_err(|error| {
            let name = job.picture.display();
            match error {
                FitError::NoneAsAsked | FitError::NoFigure if was_stopped => {
                    Failure::Message(interrupt::cut_short(), format!("{name}: {}", drawings::STOPPED))
                }
                FitError::NoneAsAsked => Failure::Message(Status::No, format!("{name}: {error}")),
                _ => Failure::in_file(job.picture, error),
            }
        })?;
        let remarks = fits.shape.notes().iter().cloned().chain(drawings::figures_note(&drawing));
        remarks.for_each(|remark| note(format_args!("{}: {remark}", job.picture.display())));

        // A closed pipe must not cost the files, nor a failed file the answer.
        let written = self.write(job, &puzzle, &fits);
        let printed = self.print(job.picture, &fits);
        written.and(printed)
    }

    fn name(&self, path: &Path, number: usize) -> PathBuf {
        if self.variants == 1 { path.to_owned() } else { numbered(path, number, self.variants.into()) }
    }

    fn write(&self, job: &Job, puzzle: &Puzzle, fits: &Fits) -> Outcome<()> {
        for (number, fit) in (1..).zip(&fits.variants) {
            let figure = &fit.figure;
            for path in job.save.iter().map(|path| self.name(path, number)) {
                let target = figure.target().clone().with_name(stem(&path));
                figure_files::save(&path, &target, &figure.corrected(), puzzle)?;
            }
        }
        let Some(path) = &job.output else { return Ok(()) };
        let pages = report::of_fits(puzzle, fits, self.style.title_or(&stem(job.picture)), self.style.theme);
        if Format::of(path) == Some(Format::Pdf) {
            return self.style.save_pages(path, &pages);
        }
        (1..).zip(&pages).try_for_each(|(number, page)| self.style.save(&self.name(path, number), page))
    }

    fn print(&self, picture: &Path, fits: &Fits) -> Outcome<()> {
        // An exact target has y upward.
        let sign = if drawings::is_drawing(picture) { 1.0 } else { -1.0 };
        let as_given = |ring: &Ring| ring.iter().map(|&[x, y]| [x, sign * y]).collect::<Ring>();
        if self.pictures.len() > 1 && !self.json {
            outln!("{}:", picture.display())?;
        }
        for (number, fit) in (1..).zip(&fits.variants) {
            if self.json {
                print_json(&Line {
                    file: picture.display().to_string(),
                    overlap: fit.overlap,
                    variant: number,
                    corners: corners(fit),
                    solved: fit.is_solution,
                    closed: fits.has_closed_gaps,
                    complete: fits.is_complete,
                    pieces: pieces(fit)
                        .into_iter()
                        .map(|it| Piece { points: as_given(&it.points), ..it })
                        .collect(),
                    shape: fits.shape.rings().iter().map(as_given).collect(),
                })?;
                continue;
            }
            if self.output.is_none() {
                let figure = Figure::solved(fit.figure.target().shape(), fit.figure.arrangement());
                show(&figure, Style::new(self.style.theme))?;
            }
            let label = if self.variants == 1 { String::new() } else { format!("Variant {number}. ") };
            outln!("{label}{}", words::summary(fit))?;
        }
        for caveat in words::caveats(fits) {
            if self.json { note(caveat) } else { outln!("{caveat}")? }
        }
        if fits.variants.len() < self.variants.into() {
            warn(format_args!(
                "only {} of the figures differed enough; more --effort finds more",
                fits.variants.len()
            ));
        }
        let first = &fits.variants[0];
        let is_mirrored = !first.is_solution && first.figure.target().shape().symmetries().len() > 1;
        if is_mirrored && self.variants == 1 && !self.symmetric {
            note("This figure is symmetric. Another may be more like the picture: try --variants 3.");
        }
        if first.overlap < POOR {
            warn(
                "this is a poor likeness; a bolder picture, with thicker limbs and fewer parts, fits better",
            );
        }
        Ok(())
    }
}

fn corners(fit: &silhouette::Fit) -> usize {
    fit.figure.target().shape().sides().count()
}

/// In the picture's own coordinates.
fn pieces(fit: &silhouette::Fit) -> Vec<Piece<'_>> {
    let figure = &fit.figure;
    let pieces = figure.arrangement().pieces().iter().map(|piece| Piece {
        name: piece.name(),
        flipped: piece.is_flipped(),
        points: piece.outline().corners().iter().map(|corner| figure.on_drawing(corner)).collect(),
    });
    pieces.collect()
}
