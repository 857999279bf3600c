//! The report of `explain`, and its prose.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::{Outcome, Report};
use crate::explain::{Board, Grade, Words};
use crate::proof::Step;
use crate::puzzle::{Boxes, Grid, Position, Puzzle};
use crate::render::prose::{self, heading, wrap};
use crate::render::terminal::{self, Screen};
use crate::solve::Status;

/// A puzzle explained. Its JSON holds all that [`verify`](crate::verify) needs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions the puzzle has, by an engine.
    pub status: Status,
    /// The grade of a proper puzzle. It is left out if the techniques were restricted.
    pub grade: Option<Grade>,
    /// The numbers, from 1, of the few hardest steps.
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
}

impl Report for Explanation {
    fn outcome(&self) -> Outcome {
        Outcome::of_steps(self.status, self.timed_out, self.refused_uniqueness)
    }
}

impl Explanation {
    pub(crate) fn prose(&self, screen: Screen) -> String {
        let (geometry, givens) = (self.definition.geometry(), self.definition.given_digits());
        let draw = |digits: &[u8]| terminal::digits(geometry, givens, digits, screen);
        let mut board = Board::new(&self.definition, self.position.as_ref());

        let mut paragraphs = vec![wrap(&self.opening(), 0, 0)];
        paragraphs.extend(self.summary_of_key_steps());
        paragraphs.push(draw(board.values()));
        paragraphs.extend(prose::rules(&self.definition, |_| true));
        if !self.steps.is_empty() {
            paragraphs.push(wrap(&self.legend(screen), 0, 0));
        }
        paragraphs.extend(prose::steps(board.clone(), &self.steps, screen));
        self.steps.iter().for_each(|step| board.replay(step));
        paragraphs.extend(self.closing(&board).map(|text| wrap(text, 0, 0)));
        match &self.solution {
            Some(solution) => {
                paragraphs.push(heading(
                    "The only solution, checked against the rules:",
                    screen,
                ));
                paragraphs.extend([draw(solution.digits()), solution.to_string()]);
            }
            None if self.status != Status::None && !self.steps.is_empty() => {
                paragraphs.push(draw(board.values()))
            }
            None => {}
        }
        paragraphs.join("\n\n")
    }

    pub(super) fn opening(&self) -> String {
        let verdict = match self.status {
            Status::Unique => "This puzzle has exactly one solution.",
            Status::Multiple => {
                "This puzzle has more than one solution, so it cannot be solved. The steps below hold in all of them."
            }
            Status::None => "This puzzle has no solution.",
            Status::Unknown => "Time ran out before this puzzle's solutions were counted.",
        };
        let refusal = if self.refused_uniqueness {
            " The techniques that assume one solution are not used."
        } else {
            ""
        };
        let grade = self.grade.map(|grade| format!(" Its grade is {grade}."));
        let others = self
            .steps
            .iter()
            .filter(|step| step.brief.is_none())
            .count();
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let singles = counted(self.steps.len() - others, "forced cell");
        let length = match others {
            _ if self.status != Status::None && self.is_dead_end() => {
                " But the entries or marks hold a mistake, and lead to a contradiction.".into()
            }
            _ if self.status != Status::Unique || !self.complete || self.steps.is_empty() => {
                String::new()
            }
            0 => format!(" It takes {singles} and nothing else."),
            _ => format!(" It takes {singles} and {}.", counted(others, "other step")),
        };
        format!("{verdict}{}{length}{refusal}", grade.unwrap_or_default())
    }

    fn is_dead_end(&self) -> bool {
        self.steps.last().is_some_and(|step| step.contradiction)
    }

    fn summary_of_key_steps(&self) -> Option<String> {
        let (title, lines) = self.key_step_lines()?;
        Some(format!(
            "{title}\n{}",
            lines.iter().map(|line| wrap(line, 2, 6)).join("\n")
        ))
    }

    /// A title, and each key step's number, name and conclusion.
    pub(super) fn key_step_lines(&self) -> Option<(&'static str, Vec<String>)> {
        let words = Words::new(self.definition.geometry());
        let line = |&number: &usize| {
            let step = &self.steps[number - 1];
            format!("{number}. {}: {}", step.name, words.conclusion_of(step))
        };
        let title = if self.key_steps.len() == 1 {
            "The key step:"
        } else {
            "The key steps:"
        };
        (!self.key_steps.is_empty()).then(|| (title, self.key_steps.iter().map(line).collect()))
    }

    pub(super) fn legend(&self, screen: Screen) -> String {
        let mut legend = String::from("r4c2 is the cell in row 4, column 2.");
        let (numbering, houses) = match self.definition.shape().boxes() {
            Boxes::Regions(_) => ("", "row, column or region"),
            Boxes::None => ("", "row or column"),
            _ => (
                " Boxes are numbered in reading order.",
                "row, column or box",
            ),
        };
        legend += numbering;
        let others = match self.definition.rules() {
            [] => "",
            _ => ", as do any two that a rule keeps from being equal",
        };
        if self
            .steps
            .iter()
            .any(|step| step.brief.is_none() && !step.contradiction)
        {
            legend += &format!(
                " A cell's candidates are the digits not yet ruled out of it; cells that share a {houses} see each other{others}."
            );
            legend += prose::key_to_pictures(screen);
        }
        legend
    }

    pub(super) fn closing(&self, board: &Board<'_>) -> Option<&'static str> {
        let is_dead_end = self.is_dead_end();
        Some(match self.status {
            _ if self.timed_out => "Time ran out here, so the explanation is not complete.",
            Status::None if is_dead_end => {
                "So there is no solution. `ninefold diagnose` finds the givens at fault."
            }
            _ if is_dead_end => "So the entries or marks hold a mistake. `ninefold hint` finds it.",
            Status::Multiple if board.is_full() => {
                "This is the solution that the entries and marks lead to, but not the only one."
            }
            Status::Multiple => {
                "That is as far as these steps go. `ninefold diagnose` shows where the solutions differ."
            }
            _ if !self.complete => {
                "The chosen techniques go no further, so the explanation is not complete."
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.prose(Screen::None))
    }
}
