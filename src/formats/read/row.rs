//! Tells rows from borders and prose, and splits a row into cells in each of the usual ways.

use itertools::Itertools;

use super::cells::{self, characters};
use super::prose;
use crate::formats::input::Line;

const DELIMITERS: [char; 4] = ['\t', ',', ';', '&'];
const BARS: [char; 2] = ['|', '!'];
/// Far more than the pencil marks of the widest grid take.
const LONGEST: usize = 16 << 10;

/// One way to find the cells of a row.
pub(super) type Split = fn(&str) -> Option<Vec<&str>>;
/// The first that fits the most rows wins.
pub(super) const SPLITS: [Split; 5] = [delimited, between_bars, words, symbols, by_position];

fn is_separator(symbol: char) -> bool {
    symbol == ' '
        || symbol == '"'
        || symbol == '\''
        || symbol == ':'
        || DELIMITERS.contains(&symbol)
        || BARS.contains(&symbol)
}

/// The row without what LaTeX or a programming language puts around it.
pub(super) fn unwrap(text: &str) -> &str {
    let text = text.split_once("\\\\").map_or(text, |(row, _)| row);
    let trimmed = text.trim();
    let list = trimmed
        .trim_end_matches([',', ';'])
        .strip_prefix(['[', '{', '('])
        .and_then(|rest| rest.strip_suffix([']', '}', ')']));
    let latex = trimmed
        .strip_suffix('.')
        .filter(|row| row.starts_with('|') && row.ends_with('|'));
    list.or(latex).unwrap_or(text)
}

/// A line of a frame. If it is also a row, only the other rows can tell which.
pub(crate) fn is_border(text: &str) -> bool {
    let is_ruled = || {
        ["--", "=", "+", ":-", "- -"]
            .iter()
            .any(|rule| text.contains(rule))
    };
    let is_drawn = text
        .bytes()
        .all(|byte| b"-=+|!*.:', \t#\\/".contains(&byte));
    (is_drawn && is_ruled()) || text.starts_with("\\hline") || text.starts_with("\\cline")
}

/// A line that parts two bands or two grids.
pub(super) fn is_gap(text: &str) -> bool {
    (text.trim().is_empty() || is_border(text.trim())) && !is_row(text)
}

/// Nothing but delimiters: a spreadsheet's empty row, in the grid or around it.
pub(super) fn is_empty(text: &str) -> bool {
    text.chars().all(is_separator) || is_border(text.trim())
}

pub(crate) fn is_row(text: &str) -> bool {
    let text = unwrap(text);
    if text.len() > LONGEST || is_date(text.trim()) {
        return false;
    }
    if is_border(text.trim()) {
        return text.contains('-')
            && text
                .chars()
                .all(|symbol| symbol == '-' || (is_separator(symbol) && !"':".contains(symbol)));
    }
    let is_short =
        |field: &&str| field.len() <= 2 || label(field).is_some() || prose::is_sheet_error(field);
    // One long field beside digits is a bad cell; alone it is a title.
    let is_fielded = |fields: Vec<&str>| {
        let (short, long): (Vec<&str>, Vec<&str>) = fields.into_iter().partition(is_short);
        let has_digit = short.iter().any(|field| field.parse::<u8>().is_ok());
        match long[..] {
            [] => short.len() >= 4,
            [bad] => short.len() >= 8 && has_digit && bad.len() < 16,
            _ => false,
        }
    };
    if delimited(text).is_some_and(is_fielded) || between_bars(text).is_some_and(is_fielded) {
        return true;
    }
    if text.matches(BARS).count() >= 2
        && text.len() > 8
        && text
            .chars()
            .all(|symbol| is_separator(symbol) || cells::is_symbol(symbol, 25))
    {
        return true;
    }
    let symbols = text
        .chars()
        .filter(|&symbol| !is_separator(symbol))
        .collect_vec();
    let basic = symbols
        .iter()
        .filter(|&&symbol| cells::is_basic(symbol))
        .count();
    let is_one_case = !symbols.iter().any(char::is_ascii_uppercase)
        || !symbols.iter().any(char::is_ascii_lowercase);
    let is_large = symbols.len() >= 10
        && basic > 0
        && is_one_case
        && symbols.iter().all(|&symbol| cells::is_symbol(symbol, 25));
    let is_game = text
        .split_whitespace()
        .filter(|word| cells::is_cell(word, 9))
        .count()
        >= 9;
    is_large
        || is_game
        || (symbols.len() >= 4 && 10 * basic >= 7 * symbols.len() && !has_word(text))
}

/// A row with several bad characters, which only its likeness to the row above gives away.
pub(super) fn is_damaged(text: &str, above: &str) -> bool {
    let fitting = text
        .chars()
        .filter(|&symbol| is_separator(symbol) || cells::is_basic(symbol))
        .count();
    let is_alike = text.len().abs_diff(above.len()) <= 2
        && 2 * fitting > text.len()
        && !text.trim().is_empty();
    let is_cut = !text.trim().is_empty()
        && text.trim().chars().all(cells::is_basic)
        && text.contains('.')
        && !text.trim().ends_with('.');
    (is_alike || is_cut) && !has_word(text) && !is_border(text.trim())
}

fn has_word(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic() || cells::is_blank(symbol))
        .any(|word| word.len() >= 3)
}

fn is_date(text: &str) -> bool {
    let parts = text
        .split(['-', '/', '.'])
        .map(|part| part.parse::<u16>().ok().map(|_| part.len()))
        .collect::<Option<Vec<_>>>();
    matches!(parts.as_deref(), Some([4, 2, 2] | [2, 2, 4]))
}

/// The number that a row's or column's label stands for: `3`, `C`, `r3`, `Col 3`.
pub(super) fn label(text: &str) -> Option<usize> {
    let text = text.trim_matches(['*', ':', '.', ')']).to_ascii_lowercase();
    if let &[letter @ b'a'..=b'z'] = text.as_bytes() {
        return Some(usize::from(letter - b'a') + 1);
    }
    let number = text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let word = &text[..text.len() - number.len()];
    ["", "r", "c", "row", "col", "column"]
        .contains(&word)
        .then(|| number.trim_matches([' ', '_']).parse().ok())?
}

/// A grid on one line, with a slash for each line break.
pub(super) fn split_at_slashes(line: &Line) -> Option<Vec<Line>> {
    let rows = line.trimmed().trim_end_matches('/').split('/');
    let is_grid = (4..=255).contains(&rows.clone().count()) && rows.clone().all(is_row);
    is_grid.then(|| rows.map(|row| Line::new(line.number, row)).collect())
}

fn bare(field: &str) -> &str {
    let field = field.trim_matches([' ', '\t', '"', '\'']);
    field
        .strip_prefix("**")
        .and_then(|bold| bold.strip_suffix("**"))
        .unwrap_or(field)
}

/// A field for each cell, empty for a blank.
pub(crate) fn delimited(text: &str) -> Option<Vec<&str>> {
    let delimiter = DELIMITERS
        .into_iter()
        .max_by_key(|&delimiter| text.matches(delimiter).count())?;
    text.contains(delimiter)
        .then(|| text.split(delimiter).map(bare).collect())
}

fn segments(text: &str) -> Option<impl Iterator<Item = &str>> {
    let inner = text.trim_start().strip_prefix(BARS).unwrap_or(text);
    let inner = inner.trim_end().strip_suffix(BARS).unwrap_or(inner);
    text.contains(BARS)
        .then(|| inner.split(BARS).filter(|segment| !segment.is_empty()))
}

/// A bar between any two cells.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    let inner = text.trim().strip_prefix(BARS)?.strip_suffix(BARS);
    match inner.filter(|inner| !inner.contains(' ')) {
        Some(tight) => Some(tight.split(BARS).collect()),
        None => Some(
            segments(text)?
                .flat_map(|segment| segment.split(':'))
                .map(bare)
                .collect(),
        ),
    }
}

fn words(text: &str) -> Option<Vec<&str>> {
    Some(
        text.split(is_separator)
            .filter(|word| !word.is_empty())
            .collect(),
    )
}

fn symbols(text: &str) -> Option<Vec<&str>> {
    Some(
        characters(text)
            .filter(|symbol| !symbol.starts_with(is_separator))
            .collect(),
    )
}

/// Boxes between bars with a space for a blank, so that a cell is known by its column.
fn by_position(text: &str) -> Option<Vec<&str>> {
    let segments = segments(text).filter(|_| text.is_ascii())?.collect_vec();
    let mut cells = Vec::new();
    for segment in &segments {
        let fits = |&(lead, step): &(usize, usize)| {
            let count = segment.len().saturating_sub(lead) / step;
            let is_box = count >= segments.len()
                && count <= segments.len() + 3
                && lead + count * step == segment.len();
            let pieces = (0..count).map(move |index| segment[lead + index * step..][..step].trim());
            let is_padded = lead == 0 || (segment.starts_with(' ') && segment.ends_with(' '));
            (is_box
                && is_padded
                && pieces
                    .clone()
                    .all(|piece| piece.len() < step.max(2) && !piece.contains(' ')))
            .then_some(pieces)
        };
        cells.extend(
            [(1, 2), (0, 3), (1, 3), (0, 2), (0, 1)]
                .iter()
                .find_map(fits)?,
        );
    }
    Some(cells)
}
