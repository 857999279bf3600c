//! A line with a plus before each entry, then perhaps a colon and the deleted candidates. HoDoKu's
//! library has it as `:technique:digits:board:deleted:eliminations:placements:`.

use super::context::{Context, Found, one};
use super::prose::excerpt;
use super::{cells, line};
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};
use crate::puzzle::{Digits, Puzzle};

pub(crate) fn read(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    let (record, tail) = match text.strip_prefix(':') {
        Some(library) => {
            let mut fields = library.splitn(5, ':');
            let (technique, _, board) = (fields.next()?, fields.next()?, fields.next()?);
            if !technique.starts_with(|first: char| first.is_ascii_digit()) || technique.len() > 12
            {
                return None;
            }
            (
                game(board, Some(fields.next().unwrap_or_default())),
                fields.next().unwrap_or_default(),
            )
        }
        None => {
            let (board, tail) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
            let is_entry = |rest: &str| rest.starts_with(|first: char| matches!(first, '1'..='9'));
            let deleted = tail.strip_prefix(':').filter(|list| {
                list.split(' ').all(|word| {
                    word.len() == 3 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
                })
            });
            // One number after a colon may be a count of solutions.
            let is_game = board.contains('+') || deleted.is_some_and(|list| list.contains(' '));
            if !is_game
                || board.len() - board.matches('+').count() != 81
                || !board.split('+').skip(1).all(is_entry)
            {
                return None;
            }
            (game(board, deleted), tail)
        }
    };
    context.is_list = true;
    one(record.and_then(|mut record| {
        line::account_for_tail(&mut record, tail);
        context.keep_size(record)
    }))
}

fn game(board: &str, deleted: Option<&str>) -> Result<Record, Error> {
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
    let mut marks = [Digits::NONE; 81];
    let Some(deleted) = deleted else {
        return Record::game(puzzle, &filled, &marks);
    };
    for candidate in deleted.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes()
        else {
            return Err(Error::new(format!(
                "the deleted candidate {} is not a digit, a row and a column",
                excerpt(candidate)
            )));
        };
        marks[usize::from((row - b'1') * 9 + column - b'1')] |= Digits::single(digit - b'0');
    }
    cells::with_deletions(puzzle.into(), &filled, &marks)
}
