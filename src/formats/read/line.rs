//! One puzzle on one line, with any id before it and any solution, rating or comment after it.

use itertools::Itertools;

use super::context::{Context, Found};
use super::prose::excerpt;
use super::{cells, frame, link, row, sequel, sukaku, table};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record};

/// No row of a single grid is this long.
const LONGER_THAN_A_ROW: usize = 26;
/// No row of a multi-grid of 9x9s has this many cells.
const WIDER_THAN_A_LAYOUT: usize = 50;
const SECOND_GRID: &str =
    "a second grid on this line is taken as a comment: put each puzzle on its own line";
const SEPARATORS: [char; 11] = [' ', '\t', ',', ';', ':', '|', '"', '\'', '=', '#', '`'];

/// Where a line has its puzzle.
enum Cells<'a> {
    /// Side by side, in one field among others.
    Run(&'a str),
    /// Spread over the line.
    Spread(Vec<&'a str>),
}

pub(crate) fn read(line: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let cells = find(&line.text, context)?;
    if starts_large_grid(&cells, lines, context) {
        return None;
    }
    // A bad first record would look the same, and its answer would be missing.
    let title = context
        .heading
        .unmarked_title()
        .filter(|_| !context.is_list)
        .map(excerpt);
    let record = record(line, cells, context).map(|mut record| {
        record.warnings.extend(title.map(|title| {
            format!("the text {title} above is taken as a title, and gets no answer")
        }));
        record
    });
    Some(vec![record])
}

/// Reads a line that nothing else can make sense of, so that it gets an answer of its own.
pub(crate) fn read_alone(line: &Line, context: &mut Context) -> Result<Record, Error> {
    let all = || {
        Cells::Spread(
            cells::characters(&line.text)
                .filter(|symbol| !symbol.starts_with(SEPARATORS))
                .collect(),
        )
    };
    let cells = find(&line.text, context).unwrap_or_else(all);
    let record = record(line, cells, context).map_err(|error| error.on_line(line.number))?;
    Ok(Record {
        line: line.number,
        ..record
    })
}

/// Whether the line is a whole puzzle, good or bad, and cannot be the row of a grid.
pub(crate) fn is_whole(text: &str, context: &Context) -> bool {
    let is_long = |cells: Cells| cells.len() > WIDER_THAN_A_LAYOUT;
    !context.is_told(Format::Grid) && find(text, context).is_some_and(is_long)
}

/// Whether the line is a small puzzle if it stands among its like.
pub(crate) fn is_small_puzzle(text: &str, context: &Context) -> bool {
    find(text, context).is_some_and(|cells| cells::side_of(cells.len()).is_some())
}

impl Cells<'_> {
    fn len(&self) -> usize {
        match self {
            Self::Run(text) => text.chars().count(),
            Self::Spread(tokens) => tokens.len(),
        }
    }
}

fn find<'a>(text: &'a str, context: &Context) -> Option<Cells<'a>> {
    if has_spaces_for_blanks(text, context) {
        let blank = |symbol: &'a str| if symbol == " " { "." } else { symbol };
        return Some(Cells::Spread(cells::characters(text).map(blank).collect()));
    }
    // Dashes may be the blanks of an empty puzzle, or of one that is a little off.
    let is_dashed_puzzle = text.trim().bytes().all(|byte| byte == b'-')
        && text.trim().len().abs_diff(81) <= if context.is_list { 3 } else { 0 };
    if row::is_border(text.trim()) {
        return is_dashed_puzzle.then_some(Cells::Run(text.trim()));
    }
    let longest_row = context
        .frames
        .iter()
        .filter(|frame| frame.size() <= 9)
        .map(frame::Frame::width)
        .max();
    let is_told = context.is_told(Format::Line) || context.is_told(Format::Sukaku);
    let is_run = |field: &&str| {
        let length = field.chars().count();
        if is_lost_number(field) {
            return true;
        }
        if let Some(longest_row) = longest_row {
            return (length > longest_row
                || context.frames.iter().any(|frame| frame.cells() == length))
                && resembles_cells(field, 25);
        }
        match cells::side_of(length) {
            _ if length >= LONGER_THAN_A_ROW => resembles_cells(field, length.isqrt().max(9)),
            Some(side) if field.chars().all(|symbol| cells::is_symbol(symbol, side)) => true,
            _ => {
                length >= 14
                    && (is_told || (context.is_list && context.size.is_some_and(|size| size <= 5)))
                    && resembles_cells(field, 9)
            }
        }
    };
    let runs = text
        .split(SEPARATORS)
        .filter(|field| field.len() > 4 && !is_rule(field) && field.matches('/').count() < 3)
        .filter(is_run);
    let spread = || spread(text, context).map(Cells::Spread);
    match runs.find_or_first(|field| field.len() >= LONGER_THAN_A_ROW || is_lost_number(field)) {
        Some(run) if cells::side_of(run.len()).is_none() && run.len() < WIDER_THAN_A_LAYOUT => {
            spread().or(Some(Cells::Run(run)))
        }
        Some(run) => Some(Cells::Run(run)),
        None => spread(),
    }
}

/// Exactly 81 digits and spaces, and not a row of spaced cells or of nine groups of marks.
fn has_spaces_for_blanks(text: &str, context: &Context) -> bool {
    let words = || text.split_whitespace();
    text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.matches(' ').count() >= 10
        && text.contains("  ")
        && context.frames.is_empty()
        && (context.is_list
            || context.is_told(Format::Line)
            || (words().count() > 4 && has_no_clash(text.as_bytes())))
}

fn has_no_clash(cells: &[u8]) -> bool {
    let houses = |cell: usize| {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
            .map(|house| (house, cells[cell]))
    };
    (0..81)
        .filter(|&cell| cells[cell] != b' ')
        .flat_map(houses)
        .all_unique()
}

/// A row of dashes or stars, unless it is exactly an empty 9x9.
fn is_rule(field: &str) -> bool {
    field.len() != 81
        && field.starts_with(['-', '_', '*', '+'])
        && field.bytes().all(|byte| b"-_*+".contains(&byte))
}

pub(crate) fn resembles_cells(field: &str, size: usize) -> bool {
    5 * field
        .chars()
        .filter(|&symbol| cells::is_symbol(symbol, size))
        .count()
        >= 4 * field.chars().count()
}

/// A puzzle that a spreadsheet has taken for a number.
fn is_lost_number(field: &str) -> bool {
    let parts = field.split_once("E+").or_else(|| field.split_once("e+"));
    parts.is_some_and(|(digits, exponent)| {
        digits.replace(',', ".").parse::<f64>().is_ok()
            && exponent.parse::<u16>().is_ok_and(|exponent| exponent >= 12)
    })
}

/// Cells with spaces or commas between them, or in groups of one length.
fn spread<'a>(text: &'a str, context: &Context) -> Option<Vec<&'a str>> {
    let text = text.split_once(" #").map_or(text, |(cells, _)| cells);
    if text.len() > crate::formats::limits::RECORD || !row::is_row(text) {
        return None;
    }
    let is_whole = |tokens: &Vec<&str>| match cells::side_of(tokens.len()) {
        _ if !context.frames.is_empty() => context
            .frames
            .iter()
            .any(|frame| frame.cells() == tokens.len()),
        _ if tokens.len() > WIDER_THAN_A_LAYOUT => true,
        Some(side) => !text.contains('|') && tokens.iter().all(|token| cells::is_cell(token, side)),
        None => false,
    };
    let words = text
        .split([' ', '\t', ',', ';', '|', '/'])
        .filter(|word| !word.is_empty())
        .collect_vec();
    // Uneven groups could be a puzzle one cell short and then a number.
    let are_groups = words.iter().map(|word| word.len()).all_equal()
        && text.contains(|symbol| symbol == '0' || cells::is_blank(symbol));
    let are_rows = words.len() > 4
        && words.iter().all(|word| word.len() == words.len())
        && !words.iter().all_equal();
    let grouped = (are_groups || are_rows).then(|| {
        words
            .iter()
            .flat_map(|word| cells::characters(word))
            .collect()
    });
    [
        row::delimited(text),
        grouped.filter(|cells: &Vec<&str>| {
            cells::side_of(cells.len()).is_some() || !context.frames.is_empty()
        }),
        Some(words),
    ]
    .into_iter()
    .flatten()
    .find(is_whole)
}

/// A line of 16 or 25 low digits is a small puzzle, unless the lines sent with it show that it
/// is the first row of a large one.
fn starts_large_grid(cells: &Cells, lines: &mut Source, context: &Context) -> bool {
    let width = cells.len();
    if ![16, 25].contains(&width)
        || context.is_told(Format::Line)
        || context.size.is_some_and(|size| size != width)
    {
        return false;
    }
    let is_large_row = |line: &&Line| {
        row::is_row(&line.text)
            && !row::is_border(line.trimmed())
            && !is_small_puzzle(&line.text, context)
    };
    context.size == Some(width)
        || lines
            .peek_at_hand(width - 1)
            .iter()
            .filter(is_large_row)
            .count()
            > width / 3
}

fn record(line: &Line, cells: Cells, context: &mut Context) -> Result<Record, Error> {
    context.is_list = true;
    let record = match cells {
        Cells::Spread(tokens) => {
            let mut record = cells::read(&tokens, &[line], context)?;
            account_for_tail(
                &mut record,
                line.text.split_once(" #").unwrap_or_default().1,
            );
            frame::with_layout_warning(record, &context.frames)
        }
        Cells::Run(run) => described(read_run(run, &[line], context)?, line, run, context),
    };
    context.keep_size(record)
}

/// Reads cells that stand side by side.
pub(crate) fn read_run(run: &str, lines: &[&Line], context: &Context) -> Result<Record, Error> {
    if is_lost_number(run) {
        return Err(Error::new(format!(
            "a spreadsheet turned this puzzle into the number {} and lost its digits: \
             go back to the original file, or import the column as text",
            run.trim()
        )));
    }
    if let Some(size) = sukaku::size_of(run, context) {
        return sukaku::read(run, size, context);
    }
    let length = run.chars().count();
    if context.is_told(Format::Sukaku) || (context.frames.is_empty() && length > 700) {
        return Err(Error::new(format!(
            "the line has {length} characters, not the 729 of a Sukaku or the 81 of a puzzle"
        )));
    }
    let mut frames = context.frames.iter();
    if frames.clone().all(|frame| frame.cells() != length)
        && let Some(frame) = frames.find(|frame| frame.area() == length)
    {
        let with_holes = cells::characters(run).collect_vec();
        return table::read_cells(
            with_holes
                .chunks(frame.width())
                .map(<[&str]>::to_vec)
                .collect(),
            context,
        );
    }
    cells::geometry(length, context)
        .map_err(|error| frame::with_layout_hint(error, length, &context.frames))?;
    let record = cells::read(&cells::characters(run).collect_vec(), lines, context)?;
    Ok(frame::with_layout_warning(record, &context.frames))
}

/// Reads a field of a table or a document, which may also be a whole grid or a link.
pub(crate) fn read_field(field: &str, context: &Context) -> Result<Record, Error> {
    if has_spaces_for_blanks(field, context) {
        return read_run(&field.replace(' ', "."), &[], context);
    }
    let field = Line::new(1, field.trim());
    let text = field.text.trim_matches([' ', '\'', '=', '"']);
    if text.is_empty() {
        return Err(Error::new("the puzzle's field is empty"));
    }
    if text
        .chars()
        .all(|symbol| symbol.is_alphanumeric() || cells::is_blank(symbol))
        && !text.contains('~')
        && !link::is_link(text)
        || is_lost_number(text)
    {
        return match resembles_cells(text, 25) || is_lost_number(text) {
            true => read_run(text, &[], context),
            false => Err(Error::new(format!("{} is not a puzzle", excerpt(text)))),
        };
    }
    context.read_inner(field.raw())
}

/// Keeps what stands before and after the puzzle.
fn described(mut record: Record, line: &Line, run: &str, context: &Context) -> Record {
    let (before, after) = line
        .raw()
        .split_once(run)
        .or_else(|| line.text.split_once(run))
        .unwrap_or_default();
    let (mut before, mut after) = (before.to_owned(), after.to_owned());
    for text in [&mut before, &mut after] {
        let grids = text
            .split(SEPARATORS)
            .filter(|field| field.len() == run.len());
        for grid in grids.take(4).map(String::from).collect_vec() {
            if let Some(whole) = with_grid(&record, &grid, context) {
                (record, *text) = (whole, text.replacen(&grid, "", 1));
            }
        }
    }
    let (before, after) = (
        before.trim_matches(SEPARATORS),
        after.trim_matches(SEPARATORS),
    );
    record
        .about
        .offer(if before.contains(' ') { "title" } else { "id" }, before);
    record.about.offer("comment", after);
    record.notice(before);
    account_for_tail(&mut record, after);
    if after
        .split(SEPARATORS)
        .any(|field| field.len() == run.len() && resembles_cells(field, record.puzzle.size()))
    {
        record.warn(SECOND_GRID);
    }
    record
}

/// The record with a second grid from its line, if that is its regions, solution or puzzle.
fn with_grid(record: &Record, grid: &str, context: &Context) -> Option<Record> {
    if let Some(shape) = sequel::regions_in(grid.as_bytes(), record.puzzle.shape()) {
        return record.clone().rebuilt(shape, &[]).ok();
    }
    let size = record.puzzle.size();
    let is_full = grid.chars().all(|symbol| {
        cells::is_symbol(symbol, size) && !cells::is_blank(symbol) && (symbol != '0' || size == 16)
    });
    // The first grid may be the solution or the regions of the second.
    let is_first_full = !record.puzzle.given_digits().contains(&0);
    let turned = is_first_full.then(|| sequel::joined(record, &read_run(grid, &[], context).ok()?));
    turned.flatten().or_else(|| {
        (is_full && record.solution.is_none()).then(|| Record {
            solution: Some(grid.into()),
            ..record.clone()
        })
    })
}

/// Reports a second puzzle or talk of rules in the words that follow a puzzle on its line.
pub(crate) fn account_for_tail(record: &mut Record, tail: &str) {
    record.notice_remark(tail);
    if has_long_run(tail)
        || tail
            .split_whitespace()
            .any(|word| link::is_link(word) && word.len() > 100)
    {
        record.warn(SECOND_GRID);
    }
}

/// Whether some field of the line looks like a whole puzzle of 6x6 or more.
pub(crate) fn has_long_run(text: &str) -> bool {
    text.split(SEPARATORS)
        .any(|field| field.len() >= 36 && resembles_cells(field, field.len().isqrt().max(9)))
}
