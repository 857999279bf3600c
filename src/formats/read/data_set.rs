//! Tables with a header and one puzzle in each row.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::{line, prose};
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};

/// What data sets call the puzzle, the surest first.
pub(crate) const PUZZLE_NAMES: [&str; 14] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "problem",
    "mission",
    "sudoku",
    "grid",
    "board",
    "givens",
    "input",
    "value",
];
pub(crate) const SOLUTION_NAMES: [&str; 5] =
    ["solution", "solutions", "answer", "answers", "solved"];
/// The line breaks that one row's quoted fields may hold.
const MOST_BREAKS: usize = 100;

pub(crate) struct Columns {
    delimiter: u8,
    names: Vec<String>,
    puzzle: usize,
}

impl Columns {
    fn of(header: &str) -> Option<Self> {
        if header.len() > 4096
            || line::has_long_run(header)
            || prose::is_comment(header.trim()) && !header.starts_with("#,")
            || header.starts_with(['{', '['])
        {
            return None;
        }
        b",;\t|"
            .iter()
            .filter(|&&delimiter| header.as_bytes().contains(&delimiter))
            .find_map(|&delimiter| {
                let names = fields(header, delimiter)
                    .iter()
                    .map(|name| name.trim().to_lowercase())
                    .collect_vec();
                let puzzle = PUZZLE_NAMES
                    .iter()
                    .find_map(|known| names.iter().position(|name| name == known))?;
                Some(Self {
                    delimiter,
                    names,
                    puzzle,
                })
            })
    }

    pub(crate) fn starts_with_puzzle_and_comma(&self) -> bool {
        self.puzzle == 0
            && self.delimiter == b','
            && !self.names.iter().any(|name| name == "entries")
    }

    fn record(&self, fields: &[String], context: &Context) -> Result<Record, Error> {
        let name = &self.names[self.puzzle];
        let missing = || Error::new(format!("the row ends before the column {name:?}"));
        let mut record = line::read_field(fields.get(self.puzzle).ok_or_else(missing)?, context)?;
        for (name, field) in self
            .names
            .iter()
            .zip(fields)
            .filter(|(_, field)| !field.trim().is_empty())
        {
            let text = unguard(field.trim());
            if SOLUTION_NAMES.contains(&name.as_str()) {
                record.solution = Some(Line::new(1, text).text);
            } else if name == "entries" {
                record = record.with_entries(text)?;
            } else {
                record
                    .about
                    .offer(if name.is_empty() { "id" } else { name }, text);
            }
        }
        Ok(record)
    }
}

/// One row of CSV, without its line break. An apostrophe keeps a field text where a spreadsheet
/// would run it as a formula, or change it as a number or a date.
pub(crate) fn csv_row<'a>(fields: impl IntoIterator<Item = &'a str>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Other control characters would make the file binary.
    let is_binary = |symbol: char| symbol.is_control() && !"\t\r\n".contains(symbol);
    let guarded = fields
        .into_iter()
        .map(|text| text.replace(is_binary, " "))
        .map(|text| format!("{}{text}", if needs_guard(&text) { "'" } else { "" }));
    writer.write_record(guarded).expect("memory takes any text");
    let mut row = writer.into_inner().expect("memory takes any text");
    row.pop();
    String::from_utf8_lossy(&row).into_owned()
}

fn needs_guard(text: &str) -> bool {
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || text
            .trim_start()
            .starts_with(['=', '+', '-', '@', '\'', '＝', '＋', '－', '＠']);
    let is_changed = text
        .trim()
        .parse::<f64>()
        .is_ok_and(|number| text.len() > 11 || number.to_string() != text);
    let is_date = text.contains(['-', '/', ':']) && !text.contains(char::is_alphabetic);
    is_formula || is_changed || is_date
}

/// The text without the apostrophe or the formula that keeps it text in a spreadsheet.
fn unguard(field: &str) -> &str {
    let formula = field
        .strip_prefix("=\"")
        .and_then(|text| text.strip_suffix('"'));
    formula
        .or(field.strip_prefix('\'').filter(|text| needs_guard(text)))
        .unwrap_or(field)
}

fn fields(row: &str, delimiter: u8) -> Vec<String> {
    if !row.contains('"') {
        return row
            .splitn(1024, char::from(delimiter))
            .map(String::from)
            .collect();
    }
    // The csv crate opens a quoted field only right after the delimiter.
    let mut parts = row.split('"').collect_vec();
    for outside in parts
        .iter_mut()
        .step_by(2)
        .filter(|part| part.trim_end_matches(' ').ends_with(char::from(delimiter)))
    {
        *outside = outside.trim_end_matches(' ');
    }
    let row = parts.join("\"");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(row.trim_start_matches(' ').as_bytes());
    let record = reader
        .records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default();
    record.iter().take(1024).map(String::from).collect()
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
    if let Some(columns) = Columns::of(&line.text).filter(|_| !is_title(lines, context)) {
        context.columns = Some(columns);
        context.heading.take();
        return Some(Vec::new());
    }
    let columns = context.columns.as_ref()?;
    let is_comment = prose::is_comment(line.trimmed()) && !line::has_long_run(&line.text);
    if is_comment
        || (columns.puzzle == 0 && line.text.starts_with('#'))
        || prose::is_statistics(line.trimmed())
        || super::grid::is_border(line.trimmed()) && line.trimmed().len() != 81
    {
        return Some(Vec::new());
    }
    let row = whole_row(line, lines);
    if row.len() > crate::formats::limits::RECORD {
        return one(Err(crate::formats::limits::exceeded(
            "the row",
            crate::formats::limits::RECORD,
        )));
    }
    let has_delimiter = row.as_bytes().contains(&columns.delimiter);
    let fields = fields(
        if has_delimiter { &row } else { &line.text },
        columns.delimiter,
    );
    if fields.iter().all(|field| field.trim().is_empty()) {
        return Some(Vec::new());
    }
    let record = columns.record(&fields, context);
    context.is_list = true;
    one(record.and_then(|record| context.keep_size(record)))
}

/// "Sudoku, easy" above a grid is a title and not a header.
fn is_title(lines: &mut Source, context: &Context) -> bool {
    let below = lines.peek_at_hand(4);
    let is_grid_row = |line: &&Line| {
        super::grid::is_row(&line.text)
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
        && bytes < crate::formats::limits::RECORD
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
