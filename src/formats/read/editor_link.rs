//! Where the JSON of f-puzzles, Sudoku Maker and SudokuPad is found: packed in a link, or bare.
//! Their sites open one another's links, so what is unpacked tells whose it is.

use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::keys::account_for_link;
use super::link::{Link, unescape};
use super::{fpuzzles, lz, sudokumaker, sudokupad};
use crate::base::Error;
use crate::formats::Record;

/// What stands before the packed part in a SudokuPad link.
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

pub(crate) fn from_object(object: &Map<String, Value>, context: &mut Context) -> Found {
    read(object, context, false).and_then(one)
}

fn read(
    object: &Map<String, Value>,
    context: &Context,
    is_packed: bool,
) -> Option<Result<Record, Error>> {
    let whole = || Value::from(object.clone());
    if fpuzzles::is_board(object) {
        Some(fpuzzles::read(&whole()))
    } else if sudokumaker::is_document(object) {
        Some(sudokumaker::read(&whole(), context.options.skips_scripts))
    } else {
        sudokupad::is_document(object, is_packed).then(|| sudokupad::read(&whole()))
    }
}

pub(crate) fn from_link(link: &Link, context: &Context) -> Option<Result<Record, Error>> {
    if sudokupad_id(link).is_some_and(|id| id.len() > 40 && id.starts_with("scf")) {
        return Some(Err(Error::new(
            "SudokuPad's compact links (scf) are not read: use the puzzle's Sudoku Maker, f-puzzles or scl link",
        )));
    }
    let payload = packed(link)?;
    // Some mail programs and forms turn each + into a space.
    let text = link.rest.split(['\t', '"', '>', ')']).next()?;
    let whole = (text != link.text).then(|| packed(&Link { text, rest: text }));
    let whole = whole.flatten().filter(|whole| *whole != payload);
    let unpacked = match whole {
        Some(whole) => lz::unpack(&whole).or_else(|error| lz::unpack(&payload).map_err(|_| error)),
        None => lz::unpack(&payload),
    };
    let record = unpacked.and_then(|text| {
        let document = sudokupad::notation::parse(&text)?;
        (document
            .as_object()
            .and_then(|object| read(object, context, true)))
        .unwrap_or_else(|| Err(Error::new("the link is damaged: what it holds has no grid")))
    });
    // SudokuPad's settings change how a puzzle looks, and no rule.
    let settings = link
        .parameters()
        .map(|(name, _)| name)
        .filter(|name| name.starts_with("setting-"));
    let used: Vec<&str> = ["load", "puzzle", "puzzleid"]
        .into_iter()
        .chain(settings.take(100))
        .collect();
    Some(record.and_then(|record| account_for_link(record, link, &used)))
}

fn packed(link: &Link) -> Option<String> {
    let id = (link.parameter("load"))
        .or_else(|| link.parameter("puzzle").filter(|id| id.starts_with("N4Ig")))
        .or_else(|| sudokupad_id(link))
        .unwrap_or_else(|| unescape(link.text));
    // A short name on SudokuPad's server may start like one of the prefixes.
    let is_packed = |payload: &&str| payload.starts_with("N4") || payload.len() > 40;
    let prefixed = PREFIXES
        .iter()
        .find_map(|prefix| id.strip_prefix(prefix))
        .filter(is_packed);
    let is_bare = id.starts_with("N4") && (id.len() > 12 || !link.is_on("sudokupad.app"))
        || link.text.contains("f-puzzles.com/?load=");
    prefixed.or(is_bare.then_some(&id)).map(String::from)
}

fn sudokupad_id(link: &Link) -> Option<String> {
    let (_, path) = (link.text.split_once("sudokupad.app"))
        .or_else(|| link.text.split_once("crackingthecryptic.com"))?;
    let path = (["/sudoku/", "/sudoku.html/", "/sudoku.html", "/"].iter())
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    (link.parameter("puzzleid")).or_else(|| path.split(['?', '&', '#']).next().map(unescape))
}
