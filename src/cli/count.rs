//! `ninefold count`.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::exit::{Ended, warn};
use super::progress::{self, Note};
use super::question::RowArgs;
use crate::api::jobs::{Call, CountOptions, Host, OneOf, Progress, Question};
use crate::api::{Estimate, Solver, scientific};
use crate::base::{Budget, lock};
use crate::formats::Record;
use crate::puzzle::Puzzle;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    asked: RowArgs<CountOptions>,
    /// The most megabytes that one count's caches may take
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    cache: usize,
}

pub(super) fn run(Args { asked, cache }: &Args) -> Ended {
    let solver = Solver::new().threads(asked.batch.thread_count());
    let host = Host {
        solver: solver.cache_bytes(cache.saturating_mul(1_000_000)),
        ..Host::default()
    };
    let count = |record: &Record, budget, progress: Progress<'_>| {
        let call = Call {
            progress,
            ..host.call(budget)
        };
        let report = asked.options.answer(record, &call)?;
        if let OneOf::Other(estimated) = &report
            && estimated.estimate.is_none()
            && !estimated.counted.timed_out
        {
            let line = record.line;
            progress::aside(|| {
                warn(format_args!(
                    "line {line}: no sample met a solution, so there is only a lower bound"
                ))
            });
        }
        Ok(report)
    };
    let batch = asked.tabled()?;
    if asked.options.estimate || !io::stderr().is_terminal() {
        return batch.run(|record, budget| count(record, budget, &|_| ()));
    }
    let watch = Watch::start();
    batch.run(|record, budget| {
        watch.count(&record.puzzle, |progress| count(record, budget, progress))
    })
}

/// A count that has run this long gets an estimate beside its progress.
const LONG: Duration = Duration::from_millis(700);

/// A count that is under way.
struct Running {
    puzzle: Puzzle,
    since: Instant,
    done: Mutex<f64>,
}

/// Keeps the progress line on the oldest count that is under way.
#[derive(Clone, Default)]
struct Watch(Arc<Mutex<Vec<Arc<Running>>>>);

impl Watch {
    fn start() -> Self {
        let watch = Self::default();
        let shown = watch.clone();
        let mut estimated: Option<(Arc<Running>, Option<Estimate>)> = None;
        progress::watch(move || {
            let running = (shown.oldest()).filter(|running| running.since.elapsed() > LONG)?;
            estimated.take_if(|(earlier, _)| !Arc::ptr_eq(earlier, &running));
            let (_, estimate) =
                estimated.get_or_insert_with(|| (running.clone(), shown.estimate(&running)));
            let text = running.describe(estimate.as_ref());
            Some(Note { text, share: None })
        });
        watch
    }

    fn count<R>(&self, puzzle: &Puzzle, count: impl FnOnce(Progress<'_>) -> R) -> R {
        let running = Arc::new(Running {
            puzzle: puzzle.clone(),
            since: Instant::now(),
            done: Mutex::new(0.0),
        });
        lock(&self.0).push(running.clone());
        let count = count(&|done| *lock(&running.done) = done);
        lock(&self.0).retain(|other| !Arc::ptr_eq(other, &running));
        count
    }

    fn oldest(&self) -> Option<Arc<Running>> {
        lock(&self.0).first().cloned()
    }

    /// Gives up as soon as the count itself ends.
    fn estimate(&self, running: &Arc<Running>) -> Option<Estimate> {
        let (watch, watched) = (self.clone(), running.clone());
        let has_ended = move || {
            !watch
                .oldest()
                .is_some_and(|oldest| Arc::ptr_eq(&oldest, &watched))
        };
        let solver = Solver::new().budget(Budget::unlimited().stop_when(has_ended));
        solver.estimate(&running.puzzle, 0).estimate
    }
}

impl Running {
    fn describe(&self, estimate: Option<&Estimate>) -> String {
        let done = format!("{:.0}% counted", (*lock(&self.done) * 100.0).floor());
        match estimate {
            Some(estimate) => format!(
                "{done}, about {} solutions in all",
                scientific(&estimate.mean)
            ),
            None => done,
        }
    }
}
