//! Checks a report's JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::report::JSON_VERSION;
use super::{Outcome, Report};
use crate::proof::{ClaimedStep, Replay};
use crate::puzzle::StoredPosition;
use crate::{Error, Position, Puzzle, Status};

/// The answer of [`verify`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// Whether every step follows from its proof, and the report agrees with its steps.
    pub valid: bool,
    /// Whether the steps settle the question: they fill the grid or end in a contradiction.
    pub complete: bool,
    /// Whether a step holds only if the puzzle has one solution.
    pub assumes_unique: bool,
    /// The first bad step, from 1.
    pub step: Option<usize>,
    /// Why the report is rejected.
    pub reason: Option<String>,
}

/// The fields of a report that make a claim.
#[derive(Deserialize)]
struct Claims {
    definition: Puzzle,
    puzzle: Option<String>,
    position: Option<StoredPosition>,
    status: Option<Status>,
    #[serde(default)]
    steps: Vec<ClaimedStep>,
    /// Whether each step starts from the position, not from the step before.
    #[serde(default)]
    alternatives: bool,
    solution: Option<String>,
}

/// The step at fault, from 1, and what is wrong.
type Rejection = (Option<usize>, String);

/// Replays the JSON of an explanation against the rules alone. The checker shares no code with
/// the techniques or the engines, and never searches for the solution.
///
/// A wrong proof gives a report that is not `valid`; a text that is no report gives an error.
pub fn verify(json: &str) -> Result<Verification, Error> {
    let claims = Claims::read(json)?;
    let position = claims
        .position
        .as_ref()
        .map(|stored| stored.on(&claims.definition))
        .transpose()?;
    let mut replay = Replay::new(&claims.definition, position.as_ref());
    let rejection = claims.check(&mut replay, position.as_ref()).err();
    Ok(Verification {
        valid: rejection.is_none(),
        complete: rejection.is_none() && (replay.contradiction || replay.solution().is_some()),
        assumes_unique: replay.assumes_unique,
        step: rejection.as_ref().and_then(|rejection| rejection.0),
        reason: rejection.map(|rejection| rejection.1),
    })
}

impl Claims {
    fn read(json: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let unreadable = |error: serde_json::Error| {
            Error::new(format!("this is not the JSON of an explanation: {error}"))
        };
        match serde_json::from_str::<Versioned>(json)
            .map_err(unreadable)?
            .version
        {
            JSON_VERSION => serde_json::from_str(json).map_err(unreadable),
            other => Err(Error::new(format!(
                "this JSON has version {other}, and this ninefold reads version {JSON_VERSION}"
            ))),
        }
    }

    fn check(&self, replay: &mut Replay<'_>, position: Option<&Position>) -> Result<(), Rejection> {
        for (step, number) in self.steps.iter().zip(1..) {
            let checked = if self.alternatives {
                replay.check(step)
            } else {
                replay.accept(step)
            };
            checked.map_err(|flaw| (Some(number), flaw))?;
        }
        self.check_answer(replay, position.is_some())
            .map_err(|flaw| (None, flaw.into()))
    }

    /// Checks `puzzle`, `solution` and `status` against the definition and what the steps proved.
    /// Steps from a player's position say nothing of the puzzle's own solutions.
    fn check_answer(&self, replay: &Replay<'_>, from_position: bool) -> Result<(), &'static str> {
        let puzzle = &self.definition;
        if self
            .puzzle
            .as_ref()
            .is_some_and(|line| *line != puzzle.to_string())
        {
            return Err("`puzzle` is not the puzzle of `definition`");
        }
        let is_solution = |line: &String| {
            puzzle
                .geometry()
                .read_line(line)
                .is_ok_and(|digits| puzzle.is_solved_by(&digits))
        };
        if self
            .solution
            .as_ref()
            .is_some_and(|line| !is_solution(line))
        {
            return Err("`solution` breaks the rules or the givens");
        }
        let filled = replay.solution().filter(|_| !replay.contradiction);
        if filled
            .as_ref()
            .is_some_and(|digits| !puzzle.is_solved_by(digits))
        {
            return Err("the steps fill the grid, but break a rule");
        }
        let has_solution = self.solution.is_some() || filled.is_some();
        match self.status {
            Some(Status::None) if has_solution => {
                Err("`status` says that there is no solution, but there is one")
            }
            Some(Status::Multiple | Status::None) if replay.assumes_unique => {
                Err("a step assumes one solution, but `status` denies it")
            }
            _ if from_position => Ok(()),
            Some(Status::Multiple) if filled.is_some() => {
                Err("`status` says `multiple`, but the steps leave one solution")
            }
            Some(Status::Unique | Status::Multiple) if replay.contradiction => {
                Err("the steps end in a contradiction, but `status` is not `none`")
            }
            _ => match (filled, &self.solution) {
                (Some(digits), Some(line))
                    if puzzle.geometry().grid(digits.clone()).to_string() != *line =>
                {
                    Err("`solution` is not the grid that the steps fill")
                }
                _ => Ok(()),
            },
        }
    }
}

impl Report for Verification {
    fn outcome(&self) -> Outcome {
        if self.valid {
            Outcome::Done
        } else {
            Outcome::No
        }
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.step, &self.reason) {
            (Some(step), Some(reason)) => write!(f, "rejected at step {step}: {reason}"),
            (None, Some(reason)) => write!(f, "rejected: {reason}"),
            (_, None) => f.write_str("valid"),
        }
    }
}
