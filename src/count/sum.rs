//! Adds up a sum of independent parts, on whatever threads the caller lends.
//!
//! No part is negative, so whatever has been added when the work stops is a lower bound.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use num_bigint::BigUint;

use super::{Counter, End, Tally};
use crate::base::{Meter, Stopped, lock};

/// A unit of work is this many multiplications, which take about as long as a node of a search.
pub(super) const TERMS_PER_UNIT: usize = 2048;

/// A count, cut into parts that can be taken in any order.
pub(super) trait Sum: Sync {
    /// What a thread keeps from one part to the next.
    type Cache: Default;

    fn parts(&self) -> usize;

    /// Whether it is worth starting threads for.
    fn is_long(&self) -> bool;

    /// Passes the terms of one part to `add`, until that or the meter stops it.
    fn add_part(
        &self,
        part: usize,
        cache: &mut Self::Cache,
        meter: &mut Meter<'_>,
        add: &mut dyn FnMut(u128) -> Result<(), Stopped>,
    ) -> Result<(), Stopped>;
}

impl Counter<'_> {
    /// Adds up this counter's share of the parts.
    pub(super) fn add_up<S: Sum>(&self, sum: &S) -> Tally {
        let (index, shares) = self.share;
        let parts = sum.parts().saturating_sub(index).div_ceil(shares);
        let limit = self.limit.map(BigUint::from);
        let total = Mutex::new(BigUint::ZERO);
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let stopped = AtomicBool::new(false);
        let add = |term: u128| {
            let mut total = lock(&total);
            *total += term;
            let is_enough = limit.as_ref().is_some_and(|limit| *total >= *limit);
            if is_enough || stopped.load(Relaxed) {
                Err(Stopped)
            } else {
                Ok(())
            }
        };
        let job = |may_go_on: &mut dyn FnMut() -> bool| {
            let (mut cache, mut meter) = (S::Cache::default(), self.budget.meter());
            while !stopped.load(Relaxed) && next.load(Relaxed) < parts && may_go_on() {
                let part = next.fetch_add(1, Relaxed);
                if part >= parts {
                    break;
                }
                match sum.add_part(index + part * shares, &mut cache, &mut meter, &mut &add) {
                    Ok(()) => {
                        (self.progress)((done.fetch_add(1, Relaxed) + 1) as f64 / parts as f64)
                    }
                    Err(Stopped) => stopped.store(true, Relaxed),
                }
            }
        };
        match self.pool.filter(|_| sum.is_long()) {
            Some(pool) => pool.run(parts, &job),
            None => job(&mut || true),
        }
        let count = total.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.tally(
            count,
            if stopped.into_inner() {
                End::Stopped
            } else {
                End::Exact
            },
        )
    }
}
