//! The account of which of a report's fields were checked, and the searches that check them.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::verification::Verification;
use crate::base::{Budget, Meter, Stopped};
use crate::proof::model::Model;
use crate::proof::search;
use crate::puzzle::{Digits, Puzzle, Status};

/// The work of all the searches for one report if the budget sets no limit: a few seconds.
const USUAL_WORK: u64 = 3_000_000;

/// Why a report is rejected.
pub(super) struct Rejection {
    /// The step at fault, from 1.
    pub(super) step: Option<usize>,
    pub(super) reason: String,
}

impl<T: Into<String>> From<T> for Rejection {
    fn from(reason: T) -> Self {
        Self {
            step: None,
            reason: reason.into(),
        }
    }
}

pub(super) type Checked<T = ()> = Result<T, Rejection>;

pub(super) fn expect(is_true: bool, otherwise: &str) -> Checked {
    if is_true {
        Ok(())
    } else {
        Err(otherwise.into())
    }
}

/// The budget for searches that the caller's one stands for.
pub(super) fn for_searches(budget: &Budget) -> Budget {
    match budget.is_unlimited() {
        true => Budget::unlimited().work(USUAL_WORK),
        false => budget.clone(),
    }
}

pub(super) struct Audit<'a> {
    pub(super) model: &'a Model<'a>,
    pub(super) meter: Meter<'a>,
    pub(super) fields: &'a Map<String, Value>,
    /// The fields that say something, and that no check has passed yet.
    unchecked: Vec<String>,
}

impl<'a> Audit<'a> {
    pub(super) fn new(
        model: &'a Model<'a>,
        fields: &'a Map<String, Value>,
        budget: &'a Budget,
    ) -> Self {
        let stated = fields.iter().filter(|(_, value)| !value.is_null());
        Self {
            model,
            meter: budget.meter(),
            fields,
            unchecked: stated.map(|(name, _)| name.clone()).collect(),
        }
    }

    /// A field's value, unless it is missing or null.
    pub(super) fn read<T: DeserializeOwned>(&self, field: &str) -> Checked<Option<T>> {
        let value = self.fields.get(field).unwrap_or(&Value::Null);
        Ok(serde::Deserialize::deserialize(value)
            .map_err(|error| format!("`{field}` cannot be read: {error}"))?)
    }

    /// Records that these fields were checked, or claim nothing.
    pub(super) fn pass(&mut self, fields: &[&str]) {
        self.unchecked.retain(|field| !fields.contains(&&field[..]));
    }

    /// Passes a field that a search finds true and rejects one that it finds false. One that it
    /// cannot finish with stays unchecked.
    pub(super) fn settle(
        &mut self,
        field: &str,
        otherwise: &str,
        is_true: impl FnOnce(&mut Self) -> Result<bool, Stopped>,
    ) -> Checked {
        if let Ok(is_true) = is_true(self) {
            expect(is_true, &format!("`{field}` {otherwise}"))?;
            self.pass(&[field]);
        }
        Ok(())
    }

    /// Up to `limit` solutions of the report's rules within some domains.
    pub(super) fn solutions(
        &mut self,
        domains: &[Digits],
        limit: usize,
    ) -> Result<Vec<Vec<u8>>, Stopped> {
        search::solutions(self.model, domains, limit, &mut self.meter)
    }

    pub(super) fn is_solvable(&mut self, domains: &[Digits]) -> Result<bool, Stopped> {
        Ok(!self.solutions(domains, 1)?.is_empty())
    }

    /// How many solutions a puzzle has, counting to `limit`.
    pub(super) fn count(&mut self, puzzle: &Puzzle, limit: usize) -> Result<usize, Stopped> {
        Ok(search::solutions(
            &Model::new(puzzle),
            &puzzle.domains(),
            limit,
            &mut self.meter,
        )?
        .len())
    }

    pub(super) fn check_status(&mut self, status: Status) -> Checked {
        let puzzle = self.model.puzzle;
        self.settle(
            "status",
            &format!("says `{status}`, which a search refutes"),
            |audit| {
                Ok(match status {
                    Status::Unknown => true,
                    Status::None => audit.count(puzzle, 1)? == 0,
                    Status::Unique => audit.count(puzzle, 2)? == 1,
                    Status::Multiple => audit.count(puzzle, 2)? == 2,
                })
            },
        )
    }

    /// The verdict, given whether the report settles its question.
    pub(super) fn close(
        self,
        checked: Checked<bool>,
        assumes_unique: bool,
        budget: &Budget,
    ) -> Verification {
        let timed_out =
            budget.is_spent() || budget.limits_work() && { self.meter }.charge(0).is_err();
        let (valid, complete) = (checked.is_ok(), matches!(checked, Ok(true)));
        // A step that there was no time for is not known to be bad.
        let rejection = checked
            .err()
            .filter(|rejection| !rejection.reason.is_empty());
        Verification {
            valid,
            complete,
            assumes_unique,
            timed_out: timed_out && rejection.is_none() && !self.unchecked.is_empty(),
            unchecked: self.unchecked,
            step: rejection.as_ref().and_then(|rejection| rejection.step),
            reason: rejection.map(|rejection| rejection.reason),
        }
    }
}
