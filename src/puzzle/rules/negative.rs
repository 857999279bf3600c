//! Negative rules: what cells side by side may not do unless a mark says so.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::dots::{in_ratio, ratio_of};
use super::{Definer, Form, RuleKind, ValueUse};
use crate::puzzle::CellId;

const DOTS: &[RuleKind] = &[RuleKind::Consecutive, RuleKind::Difference, RuleKind::Ratio];

pub(super) const NON_CONSECUTIVE: Form = Form {
    id: "non-consecutive",
    aliases: &["nonconsecutive"],
    name: "non-consecutive rule",
    summary: "Cells side by side do not differ by 1, unless a bar or a dot joins them.",
    fpuzzles: Some("nonconsecutive"),
    sudokumaker: Some(15),
    cues: &[
        "nonconsecutive+!line",
        "non consecutive+!line",
        "adjacent+not+consecutive+!line",
        "adjacent+cannot+consecutive+!line",
        "all+dots+given+!not",
        "negative constraint+!no",
    ],
    define: |rule| non_consecutive(rule, DOTS),
    ..Form::BARE
};

pub(super) const ANTI_CONSECUTIVE: Form = Form {
    id: "anti-consecutive",
    iss: "AntiConsecutive",
    name: "anti-consecutive rule",
    summary: "Cells side by side never differ by 1, even at a dot.",
    define: |rule| non_consecutive(rule, &[]),
    ..Form::BARE
};

pub(super) const NEGATIVE_RATIO: Form = Form {
    id: "negative-ratio",
    name: "negative black-dot rule",
    summary: "Cells side by side are in no black dot's ratio (1:2 if there is none), unless a bar or a dot joins them.",
    cues: &["all+dots+given+!not", "negative constraint+!no"],
    define: |rule| {
        let dots = (rule.geometry.rules().iter()).filter(|dot| dot.kind == RuleKind::Ratio);
        let mut ratios = dots.map(ratio_of).sorted().dedup().collect_vec();
        if ratios.is_empty() {
            ratios.push(2);
        }
        let words = format!("not be in the ratio 1:{}", ratios.iter().join(" or 1:"));
        rule.relate(unmarked(rule, DOTS), &words, move |a, b| {
            !ratios.iter().any(|&ratio| in_ratio(a, b, ratio))
        });
        Ok(())
    },
    ..Form::BARE
};

pub(super) const NEGATIVE_XV: Form = Form {
    id: "negative-xv",
    iss: "StrictXV",
    name: "negative XV rule",
    summary: "Cells side by side add up to neither 5 nor 10, unless an X or a V joins them.",
    cues: &["all+x+v+given+!not", "negative constraint+!no"],
    define: |rule| {
        let pairs = unmarked(rule, &[RuleKind::Xv]);
        rule.relate(pairs, "not add up to 5 or 10", |a, b| {
            !matches!(a + b, 5 | 10)
        });
        Ok(())
    },
    ..Form::BARE
};

pub(super) const NO_DIFFERENCE: Form = Form {
    id: "no-difference",
    name: "rule against a difference",
    summary: "Cells side by side do not differ by this rule's number, unless a bar or a dot joins them.",
    value: ValueUse::Required,
    title: |rule| format!("rule against the difference {}", rule.value.unwrap_or(0)),
    define: |rule| {
        avoid(rule, DOTS, "not differ by ", |a, b, gap| {
            a.abs_diff(b) == gap
        })
    },
    ..Form::BARE
};

pub(super) const NO_RATIO: Form = Form {
    id: "no-ratio",
    name: "rule against a ratio",
    summary: "Of two cells side by side, neither is this rule's number times the other, unless a bar or a dot joins them.",
    title: |rule| format!("rule against the ratio 1:{}", rule.value.unwrap_or(0)),
    define: |rule| avoid(rule, DOTS, "not be in the ratio 1:", in_ratio),
    ..NO_DIFFERENCE
};

pub(super) const NO_SUM: Form = Form {
    id: "no-sum",
    name: "rule against a sum",
    summary: "Cells side by side do not add up to this rule's number, unless an X or a V joins them.",
    title: |rule| format!("rule against the sum {}", rule.value.unwrap_or(0)),
    define: |rule| {
        avoid(rule, &[RuleKind::Xv], "not add up to ", |a, b, sum| {
            a + b == sum
        })
    },
    ..NO_DIFFERENCE
};

/// `is_barred` is given two digits and the rule's number, which also ends the words.
fn avoid(
    rule: &mut Definer<'_>,
    exempting: &[RuleKind],
    words: &str,
    is_barred: fn(u16, u16, u16) -> bool,
) -> Result<(), String> {
    let (pairs, number) = (unmarked(rule, exempting), rule.rule.value.unwrap_or(0));
    rule.relate(pairs, &format!("{words}{number}"), move |a, b| {
        !is_barred(a, b, number)
    });
    Ok(())
}

fn non_consecutive(rule: &mut Definer<'_>, exempting: &[RuleKind]) -> Result<(), String> {
    let pairs = unmarked(rule, exempting);
    rule.relate(pairs, "not differ by 1", |a, b| a.abs_diff(b) != 1);
    Ok(())
}

/// The cells side by side that no mark of these kinds joins.
fn unmarked(rule: &Definer<'_>, marks: &[RuleKind]) -> Vec<[CellId; 2]> {
    let geometry = rule.geometry;
    let marked: FxHashSet<_> = (geometry.rules().iter())
        .filter(|mark| marks.contains(&mark.kind))
        .filter_map(|mark| Some([*mark.cells.iter().min()?, *mark.cells.iter().max()?]))
        .collect();
    let mut pairs = rule.pairs_apart(&[(0, 1), (1, 0)]);
    pairs.retain(|pair| !marked.contains(&pair.map(|cell| geometry.cell(cell))));
    pairs
}
