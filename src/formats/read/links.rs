//! Links that hold their puzzle. Nothing is fetched.

use super::context::{Context, Found, one};
use super::{fpuzzles, iss, solo};
use super::{line, sudokuwiki};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record};

const HOSTS: [&str; 6] = [
    "sudokuwiki.org",
    "sudokuexchange.com",
    "f-puzzles.com",
    "sudokupad.app",
    "crackingthecryptic.com",
    "sigh.github.io",
];

/// Whether a word is a link, or the packed part of one.
pub(crate) fn is_link(word: &str) -> bool {
    let host = word.split(['/', '?']).next().unwrap_or_default();
    let is_packed = word.len() > 12
        && ["S9B", "N4Ig", "fpuz"]
            .iter()
            .any(|start| word.starts_with(start));
    is_packed
        || word.starts_with("http://")
        || word.starts_with("https://")
        || HOSTS
            .iter()
            .any(|known| host.ends_with(known) && word.len() > host.len())
}

pub(crate) fn read(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    let mut words = text
        .split([' ', '\t', '"', '<', '>', '(', ')'])
        .take_while(|word| is_link(word) || !line::has_long_run(word));
    let Some(link) = words.find(|word| is_link(word)) else {
        let bare = match context.options.format? {
            Format::SudokuWiki => sudokuwiki::read(text, context),
            Format::Exchange => sudokuwiki::read_exchange(text, context),
            _ => return None,
        };
        return one(bare);
    };
    let (before, rest) = text.split_at(text.find(link)?);
    let record = decode(link, rest, context);
    // A link without a puzzle, among other words, is a credit.
    if record.is_none() && (link != text || !context.is_list) {
        context
            .heading
            .note_failure(unreadable().on_line(line.number));
        return None;
    }
    context.is_list = true;
    one(record
        .unwrap_or_else(|| Err(unreadable()))
        .map(|mut record| {
            record.about.offer(
                "title",
                before.trim_matches([' ', '\t', ':', ',', '"', '<', '(', '[', ']']),
            );
            record
        }))
}

fn unreadable() -> Error {
    Error::new(
        "this link does not hold its puzzle, and nothing is fetched: open it, and copy the puzzle or its full link",
    )
}

/// `rest` runs from the link to the end of the line.
fn decode(link: &str, rest: &str, context: &Context) -> Option<Result<Record, Error>> {
    if let Some(payload) = packed_board(link) {
        // Some mail programs and forms turn each + into a space.
        let whole = rest
            .split(['\t', '"', '>', ')'])
            .next()
            .and_then(packed_board);
        return Some(
            fpuzzles::read_packed(whole.as_deref().unwrap_or(&payload)).or_else(
                |error| match whole.filter(|whole| *whole != payload) {
                    Some(_) => fpuzzles::read_packed(&payload).map_err(|_| error),
                    None => Err(error),
                },
            ),
        );
    }
    if let Some(id) = sudokupad_id(link).filter(|id| {
        id.len() > 40
            && ["scl", "ctc", "scf"]
                .iter()
                .any(|kind| id.starts_with(kind))
    }) {
        return Some(Err(Error::new(format!(
            "this SudokuPad link holds a drawing ({}), not rules: use the puzzle's f-puzzles link",
            &id[..3]
        ))));
    }
    if let Some(text) = parameter(link, "q").filter(|text| text.starts_with('.')) {
        return Some(iss::read_text(&text));
    }
    if let Some((_, id)) = link.split_once("solo.html#") {
        return solo::read_link(&unescape(id));
    }
    if link.starts_with("S9B") {
        return Some(sudokuwiki::read(link, context));
    }
    if let Some(board) = parameter(link, "bd") {
        let page = link
            .split('?')
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        let variant = [
            "killer", "jigsaw", "sudokux", "windoku", "colour", "kenken", "kendoku", "str8ts",
        ]
        .into_iter()
        .find(|name| page.contains(name));
        return Some(match variant {
            Some(name) => Err(Error::new(format!(
                "SudokuWiki's {name} links are not read"
            ))),
            None => sudokuwiki::read(&board, context),
        });
    }
    parameter(link, "s")
        .filter(|_| link.contains("sudokuexchange"))
        .map(|board| sudokuwiki::read_exchange(&board, context))
}

fn parameter(link: &str, name: &str) -> Option<String> {
    let (_, query) = link.split_once('?')?;
    let value = query
        .split(['&', '#'])
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(unescape(value))
}

fn unescape(text: &str) -> String {
    percent_encoding::percent_decode_str(text)
        .decode_utf8_lossy()
        .into_owned()
}

/// The packed JSON in an f-puzzles or SudokuPad link.
fn packed_board(link: &str) -> Option<String> {
    let id = parameter(link, "load")
        .or_else(|| sudokupad_id(link))
        .unwrap_or_else(|| unescape(link));
    let payload = ["fpuzzles", "fpuz"]
        .iter()
        .find_map(|kind| id.strip_prefix(kind));
    payload
        .or(Some(&id[..])
            .filter(|id| id.starts_with("N4") || link.contains("f-puzzles.com/?load=")))
        .map(String::from)
}

fn sudokupad_id(link: &str) -> Option<String> {
    let (_, path) = link
        .split_once("sudokupad.app")
        .or_else(|| link.split_once("crackingthecryptic.com"))?;
    let path = ["/sudoku/", "/sudoku.html/", "/sudoku.html", "/"]
        .iter()
        .find_map(|start| path.strip_prefix(start))
        .unwrap_or(path);
    parameter(link, "puzzleid").or_else(|| path.split(['?', '&', '#']).next().map(unescape))
}
