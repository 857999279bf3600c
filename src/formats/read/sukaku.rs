//! Sukaku: one character for each candidate, the digit if it is allowed and a blank if not.

use itertools::Itertools;

use super::cells;
use super::context::{Context, Found, one};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record, limits};
use crate::puzzle::{Alphabet, Digits};

/// The size of the Sukaku that `text` is, if it is one.
pub(crate) fn size_of(text: &str, context: &Context) -> Option<usize> {
    if !context.frames.is_empty() {
        let frame = context
            .frames
            .iter()
            .find(|frame| frame.cells() * frame.size() == text.len())?;
        let is_grid = context
            .frames
            .iter()
            .any(|frame| [frame.cells(), frame.area()].contains(&text.len()));
        let is_sure =
            !is_grid || context.is_told(Format::Sukaku) || is_run_of_cells(text, frame.size());
        return is_sure.then_some(frame.size());
    }
    let size = limits::SIZES
        .into_iter()
        .find(|size| size.pow(3) == text.len())?;
    // 64 characters are also an 8x8.
    let is_sure = size > 4
        || context.is_told(Format::Sukaku)
        || context.size == Some(4)
        || is_run_of_cells(text, 4);
    is_sure.then_some(size)
}

/// Reads a cell's characters; the error is the index of the first that is out of place.
fn candidates(symbols: &[u8], alphabet: Alphabet) -> Result<Digits, usize> {
    let read = |(digit, &symbol): (u8, &u8)| match char::from(symbol) {
        symbol if alphabet.digit(symbol) == Some(digit) => Some(Ok(digit)),
        symbol if symbol == '0' || cells::is_blank(symbol) => None,
        _ => Some(Err(usize::from(digit) - 1)),
    };
    (1..).zip(symbols).filter_map(read).collect()
}

/// Whether each digit stands at its own place, and each cell has one.
fn is_run_of_cells(text: &str, size: usize) -> bool {
    text.as_bytes()
        .chunks(size)
        .all(|cell| candidates(cell, Alphabet::FromOne).is_ok_and(|digits| !digits.is_empty()))
}

pub(crate) fn read(text: &str, size: usize, context: &Context) -> Result<Record, Error> {
    let geometry = cells::geometry(text.len() / size, context)?;
    let read = |(cell, symbols): (usize, &[u8])| {
        candidates(symbols, geometry.alphabet()).map_err(|index| {
            let (found, wanted) = (char::from(symbols[index]), geometry.symbol(index as u8 + 1));
            Error::new(format!(
                "{} characters are a Sukaku, but character {} is {found:?} where {} has {wanted} or a blank; \
                 if they are {size} puzzles, put each on its own line",
                text.len(),
                cell * size + index + 1,
                geometry.cell(cell),
            ))
        })
    };
    let candidates = text
        .as_bytes()
        .chunks(size)
        .enumerate()
        .map(read)
        .try_collect()?;
    cells::from_candidates(geometry, candidates, context)
}

/// Nine lines of 81 characters, each a row of a Sukaku and not a puzzle.
pub(crate) fn read_rows(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let is_told = context.is_told(Format::Sukaku);
    let is_row =
        |line: &Line| line.trimmed().len() == 81 && (is_told || is_run_of_cells(line.trimmed(), 9));
    if context.is_list || !is_row(line) {
        return None;
    }
    if !is_told
        && lines
            .peek_at_hand(8)
            .iter()
            .filter(|line| is_row(line))
            .count()
            < 8
    {
        return None;
    }
    let rest: Vec<Line> = std::iter::from_fn(|| lines.next_if(is_row))
        .take(8)
        .collect();
    let text: String = std::iter::once(line)
        .chain(&rest)
        .map(Line::trimmed)
        .collect();
    one(match rest.len() {
        8 => read(&text, 9, context).and_then(|record| context.keep_size(record)),
        _ => Err(Error::new(format!(
            "the Sukaku has {} characters, not 729",
            text.len()
        ))),
    })
}
