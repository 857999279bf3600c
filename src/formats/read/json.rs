//! Puzzles in JSON values: lists of rows or cells, strings, and objects around them.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::context::Context;
use super::data_set::{PUZZLE_NAMES, SOLUTION_NAMES};
use super::fpuzzles;
use super::{cells, grid, line};
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Puzzle, StoredPosition};

/// The version of the JSON that holds a whole puzzle, as the reports do.
pub(crate) const VERSION: u32 = 1;
/// Keys that would change the puzzle if they were understood.
const RULE_KEYS: [&str; 8] = [
    "cages",
    "constraints",
    "regions",
    "rules",
    "thermos",
    "arrows",
    "lines",
    "diagonals",
];

/// Whether one of `siblings` elements of a list is a whole puzzle, and not a row or a cell.
pub(crate) fn is_puzzle(value: &Value, siblings: usize) -> bool {
    let is_whole =
        |length: usize| length > 50 || (cells::side_of(length).is_some() && length != siblings);
    match value {
        Value::Object(_) => true,
        Value::String(text) => is_whole(text.split_whitespace().map(str::len).sum()),
        Value::Array(items) => {
            let is_row = |item: &Value| {
                item.as_array().is_some_and(|row| row.len() == items.len())
                    || item.as_str().is_some_and(|row| row.len() == items.len())
            };
            is_whole(items.len()) || (items.len() >= 4 && items.iter().all(is_row))
        }
        _ => false,
    }
}

pub(crate) fn records(value: &Value, context: &mut Context) -> Vec<Result<Record, Error>> {
    match value {
        Value::Array(items)
            if items
                .first()
                .is_some_and(|first| is_puzzle(first, items.len())) =>
        {
            items
                .iter()
                .flat_map(|item| records(item, context))
                .collect()
        }
        Value::Object(object) => in_object(object, context),
        _ => vec![board(value, context).and_then(|record| context.keep_size(record))],
    }
}

fn get<'a>(object: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    let named = |name: &&str| {
        object
            .iter()
            .find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_null())
    };
    names.iter().find_map(named).map(|(_, value)| value)
}

fn in_object(object: &Map<String, Value>, context: &mut Context) -> Vec<Result<Record, Error>> {
    let mut records = if let Some(definition) = object.get("definition") {
        vec![own(definition, object)]
    } else if fpuzzles::is_board(object) {
        return vec![fpuzzles::read(object)];
    } else if let Some(key) = RULE_KEYS.iter().find(|key| {
        get(object, &[key])
            .is_some_and(|value| value.as_array().is_some_and(|list| !list.is_empty()))
    }) {
        vec![Err(Error::new(format!(
            "the key {key:?} holds rules in a form that is not read"
        )))]
    } else {
        let nested = || {
            object.values().find(|value| {
                value.is_object()
                    || value
                        .get(0)
                        .is_some_and(|first| first.is_object() || first.is_array())
            })
        };
        match get(object, &PUZZLE_NAMES).or_else(nested) {
            Some(inner) => records(inner, context),
            None => vec![Err(Error::new(
                "the object has no key such as \"puzzle\", \"grid\" or \"board\"",
            ))],
        }
    };
    if let [Ok(record)] = &mut records[..] {
        describe(record, object);
    }
    records
}

/// Keeps an object's id, title, author, comment and solution.
pub(crate) fn describe(record: &mut Record, object: &Map<String, Value>) {
    let is_report = object.contains_key("version") && object.contains_key("line");
    for (key, value) in object
        .iter()
        .filter(|(key, _)| !(is_report && *key == "source"))
    {
        if value.is_string() || value.is_number() {
            record.about.offer(key, &text(value));
        }
    }
    if let Some(solution) = get(object, &SOLUTION_NAMES) {
        record.solution = Some(flat(solution));
    }
}

fn flat(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(flat).collect(),
        Value::Number(number) => number
            .as_u64()
            .and_then(|digit| char::from_digit(digit.try_into().ok()?, 26))
            .map_or_else(
                || number.to_string(),
                |symbol| symbol.to_ascii_uppercase().into(),
            ),
        _ => text(value),
    }
}

/// The `definition` and `position` of our own JSON.
fn own(definition: &Value, object: &Map<String, Value>) -> Result<Record, Error> {
    if let Some(version) = object.get("version").filter(|&version| version != VERSION) {
        return Err(Error::new(format!(
            "this JSON has version {version}, and only version {VERSION} is read"
        )));
    }
    let malformed = |error: serde_json::Error| Error::new(error.to_string());
    let puzzle = Puzzle::deserialize(definition).map_err(malformed)?;
    let stored =
        Option::<StoredPosition>::deserialize(object.get("position").unwrap_or(&Value::Null))
            .map_err(malformed)?;
    Ok(Record {
        position: stored.map(|stored| stored.on(&puzzle)).transpose()?,
        ..puzzle.into()
    })
}

pub(crate) fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        _ => value.to_string(),
    }
}

/// A cell's text. A list is its candidates.
fn token(value: &Value) -> String {
    if value.is_array() {
        flat(value)
    } else {
        crate::formats::input::Line::new(1, &text(value)).text
    }
}

fn board(value: &Value, context: &Context) -> Result<Record, Error> {
    let items = match value {
        Value::Array(items) => items,
        Value::String(text) => return line::read_field(text, context),
        Value::Number(_) => {
            return Err(Error::new(
                "the puzzle is a number, which loses its digits: put it in quotes",
            ));
        }
        _ => return Err(Error::new("expected a string or a list of rows")),
    };
    if items.len() <= 50
        && items
            .iter()
            .all(|item| item.as_str().is_some_and(|row| row.len() >= 4))
    {
        let rows = items
            .iter()
            .map(|row| crate::formats::input::Line::new(1, &text(row)))
            .collect_vec();
        return grid::read_rows(&rows, context).map_err(|error| Error::new(error.message()));
    }
    fn borrow(tokens: &[String]) -> Vec<&str> {
        tokens.iter().map(String::as_str).collect()
    }
    match items
        .iter()
        .map(Value::as_array)
        .collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len() <= 50)
    {
        Some(rows) => {
            let rows = rows
                .iter()
                .map(|row| row.iter().map(token).collect_vec())
                .collect_vec();
            grid::read_cells(rows.iter().map(|row| borrow(row)).collect(), context)
        }
        None => cells::read(
            &borrow(&items.iter().map(token).collect_vec()),
            &[],
            context,
        ),
    }
}
