//! How a command ends.

use std::io::{self, Write};

use crate::api::Outcome;
use crate::base::Error;

/// The exit status. In a batch the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Done = 0,
    No = 1,
    BadInput = 2,
    OutOfTime = 3,
    /// What a shell reports for a command that Ctrl-C ended.
    Interrupted = 130,
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Done => Self::Done,
            Outcome::No => Self::No,
            Outcome::OutOfTime => Self::OutOfTime,
        }
    }
}

/// What stops a command as a whole.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(super) fn report(self) -> Exit {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::Done;
        }
        match &self {
            Self::Input(error) if error.message().starts_with("there is no technique") => {
                warn(format_args!("{error}; `ninefold techniques` lists them"))
            }
            other => warn(other),
        }
        Exit::BadInput
    }
}

pub(super) type Ended = Result<Exit, Failure>;

/// Writes a message to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(super) fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "ninefold: {message}");
}
