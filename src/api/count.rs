//! Exact counts.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::Serialize;

use super::{Outcome, Report};
use crate::base::{Error, Pool, decimal};
use crate::puzzle::Grid;

/// The options of a [`Solver`](crate::Solver) that only counts use.
#[derive(Clone, Debug, Default)]
pub(super) struct CountOptions {
    pub(super) threads: Option<Arc<Pool>>,
    pub(super) cache_bytes: Option<usize>,
    pub(super) part: Option<Part>,
}

/// One of the parts that a count is cut into. All parts' counts add up to the whole count, on any
/// machines, if the same version of ninefold and the same engine count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Part {
    pub(super) number: u32,
    pub(super) of: u32,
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

/// The answer of [`count`](crate::count()).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Count {
    /// The givens.
    pub puzzle: Grid,
    /// The number of solutions, or a lower bound if it is not `exact`.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::base::Decimal"))]
    pub count: BigUint,
    /// Whether every solution was counted.
    pub exact: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The part of the solutions that the other fields speak of, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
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
