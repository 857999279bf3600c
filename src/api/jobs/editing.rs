//! `diagnose`, `candidates` and `minimize`.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drawing::Animation;
use super::job::{Call, PATIENCE, Question};
use crate::api::{Diagnoser, Diagnosis, Minimized, Outcome, Possibilities, Report};
use crate::base::Error;
use crate::formats::Record;
use crate::render::document::Prose;

fn diagnoser(call: &Call<'_>) -> Diagnoser {
    Diagnoser::new().budget(call.budget.clone())
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct DiagnoseOptions {}

impl Question for DiagnoseOptions {
    type Report = Diagnosis;

    const READS: &'static [&'static str] = &["position", "draw"];
    const TIMEOUT: Option<Duration> = PATIENCE;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Diagnosis, Error> {
        let mut report = diagnoser(call).diagnose(&record.puzzle, record.position.as_ref())?;
        report.has_unread_rules = record.about.prose_rules.is_some();
        Ok(report)
    }

    fn prose(report: &Diagnosis) -> Option<&dyn Prose> {
        Some(report)
    }

    fn animate(report: &Diagnosis) -> Option<Animation> {
        let conflict = report.conflict.as_ref();
        let steps = conflict.map_or(&[][..], |conflict| &conflict.steps);
        Some(Animation::of(&report.definition, None, steps))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct CandidatesOptions {
    /// In the text, list how many solutions have each digit, if they are quickly counted
    #[cfg_attr(feature = "cli", arg(long))]
    counts: bool,
}

/// The digits that each cell has in some solution.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Possibilities"))]
pub(crate) struct Candidates {
    #[serde(flatten)]
    possibilities: Possibilities,
    #[serde(skip)]
    text: String,
}

impl Report for Candidates {
    fn outcome(&self) -> Outcome {
        self.possibilities.outcome()
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Question for CandidatesOptions {
    type Report = Candidates;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Candidates, Error> {
        let possibilities = diagnoser(call).possibilities(&record.puzzle);
        Ok(Candidates {
            text: possibilities.pencil_marks(&record.puzzle, self.counts),
            possibilities,
        })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct MinimizeOptions {
    /// Take givens out only in groups that keep their symmetry
    #[cfg_attr(feature = "cli", arg(long))]
    keep_symmetry: bool,
    /// After the givens, take out the rules that are not needed
    #[cfg_attr(feature = "cli", arg(long))]
    rules_too: bool,
}

impl Question for MinimizeOptions {
    type Report = Minimized;

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Minimized, Error> {
        let diagnoser = diagnoser(call).keep_symmetry(self.keep_symmetry);
        Ok(diagnoser.rules_too(self.rules_too).minimize(&record.puzzle))
    }
}
