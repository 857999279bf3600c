//! The moves that Simple Sudoku saves below its grid: `I388` enters 8 in cell 38, and `E78007`
//! deletes the mark 7 from cell 78.

use super::cells;
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};
use crate::puzzle::Digits;

pub(crate) fn is_move(line: &Line) -> bool {
    match line.trimmed().as_bytes() {
        [b'I', numbers @ ..] => numbers.len() == 3 && numbers.iter().all(u8::is_ascii_digit),
        [b'E', numbers @ ..] => numbers.len() == 5 && numbers.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// Plays the moves that have been sent with the grid.
pub(crate) fn with_moves(
    record: Result<Record, Error>,
    lines: &mut Source,
) -> Result<Record, Error> {
    let mut moves = Vec::new();
    while lines.has_more_at_hand()
        && let Some(line) =
            lines.next_if(|line| line.text.trim_matches(' ').is_empty() || is_move(line))
    {
        moves.extend(is_move(&line).then_some(line));
    }
    let record = record?;
    if moves.is_empty() {
        return Ok(record);
    }
    let mut filled = record.filled();
    let mut deleted = vec![Digits::NONE; filled.len()];
    for line in &moves {
        let text = line.trimmed().as_bytes();
        let cell = usize::from(10 * (text[1] - b'0') + text[2] - b'0');
        match (text[0], text[text.len() - 1] - b'0') {
            _ if cell >= filled.len() => {
                return Err(
                    Error::new(format!("the move {} is off the grid", line.trimmed()))
                        .on_line(line.number),
                );
            }
            (b'I', digit) => filled[cell] = digit,
            (_, 0) => {}
            (_, digit) => deleted[cell] |= Digits::single(digit),
        }
    }
    cells::with_deletions(record, &filled, &deleted)
}
