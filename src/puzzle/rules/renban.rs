//! Renban lines.

use itertools::Itertools;

use super::{Form, Look, Primitive, Selection};
use crate::puzzle::Digits;

pub(super) const RENBAN: Form = Form {
    id: "renban",
    name: "renban line",
    summary: "A renban line holds a run of consecutive digits, each once, in any order.",
    look: Look::RENBAN,
    cells: Selection::Line,
    define: |rule| {
        let cells = rule.cells.iter().copied().unique().collect_vec();
        let digits = (1..=rule.size()).collect_vec();
        let runs = digits.windows(cells.len());
        let sets: Vec<Digits> = runs.map(|run| run.iter().copied().collect()).collect();
        let runs = sets.clone();
        rule.check_differ(&cells);
        rule.check(&cells, move |sets| {
            let fits = |&run: &Digits| sets.iter().all(|&set| !(set & run).is_empty());
            runs.iter().any(fits)
        });
        let words = "hold a run of consecutive digits";
        rule.part(words, Primitive::Combination { cells, sets });
        Ok(())
    },
    ..Form::BARE
};
