//! Marks between two cells: bars, Kropki dots, X and V.

use super::definer::neighbours;
use super::form::plain_title;
use super::{Definer, Form, Look, Rule, Selection, ValueUse};

pub(super) const CONSECUTIVE: Form = Form {
    id: "consecutive",
    name: "bar",
    summary: "The digits on either side of a bar differ by 1.",
    look: Look::CONSECUTIVE,
    cells: Selection::Pair,
    define: difference,
    ..Form::BARE
};

pub(super) const DIFFERENCE: Form = Form {
    id: "difference",
    aliases: &["kropki", "white", "white-dot"],
    name: "white dot",
    summary: "The digits at a white dot differ by its number, or by 1 if it has none.",
    fpuzzles: Some("difference"),
    sudokumaker: Some(200),
    cues: &["white+dot", "white+circle", "kropki"],
    look: Look::DIFFERENCE,
    cells: Selection::Pair,
    value: ValueUse::Optional,
    title: plain_title,
    define: difference,
    ..Form::BARE
};

pub(super) const RATIO: Form = Form {
    id: "ratio",
    aliases: &["black", "black-dot"],
    name: "black dot",
    summary: "One digit at a black dot is its number times the other, or double if it has none.",
    fpuzzles: Some("ratio"),
    sudokumaker: Some(201),
    cues: &["black+dot", "black+circle", "kropki"],
    look: Look::RATIO,
    define: |rule| {
        let ratio = ratio_of(rule.rule);
        let words = format!("be in the ratio 1:{ratio}");
        rule.relate(neighbours(rule.cells), &words, move |a, b| {
            in_ratio(a, b, ratio)
        });
        Ok(())
    },
    ..DIFFERENCE
};

pub(super) const XV: Form = Form {
    id: "xv",
    name: "X or V",
    summary: "The digits at an X add up to 10, and those at a V to 5.",
    fpuzzles: Some("xv"),
    sudokumaker: Some(202),
    cues: &["xv", "x +10", "v +5", "x +ten", "v +five"],
    look: Look::XV,
    cells: Selection::Pair,
    value: ValueUse::Required,
    title: |rule| match rule.value {
        Some(10) => "X".into(),
        Some(5) => "V".into(),
        _ => XV.name.into(),
    },
    define: |rule| {
        let Some(sum @ (5 | 10)) = rule.rule.value else {
            return Err("must have the value 10 or 5".into());
        };
        let words = format!("add up to {sum}");
        rule.relate(neighbours(rule.cells), &words, move |a, b| a + b == sum);
        Ok(())
    },
    ..Form::BARE
};

fn difference(rule: &mut Definer<'_>) -> Result<(), String> {
    let gap = rule.rule.value.unwrap_or(1);
    let words = format!("differ by {gap}");
    rule.relate(neighbours(rule.cells), &words, move |a, b| {
        a.abs_diff(b) == gap
    });
    Ok(())
}

pub(super) fn ratio_of(dot: &Rule) -> u16 {
    dot.value.unwrap_or(2)
}

pub(super) fn in_ratio(a: u16, b: u16, ratio: u16) -> bool {
    a.min(b).checked_mul(ratio) == Some(a.max(b))
}
