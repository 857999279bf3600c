//! One puzzle on one line.

use itertools::Itertools;

use crate::puzzle::Alphabet;
use crate::{Error, Puzzle};

pub(super) fn read(text: &str) -> Result<Puzzle, Error> {
    let digit = |(symbol, column): (char, usize)| match symbol {
        '.' | '0' | 'x' | 'X' | '_' | '*' | '-' => Ok(0),
        _ => Alphabet::FromOne.digit(symbol).ok_or_else(|| {
            Error::new(format!("{symbol:?} is neither a digit nor a blank")).in_column(column)
        }),
    };
    let digits: Vec<u8> = text.chars().zip(1..).map(digit).try_collect()?;
    Puzzle::from_digits(&digits)
}
