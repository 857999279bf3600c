//! What a job is, and what it is given.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::drawing::Animation;
use super::request::Request;
use crate::api::{Outcome, Report, Solver};
use crate::base::{Budget, Error};
use crate::formats::Record;
use crate::render::document::Prose;

/// The time limit of the questions for which a person waits.
pub(super) const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

/// Takes the fraction of a job that is done.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// What the program that runs a job allows it, whatever the options say.
#[derive(Default)]
pub(crate) struct Host {
    /// Holds the threads and the caches that counts may use.
    pub(crate) solver: Solver,
    /// The most solutions that one report may hold.
    pub(crate) most_solutions: Option<u64>,
}

/// One run of a job.
pub(crate) struct Call<'a> {
    pub(crate) host: &'a Host,
    pub(crate) budget: Budget,
    pub(crate) progress: Progress<'a>,
}

impl Host {
    pub(crate) fn call(&self, budget: Budget) -> Call<'_> {
        Call {
            host: self,
            budget,
            progress: &|_| (),
        }
    }
}

/// A job's options. Each has a default, and the default's JSON names them all.
pub(crate) trait Options: Default + Serialize + DeserializeOwned {}

impl<T: Default + Serialize + DeserializeOwned> Options for T {}

/// The options of a job, and how it is done.
pub(super) trait Job: Options {
    type Report: Serialize;

    /// Whether it reads a puzzle.
    const READS_PUZZLE: bool = true;
    /// Which of `position`, `title`, `author` and `draw` it reads.
    const READS: &'static [&'static str] = &[];

    fn run(&self, request: &Request, call: &Call<'_>) -> Result<Self::Report, Error>;
}

/// A job that can be asked of each puzzle of a batch.
pub(crate) trait Question: Options + Send + Sync + 'static {
    type Report: Report;

    /// Which of `position` and `draw` it reads.
    const READS: &'static [&'static str] = &[];
    /// The time limit that the command and Python set if none is given.
    const TIMEOUT: Option<Duration> = None;

    /// Finds what is wrong with the options, before any puzzle is read.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Self::Report, Error>;

    /// The fields of the report that make a row of a table.
    fn columns(&self) -> &'static [&'static str] {
        &[]
    }

    /// The report in words, if what it displays is more than a line.
    fn prose(_: &Self::Report) -> Option<&dyn Prose> {
        None
    }

    fn animate(_: &Self::Report) -> Option<Animation> {
        None
    }
}

/// A report, with the drawings of its steps if they were asked for.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Drawn{R}"))]
pub(super) struct Drawn<R> {
    #[serde(flatten)]
    pub(super) report: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) film: Option<Animation>,
}

impl<Q: Question> Job for Q {
    type Report = Drawn<Q::Report>;

    const READS: &'static [&'static str] = Q::READS;

    fn run(&self, request: &Request, call: &Call<'_>) -> Result<Self::Report, Error> {
        self.check()?;
        let report = self.answer(&request.record(&call.budget)?, call)?;
        let film = request.draw.then(|| Q::animate(&report)).flatten();
        Ok(Drawn { report, film })
    }
}

/// The report of a job that has an option for another kind of answer.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[cfg_attr(feature = "schema", schemars(inline))]
pub(crate) enum OneOf<A, B> {
    Usual(A),
    Other(B),
}

impl<A: Report, B: Report> Report for OneOf<A, B> {
    fn outcome(&self) -> Outcome {
        match self {
            Self::Usual(report) => report.outcome(),
            Self::Other(report) => report.outcome(),
        }
    }
}

impl<A: Report, B: Report> fmt::Display for OneOf<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual(report) => report.fmt(f),
            Self::Other(report) => report.fmt(f),
        }
    }
}
