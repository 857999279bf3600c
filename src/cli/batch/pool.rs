//! Works on tasks in parallel and delivers the results in the tasks' order.
//!
//! Invariant: tasks are numbered as they are taken, and a result is delivered as soon as all earlier
//! ones have been. Only taking a task waits for the backlog, so the oldest task can always finish.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// The bytes of results that may wait behind a slow task before the other threads pause.
const MAX_BACKLOG: usize = 16 << 20;

/// As much as the main thread has on most systems: some jobs recurse deeply.
const STACK_BYTES: usize = 8 << 20;

/// A result that knows roughly how much memory it holds.
pub(super) trait Weighed {
    fn bytes(&self) -> usize;
}

struct Queue<'a, R> {
    /// The number of the oldest task that has not been delivered.
    head: u64,
    waiting: BTreeMap<u64, R>,
    backlog: usize,
    /// Threads asleep until the head moves. Waking none still costs a system call.
    sleepers: usize,
    deliver: &'a mut (dyn FnMut(R) + Send),
}

struct Outlet<'a, R> {
    queue: Mutex<Queue<'a, R>>,
    moved: Condvar,
}

/// A task's place in the order.
pub(super) struct Turn<'a, 'b, R> {
    outlet: &'a Outlet<'b, R>,
    number: u64,
}

/// A panic ends the process, so a poisoned lock need only be good until then.
pub(in crate::cli) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, R> Outlet<'a, R> {
    fn once(&self, ready: impl Fn(&Queue<R>) -> bool) -> MutexGuard<'_, Queue<'a, R>> {
        let mut queue = lock(&self.queue);
        while !ready(&queue) {
            queue.sleepers += 1;
            queue = self
                .moved
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
            queue.sleepers -= 1;
        }
        queue
    }
}

impl<R: Weighed> Turn<'_, '_, R> {
    /// Whether all earlier results have been delivered.
    pub(super) fn has_come(&self) -> bool {
        lock(&self.outlet.queue).head == self.number
    }

    /// Waits for the turn, and delivers the first part of a result too large to hold.
    pub(super) fn deliver_part(&self, part: R) {
        (self.outlet.once(|queue| queue.head == self.number).deliver)(part);
    }

    fn finish(self, result: R) {
        let queue = &mut *lock(&self.outlet.queue);
        queue.backlog += result.bytes();
        queue.waiting.insert(self.number, result);
        while let Some(result) = queue.waiting.remove(&queue.head) {
            queue.backlog -= result.bytes();
            queue.head += 1;
            (queue.deliver)(result);
        }
        if queue.sleepers > 0 && queue.head > self.number {
            self.outlet.moved.notify_all();
        }
    }
}

/// The other threads would wait for ever for the result of one that panicked.
struct ExitOnPanic;

impl Drop for ExitOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            std::process::exit(101);
        }
    }
}

struct Pool<'a, I, W, R> {
    tasks: Mutex<I>,
    work: W,
    outlet: Outlet<'a, R>,
}

impl<T, I, W, R> Pool<'_, I, W, R>
where
    I: Iterator<Item = (T, u64)> + Send,
    W: Fn(T, &Turn<R>) -> R + Sync,
    R: Weighed + Send,
{
    /// Each thread starts the next on taking its first task, so one puzzle does not pay for all.
    fn serve<'s>(&'s self, scope: &'s Scope<'s, '_>, mut unstarted: usize) {
        let _guard = ExitOnPanic;
        loop {
            drop(self.outlet.once(|queue| queue.backlog < MAX_BACKLOG));
            let Some((task, number)) = lock(&self.tasks).next() else {
                return;
            };
            if let Some(rest) = std::mem::take(&mut unstarted).checked_sub(1) {
                // If the system has no more threads, those that run will do the work.
                let _ = thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, move || self.serve(scope, rest));
            }
            let turn = Turn {
                outlet: &self.outlet,
                number,
            };
            let result = (self.work)(task, &turn);
            turn.finish(result);
        }
    }
}

/// Runs `work` on every task, on up to `threads` threads, of which the caller's is one.
pub(super) fn in_order<T, R: Weighed + Send>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &Turn<R>) -> R + Sync,
    mut deliver: impl FnMut(R) + Send,
) {
    let queue = Queue {
        head: 0,
        waiting: BTreeMap::new(),
        backlog: 0,
        sleepers: 0,
        deliver: &mut deliver,
    };
    let pool = Pool {
        tasks: Mutex::new(tasks.fuse().zip(0..)),
        work,
        outlet: Outlet {
            queue: Mutex::new(queue),
            moved: Condvar::new(),
        },
    };
    thread::scope(|scope| pool.serve(scope, threads - 1));
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// A number, and the bytes that it claims to hold.
    impl Weighed for (usize, usize) {
        fn bytes(&self) -> usize {
            self.1
        }
    }

    #[test]
    fn other_threads_go_on_behind_a_slow_task_until_the_backlog_is_full() {
        let (started, mut delivered) = (AtomicUsize::new(0), Vec::new());
        let work = |task, _: &Turn<_>| {
            started.fetch_add(1, SeqCst);
            if task == 0 {
                while started.load(SeqCst) <= 64 {
                    thread::yield_now();
                }
                thread::sleep(std::time::Duration::from_millis(20));
                assert_eq!(started.load(SeqCst), 65);
            }
            (task, MAX_BACKLOG / 64)
        };
        in_order(2, 0..500, work, |(task, _)| delivered.push(task));
        assert!(delivered.into_iter().eq(0..500));
    }

    #[test]
    fn parts_come_in_order() {
        let mut delivered = Vec::new();
        let work = |task: usize, turn: &Turn<_>| {
            turn.deliver_part((2 * task, 0));
            (2 * task + 1, 0)
        };
        in_order(5, 0..200, work, |(part, _)| delivered.push(part));
        assert!(delivered.into_iter().eq(0..400));
    }
}
