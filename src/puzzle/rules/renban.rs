//! Renban lines, and their opposite.

use itertools::Itertools;

use super::{Form, Look, Selection};
use crate::puzzle::Digits;

pub(super) const RENBAN: Form = Form {
    id: "renban",
    iss: "Renban",
    name: "renban line",
    summary: "A renban line holds a run of consecutive digits, each once, in any order.",
    fpuzzles: Some("renban"),
    sudokumaker: Some(400),
    cues: &["renban", "consecutive+any order", "consecutive+set"],
    look: Look::RENBAN,
    cells: Selection::Line,
    define: |rule| {
        let cells = rule.cells.iter().copied().unique().collect_vec();
        let digits = (1..=rule.size()).collect_vec();
        let runs = digits.windows(cells.len());
        let sets: Vec<Digits> = runs.map(|run| run.iter().copied().collect()).collect();
        rule.one_of_sets("hold a run of consecutive digits", &cells, sets);
        Ok(())
    },
    ..Form::BARE
};

pub(super) const NABNER: Form = Form {
    id: "nabner",
    name: "nabner line",
    summary: "No two digits on a nabner line are equal or consecutive.",
    fpuzzles: Some("nabner"),
    cues: &["nabner"],
    look: Look::NABNER,
    define: |rule| {
        let cells = rule.cells.iter().copied().unique().collect_vec();
        let are_apart = |digits: &[u8]| digits.is_sorted_by(|a, b| a + 1 < *b);
        let words = "be at least 2 apart";
        if rule.combination(words, &cells, are_apart).is_err() {
            rule.relate(cells.into_iter().array_combinations(), words, |a, b| {
                a.abs_diff(b) > 1
            });
        }
        Ok(())
    },
    ..Form::LINE
};
