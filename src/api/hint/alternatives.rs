//! The report of `hint --all`.

use std::fmt;

use serde::Serialize;

use crate::api::{Explainer, Outcome, Report};
use crate::base::Error;
use crate::diagnose::alternatives;
use crate::explain::{Board, Order};
use crate::proof::Step;
use crate::puzzle::{Grid, Position, Puzzle};
use crate::render::document::{Document, Medium, Prose};
use crate::render::prose;
use crate::solve::{Engine, Status};

/// Every step that can be taken from one position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Alternatives {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions the puzzle has.
    pub status: Status,
    /// One shortest step for each technique and distinct conclusion, untrimmed.
    pub steps: Vec<Step>,
    /// Tells `verify` that each step starts from the position, not from the step before.
    alternatives: bool,
    /// False if the budget ran out.
    pub complete: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The entries and marks that the steps start from.
    pub position: Option<Position>,
    #[serde(skip)]
    refused_uniqueness: bool,
}

impl Explainer {
    /// Every step that can be taken from the givens, or from a position that fits them.
    pub fn alternatives(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
    ) -> Result<Alternatives, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        let status = Engine::Auto
            .verdict(puzzle.geometry(), &puzzle.domains(), &self.budget)
            .status;
        let (board, mut found) = (Board::new(puzzle, position), Vec::new());
        let ladder = self.ladder(status, Order::Easiest);
        let ended = alternatives(&board, &ladder, &mut self.budget.meter(), &mut found);
        Ok(Alternatives {
            puzzle: puzzle.givens(),
            status,
            steps: found.iter().map(|found| found.to_step(&board)).collect(),
            alternatives: true,
            complete: ended.is_ok() && status != Status::Unknown,
            definition: puzzle.clone(),
            position: position.cloned(),
            refused_uniqueness: self.assume_unique && status != Status::Unique,
        })
    }
}

impl Report for Alternatives {
    fn outcome(&self) -> Outcome {
        if !self.complete {
            Outcome::OutOfTime
        } else if self.refused_uniqueness {
            Outcome::No
        } else {
            Outcome::Done
        }
    }
}

impl Prose for Alternatives {
    fn document(&self, medium: Medium) -> Document {
        let board = Board::new(&self.definition, self.position.as_ref());
        let opening: String = match self.steps.len() {
            0 => "None of the chosen techniques applies here.".into(),
            1 => "One step can be taken from here.".into(),
            count => format!("Each of these {count} steps can be taken from here."),
        };
        let mut document = Document::new(medium);
        document.say(opening);
        prose::rules_of_steps(&mut document, &self.definition, self.steps.iter());
        for (step, number) in self.steps.iter().zip(1..) {
            prose::titled_step(
                &mut document,
                &board,
                step,
                &format!("{number}. {}", step.name),
            );
        }
        if !self.complete {
            document.say("Time ran out, so there may be more.");
        }
        document
    }
}

impl fmt::Display for Alternatives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
