//! The report of `explain`.

use std::fmt;

use serde::Serialize;

use super::{Outcome, Report};
use crate::explain::Grade;
use crate::proof::Step;
use crate::puzzle::{Grid, Position, Puzzle};
use crate::render::document::{Document, Medium, Prose};
use crate::render::explanation::{Account, StepStyle};
use crate::solve::Status;

/// A puzzle explained. Its JSON holds all that [`verify`](crate::verify) needs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions the puzzle has, by an engine.
    pub status: Status,
    /// The grade of a proper puzzle. It is left out if the techniques were restricted.
    pub grade: Option<Grade>,
    /// The lower grade that it has for a solver who uses a uniqueness technique, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_unique: Option<crate::rate::Shortcut>,
    /// The number, from 1, of the step that opens the puzzle up, if it takes more than forced cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub break_in: Option<usize>,
    /// The numbers of the break-in and of the few hardest other steps.
    pub key_steps: Vec<usize>,
    /// The steps. With several solutions they hold in all; with none they end in a contradiction.
    pub steps: Vec<Step>,
    /// The solution, if there is exactly one.
    pub solution: Option<Grid>,
    /// False if the budget or too few techniques cut the steps short.
    pub complete: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The entries and marks that the steps start from.
    pub position: Option<Position>,
    #[serde(skip)]
    pub(super) refused_uniqueness: bool,
    #[serde(skip)]
    pub(super) style: StepStyle,
}

impl Report for Explanation {
    fn outcome(&self) -> Outcome {
        Outcome::of_steps(self.status, self.timed_out, self.refused_uniqueness)
    }
}

impl Prose for Explanation {
    fn document(&self, medium: Medium) -> Document {
        let account = Account {
            definition: &self.definition,
            position: self.position.as_ref(),
            status: self.status,
            grade: self.grade,
            if_unique: self.if_unique,
            break_in: self.break_in,
            key_steps: &self.key_steps,
            steps: &self.steps,
            solution: self.solution.as_ref(),
            complete: self.complete,
            timed_out: self.timed_out,
            refused_uniqueness: self.refused_uniqueness,
            style: self.style,
        };
        account.document(medium)
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
