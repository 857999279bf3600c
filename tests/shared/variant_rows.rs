//! Turns the rows of the tables in `variants/` into puzzles.

use std::collections::HashMap;

use ninefold::{Error, Puzzle, ReadOptions};

pub type Row = HashMap<String, String>;

/// The tables in which every row can be read.
pub const TABLES: [&str; 8] = [
    "fpuzzles",
    "handmade",
    "iss",
    "janko",
    "large",
    "multigrid",
    "multigrid_derived",
    "solo",
];

/// The rows of a table, such as `iss`.
pub fn rows(table: &str) -> Vec<Row> {
    crate::data::table(&format!("variants/{table}.tsv"))
}

pub fn read(row: &Row) -> Result<Puzzle, Error> {
    let mut options = ReadOptions::new();
    if row["format"] == "janko-grid" {
        options = options.layout(row["constraints"].split(' ').next().unwrap().parse()?);
    }
    options.read_one(&row["puzzle"]).map(|record| record.puzzle)
}

pub fn puzzle(row: &Row) -> Puzzle {
    read(row).unwrap_or_else(|error| panic!("{}: {error}", row["name"]))
}

/// The published solution's digits, if the row has one.
pub fn solution(row: &Row) -> Option<Vec<u8>> {
    let from_zero = u8::from(row["solution"].contains('0'));
    row["solution"]
        .chars()
        .map(|symbol| Some(symbol.to_digit(26)? as u8 + from_zero))
        .collect()
}
