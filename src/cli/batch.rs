//! Runs one job over every record of the input, and prints the answers in input order.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use serde::Serialize;

use super::exit::{Ended, Exit, warn};
use super::input::{Inputs, Item};
use crate::api::Envelope;
use crate::{Budget, Error, Record, Report};

/// The options of every command that answers puzzle by puzzle.
#[derive(clap::Args)]
pub(super) struct Batch {
    #[command(flatten)]
    pub(super) inputs: Inputs,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub(super) json: bool,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
    /// Work on this many threads [default: all cores]
    #[arg(long, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".into())
}

#[derive(Serialize)]
struct Located<'a, T> {
    source: &'a str,
    line: Option<usize>,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize)]
struct BadRecord<'a> {
    error: &'a str,
}

impl Batch {
    /// Prints each report as it displays, or as JSON.
    pub(super) fn run<R: Report>(
        &self,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
    ) -> Ended {
        self.run_with(None, job, R::to_string)
    }

    /// As [`Self::run`], with a default time limit and another way to show a report to people.
    pub(super) fn run_with<R: Report>(
        &self,
        default_timeout: Option<Duration>,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
        show: impl Fn(&R) -> String + Sync,
    ) -> Ended {
        let mut out = io::stdout().lock();
        let mut exit = Exit::Done;
        for Item { source, record } in self.inputs.items() {
            let budget = match self.timeout.or(default_timeout) {
                Some(timeout) => Budget::unlimited().timeout(timeout),
                None => Budget::unlimited(),
            };
            let answer = record.and_then(|record| match job(&record, budget) {
                Ok(report) => Ok((record.line, report)),
                Err(error) => Err(error.on_line(record.line)),
            });
            let text = match answer {
                Ok((line, report)) => {
                    exit = exit.max(report.outcome().into());
                    if self.json {
                        json(&source, Some(line), &report)
                    } else {
                        show(&report)
                    }
                }
                Err(error) => {
                    exit = exit.max(Exit::BadInput);
                    warn(format_args!("{source}: {error}"));
                    let bad = BadRecord {
                        error: error.message(),
                    };
                    if self.json {
                        json(&source, error.line(), bad)
                    } else {
                        "error".into()
                    }
                }
            };
            writeln!(out, "{text}")?;
        }
        Ok(exit)
    }
}

fn json(source: &str, line: Option<usize>, fields: impl Serialize) -> String {
    Envelope::new(Located {
        source,
        line,
        fields,
    })
    .to_json()
}
