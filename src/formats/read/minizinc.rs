//! MiniZinc's data files: assignments that end in `;`, and comments after `%`.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::json;
use super::prose::excerpt;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::limits;

/// How far below the first assignment the grid may start.
const LOOK_AHEAD: usize = 24;

fn code(line: &Line) -> &str {
    line.text.split('%').next().unwrap_or_default()
}

/// The name and the value, without a type such as `int:`.
fn assignment(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once('=')?;
    let name = name.rsplit(':').next()?.trim();
    let is_name = name.starts_with(char::is_alphabetic)
        && name
            .chars()
            .all(|symbol| symbol.is_alphanumeric() || symbol == '_');
    (is_name && name.len() < 64).then(|| (name, value.trim()))
}

pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    assignment(code(first)).filter(|_| !context.is_list && first.text.len() < 4096)?;
    let starts_grid = |line: &Line| code(line).contains("[|") || code(line).contains("array2d");
    if !starts_grid(first) && !lines.peek_at_hand(LOOK_AHEAD).iter().any(starts_grid) {
        return None;
    }
    let mut text = String::new();
    for line in std::iter::once(first.clone()).chain(std::iter::from_fn(|| lines.next())) {
        context.heading.listen(&line.text[code(&line).len()..]);
        text.extend(
            [code(&line), " "]
                .into_iter()
                .filter(|_| text.len() <= limits::RECORD)
                .collect_vec(),
        );
    }
    if text.len() > limits::RECORD {
        return one(Err(limits::exceeded("the record", limits::RECORD)));
    }
    Some(match object(&text) {
        Ok(object) => json::in_object(&object, context),
        Err(error) => vec![Err(error)],
    })
}

fn object(text: &str) -> Result<Map<String, Value>, Error> {
    let mut object = Map::new();
    for statement in text
        .split(';')
        .map(str::trim)
        .filter(|statement| !statement.is_empty())
    {
        let (name, text) = assignment(statement)
            .ok_or_else(|| Error::new(format!("{} is not an assignment", excerpt(statement))))?;
        if object.insert(name.into(), value(text)).is_some() {
            return Err(Error::new(format!("{} is assigned twice", excerpt(name))));
        }
    }
    // Whatever their names, these numbers give the size of the grid or its boxes.
    let sides = object.values().filter_map(Value::as_array).map(Vec::len);
    let sizes = sides
        .flat_map(|side| [side, side.isqrt(), side * side])
        .unique()
        .collect_vec();
    object.retain(|_, value| {
        value
            .as_u64()
            .is_none_or(|number| !sizes.contains(&(number as usize)))
    });
    Ok(object)
}

fn value(text: &str) -> Value {
    let cells = |text: &str| {
        text.split(',')
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .map(|cell| if cell == "<>" { "." } else { cell }.into())
            .collect_vec()
    };
    let inside = text
        .split_once('[')
        .and_then(|(_, rest)| rest.rsplit_once(']'));
    match inside {
        Some((rows, _)) if rows.contains('|') => rows
            .split('|')
            .filter(|row| !row.trim().is_empty())
            .map(|row| Value::Array(cells(row)))
            .collect(),
        Some((all, _)) => {
            let cells: Vec<Value> = cells(all);
            cells
                .chunks(cells.len().isqrt().max(1))
                .map(Value::from)
                .collect()
        }
        None => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
    }
}
