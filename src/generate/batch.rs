//! A batch of puzzles: blocks of indices are made on any number of threads, and handed over in
//! order and without equivalents.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

use super::class::Seen;
use super::criteria::Criteria;
use super::limits::Limits;
use super::search::{self, Failure, Made};
use crate::base::{Budget, Weighed, in_order};

/// So many equivalents in a row mean that the criteria have no more classes to give.
const MOST_REPEATS: u64 = 5000;
/// How many blocks each thread may be ahead of the one that is awaited.
const LEAD: u64 = 16;

type Block = Vec<Result<Made, Failure>>;

/// Which of a seed's puzzles a batch starts at, and what it may use.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) seed: u64,
    pub(crate) start: u64,
    pub(crate) threads: usize,
    pub(crate) budget: Budget,
}

struct Maker {
    criteria: Criteria,
    limits: Limits,
    source: Source,
    block_size: u64,
}

impl Maker {
    fn make(&self, block: u64) -> Block {
        let Source { seed, start, .. } = self.source;
        let first = |block: u64| start.saturating_add(block.saturating_mul(self.block_size));
        let indices = first(block)..first(block + 1);
        if indices.is_empty() {
            return vec![Err(Failure::GaveUp)];
        }
        search::make(&self.criteria, seed, indices, &self.limits)
    }
}

/// The lead alone bounds what waits.
impl Weighed for thread::Result<Block> {
    fn bytes(&self) -> usize {
        0
    }
}

/// The pool, at work behind the caller's back.
struct Workers {
    count: u64,
    orders: mpsc::Sender<u64>,
    finished: mpsc::Receiver<thread::Result<Block>>,
    thread: thread::JoinHandle<()>,
}

impl Workers {
    fn start(maker: Arc<Maker>, count: u64) -> Option<Self> {
        let ((orders, inbox), (outbox, finished)) = (mpsc::channel(), mpsc::channel());
        let work = move || {
            in_order(
                count as usize,
                inbox.into_iter(),
                |block, _| panic::catch_unwind(AssertUnwindSafe(|| maker.make(block))),
                |block| drop(outbox.send(block)),
            );
        };
        Some(Self {
            thread: thread::Builder::new().spawn(work).ok()?,
            count,
            orders,
            finished,
        })
    }
}

pub(crate) struct Batch {
    maker: Arc<Maker>,
    workers: Option<Workers>,
    is_cancelled: Arc<AtomicBool>,
    /// The blocks that are needed if no puzzle repeats.
    blocks: u64,
    /// The first block that has not been handed over, and the first that has not been ordered.
    awaited: u64,
    ordered: u64,
    block: std::vec::IntoIter<Result<Made, Failure>>,
    seen: Seen,
    repeats: u64,
    pub(crate) missing: u64,
    pub(crate) failure: Option<Failure>,
}

impl Batch {
    pub(crate) fn new(criteria: Criteria, source: Source, count: u64) -> Self {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        let threads = source.threads.clamp(1, 1024) as u64;
        let block_size = search::block_size(&criteria).min(count.div_ceil(threads).max(1));
        let blocks = count.div_ceil(block_size);
        let maker = Arc::new(Maker {
            limits: Limits::new(source.budget.clone().stop_when(move || flag.load(Relaxed))),
            criteria,
            source,
            block_size,
        });
        let threads = Some(threads.min(blocks)).filter(|&threads| threads > 1);
        Self {
            workers: threads.and_then(|threads| Workers::start(maker.clone(), threads)),
            maker,
            is_cancelled,
            blocks,
            awaited: 0,
            ordered: 0,
            block: Vec::new().into_iter(),
            seen: Seen::default(),
            repeats: 0,
            missing: count,
            failure: None,
        }
    }

    pub(crate) fn seed(&self) -> u64 {
        self.maker.source.seed
    }

    /// A running count of the drafts that have been tried.
    pub(crate) fn drafts(&self) -> Arc<AtomicU64> {
        self.maker.limits.drafts.clone()
    }

    /// Whether the next puzzle has been made already.
    pub(crate) fn has_more_ready(&self) -> bool {
        self.block.len() > 0
    }

    /// `None` once all that was ordered before a cancellation has been handed over.
    fn next_block(&mut self) -> Option<Block> {
        let (block, is_cancelled) = (self.awaited, self.is_cancelled.load(Relaxed));
        self.awaited += 1;
        let Some(workers) = &self.workers else {
            return (!is_cancelled).then(|| self.maker.make(block));
        };
        let needed = match block < self.blocks {
            true => self.blocks,
            false => block + workers.count,
        };
        while !is_cancelled && self.ordered < needed.min(block + LEAD * workers.count) {
            workers.orders.send(self.ordered).ok()?;
            self.ordered += 1;
        }
        let made = (block < self.ordered).then(|| workers.finished.recv().ok())??;
        Some(made.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }

    fn next_new(&mut self) -> Option<Made> {
        loop {
            match self.block.next() {
                Some(Ok(made)) if self.seen.insert(&made.class) => {
                    self.repeats = 0;
                    return Some(made);
                }
                Some(Ok(_)) if self.repeats < MOST_REPEATS => self.repeats += 1,
                // Puzzles that were finished before the time ran out are still handed over.
                Some(Err(Failure::Stopped)) if self.maker.limits.check().is_err() => {
                    self.failure = Some(Failure::Stopped);
                    self.is_cancelled.store(true, Relaxed);
                }
                Some(Err(failure)) => {
                    self.failure = Some(failure);
                    return None;
                }
                Some(Ok(_)) => return None,
                None => self.block = self.next_block()?.into_iter(),
            }
        }
    }

    fn end(&mut self) {
        self.is_cancelled.store(true, Relaxed);
        self.block = Vec::new().into_iter();
        if let Some(Workers { orders, thread, .. }) = self.workers.take() {
            drop(orders);
            // A panic in the work has been caught and passed on.
            let _ = thread.join();
        }
    }
}

impl Iterator for Batch {
    type Item = Made;

    fn next(&mut self) -> Option<Made> {
        let made = (self.missing > 0).then(|| self.next_new())?;
        self.missing -= u64::from(made.is_some());
        if made.is_none() {
            self.failure.get_or_insert(Failure::GaveUp);
        }
        if made.is_none() || self.missing == 0 {
            self.end();
        }
        made
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.end();
    }
}
