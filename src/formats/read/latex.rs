//! The logicpuzzle package's `\setrow`. The sudoku package's rows are an ordinary grid.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::table;
use crate::base::{Arrange, Error};
use crate::formats::Record;
use crate::formats::input::{Line, Source};

const COMMAND: &str = "\\setrow";

pub(crate) fn read(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    if !line.text.contains(COMMAND) {
        return None;
    }
    let belongs = |line: &Line| {
        line.text.contains(COMMAND) || line.trimmed().is_empty() || line.trimmed().starts_with('%')
    };
    let rest = std::iter::from_fn(|| lines.next_if(|line| belongs(line) && line.text.len() < 4096))
        .take(200)
        .collect_vec();
    let record = read_rows(std::iter::once(line).chain(&rest), context);
    one(record.and_then(|record| context.keep_size(record)))
}

fn read_rows<'a>(
    lines: impl Iterator<Item = &'a Line>,
    context: &Context,
) -> Result<Record, Error> {
    let mut rows: Vec<(usize, Vec<&str>)> = Vec::new();
    for line in lines {
        let code = line.text.split('%').next().unwrap_or_default();
        for command in code.split(COMMAND).skip(1).take(200) {
            let malformed = || Error::new("expected \\setrow{NUMBER}{CELLS}").on_line(line.number);
            rows.push(row(command).ok_or_else(malformed)?);
        }
    }
    // The top row has the highest number.
    rows.arrange_by_key(|&(number, _)| std::cmp::Reverse(number));
    if let Some((_, missing)) = rows
        .iter()
        .rev()
        .zip(1..)
        .find(|((number, _), expected)| number != expected)
    {
        return Err(Error::new(format!(
            "\\setrow must set each row once, and fails to at row {missing}"
        )));
    }
    table::read_cells(rows.into_iter().map(|(_, cells)| cells).collect(), context)
}

fn row(command: &str) -> Option<(usize, Vec<&str>)> {
    let (number, rest) = command.trim().strip_prefix('{')?.split_once('}')?;
    let rest = rest.trim().strip_prefix('{')?;
    let cells = rest.split('\\').next()?.trim().strip_suffix('}')?;
    Some((
        number.trim().parse().ok()?,
        cells
            .split(',')
            .take(256)
            .map(|cell| cell.trim_matches(['{', '}', ' ']))
            .collect(),
    ))
}
