//! The time allowed for each puzzle, and for all.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::base::Budget;
use crate::cli::batch::interrupt;

/// The time spent on writing a puzzle does not count against the next.
const NOT_WAITING: u64 = u64::MAX;

#[derive(Clone)]
pub(super) struct Clock(Arc<Deadlines>);

struct Deadlines {
    started: Instant,
    for_each: Option<Duration>,
    for_all: Option<Duration>,
    /// When the wait for the next puzzle began, in microseconds from the start.
    waiting_since: AtomicU64,
    has_run_out: AtomicBool,
}

impl Clock {
    pub(super) fn start(for_each: Option<Duration>, for_all: Option<Duration>) -> Self {
        Self(Arc::new(Deadlines {
            started: Instant::now(),
            for_each,
            for_all,
            waiting_since: AtomicU64::new(0),
            has_run_out: AtomicBool::new(false),
        }))
    }

    /// A budget that either limit, or Ctrl-C, spends for good.
    pub(super) fn budget(&self) -> Budget {
        let deadlines = self.0.clone();
        if deadlines.for_each.is_none() && deadlines.for_all.is_none() {
            return interrupt::budget();
        }
        interrupt::budget().stop_when(move || {
            let since = Duration::from_micros(deadlines.waiting_since.load(Relaxed));
            let now = deadlines.started.elapsed();
            if deadlines.for_all.is_some_and(|limit| now > limit)
                || deadlines
                    .for_each
                    .is_some_and(|limit| now.saturating_sub(since) > limit)
            {
                deadlines.has_run_out.store(true, Relaxed);
            }
            deadlines.has_run_out.load(Relaxed)
        })
    }

    /// Runs `wait`, which gets the time of one puzzle.
    pub(super) fn timing<T>(&self, wait: impl FnOnce() -> T) -> T {
        let deadlines = &self.0;
        deadlines
            .waiting_since
            .store(deadlines.started.elapsed().as_micros() as u64, Relaxed);
        let result = wait();
        deadlines.waiting_since.store(NOT_WAITING, Relaxed);
        result
    }
}
