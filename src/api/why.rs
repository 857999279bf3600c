//! Why a cell holds a digit, or does not.

use std::fmt;

use serde::Serialize;

use super::solver::checked;
use super::{Explainer, Outcome, Report};
use crate::base::{Error, Stopped};
use crate::diagnose::{Arrival, Oracle, Target, mistakes};
use crate::explain::{Board, Order};
pub use crate::proof::Answer;
use crate::proof::{Claim, Step};
use crate::puzzle::{Digits, Grid, Position, Puzzle};
use crate::render::document::{Document, Medium, Prose};
use crate::render::why::Verdict;
use crate::solve::{Engine, Status};

/// Judges a claim, such as `r4c5=7` or `r4c5-3`, and gives only the steps that it needs.
///
/// ```
/// let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8".parse()?;
/// let why = ninefold::why(&puzzle, "r2c3=1")?;
/// assert_eq!((why.answer, why.steps.len()), (ninefold::Answer::Yes, 1));
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn why(puzzle: &Puzzle, claim: &str) -> Result<Why, Error> {
    Explainer::new().why(puzzle, None, claim)
}

/// The answer of [`why`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Why {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions they have.
    pub status: Status,
    /// The claim, as `r4c5=7` or `r4c5-3`.
    pub claim: String,
    /// Whether it is true.
    pub answer: Answer,
    /// The steps that prove it, or its opposite.
    pub steps: Vec<Step>,
    /// The solution, if there is exactly one.
    pub solution: Option<Grid>,
    /// If it is undecided, a solution in which it is true and one in which it is false.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(serialize_with = "Grid::whole_lines")]
    pub solutions: Vec<Grid>,
    /// Whether the position held a mistake, and was set aside for that.
    pub mistake: bool,
    /// False if the budget or too few techniques left the answer without its proof.
    pub complete: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The entries and marks that the steps start from.
    pub position: Option<Position>,
    #[serde(skip)]
    asked: Claim,
    #[serde(skip)]
    refused_uniqueness: bool,
}

impl Explainer {
    /// As [`why`], from a position that fits the puzzle. Anything follows from a mistake, so a
    /// position with one is set aside.
    pub fn why(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
        claim: &str,
    ) -> Result<Why, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        let geometry = puzzle.geometry();
        let asked = Claim::read(claim, geometry)?;
        let verdict = Engine::Auto.verdict(geometry, &puzzle.domains(), &self.budget);
        let (status, oracle) = (verdict.status, Oracle::new(puzzle, &self.budget));
        let judged = position.map(|position| mistakes(puzzle, position, &verdict, &oracle));
        let is_right =
            |wanted: bool| matches!(&judged, Some(Ok(found)) if found.is_empty() == wanted);
        let position = position.filter(|_| is_right(true) && status != Status::None);
        let solution = verdict
            .solutions
            .first()
            .filter(|_| status == Status::Unique);
        let mut why = Why {
            puzzle: puzzle.givens(),
            status,
            claim: asked.write(geometry, ["=", "-"]),
            answer: Answer::Undecided,
            steps: Vec::new(),
            solution: solution.map(|digits| checked(puzzle, digits)),
            solutions: Vec::new(),
            mistake: is_right(false),
            complete: true,
            timed_out: false,
            definition: puzzle.clone(),
            position: position.cloned(),
            asked,
            refused_uniqueness: self.assume_unique && status != Status::Unique,
        };
        let board = Board::new(puzzle, position);
        let arrival = match why.judge(&board, &oracle) {
            Ok(Some(target)) => self.prove(&mut why, &board, target),
            Ok(None) => Arrival::Arrived,
            Err(Stopped) => Arrival::Stopped,
        };
        (why.complete, why.timed_out) = (arrival == Arrival::Arrived, arrival == Arrival::Stopped);
        Ok(why)
    }

    fn prove(&self, why: &mut Why, board: &Board<'_>, target: Target) -> Arrival {
        // The target is known to hold in all of several solutions, so trials will reach it, as they
        // reach the contradiction where there is none.
        let status = if why.status == Status::Multiple {
            Status::None
        } else {
            why.status
        };
        let ladder = self.ladder(status, Order::Easiest);
        let mut route = self.guide().route(board, &ladder, target);
        if !self.full {
            route.try_directly(board, &ladder, target, &self.budget);
        }
        if route.arrival == Arrival::Arrived {
            why.steps = self.tell(board, &route.steps);
        }
        route.arrival
    }
}

impl Why {
    /// Sets the answer by search, and says what is left for steps to prove.
    fn judge(&mut self, board: &Board<'_>, oracle: &Oracle) -> Result<Option<Target>, Stopped> {
        let witness = |claim: Claim| {
            if let Some(only) = &self.solution {
                return Ok(claim
                    .is_true_of(only.digits())
                    .then(|| only.digits().to_vec()));
            }
            let (mut domains, digit) = (board.domains(), Digits::single(claim.cand.digit));
            domains[claim.cand.cell] &= if claim.holds {
                digit
            } else {
                board.geometry().all_digits() - digit
            };
            oracle.solution(board.geometry(), &domains)
        };
        let witnesses = match self.status {
            Status::Unknown => return Err(Stopped),
            Status::None => return Ok(Some(Target::Contradiction)),
            _ => (witness(self.asked)?, witness(self.asked.opposite())?),
        };
        self.answer = match witnesses {
            (Some(with), Some(without)) => {
                self.solutions = [with, without]
                    .map(|digits| checked(&self.definition, &digits))
                    .into();
                return Ok(None);
            }
            (Some(_), None) => Answer::Yes,
            (None, _) => Answer::No,
        };
        let Claim { cand, holds } = self.truth();
        let is_taken = ![0, cand.digit].contains(&board.values()[cand.cell]);
        Ok(match holds {
            true => Some(Target::Placement(cand)),
            false => Some(Target::Removal(cand)).filter(|_| !is_taken),
        })
    }

    /// The claim or its opposite, whichever is true.
    fn truth(&self) -> Claim {
        if self.answer == Answer::No {
            self.asked.opposite()
        } else {
            self.asked
        }
    }
}

impl Prose for Why {
    fn document(&self, medium: Medium) -> Document {
        let verdict = Verdict {
            definition: &self.definition,
            position: self.position.as_ref(),
            status: self.status,
            asked: self.asked,
            truth: self.truth(),
            answer: self.answer,
            steps: &self.steps,
            solutions: &self.solutions,
            mistake: self.mistake,
            complete: self.complete,
            timed_out: self.timed_out,
        };
        verdict.document(medium)
    }
}

impl Report for Why {
    fn outcome(&self) -> Outcome {
        Outcome::of_steps(self.status, self.timed_out, self.refused_uniqueness)
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
