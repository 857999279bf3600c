//! The report of `hint --all`.

use std::fmt;

use serde::Serialize;

use crate::api::{Explainer, Outcome, Report};
use crate::base::Error;
use crate::diagnose::alternatives;
use crate::explain::{Board, Order};
use crate::proof::Step;
use crate::puzzle::{Grid, Position, Puzzle};
use crate::render::prose::{self, wrap};
use crate::render::terminal::Screen;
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

impl Alternatives {
    pub(crate) fn prose(&self, screen: Screen) -> String {
        let board = Board::new(&self.definition, self.position.as_ref());
        let opening = match self.steps.len() {
            0 => "None of the chosen techniques applies here.".into(),
            1 => "One step can be taken from here.".into(),
            count => format!("Each of these {count} steps can be taken from here."),
        };
        let mut paragraphs = vec![wrap(&opening, 0, 0)];
        paragraphs.extend(prose::rules_of_steps(&self.definition, self.steps.iter()));
        let numbered = self.steps.iter().zip(1..);
        paragraphs.extend(numbered.map(|(step, n)| prose::one_step(&board, step, n, screen)));
        if !self.complete {
            paragraphs.push("Time ran out, so there may be more.".into());
        }
        paragraphs.join("\n\n")
    }
}

impl fmt::Display for Alternatives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.prose(Screen::None))
    }
}
