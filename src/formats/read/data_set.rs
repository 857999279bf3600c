//! Tables with a header and one puzzle in each row.

use itertools::Itertools;

use super::columns::{Columns, fields};
use super::context::{Context, Found, one};
use super::guard::unguard;
use super::keys::{self, Item};
use super::{line, prose, row};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Record, limits};

/// The line breaks that one row's quoted fields may hold.
const MOST_BREAKS: usize = 100;

fn header(text: &str) -> Option<Columns> {
    let is_other = text.len() > 4096
        || line::has_long_run(text)
        || prose::is_comment(text.trim()) && !text.starts_with("#,")
        || text.starts_with(['{', '[']);
    if is_other { None } else { Columns::of(text) }
}

fn record(columns: &Columns, fields: &[String], context: &Context) -> Result<Record, Error> {
    let (index, name) = &columns.puzzle;
    let missing = || Error::new(format!("the row ends before the column {name:?}"));
    let mut record = line::read_field(fields.get(*index).ok_or_else(missing)?, context)?;
    for (role, index, name) in &columns.others {
        let value = &fields.get(*index).map(|field| unguard(field.trim())).into();
        record = Item {
            noun: "column",
            name,
            role: *role,
            value,
        }
        .account(record)?;
    }
    let mut spare = fields.iter().skip(columns.others.len() + 1);
    spare.try_fold(record, |record, field| {
        keys::account(record, "field", "beyond the header", &field.trim().into())
    })
}

pub(crate) fn read(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    if line
        .trimmed()
        .trim_matches('"')
        .get(..4)
        .is_some_and(|start| start.eq_ignore_ascii_case("sep="))
    {
        return Some(Vec::new());
    }
    if let Some(columns) = header(&line.text).filter(|_| !is_title(lines, context)) {
        context.columns = Some(columns);
        context.header_line = line.number;
        context.heading.drop_title();
        return Some(Vec::new());
    }
    let columns = context.columns.as_ref()?;
    let is_comment = prose::is_comment(line.trimmed()) && !line::has_long_run(&line.text);
    if is_comment
        || (columns.puzzle.0 == 0 && line.text.starts_with('#'))
        || prose::is_statistics(line.trimmed())
        || row::is_border(line.trimmed()) && line.trimmed().len() != 81
    {
        context.heading.listen(line.raw());
        return Some(Vec::new());
    }
    let row = whole_row(line, lines);
    if row.len() > limits::RECORD {
        return one(Err(limits::exceeded("the row", limits::RECORD)));
    }
    let has_delimiter = row.as_bytes().contains(&columns.delimiter);
    let fields = fields(
        if has_delimiter { &row } else { &line.text },
        columns.delimiter,
    );
    if fields.iter().all(|field| field.trim().is_empty()) {
        return Some(Vec::new());
    }
    let record = record(columns, &fields, context);
    context.is_list = true;
    one(record.and_then(|record| context.keep_size(record)))
}

/// "Sudoku, easy" above a grid is a title and not a header.
fn is_title(lines: &mut Source, context: &Context) -> bool {
    let below = lines.peek_at_hand(4);
    let is_grid_row = |line: &&Line| {
        row::is_row(&line.text)
            && !line::has_long_run(&line.text)
            && line.text.contains(|symbol: char| symbol.is_ascii_digit())
    };
    let is_short = |line: &&Line| {
        !line
            .text
            .split([',', ';', '\t', '"'])
            .any(|field| field.trim().len() >= 16 && !field.trim().contains(' '))
    };
    context.options.format.is_none()
        && below.iter().filter(is_grid_row).filter(is_short).count() >= 2
}

/// The line with those that an open quote joins to it. A quote that is never closed joins none.
fn whole_row(line: &Line, lines: &mut Source) -> String {
    let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
    let opens_field = line.text.starts_with('"')
        || [",\"", ";\"", "\t\""]
            .iter()
            .any(|start| line.text.contains(start));
    let mut more = Vec::new();
    let mut bytes = line.text.len();
    while opens_field
        && is_odd(&line.text)
        && more.len() < MOST_BREAKS
        && bytes < limits::RECORD
        && let Some(next) = lines.next()
    {
        let closes = is_odd(&next.text);
        let is_next_row = line::has_long_run(next.text.split('"').next().unwrap_or_default());
        bytes += next.text.len();
        more.push(next);
        if is_next_row {
            break;
        }
        if closes {
            return std::iter::once(line).chain(&more).map(Line::raw).join("\n");
        }
    }
    lines.put_back(more);
    line.raw().into()
}
