//! The checker's verdict.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

/// The answer of [`verify`](crate::verify).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Verification {
    /// Whether every step follows from its proof, and nothing that was checked is false.
    pub valid: bool,
    /// Whether the report settles its question: its steps fill the grid, end in a contradiction or
    /// decide its claim, or it shows two solutions.
    pub complete: bool,
    /// Whether a step holds only if the puzzle has one solution.
    pub assumes_unique: bool,
    /// The fields that claim something and were not checked. Sentences and pictures never are.
    pub unchecked: Vec<String>,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The first bad step, from 1.
    pub step: Option<usize>,
    /// Why the report is rejected.
    pub reason: Option<String>,
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A grade is a judgement, which every explanation has and no proof could settle.
        let unchecked = self
            .unchecked
            .iter()
            .filter(|field| !["grade", "if_unique"].contains(&&field[..]))
            .join(", ");
        match (self.step, &self.reason) {
            (Some(step), Some(reason)) => write!(f, "rejected at step {step}: {reason}"),
            (None, Some(reason)) => write!(f, "rejected: {reason}"),
            _ if !self.valid => write!(f, "unknown; not checked: {unchecked}"),
            _ if unchecked.is_empty() => f.write_str("valid"),
            _ => write!(f, "valid; not checked: {unchecked}"),
        }
    }
}
