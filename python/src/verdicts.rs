//! The fast path: ordinary 9x9 rows go straight to the tuned solver, and all others are skipped.

use std::borrow::Cow;

use ninefold::{Error, Solver, Status};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::call::{Stop, bad_input, detached};

type Digits = [u8; 81];

/// A row's code is the place of its status in `STATUSES` of `_columns.py`.
fn code(status: Status) -> u8 {
    match status {
        Status::Unique => 0,
        Status::Multiple => 1,
        Status::None => 2,
        Status::Unknown => 3,
    }
}

/// The code of `error`, until the general path has read the row.
const SKIPPED: u8 = 4;

/// Stands in for a skipped row, and is refuted at once.
const CLASH: Digits = [1; 81];

fn highest(numbers: &[u8]) -> u8 {
    numbers.iter().fold(0, |most, &number| most.max(number))
}

/// The digits of a line of 81 digits and dots. It is free of branches, and 80 cells fill whole vectors.
#[inline]
pub fn plain_digits(text: &[u8]) -> Option<Digits> {
    let symbols: &Digits = text.try_into().ok()?;
    let digit = |symbol: u8| symbol.wrapping_sub(if symbol == b'.' { b'.' } else { b'0' });
    let mut digits = [digit(symbols[80]); 81];
    for cell in 0..80 {
        digits[cell] = digit(symbols[cell]);
    }
    (highest(&digits[..80]).max(digits[80]) <= 9).then_some(digits)
}

struct Rows<'a> {
    puzzles: Cow<'a, [Digits]>,
    skipped: Vec<usize>,
}

impl Rows<'_> {
    #[inline]
    fn new(rows: impl Iterator<Item = Option<Digits>>) -> Self {
        let mut skipped = Vec::new();
        let puzzles = rows.enumerate().map(|(index, digits)| {
            digits.unwrap_or_else(|| {
                skipped.push(index);
                CLASH
            })
        });
        let puzzles = puzzles.collect();
        Self { puzzles, skipped }
    }

    /// With a `zero` for the digits to count from, also the solutions, all `zero` where there is none.
    fn judge(&self, solver: &Solver, zero: Option<u8>) -> Result<(Vec<u8>, Vec<u8>), Error> {
        let mut solutions = Vec::new();
        let mut codes: Vec<u8> = match zero {
            Some(zero) => {
                let answers = solver.solve_many(&self.puzzles)?;
                solutions = vec![zero; 81 * answers.len()];
                for (out, answer) in solutions.as_chunks_mut::<81>().0.iter_mut().zip(&answers) {
                    for (symbol, digit) in out.iter_mut().zip(answer.solution.unwrap_or([0; 81])) {
                        *symbol += digit;
                    }
                }
                answers.iter().map(|answer| code(answer.status)).collect()
            }
            None => {
                let statuses = solver.unique_many(&self.puzzles)?;
                statuses.into_iter().map(code).collect()
            }
        };
        self.skipped.iter().for_each(|&row| codes[row] = SKIPPED);
        Ok((codes, solutions))
    }
}

/// A code for each row, and 81 bytes of solution if they were asked for.
type Judged<'py> = (Bound<'py, PyBytes>, Bound<'py, PyBytes>);

fn judge<'py, 'a>(
    py: Python<'py>,
    rows: impl FnOnce() -> Rows<'a> + Send,
    zero: Option<u8>,
    stop: &Stop,
) -> PyResult<Judged<'py>> {
    let (codes, solutions) = detached(py, Some(stop), |budget| {
        rows().judge(&Solver::new().budget(budget), zero)
    })?;
    Ok((PyBytes::new(py, &codes), PyBytes::new(py, &solutions)))
}

/// Judges rows of 81 bytes, either symbols or numbers. The solutions are of the same kind.
#[pyfunction]
pub fn judge_bytes<'py>(
    py: Python<'py>,
    bytes: &[u8],
    is_text: bool,
    solve: bool,
    stop: &Stop,
) -> PyResult<Judged<'py>> {
    let (rows, _) = bytes.as_chunks::<81>();
    let read = || match is_text {
        true => Rows::new(rows.iter().map(|row| plain_digits(row))),
        false if highest(bytes) <= 9 => Rows {
            puzzles: rows.into(),
            skipped: Vec::new(),
        },
        false => Rows::new(rows.iter().map(|row| (highest(row) <= 9).then_some(*row))),
    };
    let zero = if is_text { b'0' } else { 0 };
    judge(py, read, solve.then_some(zero), stop)
}

/// Judges the strings in a range of a list. The solutions are symbols.
#[pyfunction]
pub fn judge_list<'py>(
    items: &Bound<'py, PyList>,
    start: usize,
    end: usize,
    solve: bool,
    stop: &Stop,
) -> PyResult<Judged<'py>> {
    let rows = Rows::new((start..end).map(|index| {
        let item = items.get_item(index).ok()?;
        plain_digits(
            item.cast_exact::<PyString>()
                .ok()?
                .to_str()
                .ok()?
                .as_bytes(),
        )
    }));
    judge(items.py(), || rows, solve.then_some(b'0'), stop)
}

/// Solutions of 81 symbols each as strings, with `None` where there is none.
#[pyfunction]
pub fn split_lines<'py>(py: Python<'py>, symbols: &[u8]) -> PyResult<Bound<'py, PyList>> {
    let text = str::from_utf8(symbols).map_err(bad_input)?;
    let line = |row: usize| {
        let line = text.get(81 * row..81 * (row + 1));
        line.filter(|line| !line.starts_with('0'))
    };
    PyList::new(py, (0..text.len() / 81).map(line))
}

/// `[values[code] for code in codes]`, several times faster.
#[pyfunction]
pub fn pick<'py>(
    py: Python<'py>,
    values: [Bound<'py, PyAny>; SKIPPED as usize + 1],
    codes: &[u8],
) -> PyResult<Bound<'py, PyList>> {
    let value = |&code: &u8| &values[usize::from(code.min(SKIPPED))];
    PyList::new(py, codes.iter().map(value))
}
