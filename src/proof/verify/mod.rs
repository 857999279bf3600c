//! Checks a report's JSON: its steps by their proofs, and its other claims by a search of our own.

mod ambiguity;
mod answer;
mod audit;
pub(crate) mod certificate;
mod clues;
mod mistakes;
mod verification;

use serde::Deserialize;
use serde_json::{Map, Value};

pub use verification::Verification;

use self::audit::{Audit, Checked, Rejection, for_searches};
use super::model::Model;
use super::replay::{ClaimedStep, Replay};
use crate::base::{Budget, Error};
use crate::puzzle::{Position, Puzzle, StoredPosition};

/// The version of the JSON. Within it fields are only ever added.
pub(crate) const JSON_VERSION: u32 = 1;

/// The fields that pose the question, word or draw the answer, or tell how the run went.
const NO_CLAIMS: &[&str] = &[
    "version",
    "source",
    "line",
    "title",
    "author",
    "comment",
    "warnings",
    "definition",
    "position",
    "corner_marks",
    "alternatives",
    "claim",
    "level",
    "kind",
    "text",
    "look",
    "technique",
    "pattern",
    "key_steps",
    "summary",
    "notes",
    "swap_text",
    "id",
    "family",
    "name",
    "lesson",
    "break_in",
    "has_unread_rules",
    "prose_rules",
    "fog",
    "photo",
    "complete",
    "timed_out",
];

/// Checks the JSON of an explanation, a hint, a claim or a diagnosis against the rules alone. The
/// checker shares no code with the techniques or the engines.
///
/// A wrong report is not `valid`; a text that is no report gives an error.
pub fn verify(json: &str) -> Result<Verification, Error> {
    Verifier::new().verify(json)
}

/// Verifies, with options.
#[derive(Clone, Debug, Default)]
pub struct Verifier {
    budget: Budget,
}

impl Verifier {
    /// Checks every step, and gives the claims that need a search a few seconds' work.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes on until this is spent. What is left by then is named as unchecked.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget }
    }

    /// As [`verify`].
    pub fn verify(&self, json: &str) -> Result<Verification, Error> {
        let (proofs, fields) = Proofs::read(json)?;
        let puzzle = &proofs.definition;
        let position = (proofs.position.as_ref().map(|stored| stored.on(puzzle))).transpose()?;
        let (model, searches) = (Model::new(puzzle), for_searches(&self.budget));
        let mut audit = Audit::new(&model, &fields, &searches);
        let mut replay = Replay::new(&model, position.as_ref());
        audit.pass(NO_CLAIMS);
        let checked = self.check(&proofs, &mut audit, &mut replay, position.as_ref());
        Ok(audit.close(checked, replay.assumes_unique, &self.budget))
    }

    /// Checks the files of a [`Certificate`](crate::Certificate), which `read` gives by name: the
    /// solutions obey the rules, the clauses are the puzzle's own, and the proof refutes them.
    pub fn verify_files(
        &self,
        read: impl Fn(&str) -> Result<String, Error>,
    ) -> Result<Verification, Error> {
        certificate::verify(&read, &self.budget)
    }

    /// Whether the report settles its question, unless it is wrong.
    fn check(
        &self,
        proofs: &Proofs,
        audit: &mut Audit<'_>,
        replay: &mut Replay<'_>,
        position: Option<&Position>,
    ) -> Checked<bool> {
        self.follow(replay, &proofs.steps, proofs.alternatives)?;
        audit.pass(&["steps"]);
        for (reason, number) in proofs.reasons.iter().zip(1..) {
            self.check_reason(audit.model, reason).map_err(
                |Rejection { step, reason }| match step {
                    _ if reason.is_empty() => reason,
                    Some(step) => format!("reason {number}: step {step}: {reason}"),
                    None => format!("reason {number}: {reason}"),
                },
            )?;
        }
        audit.pass(&["reasons"]);
        let is_settled = answer::check(audit, replay, position)?;
        mistakes::check(audit, position)?;
        clues::check_conflict(audit)?;
        clues::check_repairs(audit)?;
        ambiguity::check(audit)?;
        clues::check_redundancy(audit)?;
        clues::check_repairs_complete(audit)?;
        Ok(is_settled)
    }

    /// Checks steps that follow one another, or that are `alternatives` from one position.
    fn follow(
        &self,
        replay: &mut Replay<'_>,
        steps: &[ClaimedStep],
        alternatives: bool,
    ) -> Checked {
        let meter = &mut self.budget.meter();
        for (step, number) in steps.iter().zip(1..) {
            let checked = match alternatives {
                true => replay.check(step, meter),
                false => replay.accept(step, meter),
            };
            if meter.charge(step.size()).is_err() {
                return Err("".into());
            }
            checked.map_err(|reason| Rejection {
                step: Some(number),
                reason,
            })?;
        }
        Ok(())
    }

    fn check_reason(&self, model: &Model<'_>, reason: &ClaimedRefutation) -> Checked {
        let position = (reason.position.on(model.puzzle)).map_err(|error| error.to_string())?;
        let mut replay = Replay::new(model, Some(&position));
        self.follow(&mut replay, &reason.steps, false)?;
        audit::expect(
            reason.steps.is_empty() || replay.contradiction && !replay.assumes_unique,
            "its steps do not end in a contradiction by the rules alone",
        )
    }
}

/// A report's puzzle and its steps.
#[derive(Deserialize)]
struct Proofs {
    definition: Puzzle,
    position: Option<StoredPosition>,
    #[serde(default)]
    steps: Vec<ClaimedStep>,
    /// Whether each step starts from the position, not from the step before.
    #[serde(default)]
    alternatives: bool,
    #[serde(default)]
    reasons: Vec<ClaimedRefutation>,
}

/// Steps that are said to lead from a position of their own to a contradiction.
#[derive(Deserialize)]
struct ClaimedRefutation {
    position: StoredPosition,
    steps: Vec<ClaimedStep>,
}

impl Proofs {
    /// With all the report's fields, of which the bulky ones are only named.
    fn read(json: &str) -> Result<(Self, Map<String, Value>), Error> {
        #[derive(Deserialize)]
        struct Outline {
            version: u32,
            steps: Option<serde::de::IgnoredAny>,
            #[serde(flatten)]
            fields: Map<String, Value>,
        }
        let unreadable = |error: serde_json::Error| {
            Error::new(format!("this is not the JSON of an explanation: {error}"))
        };
        let Outline {
            version,
            steps,
            mut fields,
        } = serde_json::from_str(json).map_err(unreadable)?;
        if version != JSON_VERSION {
            return Err(Error::new(format!(
                "this JSON has version {version}, and this ninefold reads version {JSON_VERSION}"
            )));
        }
        fields.insert("steps".into(), steps.map(|_| true).into());
        Ok((serde_json::from_str(json).map_err(unreadable)?, fields))
    }
}
