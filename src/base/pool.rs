//! The one thread pool. Counts run on it directly, and batches through [`super::in_order`].
//!
//! Threads start only when there is work for them, and a pool of one starts none.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// More threads than any machine has cores would only use up memory.
const MAX_THREADS: usize = 1024;

/// As much as the main thread has on most systems: some jobs recurse deeply.
const STACK_BYTES: usize = 8 << 20;

/// A panic is passed on by the pool, so a poisoned lock need only be good until then.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes parts of some work until none is left, or until its argument, asked before each, says no.
type Job<'a> = &'a (dyn Fn(&mut dyn FnMut() -> bool) + Sync);

/// A number of threads that jobs share. A job borrows those that no other is using, between one
/// part of its work and the next, and gives them back when another job starts.
#[derive(Debug)]
pub(crate) struct Pool {
    size: usize,
    busy: AtomicUsize,
}

impl Pool {
    pub(crate) fn new(size: usize) -> Self {
        Self {
            size: size.clamp(1, MAX_THREADS),
            busy: AtomicUsize::new(0),
        }
    }

    /// The most threads that work at once.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// Runs `job` to its end on this thread, and for as long as it likes on others, with no more
    /// than `most_threads` in all.
    pub(crate) fn run(&self, most_threads: usize, job: Job<'_>) {
        let team = Team {
            pool: self,
            vacancies: AtomicUsize::new(most_threads.min(self.size).saturating_sub(1)),
            job,
        };
        self.busy.fetch_add(1, Relaxed);
        thread::scope(|scope| team.work(scope, false));
    }

    fn borrow(&self) -> bool {
        let update = |busy: usize| (busy < self.size).then_some(busy + 1);
        self.busy.fetch_update(Relaxed, Relaxed, update).is_ok()
    }

    fn give_back_if_short(&self) -> bool {
        let update = |busy: usize| (busy > self.size).then(|| busy - 1);
        self.busy.fetch_update(Relaxed, Relaxed, update).is_ok()
    }
}

/// The threads at work on one job.
struct Team<'a> {
    pool: &'a Pool,
    vacancies: AtomicUsize,
    job: Job<'a>,
}

impl Team<'_> {
    fn work<'s>(&'s self, scope: &'s Scope<'s, '_>, is_borrowed: bool) {
        let mut has_left = false;
        (self.job)(&mut || {
            has_left = is_borrowed && self.pool.give_back_if_short();
            if !has_left {
                self.recruit(scope);
            }
            !has_left
        });
        match has_left {
            true => self.vacancies.fetch_add(1, Relaxed),
            false => self.pool.busy.fetch_sub(1, Relaxed),
        };
    }

    /// Each thread starts at most one more with each part, so a short job does not pay for all.
    fn recruit<'s>(&'s self, scope: &'s Scope<'s, '_>) {
        if self.vacancies.load(Relaxed) == 0 || !self.pool.borrow() {
            return;
        }
        let take = |vacancies: usize| vacancies.checked_sub(1);
        let start = || {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, move || self.work(scope, true))
        };
        // If the system has no more threads, those at work do it all.
        if self.vacancies.fetch_update(Relaxed, Relaxed, take).is_err() || start().is_err() {
            self.pool.busy.fetch_sub(1, Relaxed);
        }
    }
}
