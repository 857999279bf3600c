//! What is wrong with a puzzle, or spare in it.

use super::report::{Outcome, Report};
use crate::base::{Budget, Error};
use crate::diagnose::{self, Mistakes};
pub use crate::diagnose::{Ambiguity, Conflict, Diagnosis, Minimized, Possibilities, Redundancy};
use crate::puzzle::{Position, Puzzle, Status};

/// Says what is wrong with a puzzle and how to repair it, or else which clues it can spare.
///
/// ```
/// let typo = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..9".parse()?;
/// let diagnosis = ninefold::diagnose(&typo);
/// assert!(diagnosis.repairs.iter().any(|repair| repair.text == "Change the 9 in r9c9 to 8."));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn diagnose(puzzle: &Puzzle) -> Diagnosis {
    diagnose::examine(&Budget::unlimited(), puzzle, None)
}

/// Takes redundant givens from a proper puzzle until every one is needed.
pub fn minimize(puzzle: &Puzzle) -> Minimized {
    Diagnoser::new().minimize(puzzle)
}

/// The digits that each cell takes in some solution.
///
/// ```
/// let draft = "12..34..........".parse()?;
/// assert_eq!(ninefold::possibilities(&draft).digits[2], [3, 4]);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn possibilities(puzzle: &Puzzle) -> Possibilities {
    Diagnoser::new().possibilities(puzzle)
}

/// Diagnoses, minimizes and certifies, with options.
#[derive(Clone, Debug, Default)]
pub struct Diagnoser {
    pub(super) budget: Budget,
    keep_symmetry: bool,
    rules_too: bool,
}

impl Diagnoser {
    /// With no time limit. The searches for repairs have limits of their own, counted in work.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops, with what it has, when this is spent.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Makes [`Self::minimize`] keep the symmetry of the givens.
    #[must_use]
    pub fn keep_symmetry(self, keep_symmetry: bool) -> Self {
        Self {
            keep_symmetry,
            ..self
        }
    }

    /// Makes [`Self::minimize`] go on, after the givens, to take out the rules that are not needed.
    #[must_use]
    pub fn rules_too(self, rules_too: bool) -> Self {
        Self { rules_too, ..self }
    }

    /// As [`diagnose`], and judges a position that fits the puzzle.
    pub fn diagnose(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
    ) -> Result<Diagnosis, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        Ok(diagnose::examine(&self.budget, puzzle, position))
    }

    /// As [`minimize`]. Rules stay as they are, unless [`Self::rules_too`] is set.
    pub fn minimize(&self, puzzle: &Puzzle) -> Minimized {
        diagnose::minimized(puzzle, self.keep_symmetry, self.rules_too, &self.budget)
    }

    /// As [`possibilities`].
    pub fn possibilities(&self, puzzle: &Puzzle) -> Possibilities {
        diagnose::possibilities(puzzle, &self.budget)
    }
}

impl Report for Diagnosis {
    fn outcome(&self) -> Outcome {
        if !self.complete {
            Outcome::OutOfTime
        } else if self.status == Status::Unique
            && self.mistakes.as_ref().is_none_or(Mistakes::is_empty)
        {
            Outcome::Done
        } else {
            Outcome::No
        }
    }
}

impl Report for Minimized {
    fn outcome(&self) -> Outcome {
        match self.status {
            _ if !self.complete => Outcome::OutOfTime,
            Status::Unique => Outcome::Done,
            _ => Outcome::No,
        }
    }
}

impl Report for Possibilities {
    fn outcome(&self) -> Outcome {
        match self.status {
            _ if !self.complete => Outcome::OutOfTime,
            Status::None => Outcome::No,
            _ => Outcome::Done,
        }
    }
}
