//! The files that `check` writes: report pictures, exact figures and corrected outlines.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::sheets::Report;

use super::finding::{Checked, Finding};
use super::print;
use crate::exit::{Outcome, Status};
use crate::files;
use crate::files::stem;
use crate::output::figure_files;
use crate::output::picture::{Format, PictureOptions};
use crate::output::terminal::{note, warn};

#[derive(Args)]
pub(super) struct SaveOptions {
    /// Draw the pieces over the outline, or what is at fault: .png, .svg or .pdf
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Keep the exact figure (.toml) or the corrected outline (.svg); may be given twice
    #[arg(long, value_name = "PATH")]
    save: Vec<PathBuf>,
    #[command(flatten)]
    picture: PictureOptions,
}

impl SaveOptions {
    pub(super) fn is_pictured(&self) -> bool {
        self.output.is_some()
    }

    /// Refuses a wrong name before any slow work, and any name that would replace a design.
    pub(super) fn check(&self, designs: &[PathBuf], is_batch: bool) -> Outcome<()> {
        self.output.as_deref().map(Format::required).transpose()?;
        figure_files::check_names(&self.save)?;
        let outputs = self.output.iter().chain(&self.save).flat_map(|path| names(path, designs, is_batch));
        figure_files::refuse_replacing(designs, outputs)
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
            .map(|(path, finding)| save(&path, finding, is_batch));
        let failures = pictures.chain(figures).filter_map(Result::err);
        failures
            .inspect(|failure| note(format_args!("error: {failure}")))
            .fold(Status::Yes, |_, _| Status::BadInput)
    }

    fn draw(&self, path: &Path, finding: &Finding) -> Outcome<()> {
        let Some(Checked { report, puzzle, .. }) = finding.checked() else { return Ok(()) };
        let name = Path::new(&finding.file).file_name().unwrap_or_default().to_string_lossy();
        let title = format!("{name}: {}", report.verdict);
        let mut remarks = vec![format!("Verdict: {}.", report.reason)];
        remarks.extend(print::details(finding).iter().map(|(label, text)| format!("{label}: {text}.")));
        let sheet = Report::new(puzzle, &report.outline).placing(&report.filling).marking(&report.fault);
        self.picture.save(path, &sheet.picture(self.picture.theme, self.picture.title_or(&title), &remarks))
    }
}

fn save(path: &Path, finding: &Finding, is_batch: bool) -> Outcome<()> {
    let (Some(figure), Some(checked)) = (finding.figure(), finding.checked()) else {
        if !is_batch {
            warn(format_args!(
                "{} was not written, as no figure was found for {}",
                path.display(),
                finding.file
            ));
        }
        return Ok(());
    };
    let name =
        if checked.is_drawing { stem(Path::new(&finding.file)) } else { figure.target.name().to_owned() };
    figure_files::save(path, &figure.target.clone().with_name(name), &figure.outline, &checked.puzzle)
}

/// In a batch `out/report.png` becomes `out/report-cat.png`, `out/report-fox.png` and so on.
fn names(path: &Path, designs: &[PathBuf], is_batch: bool) -> Vec<PathBuf> {
    if !is_batch {
        return vec![path.to_owned()];
    }
    let (prefix, extension) = (stem(path), files::extension(path));
    let mut used = HashSet::new();
    let name = |design: &PathBuf| {
        let plain = stem(design);
        let mut choices =
            [plain.clone()].into_iter().chain((2_usize..).map(|number| format!("{plain}-{number}")));
        let own = choices.find(|choice| used.insert(choice.to_lowercase())).unwrap_or_default();
        path.with_file_name(format!("{prefix}-{own}.{extension}"))
    };
    designs.iter().map(name).collect()
}
