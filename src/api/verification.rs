//! The outcome of checking a report.

use super::report::{Outcome, Report};
pub use crate::proof::{Verification, verify};

impl Report for Verification {
    fn outcome(&self) -> Outcome {
        if self.valid {
            Outcome::Done
        } else {
            Outcome::No
        }
    }
}
