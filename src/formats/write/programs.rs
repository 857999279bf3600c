//! The formats of spreadsheets and other programs.

use itertools::Itertools;
use serde::Serialize;

use super::{Parts, one_line};
use crate::base::Error;
use crate::formats::read::guard::csv_row;
use crate::formats::read::{heading, stored};
use crate::formats::{About, Record};
use crate::puzzle::{Digits, Position, Puzzle};

pub(super) const CSV_HEADER: &str = "puzzle,entries,solution,id,title,author,comment\n";
/// The app lists folders, so all games of a file share one.
pub(super) const OPENSUDOKU_OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
    <opensudoku version=\"2\">\n<folder name=\"ninefold\" created=\"0\">\n";

pub(super) fn csv(parts: &mut Parts) -> Result<String, Error> {
    let entries = parts
        .entries
        .take()
        .map(|entries| parts.puzzle.geometry().grid(entries).to_string());
    let puzzle = parts.puzzle.to_string();
    let fields = [
        Some(puzzle.as_str()),
        entries.as_deref(),
        parts.solution.as_deref(),
    ]
    .into_iter()
    .chain(parts.about.fields());
    Ok(csv_row(fields.map(Option::unwrap_or_default)) + "\n")
}

pub(super) fn json(parts: &mut Parts) -> Result<String, Error> {
    #[derive(Serialize)]
    struct Stored<'a> {
        version: u32,
        #[serde(flatten)]
        about: &'a About,
        puzzle: String,
        definition: &'a Puzzle,
        position: Option<Position>,
        #[serde(skip_serializing_if = "Option::is_none")]
        corner_marks: Option<Vec<Vec<u8>>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<&'a str>,
    }
    parts.allowed = None;
    let filled = parts.take_filled();
    let marks = parts
        .marks
        .take()
        .unwrap_or_else(|| vec![Digits::NONE; filled.len()]);
    let list = |digits: Digits| digits.iter().collect();
    let stored = Stored {
        corner_marks: (parts.corner_marks.take())
            .map(|marks| marks.into_iter().map(list).collect()),
        version: stored::VERSION,
        about: &parts.about,
        puzzle: parts.puzzle.to_string(),
        definition: &parts.puzzle,
        position: Record::game(parts.puzzle.clone(), &filled, &marks)?.position,
        solution: parts.solution.as_deref(),
    };
    Ok(serde_json::to_string(&stored).expect("it has string keys") + "\n")
}

pub(super) fn sdk(parts: &mut Parts) -> Result<String, Error> {
    let geometry = parts.puzzle.geometry().clone();
    let rows = |digits: &[u8]| {
        digits
            .chunks(9)
            .map(|row| format!("{}\n", geometry.grid(row.to_vec())))
            .join("")
    };
    let header = |(letter, field): &(char, &str)| {
        let text = one_line(parts.about.field(field)?.as_deref()?);
        // The space keeps a lone "#Dog" from passing for a word.
        Some(format!(
            "#{letter}{}{text}\n",
            if text.starts_with(char::is_lowercase) {
                " "
            } else {
                ""
            }
        ))
    };
    let headers = heading::SUDOCUE.iter().filter_map(header).join("");
    Ok(match parts.entries.is_some() {
        true => format!(
            "{headers}[Puzzle]\n{}[State]\n{}",
            rows(parts.puzzle.clone().given_digits()),
            rows(&parts.take_filled())
        ),
        false => headers + &rows(parts.givens()),
    })
}

/// Each cell's given, its given or entry, and its marks.
fn take_states(parts: &mut Parts) -> Vec<(u8, u8, Digits)> {
    let marks = parts.marks.take().unwrap_or_else(|| vec![Digits::NONE; 81]);
    let filled = parts.take_filled();
    itertools::izip!(parts.givens().iter().copied(), filled, marks).collect()
}

pub(super) fn opensudoku(parts: &mut Parts) -> Result<String, Error> {
    let cell = |(given, digit, marks): (u8, u8, Digits)| {
        format!("{digit}|{}|{}|", marks.0, u8::from(given == 0))
    };
    // To the app, 0 is a game in progress and 1 is one not yet started.
    let state = u8::from(parts.entries.is_none() && parts.marks.is_none());
    let data = take_states(parts).into_iter().map(cell).join("");
    let escaped = |text: &Option<String>| {
        let text =
            one_line(text.as_deref().unwrap_or_default()).replace(['\u{fffe}', '\u{ffff}'], "");
        text.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;")
    };
    // The app shows a game's note, and skips its name.
    let (name, comment) = (escaped(&parts.about.title), escaped(&parts.about.comment));
    let note = [&name, &comment]
        .into_iter()
        .filter(|text| !text.is_empty())
        .join("&#10;");
    Ok(format!(
        "<game created=\"0\" state=\"{state}\" time=\"0\" last_played=\"0\" \
         data=\"version: 2&#10;{data}\" note=\"{note}\" name=\"{name}\" />\n"
    ))
}

pub(super) fn sudokuwiki(parts: &mut Parts) -> Result<String, Error> {
    let code = |state: (u8, u8, Digits)| match state {
        (0, 0, Digits::NONE) => 0,
        (0, 0, marks) => marks.0 + 18,
        (0, entry, _) => u32::from(entry) + 9,
        (given, ..) => given.into(),
    };
    let pair = |code: u32| {
        [code / 36, code % 36]
            .into_iter()
            .filter_map(|digit| char::from_digit(digit, 36))
    };
    let board = match parts.entries.is_some() || parts.marks.is_some() {
        true => "S9B"
            .chars()
            .chain(take_states(parts).into_iter().map(code).flat_map(pair))
            .collect(),
        false => parts.givens().iter().join(""),
    };
    Ok(format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd={board}\n"
    ))
}
