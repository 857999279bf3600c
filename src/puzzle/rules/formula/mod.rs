//! A setter's own relation between cells, written as an expression.

mod expression;
mod parse;

use std::sync::Arc;

use itertools::Itertools;

use super::machine::{Machine, State};
use super::{Definer, Form, Look, Selection};
use crate::puzzle::CellId;
use expression::{Expression, Operator};

/// A longer formula is not quoted in sentences.
const MAX_QUOTED: usize = 60;
/// Larger weights and totals could overflow a sum of a thousand cells.
const MAX_WEIGHT: i64 = 10_000;

pub(super) const FORMULA: Form = Form {
    id: "formula",
    name: "formula",
    summary: "The formula holds with a, b, c and so on as the digits of each run of cells along the list.",
    aliases: &["relation"],
    formula: true,
    look: Look::CAPTION,
    define: |rule| {
        let formula = parsed(rule)?;
        let (cells, used) = (rule.cells.len(), formula.1);
        if used > cells {
            return Err(format!("speaks of {used} cells, but has {cells}"));
        }
        state(rule, &formula.0, &rule.cells.windows(used).collect_vec())
    },
    ..Form::LINE
};

pub(super) const ALL_PAIRS: Form = Form {
    id: "all-pairs",
    name: "rule on all pairs",
    summary: "The formula holds for any two of the cells, with a as the digit that is listed first and b as the other.",
    cells: Selection::Set,
    aliases: &[],
    define: |rule| {
        let formula = parsed(rule)?;
        if formula.1 > 2 || rule.cells.len() > 100 {
            return Err("takes a formula in a and b, and at most 100 cells".into());
        }
        let pairs: Vec<[CellId; 2]> = rule.cells.iter().copied().array_combinations().collect();
        state(
            rule,
            &formula.0,
            &pairs.iter().map(|pair| &pair[..]).collect_vec(),
        )
    },
    ..FORMULA
};

/// The rule's formula, and how many cells it speaks of.
fn parsed(rule: &Definer<'_>) -> Result<Arc<(Expression, usize)>, String> {
    rule.once("parsed", || {
        parse::formula(rule.rule.formula.as_deref().unwrap_or_default())
    })
}

/// States the formula on each run of cells, as the simplest primitive that says it.
fn state(rule: &mut Definer<'_>, formula: &Expression, runs: &[&[CellId]]) -> Result<(), String> {
    let words = match rule.rule.formula.as_deref().map(str::trim) {
        Some(text) if text.len() <= MAX_QUOTED => {
            format!("satisfy {}", text.split_whitespace().join(" "))
        }
        _ => "satisfy the rule's formula".into(),
    };
    let holds = |values: &[i64]| formula.value(values) != 0;
    match (runs.first().map_or(0, |run| run.len()), equation(formula)) {
        (1, _) => rule.restrict(&runs.concat(), &words, |digit| holds(&[digit.into()])),
        (2, _) => {
            let relation = rule.once("table", || {
                Ok(rule.relation(&|a, b| holds(&[a.into(), b.into()])))
            })?;
            rule.relate_by(
                &runs.iter().map(|run| [run[0], run[1]]).collect_vec(),
                &words,
                &relation,
            );
        }
        (_, Some((terms, total))) => {
            for run in runs {
                rule.sum(
                    &*words,
                    terms.iter().map(|&(place, weight)| (run[place], weight)),
                    total,
                );
            }
        }
        (_, None) => {
            // A state is what is left of the formula once the cells so far are known.
            let machine = Arc::new(Machine {
                start: formula.clone(),
                cost: formula.size(),
                step: Box::new(|left: &Expression, place, value| {
                    Some(left.given(place, value.into()))
                        .filter(|left| *left != Expression::Number(0))
                }),
                accepts: Box::new(|left| left.value(&[]) != 0),
            });
            for run in runs {
                rule.run_machine(&words, run, State::default(), machine.clone())?;
            }
        }
    }
    Ok(())
}

/// The formula as places with weights, and their total.
fn equation(formula: &Expression) -> Option<(Vec<(usize, i32)>, i32)> {
    let Expression::Call(Operator::IsZero, sides) = formula else {
        return None;
    };
    let Expression::Sum(terms, constant) = &sides[0] else {
        return None;
    };
    let term = |(weight, term): &(i64, Expression)| match *term {
        Expression::Cell(place) if weight.unsigned_abs() <= MAX_WEIGHT as u64 => {
            Some((place, *weight as i32))
        }
        _ => None,
    };
    let total = i32::try_from(constant.checked_neg()?)
        .ok()
        .filter(|total| total.unsigned_abs() < 1 << 29)?;
    Some((terms.iter().map(term).collect::<Option<_>>()?, total))
}
