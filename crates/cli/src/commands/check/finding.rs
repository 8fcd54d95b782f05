//! What `check` has to say about one file.

use std::fmt::Display;
use std::path::Path;

use serde::Serialize;
use stomakhion::Puzzle;
use stomakhion::silhouette::{CheckReport, CheckedFigure, Suggestion, Verdict};

use crate::exit::Status;

#[derive(Serialize)]
pub(super) struct Finding {
    pub(super) file: String,
    /// Which of the file's figures this is, with `--each`.
    #[serde(rename = "figure", skip_serializing_if = "Option::is_none")]
    pub(super) figure_name: Option<String>,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body {
    Checked(Box<Checked>),
    /// The file never reached the checker. In JSON it has the fields that every report has.
    Unchecked {
        #[serde(serialize_with = "serialize_verdict")]
        verdict: Option<Verdict>,
        proved: bool,
        reason: String,
        suggestions: [String; 0],
        notes: [String; 0],
        figures: [String; 0],
    },
}

/// The checker's report, and what it was asked.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Checked {
    pub(super) report: CheckReport,
    #[serde(skip)]
    pub(super) puzzle: Puzzle,
}

impl Finding {
    pub(super) fn new(path: &Path, checked: Checked) -> Self {
        Self { file: path.display().to_string(), figure_name: None, body: Body::Checked(checked.into()) }
    }

    pub(super) fn undecided(path: &Path, reason: &str) -> Self {
        Self::unchecked(path, Some(Verdict::Undecided), reason)
    }

    /// `reason` may begin with the file's name, which is then not said twice.
    pub(super) fn unreadable(path: &Path, reason: impl Display) -> Self {
        let reason = reason.to_string();
        Self::unchecked(path, None, reason.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&reason))
    }

    fn unchecked(path: &Path, verdict: Option<Verdict>, reason: &str) -> Self {
        let body = Body::Unchecked {
            verdict,
            proved: false,
            reason: reason.to_owned(),
            suggestions: [],
            notes: [],
            figures: [],
        };
        Self { file: path.display().to_string(), figure_name: None, body }
    }

    /// The file, and the figure if it is one of several.
    pub(super) fn label(&self) -> String {
        self.figure_name.as_ref().map_or_else(|| self.file.clone(), |name| format!("{}#{name}", self.file))
    }

    pub(super) fn checked(&self) -> Option<&Checked> {
        if let Body::Checked(checked) = &self.body { Some(checked) } else { None }
    }

    /// `None` if the file is unreadable.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        match &self.body {
            Body::Checked(checked) => Some(checked.report.verdict),
            Body::Unchecked { verdict, .. } => *verdict,
        }
    }

    pub(super) fn reason(&self) -> &str {
        match &self.body {
            Body::Checked(checked) => &checked.report.reason,
            Body::Unchecked { reason, .. } => reason,
        }
    }

    pub(super) fn figure(&self) -> Option<&CheckedFigure> {
        self.checked()?.report.figure.as_ref()
    }

    pub(super) fn suggestions(&self) -> &[Suggestion] {
        self.checked().map_or(&[], |checked| &checked.report.suggestions)
    }

    pub(super) fn notes(&self) -> &[String] {
        self.checked().map_or(&[], |checked| &checked.report.notes)
    }

    pub(super) fn status(&self) -> Status {
        match self.verdict() {
            Some(Verdict::Solved | Verdict::Close) => Status::Yes,
            Some(Verdict::NotFound | Verdict::Impossible) => Status::No,
            Some(_) => Status::Undecided,
            None => Status::BadInput,
        }
    }
}

pub(super) fn word(verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| "unreadable".to_owned(), |verdict| verdict.to_string())
}

fn serialize_verdict<S: serde::Serializer>(
    verdict: &Option<Verdict>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&word(*verdict))
}
