//! The outcome of checking a report.

use super::report::{Outcome, Report};
pub use crate::proof::{Verification, Verifier, verify};

impl Report for Verification {
    fn outcome(&self) -> Outcome {
        if self.timed_out {
            Outcome::OutOfTime
        } else if self.valid {
            Outcome::Done
        } else {
            Outcome::No
        }
    }
}
