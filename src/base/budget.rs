//! Limits on a search. Searches never read a clock: they poll the budget that they were given.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How many units of work pass between two polls of the stop conditions.
pub(crate) const POLL_INTERVAL: u64 = 1024;

/// When a search must give up. The default is never.
///
/// ```
/// use std::time::Duration;
/// let budget = ninefold::Budget::unlimited().timeout(Duration::from_secs(5));
/// assert!(!budget.is_spent());
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    work: Option<u64>,
}

impl Budget {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Also stops once `duration` has passed, counted from this call.
    #[must_use]
    pub fn timeout(self, duration: Duration) -> Self {
        match Instant::now().checked_add(duration) {
            Some(deadline) => self.stop_when(move || Instant::now() >= deadline),
            None => self,
        }
    }

    /// Also stops once `condition` returns true. It is polled often, so keep it cheap.
    #[must_use]
    pub fn stop_when(mut self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stop = Some(match self.stop.take() {
            Some(earlier) => Arc::new(move || earlier() || condition()),
            None => Arc::new(condition),
        });
        self
    }

    /// Also stops each search after `units` of work, roughly one for each node that it visits.
    /// Unlike a timeout, this stops at the same point on every run.
    #[must_use]
    pub fn work(mut self, units: u64) -> Self {
        self.work = Some(self.work.map_or(units, |earlier| earlier.min(units)));
        self
    }

    /// Whether a timeout or a stop condition has been met.
    pub fn is_spent(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    pub(crate) fn is_unlimited(&self) -> bool {
        self.stop.is_none() && self.work.is_none()
    }

    /// Whether each search is limited to an amount of work.
    pub(crate) fn limits_work(&self) -> bool {
        self.work.is_some()
    }

    /// Starts counting the work of one search.
    pub(crate) fn meter(&self) -> Meter<'_> {
        let limit = self.work.unwrap_or(u64::MAX);
        Meter {
            budget: self,
            used: 0,
            limit,
            next_poll: POLL_INTERVAL.min(limit),
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("work", &self.work)
            .finish_non_exhaustive()
    }
}

/// A search ran out of its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Counts one search's work against a [`Budget`].
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    used: u64,
    limit: u64,
    next_poll: u64,
}

impl Meter<'_> {
    /// Counts one unit of work.
    #[inline]
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        self.charge(1)
    }

    /// Counts `units` of work. Once it has failed, it keeps failing.
    #[inline]
    pub(crate) fn charge(&mut self, units: u64) -> Result<(), Stopped> {
        self.used = self.used.saturating_add(units);
        if self.used > self.next_poll {
            self.poll()
        } else {
            Ok(())
        }
    }

    /// Polls the stop conditions at once, before work that is long and does not count itself.
    pub(crate) fn look_up(&mut self) -> Result<(), Stopped> {
        match self.budget.is_spent() {
            true => self.poll(),
            false => Ok(()),
        }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        if self.used > self.limit || self.budget.is_spent() {
            self.limit = 0;
            return Err(Stopped);
        }
        self.next_poll = self.used.saturating_add(POLL_INTERVAL).min(self.limit);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_stops_at_exactly_its_limit() {
        let budget = Budget::unlimited().work(3000);
        let mut meter = budget.meter();
        assert_eq!((0..5000).filter(|_| meter.tick().is_ok()).count(), 3000);
    }

    #[test]
    fn any_condition_stops_the_search() {
        let budget = Budget::unlimited().stop_when(|| true).stop_when(|| false);
        assert_eq!(budget.meter().charge(POLL_INTERVAL + 1), Err(Stopped));
    }
}
