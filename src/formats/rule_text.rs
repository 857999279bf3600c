//! One rule as text: `KIND [VALUE or DIGITS][: CELLS[; OTHERS]]`.
//!
//! The rule table says what each kind takes, so a new kind needs nothing here.

use std::str::FromStr;

use itertools::Itertools;

use super::read::prose::excerpt;
use crate::base::Error;
use crate::puzzle::{Cell, Rule, RuleKind, Selection};

/// Reads a rule as our text format has it: `anti-knight`, `cage 10: r1c1 r1c2`,
/// `arrow: r1c1; r1c2 r1c3`. Cells in a straight line may be written `r1c1-r1c9`.
impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut words = text.split([' ', '\t', ':']).filter(|word| !word.is_empty());
        let kind: RuleKind = words
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .parse()?;
        let rest = words.join(" ");
        let (first, others) = rest.split_once(';').unwrap_or((&rest, ""));
        let (numbers, cells) = first.split_at(first.find(['r', 'R']).unwrap_or(first.len()));
        let rule = Self::new(kind)
            .with_cells(cell_list(cells)?)
            .with_others(cell_list(others)?);
        let form = kind.form();
        if form.cells != Selection::None && rule.cells.is_empty() {
            return Err(Error::new(format!(
                "the rule {kind} needs its cells, as in \"{kind}: r1c1 r1c2\""
            )));
        }
        let bad_number = |word: &str| {
            Error::new(format!(
                "{} in the rule {kind} is neither a fitting number nor a cell",
                excerpt(word)
            ))
        };
        let mut numbers = numbers.split([' ', ',']).filter(|word| !word.is_empty());
        let takes_value = !form.digits || form.value != crate::puzzle::ValueUse::None;
        let value = takes_value
            .then(|| numbers.next())
            .flatten()
            .map(|word| word.parse::<u16>().map_err(|_| bad_number(word)));
        let rule = rule.with_value(value.transpose()?);
        let digits: Vec<u8> = numbers
            .map(|word| word.parse().map_err(|_| bad_number(word)))
            .try_collect()?;
        Ok(rule.with_digits(digits))
    }
}

pub(super) fn cell_list(text: &str) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word.split_once('-') {
            Some((from, to)) => cells.extend(between(from.parse()?, to.parse()?)?),
            None => cells.push(word.parse()?),
        }
    }
    Ok(cells)
}

/// The cells of a row, column or diagonal from one to another.
pub(super) fn between(from: Cell, to: Cell) -> Result<impl Iterator<Item = Cell>, Error> {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    if rows != 0 && columns != 0 && rows != columns {
        return Err(Error::new(format!(
            "{from} and {to} share no row, column or diagonal"
        )));
    }
    let towards = |from: u8, to: u8, steps: u8| {
        if to >= from {
            from + steps.min(to - from)
        } else {
            from - steps
        }
    };
    Ok((0..=rows.max(columns)).map(move |steps| {
        Cell::new(
            towards(from.row, to.row, steps),
            towards(from.column, to.column, steps),
        )
    }))
}

pub(super) fn write(rule: &Rule) -> String {
    let numbers = rule
        .value
        .into_iter()
        .chain(rule.digits.iter().map(|&digit| digit.into()));
    let head = std::iter::once(rule.kind.to_string())
        .chain(numbers.map(|number| number.to_string()))
        .join(" ");
    let lists = [&rule.cells, &rule.others]
        .into_iter()
        .filter(|cells| !cells.is_empty());
    match lists.map(|cells| cells.iter().join(" ")).join("; ") {
        lists if lists.is_empty() => head,
        lists => format!("{head}: {lists}"),
    }
}
