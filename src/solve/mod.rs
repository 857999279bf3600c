//! The engines, behind one interface: visit the solutions that some domains leave, within a budget.

mod cnf;
pub(crate) mod combinations;
mod dlx;
pub(crate) mod export;
mod general;
mod part_clauses;
mod sat;
pub(crate) mod tuned;
mod visitor;

use std::borrow::Cow;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub(crate) use visitor::Visitor;

use crate::base::{Budget, Error, Stopped};
pub use crate::puzzle::Status;
use crate::puzzle::rules::{Part, Primitive};
use crate::puzzle::{Digits, Geometry, Grid, HouseKind, Puzzle, Shape};

/// A way to search for solutions. All give the same verdicts and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Engine {
    /// The fastest for the puzzle
    #[default]
    Auto,
    /// Knuth's dancing links on the exact-cover matrix
    Dlx,
    /// The varisat SAT solver
    Sat,
}

/// A status, and up to two of the solutions.
pub(crate) struct Verdict {
    pub(crate) status: Status,
    pub(crate) solutions: Vec<Vec<u8>>,
}

impl Engine {
    /// Visits each solution in which every cell holds a digit of its domain, in an order that
    /// depends on nothing but the arguments.
    pub(crate) fn search(
        self,
        geometry: &Geometry,
        domains: &[Digits],
        budget: &Budget,
        visit: Visitor<'_>,
    ) -> Result<(), Stopped> {
        // No search could afford to find this out for itself.
        let is_overfull = |part: &Part| part.primitive.peers().len() > geometry.size();
        if geometry.parts().iter().any(is_overfull) {
            return Ok(());
        }
        match self {
            Self::Auto if is_classic_but_for_candidates(geometry) => {
                let domains = restricted(geometry, domains);
                let candidates = std::array::from_fn(|cell| domains[cell].0 as u16);
                let meter = &mut budget.meter();
                tuned::Backend::current().visit(&candidates, meter, |solution| visit(solution))
            }
            Self::Dlx if dlx::obstacle(geometry).is_none() => {
                dlx::search(geometry, &restricted(geometry, domains), budget, visit)
            }
            Self::Auto | Self::Dlx => {
                general::search(geometry, &restricted(geometry, domains), budget, visit)
            }
            Self::Sat => sat::search(geometry, domains, budget, visit),
        }
    }

    /// Says why this engine cannot search the puzzle, if it cannot: dancing links takes only exact
    /// covers. A [`Solver`](crate::Solver) searches such a puzzle with [`Engine::Auto`] instead.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), Error> {
        if self == Self::Dlx
            && let Some(part) = dlx::obstacle(puzzle.geometry())
        {
            return Err(Error::new(format!(
                "dancing links needs a plain exact cover, which {} is not: use the auto or the sat engine",
                puzzle.rules()[part.rule]
            )));
        }
        Ok(())
    }

    /// The status of [`Self::verdict`]. An easy classic puzzle takes less time to search than its
    /// domains and solutions take to write out, so it goes without them.
    pub(crate) fn status(self, puzzle: &Puzzle, budget: &Budget) -> Status {
        let is_plain = puzzle.geometry().is_classic() && puzzle.restrictions().is_none();
        match puzzle.given_digits().try_into() {
            Ok(givens) if is_plain && self == Self::Auto => {
                tuned::Backend::current().status(givens, &mut budget.meter())
            }
            _ => {
                self.verdict(puzzle.geometry(), &puzzle.domains(), budget)
                    .status
            }
        }
    }

    /// Looks for two solutions.
    pub(crate) fn verdict(
        self,
        geometry: &Geometry,
        domains: &[Digits],
        budget: &Budget,
    ) -> Verdict {
        let mut solutions = Vec::new();
        let ended = self.search(geometry, domains, budget, &mut |solution| {
            solutions.push(solution.to_vec());
            if solutions.len() < 2 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        let status = match (solutions.len(), ended) {
            (2.., _) => Status::Multiple,
            (_, Err(Stopped)) => Status::Unknown,
            (1, Ok(())) => Status::Unique,
            (0, Ok(())) => Status::None,
        };
        Verdict { status, solutions }
    }
}

/// Whether this is the ordinary 9x9, with at most rules that restrict single cells.
fn is_classic_but_for_candidates(geometry: &Geometry) -> bool {
    let restricts = |part: &Part| matches!(part.primitive, Primitive::Restrict { .. });
    geometry.is_classic()
        || *geometry.shape() == Shape::square(9)
            && geometry.houses_of_kind(HouseKind::Extra).is_empty()
            && geometry.parts().iter().all(restricts)
}

/// `domains` less what rules forbid in single cells.
fn restricted<'a>(geometry: &Geometry, domains: &'a [Digits]) -> Cow<'a, [Digits]> {
    let mut domains = Cow::Borrowed(domains);
    for part in geometry.parts() {
        if let Primitive::Restrict { cell, digits } = part.primitive {
            domains.to_mut()[cell] &= digits;
        }
    }
    domains
}

/// No solution leaves the library without the plain check of the rules.
pub(crate) fn checked(puzzle: &Puzzle, digits: &[u8]) -> Grid {
    assert!(
        puzzle.is_solved_by(digits),
        "an engine's solution breaks the rules of {puzzle}"
    );
    puzzle.geometry().grid(digits.to_vec())
}
