//! Pictures and walk-throughs of an explanation.

use super::explanation::Explanation;
use crate::base::Error;
use crate::publish::{Picture, Walkthrough};
use crate::render::document::{Medium, Prose};

impl Picture {
    /// The step of an explanation with this number, from 1.
    pub fn of_step(explanation: &Explanation, number: usize) -> Result<Self, Error> {
        let steps = explanation
            .steps
            .get(..number)
            .filter(|_| number > 0)
            .ok_or_else(|| {
                let count = explanation.steps.len();
                Error::new(format!(
                    "there is no step {number}: the explanation has {count}"
                ))
            })?;
        let mut positions = explanation.position.iter();
        positions
            .try_fold(Self::new(&explanation.definition), Self::position)?
            .steps(steps)
    }
}

impl Walkthrough {
    /// The walk-through of one explanation.
    pub fn new(explanation: &Explanation) -> Self {
        Self::of(explanation.document(Medium::Pages))
    }
}
