//! The boards in SudokuWiki and Sudoku Exchange links.

use itertools::Itertools;

use super::context::Context;
use super::line;
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Digits, Geometry, Puzzle};

/// A cell's given, entry and marks.
type State = (u8, u8, Digits);

/// Reads the value of `bd=`.
pub(crate) fn read(board: &str, context: &Context) -> Result<Record, Error> {
    match board.as_bytes() {
        [b'S', b'9', b'B', ..] => read_pairs(&board[3..], 36, |number| match number {
            0..=9 => Some((number as u8, 0, Digits::NONE)),
            10..=18 => Some((0, number as u8 - 9, Digits::NONE)),
            _ => (number - 18 < 512).then(|| (0, 0, Digits(number - 18))),
        }),
        [kind @ b'A'..=b'Z', b'0'..=b'9', b'A'..=b'Z', ..] => Err(Error::new(format!(
            "a SudokuWiki board that starts with {} is not an ordinary Sudoku, and is not read",
            char::from(*kind)
        ))),
        bytes if bytes.len() > 120 => read_pairs(board, 32, |number| {
            let (is_given, digits) = (number & 1 == 1, Digits(number >> 1));
            match digits.only() {
                Some(digit) if is_given => Some((digit, 0, Digits::NONE)),
                Some(digit) => Some((0, digit, Digits::NONE)),
                None => (!is_given).then_some((0, 0, digits)),
            }
        }),
        _ => line::read_field(board, context),
    }
}

fn read_pairs(board: &str, base: u32, state: fn(u32) -> Option<State>) -> Result<Record, Error> {
    if board.len() != 162 {
        return Err(Error::new(format!(
            "the board has {} characters, not 2 for each of 81 cells",
            board.len()
        )));
    }
    let geometry = Geometry::classic();
    let read = |cell: usize| {
        let number = board
            .get(2 * cell..2 * cell + 2)
            .and_then(|pair| u32::from_str_radix(pair, base).ok());
        number.and_then(state).ok_or_else(|| {
            Error::new(format!(
                "the code for {} is no digit or set of candidates",
                geometry.cell(cell)
            ))
        })
    };
    let states: Vec<State> = geometry.cells().map(read).try_collect()?;
    let (givens, entries, marks): (Vec<u8>, Vec<u8>, Vec<Digits>) = states.into_iter().multiunzip();
    Record::game(Puzzle::on(geometry, givens)?, &entries, &marks)
}

/// Reads the value of Sudoku Exchange's `s=`. In the short form a character is a number whose
/// units are a cell and whose tens are the blanks after it.
pub(crate) fn read_exchange(board: &str, context: &Context) -> Result<Record, Error> {
    if board
        .chars()
        .all(|symbol| symbol.is_ascii_digit() || symbol == '.')
    {
        return line::read_field(board, context);
    }
    let mut givens = Vec::new();
    for symbol in board.chars().take(1000) {
        let number = match symbol {
            '0'..='9' | 'A'..='Z' => symbol.to_digit(36),
            'a'..='x' => symbol.to_digit(36).map(|number| number + 26),
            _ => None,
        };
        let number = number.ok_or_else(|| {
            Error::new(format!(
                "{symbol:?} has no meaning in a Sudoku Exchange link"
            ))
        })?;
        givens.push(number as u8 % 10);
        givens.extend(std::iter::repeat_n(0, number as usize / 10));
    }
    Puzzle::on(Geometry::classic(), givens).map(Record::from)
}
