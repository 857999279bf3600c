//! `--csv`: a row for each puzzle, with some fields of its JSON as columns.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::Batch;
use crate::base::Error;
use crate::formats::{About, Record, csv_row};

/// The option of the commands whose answer fits into a row.
#[derive(clap::Args)]
pub(in crate::cli) struct Table {
    /// Print a table for a spreadsheet. An apostrophe marks text that could pass for a number or a formula
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Columns(&'static [&'static str]);

impl Table {
    /// The batch, set to print these fields of each report if a table is asked for.
    pub(in crate::cli) fn of(
        &self,
        batch: &Batch,
        fields: &'static [&'static str],
    ) -> io::Result<Batch> {
        if self.csv {
            let names = [
                &["source", "line"],
                &About::NAMES[..],
                &["puzzle"],
                fields,
                &["error"],
            ];
            writeln!(io::stdout(), "{}", csv_row(names.concat()))?;
        }
        Ok(Batch {
            columns: self.csv.then_some(Columns(fields)),
            ..batch.clone()
        })
    }
}

impl Columns {
    pub(super) fn row(self, source: &str, record: &Record, report: impl Serialize) -> String {
        let report = serde_json::to_value(report).expect("a report is a struct with string keys");
        let text = |field: &&str| match &report[field] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other
                .as_f64()
                .map_or_else(|| other.to_string(), |number| number.to_string()),
        };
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
