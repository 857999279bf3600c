//! Scores the reading of a folder of pictures against its `expected.tsv`.

use std::collections::HashMap;

use ninefold::{Error, Photo, ReadOptions};

/// A row of `expected.tsv`, by the names of its columns.
pub type Row = HashMap<String, String>;

/// Whether the network never saw this picture's puzzle. `scripts/train_digits.py` has the same rule.
pub fn is_held_out(row: &Row) -> bool {
    let digits = row["digits"].chars().filter_map(|digit| digit.to_digit(10));
    row["kind"] != "printed" || digits.sum::<u32>() % 4 == 0
}

pub fn read(file: &[u8]) -> Result<Box<Photo>, Error> {
    let record = ReadOptions::new().read_one(file)?;
    Ok(record.photo.expect("the picture holds a grid and no code"))
}

/// Whether every digit is right and, where the row says so, whose it is.
pub fn is_right(photo: &Photo, row: &Row) -> bool {
    let entries = photo
        .cells
        .iter()
        .map(|cell| cell.digit != 0 && !cell.given);
    let are_entries_right = match row.get("entries") {
        Some(expected) => entries.eq(expected.chars().map(|cell| cell == 'e')),
        None => row["kind"] != "printed" || !entries.into_iter().any(|is_entry| is_entry),
    };
    photo.digits.to_string() == row["digits"] && are_entries_right
}
