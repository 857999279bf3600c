//! Cells that may hold only some digits.

use itertools::Itertools;

use super::{Form, Look, Selection};

pub(super) const ODD: Form = Form {
    id: "odd",
    name: "odd mark",
    summary: "A cell with a grey circle holds an odd digit.",
    fpuzzles: Some("odd"),
    sudokumaker: Some(101),
    cues: &["odd"],
    look: Look::ODD,
    cells: Selection::Set,
    define: |rule| {
        rule.restrict(rule.cells, "be odd", |digit| digit % 2 == 1);
        Ok(())
    },
    ..Form::BARE
};

pub(super) const EVEN: Form = Form {
    id: "even",
    name: "even mark",
    summary: "A cell with a grey square holds an even digit.",
    fpuzzles: Some("even"),
    sudokumaker: Some(100),
    cues: &["even "],
    look: Look::EVEN,
    cells: Selection::Set,
    define: |rule| {
        rule.restrict(rule.cells, "be even", |digit| digit % 2 == 0);
        Ok(())
    },
    ..Form::BARE
};

pub(super) const CANDIDATES: Form = Form {
    id: "candidates",
    name: "list of candidates",
    summary: "A cell with given candidates holds one of them.",
    look: Look::CANDIDATES,
    cells: Selection::Set,
    digits: true,
    define: |rule| {
        let digits = &rule.rule.digits;
        if digits.is_empty() {
            return Err("has no digits".into());
        }
        let words = format!("be {}", digits.iter().sorted().dedup().join(" or "));
        rule.restrict(rule.cells, &words, |digit| digits.contains(&digit));
        Ok(())
    },
    ..Form::BARE
};
