//! The fast path: ordinary 9x9 lines, straight from the bytes.
//!
//! It takes only lines that the full reader would read as the same puzzle, and leaves the rest.

use super::context::Context;
use super::plain_rows::{Labels, Rows};
use super::prose;

/// What is wanted of a record beside its puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Nothing,
    /// Its id, title, author and comment.
    Labels,
    All,
}

/// Ordinary 9x9 puzzles on consecutive lines.
#[derive(Default)]
pub(crate) struct Run {
    pub(crate) first_line: usize,
    /// Digits, with 0 for a blank.
    pub(crate) grids: Vec<[u8; 81]>,
    pub(crate) labels: Labels,
}

pub(crate) struct Scan {
    /// The characters that may follow a puzzle, with anything after them.
    separators: &'static [u8],
    rows: Option<Rows>,
}

impl Scan {
    /// The scan for a list of 9x9 puzzles, once a first line has shown that this is one.
    pub(crate) fn after(context: &Context, detail: Detail) -> Option<Self> {
        let is_plain = context.is_list
            && context.size == Some(9)
            && context.frames.is_empty()
            && !context.options.amends();
        let may_be_line = context
            .options
            .format
            .is_none_or(|format| format == crate::formats::Format::Line);
        if !(is_plain && may_be_line && context.heading.is_empty()) {
            return None;
        }
        let rows = match &context.columns {
            None => None,
            Some(_) if detail == Detail::All => return None,
            Some(columns) => Some(Rows::of(columns, detail == Detail::Labels)?),
        };
        let separators: &[u8] = if detail == Detail::Nothing {
            b" \t,;:"
        } else {
            b""
        };
        Some(Self { separators, rows })
    }

    /// Appends the puzzles at the start of `bytes`, and says how many bytes their lines take.
    pub(crate) fn run(self, bytes: &[u8], run: &mut Run) -> usize {
        let (mut rest, grids) = (bytes, &mut run.grids);
        if let Some(mut rows) = self.rows {
            while let Some(next) = rows.next(rest, |cells| push_digits(cells, grids)) {
                if grids.len() == 1 {
                    grids.reserve(bytes.len() / (rest.len() - next.len()));
                }
                rest = next;
            }
            run.labels = rows.labels;
            return bytes.len() - rest.len();
        }
        while let Some((cells, after)) = rest.split_first_chunk()
            && let Some(next) = self.next_line(after)
        {
            if grids.is_empty() {
                grids.reserve(bytes.len() / (rest.len() - next.len()));
            }
            if !push_digits(cells, grids) {
                break;
            }
            rest = next;
        }
        bytes.len() - rest.len()
    }

    #[inline]
    fn next_line<'a>(&self, after: &'a [u8]) -> Option<&'a [u8]> {
        match after {
            [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] => Some(next),
            _ => self.line_after_tail(after),
        }
    }

    #[inline(never)]
    fn line_after_tail<'a>(&self, after: &'a [u8]) -> Option<&'a [u8]> {
        match after {
            [first, ..] if self.separators.contains(first) => {
                let end = memchr::memchr3(b'\n', b'\r', b'"', after)?;
                if is_doubtful(&after[..end]) {
                    None
                } else {
                    self.next_line(&after[end..])
                }
            }
            _ => None,
        }
    }
}

/// Whether what follows a puzzle may be a second one, a map of regions, or talk of rules.
fn is_doubtful(tail: &[u8]) -> bool {
    let count = |wanted: fn(u8) -> bool| tail.iter().filter(|&&byte| wanted(byte)).count();
    let repeats = || tail.iter().zip(&tail[1..]).filter(|(a, b)| a == b).count();
    (tail.len() > 36 && (count(|byte| matches!(byte, b'.' | b'0')) > 8 || repeats() > 16))
        || (count(|byte| byte.is_ascii_alphabetic()) >= 4
            && prose::rule_words(&String::from_utf8_lossy(tail))
                .next()
                .is_some())
}

#[inline]
fn push_digits(cells: &[u8; 81], grids: &mut Vec<[u8; 81]>) -> bool {
    let last = grids.len();
    grids.push([0; 81]);
    let are_digits = read_digits(cells, &mut grids[last]);
    grids.truncate(last + usize::from(are_digits));
    are_digits
}

/// Says whether all cells are digits or blanks. It is free of branches and writes in place, so that
/// the compiler turns it into a few vector instructions.
#[inline]
fn read_digits(cells: &[u8; 81], digits: &mut [u8; 81]) -> bool {
    let digit = |symbol: u8| {
        if symbol == b'.' {
            0
        } else {
            symbol.wrapping_sub(b'0')
        }
    };
    let mut highest = 0;
    for cell in 0..80 {
        digits[cell] = digit(cells[cell]);
        highest = highest.max(digits[cell]);
    }
    digits[80] = digit(cells[80]);
    highest.max(digits[80]) <= 9
}
