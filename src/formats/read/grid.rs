//! One row on each line: bare, spaced or framed, from a spreadsheet, Markdown or LaTeX, with
//! digits or pencil marks.
//!
//! Rows are gathered up to a blank line or other text and only then counted, so that a row too
//! many is an error and not the start of the next puzzle.

use std::collections::HashMap;

use itertools::Itertools;

use super::context::{Context, Found, one};
pub(crate) use super::frame::Frame;
pub(crate) use super::row::{is_border, is_row};
use super::table::{Table, read_rows};
use super::{line, prose, row, sequel, simple_sudoku};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Record, limits};
use crate::puzzle::{Puzzle, Shape};

pub(crate) fn read(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    if let Some(rows) = row::split_at_slashes(line) {
        let record = read_rows(&rows, context).and_then(|record| context.keep_size(record));
        context.is_list = true;
        return Some(vec![record]);
    }
    if !is_row(&line.text) {
        return read_letter_map(line, lines, context);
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
    context.are_loose = true;
    let sized = |record: Result<Record, Error>| {
        let line = record.as_ref().map_or(1, |record| record.line);
        context
            .keep_size(record?)
            .map_err(|error| error.on_line(line))
    };
    let mut records = grids.into_iter().map(sized).collect_vec();
    let last = records.pop()?;
    records.push(simple_sudoku::with_moves(last, lines));
    Some(records)
}

/// Rows of letters that draw regions, as a grid with a number for each letter.
fn read_letter_map(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let letters = |line: &Line| {
        line.text
            .bytes()
            .filter(|byte| !b" \t,;|".contains(byte))
            .take(26)
            .collect_vec()
    };
    let size = letters(first).len();
    if !limits::SIZES.contains(&size) || !letters(first).iter().all(u8::is_ascii_alphabetic) {
        return None;
    }
    let labels = std::iter::once(first)
        .chain(&lines.peek_at_hand(size - 1))
        .flat_map(letters)
        .collect_vec();
    sequel::regions_in(&labels, &Shape::square(size))?;
    (1..size).for_each(|_| drop(lines.next()));
    let numbers: HashMap<&u8, u8> = labels.iter().unique().zip(1..).collect();
    (context.is_list, context.are_loose) = (false, true);
    one(
        Puzzle::from_digits(&labels.iter().map(|label| numbers[label]).collect_vec())
            .map(Record::from),
    )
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

/// The rows from `first` on, over blank lines for as long as they still fit into one grid.
fn gather(first: Line, lines: &mut Source, context: &Context) -> Vec<Line> {
    let mut rows = paragraph(first, lines, context);
    for _ in 0..2 * *limits::SIZES.end() {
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
    is_row
        && !prose::is_comment(text.trim())
        && !simple_sudoku::is_move(line)
        && !line::is_whole(text, context)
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
