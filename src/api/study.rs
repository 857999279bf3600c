//! A study as a report.

use super::{Outcome, Report};
pub use crate::study::{Combination, Study, StudyReport, TechniqueUse};

impl Report for StudyReport {
    fn outcome(&self) -> Outcome {
        if self.out_of_time > 0 {
            Outcome::OutOfTime
        } else {
            Outcome::Done
        }
    }
}
