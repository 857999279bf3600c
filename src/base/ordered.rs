//! Works on tasks in parallel and delivers the results in the tasks' order.
//!
//! Invariant: tasks are numbered as they are taken, and a result is delivered as soon as all earlier
//! ones have been. Only taking a task waits for the backlog, so the oldest task can always finish.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::pool::{Pool, lock};

/// The bytes of results that may wait behind a slow task before the other threads pause.
const MAX_BACKLOG: usize = 16 << 20;

/// A result that knows roughly how much memory it holds.
pub(crate) trait Weighed {
    fn bytes(&self) -> usize;
}

struct Queue<'a, R> {
    /// The number of the oldest task that has not been delivered.
    head: u64,
    waiting: BTreeMap<u64, R>,
    backlog: usize,
    /// Threads asleep until the head moves. Waking none still costs a system call.
    sleepers: usize,
    /// Whether a task has panicked, so that its result will never come.
    is_broken: bool,
    deliver: &'a mut (dyn FnMut(R) + Send),
}

struct Outlet<'a, R> {
    queue: Mutex<Queue<'a, R>>,
    moved: Condvar,
}

/// A task's place in the order.
pub(crate) struct Turn<'a, 'b, R> {
    outlet: &'a Outlet<'b, R>,
    number: u64,
}

impl<'a, R> Outlet<'a, R> {
    fn once(&self, ready: impl Fn(&Queue<R>) -> bool) -> MutexGuard<'_, Queue<'a, R>> {
        let mut queue = lock(&self.queue);
        while !queue.is_broken && !ready(&queue) {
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
    pub(crate) fn has_come(&self) -> bool {
        lock(&self.outlet.queue).head == self.number
    }

    /// Waits for the turn, and delivers the first part of a result too large to hold.
    pub(crate) fn deliver_part(&self, part: R) {
        let mut queue = self.outlet.once(|queue| queue.head == self.number);
        if !queue.is_broken {
            (queue.deliver)(part);
        }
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
struct WakeOnPanic<'a, 'b, R>(&'a Outlet<'b, R>);

impl<R> Drop for WakeOnPanic<'_, '_, R> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).is_broken = true;
            self.0.moved.notify_all();
        }
    }
}

/// Runs `work` on every task, on up to `threads` threads, of which the caller's is one.
pub(crate) fn in_order<T, R: Weighed + Send>(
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
        is_broken: false,
        deliver: &mut deliver,
    };
    let outlet = &Outlet {
        queue: Mutex::new(queue),
        moved: Condvar::new(),
    };
    let tasks = Mutex::new(tasks.fuse().zip(0..));
    Pool::new(threads).run(threads, &|recruit| {
        let _guard = WakeOnPanic(outlet);
        while !outlet.once(|queue| queue.backlog < MAX_BACKLOG).is_broken {
            let Some((task, number)) = lock(&tasks).next() else {
                return;
            };
            // No other job shares this pool, so no thread is asked back.
            recruit();
            let turn = Turn { outlet, number };
            let result = work(task, &turn);
            turn.finish(result);
        }
    });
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
    #[should_panic(expected = "panicked")]
    fn a_panic_ends_endless_work_and_reaches_the_caller() {
        let work = |task: usize, _: &Turn<_>| {
            assert!(task != 40, "the task panicked");
            (task, MAX_BACKLOG / 4)
        };
        in_order(3, 0.., work, drop);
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
