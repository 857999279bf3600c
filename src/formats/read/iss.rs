//! The text of Interactive Sudoku Solver: `.Type~argument~argument`, item after item.
//!
//! This file finds where each puzzle starts and ends, and `iss_items` reads it.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::iss_items;
use super::link::Link;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record, limits};

fn is_items(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("..").or_else(|| text.strip_prefix('.')) else {
        return false;
    };
    let name = rest.split(['.', '~', ' ']).next().unwrap_or_default();
    let is_name = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric());
    let has_arguments = rest[name.len()..].starts_with('~');
    // A row of a 16x16 may start with a dot and letters, but has them in one case.
    (has_arguments && (name.is_empty() || is_name))
        || matches!(name, "Or" | "And" | "End")
        || (is_name
            && name
                .chars()
                .filter(|&symbol| symbol.is_ascii_lowercase() && symbol != 'x')
                .count()
                >= 3)
}

/// A puzzle may run over many lines, and a file may hold one on each. A line that gives the size
/// again, or follows one that was a puzzle by itself, starts the next.
pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    if !is_items(first.trimmed()) && !context.is_told(Format::Iss) {
        return None;
    }
    let is_whole = |text: &str| {
        text.split('.')
            .filter(|item| !item.is_empty())
            .map(|item| item.split('~').next())
            .unique()
            .count()
            > 1
            || text.matches('.').count() > 16
    };
    let mut text = first.trimmed().to_owned();
    let (mut has_lone_items, mut is_after_gap) = (!is_whole(&text), false);
    let (mut skipped, mut is_split) = (Vec::new(), false);
    while text.len() <= limits::RECORD
        && skipped.len() < 1000
        && (has_lone_items || lines.has_more_at_hand())
        && let Some(line) = lines.next()
    {
        let next = line.trimmed();
        if next.is_empty() || next.starts_with('#') {
            is_after_gap |= next.is_empty();
            skipped.push(line);
            continue;
        }
        let is_more = is_items(next)
            || next.starts_with('~')
            || (!is_after_gap && next.contains('~') && !next.contains(['/', ':']));
        let is_in_pieces = has_lone_items || !is_whole(next);
        if !is_more || starts_next(&text, next, is_in_pieces, context) {
            is_split = is_more && !next.contains(".Shape~");
            skipped.push(line);
            break;
        }
        has_lone_items = true;
        text.push_str(next);
        (is_after_gap, skipped) = (false, Vec::new());
    }
    lines.put_back(skipped);
    let is_first = !std::mem::replace(&mut context.is_list, true);
    one(read_text(&text).map(|mut record| {
        if is_split && is_first {
            record.warn("each line is read as a puzzle of its own, where ISS would read them as one: join the lines to get that");
        }
        record
    }))
}

fn starts_next(text: &str, next: &str, is_in_pieces: bool, context: &Context) -> bool {
    // A line without a size is a 9x9, and the puzzles of one file have one size.
    let is_other_size = text.contains(".Shape~") && !text.contains(".Shape~9x9");
    match next.contains(".Shape~") {
        true => text.contains(".Shape~") || !is_in_pieces,
        false if is_other_size && !context.is_list => false,
        false => !is_in_pieces && next.starts_with('.'),
    }
}

pub(crate) fn from_link(link: &Link, _: &Context) -> Option<Result<Record, Error>> {
    let text = link.parameter("q").filter(|text| text.starts_with('.'))?;
    (!link.holds_bare_grid("q"))
        .then(|| super::keys::account_for_link(read_text(&text)?, link, &["q"]))
}

pub(crate) fn read_text(text: &str) -> Result<Record, Error> {
    if text.len() > limits::RECORD {
        return Err(limits::exceeded("the record", limits::RECORD));
    }
    let text: String = text.split_whitespace().collect();
    match text.strip_prefix('.') {
        Some(items) => iss_items::read(items).map(Record::from),
        None => Err(Error::new(
            "ISS text starts with a dot, as in .Cage~3~R1C1~R1C2",
        )),
    }
}
