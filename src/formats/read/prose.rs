//! The lines between puzzles: comments, titles and what generators print.

use super::context::{Context, Found};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{About, Format, Record};
use crate::puzzle::Rule;

const MOST_COMMENTS: usize = 16;

/// The title and comments above the next record.
#[derive(Default)]
pub(crate) struct Heading {
    comments: Vec<String>,
    title: Option<String>,
    /// Whether the title is bare text, with no sign that it is one.
    is_unmarked: bool,
    /// The last title without its number: "Puzzle" lets "Puzzle 2" pass in a list.
    title_words: Option<String>,
    /// What to say if no puzzle comes at all.
    failure: Option<Error>,
}

impl Heading {
    pub(crate) fn is_empty(&self) -> bool {
        self.comments.is_empty() && self.title.is_none()
    }

    pub(crate) fn unmarked_title(&self) -> Option<&str> {
        self.title.as_deref().filter(|_| self.is_unmarked)
    }

    pub(crate) fn take(&mut self) -> About {
        let mut about = About {
            title: self.title.take(),
            ..About::default()
        };
        let comments = std::mem::take(&mut self.comments);
        if !super::sdk::read_headers(&comments, &mut about) {
            about.offer("comment", comments.last().map_or("", String::as_str));
        }
        about
    }

    pub(crate) fn note_failure(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    /// Why a text that is not empty gave no record.
    pub(crate) fn without_puzzle(&mut self) -> Error {
        self.failure.take().unwrap_or_else(|| {
            Error::new("there are only comments and headers here, and no puzzle")
        })
    }
}

pub(crate) fn is_comment(text: &str) -> bool {
    // A pattern cell may open a row of pencil marks.
    let is_marked_cell = text
        .get(1..)
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
        && text.matches('|').count() >= 2;
    (text.starts_with('#') && !is_marked_cell)
        || text.starts_with(['%'])
        || text.starts_with("//")
        || text.starts_with("```")
}

pub(crate) fn read_comment(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    if !is_comment(text) {
        return None;
    }
    let heading = &mut context.heading;
    let words = line.raw().trim().trim_start_matches(['#', '%', '/', '＃']);
    if text.starts_with('%') {
        heading.is_unmarked = false;
        heading.title = Some(words.trim().to_owned()).filter(|title| !title.is_empty());
    } else if !text.starts_with("```") && !text.starts_with("#!") {
        if heading.comments.len() == MOST_COMMENTS {
            heading.comments.remove(0);
        }
        heading.comments.push(words.into());
    }
    Some(Vec::new())
}

/// What qqwing prints after a puzzle, or at the end.
pub(crate) fn is_statistics(text: &str) -> bool {
    let is_summary = text.contains(" in ")
        && text.contains(" puzzle")
        && text.trim_end_matches('.').ends_with("seconds");
    is_summary
        || [
            "Number of ",
            "Difficulty: ",
            "Time: ",
            "The solution to the puzzle is",
        ]
        .iter()
        .any(|start| text.starts_with(start))
}

/// A line that no format took: a title, or in a list of one-line puzzles a bad record.
pub(crate) fn read(line: &Line, context: &mut Context) -> Vec<Result<Record, Error>> {
    let text = line.trimmed();
    if text.trim_matches([',', ';', '"', '\t', ' ']).is_empty()
        || is_statistics(text)
        || super::grid::is_border(text)
    {
        return Vec::new();
    }
    if is_rule(text) {
        let cause = format!(
            "{} is a rule, but belongs to no puzzle: give it with --rules, or start the file with \
             the line \"ninefold 1\" and put \"givens:\" before the grid",
            excerpt(text)
        );
        return vec![Err(Error::new(cause))];
    }
    let heading = &mut context.heading;
    let words: String = text
        .chars()
        .filter(|symbol| symbol.is_alphabetic())
        .collect();
    let is_next_title = heading.title_words.as_ref() == Some(&words)
        && text.contains(|symbol: char| symbol.is_ascii_digit());
    if context.is_list && !is_next_title && !text.ends_with(':') {
        return vec![Err(not_a_puzzle(line, context.options.format))];
    }
    heading.note_failure(not_a_puzzle(line, context.options.format));
    if !text.starts_with('\\') {
        heading.title = Some(line.raw().trim_matches([',', ';', '"', '\t', ' ']).into());
        heading.is_unmarked = !text.ends_with(':');
        heading.title_words = Some(words).filter(|words| !words.is_empty());
    }
    Vec::new()
}

/// Taking a rule for a title would leave another puzzle. With a capital, a lone word is a title.
fn is_rule(text: &str) -> bool {
    let list = text.strip_prefix("rules:").unwrap_or(text);
    let first = list.split(',').next().unwrap_or_default().trim();
    let rule = first.parse::<Rule>();
    rule.is_ok_and(|rule| !rule.cells.is_empty() || first == rule.kind.to_string())
}

fn not_a_puzzle(line: &Line, format: Option<Format>) -> Error {
    let text = excerpt(line.raw().trim());
    let cause = match format {
        Some(format) => format!("{text} is not a puzzle in the format {format}"),
        None => format!("{text} is not a puzzle in any known format"),
    };
    Error::new(cause).on_line(line.number)
}

/// Users' text for a message: quoted, short, and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}", format!("{}...", &text[..end])),
        None => format!("{text:?}"),
    }
}
