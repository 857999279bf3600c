//! `ninefold count`.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::exit::{Ended, warn};
use super::progress::{self, Note};
use crate::api::{Count, Estimate, Part, Solver, scientific};
use crate::base::{Budget, lock};
use crate::puzzle::Puzzle;
use crate::solve::Engine;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    table: super::batch::Table,
    /// The engine that counts; any but auto visits each solution
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    /// Stop at this many solutions, and print N+
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Answer within about a second: exactly if that is quick, else with a 95% interval
    #[arg(long, conflicts_with_all = ["engine", "limit", "part"])]
    estimate: bool,
    /// The seed of the estimate's samples
    #[arg(long, value_name = "S", default_value_t = 0, requires = "estimate")]
    seed: u64,
    /// Count only the Ith of N parts, whose counts add up to the whole
    #[arg(long, value_name = "I/N")]
    part: Option<Part>,
    /// The most megabytes that one count's caches may take
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    cache: usize,
}

pub(super) fn run(args: &Args) -> Ended {
    if args.estimate {
        let batch = args
            .table
            .of(&args.batch, &["count", "exact", "estimate"])?;
        return batch.run(|record, budget| {
            let estimated = Solver::new()
                .budget(budget)
                .estimate(&record.puzzle, args.seed);
            if estimated.estimate.is_none() && !estimated.counted.timed_out {
                let line = record.line;
                progress::aside(|| {
                    warn(format_args!(
                        "line {line}: no sample met a solution, so there is only a lower bound"
                    ))
                });
            }
            Ok(estimated)
        });
    }
    let solver = Solver::new()
        .engine(args.engine)
        .threads(args.batch.thread_count())
        .cache_bytes(args.cache.saturating_mul(1_000_000));
    let solver = args.limit.into_iter().fold(solver, Solver::limit);
    let solver = args.part.into_iter().fold(solver, Solver::part);
    let batch = args.table.of(&args.batch, &["count", "exact"])?;
    let count_all = |count: &(dyn Fn(&Solver, &Puzzle) -> Count + Sync)| {
        batch.run(|record, budget| {
            args.engine.check(&record.puzzle)?;
            Ok(count(&solver.clone().budget(budget), &record.puzzle))
        })
    };
    if io::stderr().is_terminal() {
        let watch = Watch::start();
        count_all(&|solver, puzzle| watch.count(solver, puzzle))
    } else {
        count_all(&Solver::count)
    }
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

    fn count(&self, solver: &Solver, puzzle: &Puzzle) -> Count {
        let running = Arc::new(Running {
            puzzle: puzzle.clone(),
            since: Instant::now(),
            done: Mutex::new(0.0),
        });
        lock(&self.0).push(running.clone());
        let count = solver.count_with_progress(puzzle, |done| *lock(&running.done) = done);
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
