//! SadMan's sections. SudoCue's headers are comments, which `heading` reads.

use super::context::{Context, Found, one};
use super::{grid, keys};
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};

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
            let body = std::iter::from_fn(|| lines.next_if(|line| section(line).is_none()));
            let body = body.map(|line| line.text).collect::<Vec<_>>().join("\n");
            let name = start.trimmed().trim_matches(['[', ']']);
            record = record.and_then(|mut record| {
                if name.to_ascii_lowercase().starts_with("colo") {
                    record.warn(format!("the section {name:?} is not read"));
                    return Ok(record);
                }
                keys::account(record, "section", name, &body.into())
                    .map_err(|error| error.on_line(start.number))
            });
        }
    }
}

fn with_state(record: Record, state: &Record) -> Result<Record, Error> {
    let marks = record.marks();
    record.with_play(state.puzzle.given_digits(), &marks)
}
