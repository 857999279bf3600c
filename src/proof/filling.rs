//! Tries every way to fill a few cells under some plain checks and facts.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::fact::{Fact, as_cell};
use super::model::{Flaw, Model};
use crate::base::Meter;
use crate::puzzle::rules::{Check, Meaning};
use crate::puzzle::{CellId, Constraint, Digits};

/// The most partial fillings that one inference may take. The techniques stay far below it.
const MOST_TRIES: u32 = 20_000_000;

pub(super) struct Filling<'a, 'm> {
    model: &'a Model<'a>,
    meter: &'a mut Meter<'m>,
    cells: Vec<CellId>,
    checks: Vec<&'a Check>,
    /// Each with whether it is true.
    facts: &'a [(&'a Fact, bool)],
    /// The cells that were tried and the digits that they took, where that led nowhere. It is kept
    /// only if the order of those digits cannot matter.
    failed: Option<FxHashSet<(u64, Digits)>>,
    tries: u32,
}

impl<'a, 'm> Filling<'a, 'm> {
    /// Over the listed cells and those of the facts, under those checks of the listed rules that
    /// lie within them.
    pub(super) fn new(
        model: &'a Model<'a>,
        meter: &'a mut Meter<'m>,
        among: &[Constraint],
        facts: &'a [(&'a Fact, bool)],
    ) -> Self {
        let subjects = facts
            .iter()
            .flat_map(|fact| fact.0.subjects())
            .collect_vec();
        let cells = among.iter().chain(&subjects).filter_map(as_cell);
        let cells = cells.sorted().dedup().collect_vec();
        let rules = among.iter().filter_map(|&constraint| match constraint {
            Constraint::Rule(rule) => Some(rule),
            _ => None,
        });
        let is_within = |check: &&Check| {
            check
                .cells
                .iter()
                .all(|cell| cells.binary_search(cell).is_ok())
        };
        let checks = rules.unique().flat_map(|rule| model.checks_of(rule));
        Self {
            checks: checks.filter(is_within).collect(),
            model,
            meter,
            cells,
            facts,
            failed: None,
            tries: 0,
        }
    }

    /// A filling from the `live` digits, as each cell with its digit.
    pub(super) fn find(mut self, live: &[Digits]) -> Result<Option<Vec<(CellId, u8)>>, Flaw> {
        let digits = self.cells.iter().map(|&cell| live[cell]).collect_vec();
        let open = self
            .cells
            .iter()
            .copied()
            .filter(|&cell| live[cell].len() > 1);
        self.failed = self
            .is_unordered(&open.collect_vec())
            .then(FxHashSet::default);
        let found = self.extend(digits.clone(), &mut vec![false; digits.len()], &digits)?;
        let named = |digits: Vec<Digits>| {
            let digits = digits.into_iter().filter_map(Digits::only);
            self.cells.iter().copied().zip(digits).collect()
        };
        Ok(found.map(named))
    }

    /// Whether the open cells all differ, and every demand weighs them alike.
    fn is_unordered(&self, open: &[CellId]) -> bool {
        let weighs_alike = |terms: &[(CellId, i32)]| {
            let weight = |cell: &CellId| -> i64 {
                (terms
                    .iter()
                    .filter(|term| term.0 == *cell)
                    .map(|term| i64::from(term.1)))
                .sum()
            };
            open.iter().map(weight).all_equal()
        };
        let is_check_unordered = |check: &&Check| match &check.meaning {
            Meaning::Tested => false,
            Meaning::Differ | Meaning::House => true,
            Meaning::Sum { weights, .. } => weighs_alike(
                &check
                    .cells
                    .iter()
                    .copied()
                    .zip(weights.iter().copied())
                    .collect_vec(),
            ),
        };
        let is_fact_unordered = |fact: &(&Fact, bool)| match fact.0 {
            Fact::Sum { terms, .. } => weighs_alike(
                &terms
                    .iter()
                    .filter_map(|(cell, weight)| Some((as_cell(cell)?, *weight)))
                    .collect_vec(),
            ),
            _ => false,
        };
        open.len() > 3
            && self.cells.len() <= 64
            && self.model.all_differ(open.iter().copied())
            && self.checks.iter().all(is_check_unordered)
            && self.facts.iter().all(is_fact_unordered)
    }

    fn extend(
        &mut self,
        digits: Vec<Digits>,
        tried: &mut [bool],
        start: &[Digits],
    ) -> Result<Option<Vec<Digits>>, Flaw> {
        self.tries += 1;
        if self.tries > MOST_TRIES || self.meter.tick().is_err() {
            return Err("its arithmetic has too many cases to check".into());
        }
        let digits_of = |cell: CellId| digits[self.cells.partition_point(|&other| other < cell)];
        let offset = self.model.offset();
        if digits.contains(&Digits::NONE)
            || !self.checks.iter().all(|check| check.admits(digits_of))
            || !(self.facts.iter()).all(|&(fact, truth)| fact.admits(truth, offset, &digits_of))
        {
            return Ok(None);
        }
        if let Some(failed) = &mut self.failed {
            let done = tried.iter().positions(|&is_tried| is_tried);
            let key = done.fold((0, Digits::NONE), |(mask, used), index| {
                let is_open = start[index].len() > 1;
                (
                    mask | 1 << index,
                    if is_open { used | digits[index] } else { used },
                )
            });
            if !failed.insert(key) {
                return Ok(None);
            }
        }
        let untried = (0..digits.len()).filter(|&index| !tried[index]);
        let Some(index) = untried.min_by_key(|&index| digits[index].len()) else {
            return Ok(Some(digits));
        };
        tried[index] = true;
        let cell = self.cells[index];
        for digit in digits[index].iter().map(Digits::single) {
            let mut next = digits.clone();
            for other in self
                .cells
                .iter()
                .positions(|&other| self.model.sees(cell, other))
            {
                next[other] -= digit;
            }
            next[index] = digit;
            if let Some(found) = self.extend(next, tried, start)? {
                return Ok(Some(found));
            }
        }
        tried[index] = false;
        Ok(None)
    }
}
