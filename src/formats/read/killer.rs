//! The two notations in which forums pass killers around.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::variants::square_cells;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record, regions};
use crate::puzzle::{Cell, Puzzle, Rule, RuleKind, Shape};

const POINTERS: [(char, (i32, i32)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

pub(crate) fn read(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    let is_pointed = text.matches(['<', '>', '^']).count() >= 15
        && !text.contains([' ', '/'])
        && (60..100).contains(&text.len());
    let puzzle = match text
        .strip_prefix("3x3:")
        .and_then(|rest| rest.split_once(":k:"))
    {
        Some((flags, numbers)) => sumo_cue(flags, numbers),
        None if is_pointed || adds_up(text) || context.is_told(Format::Killer) => pointed(text),
        None => return None,
    };
    context.is_list = true;
    one(puzzle.map(Record::from))
}

/// Whether the text has some pointer, and sums that cover a whole 9x9.
fn adds_up(text: &str) -> bool {
    let is_pointer = |symbol: char| POINTERS.iter().any(|&(pointer, _)| pointer == symbol);
    text.len() == 81
        && text.chars().filter_map(sum_of).sum::<u32>() == 405
        && text.contains(is_pointer)
}

fn sum_of(symbol: char) -> Option<u32> {
    match symbol {
        '0'..='9' | 'A'..='Z' => symbol.to_digit(36),
        'a'..='j' => symbol.to_digit(36).map(|sum| sum + 26),
        _ => None,
    }
}

fn cage(cells: Vec<Cell>, sum: u16) -> Rule {
    Rule::new(RuleKind::Cage)
        .with_cells(cells)
        .with_value(Some(sum).filter(|&sum| sum != 0))
}

/// Each cell holds its cage's sum, or points at a neighbour in the same cage.
fn pointed(text: &str) -> Result<Puzzle, Error> {
    let (symbols, cells) = (text.chars().take(1000).collect_vec(), square_cells(9)?);
    if symbols.len() != 81 {
        return Err(Error::new(format!(
            "the killer has {} characters, not 81",
            symbols.len()
        )));
    }
    let head = |start: usize| {
        let mut at = start;
        for _ in 0..81 {
            let Some((_, (down, right))) =
                POINTERS.iter().find(|(pointer, _)| *pointer == symbols[at])
            else {
                return Ok(at);
            };
            let (row, column) = (at as i32 / 9 + down, at as i32 % 9 + right);
            if !(0..9).contains(&row) || !(0..9).contains(&column) {
                return Err(
                    Error::new(format!("the pointer in {} leads off the grid", cells[at]))
                        .in_column(at + 1),
                );
            }
            at = (row * 9 + column) as usize;
        }
        Err(Error::new(format!(
            "the pointers from {} run in a circle",
            cells[start]
        ))
        .in_column(start + 1))
    };
    let heads: Vec<usize> = (0..81).map(head).try_collect()?;
    let read = |(head, members): (usize, Vec<Cell>)| {
        let neither = || {
            Error::new(format!(
                "{:?} in {} is neither a sum nor a pointer",
                symbols[head], cells[head]
            ))
            .in_column(head + 1)
        };
        Ok(cage(
            members,
            sum_of(symbols[head]).ok_or_else(neither)? as u16,
        ))
    };
    let mut rules: Vec<Rule> = regions::group(cells.iter().copied().zip(heads))
        .into_iter()
        .map(read)
        .collect::<Result<_, Error>>()?;
    rules.retain(|cage| cage.value.is_some() || cage.cells.len() > 1);
    Puzzle::new(Shape::square(9), rules, &[0; 81])
}

/// Each cell has a number: 256 times its cage's sum, plus the cage's id.
fn sumo_cue(flags: &str, numbers: &str) -> Result<Puzzle, Error> {
    let mut rules = match flags {
        "" => Vec::new(),
        "d" => vec![Rule::new(RuleKind::Diagonal)],
        _ => return Err(super::variants::unknown_rules([flags]).expect("there is one name")),
    };
    let texts = numbers
        .trim_end_matches(':')
        .split(':')
        .take(1000)
        .collect_vec();
    if texts.len() != 81 {
        return Err(Error::new(format!(
            "the killer has {} numbers, not 81",
            texts.len()
        )));
    }
    let read = |(cell, text): (Cell, &str)| match text.trim().parse::<u16>() {
        Ok(number) => Ok((cell, number)),
        Err(_) => Err(Error::new(format!(
            "the entry for {cell} is not a cage's number"
        ))),
    };
    let numbered: Vec<(Cell, u16)> = square_cells(9)?
        .into_iter()
        .zip(texts)
        .map(read)
        .try_collect()?;
    let cages = regions::group(numbered.into_iter().filter(|(_, number)| *number >= 256));
    if let Some((_, cells)) = cages
        .iter()
        .duplicates_by(|(number, _)| number % 256)
        .next()
    {
        return Err(Error::new(format!("the cage at {} has two sums", cells[0])));
    }
    rules.extend(
        cages
            .into_iter()
            .map(|(number, cells)| cage(cells, number / 256)),
    );
    Puzzle::new(Shape::square(9), rules, &[0; 81])
}
