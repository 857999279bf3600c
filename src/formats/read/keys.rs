//! The one place where a reader accounts for what it has not used itself.
//!
//! Each key, column, attribute or parameter is read, known to be harmless, or reported: with a
//! refusal if it could change the puzzle, and else with a warning.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::link::Link;
use super::names::{self, Role};
use super::prose::{self, excerpt};
use super::sequel;
use super::values::{self, is_set};
use super::variants::unknown_rules;
use crate::base::{Arranged, Error};
use crate::formats::{Record, Regions};
use crate::puzzle::{Boxes, Cell, Rule, RuleKind, Selection};

const USUAL_KINDS: &str = "classic standard normal regular plain default basic vanilla sudoku none classicsudoku 4x4 6x6 9x9 16x16";

/// The keys of a JSON object that nobody has asked for yet.
#[derive(Clone)]
pub(crate) struct Keys<'a>(Vec<(&'a str, &'a Value)>);

impl<'a> Keys<'a> {
    pub(crate) fn of(object: &'a Map<String, Value>) -> Self {
        Self(
            object
                .iter()
                .map(|(name, value)| (name.as_str(), value))
                .collect(),
        )
    }

    /// The value of a key, unless it is absent, null, false or empty.
    pub(crate) fn take(&mut self, name: &str) -> Option<&'a Value> {
        let at = self.0.iter().position(|&(own, _)| own == name)?;
        Some(self.0.remove(at).1).filter(|value| is_set(value))
    }

    /// Takes the keys that `wanted` picks.
    pub(crate) fn take_all(
        &mut self,
        wanted: impl Fn(&str, &Value) -> bool,
    ) -> Vec<(&'a str, &'a Value)> {
        self.0
            .extract_if(.., |(name, value)| wanted(name, value))
            .collect()
    }

    /// Passes over keys that cannot change the puzzle.
    pub(crate) fn skip(&mut self, names: &[&str]) {
        self.0.retain(|(name, _)| !names.contains(name));
    }

    /// Accounts for all that is left.
    pub(crate) fn finish(self, record: Record) -> Result<Record, Error> {
        account_all(record, "key", self.0)
    }

    /// Refuses all that is left, where any key may be a rule.
    pub(crate) fn refuse_rest(self) -> Result<(), Error> {
        let set = self.0.into_iter().filter(|(_, value)| is_set(value));
        unknown_rules(set.map(|(name, _)| name)).map_or(Ok(()), Err)
    }
}

/// Accounts for named values. `noun` says what they are: a key, a column, an attribute.
pub(crate) fn account_all<'a>(
    record: Record,
    noun: &str,
    named: impl IntoIterator<Item = (&'a str, &'a Value)>,
) -> Result<Record, Error> {
    let items = named.into_iter().map(|(name, value)| Item {
        noun,
        name,
        role: names::role(name),
        value,
    });
    items
        .arranged_by_key(|item| item.role)
        .try_fold(record, |record, item| item.account(record))
}

pub(crate) fn account(
    record: Record,
    noun: &str,
    name: &str,
    value: &Value,
) -> Result<Record, Error> {
    account_all(record, noun, [(name, value)])
}

/// Accounts for a link's parameters, but for the `used` ones.
pub(crate) fn account_for_link(
    record: Record,
    link: &Link,
    used: &[&str],
) -> Result<Record, Error> {
    let left = link.parameters().filter(|(name, _)| !used.contains(name));
    // A name alone switches something on.
    let value = |name: &str, text: String| match text.is_empty()
        && !link.text.contains(&format!("{name}="))
    {
        true => Value::from("on"),
        false => text.into(),
    };
    let left = left
        .take(100)
        .map(|(name, text)| (name, value(name, text)))
        .collect_vec();
    account_all(
        record,
        "parameter",
        left.iter().map(|(name, value)| (*name, value)),
    )
}

#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub(crate) noun: &'a str,
    pub(crate) name: &'a str,
    pub(crate) role: Role,
    pub(crate) value: &'a Value,
}

impl Item<'_> {
    pub(crate) fn account(self, mut record: Record) -> Result<Record, Error> {
        let (value, puzzle) = (self.value, &record.puzzle);
        let (shape, is_scalar) = (
            puzzle.shape().clone(),
            !value.is_array() && !value.is_object(),
        );
        let flag = || is_scalar.then(|| values::flag(value))?;
        match self.role {
            Role::Boxes
                if flag() == Some(false) && matches!(shape.boxes(), Boxes::Rectangles { .. }) =>
            {
                return record.rebuilt(shape.with_boxes(Boxes::None), &[]);
            }
            _ if !is_set(value) => {}
            Role::Boxes if flag().is_some() => {}
            Role::Regions | Role::Cages | Role::Rule if flag() == Some(false) => {}
            Role::BoxRows | Role::BoxColumns => return self.read_box_side(record),
            Role::Regions if flag() == Some(true) => {
                return self.as_role(Role::Rule).account(record);
            }
            Role::Boxes | Role::Regions => {
                let regions = values::flat(value)
                    .parse::<Regions>()
                    .and_then(|regions| regions.on(shape));
                return record
                    .rebuilt(regions.map_err(|error| self.refusal(error.message()))?, &[]);
            }
            Role::Cages => {
                let cages: Option<Vec<Rule>> = value
                    .as_array()
                    .and_then(|cages| cages.iter().map(cage).collect());
                return record.with_rules(&cages.ok_or_else(|| self.unread_rule())?);
            }
            Role::Rule if flag() == Some(true) => return self.read_kinds(record, &[self.name]),
            Role::Rule if value.as_str().is_some_and(is_sentence) => {
                record.add_prose(&values::text(value))
            }
            Role::Rule => return Err(self.unread_rule()),
            Role::Variant | Role::Kind | Role::Prose => return self.read_words(record),
            Role::Size if is_scalar => self.check_size(&record)?,
            Role::Puzzle | Role::Entries if values::is_grid(value) || self.name == "entries" => {
                return self.read_grid(record);
            }
            Role::Puzzle | Role::Entries if is_scalar && values::text(value).len() < 16 => {}
            Role::Marks if self.name.eq_ignore_ascii_case("notes") && is_scalar => {
                return self.as_role(Role::Text).account(record);
            }
            Role::Marks => match values::marks(value, puzzle.geometry()) {
                Some(marks) => return record.clone().with_play(&record.filled(), &marks),
                None => record.warn(self.not_read()),
            },
            Role::Solution if is_scalar && (flag().is_some() || values::text(value).len() < 4) => {}
            Role::Solution => {
                record.solution =
                    Some(crate::formats::input::Line::new(1, &values::flat(value)).text)
            }
            Role::Text if is_scalar => {
                let text = values::text(value);
                record.about.offer(
                    if self.name.is_empty() {
                        "id"
                    } else {
                        self.name
                    },
                    &text,
                );
                record.notice_remark(&text);
            }
            Role::History => {}
            Role::Harmless | Role::Text => return self.pass_harmless(record),
            _ if values::could_be_rule(value) => return Err(self.unread_rule()),
            _ => {
                strings(value).for_each(|text| record.notice(text));
                record.warn(self.not_read());
            }
        }
        Ok(record)
    }

    fn as_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    fn refusal(self, cause: &str) -> Error {
        Error::new(format!("the {} {}: {cause}", self.noun, excerpt(self.name)))
    }

    fn unread_rule(self) -> Error {
        self.refusal("it may hold a rule or another grid in a form that is not read, and the puzzle would be another without it")
    }

    fn not_read(self) -> String {
        format!("the {} {} is not read", self.noun, excerpt(self.name))
    }

    /// A harmless name may still hide a grid, or settings and words that speak of rules.
    fn pass_harmless(self, mut record: Record) -> Result<Record, Error> {
        if values::is_grid(self.value) {
            return Err(self.unread_rule());
        }
        strings(self.value).for_each(|text| record.notice(text));
        let inner = self.value.as_object().into_iter().flatten();
        let telling = inner.filter(|(name, value)| {
            ![Role::Unknown, Role::Size].contains(&names::role(name)) || values::is_grid(value)
        });
        account_all(
            record,
            self.noun,
            telling.map(|(name, value)| (name.as_str(), value)),
        )
    }

    /// Names of rules, or sentences.
    fn read_words(self, mut record: Record) -> Result<Record, Error> {
        if let Some(switches) = self.value.as_object() {
            let mut items = switches.iter().map(|(name, value)| Item {
                name,
                value,
                role: Role::Rule,
                ..self
            });
            return items.try_fold(record, |record, item| item.account(record));
        }
        let texts = strings(self.value).collect_vec();
        if texts.len() != self.value.as_array().map_or(1, Vec::len) {
            return match self.role {
                Role::Kind => self.as_role(Role::Unknown).account(record),
                _ => Err(self.unread_rule()),
            };
        }
        let kinds = texts
            .iter()
            .flat_map(|text| text.split([',', ';', '+']))
            .collect_vec();
        let are_names = kinds
            .iter()
            .all(|kind| is_usual(kind) || whole_grid_rule(kind).is_some());
        if are_names || (self.role != Role::Prose && !texts.iter().any(|text| is_sentence(text))) {
            return self.read_kinds(record, &kinds);
        }
        record.add_prose(&texts.join("\n"));
        Ok(record)
    }

    /// Adds the rules that need no cells, and holds the puzzle to the other names.
    fn read_kinds(self, mut record: Record, kinds: &[&str]) -> Result<Record, Error> {
        let rules = kinds
            .iter()
            .filter_map(|kind| whole_grid_rule(kind))
            .unique()
            .collect_vec();
        record = record.with_rules(&rules)?;
        for &kind in kinds
            .iter()
            .filter(|kind| !is_usual(kind) && whole_grid_rule(kind).is_none())
        {
            match prose::rule_words(kind).next() {
                Some(_) if !prose::names_missing_rule(kind, &record.puzzle) && is_shown_elsewhere(kind, &record) => {}
                None if self.role == Role::Kind => record.warn(self.not_read()),
                _ => return Err(self.refusal(&format!(
                    "the rule {} cannot be read from it, and the puzzle would be another without it",
                    excerpt(kind.trim())
                ))),
            }
        }
        Ok(record)
    }

    fn read_box_side(self, record: Record) -> Result<Record, Error> {
        let shape = record.puzzle.shape().clone();
        let size = shape.size() as u8;
        let side =
            values::number::<u8>(self.value).filter(|&side| side > 0 && size.is_multiple_of(side));
        let side = side
            .ok_or_else(|| self.refusal(&format!("no box of a {size}x{size} has such a side")))?;
        let rows = if self.role == Role::BoxRows {
            side
        } else {
            size / side
        };
        record.rebuilt(
            shape.with_boxes(Boxes::Rectangles {
                rows,
                columns: size / rows,
            }),
            &[],
        )
    }

    fn check_size(self, record: &Record) -> Result<(), Error> {
        let (size, text) = (record.puzzle.size(), values::text(self.value));
        let last = record
            .puzzle
            .cells()
            .into_iter()
            .flat_map(|cell| [cell.row, cell.column])
            .max();
        let fitting = [
            size,
            size.isqrt(),
            size * size,
            last.unwrap_or_default().into(),
        ];
        let mut numbers = text
            .split(|symbol: char| !symbol.is_ascii_digit())
            .flat_map(str::parse);
        match numbers.all(|number| fitting.contains(&number)) {
            true => Ok(()),
            false => Err(self.refusal(&format!(
                "it says {}, but the grid is a {size}x{size}",
                excerpt(&text)
            ))),
        }
    }

    /// Another state of the same puzzle.
    fn read_grid(self, record: Record) -> Result<Record, Error> {
        let digits = values::digits(self.value, record.puzzle.geometry());
        let digits = digits.ok_or_else(|| self.refusal("it is not a grid like the puzzle's"))?;
        match self.role {
            Role::Entries => record.clone().with_play(&digits, &record.marks()),
            _ => sequel::as_states(&record, &digits)
                .ok_or_else(|| self.refusal("it holds a second puzzle: put the puzzles in a list")),
        }
    }
}

/// Whether a kind that needs cells has them. "Killer" is shown by cages, and not by a diagonal.
fn is_shown_elsewhere(kind: &str, record: &Record) -> bool {
    let puzzle = &record.puzzle;
    prose::rule_words(kind).all(|word| match word {
        "killer" | "cage" => puzzle
            .rules()
            .iter()
            .any(|rule| rule.kind == RuleKind::Cage),
        "jigsaw" | "irregular" | "squiggly" | "nonomino" => {
            matches!(puzzle.shape().boxes(), Boxes::Regions(_))
        }
        "samurai" | "gattai" => puzzle.shape().grids().len() > 1,
        word => puzzle
            .rules()
            .iter()
            .any(|rule| rule.kind.id().contains(word)),
    })
}

fn strings(value: &Value) -> impl Iterator<Item = &str> {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter_map(Value::as_str)
}

fn is_sentence(text: &str) -> bool {
    text.split_whitespace().count() > 2 && !values::could_be_rule(&text.into())
}

fn is_usual(kind: &str) -> bool {
    let name = names::plain(kind);
    name.is_empty() || names::is_among(&name, USUAL_KINDS)
}

/// The rule without cells that a name such as `antiKnight` or `Sudoku X` stands for.
fn whole_grid_rule(name: &str) -> Option<Rule> {
    let words = prose::words(name);
    let name = words
        .iter()
        .filter(|word| !names::is_among(word, "sudoku is has use rule constraint"))
        .join("");
    let id = match name.as_str() {
        "x" | "diagonals" | "xsudoku" | "sudokux" => "diagonal",
        "hyper" | "hypersudoku" => "windoku",
        name => name,
    };
    let is_meant = |kind: &&RuleKind| {
        kind.form().cells == Selection::None
            && kind
                .id()
                .bytes()
                .filter(|&byte| byte != b'-')
                .eq(id.bytes())
    };
    RuleKind::ALL
        .iter()
        .find(is_meant)
        .map(|&kind| Rule::new(kind))
}

/// `[10, "r1c1", "r1c2"]` or `{"sum": 10, "cells": ["r1c1", "r1c2"]}`. Cells as pairs of numbers
/// are not read, since nothing tells their order or whether they count from 0.
fn cage(value: &Value) -> Option<Rule> {
    let (sum, cells) = match value {
        Value::Array(items) => items.split_first()?,
        Value::Object(object) if object.len() == 2 => {
            (object.get("sum")?, &object.get("cells")?.as_array()?[..])
        }
        _ => return None,
    };
    let cells: Vec<Cell> = cells
        .iter()
        .map(|cell| cell.as_str()?.parse().ok())
        .collect::<Option<_>>()?;
    let sum = values::number::<u16>(sum).filter(|_| !cells.is_empty())?;
    Some(
        Rule::new(RuleKind::Cage)
            .with_cells(cells)
            .with_value(Some(sum).filter(|&sum| sum != 0)),
    )
}
