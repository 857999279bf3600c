//! `unique`, `solve`, `count` and `rate`.

use std::ops::ControlFlow;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::fields::Builder;
use super::job::{Call, OneOf, Question};
use crate::api::{Count, Estimated, Part, Rater, Rating, Solutions, Solved, Solver, Uniqueness};
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::Grid;
use crate::solve::Engine;

fn solver(engine: Engine, record: &Record, call: &Call<'_>) -> Result<Solver, Error> {
    engine.check(&record.puzzle)?;
    let solver = call.host.solver.clone();
    Ok(solver.engine(engine).budget(call.budget.clone()))
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct UniqueOptions {
    /// The engine that searches
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub(crate) engine: Engine,
}

impl Question for UniqueOptions {
    type Report = Uniqueness;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Uniqueness, Error> {
        Ok(solver(self.engine, record, call)?.unique(&record.puzzle))
    }

    fn columns(&self) -> &'static [&'static str] {
        &["status"]
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct SolveOptions {
    /// The engine that searches
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub(crate) engine: Engine,
    /// List every solution
    #[cfg_attr(feature = "cli", arg(long))]
    pub(crate) all: bool,
    /// Stop the list at this many solutions
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", requires = "all"))]
    limit: Option<u64>,
    /// Start the list after this many solutions
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", requires = "all"))]
    offset: Option<u64>,
}

impl SolveOptions {
    pub(crate) fn one(&self, record: &Record, call: &Call<'_>) -> Result<Solved, Error> {
        Ok(solver(self.engine, record, call)?.solve(&record.puzzle))
    }

    /// Hands over the solutions of the list as they are found. It fails before the first or never.
    pub(crate) fn each(
        &self,
        record: &Record,
        call: &Call<'_>,
        mut visit: impl FnMut(Grid),
    ) -> Result<Count, Error> {
        let most = call.host.most_solutions.unwrap_or(u64::MAX);
        let (offset, limit) = (self.offset.unwrap_or(0), self.limit.unwrap_or(most));
        if limit > most {
            return Err(Error::new(format!(
                "one request lists at most {most} solutions; \"offset\" reaches the later ones"
            )));
        }
        let solver = solver(self.engine, record, call)?.limit(offset.saturating_add(limit));
        let mut seen = 0;
        Ok(solver.for_each_solution(&record.puzzle, |solution| {
            seen += 1;
            if seen > offset {
                visit(solution);
            }
            ControlFlow::Continue(())
        }))
    }
}

impl Question for SolveOptions {
    type Report = OneOf<Solved, Solutions>;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Self::Report, Error> {
        if !self.all {
            return self.one(record, call).map(OneOf::Usual);
        }
        let mut solutions = Vec::new();
        let count = self.each(record, call, |solution| solutions.push(solution))?;
        Ok(OneOf::Other(Solutions {
            puzzle: count.puzzle,
            solutions,
            exact: count.exact,
            timed_out: count.timed_out,
        }))
    }

    fn columns(&self) -> &'static [&'static str] {
        &["status", "solution"]
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct CountOptions {
    /// The engine that counts; any but auto visits each solution
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    engine: Engine,
    /// Stop at this many solutions, and give that as a lower bound
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    limit: Option<u64>,
    /// Answer within about a second: exactly if that is quick, else with a 95% interval
    #[cfg_attr(feature = "cli", arg(long, conflicts_with_all = ["engine", "limit", "part"]))]
    pub(crate) estimate: bool,
    /// The seed of the estimate's samples
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "S", default_value_t = 0, requires = "estimate")
    )]
    seed: u64,
    /// Count only the Ith of N parts, such as 3/8. The parts' counts add up to the whole
    #[cfg_attr(feature = "cli", arg(long, value_name = "I/N"))]
    #[serde(deserialize_with = "part")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<PartValue>"))]
    part: Option<Part>,
}

/// A text such as `3/8`, or the two numbers.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    untagged,
    expecting = "expected a part and the number of parts, such as 3/8"
)]
enum PartValue {
    Text(String),
    Pair(u32, u32),
}

fn part<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Part>, D::Error> {
    let part = match PartValue::deserialize(deserializer)? {
        PartValue::Text(text) => text.parse(),
        PartValue::Pair(number, of) => Part::new(number, of),
    };
    part.map(Some).map_err(de::Error::custom)
}

impl Question for CountOptions {
    type Report = OneOf<Count, Estimated>;

    fn check(&self) -> Result<(), Error> {
        let is_shaped = self.engine != Engine::Auto || self.limit.is_some() || self.part.is_some();
        if self.estimate && is_shaped {
            return Err(Error::new("an estimate takes no engine, limit or part"));
        }
        Ok(())
    }

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Self::Report, Error> {
        let solver = solver(self.engine, record, call)?
            .with(self.limit, Solver::limit)
            .with(self.part, Solver::part);
        Ok(if self.estimate {
            OneOf::Other(solver.estimate(&record.puzzle, self.seed))
        } else {
            OneOf::Usual(solver.count_with_progress(&record.puzzle, call.progress))
        })
    }

    fn columns(&self) -> &'static [&'static str] {
        if self.estimate {
            &["count", "exact", "estimate"]
        } else {
            &["count", "exact"]
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct RateOptions {
    /// Also give Berthier's B rating or, where no braid solves it, the depth of trial and error
    #[cfg_attr(feature = "cli", arg(long))]
    braids: bool,
    /// Work out the grade in words, which takes time
    #[cfg_attr(feature = "cli", arg(long = "no-grade", action = clap::ArgAction::SetFalse))]
    #[cfg_attr(
        feature = "cli",
        arg(help = "Leave out the grade in words and the effort, which saves time")
    )]
    graded: bool,
}

impl Default for RateOptions {
    fn default() -> Self {
        Self {
            braids: false,
            graded: true,
        }
    }
}

impl Question for RateOptions {
    type Report = Rating;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Rating, Error> {
        let rater = Rater::new().graded(self.graded).braids(self.braids);
        Ok(rater.budget(call.budget.clone()).rate(&record.puzzle))
    }

    fn columns(&self) -> &'static [&'static str] {
        &[
            "status", "se", "grade", "hardest", "b", "te_depth", "effort",
        ]
    }
}
