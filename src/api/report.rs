//! What all reports have in common.

use std::fmt::Display;

use serde::Serialize;

pub(crate) use crate::proof::JSON_VERSION;
use crate::solve::Status;

/// How a question ended. The command turns it into its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It was answered.
    Done,
    /// The answer is no: no solution, not a proper puzzle, a rejected proof.
    No,
    /// The budget ran out first.
    OutOfTime,
}

impl Outcome {
    /// How a question that is answered in steps ended.
    pub(super) fn of_steps(status: Status, timed_out: bool, refused_uniqueness: bool) -> Self {
        if timed_out {
            Self::OutOfTime
        } else if status == Status::None || refused_uniqueness {
            Self::No
        } else {
            Self::Done
        }
    }
}

/// An answer. It displays as the command prints it, and serializes as the command's JSON.
pub trait Report: Serialize + Display {
    /// How the question ended.
    fn outcome(&self) -> Outcome;

    /// One line of JSON, with its `version`.
    fn to_json(&self) -> String {
        Envelope::new(self).to_json()
    }
}

/// Some fields, with the version of the JSON before them.
#[derive(Serialize)]
pub(crate) struct Envelope<T> {
    version: u32,
    #[serde(flatten)]
    fields: T,
}

impl<T: Serialize> Envelope<T> {
    pub(crate) fn new(fields: T) -> Self {
        Self {
            version: JSON_VERSION,
            fields,
        }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report is a struct with string keys")
    }
}
