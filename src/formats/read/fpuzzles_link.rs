//! Where f-puzzles' JSON is found: in its links, in SudokuPad's, or bare.

use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::fpuzzles;
use super::link::{Link, unescape};
use crate::base::Error;
use crate::formats::Record;

pub(crate) fn from_object(object: &Map<String, Value>, _: &mut Context) -> Found {
    fpuzzles::is_board(object).then(|| one(fpuzzles::read(object)))?
}

pub(crate) fn from_link(link: &Link, _: &Context) -> Option<Result<Record, Error>> {
    if let Some(payload) = packed_board(link) {
        // Some mail programs and forms turn each + into a space.
        let text = link.rest.split(['\t', '"', '>', ')']).next()?;
        let whole = packed_board(&Link { text, rest: text });
        return Some(
            fpuzzles::read_packed(whole.as_deref().unwrap_or(&payload)).or_else(
                |error| match whole.filter(|whole| *whole != payload) {
                    Some(_) => fpuzzles::read_packed(&payload).map_err(|_| error),
                    None => Err(error),
                },
            ),
        );
    }
    let id = sudokupad_id(link).filter(|id| id.len() > 40)?;
    let kind = ["scl", "ctc", "scf"]
        .into_iter()
        .find(|kind| id.starts_with(kind))?;
    Some(Err(Error::new(format!(
        "this SudokuPad link holds a drawing ({kind}), not rules: use the puzzle's f-puzzles link"
    ))))
}

/// The packed JSON in an f-puzzles or SudokuPad link.
fn packed_board(link: &Link) -> Option<String> {
    let id = link
        .parameter("load")
        .or_else(|| sudokupad_id(link))
        .unwrap_or_else(|| unescape(link.text));
    let payload = ["fpuzzles", "fpuz"]
        .iter()
        .find_map(|kind| id.strip_prefix(kind));
    payload
        .or(Some(&id[..])
            .filter(|id| id.starts_with("N4") || link.text.contains("f-puzzles.com/?load=")))
        .map(String::from)
}

fn sudokupad_id(link: &Link) -> Option<String> {
    let (_, path) = (link.text.split_once("sudokupad.app"))
        .or_else(|| link.text.split_once("crackingthecryptic.com"))?;
    let path = ["/sudoku/", "/sudoku.html/", "/sudoku.html", "/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    (link.parameter("puzzleid")).or_else(|| path.split(['?', '&', '#']).next().map(unescape))
}
