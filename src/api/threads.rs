//! Threads for long counts. None is started unless [`Solver::threads`](crate::Solver::threads) asks.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::count::{Crew, Job};

/// A number of threads that counts share. A count borrows those that no other is using, between
/// one part of its sum and the next, and gives them back when another count starts.
#[derive(Debug)]
pub(super) struct Threads {
    limit: usize,
    busy: AtomicUsize,
}

impl Threads {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit: limit.max(1),
            busy: AtomicUsize::new(0),
        }
    }

    fn borrow(&self) -> bool {
        let update = |busy: usize| (busy < self.limit).then_some(busy + 1);
        self.busy.fetch_update(Relaxed, Relaxed, update).is_ok()
    }

    fn give_back_if_short(&self) -> bool {
        let update = |busy: usize| (busy > self.limit).then(|| busy - 1);
        self.busy.fetch_update(Relaxed, Relaxed, update).is_ok()
    }

    /// Works on a borrowed thread, and gives it back.
    fn help(&self, job: Job<'_>) {
        let mut is_back = false;
        job(&mut || {
            is_back = self.give_back_if_short();
            !is_back
        });
        self.busy.fetch_sub(usize::from(!is_back), Relaxed);
    }
}

impl Crew for Threads {
    fn size(&self) -> usize {
        self.limit
    }

    fn run(&self, job: Job<'_>, most_threads: usize) {
        self.busy.fetch_add(1, Relaxed);
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            let mut can_start = true;
            job(&mut || {
                helpers.retain(|helper: &thread::ScopedJoinHandle<'_, ()>| !helper.is_finished());
                while can_start && helpers.len() + 1 < most_threads && self.borrow() {
                    match thread::Builder::new().spawn_scoped(scope, || self.help(job)) {
                        Ok(helper) => helpers.push(helper),
                        // The system has no more threads, so the ones at work finish the count.
                        Err(_) => {
                            self.busy.fetch_sub(1, Relaxed);
                            can_start = false;
                        }
                    }
                }
                true
            });
            self.busy.fetch_sub(1, Relaxed);
        });
    }
}
