//! `canon` and `shuffle`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::job::{Call, Question};
use crate::api::{Canonical, Outcome, Report, Shuffled, Solver};
use crate::base::{Error, fresh_seed};
use crate::formats::Record;

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct CanonOptions {}

impl Question for CanonOptions {
    type Report = Canonical;

    fn answer(&self, record: &Record, _: &Call<'_>) -> Result<Canonical, Error> {
        crate::api::canon(&record.puzzle)
    }

    fn columns(&self) -> &'static [&'static str] {
        &["canon"]
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct ShuffleOptions {
    /// The same seed gives the same equivalents [default: a new one, which is reported]
    #[cfg_attr(feature = "cli", arg(long, value_name = "S"))]
    pub(crate) seed: Option<u64>,
    /// Give each one's solution too
    #[cfg_attr(feature = "cli", arg(long))]
    solutions: bool,
}

/// A random equivalent, and the seed that gives it again.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Shuffled"))]
pub(crate) struct Seeded {
    #[serde(flatten)]
    shuffled: Shuffled,
    seed: u64,
}

impl ShuffleOptions {
    /// The seed that was given, or a new one at each call.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }

    /// Equivalents without end.
    pub(crate) fn shuffles(
        &self,
        record: &Record,
        call: &Call<'_>,
    ) -> Result<impl Iterator<Item = Seeded> + use<>, Error> {
        let seed = self.seed();
        let mut shuffles = crate::api::shuffle(&record.puzzle, seed)?;
        if self.solutions {
            let solver = Solver::new().budget(call.budget.clone());
            shuffles = shuffles.with_solution(&solver.solve(&record.puzzle))?;
        }
        Ok(shuffles.map(move |shuffled| Seeded { shuffled, seed }))
    }
}

impl Question for ShuffleOptions {
    type Report = Seeded;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Seeded, Error> {
        let mut shuffles = self.shuffles(record, call)?;
        Ok(shuffles.next().expect("shuffles have no end"))
    }
}

impl Report for Seeded {
    fn outcome(&self) -> Outcome {
        self.shuffled.outcome()
    }
}

impl fmt::Display for Seeded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shuffled.fmt(f)
    }
}
