//! SudokuWiki's links and packed boards. The rules are in the page's name or the board's first letter.

use itertools::Itertools;

use super::context::Context;
use super::link::Link;
use super::{keys, line};
use crate::base::Error;
use crate::formats::{Format, Record, Regions};
use crate::puzzle::{Digits, Geometry, Puzzle, Rule, RuleKind};

/// A cell's given, entry and marks.
type State = (u8, u8, Digits);

/// The word in a page's name, and the letter of its packed boards.
const PAGES: [(&str, u8); 8] = [
    ("sudokux", b'X'),
    ("windoku", b'W'),
    ("jigsaw", b'J'),
    ("killer", b'L'),
    ("colour", b'C'),
    ("kenken", b'K'),
    ("kendoku", b'D'),
    ("str8ts", b'T'),
];
/// The value of `shape=` with which `jigmap=` holds the regions.
const OWN_SHAPE: &str = "33";

pub(crate) fn from_link(link: &Link, context: &Context) -> Option<Result<Record, Error>> {
    let is_bare = !link.text.contains('/')
        && (packed_kind(link.text).is_some() || context.is_told(Format::SudokuWiki));
    let board = (link.parameter("bd")).or_else(|| is_bare.then(|| link.text.into()))?;
    let page = link.page().to_ascii_lowercase().replace(['_', '-'], "");
    let named = PAGES
        .iter()
        .find(|(word, _)| !is_bare && page.contains(word));
    let kind = match (packed_kind(&board), named) {
        (Some(b'S') | None, Some(&(_, kind))) | (Some(kind), _) => kind,
        (None, None) => b'S',
    };
    let record = read_board(&board, kind, link, context);
    Some(record.and_then(|record| keys::account_for_link(record, link, &["bd", "shape", "jigmap"])))
}

fn packed_kind(board: &str) -> Option<u8> {
    match *board.as_bytes() {
        [kind @ b'A'..=b'Z', b'0'..=b'9', b'B', ..] => Some(kind),
        _ => None,
    }
}

fn read_board(board: &str, kind: u8, link: &Link, context: &Context) -> Result<Record, Error> {
    let rule = match kind {
        b'S' | b'J' => None,
        b'X' => Some(Rule::new(RuleKind::Diagonal)),
        b'W' => Some(Rule::new(RuleKind::Windoku)),
        _ => {
            let name = PAGES
                .iter()
                .find(|page| page.1 == kind)
                .map_or("other", |page| page.0);
            return Err(Error::new(format!(
                "SudokuWiki's {name} boards are not read: type the puzzle in the format ninefold"
            )));
        }
    };
    let mut map = link.parameter("jigmap").filter(|_| {
        link.parameter("shape")
            .is_none_or(|shape| shape == OWN_SHAPE)
    });
    let record = match packed_kind(board) {
        Some(b'J') => {
            let codes = codes(&board[3..], 3, 36)?;
            map = codes
                .iter()
                .map(|code| char::from_digit(code / 1024, 36))
                .collect();
            game(&codes, |code| packed_state(code % 1024))?
        }
        Some(_) => game(&codes(&board[3..], 2, 36)?, packed_state)?,
        None if board.len() > 120 => game(&codes(board, 2, 32)?, older_state)?,
        None => line::read_field(board, context)?,
    };
    let shape = record.puzzle.shape().clone();
    let shape = match map {
        Some(map) => map.parse::<Regions>()?.on(shape)?,
        None if kind == b'J' || link.parameter("shape").is_some() => {
            return Err(Error::new(
                "this jigsaw names one of SudokuWiki's stock shapes, which are not known here: \
                 give its regions beside the cells",
            ));
        }
        None => shape,
    };
    record.rebuilt(shape, rule.as_slice())
}

fn packed_state(code: u32) -> Option<State> {
    match code {
        0..=9 => Some((code as u8, 0, Digits::NONE)),
        10..=18 => Some((0, code as u8 - 9, Digits::NONE)),
        _ => (code - 18 < 512).then(|| (0, 0, Digits(code - 18))),
    }
}

fn older_state(code: u32) -> Option<State> {
    let (is_given, digits) = (code & 1 == 1, Digits(code >> 1));
    match digits.only() {
        Some(digit) if is_given => Some((digit, 0, Digits::NONE)),
        Some(digit) => Some((0, digit, Digits::NONE)),
        None if digits.len() == 9 => Some((0, 0, Digits::NONE)),
        None => (!is_given).then_some((0, 0, digits)),
    }
}

fn codes(board: &str, width: usize, base: u32) -> Result<Vec<u32>, Error> {
    if board.len() != 81 * width {
        return Err(Error::new(format!(
            "the board has {} characters, not {width} for each of 81 cells",
            board.len()
        )));
    }
    let read = |cell: usize| {
        let text = board.get(width * cell..width * (cell + 1));
        (text.and_then(|text| u32::from_str_radix(text, base).ok())).ok_or_else(|| bad_code(cell))
    };
    (0..81).map(read).collect()
}

fn bad_code(cell: usize) -> Error {
    let cell = Geometry::classic().cell(cell);
    Error::new(format!(
        "the code for {cell} is no digit or set of candidates"
    ))
}

fn game(codes: &[u32], state: fn(u32) -> Option<State>) -> Result<Record, Error> {
    let read = |(cell, &code): (usize, &u32)| state(code).ok_or_else(|| bad_code(cell));
    let states: Vec<State> = codes.iter().enumerate().map(read).try_collect()?;
    let (givens, entries, marks): (Vec<u8>, Vec<u8>, Vec<Digits>) = states.into_iter().multiunzip();
    Record::game(Puzzle::on(Geometry::classic(), givens)?, &entries, &marks)
}
