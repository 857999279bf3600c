//! Runs one job over every record of the input, and prints the answers in input order.

mod answer;
pub(super) mod interrupt;
mod kept;
mod plain;
mod table;
mod tally;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;

use super::exit::{Ended, Exit, Failure};
use super::input::{Inputs, Item};
use super::progress::{self, Place};
use crate::api::{Envelope, Outcome, Report};
use crate::base::{Budget, Error, Turn, in_order, lock};
use crate::formats::{Detail, Original, Record};
use crate::solve::Status;
pub(super) use answer::Stream;
use answer::{Answer, Printer};
pub(super) use plain::Line;
use plain::{Slicer, Task};
use table::Rows;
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
    rows: Option<Rows>,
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

/// A record that is to be printed.
pub(super) struct Selected {
    /// Its place in a sorted list.
    pub(super) rank: f64,
    pub(super) header: Option<String>,
    pub(super) text: String,
}

impl Selected {
    fn answer<'a>(self) -> Answer<'a> {
        Answer {
            header: self.header,
            ..Answer::new(self.text)
        }
    }
}

impl Batch {
    /// The batch, set to print these fields of each report if a table is asked for.
    pub(super) fn tabled(
        &self,
        table: &Table,
        fields: &'static [&'static str],
    ) -> std::io::Result<Self> {
        let mut batch = self.clone();
        batch.rows = table.start(fields)?;
        batch.inputs.keeps_originals = matches!(batch.rows, Some(Rows::Added { .. }));
        Ok(batch)
    }

    /// Prints the records that the job selects, in input order or `sorted`, and counts them.
    pub(super) fn run_selecting(
        &self,
        sorted: bool,
        job: impl Fn(
            &str,
            &Record,
            Option<&Original>,
            Budget,
        ) -> Result<(Outcome, Option<Selected>), Error>
        + Sync,
    ) -> Result<(Exit, u64), Failure> {
        let mut inputs = self.inputs.clone();
        inputs.keeps_originals = !self.json;
        let (held, count) = (Mutex::new(Vec::new()), AtomicU64::new(0));
        let exit = drive(
            self.pool_size(),
            inputs.items().enumerate(),
            |(index, mut item), _| {
                let original = item.original.take();
                let mut text = String::new();
                let mut answer = self.answer_item(item, |source, record| {
                    let (outcome, selected) =
                        job(source, record, original.as_ref(), self.budget(None))?;
                    count.fetch_add(selected.is_some().into(), Relaxed);
                    match selected {
                        Some(selected) if sorted => lock(&held).push((index, selected)),
                        Some(selected) => text = selected.text,
                        None => {}
                    }
                    let late = || {
                        format!(
                            "{source}: line {}: out of time, so it is left out",
                            record.line
                        )
                    };
                    Ok(Answer {
                        message: (outcome == Outcome::OutOfTime).then(late),
                        ..Answer::line("", kind(outcome), outcome.into())
                    })
                });
                answer.text = text.into();
                // Even if no row follows, the table has its header.
                let header = original.and_then(|own| own.header).filter(|_| !sorted);
                answer.header = header.map(|header| header.text.clone());
                answer
            },
        )?;
        let mut held = std::mem::take(&mut *lock(&held));
        held.sort_unstable_by(|a, b| a.1.rank.total_cmp(&b.1.rank).then(a.0.cmp(&b.0)));
        let mut printer = Printer::new();
        for (_, selected) in held {
            printer.print(selected.answer());
        }
        Ok((exit, count.into_inner()))
    }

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
        let Some(line) = line.filter(|_| self.rows.is_none()) else {
            return self.each_record(threads, &|source, record, _| answer(source, record));
        };
        let slicer = Slicer::new();
        let detail = if self.json {
            Detail::Labels
        } else {
            Detail::Nothing
        };
        drive(
            threads,
            slicer.tasks(self.inputs.pieces(detail)),
            |task, _| match task {
                Task::Item(item) => self.answer_item(item, answer),
                Task::Slice(plain, slice) => {
                    let head = self
                        .json
                        .then(|| json(&plain.source, None, serde_json::json!({})));
                    let head = head.as_deref().and_then(|head| head.strip_suffix("null}"));
                    slicer.answer(&plain, slice, line, head, &|| self.budget(None))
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
        let Item {
            source,
            record,
            original,
        } = item;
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
        let mut answer = answer.unwrap_or_else(|error| self.refusal(&source, &error));
        if let Some(Rows::Added { columns, as_csv }) = self.rows {
            let ours = serde_json::from_slice(&answer.text).expect("it was written as JSON");
            let kept = kept::merge(original.as_ref(), ours, columns.0, [self.json, as_csv]);
            (answer.header, answer.text) = (kept.header, kept.line.into());
        }
        answer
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
        let text = match self.rows {
            Some(Rows::Own(columns)) => columns.row(source, record, report),
            None if !self.json => show(report),
            _ => record_json(source, record, report),
        };
        Answer::line(text, kind, report.outcome().into())
    }

    /// Where a bad record becomes text.
    fn refusal<'a>(&self, source: &str, error: &Error) -> Answer<'a> {
        let bad = BadRecord {
            error: error.message(),
        };
        let text = match self.rows {
            Some(Rows::Own(columns)) => columns.refusal(source, error),
            None if !self.json => "error".into(),
            _ => json(source, error.line(), bad),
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
