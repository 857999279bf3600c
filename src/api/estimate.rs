//! Estimates of counts.

use std::fmt;

use num_bigint::BigUint;
use serde::Serialize;

use super::{Count, Outcome, Report, Solver};
use crate::base::decimal;
use crate::count::{self, Counter, End};
use crate::puzzle::Puzzle;

impl Solver {
    /// The number of solutions in about a second at most: exact if that is quick, else an unbiased
    /// estimate with a 95% interval. It depends on nothing but the puzzle and the seed.
    ///
    /// Of the solver's options it uses only the budget.
    ///
    /// ```
    /// let empty = ".".repeat(64).parse()?;
    /// let estimate = ninefold::Solver::new().estimate(&empty, 1).estimate.unwrap();
    /// assert!(estimate.low < estimate.mean && estimate.mean < estimate.high);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Estimated {
        let (geometry, domains) = (puzzle.geometry(), puzzle.domains());
        let tally = Counter::new(&self.budget).count_if_quick(geometry, &domains);
        let exact = tally.end == End::Exact;
        let sampled = if exact {
            Ok(Some(Estimate::exactly(&tally.count)))
        } else {
            let interval = count::estimate(geometry, &domains, seed, 1, &mut self.budget.meter());
            interval.map(|interval| {
                interval.map(|interval| Estimate::from_samples(interval, &tally.count))
            })
        };
        Estimated {
            counted: Count {
                puzzle: puzzle.givens(),
                count: tally.count,
                exact,
                timed_out: sampled.is_err(),
                part: None,
            },
            estimate: sampled.ok().flatten(),
            seed,
        }
    }
}

/// The answer of [`Solver::estimate`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Estimated {
    /// What a short count found: the exact number, or a lower bound.
    #[serde(flatten)]
    pub counted: Count,
    /// The estimate, unless the budget ran out or no sample met a solution.
    pub estimate: Option<Estimate>,
    /// The seed of the samples.
    pub seed: u64,
}

/// An estimate of a count, with its 95% interval.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the samples.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::base::Decimal"))]
    pub mean: BigUint,
    /// The lower end of the interval.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::base::Decimal"))]
    pub low: BigUint,
    /// The upper end of the interval.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::base::Decimal"))]
    pub high: BigUint,
    /// The number of independent samples; 0 for an exact count.
    pub samples: usize,
    /// A few samples make up most of the mean. The count is then above the interval more often
    /// than one time in twenty.
    pub rough: bool,
}

impl Estimate {
    fn exactly(count: &BigUint) -> Self {
        Self {
            mean: count.clone(),
            low: count.clone(),
            high: count.clone(),
            samples: 0,
            rough: false,
        }
    }

    fn from_samples(interval: count::Interval, counted: &BigUint) -> Self {
        Self {
            rough: interval.is_rough || interval.high < *counted,
            mean: interval.mean,
            low: interval.low,
            high: interval.high,
            samples: interval.samples,
        }
    }
}

/// A number in full if it is short, else to four digits with an exponent.
pub(crate) fn scientific(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= 6 {
        return digits;
    }
    let rounded = (number + 5u8 * BigUint::from(10u8).pow(digits.len() as u32 - 5)).to_string();
    format!("{}.{}e{}", &rounded[..1], &rounded[1..4], rounded.len() - 1)
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, low, high] = [&self.mean, &self.low, &self.high].map(scientific);
        let kind = if self.rough {
            "rough interval"
        } else {
            "95% interval"
        };
        write!(f, "{mean} ({kind} {low} to {high})")
    }
}

impl Report for Estimated {
    fn outcome(&self) -> Outcome {
        self.counted.outcome()
    }
}

/// The exact count, else the estimate, else the lower bound.
impl fmt::Display for Estimated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.estimate {
            Some(estimate) if !self.counted.exact => estimate.fmt(f),
            _ => self.counted.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_rounded_to_four_digits() {
        let shown =
            [999_999u64, 1_234_499, 1_234_500, 99_995_000].map(|number| scientific(&number.into()));
        assert_eq!(shown, ["999999", "1.234e6", "1.235e6", "1.000e8"]);
    }
}
