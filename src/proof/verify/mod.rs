//! Checks a report's JSON.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::claim::{Answer, Claim};
use super::replay::{ClaimedStep, Replay};
use crate::base::Error;
use crate::puzzle::{Cand, Candidate, Position, Puzzle, Status, StoredPosition};

/// The version of the JSON. Within it fields are only ever added.
pub(crate) const JSON_VERSION: u32 = 1;

/// The answer of [`verify`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// Whether every step follows from its proof, and the report agrees with its steps.
    pub valid: bool,
    /// Whether the report settles its question: its steps fill the grid, end in a contradiction or
    /// decide its claim, or it shows two solutions.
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
    #[serde(default)]
    solutions: Vec<String>,
    claim: Option<String>,
    answer: Option<Answer>,
    complete: Option<bool>,
    #[serde(default)]
    conflict: Vec<Candidate>,
    #[serde(default)]
    reasons: Vec<ClaimedRefutation>,
}

/// Steps that are said to lead from a position of their own to a contradiction.
#[derive(Deserialize)]
struct ClaimedRefutation {
    position: StoredPosition,
    steps: Vec<ClaimedStep>,
}

/// The step at fault, from 1, and what is wrong.
type Rejection = (Option<usize>, String);

/// Replays the JSON of an explanation, a hint, a claim or a diagnosis against the rules alone. The
/// checker shares no code with the techniques or the engines, and never searches for the solution.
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
    let checked = claims.check(&mut replay, position.as_ref());
    let (complete, rejection) = (checked == Ok(true), checked.err());
    Ok(Verification {
        valid: rejection.is_none(),
        complete,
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

    /// Whether the report settles its question, unless it is wrong.
    fn check(
        &self,
        replay: &mut Replay<'_>,
        position: Option<&Position>,
    ) -> Result<bool, Rejection> {
        for (step, number) in self.steps.iter().zip(1..) {
            let checked = if self.alternatives {
                replay.check(step)
            } else {
                replay.accept(step)
            };
            checked.map_err(|flaw| (Some(number), flaw))?;
        }
        let rejected = |flaw: &str| (None, flaw.into());
        self.check_answer(replay, position.is_some())
            .map_err(rejected)?;
        self.check_conflict().map_err(rejected)?;
        for (reason, number) in self.reasons.iter().zip(1..) {
            self.check_reason(reason)
                .map_err(|flaw| (None, format!("reason {number}: {flaw}")))?;
        }
        let solutions = self.read_solutions().map_err(rejected)?;
        match (&self.claim, self.answer) {
            (None, None) => {
                Ok(replay.contradiction || replay.solution().is_some() || !solutions.is_empty())
            }
            (Some(claim), Some(answer)) => {
                let claim = Claim::read(claim, self.definition.geometry())
                    .map_err(|error| rejected(error.message()))?;
                self.check_claim(claim, answer, replay, &solutions)
                    .map_err(rejected)
            }
            _ => Err(rejected("`claim` and `answer` must come together")),
        }
    }

    /// The digits of a line that solves the puzzle.
    fn solved_by(&self, line: &str) -> Option<Vec<u8>> {
        let digits = self.definition.geometry().read_line(line).ok();
        digits.filter(|digits| self.definition.is_solved_by(digits))
    }

    /// No solutions, or several different ones.
    fn read_solutions(&self) -> Result<Vec<Vec<u8>>, &'static str> {
        let solutions: Option<Vec<_>> = self
            .solutions
            .iter()
            .map(|line| self.solved_by(line))
            .collect();
        let solutions = solutions.ok_or("one of `solutions` breaks the rules or the givens")?;
        match solutions.len() {
            0 => Ok(solutions),
            _ if solutions.len() < 2 || !solutions.iter().all_unique() => {
                Err("`solutions` are not several different ones")
            }
            _ if self.status != Some(Status::Multiple) => {
                Err("there are several solutions, but `status` is not `multiple`")
            }
            _ => Ok(solutions),
        }
    }

    /// Whether the answer is proved, unless it is wrong or claims a proof that it lacks.
    fn check_claim(
        &self,
        claim: Claim,
        answer: Answer,
        replay: &Replay<'_>,
        solutions: &[Vec<u8>],
    ) -> Result<bool, &'static str> {
        let is_proved = |claim: Claim| match claim.holds {
            true => replay.is_placed(claim.cand),
            false => !replay.is_live(claim.cand),
        };
        let only = self
            .solution
            .as_deref()
            .and_then(|line| self.solved_by(line));
        let is_shown = |claim: Claim| {
            solutions
                .iter()
                .chain(&only)
                .any(|solution| claim.is_true_of(solution))
        };
        let sides = [claim, claim.opposite()];
        let truth = sides[usize::from(answer == Answer::No)];
        let (is_wrong, is_settled) = match answer {
            Answer::Undecided if replay.contradiction => (false, true),
            Answer::Undecided => (
                sides.into_iter().any(is_proved),
                sides.into_iter().all(is_shown),
            ),
            Answer::Yes | Answer::No => (
                is_proved(truth.opposite()) || is_shown(truth.opposite()),
                is_proved(truth),
            ),
        };
        if is_wrong {
            Err("`answer` is not what the steps and solutions show of `claim`")
        } else if !is_settled && self.complete != Some(false) {
            Err("the report does not prove its `answer` to `claim`")
        } else {
            Ok(is_settled)
        }
    }

    /// A conflict is made of the puzzle's own clues.
    fn check_conflict(&self) -> Result<(), &'static str> {
        let puzzle = &self.definition;
        let is_clue = |cand: Cand| match puzzle.restrictions() {
            Some(_) => !puzzle.allowed(cand.cell).contains(cand.digit),
            None => puzzle.given_digits()[cand.cell] == cand.digit,
        };
        let are_clues = self
            .conflict
            .iter()
            .all(|&clue| puzzle.geometry().cand(clue).is_some_and(is_clue));
        are_clues
            .then_some(())
            .ok_or("`conflict` lists a clue that the puzzle does not have")
    }

    fn check_reason(&self, reason: &ClaimedRefutation) -> Result<(), String> {
        let position = reason
            .position
            .on(&self.definition)
            .map_err(|error| error.to_string())?;
        let mut replay = Replay::new(&self.definition, Some(&position));
        for (step, number) in reason.steps.iter().zip(1..) {
            replay
                .accept(step)
                .map_err(|flaw| format!("step {number}: {flaw}"))?;
        }
        if reason.steps.is_empty() || replay.contradiction && !replay.assumes_unique {
            Ok(())
        } else {
            Err("its steps do not end in a contradiction by the rules alone".into())
        }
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
        if self
            .solution
            .as_ref()
            .is_some_and(|line| self.solved_by(line).is_none())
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

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.step, &self.reason) {
            (Some(step), Some(reason)) => write!(f, "rejected at step {step}: {reason}"),
            (None, Some(reason)) => write!(f, "rejected: {reason}"),
            (_, None) => f.write_str("valid"),
        }
    }
}
