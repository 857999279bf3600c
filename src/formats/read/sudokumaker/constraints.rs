//! Sudoku Maker's constraints that are rules. A kind's row holds its type, and the type's hundreds
//! say how its data is laid out.

use itertools::Itertools;
use serde_json::Value;

use super::places::{cells, corner, edge, ray};
use crate::formats::read::board::Board;
use crate::formats::read::editor::{items, needed, number, only};
use crate::formats::read::values::{is_set, text};
use crate::puzzle::rules::look::{Frame, Mark};
use crate::puzzle::{Cell, Rule, RuleKind, Selection};

/// The key that holds a type's list of clues.
pub(in crate::formats) fn list_key(kind: RuleKind) -> &'static str {
    let form = kind.form();
    match (form.look.mark, form.sudokumaker) {
        (Mark::Line(_), Some(300)) => "thermometers",
        (Mark::Line(_), _) => "lines",
        (Mark::Arrow, _) => "bulbsWithArrows",
        (Mark::Cage(_), _) => "cages",
        (Mark::Twins(_), _) => "groups",
        (Mark::Edge(_) | Mark::Corner | Mark::Outside(_), _) => "clues",
        _ => "cells",
    }
}

/// The classes of digits that a rule goes through, as masks of the digits as they are written.
pub(in crate::formats) fn classes(
    rule: &Rule,
    digits: impl Iterator<Item = u8> + Clone,
) -> Option<Vec<u64>> {
    let (least, count) = (digits.clone().min()?, digits.clone().count() as u8);
    let listed = rule
        .formula
        .iter()
        .flat_map(|text| text.split_whitespace())
        .collect_vec();
    let class = |digit: u8| match rule.kind {
        RuleKind::ClassLine | RuleKind::ClassSquares => {
            let is_it = |symbol: char| symbol.to_digit(26) == Some(digit.into());
            listed
                .iter()
                .position(|class| class.chars().any(is_it))
                .map(|class| class as u16)
        }
        RuleKind::Entropic | RuleKind::GlobalEntropy if count % 3 == 0 => {
            Some(((digit - least) / (count / 3)).into())
        }
        RuleKind::Modular | RuleKind::GlobalMod => {
            u16::from(digit).checked_rem(rule.value.unwrap_or(3))
        }
        RuleKind::ParityLine => Some((digit % 2).into()),
        _ => None,
    };
    let groups = digits
        .filter_map(|digit| Some((class(digit)?, 1u64.checked_shl(digit.into())?)))
        .into_group_map();
    let masks = groups
        .into_values()
        .map(|bits| bits.into_iter().sum())
        .sorted()
        .collect_vec();
    (!masks.is_empty()).then_some(masks)
}

pub(super) fn only_with(constraint: &Value, keys: &[&str]) -> Result<(), String> {
    only(
        constraint,
        &[&["type", "name", "style", "id"], keys].concat(),
    )
}

/// The rule that each of a constraint's clues is, without its cells, and the keys that told so.
fn pattern(
    kind: u16,
    constraint: &Value,
    board: &Board,
) -> Result<(Rule, &'static [&'static str]), String> {
    let kinds =
        || (RuleKind::ALL.iter().copied()).filter(|own| own.form().sudokumaker == Some(kind));
    let first = Rule::new(
        kinds()
            .next()
            .ok_or("this type is not known, and may be a rule")?,
    );
    let or_if = |key: &str, other: RuleKind| {
        if is_set(&constraint[key]) {
            Rule::new(other)
        } else {
            first.clone()
        }
    };
    let half = board.digits.len() as u16 / 2;
    Ok(match kind {
        16 | 406 => {
            let masks = items(&constraint["groups"], |mask| {
                mask.as_u64()
                    .ok_or_else(|| "a set of digits is not a number".into())
            })?;
            let sets = masks.iter().map(|&mask| {
                board
                    .digits
                    .clone()
                    .filter(|&digit| mask.checked_shr(digit.into()).unwrap_or(0) & 1 == 1)
                    .collect_vec()
            });
            let symbols = |digits: Vec<u8>| {
                digits
                    .into_iter()
                    .filter_map(|digit| char::from_digit(digit.into(), 26))
                    .collect::<String>()
            };
            let sets = sets.map(symbols).collect_vec();
            if sets.len() > board.digits.len() || sets.iter().any(String::is_empty) {
                return Err("it has more sets than there are digits, or an empty one".into());
            }
            let chosen = kinds()
                .find(|own| own.form().formula)
                .map_or(first, Rule::new)
                .with_formula(sets.join(" ").to_uppercase());
            let wanted = classes(&chosen, board.digits.clone())
                .filter(|_| sets.concat().chars().all_unique());
            let named = kinds().filter(|own| !own.form().formula).map(Rule::new);
            let counted = kinds()
                .filter(|&own| own == RuleKind::Modular)
                .map(|own| Rule::new(own).with_value(sets.len() as u16));
            let same = named
                .chain(counted)
                .find(|rule| wanted.is_some() && classes(rule, board.digits.clone()) == wanted);
            (same.unwrap_or(chosen), &["groups"])
        }
        200 => (first, &["negative", "overrideNegativeRatios"]),
        201 => (first, &["negative", "overrideNegativeDifferences"]),
        202 => (first, &["negative"]),
        300 => (or_if("slow", RuleKind::SlowThermometer), &["slow"]),
        401 => (
            first.with_value(number(&constraint["minDifference"])?),
            &["minDifference"],
        ),
        404 => (
            or_if("singleRegionTotals", RuleKind::PooledRegionSum),
            &["singleRegionTotals"],
        ),
        407 => (first.with_value((half != 4).then_some(half)), &[]),
        _ => (first, &[]),
    })
}

pub(super) fn rules(
    kind: u16,
    constraint: &Value,
    board: &Board,
    is_zero_blank: bool,
) -> Result<Vec<Rule>, String> {
    let (pattern, settings) = pattern(kind, constraint, board)?;
    let (form, key) = (pattern.kind.form(), list_key(pattern.kind));
    if form.cells == Selection::None {
        return only_with(constraint, settings).map(|()| vec![pattern]);
    }
    only_with(constraint, &[settings, &[key]].concat())?;
    let on = |cells: Vec<Cell>| pattern.clone().with_cells(cells);
    let list = &constraint[key];
    let rules = match form.look.mark {
        Mark::Line(_) => {
            let lines = items(list, |line| cells(line, board))?;
            lines
                .into_iter()
                .filter(|line| line.len() > 1 || pattern.kind == RuleKind::ClassLine)
                .map(on)
                .collect()
        }
        Mark::Twins(_) => clones(&pattern, items(list, |group| cells(group, board))?),
        Mark::Cells(_) | Mark::Region => {
            vec![on(cells(list, board)?.into_iter().unique().collect())]
        }
        _ => items(list, |clue| {
            self::clue(&pattern, clue, board, is_zero_blank)
        })?
        .concat(),
    };
    Ok(rules
        .into_iter()
        .filter(|rule| !rule.cells.is_empty())
        .collect())
}

/// The rules of one clue. There are none if the setter has placed it but not filled it in.
fn clue(
    pattern: &Rule,
    clue: &Value,
    board: &Board,
    is_zero_blank: bool,
) -> Result<Vec<Rule>, String> {
    let (form, rule) = (pattern.kind.form(), pattern.clone());
    let keys: &[&str] = match form.look.mark {
        Mark::Arrow => &["bulbCells", "arrows"],
        Mark::Corner => &["corner", "digits"],
        _ => &["value", "cells", "edge", "outerCell", "diagonal"],
    };
    only(clue, keys)?;
    let value = || number(&clue["value"]);
    Ok(Vec::from_iter(match form.look.mark {
        Mark::Arrow => {
            let bulb = rule.with_cells(cells(&clue["bulbCells"], board)?.into_iter().take(100));
            let shafts = items(&clue["arrows"], |shaft| cells(shaft, board))?;
            let shafts = shafts.into_iter().filter(|shaft| shaft.len() > 1);
            return Ok(shafts
                .map(|shaft| bulb.clone().with_others(shaft.into_iter().skip(1)))
                .collect());
        }
        Mark::Corner => {
            let digits = items(&clue["digits"], |digit| {
                needed(digit).and_then(|face| board.digit(face).map(|_| face as u8))
            })?;
            Some(
                rule.with_cells(corner(&clue["corner"], board)?)
                    .with_digits(digits),
            )
            .filter(|rule| !rule.digits.is_empty())
        }
        Mark::Cage(_) if form.formula => {
            let rule = rule.with_cells(cells(&clue["cells"], board)?);
            is_set(&clue["value"]).then(|| rule.with_formula(text(&clue["value"])))
        }
        Mark::Cage(_) => Some(
            rule.with_cells(cells(&clue["cells"], board)?)
                .with_value(value()?.filter(|&sum| sum != 0)),
        ),
        Mark::Outside(frame) => {
            let is_blank = |&value: &u16| value == 0 && is_zero_blank && frame != Frame::None;
            let rule = rule.with_cells(ray(clue, board, frame == Frame::Arrow)?);
            value()?
                .filter(|value| !is_blank(value))
                .map(|value| rule.with_value(value))
        }
        _ => {
            let value = value()?.filter(|&value| Some(value) != usual_value(rule.kind));
            Some(
                rule.with_cells(edge(&clue["edge"], board)?)
                    .with_value(value),
            )
        }
    }))
}

/// The number that a dot stands for if it shows none.
pub(in crate::formats) fn usual_value(kind: RuleKind) -> Option<u16> {
    [(RuleKind::Difference, 1), (RuleKind::Ratio, 2)]
        .into_iter()
        .find_map(|(own, value)| (own == kind).then_some(value))
}

/// Each group's cells are equal. Pairs that lie equally far apart make one clone.
fn clones(pattern: &Rule, groups: Vec<Vec<Cell>>) -> Vec<Rule> {
    let pairs = groups
        .iter()
        .flat_map(|group| group.iter().copied().tuple_windows())
        .unique();
    let shift =
        |&(a, b): &(Cell, Cell)| (b.row.wrapping_sub(a.row), b.column.wrapping_sub(a.column));
    let clone = |pairs: Vec<(Cell, Cell)>| {
        let (cells, copies): (Vec<Cell>, Vec<Cell>) = pairs.into_iter().unzip();
        pattern.clone().with_cells(cells).with_others(copies)
    };
    pairs
        .into_group_map_by(shift)
        .into_values()
        .sorted()
        .map(clone)
        .collect()
}
