//! One rule as text: `KIND [NUMBERS] ["FORMULA"] [called "NAME"] [says "SENTENCE"]`, then
//! `: CELLS; CELLS` or `{ RULE | RULE }`.
//!
//! The rule table says what each kind takes, so a new kind needs nothing here.

use std::str::FromStr;

use itertools::Itertools;

use super::read::prose::excerpt;
use crate::base::Error;
use crate::puzzle::rules::{MAX_DEPTH, MAX_RULES};
use crate::puzzle::{Cell, Rule, RuleKind, Selection, Shape, ValueUse};

/// More cells than the largest layout has.
const MAX_LIST: usize = 20_000;

/// Reads a rule as our text format has it: `anti-knight`, `cage 10: r1c1 r1c2`,
/// `arrow: r1c1; r1c2 r1c3`. Cells in a straight line may be written `r1c1-r1c9`, and a rectangle
/// `r1c1..r3c3`.
impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Statement::of(text, 0)?.into_rule(0)
    }
}

/// The same, or all the copies that `repeat [: PLACES] { RULE | RULE }` stands for.
pub(super) fn read_all(text: &str, shape: &Shape) -> Result<Vec<Rule>, Error> {
    let statement = Statement::of(text, 0)?;
    if statement.keyword != "repeat" {
        return Ok(vec![statement.into_rule(0)?]);
    }
    let (places, groups) = (
        cell_list(statement.bare.trim_matches([' ', ':']))?,
        shape.extra_groups(),
    );
    let (cells, mut copies, mut count) = (shape.cells(), Vec::new(), 0);
    let block_of = |cell: Cell| {
        let exists = cells.binary_search(&cell).is_ok();
        exists.then(|| {
            groups
                .iter()
                .position(|group| group.binary_search(&cell).is_ok())
        })
    };
    for inner in statement.inner {
        let mut rule = Statement::of(inner, 1)?.into_rule(1)?;
        rule.name = rule.name.or(statement.name.clone());
        rule.sentence = rule.sentence.or(statement.sentence.clone());
        let own = rule.all_cells();
        if let Some(cell) = own.iter().find(|&&cell| block_of(cell).is_none()) {
            return Err(Error::new(format!(
                "{rule} has {cell}, which is off the grid"
            )));
        }
        let &first = own
            .first()
            .ok_or_else(|| Error::new(format!("{rule} has no cells to repeat")))?;
        for &place in if places.is_empty() { &cells } else { &places } {
            let shift = |cell: Cell| {
                let along = |of: fn(Cell) -> u8| {
                    u8::try_from(i16::from(of(cell)) + i16::from(of(place)) - i16::from(of(first)))
                        .ok()
                };
                Some(Cell::new(
                    along(|cell| cell.row)?,
                    along(|cell| cell.column)?,
                ))
                .filter(|&to| block_of(to) == block_of(cell))
            };
            match rule.moved(&shift) {
                Some(copy) => copies.push(copy),
                None if places.is_empty() => continue,
                None => {
                    return Err(Error::new(format!(
                        "{rule} leaves the grid when it is moved to {place}"
                    )));
                }
            }
            count += rule.count() + own.len() / 100;
            if count > MAX_RULES {
                return Err(Error::new(format!(
                    "repeat makes more than {MAX_RULES} rules"
                )));
            }
        }
    }
    match copies[..] {
        [] => Err(Error::new(
            "repeat needs rules in braces, as in repeat { greater-than: r1c1 r2c1 }",
        )),
        _ => Ok(copies),
    }
}

/// Each character with its offset, and whether it is part of a quoted text.
pub(super) fn marked(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let (mut closer, mut is_escaped) = (None, false);
    text.char_indices().map(move |(offset, symbol)| {
        let was_quoted = closer.is_some();
        closer = match (closer, symbol) {
            (None, '"') => Some('"'),
            (None, '“') => Some('”'),
            (Some(end), _) if end == symbol && !is_escaped => None,
            _ => closer,
        };
        is_escaped = symbol == '\\' && !is_escaped;
        (offset, symbol, was_quoted || closer.is_some())
    })
}

/// How many more braces the text opens than it closes.
pub(super) fn open_braces(text: &str) -> i32 {
    let bare = marked(text).filter(|&(_, _, is_quoted)| !is_quoted);
    bare.map(|(_, symbol, _)| i32::from(symbol == '{') - i32::from(symbol == '}'))
        .sum()
}

/// A rule's text, taken apart.
#[derive(Default)]
struct Statement<'a> {
    keyword: String,
    /// The numbers and cells.
    bare: String,
    formula: Option<String>,
    name: Option<String>,
    sentence: Option<String>,
    inner: Vec<&'a str>,
}

impl<'a> Statement<'a> {
    fn of(text: &'a str, depth: usize) -> Result<Self, Error> {
        if depth > MAX_DEPTH {
            return Err(Error::new(format!(
                "rules lie more than {MAX_DEPTH} deep in others"
            )));
        }
        let (mut statement, mut level, mut start) = (Self::default(), 0, 0);
        let mut quoted = String::new();
        for (offset, symbol, is_quoted) in marked(text).chain([(text.len(), ' ', false)]) {
            if !is_quoted && !quoted.is_empty() {
                statement.take_quoted(&std::mem::take(&mut quoted))?;
            }
            match (symbol, level) {
                (_, 0) if is_quoted => quoted.push(symbol),
                _ if is_quoted => {}
                ('{', _) => {
                    (level, start) = (level + 1, if level == 0 { offset + 1 } else { start })
                }
                ('}', 0) => return Err(Error::new("a } has no { before it")),
                ('}' | '|' | '\n', 1) => {
                    statement
                        .inner
                        .extend(Some(text[start..offset].trim()).filter(|rule| !rule.is_empty()));
                    (level, start) = (usize::from(symbol != '}'), offset + 1);
                }
                ('}', _) => level -= 1,
                (_, 0) => statement
                    .bare
                    .push(if symbol.is_whitespace() { ' ' } else { symbol }),
                _ => {}
            }
        }
        if level > 0 {
            return Err(Error::new("a { is never closed"));
        }
        let bare = statement.bare.trim_start_matches([' ', ':']);
        let (keyword, rest) = bare.split_at(bare.find([' ', ':']).unwrap_or(bare.len()));
        (statement.keyword, statement.bare) =
            (keyword.to_ascii_lowercase(), rest.replace(':', " "));
        Ok(statement)
    }

    /// The word before a quoted text says what it is.
    fn take_quoted(&mut self, quoted: &str) -> Result<(), Error> {
        let mut symbols = quoted.chars();
        if !matches!(
            (symbols.next(), symbols.next_back()),
            (Some('"'), Some('"')) | (Some('“'), Some('”'))
        ) {
            return Err(Error::new(format!(
                "the quote {} is never closed",
                excerpt(quoted)
            )));
        }
        let text = symbols
            .as_str()
            .split("\\\\")
            .map(|piece| piece.replace("\\\"", "\""))
            .join("\\");
        let before = self.bare.trim_end();
        let (field, kept) = match (before.strip_suffix(" called"), before.strip_suffix(" says")) {
            (Some(kept), _) => (&mut self.name, kept.len()),
            (_, Some(kept)) => (&mut self.sentence, kept.len()),
            _ => (&mut self.formula, before.len()),
        };
        self.bare.truncate(kept);
        match field.replace(text) {
            Some(_) => Err(Error::new(format!(
                "{} needs called or says before it, once each",
                excerpt(quoted)
            ))),
            None => Ok(()),
        }
    }

    fn into_rule(self, depth: usize) -> Result<Rule, Error> {
        if self.keyword == "repeat" {
            return Err(Error::new(
                "repeat stands only in a puzzle's file, outside other rules",
            ));
        }
        let kind: RuleKind = self.keyword.parse()?;
        let form = kind.form();
        if form.implied {
            return Err(Error::new(format!(
                "{kind} is part of the shape: cells that must differ are an extra-region"
            )));
        }
        let (numbers, lists) = self
            .bare
            .split_at(self.bare.find(['r', 'R', ';']).unwrap_or(self.bare.len()));
        let mut lists = lists
            .split(';')
            .map(cell_list)
            .collect::<Result<Vec<_>, _>>()?
            .into_iter();
        let mut rule = Rule::new(kind).with_cells(lists.next().unwrap_or_default());
        if form.groups == Selection::None {
            rule.others = lists.next().unwrap_or_default();
        }
        rule.groups = lists.filter(|cells| !cells.is_empty()).collect();
        if form.cells != Selection::None && rule.cells.is_empty() {
            return Err(Error::new(format!(
                "the rule {kind} needs its cells, as in \"{kind}: r1c1 r1c2\""
            )));
        }
        let bad_number = |word: &str| {
            Error::new(format!(
                "{} in the rule {kind} is neither a fitting number nor a cell",
                excerpt(word)
            ))
        };
        // A rule that lists digits has its value after the word "size".
        let (digits, value) = match numbers.split_once("size") {
            Some(both) if form.digits && form.value != ValueUse::None => both,
            _ if form.digits => (numbers, ""),
            _ => ("", numbers),
        };
        let [digits, mut values] = [digits, value].map(|text| {
            text.split([' ', ','])
                .filter(|word| !word.is_empty())
                .collect_vec()
                .into_iter()
        });
        rule.value = values
            .next()
            .map(|word| word.parse().map_err(|_| bad_number(word)))
            .transpose()?;
        rule.digits = digits
            .chain(values)
            .map(|word| word.parse().map_err(|_| bad_number(word)))
            .try_collect()?;
        let inner = |text: &&str| Statement::of(text, depth + 1)?.into_rule(depth + 1);
        rule.rules = self.inner.iter().map(inner).try_collect()?;
        (rule.formula, rule.name, rule.sentence) = (self.formula, self.name, self.sentence);
        Ok(rule)
    }
}

pub(super) fn cell_list(text: &str) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
        match (word.split_once('-'), word.split_once("..")) {
            (Some((from, to)), _) => cells.extend(between(from.parse()?, to.parse()?)?),
            (_, Some((from, to))) => cells.extend(rectangle(from.parse()?, to.parse()?)),
            _ => cells.push(word.parse()?),
        }
        if cells.len() > MAX_LIST {
            return Err(Error::new(format!("a list has at most {MAX_LIST} cells")));
        }
    }
    Ok(cells)
}

/// The cells between two corners, in reading order.
fn rectangle(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let (rows, columns) = (
        a.row.min(b.row)..=a.row.max(b.row),
        a.column.min(b.column)..=a.column.max(b.column),
    );
    rows.cartesian_product(columns)
        .map(|(row, column)| Cell::new(row, column))
}

/// The cells of a row, column or diagonal from one to another.
pub(super) fn between(from: Cell, to: Cell) -> Result<impl Iterator<Item = Cell>, Error> {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    if rows != 0 && columns != 0 && rows != columns {
        return Err(Error::new(format!(
            "{from} and {to} share no row, column or diagonal"
        )));
    }
    let towards = |from: u8, to: u8, steps: u8| {
        if to >= from {
            from + steps.min(to - from)
        } else {
            from - steps
        }
    };
    Ok((0..=rows.max(columns)).map(move |steps| {
        Cell::new(
            towards(from.row, to.row, steps),
            towards(from.column, to.column, steps),
        )
    }))
}

pub(super) fn write(rule: &Rule) -> String {
    let quoted = |text: &String| {
        format!(
            "\"{}\"",
            text.replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace(char::is_control, " ")
        )
    };
    let mut words = vec![rule.kind.to_string()];
    words.extend(rule.digits.iter().map(u8::to_string));
    let size = if rule.digits.is_empty() { "" } else { "size " };
    words.extend(rule.value.map(|value| format!("{size}{value}")));
    for (before, text) in [
        ("", &rule.formula),
        ("called ", &rule.name),
        ("says ", &rule.sentence),
    ] {
        words.extend(
            text.as_ref()
                .map(|text| format!("{before}{}", quoted(text))),
        );
    }
    if rule.kind.form().nests {
        let inner = rule
            .rules
            .iter()
            .map(|inner| format!("\n{}", write(inner)))
            .join("");
        words.push(format!("{{{}\n}}", inner.replace('\n', "\n  ")));
    }
    let list = |cells: &Vec<Cell>| match cells[..] {
        [first, .., last]
            if cells.len() > 25 && rectangle(first, last).eq(cells.iter().copied()) =>
        {
            format!("{first}..{last}")
        }
        _ => cells.iter().join(" "),
    };
    let lists = [&rule.cells, &rule.others].into_iter().chain(&rule.groups);
    match lists.filter(|cells| !cells.is_empty()).map(list).join("; ") {
        lists if lists.is_empty() => words.join(" "),
        lists => format!("{}: {lists}", words.join(" ")),
    }
}
