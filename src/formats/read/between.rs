//! The lines between puzzles: comments, titles and what generators print.

use super::context::{Context, Found, one};
use super::prose::{self, excerpt};
use super::{line, row};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, advice};
use crate::puzzle::Rule;

pub(crate) fn read_comment(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    if !prose::is_comment(text) {
        return None;
    }
    let words = line.raw().trim().trim_start_matches(['#', '%', '/', '＃']);
    if text.starts_with('%') {
        context.heading.set_title(words.trim(), false);
    } else if !text.starts_with("```") && !text.starts_with("#!") {
        context.heading.add_comment(words);
    }
    Some(Vec::new())
}

/// A line that no format took: a title, or in a list of one-line puzzles a bad record.
pub(crate) fn read_rest(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    let heading = &mut context.heading;
    if text.trim_matches([',', ';', '"', '\t', ' ']).is_empty()
        || prose::is_statistics(text)
        || row::is_border(text)
    {
        heading.listen(text);
        return Some(Vec::new());
    }
    if is_rule(text) {
        return one(Err(Error::new(format!(
            "{} is a rule, but belongs to no puzzle: {}, or start the file with \
             the line \"ninefold 1\" and put \"givens:\" before the grid",
            excerpt(text),
            advice::RULES
        ))));
    }
    let words: String = text
        .chars()
        .filter(|symbol| symbol.is_alphabetic())
        .collect();
    let is_next_title = heading.title_words.as_ref() == Some(&words)
        && text.contains(|symbol: char| symbol.is_ascii_digit());
    let is_owed_answer = context.is_list && !is_next_title && !text.ends_with(':');
    if is_owed_answer || (context.options.format.is_some() && line::has_long_run(text)) {
        return one(Err(not_a_puzzle(line, context.options.format)));
    }
    heading.note_failure(not_a_puzzle(line, context.options.format));
    if text.starts_with('\\') {
        heading.listen(text);
    } else {
        let title = line.raw().trim_matches([',', ';', '"', '\t', ' ']);
        heading.set_title(title, !text.ends_with(':'));
        heading.title_words = Some(words).filter(|words| !words.is_empty());
    }
    Some(Vec::new())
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
