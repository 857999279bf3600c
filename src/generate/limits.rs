//! The limits on making puzzles.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::base::{Budget, Meter, Stopped};

/// The work after which a question about one clue is given up, and the clue stays.
const WORK_PER_VERDICT: u64 = 3_000;
const WORK_PER_CLIMB: u64 = 2_000_000;

/// The caller's budget can end a search, but never steers it: the searches within get their own
/// limits on work.
#[derive(Clone, Debug)]
pub(crate) struct Limits {
    /// Its units of work are drafts.
    caller: Budget,
    pub(super) full: Budget,
    pub(super) per_verdict: Budget,
    pub(super) per_climb: Budget,
    /// How many drafts have been tried, for showing progress.
    pub(crate) drafts: Arc<AtomicU64>,
}

impl Limits {
    pub(crate) fn new(caller: Budget) -> Self {
        let polled = caller.clone();
        let full = Budget::unlimited().stop_when(move || polled.is_spent());
        Self {
            per_verdict: full.clone().work(WORK_PER_VERDICT),
            per_climb: full.clone().work(WORK_PER_CLIMB),
            full,
            caller,
            drafts: Arc::default(),
        }
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        match self.caller.is_spent() {
            true => Err(Stopped),
            false => Ok(()),
        }
    }

    /// Counts the drafts of one puzzle.
    pub(super) fn meter(&self) -> Meter<'_> {
        self.caller.meter()
    }

    pub(super) fn note_drafts(&self, count: usize) {
        self.drafts.fetch_add(count as u64, Relaxed);
    }
}
