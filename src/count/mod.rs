//! Exact counts that do not visit each solution, and estimates.
//!
//! A search settles small counts first. A larger one becomes a sum of independent parts:
//! `one_band` or `product` for a classic 9x9, and `tree` for any other puzzle.

mod estimate;
mod grid;
mod layout;
mod one_band;
mod product;
mod profile;
mod sum;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;

pub(crate) use estimate::{Interval, estimate};
use grid::{Masks, classic_masks};
use one_band::OneBand;
use product::{DEFAULT_CACHE_BYTES, Product};
use sum::Sum;
use tree::Tree;

use crate::base::{Budget, Pool, Stopped, lock};
use crate::puzzle::{Digits, Geometry};
use crate::solve::Engine;
use crate::solve::tuned::Backend;

/// The search visits this many solutions of a classic grid in about the time that a sum takes.
const CLASSIC_SEARCH_LIMIT: u64 = 1000;

/// The search gets this much work, which is enough for the hardest proper puzzles.
const CLASSIC_SEARCH_WORK: u64 = 5000;

/// Any other puzzle is cut up once it has shown this many solutions.
const GENERAL_SEARCH_LIMIT: u64 = 2000;

/// A sum is cut into about this many parts, and more for many shares.
const PARTS: usize = 256;
const MAX_PARTS: usize = 16_384;

/// The units of work after which an estimate stops trying for the exact count.
const QUICK_WORK: u64 = 250_000;

/// How a count ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exact,
    /// The limit was reached, and is the count.
    Limit,
    /// The budget ran out. The count is a lower bound.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) count: BigUint,
    pub(crate) end: End,
}

impl Tally {
    /// Raises a lower bound to the solutions that a search has already seen.
    fn at_least(self, found: u64) -> Self {
        match self.end {
            End::Stopped => Self {
                count: self.count.max(found.into()),
                ..self
            },
            End::Exact | End::Limit => self,
        }
    }
}

/// How to count.
#[derive(Clone, Copy)]
pub(crate) struct Counter<'a> {
    /// Any but `Auto` visits each solution.
    pub(crate) engine: Engine,
    pub(crate) budget: &'a Budget,
    pub(crate) limit: Option<u64>,
    /// Which of how many shares to count, from 0. The shares add up to the whole count.
    pub(crate) share: (usize, usize),
    pub(crate) cache_bytes: usize,
    /// The threads that the caller lends.
    pub(crate) pool: Option<&'a Pool>,
    /// Told the fraction of the parts that is done, from any thread.
    pub(crate) progress: &'a (dyn Fn(f64) + Sync),
}

impl<'a> Counter<'a> {
    /// The whole count, on this thread.
    pub(crate) fn new(budget: &'a Budget) -> Self {
        Self {
            engine: Engine::Auto,
            budget,
            limit: None,
            share: (0, 1),
            cache_bytes: DEFAULT_CACHE_BYTES,
            pool: None,
            progress: &|_| (),
        }
    }

    /// Counts the solutions in which every cell holds a digit of its domain.
    pub(crate) fn count(&self, geometry: &Geometry, domains: &[Digits]) -> Tally {
        match classic_masks(geometry, domains) {
            Some(masks) if self.engine == Engine::Auto => self.count_classic(&masks),
            _ => self.count_general(geometry, domains),
        }
    }

    /// Counts for about a tenth of a second at most, measured in work.
    pub(crate) fn count_if_quick(&self, geometry: &Geometry, domains: &[Digits]) -> Tally {
        let budget = &self.budget.clone().work(QUICK_WORK);
        let is_small_and_plain =
            domains.len() <= 36 && geometry.parts().is_empty() && geometry.shape().is_usual();
        if geometry.is_classic() || is_small_and_plain {
            return Counter { budget, ..*self }.count(geometry, domains);
        }
        // Each part of a sum would have the whole budget, so this is one search. Its nodes cost
        // more on a larger grid.
        let budget = &budget.clone().work(QUICK_WORK * 50 / domains.len() as u64);
        let (found, end) = Counter { budget, ..*self }.search_general(geometry, domains, u64::MAX);
        self.tally(found.into(), end)
    }

    /// Visits up to `limit` solutions.
    fn search_general(&self, geometry: &Geometry, domains: &[Digits], limit: u64) -> (u64, End) {
        if limit == 0 {
            return (0, End::Exact);
        }
        let mut found = 0;
        let ended = self
            .engine
            .search(geometry, domains, self.budget, &mut |_| {
                found += 1;
                if found < limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        (found, ended.map_or(End::Stopped, |()| End::Exact))
    }

    fn count_classic(&self, masks: &Masks) -> Tally {
        let mut found = 0;
        if self.is_whole() {
            // Dead ends can hold up a search, but not the sum.
            let budget = self.budget.clone().work(CLASSIC_SEARCH_WORK);
            let wanted = self.limit.unwrap_or(u64::MAX).min(CLASSIC_SEARCH_LIMIT);
            let ended;
            (found, ended) = Backend::current().count(masks, wanted.max(1), &mut budget.meter());
            if self.reaches_limit(found) || ended.is_ok() && found < CLASSIC_SEARCH_LIMIT {
                return self.tally(found.into(), End::Exact);
            }
        }
        self.sum_classic(masks).at_least(found)
    }

    fn sum_classic(&self, masks: &Masks) -> Tally {
        let has_marks = masks
            .iter()
            .any(|&mask| mask != grid::ALL && mask.count_ones() > 1);
        let Some(masks) = grid::narrow(masks) else {
            return self.tally(BigUint::ZERO, End::Exact);
        };
        if let Some(one_band) = OneBand::new(&masks) {
            return self.add_up(&one_band);
        }
        let product = Product::new(
            &masks,
            self.parts(),
            self.cache_bytes / self.pool.map_or(1, Pool::size),
        );
        // Pencil marks can leave few solutions and still leave most layouts.
        if has_marks && product.is_long() && product.costs_more_than_visiting() {
            let domains = masks.map(|mask| Digits(mask.into()));
            return self.sum_general(&Geometry::classic(), &domains);
        }
        self.add_up(&product)
    }

    fn sum_general(&self, geometry: &Geometry, domains: &[Digits]) -> Tally {
        self.add_up(&Tree::new(
            geometry,
            domains,
            self.engine,
            self.budget,
            self.parts(),
        ))
    }

    fn count_general(&self, geometry: &Geometry, domains: &[Digits]) -> Tally {
        let sum = || self.sum_general(geometry, domains);
        if !self.is_whole() {
            return sum();
        }
        let is_faster_in_parts = self.engine == Engine::Auto
            && (self.pool.map_or(1, Pool::size) > 1 || tree::has_twins(geometry, domains));
        let search_limit = if is_faster_in_parts {
            GENERAL_SEARCH_LIMIT
        } else {
            u64::MAX
        };
        let wanted = self.limit.unwrap_or(u64::MAX).min(search_limit);
        match self.search_general(geometry, domains, wanted) {
            (found, End::Exact) if found == search_limit && !self.reaches_limit(found) => {
                sum().at_least(found)
            }
            (found, end) => self.tally(found.into(), end),
        }
    }

    fn is_whole(&self) -> bool {
        self.share.1 == 1
    }

    fn reaches_limit(&self, count: u64) -> bool {
        self.limit.is_some_and(|limit| count >= limit)
    }

    /// A count that reaches the limit is reported as the limit, however far past it the work went.
    fn tally(&self, count: BigUint, end: End) -> Tally {
        match self.limit.map(BigUint::from) {
            Some(limit) if count >= limit => Tally {
                count: limit,
                end: End::Limit,
            },
            _ => Tally { count, end },
        }
    }

    /// It must not depend on the machine, or shares from different ones would not add up.
    fn parts(&self) -> usize {
        self.share.1.saturating_mul(16).clamp(PARTS, MAX_PARTS)
    }
}

impl Counter<'_> {
    /// Adds up this counter's share of the parts, on whatever threads the caller lends.
    fn add_up<S: Sum>(&self, sum: &S) -> Tally {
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
        let count = std::mem::take(&mut *lock(&total));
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
