//! `--csv`: a row for each puzzle, with some fields of its JSON as columns.

use std::io::{self, Write};

use serde::Serialize;

use super::kept::field_text;
use crate::base::Error;
use crate::formats::{About, Record, csv_row};

/// The option of the commands whose answer fits into a row.
#[derive(clap::Args)]
pub(in crate::cli) struct Table {
    /// Print a table for a spreadsheet. An apostrophe marks text that could pass for a number or a formula
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print each row of a table, or each JSON line, with its own fields unchanged and ours added
    #[arg(long)]
    keep_columns: bool,
}

/// How a report becomes a row.
#[derive(Clone, Copy)]
pub(super) enum Rows {
    Own(Columns),
    /// After the input's columns.
    Added {
        columns: Columns,
        as_csv: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Columns(pub(super) &'static [&'static str]);

impl Table {
    /// How these fields of each report are printed, if a table is asked for. A header that is known
    /// already is printed now.
    pub(super) fn start(&self, fields: &'static [&'static str]) -> io::Result<Option<Rows>> {
        let (columns, as_csv) = (Columns(fields), self.csv);
        if self.keep_columns {
            return Ok(Some(Rows::Added { columns, as_csv }));
        }
        if as_csv {
            let names = [
                &["source", "line"],
                &About::NAMES[..],
                &["puzzle"],
                fields,
                &["error"],
            ];
            writeln!(io::stdout(), "{}", csv_row(names.concat()))?;
        }
        Ok(as_csv.then_some(Rows::Own(columns)))
    }
}

impl Columns {
    pub(super) fn row(self, source: &str, record: &Record, report: impl Serialize) -> String {
        let report = serde_json::to_value(report).expect("a report is a struct with string keys");
        let text = |field: &&str| field_text(&report[field]);
        let (line, puzzle) = (record.line.to_string(), record.puzzle.to_string());
        let fields: Vec<String> = self.0.iter().map(text).collect();
        let start = [source, &line]
            .into_iter()
            .chain(record.about.fields().map(Option::unwrap_or_default));
        csv_row(
            start
                .chain([puzzle.as_str()])
                .chain(fields.iter().map(String::as_str))
                .chain([""]),
        )
    }

    pub(super) fn refusal(self, source: &str, error: &Error) -> String {
        let line = error
            .line()
            .map(|line| line.to_string())
            .unwrap_or_default();
        let empty = std::iter::repeat_n("", About::NAMES.len() + 1 + self.0.len());
        csv_row(
            [source, &line]
                .into_iter()
                .chain(empty)
                .chain([error.message()]),
        )
    }
}
