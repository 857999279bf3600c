//! A book's puzzles, rated and explained.

use itertools::Itertools;

use super::explainer::Explainer;
use crate::base::{Budget, Error};
use crate::explain::{Technique, Words};
use crate::formats::Record;
use crate::proof::Step;
use crate::publish::booklet::Entry;
use crate::publish::{Book, Printed};

impl Book {
    /// Solves, rates and sorts puzzles or [`Record`]s. One that has not exactly one solution, is
    /// equivalent to an earlier one or outlasts the budget is left out, with a warning.
    pub fn to_pdf(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Record>>,
    ) -> Result<Printed, Error> {
        let entry = |puzzle| self.entry(Into::into(puzzle), self.booklet.time_limit());
        self.bind(&puzzles.into_iter().map(entry).collect_vec())
    }

    pub(crate) fn entry(&self, record: Record, budget: &Budget) -> Entry {
        self.complete(self.booklet.solved(record, budget), budget)
    }

    /// Adds what a booklet does not need.
    pub(crate) fn complete(&self, mut entry: Entry, budget: &Budget) -> Entry {
        let puzzle = &entry.record.puzzle;
        if entry.solution.is_none() || entry.timed_out {
            return entry;
        }
        let effort = crate::rate::effort(puzzle, budget);
        (entry.effort, entry.timed_out) = (effort.unwrap_or(0), effort.is_err());
        if self.has_key_steps {
            let explanation = Explainer::new().budget(budget.clone()).explain(puzzle);
            entry.timed_out |= explanation.timed_out;
            let difficulty =
                |step: &&Step| Technique::named(step.technique).map(|own| own.difficulty);
            let keys = explanation
                .key_steps
                .iter()
                .map(|number| &explanation.steps[number - 1]);
            entry.key_step = Some(match keys.max_by_key(difficulty) {
                None => "Forced cells only.".into(),
                Some(step) => {
                    let words = Words::new(puzzle.geometry());
                    let conclusion = match (step.place.first(), step.remove.first()) {
                        (Some(placed), _) => {
                            format!("{} in {}", words.digit(placed.digit), placed.cell)
                        }
                        (_, Some(removed)) => {
                            format!("no {} in {}", words.digit(removed.digit), removed.cell)
                        }
                        _ => String::new(),
                    };
                    format!(
                        "Key step: {}, so {}.",
                        step.name,
                        conclusion.replace(' ', "\u{a0}")
                    )
                }
            });
        }
        entry
    }
}
