//! How a solver counts.

use std::sync::Arc;

use super::count::{Count, CountOptions, Part};
use super::solver::Solver;
use crate::base::Pool;
use crate::count::{Counter, End};
use crate::puzzle::Puzzle;

/// The number of a puzzle's solutions, on one thread and with no time limit. See [`Solver`] for both.
///
/// ```
/// let empty = ".".repeat(81).parse()?;
/// assert_eq!(ninefold::count(&empty).to_string(), "6670903752021072936960");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn count(puzzle: &Puzzle) -> Count {
    Solver::new().count(puzzle)
}

impl Solver {
    /// Lets long counts use up to this many threads, which clones of this solver share.
    /// The default is the calling thread alone.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.counting.threads = Some(Arc::new(Pool::new(threads)));
        self
    }

    /// Caps the caches of a count, over all its threads. The default is 1 GB.
    #[must_use]
    pub fn cache_bytes(mut self, bytes: usize) -> Self {
        self.counting.cache_bytes = Some(bytes);
        self
    }

    /// Counts only one part of the solutions, so that several machines can share a count.
    ///
    /// ```
    /// use ninefold::{Part, Solver};
    /// let empty = ".".repeat(36).parse()?;
    /// let parts = [Part::new(1, 2)?, Part::new(2, 2)?];
    /// let [first, second] = parts.map(|part| Solver::new().part(part).count(&empty).count);
    /// assert_eq!((first + second).to_string(), "28200960");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn part(mut self, part: Part) -> Self {
        self.counting.part = Some(part);
        self
    }

    /// The number of solutions, up to the limit.
    pub fn count(&self, puzzle: &Puzzle) -> Count {
        self.count_with_progress(puzzle, |_| ())
    }

    /// As [`Self::count`]. A long count tells `progress`, from any thread, what fraction is done.
    pub fn count_with_progress(&self, puzzle: &Puzzle, progress: impl Fn(f64) + Sync) -> Count {
        let CountOptions {
            threads,
            cache_bytes,
            part,
        } = &self.counting;
        let usual = Counter::new(&self.budget);
        let counter = Counter {
            engine: self.engine,
            limit: self.limit,
            share: part.map_or(usual.share, |part| {
                (part.number as usize - 1, part.of as usize)
            }),
            cache_bytes: cache_bytes.unwrap_or(usual.cache_bytes),
            pool: threads.as_deref(),
            progress: &progress,
            ..usual
        };
        let tally = counter.count(puzzle.geometry(), &puzzle.domains());
        Count {
            puzzle: puzzle.givens(),
            count: tally.count,
            exact: tally.end == End::Exact,
            timed_out: tally.end == End::Stopped,
            part: *part,
        }
    }
}
