//! SadMan's sections and SudoCue's headers.

use super::context::{Context, Found, one};
use super::grid;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{About, Record};

/// SudoCue's header letters, and the fields that they fill.
pub(crate) const HEADERS: [(char, &str); 3] = [('A', "author"), ('D', "title"), ('C', "comment")];

/// Takes comments, without their `#`, as SudoCue's headers if they all are.
pub(crate) fn read_headers(comments: &[String], about: &mut About) -> bool {
    let is_header =
        |comment: &String| comment.starts_with(['A', 'D', 'C', 'B', 'S', 'L', 'U', 'N', 'H', 'T']);
    // "#Difficult" alone is a word.
    let is_word = |comment: &String| comment[1..].starts_with(char::is_lowercase);
    if !comments.iter().all(is_header) || comments.iter().all(is_word) {
        return false;
    }
    for (letter, field) in HEADERS {
        about.offer(
            field,
            comments
                .iter()
                .find_map(|comment| comment.strip_prefix(letter))
                .unwrap_or_default(),
        );
    }
    true
}

fn section(line: &Line) -> Option<String> {
    let name = line.trimmed().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 3
        && name
            .chars()
            .all(|symbol| symbol.is_ascii_alphabetic() || symbol == ' '))
    .then(|| name.to_ascii_lowercase())
}

pub(crate) fn read(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    if section(line)? != "puzzle" {
        return None;
    }
    context.is_list = false;
    let mut record = grid::read_next(lines, context);
    loop {
        while lines.next_if(|line| line.trimmed().is_empty()).is_some() {}
        let Some(start) = lines.next_if(|line| section(line).is_some_and(|name| name != "puzzle"))
        else {
            return one(record.and_then(|record| context.keep_size(record)));
        };
        if section(&start).is_some_and(|name| name == "state") {
            let state = grid::read_next(lines, context);
            record = record
                .and_then(|record| with_state(record, &state?))
                .map_err(|error| error.on_line(start.number));
        } else {
            while lines.next_if(|line| section(line).is_none()).is_some() {}
            if let Ok(record) = &mut record {
                record
                    .warnings
                    .push(format!("the section {} is not read", start.trimmed()));
            }
        }
    }
}

fn with_state(record: Record, state: &Record) -> Result<Record, Error> {
    let position = record
        .position_or_new()
        .with_entries(&record.puzzle, state.puzzle.given_digits())?;
    let is_played = position != record.position_or_new();
    Ok(Record {
        position: is_played.then_some(position),
        ..record
    })
}
