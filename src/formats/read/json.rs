//! Puzzles in JSON values of no known program: lists of rows or cells, strings, and objects around them.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::context::{Context, Way};
use super::keys::Keys;
use super::names::{self, Role};
pub(crate) use super::values::text;
use super::values::{self, flat};
use super::{cells, line, sequel, stored, table};
use crate::base::Error;
use crate::formats::input::Line;
use crate::formats::{Record, limits};

type Records = Vec<Result<Record, Error>>;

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

pub(crate) fn records(value: &Value, context: &mut Context) -> Records {
    match value {
        Value::Array(items)
            if items
                .first()
                .is_some_and(|first| is_puzzle(first, items.len())) =>
        {
            as_samurai(
                items
                    .iter()
                    .flat_map(|item| records(item, context))
                    .collect(),
            )
        }
        Value::Object(object) => {
            let ways = context.ways;
            let known = ways.iter().find_map(|(_, way)| match way {
                Way::Object(read) => read(object, context),
                _ => None,
            });
            known.unwrap_or_else(|| in_object(object, context))
        }
        _ => vec![board(value, context).and_then(|record| context.keep_size(record))],
    }
}

/// The five grids of a Samurai as one record, and any other list as it is.
pub(crate) fn as_samurai(records: Records) -> Records {
    let grids = records.iter().flatten().take(5).cloned().collect_vec();
    match (records.len() == 5)
        .then(|| sequel::samurai(&grids))
        .flatten()
    {
        Some(whole) => vec![Ok(whole)],
        None => records,
    }
}

fn holds_puzzle(name: &str, value: &Value) -> bool {
    fn holds(value: &Value) -> bool {
        match value {
            Value::Array(items) => values::is_grid(value) || items.iter().any(holds),
            Value::Object(object) => object.iter().any(|(name, value)| {
                holds_puzzle(name, value)
                    || name == "definition"
                    || (name == "grid" && value.is_array())
            }),
            _ => values::is_grid(value),
        }
    }
    match names::role(name) {
        Role::Puzzle => value.as_str().is_some_and(|text| text.len() >= 16) || holds(value),
        Role::Entries => value.is_object() && holds(value),
        Role::Size | Role::Text | Role::Harmless | Role::Unknown => holds(value),
        _ => false,
    }
}

/// The puzzle is under the surest of the usual keys. Without one, every key that holds puzzles counts.
pub(crate) fn in_object(object: &Map<String, Value>, context: &mut Context) -> Records {
    let mut keys = stored::keys_of(object);
    let named = object
        .iter()
        .filter(|(_, value)| !value.is_null())
        .filter_map(|(name, value)| {
            let rank = names::puzzle_rank(name)?;
            Some((!holds_puzzle(name, value), rank, name))
        });
    let holders = match named.min() {
        Some((false, _, surest)) => keys.take_all(|name, _| name == surest),
        doubtful => match keys.take_all(holds_puzzle) {
            none if none.is_empty() => {
                keys.take_all(|name, _| doubtful.is_some_and(|(.., own)| own == name))
            }
            holders => holders,
        },
    };
    let records = match holders[..] {
        [] => vec![Err(Error::new(
            "the object has no key such as \"puzzle\", \"grid\" or \"board\"",
        ))],
        [(_, value)] => records(value, context),
        _ => labelled(holders, context),
    };
    with_keys(records, keys)
}

/// The puzzles under several keys, which are their labels or their places in a Samurai.
fn labelled(mut holders: Vec<(&str, &Value)>, context: &mut Context) -> Records {
    let place = |name: &str| {
        let name = names::plain(name)
            .replace("upper", "top")
            .replace("lower", "bottom");
        let places = [
            "topleft tl nw",
            "topright tr ne",
            "center centre middle",
            "bottomleft bl sw",
            "bottomright br se",
        ];
        places
            .iter()
            .position(|names| names::is_among(&name, names))
    };
    let are_places = holders.iter().all(|(name, _)| place(name).is_some());
    holders.sort_by_key(|(name, _)| place(name).filter(|_| are_places));
    let mut found = Vec::new();
    for &(name, value) in &holders {
        let mut own = records(value, context);
        for record in own.iter_mut().flatten().filter(|_| name.len() < 256) {
            record.about.offer("title", name);
        }
        found.extend(own);
    }
    if found.len() == holders.len() && found.iter().all(Result::is_ok) {
        found = sequel::join(found.into_iter().flatten().collect())
            .into_iter()
            .map(Ok)
            .collect();
    }
    if are_places && found.len() > 1 {
        return vec![Err(Error::new(
            "the keys name the places of a multi-grid, but the grids are not five that agree where they overlap",
        ))];
    }
    found
}

/// Accounts for the other keys. They hold for each puzzle of a list.
pub(crate) fn with_keys(records: Records, mut keys: Keys) -> Records {
    if records.len() > 1 {
        keys.take_all(|name, value| match names::role(name) {
            Role::Solution => true,
            Role::Text => name == "id" || text(value).len() > 1024,
            _ => false,
        });
        let left = keys.clone().take_all(|_, _| true);
        let bytes: usize = left
            .iter()
            .map(|(name, value)| name.len() + text(value).len())
            .sum();
        if bytes * records.len() > limits::RECORD * 4 {
            return vec![Err(limits::exceeded(
                "what the other keys add to all these puzzles",
                limits::RECORD * 4,
            ))];
        }
    }
    records
        .into_iter()
        .map(|record| keys.clone().finish(record?))
        .collect()
}

/// A cell's text. A list is its candidates.
fn token(value: &Value) -> String {
    if value.is_array() {
        flat(value)
    } else {
        Line::new(1, &text(value)).text
    }
}

pub(crate) fn board(value: &Value, context: &Context) -> Result<Record, Error> {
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
            .map(|row| Line::new(1, &text(row)))
            .collect_vec();
        return table::read_rows(&rows, context).map_err(|error| Error::new(error.message()));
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
            table::read_cells(rows.iter().map(|row| borrow(row)).collect(), context)
        }
        None => cells::read(
            &borrow(&items.iter().map(token).collect_vec()),
            &[],
            context,
        ),
    }
}
