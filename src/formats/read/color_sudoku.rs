//! The saves of Color Sudoku: a heading, the board, and `Key:value` lines.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::play::Play;
use super::prose::excerpt;
use super::variants::unknown_rules;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record, limits};
use crate::puzzle::{Alphabet, Cell, Digits, Layout, Puzzle, Rule, RuleKind, Shape};

const RULE_KEYS: [&str; 5] = [
    "Diagonal",
    "Groups",
    "GreaterThan",
    "Consecutive",
    "OddEven",
];
const SETTINGS: [&str; 6] = ["Symmetrical", "Level", "Mark", "Undo", "Redo", "Time"];

fn shape(heading: &str) -> Option<Shape> {
    let mut words = heading.strip_prefix("Sudoku")?.split_whitespace();
    let shape = Shape::square(words.next().map_or(Some(9), |size| size.parse().ok())?);
    shape.check().ok()?;
    match words.join(" ").as_str() {
        "" | "Classic" => Some(shape),
        name => shape.with_layout(name.parse::<Layout>().ok()?).ok(),
    }
}

fn setting(line: &Line) -> Option<(&str, &str)> {
    line.trimmed()
        .split_once(':')
        .filter(|(key, _)| key.len() > 2 && key.chars().all(|symbol| symbol.is_ascii_alphabetic()))
}

pub(crate) fn read(heading: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let mut shape = shape(heading.trimmed())?;
    // A single grid's heading does not give its size.
    if heading.trimmed() == "Sudoku" {
        let first = lines.next()?;
        let size = first.trimmed().len();
        shape = Shape::square(
            if limits::SIZES.contains(&size) && !first.text.contains(' ') {
                size
            } else {
                9
            },
        );
        lines.put_back(vec![first]);
    }
    let cells = shape.cells();
    let is_row = |line: &Line| setting(line).is_none() && line.text.len() < 256;
    let rows = std::iter::from_fn(|| lines.next_if(is_row))
        .take(usize::from(cells.last()?.row) + 1)
        .collect_vec();
    let settings = std::iter::from_fn(|| lines.next_if(|line| setting(line).is_some()))
        .take(64)
        .collect_vec();
    let is_own = |line: &Line| {
        setting(line).is_some_and(|(key, _)| RULE_KEYS.contains(&key) || key == "Symmetrical")
    };
    // "Sudoku" above a grid, and nothing else, is only a title.
    if shape.grids().len() == 1
        && !settings.iter().any(is_own)
        && !context.is_told(Format::ColorSudoku)
    {
        lines.put_back([rows, settings].concat());
        return None;
    }
    context.is_list = false;
    one(record(shape, &rows, &settings))
}

fn record(shape: Shape, rows: &[Line], settings: &[Line]) -> Result<Record, Error> {
    let cells = shape.cells();
    let mut givens = Vec::new();
    let mut rows = rows.iter().filter(|line| !line.trimmed().is_empty());
    for own in cells.chunk_by(|a, b| a.row == b.row) {
        let line = rows
            .next()
            .ok_or_else(|| Error::new(format!("the board ends before row {}", own[0].row)))?;
        let symbols = line
            .text
            .chars()
            .filter(|&symbol| symbol != ' ')
            .collect_vec();
        if symbols.len() != own.len() {
            return Err(Error::new(format!(
                "row {} has {} cells, not {}",
                own[0].row,
                symbols.len(),
                own.len()
            ))
            .on_line(line.number));
        }
        for (cell, symbol) in own.iter().zip(symbols) {
            let digit = Alphabet::FromOne.digit(symbol);
            givens.push(digit.ok_or_else(|| {
                Error::new(format!(
                    "{symbol:?} in {cell} is neither a digit nor a blank"
                ))
                .on_line(line.number)
            })?);
        }
    }
    if let Some(line) = rows.next() {
        return Err(Error::new("the board has a row too many").on_line(line.number));
    }
    let mut rules = Vec::new();
    for line in settings {
        let (key, value) = setting(line).unwrap_or_default();
        rules.extend(
            rules_of(key, value.trim(), &cells).map_err(|error| error.on_line(line.number))?,
        );
    }
    let board = Puzzle::new(shape, rules, &givens)?;
    let mut play = Play::new(board.with_givens(vec![0; cells.len()]).into());
    let mut fixed = givens.clone();
    for line in settings {
        let (key, value) = setting(line).unwrap_or_default();
        let malformed = || Error::new(format!("{key} does not fit the board")).on_line(line.number);
        match key {
            "Mark" => read_marks(value.trim(), &cells, &mut play).ok_or_else(malformed)?,
            "Undo" | "UndoMark" => {
                read_moves(value.trim(), key == "Undo", &cells, &mut fixed, &mut play)
                    .ok_or_else(malformed)?
            }
            _ => {}
        }
    }
    let open = play
        .marks
        .iter()
        .zip(&givens)
        .map(|(&marks, &digit)| if digit == 0 { marks } else { Digits::NONE });
    Record::game(board.with_givens(fixed), &givens, &open.collect_vec())
}

/// A row, a column or a digit. Letters go on past Z in the widest layouts.
fn number(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        _ => symbol.checked_sub(b'A')?.checked_add(10),
    }
}

/// The marks of each place in reading order, holes too, with a dot after each.
fn read_marks(text: &str, cells: &[Cell], play: &mut Play) -> Option<()> {
    let width = usize::from(cells.iter().map(|cell| cell.column).max()?);
    for (place, marks) in text.split('.').enumerate() {
        let cell = Cell::new(
            u8::try_from(place / width + 1).ok()?,
            (place % width + 1) as u8,
        );
        marks.bytes().try_for_each(|mark| {
            play.switch_mark(cells.binary_search(&cell).ok()?, number(mark)?)
        })?;
    }
    Some(())
}

/// The board holds givens and entries alike: a cell is the player's if a move changed its digit.
/// A move is a column, a row, and `.` or `-` with the former digit. A digit alone switches a mark,
/// or in the older form is the former digit.
fn read_moves(
    text: &str,
    is_older: bool,
    cells: &[Cell],
    givens: &mut [u8],
    play: &mut Play,
) -> Option<()> {
    let mut symbols = text.bytes().peekable();
    while let Some(column) = symbols.next() {
        let cell = cells
            .binary_search(&Cell::new(number(symbols.next()?)?, number(column)?))
            .ok()?;
        match (
            symbols.next_if_eq(&b'-').is_some() || is_older,
            symbols.next()?,
        ) {
            (true, _) | (_, b'.') => givens[cell] = 0,
            (false, mark) => play.switch_mark(cell, number(mark)?)?,
        }
    }
    Some(())
}

fn rules_of(key: &str, value: &str, cells: &[Cell]) -> Result<Vec<Rule>, Error> {
    let pair = |kind: RuleKind, a: Cell, b: Cell| Rule::new(kind).with_cells([a, b]);
    let neighbours =
        |Cell { row, column }: Cell| [Cell::new(row - 1, column), Cell::new(row, column - 1)];
    let mut rules = Vec::new();
    match key {
        "Diagonal" if value == "yes" => rules.push(Rule::new(RuleKind::Diagonal)),
        "Diagonal" if value == "no" => {}
        "Diagonal" => {
            return Err(Error::new(format!(
                "Diagonal is {}, not yes or no",
                excerpt(value)
            )));
        }
        "Groups" => {
            for group in value
                .split_inclusive('}')
                .map(|group| group.trim_start_matches([' ', ',', ';']))
                .filter(|group| !group.is_empty())
            {
                rules.push(cage(group).ok_or_else(|| {
                    Error::new(format!(
                        "{} is not a cage such as 10{{11,21}}",
                        excerpt(group)
                    ))
                })?);
            }
        }
        "GreaterThan" => {
            for (cell, code) in codes(key, value, cells, 9)? {
                for (neighbour, sign) in neighbours(cell).into_iter().zip([code / 3, code % 3]) {
                    rules.extend(
                        [None, Some((neighbour, cell)), Some((cell, neighbour))][sign]
                            .map(|(a, b)| pair(RuleKind::GreaterThan, a, b)),
                    );
                }
            }
        }
        "Consecutive" => {
            rules.push(Rule::new(RuleKind::NonConsecutive));
            for (cell, code) in codes(key, value, cells, 4)? {
                let barred = neighbours(cell)
                    .into_iter()
                    .zip([code / 2, code % 2])
                    .filter(|&(_, bar)| bar == 1);
                rules.extend(
                    barred.map(|(neighbour, _)| pair(RuleKind::Consecutive, neighbour, cell)),
                );
            }
        }
        "OddEven" => {
            let mark = |(cell, code): (Cell, usize)| {
                [None, Some(RuleKind::Even), Some(RuleKind::Odd)][code]
                    .map(|kind| Rule::new(kind).with_cells([cell]))
            };
            rules.extend(codes(key, value, cells, 3)?.into_iter().filter_map(mark));
        }
        _ if SETTINGS.iter().any(|known| key.starts_with(known)) => {}
        _ => return Err(unknown_rules([key]).expect("there is one name")),
    }
    Ok(rules)
}

/// `SUM{xy,xy}`, with the column first.
fn cage(group: &str) -> Option<Rule> {
    let (sum, cells) = group.strip_suffix('}')?.split_once('{')?;
    let cell = |text: &str| {
        let (column, row) = text.trim().bytes().collect_tuple()?;
        Some(Cell::new(number(row)?, number(column)?))
    };
    let cells: Vec<Cell> = cells
        .split_terminator(',')
        .map(cell)
        .collect::<Option<_>>()?;
    Some(
        Rule::new(RuleKind::Cage)
            .with_cells(cells)
            .with_value(sum.trim().parse::<u16>().ok()?),
    )
}

/// One digit below `bound` for each cell, column by column.
fn codes(key: &str, value: &str, cells: &[Cell], bound: u32) -> Result<Vec<(Cell, usize)>, Error> {
    if value.chars().count() != cells.len() {
        return Err(Error::new(format!(
            "{key} has {} digits, not {}",
            value.chars().count(),
            cells.len()
        )));
    }
    let read = |(&cell, symbol): (&Cell, char)| match symbol.to_digit(bound) {
        Some(code) => Ok((cell, code as usize)),
        None => Err(Error::new(format!("{key} has {symbol:?} for {cell}"))),
    };
    cells
        .iter()
        .sorted_by_key(|cell| (cell.column, cell.row))
        .zip(value.chars())
        .map(read)
        .collect()
}
