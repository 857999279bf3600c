//! Text to puzzles and back.

mod line;

use std::io::BufRead;
use std::str::FromStr;

use crate::{Error, Position, Puzzle};

/// One puzzle of a file, with what the file says about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The player's entries and marks, if the file is a saved game.
    pub position: Option<Position>,
    /// The line on which the record starts, from 1.
    pub line: usize,
}

/// Reads the records of a file one by one. A bad record is an error in its place.
pub fn read(input: impl BufRead) -> impl Iterator<Item = Result<Record, Error>> {
    input
        .split(b'\n')
        .map_while(Result::ok)
        .zip(1..)
        .filter_map(|(bytes, line)| {
            let text = String::from_utf8_lossy(&bytes);
            let cells = text
                .split_whitespace()
                .next()
                .filter(|cells| !cells.starts_with('#'))?;
            let record = line::read(cells).map(|puzzle| Record {
                puzzle,
                position: None,
                line,
            });
            Some(record.map_err(|error| error.on_line(line)))
        })
}

/// Reads a text that holds exactly one puzzle.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut records = read(text.as_bytes());
        let first = records
            .next()
            .ok_or_else(|| Error::new("the text holds no puzzle"))??;
        match records.next() {
            Some(second) => Err(Error::new("a second puzzle starts here").on_line(second?.line)),
            None => Ok(first.puzzle),
        }
    }
}
