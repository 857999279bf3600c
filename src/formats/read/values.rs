//! What a JSON value looks like, whatever its key.

use itertools::Itertools;
use serde_json::Value;

use super::cells;
use super::names::{self, Role};
use crate::puzzle::{Cell, Digits, Geometry};

/// Whether the value says anything.
pub(crate) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::Object(object) => !object.is_empty(),
        Value::String(text) => !text.trim().is_empty(),
        _ => true,
    }
}

pub(crate) fn list(value: Option<&Value>) -> &[Value] {
    value.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

pub(crate) fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        _ => value.to_string(),
    }
}

/// A whole number, also in quotes.
pub(crate) fn number<T: std::str::FromStr>(value: &Value) -> Option<T> {
    text(value).parse().ok()
}

/// Yes or no, as JSON or a table says it.
pub(crate) fn flag(value: &Value) -> Option<bool> {
    match text(value).to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" | "none" => Some(false),
        _ => None,
    }
}

/// One symbol for each number or blank in a list of lists, and strings as they are.
pub(crate) fn flat(value: &Value) -> String {
    let item = |item: &Value| match text_of_item(item) {
        Some(symbol) => symbol.into(),
        None => flat(item),
    };
    match value {
        Value::Array(items) => items.iter().map(item).collect::<Vec<String>>().concat(),
        _ => text(value),
    }
}

fn text_of_item(item: &Value) -> Option<char> {
    if item.is_array() {
        return None;
    }
    match text(item).as_str() {
        "" | "-1" => Some('.'),
        text if text.len() > 2 || (item.is_string() && text.starts_with('0')) => None,
        text => char::from_digit(text.parse().ok()?, 26).map(|symbol| symbol.to_ascii_uppercase()),
    }
}

fn symbols(value: &Value) -> String {
    flat(value).replace(
        |symbol: char| symbol.is_whitespace() || ",;|/".contains(symbol),
        "",
    )
}

/// A digit or blank for each cell of a known grid.
pub(crate) fn digits(value: &Value, geometry: &Geometry) -> Option<Vec<u8>> {
    let is_blank = |symbol| cells::is_blank(symbol) || (symbol == '0' && geometry.symbol(1) != '0');
    geometry
        .read_line(&symbols(value).replace(is_blank, "."))
        .ok()
}

/// The marks of each cell of a known grid, as lists or strings, in rows or not.
pub(crate) fn marks(value: &Value, geometry: &Geometry) -> Option<Vec<Digits>> {
    let (items, count) = (value.as_array()?, geometry.cells().len());
    let cells = match items.len() == count {
        true => items.iter().collect_vec(),
        false => items.iter().flat_map(|row| list(Some(row))).collect(),
    };
    let read = |cell: &Value| {
        let digit = |symbol: char| {
            geometry
                .all_digits()
                .iter()
                .find(|&digit| geometry.symbol(digit) == symbol)
        };
        // A bare number may as well be a mask.
        (!cell.is_number()).then(|| symbols(cell).chars().map(digit).collect::<Option<Digits>>())?
    };
    (cells.len() == count).then(|| cells.into_iter().map(read).collect())?
}

/// Whether the value has the outline of a grid, good or bad.
pub(crate) fn is_grid(value: &Value) -> bool {
    let is_cell = |item: &Value| !item.is_object() && flat(item).len() <= 25;
    let is_row = |item: &Value| match item {
        Value::Array(row) => (4..=50).contains(&row.len()) && row.iter().all(is_cell),
        Value::String(row) => (4..=50).contains(&row.len()) && !row.contains(char::is_lowercase),
        _ => false,
    };
    let is_single = |item: &Value| !item.is_array() && text(item).len() <= 2;
    match value {
        Value::Array(items) => {
            (items.len() >= 4 && items.iter().all(is_row))
                || (is_grid_length(items.len()) && items.iter().all(is_single))
        }
        Value::String(_) => {
            let symbols = symbols(value);
            if !is_grid_length(symbols.len()) {
                return false;
            }
            let side = symbols.len().isqrt();
            let is_few = symbols.bytes().unique().count() <= side + 2;
            let is_cells = symbols.chars().all(|symbol| cells::is_symbol(symbol, side));
            is_few && (is_cells || symbols.len() >= 36)
        }
        _ => false,
    }
}

fn is_grid_length(length: usize) -> bool {
    length > 50 || cells::side_of(length).is_some()
}

/// Whether a value under an unknown name might be part of the puzzle: a switch, a grid, or cells.
pub(crate) fn could_be_rule(value: &Value) -> bool {
    let is_doubtful = |(name, value): (&String, &Value)| match names::role(name) {
        Role::History => false,
        Role::Harmless | Role::Text => is_grid(value),
        role => is_set(value) && (role <= Role::Variant || could_be_rule(value)),
    };
    match value {
        Value::Bool(is_on) => *is_on,
        Value::String(text) => {
            let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
            text.eq_ignore_ascii_case("true")
                || is_grid(value)
                || words.any(|word| word.parse::<Cell>().is_ok())
        }
        Value::Array(items) => items
            .iter()
            .any(|item| !item.is_string() || could_be_rule(item)),
        Value::Object(object) => object.iter().any(is_doubtful),
        Value::Null | Value::Number(_) => false,
    }
}
