//! Finds the extent of a bracketed text, and turns Python's and C's arrays into JSON.

use serde_json::Value;

use super::context::{Context, Found, one};
use super::{json, line, row};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Record, limits};

const OPENERS: [char; 3] = ['[', '{', '('];
/// What follows an array on its line is read again for each array in it.
const LONGEST_TAIL: usize = 16 << 10;
const LONG_TAIL: &str =
    "too many puzzles follow on this line: put each on its own line, or all in one list";
const MOST_ELEMENTS: usize = 200_000;

/// Follows brackets, strings and comments, a character at a time.
#[derive(Default)]
struct Nesting {
    depth: usize,
    quote: Option<char>,
    is_escaped: bool,
    in_comment: bool,
}

impl Nesting {
    /// Whether the character is code, and not in a string or a comment.
    fn step(&mut self, symbol: char) -> bool {
        match (self.quote, symbol) {
            (_, '\n') => {
                *self = Self {
                    depth: self.depth,
                    ..Self::default()
                }
            }
            _ if self.in_comment => {}
            (Some(_), _) if self.is_escaped => self.is_escaped = false,
            (Some(_), '\\') => self.is_escaped = true,
            (Some(quote), _) => self.quote = Some(quote).filter(|&quote| quote != symbol),
            (None, '"' | '\'') => self.quote = Some(symbol),
            (None, '#' | '/') => self.in_comment = true,
            (None, _) => {
                self.depth += usize::from(OPENERS.contains(&symbol));
                self.depth = self
                    .depth
                    .saturating_sub(usize::from(matches!(symbol, ']' | '}' | ')')));
                return true;
            }
        }
        false
    }
}

/// The array's text from its first bracket, without a declaration such as `int grid[9][9] =`.
fn start(text: &str) -> Option<&str> {
    let declared = text
        .split_once('=')
        .filter(|(name, _)| name.len() < 80 && !line::has_long_run(name) && !name.contains('"'));
    let value = declared.map_or(text, |(_, value)| value).trim();
    let is_constructor = declared.is_some()
        || ["array(", "np.", "ipuz("]
            .iter()
            .any(|name| value.starts_with(name));
    let value = match value
        .find("{")
        .filter(|_| value.starts_with("new "))
        .or_else(|| value.find(OPENERS))
    {
        Some(at) if is_constructor && at < 24 && !value[..at].contains(['/', '~']) => &value[at..],
        _ => value,
    };
    let value = value
        .strip_prefix('(')
        .filter(|inner| inner.starts_with(['[', '{']))
        .unwrap_or(value);
    let inside = value.strip_prefix(OPENERS)?.trim_start();
    let is_data = inside.is_empty()
        || inside.starts_with(|first: char| first.is_ascii_digit() || "[{(\"'-#/".contains(first))
        || inside.starts_with("null")
        || inside.starts_with("None");
    is_data.then_some(value)
}

pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    start(first.trimmed())?;
    let opening = start(first.raw().trim()).or_else(|| start(first.trimmed()))?;
    let mut nesting = Nesting::default();
    let mut text = String::new();
    let mut rest = append(&mut text, opening, &mut nesting);
    if let Ok(Some(after)) = &rest {
        let is_flat = !text[1..].contains(OPENERS) && !text.contains(':');
        let is_row = is_flat
            && text
                .split([',', ' '])
                .filter(|word| !word.is_empty())
                .count()
                <= 50
            && !line::has_long_run(&text)
            && row::is_row(&first.text)
            && !is_small_puzzle(&text)
            && !is_list_of_rows(&text);
        if is_row
            || (is_flat && text.len() < 16)
            || (line::has_long_run(after) && start(after.trim_start_matches([' ', ','])).is_none())
        {
            return None;
        }
    }
    let is_one_line = opening.len() > 80 && !opening.ends_with([',', '[', '{'])
        || context.is_list && opening.len() > 2;
    let starts_next = |line: &Line| {
        (is_one_line && line.text.starts_with(&opening[..1]))
            || (line.text.starts_with(super::cells::is_basic) && line::has_long_run(&line.text))
    };
    while rest == Ok(None)
        && let Some(line) = lines.next_if(|line| !starts_next(line))
    {
        rest = append(&mut text, line.raw(), &mut nesting);
    }
    context.is_list = !text.trim_end().contains('\n');
    match rest {
        Ok(Some(after)) => {
            let after = after.trim_start_matches([' ', ',', ';', ')']);
            let declaration = first
                .trimmed()
                .split_once('=')
                .filter(|_| !first.trimmed().starts_with(OPENERS));
            context.heading.listen(declaration.unwrap_or_default().0);
            let mut records = records(&text, first.number, context);
            let is_listed = context.is_list && declaration.is_none();
            context.are_loose = !is_listed && records.len() == 1 && !is_keyed(&text);
            match start(after) {
                Some(_) if after.len() > LONGEST_TAIL => records.push(Err(Error::new(LONG_TAIL))),
                Some(_) => lines.put_back(vec![Line::new(
                    first.number + text.matches('\n').count(),
                    after,
                )]),
                None => records
                    .iter_mut()
                    .flatten()
                    .take(1)
                    .for_each(|record| line::account_for_tail(record, after)),
            }
            Some(records)
        }
        Ok(None) if lines.has_fault() => Some(Vec::new()),
        Ok(None) => one(Err(Error::new(
            "the bracket that opens here is never closed",
        ))),
        Err(error) => {
            // What is left of it would only give more errors.
            while !is_one_line && lines.next().is_some() {}
            one(Err(error))
        }
    }
}

/// Quoted strings: four that are long enough to be rows, or one for a whole 4x4.
fn is_list_of_rows(text: &str) -> bool {
    let quoted = |least: usize| {
        let is_long =
            |element: &str| element.starts_with(['"', '\'']) && element.len() >= least + 2;
        elements(text)
            .filter(|(_, element)| is_long(element))
            .count()
    };
    quoted(4) >= 4 || quoted(16) >= 1
}

/// Sixteen low digits in one list.
fn is_small_puzzle(text: &str) -> bool {
    let numbers = || {
        text.split(|symbol: char| !symbol.is_ascii_digit())
            .filter(|word| !word.is_empty())
    };
    [(16, "4"), (36, "6")].into_iter().any(|(count, highest)| {
        numbers().count() == count && numbers().all(|number| number.len() == 1 && number <= highest)
    })
}

/// Adds a line up to the last closing bracket, and gives what follows that if it has come.
fn append(text: &mut String, line: &str, nesting: &mut Nesting) -> Result<Option<String>, Error> {
    if text.len() + line.len() > limits::TEXT {
        return Err(limits::exceeded("the array", limits::TEXT));
    }
    for (at, symbol) in line.char_indices() {
        nesting.step(symbol);
        text.push(symbol);
        match nesting.depth {
            0 => {
                return Ok(Some(line[at + symbol.len_utf8()..].into()));
            }
            depth if depth > limits::NESTING => {
                return Err(Error::new(format!(
                    "the brackets nest deeper than the limit of {}",
                    limits::NESTING
                )));
            }
            _ => {}
        }
    }
    nesting.step('\n');
    text.push('\n');
    Ok(None)
}

/// The elements of a list are read one by one if each is a puzzle, so that a bad one stays alone.
fn records(text: &str, first_line: usize, context: &mut Context) -> Vec<Result<Record, Error>> {
    let is_object =
        text.starts_with('{') && text[1..].trim_start().starts_with(['"', '\'']) && is_keyed(text);
    let is_collection = !is_object
        && elements(text).take(3).any(|(_, element)| {
            parse(element)
                .is_ok_and(|value| json::is_puzzle(&value, elements(text).take(26).count()))
        });
    if !is_collection {
        return parse(text).map_or_else(
            |error| vec![Err(error)],
            |value| json::records(&value, context),
        );
    }
    let mut records = Vec::new();
    for (lines_before, element) in elements(text) {
        let line = first_line + lines_before;
        if records.len() >= MOST_ELEMENTS {
            records.push(Err(Error::new(format!(
                "the list has more than the limit of {MOST_ELEMENTS} puzzles"
            ))
            .on_line(line)));
            break;
        }
        let found = parse(element).map_or_else(
            |error| vec![Err(error)],
            |value| json::records(&value, context),
        );
        records.extend(found.into_iter().map(|record| {
            record
                .map(|record| Record { line, ..record })
                .map_err(|error| error.on_line(line))
        }));
    }
    json::as_samurai(records)
}

fn is_keyed(text: &str) -> bool {
    let mut nesting = Nesting::default();
    text.chars()
        .any(|symbol| nesting.step(symbol) && symbol == ':')
}

/// The text between the outermost commas, each with the number of line breaks before it.
fn elements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut nesting = Nesting::default();
    let (mut from, mut breaks) = (1, 0);
    text.char_indices().filter_map(move |(at, symbol)| {
        let is_end =
            nesting.step(symbol) && (nesting.depth == 0 || (nesting.depth == 1 && symbol == ','));
        let element = text.get(from..at).filter(|_| is_end)?;
        let line = breaks
            + element[..element.len() - element.trim_start().len()]
                .matches('\n')
                .count();
        (from, breaks) = (at + 1, breaks + element.matches('\n').count());
        Some((line, element.trim())).filter(|(_, element)| !element.is_empty())
    })
}

fn parse(text: &str) -> Result<Value, Error> {
    if text.len() > limits::RECORD {
        return Err(limits::exceeded("the record", limits::RECORD));
    }
    let value: Value = serde_json::from_str(text).or_else(|error| {
        let lenient = serde_json::from_str(&as_json(&Line::new(1, text).text));
        lenient.map_err(|_| Error::new(format!("the array or object is malformed: {error} of it")))
    })?;
    match value.as_object() {
        Some(object)
            if elements(text)
                .filter(|(_, element)| is_keyed(element))
                .count()
                > object.len() =>
        {
            Err(Error::new("the object has the same key twice"))
        }
        _ => Ok(value),
    }
}

/// Rewrites braces, tuples, single quotes, bare words, comments and missing or spare commas.
fn as_json(text: &str) -> String {
    let has_objects = is_keyed(text);
    let mut nesting = Nesting::default();
    let (mut json, mut word) = (String::new(), None::<String>);
    let push = |json: &mut String, item: &str| {
        if !json.is_empty() && !json.ends_with(['[', '{', ':']) {
            json.push(',');
        }
        json.push_str(item);
    };
    for symbol in text.chars().chain(['\n']) {
        let was_quoted = nesting.quote.is_some();
        let is_code = nesting.step(symbol);
        if nesting.quote.is_some()
            || (is_code && (symbol.is_alphanumeric() || "._-*?".contains(symbol)))
        {
            word.get_or_insert_default()
                .extend((was_quoted || is_code).then_some(symbol));
            continue;
        }
        if let Some(word) = word.take() {
            let number = word
                .trim_end_matches('.')
                .parse::<i32>()
                .ok()
                .filter(|_| !was_quoted && word.len() < 5);
            let value = match word.as_str() {
                "None" | "null" | "nil" if !was_quoted => Value::Null,
                _ => number.map_or_else(|| word.into(), Value::from),
            };
            push(&mut json, &value.to_string());
        }
        match symbol {
            _ if !is_code => {}
            '{' if has_objects => push(&mut json, "{"),
            '}' if has_objects => json.push('}'),
            '[' | '{' | '(' => push(&mut json, "["),
            ']' | '}' | ')' => json.push(']'),
            ',' | ' ' | '\t' => {}
            other => json.push(other),
        }
    }
    json
}
