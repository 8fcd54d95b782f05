//! How a command ends, and the exit status that scripts see.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use stomakhion_text::controls_shown;

/// Ordered so that, over several files, the greatest is the one to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Yes,
    No,
    Undecided,
    BadInput,
    Interrupted,
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Undecided => 3,
            Self::Interrupted => 130,
        }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    Message(Status, String),
    ClosedPipe,
}

pub(crate) type Outcome<T = Status> = Result<T, Failure>;

impl Failure {
    pub(crate) fn bad_input(message: impl Display) -> Self {
        Self::Message(Status::BadInput, message.to_string())
    }

    pub(crate) fn in_file(path: &Path, message: impl Display) -> Self {
        Self::bad_input(format_args!("{}: {message}", path.display()))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(_, message) => f.write_str(message),
            Self::ClosedPipe => f.write_str("the output was closed"),
        }
    }
}

pub(crate) fn finish(outcome: Outcome) -> ExitCode {
    let status = match outcome {
        Ok(status) => status,
        Err(Failure::ClosedPipe) => Status::Yes,
        Err(Failure::Message(status, message)) => {
            let label = if status == Status::BadInput { "error: " } else { "" };
            // With standard error gone there is nobody left to tell.
            let _ = writeln!(io::stderr(), "{label}{}", controls_shown(&message));
            status
        }
    };
    ExitCode::from(status.code())
}
