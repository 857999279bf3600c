//! One row on each line: bare, spaced or framed, from a spreadsheet, Markdown or LaTeX, with
//! digits or pencil marks.
//!
//! Rows are gathered up to a blank line or other text and only then counted, so that a row too
//! many is an error and not the start of the next puzzle.

mod frame;
mod row;
mod table;

use itertools::Itertools;

pub(crate) use frame::{Frame, with_layout_hint, with_layout_warning};
pub(crate) use row::{delimited, is_border, is_row};
use table::Table;

use super::context::{Context, Found};
use super::{cells, line, prose};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Record, limits};

pub(crate) fn read(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    if let Some(rows) = row::split_at_slashes(line) {
        let record = read_rows(&rows, context).and_then(|record| context.keep_size(record));
        context.is_list = true;
        return Some(vec![record]);
    }
    if !is_row(&line.text) {
        return None;
    }
    // A program that sends a damaged line in a list waits for the answer.
    let may_go_on = !context.is_list
        || lines.has_more_at_hand()
        || Some(Table::of(std::slice::from_ref(line), context).width()) == context.size;
    let rows = if may_go_on {
        gather(line.clone(), lines, context)
    } else {
        vec![line.clone()]
    };
    if rows.iter().all(|line| row::is_empty(&line.text)) {
        return Some(Vec::new());
    }
    let table = Table::of(&rows, context);
    if is_damaged_list(&rows, &table, context) {
        let lines = rows.iter().filter(|line| !row::is_empty(&line.text));
        return Some(lines.map(|line| line::read_alone(line, context)).collect());
    }
    let grids = table.records(context).collect_vec();
    context.is_list = false;
    let mut records = Vec::new();
    for record in grids {
        let last = context.last_grid.take();
        let solves_last = |record: &Record| {
            let digits = record.puzzle.given_digits();
            last.is_some_and(|last| last.given_digits().contains(&0) && last.is_solved_by(digits))
        };
        if !record.as_ref().is_ok_and(solves_last) {
            context.last_grid = record.as_ref().ok().map(|record| record.puzzle.clone());
            records.push(record.and_then(|record| {
                let line = record.line;
                context
                    .keep_size(record)
                    .map_err(|error| error.on_line(line))
            }));
        }
    }
    Some(records)
}

/// Reads the grid that comes next in another format's file.
pub(crate) fn read_next(lines: &mut Source, context: &Context) -> Result<Record, Error> {
    while lines
        .next_if(|line| {
            line.trimmed().is_empty()
                || prose::is_comment(line.trimmed())
                || is_border(line.trimmed()) && !is_row(&line.text)
        })
        .is_some()
    {}
    let first = lines
        .next_if(|line| is_row(&line.text))
        .ok_or_else(|| Error::new("no grid follows"))?;
    if line::is_whole(&first.text, context) {
        return line::read_field(first.trimmed(), context)
            .map_err(|error| error.on_line(first.number));
    }
    read_rows(&gather(first, lines, context), context)
}

/// Reads one grid that stands in rows, or on one line.
pub(crate) fn read_block(rows: &[Line], context: &Context) -> Result<Record, Error> {
    match rows {
        [] => Err(Error::new("no grid follows")),
        [only] => match row::split_at_slashes(only) {
            Some(rows) => read_rows(&rows, context),
            None => line::read_run(&only.text.replace([' ', '\t', '|'], ""), &[], context),
        },
        _ => read_rows(rows, context),
    }
}

/// Reads rows that are exactly one grid.
pub(crate) fn read_rows(rows: &[Line], context: &Context) -> Result<Record, Error> {
    Table::of(rows, context).only_record(context)
}

/// Reads rows whose cells another format has already told apart.
pub(crate) fn read_cells(rows: Vec<Vec<&str>>, context: &Context) -> Result<Record, Error> {
    Table::of_cells(rows, context).only_record(context)
}

/// The rows from `first` on, over blank lines for as long as they still fit into one grid.
fn gather(first: Line, lines: &mut Source, context: &Context) -> Vec<Line> {
    let mut rows = paragraph(first, lines, context);
    for _ in 0..2 * *cells::SIZES.end() {
        if !Table::of(&rows, context).is_short() {
            break;
        }
        while lines
            .next_if(|line| {
                row::is_gap(&line.text)
                    || (prose::is_comment(line.trimmed()) && !line.text.starts_with('%'))
            })
            .is_some()
        {}
        let Some(next) = lines.next_if(|line| continues(line, rows.last(), context)) else {
            break;
        };
        let before = rows.len();
        rows.extend(paragraph(next, lines, context));
        let joined = Table::of(&rows, context);
        if joined.is_long() && !rows[..before].iter().all(|line| row::is_empty(&line.text)) {
            lines.put_back(rows.split_off(before));
            break;
        }
    }
    rows
}

/// The rows from `first` up to a blank line, other text, or the end of one frame and the start of the next.
fn paragraph(first: Line, lines: &mut Source, context: &Context) -> Vec<Line> {
    let mut bytes = first.text.len();
    let mut rows = vec![first];
    let mut borders = 0;
    while borders < 2 && !(bytes > limits::ROWS && ends_with_grid(&rows, bytes, context)) {
        let is_frame = |line: &Line| is_border(line.trimmed()) && !is_row(&line.text);
        let Some(line) =
            lines.next_if(|line| is_frame(line) || continues(line, rows.last(), context))
        else {
            break;
        };
        if is_frame(&line) {
            borders += 1;
        } else {
            borders = 0;
            bytes += line.text.len();
            rows.push(line);
        }
    }
    rows
}

/// Whether a very long run of rows can be cut here.
fn ends_with_grid(rows: &[Line], bytes: usize, context: &Context) -> bool {
    let height = || Table::of(&rows[..rows.len().min(50)], context).height();
    bytes > 2 * limits::ROWS || rows.len().is_multiple_of(height())
}

fn continues(line: &Line, last: Option<&Line>, context: &Context) -> bool {
    let text = &line.text;
    let is_row = is_row(text) || last.is_some_and(|last| row::is_damaged(text, &last.text));
    is_row && !prose::is_comment(text.trim()) && !line::is_whole(text, context)
}

/// Whether rows that make no grid are rather one-line puzzles, each owed its own answer.
fn is_damaged_list(rows: &[Line], table: &Table, context: &Context) -> bool {
    let puzzles = rows
        .iter()
        .filter(|line| line::is_small_puzzle(&line.text, context))
        .count();
    let is_told = context
        .options
        .format
        .is_some_and(|format| format != crate::formats::Format::Csv);
    !is_told
        && !table.is_sound()
        && (3 * puzzles >= rows.len() || rows.len() == 1 || (context.is_list && rows.len() < 4))
}
