//! puzz.link's links, and the files of its editor, PUZ-PRE.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::link::Link;
use super::play::Play;
use super::prose::excerpt;
use super::variants::square_cells;
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};
use crate::puzzle::Puzzle;

const HEADING: &str = "pzprv3";

fn check_kind(kind: &str) -> Result<(), Error> {
    match kind.trim_end_matches("_edit").trim_end_matches("_play") {
        "sudoku" => Ok(()),
        other => Err(Error::new(format!(
            "this is puzz.link's puzzle {}, not a Sudoku",
            excerpt(other)
        ))),
    }
}

/// `?sudoku/COLUMNS/ROWS/CELLS`
pub(crate) fn from_link(link: &Link, _: &Context) -> Option<Result<Record, Error>> {
    let is_own = ["puzz.link", "pzv.jp", "pzplus.tck.mn", "pzprxs.vercel.app"]
        .iter()
        .any(|host| link.is_on(host));
    let (kind, rest) = link
        .text
        .split_once('?')
        .filter(|_| is_own)?
        .1
        .split_once('/')?;
    Some(check_kind(kind).and_then(
        |()| match rest.trim_end_matches('/').split('/').collect_vec()[..] {
            [columns, rows, cells] if columns == rows => unpack(cells, rows.parse().unwrap_or(0)),
            [flag, ..] if flag.starts_with("v:") => Err(Error::new(
                "the link is marked as a variant, and does not say which rules it has",
            )),
            _ => Err(Error::new(format!(
                "expected SIZE/SIZE/CELLS in the link, not {}",
                excerpt(rest)
            ))),
        },
    ))
}

/// A hex digit is a given, `-` starts one of two, and `g` to `z` are runs of blanks.
fn unpack(text: &str, size: usize) -> Result<Record, Error> {
    let count = square_cells(size)?.len();
    let (mut givens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next().filter(|_| givens.len() < count) {
        let hex = |range| {
            rest.get(range)
                .and_then(|digits| u8::from_str_radix(digits, 16).ok())
        };
        let (digit, times, length) = match first {
            'g'..='z' => (Some(0), first as usize - 'f' as usize, 1),
            '.' => (Some(0), 1, 1),
            '-' => (hex(1..3), 1, 3),
            _ => (hex(0..1), 1, 1),
        };
        let digit = digit.ok_or_else(|| {
            Error::new(format!(
                "the link's cells cannot be read from {} on",
                excerpt(rest)
            ))
        })?;
        givens.extend(std::iter::repeat_n(digit, times));
        rest = &rest[length..];
    }
    if givens.len() != count || !rest.is_empty() {
        let more = if givens.len() < count {
            "fewer"
        } else {
            "more"
        };
        return Err(Error::new(format!(
            "the link has {more} than {count} cells"
        )));
    }
    Puzzle::from_digits(&givens).map(Record::from)
}

/// The heading, the kind, the size, the rows of givens, and the rows of entries.
pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    first
        .trimmed()
        .strip_prefix(HEADING)
        .filter(|version| version.len() <= 2)?;
    let mut body = Vec::new();
    while body.len() < 200
        && let Some(line) =
            lines.next_if(|line| !line.trimmed().is_empty() && !line.text.starts_with(HEADING))
    {
        body.push(line);
    }
    context.is_list = false;
    one(game(&body))
}

fn game(body: &[Line]) -> Result<Record, Error> {
    let [kind, size, rows @ ..] = body else {
        return Err(Error::new("the PUZ-PRE file ends before its grid"));
    };
    check_kind(kind.trimmed())?;
    let size = size.trimmed().parse().unwrap_or(0);
    square_cells(size)?;
    if rows.len() != 2 * size {
        return Err(Error::new(format!(
            "the file has {} rows, not {size} of givens and {size} of entries",
            rows.len()
        )));
    }
    if let Some(row) = rows
        .iter()
        .find(|row| row.text.split_whitespace().count() != size)
    {
        return Err(Error::new(format!("the row does not have {size} cells")).on_line(row.number));
    }
    let cells = rows
        .iter()
        .flat_map(|row| row.text.split_whitespace().map(|cell| (row.number, cell)))
        .collect_vec();
    let malformed = |&(line, cell): &(usize, &str)| {
        Error::new(format!("{} is not a cell", excerpt(cell))).on_line(line)
    };
    let digit = |text: &str| {
        if [".", "-"].contains(&text) {
            Some(0)
        } else {
            text.parse().ok()
        }
    };
    let (givens, entries) = cells.split_at(size * size);
    let givens: Vec<u8> = givens
        .iter()
        .map(|cell| digit(cell.1).ok_or_else(|| malformed(cell)))
        .try_collect()?;
    let mut play = Play::new(Puzzle::from_digits(&givens)?.into());
    for (index, cell) in entries.iter().enumerate() {
        let (entry, notes) = cell
            .1
            .trim_end_matches(']')
            .split_once('[')
            .unwrap_or((cell.1, ""));
        let mut notes = notes.split(',').filter(|note| !note.is_empty()).unique();
        let marked = notes.try_for_each(|note| play.switch_mark(index, note.parse().ok()?));
        marked
            .and_then(|()| play.enter(index, digit(entry)?))
            .ok_or_else(|| malformed(cell))?;
    }
    play.finish()
}
