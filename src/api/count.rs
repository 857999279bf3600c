//! Exact counts.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use super::{Outcome, Report, Solver};
use crate::base::{Error, Pool};
use crate::count::{Counter, End};
use crate::puzzle::{Grid, Puzzle};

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

/// The options of a [`Solver`] that only counts use.
#[derive(Clone, Debug, Default)]
pub(super) struct CountOptions {
    threads: Option<Arc<Pool>>,
    cache_bytes: Option<usize>,
    part: Option<Part>,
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

/// One of the parts that a count is cut into. All parts' counts add up to the whole count, on any
/// machines, if the same version of ninefold and the same engine count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Part {
    number: u32,
    of: u32,
}

impl Part {
    /// Part `number` of `of`, from 1.
    pub fn new(number: u32, of: u32) -> Result<Self, Error> {
        if (1..=of).contains(&number) {
            Ok(Self { number, of })
        } else {
            Err(Error::new(format!(
                "there is no part {number} of {of}: parts are numbered from 1"
            )))
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// Reads `3/8` as part 3 of 8.
impl FromStr for Part {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text
            .split_once('/')
            .map(|(number, of)| (number.parse(), of.parse()))
        {
            Some((Ok(number), Ok(of))) => Self::new(number, of),
            _ => Err(Error::new(
                "expected a part and the number of parts, such as 3/8",
            )),
        }
    }
}

/// The answer of [`count`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The givens.
    pub puzzle: Grid,
    /// The number of solutions, or a lower bound if it is not `exact`.
    #[serde(serialize_with = "decimal")]
    pub count: BigUint,
    /// Whether every solution was counted.
    pub exact: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The part of the solutions that the other fields speak of, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
}

/// JSON numbers lose digits in most readers, so a count is a string.
pub(crate) fn decimal<S: Serializer>(count: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(count)
}

impl Report for Count {
    fn outcome(&self) -> Outcome {
        if self.timed_out {
            Outcome::OutOfTime
        } else {
            Outcome::Done
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, if self.exact { "" } else { "+" })
    }
}
