//! The header of a table, and the fields of its rows.

use itertools::Itertools;

use super::names::{self, Role};
use crate::base::Arranged;

pub(crate) struct Columns {
    pub(crate) delimiter: u8,
    /// The index and the name of the puzzle's column.
    pub(crate) puzzle: (usize, String),
    /// The other columns, in the order in which they are accounted for.
    pub(crate) others: Vec<(Role, usize, String)>,
}

impl Columns {
    /// The separator is the one with which the header names a puzzle's column.
    pub(crate) fn of(header: &str) -> Option<Self> {
        let with = |delimiter: u8| {
            let names = fields(header, delimiter)
                .into_iter()
                .map(|name| name.trim().to_owned());
            let columns = names
                .enumerate()
                .map(|(index, name)| (names::role(&name), index, name));
            let mut others = columns.arranged().collect_vec();
            let rank = |(at, column): (usize, &(Role, usize, String))| {
                Some((names::puzzle_rank(&column.2)?, at))
            };
            let (_, at) = others.iter().enumerate().filter_map(rank).min()?;
            let (_, index, name) = others.remove(at);
            Some(Self {
                delimiter,
                puzzle: (index, name),
                others,
            })
        };
        b",;\t|"
            .iter()
            .copied()
            .filter(|delimiter| header.as_bytes().contains(delimiter))
            .find_map(with)
    }
}

pub(crate) fn fields(row: &str, delimiter: u8) -> Vec<String> {
    if !row.contains('"') {
        return row
            .splitn(1024, char::from(delimiter))
            .map(String::from)
            .collect();
    }
    // The csv crate opens a quoted field only right after the delimiter.
    let mut parts = row.split('"').collect_vec();
    for outside in parts
        .iter_mut()
        .step_by(2)
        .filter(|part| part.trim_end_matches(' ').ends_with(char::from(delimiter)))
    {
        *outside = outside.trim_end_matches(' ');
    }
    let row = parts.join("\"");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(row.trim_start_matches(' ').as_bytes());
    let record = reader
        .records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default();
    record.iter().take(1024).map(String::from).collect()
}
