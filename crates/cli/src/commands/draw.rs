//! `draw`: one picture.

use std::path::PathBuf;

use clap::Args;
use stomakhion::sheets::Figure;

use crate::args::hints::HintsOption;
use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::loading::drawings::DrawingOptions;
use crate::loading::inputs::PuzzleOption;
use crate::loading::subject::Subject;
use crate::output::figures::FigureOptions;
use crate::output::picture::Format;
use crate::output::terminal::note;
use stomakhion_text::{counted, grouped};

/// Draw a solution, a silhouette, some hints or the pieces
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion draw --number 137 --theme ivory -o square.png
  stomakhion draw rhombus --silhouette -o rhombus.svg
  stomakhion draw --hints unique --labels -o riddle.pdf
  stomakhion draw --pieces --grid --labels -o pieces.svg")]
pub(crate) struct Draw {
    /// A built-in name, a target or drawing, or a saved arrangement [default: the shape that the pieces make]
    target: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    #[command(flatten)]
    drawing: DrawingOptions,
    /// Draw this solution [default: 1]
    #[arg(long, short, value_name = "N")]
    number: Option<usize>,
    #[command(flatten)]
    hints: HintsOption,
    /// Draw only the shape
    #[arg(long, conflicts_with_all = ["number", "hints"])]
    silhouette: bool,
    /// Draw the pieces as they lie in their file
    #[arg(long, conflicts_with_all = ["target", "number", "hints", "silhouette"])]
    pieces: bool,
    /// Save as .svg, .png or .pdf [default: draw in the terminal]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    figure: FigureOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl Draw {
    pub(crate) fn run(self) -> Outcome {
        self.output.as_deref().map(Format::required).transpose()?;
        let figure = self.subject()?;
        match &self.output {
            Some(path) => {
                self.figure.save(path, &figure)?;
                note(format_args!("Wrote {}", path.display()));
            }
            None => self.figure.show(&figure)?,
        }
        Ok(Status::Yes)
    }

    fn subject(&self) -> Outcome<Figure> {
        if self.pieces {
            return Ok(Figure::pieces(&self.puzzle.load()?));
        }
        let subject = Subject::load(&self.puzzle, &self.drawing, self.target.as_deref(), &self.search)?;
        let target = &subject.problem.target;
        if self.silhouette {
            return Ok(Figure::silhouette(target.shape()));
        }
        let chosen =
            subject.choose(&self.search, self.number, self.hints.hints).map_err(|failure| match failure {
                Failure::Message(Status::No, why) => {
                    Failure::Message(Status::No, format!("{why} --silhouette draws the shape alone."))
                }
                other => other,
            })?;
        if let (Some(hints), Some((number, of))) = (&chosen.hints, chosen.rank) {
            note(format_args!(
                "Showing {} of solution {number} of {}.",
                counted(hints.len(), "piece"),
                grouped(of)
            ));
        }
        Ok(chosen.figure(target))
    }
}
