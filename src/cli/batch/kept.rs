//! `--keep-columns`: a record's own columns or keys, and ours beside them.
//!
//! No value is changed, so no apostrophe guards a formula here.

use itertools::Itertools;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::formats::{About, Original};

/// A record's line of output, and the header that must stand above it.
pub(super) struct Kept {
    pub(super) header: Option<String>,
    pub(super) line: String,
}

/// `ours` is the record's usual JSON, of which a table gets `columns`. Unless `as_json` or `as_csv`
/// says otherwise, a JSON object stays one.
pub(super) fn merge(
    original: Option<&Original>,
    ours: Map<String, Value>,
    columns: &[&str],
    [as_json, as_csv]: [bool; 2],
) -> Kept {
    if let Some((header, mut row)) = original.and_then(Original::row) {
        if as_json {
            let beyond = (header.names.len() + 1..).map(|number| format!("column_{number}"));
            let names = header.names.iter().cloned().chain(beyond);
            let values = row.iter().map(|text| json!(text).to_string());
            return object(names.zip(values).collect(), ours);
        }
        // Fields beyond the header go last, so that ours stay under their names.
        row.resize(row.len().max(header.names.len()), String::new());
        let beyond = row.split_off(header.names.len());
        row.extend(texts(&ours, columns).chain(beyond));
        return table(&header.names, columns, &row, header.delimiter);
    }
    let keys = original.and_then(Original::object);
    if as_json || (keys.is_some() && !as_csv) {
        let on_one_line = |value: &RawValue| value.get().replace('\n', " ");
        let keys = keys.into_iter().flatten();
        return object(
            keys.map(|(name, value)| (name, on_one_line(value)))
                .collect(),
            ours,
        );
    }
    let (names, mut row): (Vec<String>, Vec<String>) = match keys {
        Some(keys) => (keys
            .into_iter()
            .map(|(name, value)| (name, unquoted(value))))
        .unzip(),
        None => {
            let names = [&About::NAMES[..], &["puzzle"]].concat();
            (
                names.iter().map(|&name| name.into()).collect(),
                texts(&ours, &names).take(names.len()).collect(),
            )
        }
    };
    row.extend(texts(&ours, columns));
    table(&names, columns, &row, b',')
}

fn unquoted(value: &RawValue) -> String {
    let text = serde_json::from_str::<Option<String>>(value.get());
    text.map_or_else(|_| value.get().into(), Option::unwrap_or_default)
}

/// Some of our fields and then `error`, as a table holds them.
fn texts(ours: &Map<String, Value>, names: &[&str]) -> impl Iterator<Item = String> {
    let names = names.iter().copied().chain(["error"]);
    names.map(|name| ours.get(name).map(field_text).unwrap_or_default())
}

pub(super) fn field_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => (other.as_f64()).map_or_else(|| other.to_string(), |number| number.to_string()),
    }
}

fn unlike(name: &str, prefix: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = name.to_owned();
    while is_taken(&name) {
        name.insert_str(0, prefix);
    }
    name
}

/// A table's own columns keep their names.
fn table(theirs: &[String], ours: &[&str], row: &[String], delimiter: u8) -> Kept {
    let is_taken = |name: &str| {
        theirs
            .iter()
            .any(|own| own.trim().eq_ignore_ascii_case(name))
    };
    let added = ours.iter().chain(&["error"]);
    let added = added.map(|name| unlike(name, "ninefold_", is_taken));
    let names = theirs.iter().cloned().chain(added).collect_vec();
    Kept {
        header: Some(joined(&names, delimiter)),
        line: joined(row, delimiter),
    }
}

fn joined(fields: &[String], delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(Vec::new());
    writer.write_record(fields).expect("memory takes any text");
    let row = writer.into_inner().expect("memory takes any text");
    String::from_utf8_lossy(&row).into_owned()
}

/// In JSON our fields keep their names, on which programs rely.
fn object(theirs: Vec<(String, String)>, mut ours: Map<String, Value>) -> Kept {
    let is_theirs = |name: &str| theirs.iter().any(|(own, _)| own == name);
    ours.retain(|name, _| !(About::NAMES.contains(&name.as_str()) && is_theirs(name)));
    let entry = |name: &str, value: &str| format!("{}:{value}", json!(name));
    let added = theirs
        .iter()
        .filter_map(|(name, value)| match ours.get(name) {
            None => Some(entry(name, value)),
            Some(own) if json!(own).to_string().eq(value) => None,
            Some(_) => {
                let is_taken = |name: &str| ours.contains_key(name) || is_theirs(name);
                Some(entry(&unlike(name, "input_", is_taken), value))
            }
        });
    let own = ours
        .iter()
        .map(|(name, value)| entry(name, &value.to_string()));
    Kept {
        header: None,
        line: format!("{{{}}}\n", own.chain(added).join(",")),
    }
}
