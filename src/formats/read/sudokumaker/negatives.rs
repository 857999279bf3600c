//! Sudoku Maker's lists of differences, ratios and sums that unmarked neighbours may not have.

use itertools::Itertools;
use serde_json::Value;

use crate::formats::read::editor::{items, needed};
use crate::puzzle::{Rule, RuleKind};

/// Adds the rules for the lists, as one of the usual kinds where that says the same.
pub(super) fn add(rules: &mut Vec<Rule>, constraints: &[(u16, &Value)]) -> Result<(), String> {
    let of_type = |kind: RuleKind| {
        let is_it = move |&&(own, _): &&(u16, &Value)| kind.form().sudokumaker == Some(own);
        constraints
            .iter()
            .filter(is_it)
            .map(|&(_, constraint)| constraint)
    };
    let listed = |kind: RuleKind| -> Result<Vec<u16>, String> {
        let lists: Vec<Vec<u16>> = of_type(kind)
            .map(|constraint| items(&constraint["negative"], needed))
            .try_collect()?;
        match lists.concat().into_iter().sorted().dedup().collect_vec() {
            numbers if numbers.len() > 50 => Err("it lists more than 50 numbers".into()),
            numbers => Ok(numbers),
        }
    };
    let (mut differences, ratios, sums) = (
        listed(RuleKind::Difference)?,
        listed(RuleKind::Ratio)?,
        listed(RuleKind::Xv)?,
    );
    let dots = |kind: RuleKind| rules.iter().filter(move |rule| rule.kind == kind);
    let mut usual_ratios = dots(RuleKind::Ratio)
        .map(|dot| dot.value.unwrap_or(2))
        .sorted()
        .dedup()
        .collect_vec();
    if usual_ratios.is_empty() {
        usual_ratios.push(2);
    }
    let mut added = Vec::new();
    let mut state =
        |numbers: &[u16], usual: &[u16], whole: RuleKind, each: RuleKind| match numbers == usual {
            true => added.push(Rule::new(whole)),
            false => added.extend(
                numbers
                    .iter()
                    .map(|&number| Rule::new(each).with_value(number)),
            ),
        };
    state(
        &differences,
        &[1],
        RuleKind::NonConsecutive,
        RuleKind::NoDifference,
    );
    state(
        &ratios,
        &usual_ratios,
        RuleKind::NegativeRatio,
        RuleKind::NoRatio,
    );
    state(&sums, &[5, 10], RuleKind::NegativeXv, RuleKind::NoSum);

    // Our rules spare a pair with a dot of either colour. Sudoku Maker can be told not to.
    differences.extend(dots(RuleKind::NonConsecutive).map(|_| 1));
    let unspared = [
        (
            RuleKind::Ratio,
            "overrideNegativeDifferences",
            &differences,
            "abs(a - b) != N",
            "differ by N",
        ),
        (
            RuleKind::Difference,
            "overrideNegativeRatios",
            &ratios,
            "max(a, b) != N * min(a, b)",
            "stand in the ratio 1:N",
        ),
    ];
    for (kind, flag, numbers, formula, words) in unspared {
        let spares = |constraint: &Value| constraint[flag] != false;
        if numbers.is_empty() || of_type(kind).all(spares) {
            continue;
        }
        if of_type(kind).any(spares) {
            return Err(format!("{flag} is set for some dots and not for others"));
        }
        for (dot, number) in
            dots(kind).cartesian_product(numbers.iter().unique().map(u16::to_string).collect_vec())
        {
            let rule = Rule::new(RuleKind::Formula).with_cells(dot.cells.clone());
            let sentence = format!(
                "The digits at this {} do not {}.",
                kind.form().name,
                words.replace('N', &number)
            );
            added.push(
                rule.with_formula(formula.replace('N', &number))
                    .with_sentence(sentence),
            );
        }
    }
    added.retain(|rule| !rules.contains(rule));
    rules.extend(added);
    Ok(())
}
