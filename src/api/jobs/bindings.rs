//! Jobs for the Python package, which holds its puzzles as records. Not a stable API.

use std::time::Duration;

use super::fields::Fields;
use super::generate::GenerateOptions;
use super::job::Host;
pub use super::table::AnyReport;
use super::table::{AnyQuestion, row};
use crate::api::{Generator, Solver};
use crate::base::{Budget, Error};
use crate::formats::Record;

/// A job with its options, ready for any number of puzzles.
pub struct Question {
    ask: AnyQuestion,
    timeout: Option<Duration>,
    host: Host,
}

impl Question {
    /// `options` is a JSON object. All counts of this question share `threads`.
    pub fn new(job: &str, options: &str, threads: usize) -> Result<Self, Error> {
        let no_question = || Error::new(format!("{job} is not asked of a puzzle"));
        let (ask, timeout) = row(job)?.prepare.ok_or_else(no_question)?(options)?;
        Ok(Self {
            ask,
            timeout,
            host: Host {
                solver: Solver::new().threads(threads),
                most_solutions: None,
            },
        })
    }

    /// The time limit that the command sets if none is given.
    pub fn usual_timeout(&self) -> Option<Duration> {
        self.timeout
    }

    /// The report on one puzzle.
    pub fn answer(&self, record: &Record, budget: Budget) -> Result<Box<dyn AnyReport>, Error> {
        (self.ask)(record, &self.host.call(budget))
    }
}

/// The generator that the options of the job `generate` describe.
pub fn generator(options: &str) -> Result<Generator, Error> {
    Fields::parse(options)?
        .read_all::<GenerateOptions>()?
        .generator()
}
