//! How hard a puzzle is.

use std::fmt;

use serde::Serialize;

use super::{Outcome, Report};
use crate::api::Solver;
use crate::base::{Budget, Stopped};
use crate::explain::Grade;
use crate::puzzle::{Grid, Puzzle};
pub use crate::rate::Shortcut;
use crate::rate::{braids, se};
use crate::solve::Status;

/// A puzzle's Sudoku Explainer rating and its grade. This has no time limit: see [`Rater::budget`].
pub fn rate(puzzle: &Puzzle) -> Rating {
    Rater::new().rate(puzzle)
}

/// Rates puzzles, with options.
///
/// ```
/// use ninefold::{Grade, Rater};
/// let puzzle = "3.1.79.25...6..417....153...9..47..2..43.8.7..8.96.53.7.5.96.4821.5..7.6.4.7.125.";
/// let rating = Rater::new().braids(true).rate(&puzzle.parse()?);
/// assert_eq!((rating.se, rating.grade), (Some(1.2), Some(Grade::Easy)));
/// assert_eq!(rating.braids.and_then(|braids| braids.b), Some(0));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rater {
    budget: Budget,
    grade: bool,
    braids: bool,
}

impl Default for Rater {
    fn default() -> Self {
        Self {
            budget: Budget::unlimited(),
            grade: true,
            braids: false,
        }
    }
}

impl Rater {
    /// The Sudoku Explainer rating and the grade, with no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up when this is spent.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Whether to work out the grade in words and the effort.
    #[must_use]
    pub fn graded(self, grade: bool) -> Self {
        Self { grade, ..self }
    }

    /// Whether to work out Berthier's B rating and the depth of trial and error.
    #[must_use]
    pub fn braids(self, braids: bool) -> Self {
        Self { braids, ..self }
    }

    /// Rates a puzzle by its givens, if it has exactly one solution.
    pub fn rate(&self, puzzle: &Puzzle) -> Rating {
        let verdict = Solver::new().budget(self.budget.clone()).unique(puzzle);
        let mut rating = Rating {
            puzzle: verdict.puzzle,
            status: verdict.status,
            se: None,
            ep: None,
            ed: None,
            hardest: None,
            grade: None,
            effort: None,
            effort_calibrated: crate::rate::is_calibrated(puzzle),
            if_unique: None,
            braids: self.braids.then(Braids::default),
            timed_out: verdict.status == Status::Unknown,
        };
        if rating.status == Status::Unique {
            rating.timed_out = self.fill(puzzle, &mut rating).is_err();
        }
        rating
    }

    fn fill(&self, puzzle: &Puzzle, rating: &mut Rating) -> Result<(), Stopped> {
        if let Some(se) = se::rate(puzzle, &self.budget)? {
            [rating.se, rating.ep, rating.ed] =
                [se.er, se.ep, se.ed].map(|tenths| Some(f64::from(tenths) / 10.0));
            rating.hardest = se.hardest;
        }
        if self.grade {
            let grade = crate::rate::grade(puzzle, &self.budget)?;
            rating.grade = Some(grade);
            rating.effort = Some(crate::rate::effort(puzzle, &self.budget)?);
            rating.if_unique = crate::rate::shortcut(puzzle, grade, &self.budget)?;
        }
        if self.braids
            && let Some(found) = braids::rate(puzzle, &self.budget)?
        {
            rating.braids = Some(Braids {
                b: found.b,
                te_depth: Some(found.te_depth),
            });
        }
        Ok(())
    }
}

/// The answer of [`rate`]. Only a puzzle with exactly one solution has ratings.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rating {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions there are.
    pub status: Status,
    /// Sudoku Explainer 1.2.1's rating (ER), to one decimal. Only a classic 9x9 has one.
    pub se: Option<f64>,
    /// Its hardest step up to the first placement (EP).
    pub ep: Option<f64>,
    /// Its first step (ED).
    pub ed: Option<f64>,
    /// Its name for the hardest step's technique.
    pub hardest: Option<&'static str>,
    /// The difficulty in words.
    pub grade: Option<Grade>,
    /// About how many seconds a practised person takes. It is the same for every isomorph.
    pub effort: Option<u32>,
    /// Whether the effort was fitted to people's times on such puzzles: only on the classic 9x9.
    pub effort_calibrated: bool,
    /// The lower grade that it has for a solver who uses a uniqueness technique, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_unique: Option<Shortcut>,
    /// Berthier's ratings, if they were asked for.
    #[serde(flatten)]
    pub braids: Option<Braids>,
    /// Whether the budget ran out. The ratings finished before then are kept.
    pub timed_out: bool,
}

/// Berthier's ratings. A puzzle with rules beyond its houses has neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Braids {
    /// The least length of braids that solves the puzzle; `None` if no braids do.
    pub b: Option<usize>,
    /// How deep trials with singles must nest to solve it.
    pub te_depth: Option<usize>,
}

impl Report for Rating {
    fn outcome(&self) -> Outcome {
        match self.status {
            _ if self.timed_out => Outcome::OutOfTime,
            Status::Unique => Outcome::Done,
            _ => Outcome::No,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.outcome() {
            Outcome::OutOfTime => return Status::Unknown.fmt(f),
            Outcome::No => return self.status.fmt(f),
            Outcome::Done => {}
        }
        match self.se {
            Some(se) => write!(f, "{se:.1}")?,
            None => f.write_str("-")?,
        }
        match self.grade {
            Some(grade) => write!(f, "\t{grade}")?,
            None => f.write_str("\t-")?,
        }
        match self.braids {
            Some(Braids { b: Some(b), .. }) => write!(f, "\tB{b}"),
            Some(Braids {
                te_depth: Some(depth),
                ..
            }) => write!(f, "\tT&E{depth}"),
            Some(_) => f.write_str("\t-"),
            None => Ok(()),
        }
    }
}
