//! Blocks of indices, made on the caller's thread or on several, and handed over in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{panic, thread};

use super::Generator;
use crate::base::Budget;
use crate::generate::{self, Brief, Effort, Failure, Made};

type Block = Vec<Result<Made, Failure>>;

/// How many blocks each thread may be ahead of the one that is awaited.
const LEAD: u64 = 16;
/// More threads than any machine has cores would only use up memory.
const MAX_THREADS: u64 = 1024;

pub(super) struct Job {
    brief: Brief,
    effort: Effort,
    budget: Budget,
    is_cancelled: Arc<AtomicBool>,
    seed: u64,
    start: u64,
    block_size: u64,
    /// The blocks that are needed if no puzzle repeats.
    blocks: u64,
    threads: u64,
}

impl Job {
    pub(super) fn new(generator: &Generator, brief: Brief, count: u64) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let (flag, outer) = (is_cancelled.clone(), generator.budget.clone());
        let budget = generator
            .budget
            .clone()
            .stop_when(move || flag.load(Relaxed));
        let threads = (generator.threads as u64).clamp(1, MAX_THREADS);
        let block_size = generate::block_size(&brief)
            .min(count.div_ceil(threads))
            .max(1);
        let blocks = count.div_ceil(block_size);
        Self {
            effort: Effort::new(budget),
            budget: outer,
            seed: generator.seed,
            start: generator.start,
            threads: threads.min(blocks),
            brief,
            is_cancelled,
            block_size,
            blocks,
        }
    }

    pub(super) fn drafts(&self) -> Arc<AtomicU64> {
        self.effort.drafts.clone()
    }

    fn make(&self, block: u64) -> Block {
        let first = |block: u64| {
            self.start
                .saturating_add(block.saturating_mul(self.block_size))
        };
        let indices = first(block)..first(block + 1);
        if indices.is_empty() {
            return vec![Err(Failure::GaveUp)];
        }
        generate::make(&self.brief, self.seed, indices, &self.effort)
    }
}

pub(super) struct Workers {
    job: Arc<Job>,
    /// The first block that has not been handed over, and the first that has not been ordered.
    awaited: u64,
    ordered: u64,
    orders: Option<mpsc::Sender<u64>>,
    finished: mpsc::Receiver<(u64, thread::Result<Block>)>,
    early: BTreeMap<u64, Block>,
    threads: Vec<thread::JoinHandle<()>>,
}

impl Workers {
    pub(super) fn start(job: Job) -> Self {
        let job = Arc::new(job);
        let ((orders, inbox), (outbox, finished)) = (mpsc::channel(), mpsc::channel());
        let inbox = Arc::new(Mutex::new(inbox));
        let spawn = |_| {
            let (job, inbox, outbox) = (job.clone(), inbox.clone(), outbox.clone());
            let take = move || inbox.lock().unwrap_or_else(PoisonError::into_inner).recv();
            let work = move || {
                while let Ok(block) = take() {
                    let made = panic::catch_unwind(panic::AssertUnwindSafe(|| job.make(block)));
                    if outbox.send((block, made)).is_err() {
                        break;
                    }
                }
            };
            // If the system has no more threads, those at work make it all.
            thread::Builder::new().spawn(work).ok()
        };
        let wanted = if job.threads > 1 { job.threads } else { 0 };
        Self {
            threads: (0..wanted).map_while(spawn).collect(),
            job,
            awaited: 0,
            ordered: 0,
            orders: Some(orders),
            finished,
            early: BTreeMap::new(),
        }
    }

    /// Whether the caller's time has run out, and not just one puzzle's allowance of work.
    pub(super) fn is_spent(&self) -> bool {
        self.orders.is_none() || self.job.budget.is_spent()
    }

    /// Ends the work in hand and orders no more.
    pub(super) fn cancel(&mut self) {
        self.job.is_cancelled.store(true, Relaxed);
        self.orders = None;
    }

    /// `None` once all that was ordered before a cancellation has been handed over.
    pub(super) fn next_block(&mut self) -> Option<Block> {
        let block = self.awaited;
        self.awaited += 1;
        if self.threads.is_empty() {
            return self.orders.as_ref().map(|_| self.job.make(block));
        }
        let threads = self.threads.len() as u64;
        let needed = if block < self.job.blocks {
            self.job.blocks
        } else {
            block + threads
        };
        while let Some(orders) = &self.orders
            && self.ordered < needed.min(block + LEAD * threads)
        {
            orders.send(self.ordered).ok()?;
            self.ordered += 1;
        }
        while block < self.ordered && !self.early.contains_key(&block) {
            let (number, made) = self.finished.recv().ok()?;
            self.early.insert(
                number,
                made.unwrap_or_else(|cause| panic::resume_unwind(cause)),
            );
        }
        self.early.remove(&block)
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.cancel();
        for thread in self.threads.drain(..) {
            // A worker's panic has been caught and passed on.
            let _ = thread.join();
        }
    }
}
