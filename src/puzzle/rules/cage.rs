//! Cages, whose digits differ.

use itertools::Itertools;

use super::{Form, Look, Selection, ValueUse};

pub(super) const CAGE: Form = Form {
    id: "cage",
    aliases: &["killer", "killer-cage"],
    name: "cage",
    summary: "The digits in a cage do not repeat, and add up to its sum if it has one.",
    fpuzzles: Some("killercage"),
    sudokumaker: Some(301),
    look: Look::CAGE,
    cells: Selection::Set,
    value: ValueUse::Optional,
    define: |rule| {
        rule.differ([rule.cells]);
        if rule.rule.value.is_some() {
            rule.total(rule.cells);
        }
        Ok(())
    },
    ..Form::BARE
};

pub(super) const RELLIK: Form = Form {
    id: "rellik",
    name: "rellik cage",
    summary: "The digits in a rellik cage do not repeat, and no choice of them adds up to its number.",
    value: ValueUse::Required,
    iss: "RellikCage",
    look: Look::RELLIK,
    define: |rule| {
        let sum = rule.value();
        if sum == 0 {
            return Err("needs a number above 0".into());
        }
        rule.combination(
            &format!("have no digits that add up to {sum}"),
            rule.cells,
            |digits| {
                let mut sums = Vec::new();
                for digit in digits.iter().map(|&digit| u32::from(digit)) {
                    let more = sums.iter().chain(&[0]).map(|sum| sum + digit);
                    sums = more.chain(sums.iter().copied()).sorted().dedup().collect();
                }
                !sums.contains(&sum)
            },
        )
    },
    ..Form::SET
};

pub(super) const EQUALITY_CAGE: Form = Form {
    id: "equality-cage",
    name: "equality cage",
    summary: "An equality cage holds different digits: as many odd as even, as many low as high, and no middle digit.",
    iss: "EqualityCage",
    look: Look::EQUALITY_CAGE,
    define: |rule| {
        let (least, greatest) = rule.extremes();
        let words = "hold as many odd as even digits, and as many low as high";
        rule.combination(words, rule.cells, |digits| {
            let is_half = |is_counted: &dyn Fn(u8) -> bool| {
                2 * digits.iter().filter(|&&digit| is_counted(digit)).count() == digits.len()
            };
            is_half(&|digit| digit % 2 == 0)
                && is_half(&|digit| 2 * digit < least + greatest)
                && is_half(&|digit| 2 * digit > least + greatest)
        })
    },
    ..Form::SET
};
