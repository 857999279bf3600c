//! Runs one job over every record of the input, and prints the answers in input order.

mod answer;
pub(super) mod interrupt;
mod plain;
mod table;
mod tally;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;

use super::exit::{Ended, Exit, Failure};
use super::input::{Inputs, Item};
use super::progress::{self, Place};
use crate::api::{Envelope, Outcome, Report};
use crate::base::{Budget, Error, Turn, in_order, lock};
use crate::formats::Record;
use crate::solve::Status;
pub(super) use answer::Stream;
use answer::{Answer, Printer};
pub(super) use plain::Line;
use plain::{Slicer, Task};
pub(super) use table::Table;
use tally::Kind;

/// The options of every command that answers puzzle by puzzle.
#[derive(clap::Args, Clone)]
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
    #[arg(skip)]
    columns: Option<table::Columns>,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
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

    /// As [`Self::run`], for a job that must see the records one at a time and in order.
    pub(super) fn run_in_turn<R: Report>(
        &self,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
    ) -> Ended {
        self.each_record(1, &|source, record, _| {
            let report = job(record, self.budget(None))?;
            Ok(self.answer(
                source,
                record,
                &report,
                R::to_string,
                kind(report.outcome()),
            ))
        })
    }

    /// As [`Self::run`], with a default time limit and another way to show a report to people.
    pub(super) fn run_with<R: Report>(
        &self,
        default_timeout: Option<Duration>,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
        show: impl Fn(&R) -> String + Sync,
    ) -> Ended {
        self.each_record(self.pool_size(), &|source, record, _| {
            let report = job(record, self.budget(default_timeout))?;
            Ok(self.answer(source, record, &report, &show, kind(report.outcome())))
        })
    }

    /// As [`Self::run_with`], but prints only the reports that `keep` accepts. It sees them in input
    /// order.
    pub(super) fn run_keeping<R: Report + Send>(
        &self,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
        show: impl Fn(&R) -> String + Sync,
        keep: impl FnMut(&R) -> bool + Send,
    ) -> Ended {
        let keep = &Mutex::new(keep);
        self.each_record(self.pool_size(), &|source, record, _| {
            let report = job(record, self.budget(None))?;
            let mut answer = self.answer(source, record, &report, &show, kind(report.outcome()));
            answer.keep = Some(Box::new(move || lock(keep)(&report)));
            Ok(answer)
        })
    }

    /// As [`Self::run`], for reports whose status the summary is to count. Given a `line`, plain
    /// 9x9 lines bypass the job and are answered in that way by the tuned solver.
    pub(super) fn run_verdicts<R: Report>(
        &self,
        line: Option<Line>,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
        status: impl Fn(&R) -> Status + Sync,
    ) -> Ended {
        let answer = |source: &str, record: &Record| {
            let report = job(record, self.budget(None))?;
            Ok(self.answer(
                source,
                record,
                &report,
                R::to_string,
                status(&report).into(),
            ))
        };
        let threads = self.pool_size();
        let Some(line) = line.filter(|_| !self.json && self.columns.is_none()) else {
            return self.each_record(threads, &|source, record, _| answer(source, record));
        };
        let slicer = Slicer::new();
        drive(
            threads,
            slicer.tasks(self.inputs.pieces(false)),
            |task, _| match task {
                Task::Item(item) => self.answer_item(item, answer),
                Task::Slice(plain, slice) => {
                    slicer.answer(&plain, slice, line, &|| self.budget(None))
                }
            },
        )
    }

    /// As [`Self::run_verdicts`], with a remark on standard error for some reports.
    pub(super) fn run_remarking<R: Report>(
        &self,
        job: impl Fn(&Record, Budget) -> Result<R, Error> + Sync,
        status: impl Fn(&R) -> Status + Sync,
        remark: impl Fn(&R) -> Option<String> + Sync,
    ) -> Ended {
        self.each_record(self.thread_count(), &|source, record, _| {
            let report = job(record, self.budget(None))?;
            Ok(Answer {
                message: remark(&report)
                    .map(|remark| format!("{source}: line {}: {remark}", record.line)),
                ..self.answer(
                    source,
                    record,
                    &report,
                    R::to_string,
                    status(&report).into(),
                )
            })
        })
    }

    /// For answers that may be too long to hold. The job gets the record's source, and writes all
    /// of its answer but the last line end. If it fails, it must do so before it writes.
    pub(super) fn run_streaming(
        &self,
        job: impl Fn(&str, &Record, Budget, &mut Stream) -> Result<Outcome, Error> + Sync,
    ) -> Ended {
        // A job's time would run out while it waited for its turn to print.
        let threads = if self.timeout.is_some() {
            1
        } else {
            self.pool_size()
        };
        self.each_record(threads, &|source, record, turn| {
            let (outcome, rest) = Stream::with(turn, |stream| {
                job(source, record, self.budget(None), stream)
            });
            let outcome = outcome?;
            Ok(Answer::line(rest, kind(outcome), outcome.into()))
        })
    }

    /// For a job that gathers what it finds. Nothing is printed but messages about bad records.
    pub(super) fn run_gathering(&self, job: impl Fn(&Record, Budget) -> Outcome + Sync) -> Ended {
        drive(self.pool_size(), self.inputs.items(), |item, _| {
            let mut answer = self.answer_item(item, |_, record| {
                let outcome = job(record, self.budget(None));
                Ok(Answer::line("", kind(outcome), outcome.into()))
            });
            answer.text.clear();
            answer
        })
    }

    /// Gathers the first part of each of the job's results, in input order. Only as JSON is
    /// anything printed: the second part.
    pub(super) fn run_collecting<T: Send, F: Serialize>(
        &self,
        default_timeout: Option<Duration>,
        job: impl Fn(&Record, Budget) -> Result<(T, F, Outcome), Error> + Sync,
    ) -> Result<(Exit, Vec<T>), Failure> {
        let results = Mutex::new(Vec::new());
        let items = self.inputs.items().enumerate();
        let exit = drive(self.pool_size(), items, |(index, item), _| {
            let mut answer = self.answer_item(item, |source, record| {
                let (result, fields, outcome) = job(record, self.budget(default_timeout))?;
                lock(&results).push((index, result));
                let text = self.json.then(|| record_json(source, record, fields));
                Ok(Answer::line(
                    text.unwrap_or_default(),
                    kind(outcome),
                    outcome.into(),
                ))
            });
            if !self.json {
                answer.text.clear();
            }
            answer
        })?;
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|&(index, _)| index);
        Ok((
            exit,
            results.into_iter().map(|(_, result)| result).collect(),
        ))
    }

    /// The number of threads asked for, or of cores.
    pub(super) fn thread_count(&self) -> usize {
        let threads = self
            .threads
            .or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, NonZeroUsize::get)
    }

    /// One puzzle on the command line is over sooner than a second thread can start.
    fn pool_size(&self) -> usize {
        if self.inputs.is_one_line() {
            1
        } else {
            self.thread_count()
        }
    }

    fn budget(&self, default_timeout: Option<Duration>) -> Budget {
        let timeout = self.timeout.or(default_timeout);
        timeout
            .into_iter()
            .fold(interrupt::budget(), Budget::timeout)
    }

    fn each_record<'a>(&self, threads: usize, job: &Job<'a, '_>) -> Ended {
        drive(threads, self.inputs.items(), |item, turn| {
            self.answer_item(item, |source, record| job(source, record, turn))
        })
    }

    fn answer_item<'a>(
        &self,
        item: Item,
        job: impl FnOnce(&str, &Record) -> Result<Answer<'a>, Error>,
    ) -> Answer<'a> {
        let Item { source, record } = item;
        let answer = record.and_then(|record| {
            let answer = job(&source, &record).map_err(|error| error.on_line(record.line))?;
            let place = Place {
                source: Arc::clone(&source),
                line: record.line,
            };
            Ok(Answer {
                place: Some(place),
                ..answer
            })
        });
        answer.unwrap_or_else(|error| self.refusal(&source, &error))
    }

    /// Where a report becomes text.
    fn answer<'a, R: Report>(
        &self,
        source: &str,
        record: &Record,
        report: &R,
        show: impl Fn(&R) -> String,
        kind: Kind,
    ) -> Answer<'a> {
        let text = if self.json {
            record_json(source, record, report)
        } else if let Some(columns) = self.columns {
            columns.row(source, record, report)
        } else {
            show(report)
        };
        Answer::line(text, kind, report.outcome().into())
    }

    /// Where a bad record becomes text.
    fn refusal<'a>(&self, source: &str, error: &Error) -> Answer<'a> {
        let bad = BadRecord {
            error: error.message(),
        };
        let text = if self.json {
            json(source, error.line(), bad)
        } else if let Some(columns) = self.columns {
            columns.refusal(source, error)
        } else {
            "error".into()
        };
        Answer {
            message: Some(format!("{source}: {error}")),
            ..Answer::line(text, Kind::Bad, Exit::BadInput)
        }
    }
}

/// Answers a record from a named source.
type Job<'a, 'b> =
    dyn Fn(&str, &Record, &Turn<Answer<'a>>) -> Result<Answer<'a>, Error> + Sync + 'b;

fn kind(outcome: Outcome) -> Kind {
    match outcome {
        Outcome::OutOfTime => Kind::CutShort,
        Outcome::Done | Outcome::No => Kind::Answered,
    }
}

fn drive<'a, T>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &Turn<Answer<'a>>) -> Answer<'a> + Sync,
) -> Ended {
    interrupt::listen();
    let mut printer = Printer::new();
    progress::during(|| {
        in_order(
            threads,
            tasks.take_while(|_| !interrupt::has_happened()),
            |task, turn| interrupt::working(|| work(task, turn)),
            |answer| printer.print(answer),
        );
    });
    Ok(printer.finish())
}

/// As [`json`], with the record's id, title, author and comment.
pub(super) fn record_json(source: &str, record: &Record, fields: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Described<'a, T> {
        #[serde(flatten)]
        about: &'a crate::formats::About,
        #[cfg(feature = "photo")]
        #[serde(skip_serializing_if = "Option::is_none")]
        photo: Option<&'a crate::photo::Photo>,
        #[serde(flatten)]
        fields: T,
    }
    json(
        source,
        Some(record.line),
        Described {
            about: &record.about,
            #[cfg(feature = "photo")]
            photo: record.photo.as_deref(),
            fields,
        },
    )
}

/// One line of JSON: the version, the record's place and the fields.
pub(super) fn json(source: &str, line: Option<usize>, fields: impl Serialize) -> String {
    Envelope::new(Located {
        source,
        line,
        fields,
    })
    .to_json()
}
