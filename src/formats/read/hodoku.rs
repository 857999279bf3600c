//! A line of HoDoKu's library: `:technique:digits:board:deleted:eliminations:placements:`.

use super::cells;
use super::context::{Context, Found, one};
use super::prose::excerpt;
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};
use crate::puzzle::{Digits, Puzzle};

pub(crate) fn read(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let mut fields = line.trimmed().strip_prefix(':')?.split(':');
    let (technique, _, board) = (fields.next()?, fields.next()?, fields.next()?);
    if !technique.starts_with(|first: char| first.is_ascii_digit()) || technique.len() > 12 {
        return None;
    }
    context.is_list = true;
    one(game(board, fields.next().unwrap_or_default()).and_then(|record| context.keep_size(record)))
}

fn game(board: &str, deleted: &str) -> Result<Record, Error> {
    let (mut givens, mut filled) = (Vec::new(), Vec::new());
    let mut is_entry = false;
    for symbol in board.chars() {
        let digit = match symbol.to_digit(10) {
            Some(digit) => digit as u8,
            None if symbol == '+' => {
                is_entry = true;
                continue;
            }
            None if cells::is_blank(symbol) => 0,
            None => {
                return Err(Error::new(format!(
                    "{symbol:?} in the board is neither a digit nor a blank"
                )));
            }
        };
        givens.push(if std::mem::take(&mut is_entry) {
            0
        } else {
            digit
        });
        filled.push(digit);
    }
    let puzzle = Puzzle::on(crate::puzzle::Geometry::classic(), givens)?;
    let mut marks = cells::open_candidates(puzzle.geometry(), &filled);
    for candidate in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes()
        else {
            return Err(Error::new(format!(
                "the deleted candidate {} is not a digit, a row and a column",
                excerpt(candidate)
            )));
        };
        marks[usize::from((row - b'1') * 9 + column - b'1')] -= Digits::single(digit - b'0');
    }
    for (marks, _) in marks
        .iter_mut()
        .zip(&filled)
        .filter(|&(_, &digit)| digit != 0)
    {
        *marks = Digits::NONE;
    }
    Record::game(puzzle, &filled, &marks)
}
