//! Text to puzzles and back.
//!
//! `input` turns bytes into lines, `reader` offers each line to the formats in turn, and each
//! format has a file. Those that list cells share `cells`, which gives the symbols their meaning.

mod format;
mod input;
pub(crate) mod limits;
mod options;
mod read;
mod reader;
mod record;
mod regions;
mod rule_text;
mod write;

use std::io::Read;
use std::str::FromStr;

pub use format::Format;
pub use options::ReadOptions;
pub(crate) use read::cells::is_basic;
pub(crate) use read::data_set::csv_row;
pub(crate) use read::links::is_link;
pub use reader::Reader;
pub use record::{About, Record};
pub use regions::Regions;
pub use write::{Writer, Written, write};

use crate::base::Error;
use crate::puzzle::Puzzle;

/// Reads the records of a file one by one, in any format. A bad record is an error in its place.
///
/// ```
/// let text = "1.....2..3.....4  # first\n12..\n4.....2..3.....1\n";
/// let good: Vec<bool> = ninefold::read(text.as_bytes()).map(|record| record.is_ok()).collect();
/// assert_eq!(good, [true, false, true]);
/// ```
pub fn read<R: Read>(input: R) -> Reader<R> {
    ReadOptions::new().read(input)
}

/// Whether some format takes the text for its own, even if it then finds fault with it.
pub(crate) fn claims(text: &str) -> bool {
    read(text.as_bytes()).claims()
}

/// Reads a text that holds exactly one puzzle or saved game.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ReadOptions::new().read_one(text)
    }
}

/// Reads a text that holds exactly one puzzle.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|record: Record| record.puzzle)
    }
}
