//! A batch of puzzles, in order and without equivalents.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::workers::{Job, Workers};
use super::{Generated, Generator};
use crate::api::Outcome;
use crate::generate::{Brief, Failure, Made, Seen};

/// So many equivalents in a row mean that the options have no more classes to give.
const MOST_REPEATS: u64 = 5000;

/// The puzzles of [`Generator::generate`]. If it ends early, [`Self::outcome`] says why.
pub struct Puzzles {
    /// `None` once the batch has ended.
    workers: Option<Workers>,
    block: std::vec::IntoIter<Result<Made, Failure>>,
    drafts: Arc<AtomicU64>,
    seen: Seen,
    repeats: u64,
    seed: u64,
    missing: u64,
    failure: Option<Failure>,
}

impl Puzzles {
    pub(super) fn new(generator: &Generator, brief: Brief, count: u64) -> Self {
        let job = Job::new(generator, brief, count);
        Self {
            drafts: job.drafts(),
            workers: (count > 0).then(|| Workers::start(job)),
            block: Vec::new().into_iter(),
            seen: Seen::default(),
            repeats: 0,
            seed: generator.seed,
            missing: count,
            failure: None,
        }
    }

    /// The seed in use.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many of the puzzles asked for have not been taken.
    pub fn missing(&self) -> u64 {
        self.missing
    }

    /// Why puzzles are missing at the end: [`Outcome::OutOfTime`] if the budget ran out, and
    /// [`Outcome::No`] if a small grid seems to have no more that meet the options.
    pub fn outcome(&self) -> Outcome {
        match self.failure.filter(|_| self.missing > 0) {
            None => Outcome::Done,
            Some(Failure::Stopped) => Outcome::OutOfTime,
            Some(Failure::GaveUp) => Outcome::No,
        }
    }

    /// A running count of the drafts that have been tried.
    pub(crate) fn drafts(&self) -> Arc<AtomicU64> {
        self.drafts.clone()
    }

    /// Whether the next puzzle has been made already.
    pub(crate) fn has_more_ready(&self) -> bool {
        self.block.len() > 0
    }

    fn next_made(&mut self) -> Option<Made> {
        let workers = self.workers.as_mut()?;
        loop {
            match self.block.next() {
                Some(Ok(made)) if self.seen.insert(&made.class) => {
                    self.repeats = 0;
                    return Some(made);
                }
                Some(Ok(_)) if self.repeats < MOST_REPEATS => self.repeats += 1,
                // Puzzles that were finished before the time ran out are still handed over.
                Some(Err(Failure::Stopped)) if workers.is_spent() => {
                    self.failure = Some(Failure::Stopped);
                    workers.cancel();
                }
                Some(Err(failure)) => {
                    self.failure = Some(failure);
                    return None;
                }
                Some(Ok(_)) => break,
                None => match workers.next_block() {
                    Some(block) => self.block = block.into_iter(),
                    None => break,
                },
            }
        }
        self.failure.get_or_insert(Failure::GaveUp);
        None
    }
}

impl Iterator for Puzzles {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        let made = self.next_made();
        self.missing -= u64::from(made.is_some());
        if made.is_none() || self.missing == 0 {
            self.workers = None;
        }
        made.map(|made| Generated::new(made, self.seed))
    }
}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles")
            .field("seed", &self.seed)
            .field("missing", &self.missing)
            .finish_non_exhaustive()
    }
}
