//! Sudoku Exchange links.

use super::context::Context;
use super::link::Link;
use super::{keys, line};
use crate::base::Error;
use crate::formats::{Format, Record};
use crate::puzzle::{Geometry, Puzzle};

pub(crate) fn from_link(link: &Link, context: &Context) -> Option<Result<Record, Error>> {
    let board = match link
        .parameter("s")
        .filter(|_| link.text.contains("sudokuexchange"))
    {
        Some(board) => board,
        None if context.is_told(Format::Exchange) && !link.text.contains('/') => link.text.into(),
        None => return None,
    };
    let record = read_board(&board, context);
    Some(record.and_then(|record| keys::account_for_link(record, link, &["s", "d", "i", "r"])))
}

/// In the short form a character is a number whose units are a cell and whose tens are the blanks
/// after it.
fn read_board(board: &str, context: &Context) -> Result<Record, Error> {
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
