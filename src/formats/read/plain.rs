//! The fast path: ordinary 9x9 lines, straight from the bytes.
//!
//! It takes only lines that the full reader would read as the same puzzle, and leaves the rest.

use super::context::Context;
use super::prose;

pub(crate) struct Scan {
    /// The characters that may follow a puzzle, with anything after them.
    separators: &'static [u8],
}

impl Scan {
    /// The scan for a list of 9x9 puzzles, once a first line has shown that this is one.
    pub(crate) fn after(context: &Context, keep_about: bool) -> Option<Self> {
        let is_plain = context.is_list
            && context.size == Some(9)
            && context.frames.is_empty()
            && !context.options.amends();
        let separators: &[u8] = match &context.columns {
            None if keep_about => b"",
            None => b" \t,;:",
            Some(columns) if !keep_about && columns.are_plain() => b",",
            Some(_) => return None,
        };
        let may_be_line = context
            .options
            .format
            .is_none_or(|format| format == crate::formats::Format::Line);
        (is_plain && may_be_line && context.heading.is_empty()).then_some(Self { separators })
    }

    /// Appends the puzzles at the start of `bytes`, and says how many bytes their lines take.
    pub(crate) fn run(&self, bytes: &[u8], grids: &mut Vec<[u8; 81]>) -> usize {
        let mut rest = bytes;
        while let Some((cells, after)) = rest.split_first_chunk()
            && let Some(next) = self.next_line(after)
        {
            if grids.is_empty() {
                grids.reserve(bytes.len() / (rest.len() - next.len()));
            }
            let last = grids.len();
            grids.push([0; 81]);
            if !read_digits(cells, &mut grids[last]) {
                grids.pop();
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
