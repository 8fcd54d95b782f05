//! The files that `check` writes: report pictures, exact figures and corrected outlines.

use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::diagram::Theme;
use stomakhion::report;
use stomakhion::silhouette::Verdict;
use stomakhion_text::counted;

use super::finding::{Checked, Finding};
use crate::exit::{Failure, Outcome, Status};
use crate::files::{self, stem};
use crate::output::figure_files::{self, names};
use crate::output::picture::{Format, PictureOptions};
use crate::output::terminal::{note, warn};

#[derive(Args)]
pub(super) struct SaveOptions {
    /// Draw the pieces over the outline, or what is at fault, and the suggestions: .png, .svg or .pdf
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Keep the exact figure (.toml) or the corrected outline (.svg); may be given twice
    #[arg(long, value_name = "PATH")]
    save: Vec<PathBuf>,
    /// Make --save keep this suggestion, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pick: Option<u8>,
    #[command(flatten)]
    picture: PictureOptions,
}

impl SaveOptions {
    pub(super) fn is_pictured(&self) -> bool {
        self.output.is_some()
    }

    /// The index of the suggestion for the terminal to draw, and its colours.
    pub(super) fn shown(&self) -> (usize, Theme) {
        (self.pick.map_or(0, |number| usize::from(number) - 1), self.picture.theme)
    }

    /// Refuses a wrong name before any slow work, and any name that would replace a design.
    pub(super) fn check(&self, designs: &[PathBuf], is_batch: bool, suggestions: usize) -> Outcome<()> {
        if let Some(pick) = self.pick.filter(|&pick| usize::from(pick) > suggestions) {
            return Err(Failure::bad_input(format_args!("--pick {pick} needs --suggestions {pick} or more")));
        }
        self.output.as_deref().map(Format::required).transpose()?;
        figure_files::check_names(&self.save)?;
        let outputs = self.output.iter().chain(&self.save).flat_map(|path| names(path, designs, is_batch));
        designs.iter().for_each(|design| files::protect(design));
        files::refuse_clashes(outputs)
    }

    /// A file that cannot be written is reported, and does not stop the others.
    pub(super) fn write(&self, designs: &[PathBuf], findings: &[Finding], is_batch: bool) -> Status {
        let each = |path| names(path, designs, is_batch).into_iter().zip(findings);
        let pictures =
            self.output.iter().flat_map(|path| each(path)).map(|(path, finding)| self.draw(&path, finding));
        let figures = self
            .save
            .iter()
            .flat_map(|path| each(path))
            .map(|(path, finding)| self.keep(&path, finding, is_batch));
        let failures = pictures.chain(figures).filter_map(Result::err);
        failures
            .inspect(|failure| note(format_args!("error: {failure}")))
            .fold(Status::Yes, |_, _| Status::BadInput)
    }

    fn draw(&self, path: &Path, finding: &Finding) -> Outcome<()> {
        let Some(Checked { report, puzzle, .. }) = finding.checked() else { return Ok(()) };
        let name = Path::new(&finding.file).file_name().unwrap_or_default().to_string_lossy();
        let figure = finding.figure_name.as_ref().map(|figure| format!("#{figure}")).unwrap_or_default();
        let title = format!("{name}{figure}: {}", report.verdict);
        self.picture
            .save(path, &report::of_check(puzzle, report, self.picture.title_or(&title), self.picture.theme))
    }

    /// A solved design needs no suggestion, so it is kept whatever was picked.
    fn keep(&self, path: &Path, finding: &Finding, is_batch: bool) -> Outcome<()> {
        let (file, offered) = (&finding.file, finding.suggestions());
        let picked = self.pick.filter(|_| finding.verdict() != Some(Verdict::Solved));
        let kept = match picked {
            Some(number) => offered.get(usize::from(number) - 1).map(|it| (&it.target, &it.outline)),
            None => finding.figure().map(|it| (&it.target, &it.outline)),
        };
        let (Some((target, outline)), Some(checked)) = (kept, finding.checked()) else {
            let why = match (picked, offered.len()) {
                (_, 0) => format!("no figure was found for {file}"),
                (None, _) => format!("no figure was found for {file}; --pick 1 keeps the best suggestion"),
                (Some(_), count) => format!("{file} has only {}", counted(count, "suggestion")),
            };
            if !is_batch || picked.is_some() {
                warn(format_args!("{} was not written, as {why}", path.display()));
            }
            return Ok(());
        };
        let name = if target.name().is_empty() { stem(Path::new(file)) } else { target.name().to_owned() };
        figure_files::save(path, &target.clone().with_name(name), outline, &checked.puzzle)
    }
}
