//! Verdicts and solutions.

use std::fmt;
use std::ops::ControlFlow;

use serde::Serialize;

use super::count::CountOptions;
use super::{Count, Outcome, Report};
use crate::base::Budget;
use crate::puzzle::{Grid, Puzzle};
pub(crate) use crate::solve::checked;
use crate::solve::{Engine, Status};

/// Whether a puzzle has exactly one solution.
pub fn unique(puzzle: &Puzzle) -> Uniqueness {
    Solver::new().unique(puzzle)
}

/// A puzzle's solution, and whether it is the only one.
pub fn solve(puzzle: &Puzzle) -> Solved {
    Solver::new().solve(puzzle)
}

/// Finds and counts solutions, with options.
///
/// ```
/// use ninefold::{Engine, Solver};
/// let empty: ninefold::Puzzle = "................".parse()?;
/// assert_eq!(Solver::new().engine(Engine::Sat).count(&empty).to_string(), "288");
/// assert_eq!(Solver::new().limit(100).count(&empty).to_string(), "100+");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(super) engine: Engine,
    pub(super) budget: Budget,
    pub(super) limit: Option<u64>,
    pub(super) counting: CountOptions,
}

impl Solver {
    /// The fastest engine, with no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches with this engine.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Gives up when this is spent.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Stops counting or listing at this many solutions.
    #[must_use]
    pub fn limit(self, limit: u64) -> Self {
        Self {
            limit: Some(limit),
            ..self
        }
    }

    /// Whether the puzzle has exactly one solution.
    pub fn unique(&self, puzzle: &Puzzle) -> Uniqueness {
        Uniqueness {
            puzzle: puzzle.givens(),
            status: self.engine.status(puzzle, &self.budget),
        }
    }

    /// A solution, and whether it is the only one.
    pub fn solve(&self, puzzle: &Puzzle) -> Solved {
        let verdict = self
            .engine
            .verdict(puzzle.geometry(), &puzzle.domains(), &self.budget);
        let solution = verdict
            .solutions
            .first()
            .map(|digits| checked(puzzle, digits));
        Solved {
            puzzle: puzzle.givens(),
            status: verdict.status,
            extra_cells: solution.as_ref().and_then(Grid::extra_cells),
            solution,
        }
    }

    /// All solutions, up to the limit.
    pub fn solve_all(&self, puzzle: &Puzzle) -> Solutions {
        let mut solutions = Vec::new();
        let count = self.for_each_solution(puzzle, |solution| {
            solutions.push(solution);
            ControlFlow::Continue(())
        });
        Solutions {
            puzzle: puzzle.givens(),
            solutions,
            exact: count.exact,
            timed_out: count.timed_out,
        }
    }

    /// Hands over each solution as it is found, until `visit` breaks, and counts them.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Count {
        self.enumerate(puzzle, |digits| visit(checked(puzzle, digits)))
    }

    fn enumerate(&self, puzzle: &Puzzle, mut visit: impl FnMut(&[u8]) -> ControlFlow<()>) -> Count {
        let (mut count, mut cut) = (0u64, self.limit == Some(0));
        let mut timed_out = false;
        if !cut {
            let ended = self.engine.search(
                puzzle.geometry(),
                &puzzle.domains(),
                &self.budget,
                &mut |digits| {
                    count += 1;
                    cut = visit(digits).is_break() || Some(count) == self.limit;
                    if cut {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
            timed_out = ended.is_err();
        }
        Count {
            puzzle: puzzle.givens(),
            count: count.into(),
            exact: !cut && !timed_out,
            timed_out,
            part: None,
        }
    }
}

/// The answer of [`unique`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Uniqueness {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions there are.
    pub status: Status,
}

impl Report for Uniqueness {
    fn outcome(&self) -> Outcome {
        match self.status {
            Status::Unique => Outcome::Done,
            Status::Multiple | Status::None => Outcome::No,
            Status::Unknown => Outcome::OutOfTime,
        }
    }
}

impl fmt::Display for Uniqueness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.status.fmt(f)
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solved {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions there are.
    pub status: Status,
    /// The solution, or one of them.
    pub solution: Option<Grid>,
    /// Its digits in the cells outside the grid, if the puzzle has such cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra_cells: Option<String>,
}

impl Report for Solved {
    fn outcome(&self) -> Outcome {
        match self.status {
            Status::Unique | Status::Multiple => Outcome::Done,
            Status::None => Outcome::No,
            Status::Unknown => Outcome::OutOfTime,
        }
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.solution, self.status) {
            (Some(solution), Status::Unique) => solution.fmt(f),
            (Some(solution), Status::Multiple) => write!(f, "{solution}\tmultiple"),
            _ => self.status.fmt(f),
        }
    }
}

/// The answer of [`Solver::solve_all`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solutions {
    /// The givens.
    pub puzzle: Grid,
    /// The solutions found.
    #[serde(serialize_with = "Grid::whole_lines")]
    pub solutions: Vec<Grid>,
    /// Whether these are known to be all.
    pub exact: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
}

impl Report for Solutions {
    fn outcome(&self) -> Outcome {
        match self {
            Self {
                timed_out: true, ..
            } => Outcome::OutOfTime,
            Self {
                exact: true,
                solutions,
                ..
            } if solutions.is_empty() => Outcome::No,
            _ => Outcome::Done,
        }
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.solutions
            .iter()
            .try_for_each(|solution| writeln!(f, "{solution}"))
    }
}
