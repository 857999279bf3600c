//! From the text of each cell to a puzzle: blanks, alphabets, numbers and candidates.

use std::sync::Arc;

use itertools::Itertools;

use super::context::Context;
use super::prose::excerpt;
use crate::base::Error;
use crate::formats::input::Line;
use crate::formats::limits::SIZES;
use crate::formats::{Format, Record};
use crate::puzzle::{Alphabet, Digits, Geometry, Puzzle};

/// A blank other than `0`.
pub(crate) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | 'x' | 'X' | '_' | '*' | '-')
}

/// A symbol of a puzzle up to 9x9.
pub(crate) fn is_basic(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

pub(crate) fn is_symbol(symbol: char, size: usize) -> bool {
    is_blank(symbol)
        || symbol
            .to_digit(26)
            .is_some_and(|digit| digit as usize <= size)
}

/// Each character as a slice of its own, which keeps its place in the line.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The side of a grid with this many cells.
pub(crate) fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells && SIZES.contains(side))
}

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Blank,
    /// A blank, unless the grid is written in 0-F.
    Zero,
    Digit(u8),
    /// `u7` in a SudoCue game.
    Entry(u8),
    Candidates(Digits),
}

/// A whole number as numerical programs print it: `4.0`, `4.00e+00`.
fn as_float(token: &str) -> Option<i32> {
    let (whole, fraction) = token.split_once('.')?;
    let number: f64 = token.parse().ok()?;
    (!whole.is_empty() && !fraction.is_empty() && number.fract() == 0.0).then_some(number as i32)
}

/// `as_number` reads `12` as twelve, not as two candidates.
fn value(token: &str, size: usize, as_number: bool) -> Option<Value> {
    let fitting = |digit: u32| (1..=size as u32).contains(&digit).then_some(digit as u8);
    if let Some(number) = as_float(token) {
        return match number {
            0 => Some(Value::Zero),
            -1 => Some(Value::Blank),
            _ => fitting(number.try_into().ok()?).map(Value::Digit),
        };
    }
    match token.as_bytes() {
        b"0" => Some(Value::Zero),
        b"" | b"-1" | b"00" | b".." | b"--" | b"__" | b"nan" | b"NaN" => Some(Value::Blank),
        &[symbol] if is_blank(symbol.into()) => Some(Value::Blank),
        &[symbol] => fitting(char::from(symbol).to_digit(26)?).map(Value::Digit),
        &[b'u', symbol] => fitting(char::from(symbol).to_digit(26)?).map(Value::Entry),
        [b'0'..=b'9', b'0'..=b'9'] if as_number => fitting(token.parse().ok()?).map(Value::Digit),
        _ => {
            // Forums mark the cells of a pattern with signs and letters.
            let is_mark = |symbol: &char| {
                "*#@-+^%~()[]{}<>'".contains(*symbol) || (size <= 9 && symbol.is_ascii_alphabetic())
            };
            let symbols = token.chars().filter(|symbol| !is_mark(symbol));
            let digits: Vec<u8> = symbols
                .take(size + 1)
                .map(|symbol| fitting(symbol.to_digit(26)?))
                .collect::<Option<_>>()?;
            let set: Digits = digits.iter().copied().collect();
            (!set.is_empty() && set.len() == digits.len()).then_some(Value::Candidates(set))
        }
    }
}

/// Whether a cell of a grid of this size can be written so.
pub(crate) fn is_cell(token: &str, size: usize) -> bool {
    value(token, size, false)
        .or_else(|| value(token, size, size > 9))
        .is_some()
}

/// The geometry of a puzzle with this many cells.
pub(crate) fn geometry(cells: usize, context: &Context) -> Result<Arc<Geometry>, Error> {
    let miscount =
        |expected: usize| Error::new(format!("the puzzle has {cells} cells, not {expected}"));
    if let Some(target) = &context.options.target {
        return target
            .check_digits(&vec![0; cells])
            .map(|()| target.clone());
    }
    if let Some(nearest) = context
        .frames
        .iter()
        .min_by_key(|frame| frame.cells().abs_diff(cells))
    {
        return if nearest.cells() == cells {
            nearest.geometry()
        } else {
            Err(miscount(nearest.cells()))
        };
    }
    match side_of(cells) {
        Some(side) => Geometry::plain(side),
        None => Err(miscount(
            context.size.unwrap_or_else(|| likely_side(cells)).pow(2),
        )),
    }
}

/// The side that a damaged puzzle with this many cells was meant to have.
pub(crate) fn likely_side(cells: usize) -> usize {
    match cells {
        14..=18 => 4,
        34..=38 => 6,
        138..=150 => 12,
        230..=280 => 16,
        560..=660 => 25,
        _ => 9,
    }
}

/// Reads one token for each cell. A token that is a slice of one of `lines` has a known place.
pub(crate) fn read(tokens: &[&str], lines: &[&Line], context: &Context) -> Result<Record, Error> {
    read_on(geometry(tokens.len(), context)?, tokens, lines, context)
}

/// As [`read`], where the geometry is known and has as many cells as there are tokens.
pub(crate) fn read_on(
    geometry: Arc<Geometry>,
    tokens: &[&str],
    lines: &[&Line],
    context: &Context,
) -> Result<Record, Error> {
    let size = geometry.size();
    let is_number = |token: &&str| !matches!(value(token, size, true), Some(Value::Candidates(_)));
    let has_candidates = context.options.reads_marks || context.is_told(Format::PencilMarks);
    let as_numbers = size > 9 && !has_candidates && tokens.iter().all(is_number);
    let misfit = |cell: usize| {
        let place = lines
            .iter()
            .find_map(|line| Some((line.number, line.column_of(tokens[cell])?)));
        let error = Error::new(misfit_cause(tokens[cell], &geometry, cell));
        match place {
            Some((line, column)) => error.on_line(line).in_column(column),
            None => error,
        }
    };
    let read =
        |(cell, token): (usize, &&str)| value(token, size, as_numbers).ok_or_else(|| misfit(cell));
    let mut values: Vec<Value> = tokens.iter().enumerate().map(read).try_collect()?;

    let is_from_zero = match &context.options.target {
        Some(target) => target.alphabet() == Alphabet::FromZero,
        None => size == 16 && values.contains(&Value::Zero) && values.contains(&Value::Blank),
    };
    if is_from_zero {
        if let Some(cell) = values.iter().position(|&value| value == Value::Digit(16)) {
            let (token, cell) = (tokens[cell], geometry.cell(cell));
            return Err(Error::new(format!(
                "{cell} holds {token}, but a 16x16 with both 0 and another blank is written in 0-F"
            )));
        }
        for value in &mut values {
            *value = match *value {
                Value::Zero => Value::Digit(1),
                Value::Digit(digit) => Value::Digit(digit + 1),
                other => other,
            };
        }
    }

    let count = |wanted: fn(&Value) -> bool| values.iter().filter(|value| wanted(value)).count();
    let lists = count(|value| matches!(value, Value::Candidates(_)));
    let is_game =
        count(|value| matches!(value, Value::Entry(_))) > 0 || context.is_told(Format::Sdx);
    if !has_candidates
        && !is_game
        && lists < count(|value| matches!(value, Value::Blank | Value::Zero))
        && let Some(cell) = values
            .iter()
            .position(|value| matches!(value, Value::Candidates(_)))
    {
        return Err(misfit(cell));
    }
    let geometry = match is_from_zero && geometry.alphabet() != Alphabet::FromZero {
        true => Geometry::new(geometry.shape().clone(), Vec::new(), Alphabet::FromZero)?,
        false => geometry.clone(),
    };
    if is_game {
        game(geometry, &values)
    } else if lists > 0 || has_candidates {
        from_candidates(
            geometry,
            values.into_iter().map(Value::candidates).collect(),
            context,
        )
    } else {
        Puzzle::on(geometry, values.into_iter().map(Value::given).collect()).map(Record::from)
    }
}

impl Value {
    fn given(self) -> u8 {
        if let Self::Digit(digit) = self {
            digit
        } else {
            0
        }
    }

    fn candidates(self) -> Digits {
        match self {
            Self::Blank | Self::Zero => Digits::NONE,
            Self::Digit(digit) | Self::Entry(digit) => Digits::single(digit),
            Self::Candidates(digits) => digits,
        }
    }
}

fn game(geometry: Arc<Geometry>, values: &[Value]) -> Result<Record, Error> {
    let split = |&value: &Value| match value {
        Value::Entry(digit) => (0, digit, Digits::NONE),
        Value::Candidates(digits) => (0, 0, digits),
        _ => (value.given(), 0, Digits::NONE),
    };
    let (givens, entries, marks): (Vec<u8>, Vec<u8>, Vec<Digits>) =
        values.iter().map(split).multiunzip();
    Record::game(Puzzle::on(geometry, givens)?, &entries, &marks)
}

/// The puzzle that allows these digits, or the player's marks if those are being read.
pub(crate) fn from_candidates(
    geometry: Arc<Geometry>,
    candidates: Vec<Digits>,
    context: &Context,
) -> Result<Record, Error> {
    let blank = Puzzle::on(geometry, vec![0; candidates.len()])?;
    if context.options.reads_marks {
        return Record::game(blank, &vec![0; candidates.len()], &candidates).map(|record| Record {
            position: Some(record.position_or_new()),
            ..record
        });
    }
    Ok(allowing(&blank, &candidates).into())
}

/// The puzzle with these digits allowed in each cell. A cell with one alone is a given.
pub(crate) fn allowing(puzzle: &Puzzle, candidates: &[Digits]) -> Puzzle {
    let all = puzzle.geometry().all_digits();
    let split = |&digits: &Digits| digits.only().map_or((0, digits), |digit| (digit, all));
    let (givens, allowed) = candidates.iter().map(split).unzip();
    puzzle.with_givens(givens).restricted_to(allowed)
}

/// What each cell may hold once the digits in `filled` are struck from their peers.
pub(crate) fn open_candidates(geometry: &Geometry, filled: &[u8]) -> Vec<Digits> {
    let candidates = |cell: usize| match filled[cell] {
        0 => {
            let seen = geometry
                .peers(cell)
                .iter()
                .map(|peer| filled[peer])
                .filter(|&digit| digit != 0);
            geometry.all_digits() - seen.collect()
        }
        digit => Digits::single(digit),
    };
    geometry.cells().map(candidates).collect()
}

/// A game in a program that marks every candidate, and saves those that the player has deleted.
pub(crate) fn with_deletions(
    record: Record,
    filled: &[u8],
    deleted: &[Digits],
) -> Result<Record, Error> {
    record.puzzle.geometry().check_digits(filled)?;
    let open = open_candidates(record.puzzle.geometry(), filled);
    let left = |cell: usize| {
        if filled[cell] == 0 {
            open[cell] - deleted[cell]
        } else {
            Digits::NONE
        }
    };
    record.with_play(filled, &(0..filled.len()).map(left).collect_vec())
}

fn misfit_cause(token: &str, geometry: &Geometry, cell: usize) -> String {
    let (cell, size) = (geometry.cell(cell), geometry.size());
    match token {
        "O" | "o" => format!("the letter {token} in {cell}: did you mean a zero?"),
        "l" | "I" => format!("the letter {token} in {cell}: did you mean a 1?"),
        _ if token.chars().all(|symbol| symbol.is_ascii_digit())
            || (size > 9 && token.len() == 1) =>
        {
            format!(
                "{cell} holds {}, but the digits of a {size}x{size} end at {}",
                excerpt(token),
                geometry.symbol(size as u8)
            )
        }
        _ => format!(
            "{} in {cell} is neither a digit nor a blank",
            excerpt(token)
        ),
    }
}
