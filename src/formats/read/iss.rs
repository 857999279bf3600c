//! The text of Interactive Sudoku Solver: `.Type~argument~argument`, item after item.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::link::Link;
use super::prose::excerpt;
use super::variants::{
    are_adjacent, join_diagonals, ray, square_cells, unknown_rules, with_allowed,
};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, Record, limits, regions};
use crate::puzzle::{Boxes, Cell, Digits, Rule, RuleKind, Shape};

pub(crate) const MAX_SIZE: usize = 16;
pub(crate) const FLAGS: [(&str, RuleKind); 6] = [
    ("Windoku", RuleKind::Windoku),
    ("DisjointSets", RuleKind::DisjointGroups),
    ("AntiKnight", RuleKind::AntiKnight),
    ("AntiKing", RuleKind::AntiKing),
    ("AntiConsecutive", RuleKind::AntiConsecutive),
    ("StrictXV", RuleKind::NegativeXv),
];
/// The types whose arguments are the rule's cells.
pub(crate) const LISTS: [(&str, RuleKind); 6] = [
    ("AllDifferent", RuleKind::ExtraRegion),
    ("Thermo", RuleKind::Thermometer),
    ("Renban", RuleKind::Renban),
    ("Palindrome", RuleKind::Palindrome),
    ("Between", RuleKind::Between),
    ("RegionSumLine", RuleKind::RegionSum),
];
/// The types that mark each pair of neighbours in their list.
pub(crate) const PAIRS: [(&str, RuleKind, Option<u16>); 5] = [
    ("WhiteDot", RuleKind::Difference, None),
    ("BlackDot", RuleKind::Ratio, None),
    ("X", RuleKind::Xv, Some(10)),
    ("V", RuleKind::Xv, Some(5)),
    ("GreaterThan", RuleKind::GreaterThan, None),
];

fn is_items(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('.') else {
        return false;
    };
    let name = rest.split(['.', '~', ' ']).next().unwrap_or_default();
    let is_name = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric());
    let has_arguments = rest[name.len()..].starts_with('~');
    // A row of a 16x16 may start with a dot and letters, but has them in one case.
    (has_arguments && (name.is_empty() || is_name))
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
    let mut skipped = Vec::new();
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
        if !is_more || starts_next(&text, next, has_lone_items || !is_whole(next)) {
            skipped.push(line);
            break;
        }
        has_lone_items = true;
        text.push_str(next);
        (is_after_gap, skipped) = (false, Vec::new());
    }
    lines.put_back(skipped);
    context.is_list = true;
    one(read_text(&text))
}

fn starts_next(text: &str, next: &str, is_in_pieces: bool) -> bool {
    (next.contains(".Shape~") && (text.contains(".Shape~") || !is_in_pieces))
        || (!is_in_pieces && next.starts_with('.'))
}

pub(crate) fn from_link(link: &Link, _: &Context) -> Option<Result<Record, Error>> {
    let text = link.parameter("q").filter(|text| text.starts_with('.'))?;
    (!link.holds_bare_grid("q")).then(|| read_text(&text))
}

pub(crate) fn read_text(text: &str) -> Result<Record, Error> {
    if text.len() > limits::RECORD {
        return Err(limits::exceeded("the record", limits::RECORD));
    }
    let text: String = text.split_whitespace().collect();
    let Some(text) = text.strip_prefix('.') else {
        return Err(Error::new(
            "ISS text starts with a dot, as in .Cage~3~R1C1~R1C2",
        ));
    };
    let items = text
        .split('.')
        .filter(|item| !item.is_empty())
        .map(|item| item.split_once('~').unwrap_or((item, "")))
        .collect_vec();
    let place = |(name, arguments): (&str, &str), cause: String| {
        Error::new(format!(
            "{}: {cause}",
            excerpt(&format!(".{name}~{arguments}"))
        ))
    };
    let size = match items
        .iter()
        .filter(|(name, _)| *name == "Shape")
        .dedup()
        .at_most_one()
    {
        Ok(Some(&item)) => size(item.1).map_err(|cause| place(item, cause))?,
        Ok(None) => 9,
        Err(_) => return Err(Error::new("the text has two different shapes")),
    };
    let mut draft = Draft {
        size,
        rules: Vec::new(),
        allowed: vec![Digits::up_to(size); square_cells(size)?.len()],
        regions: Vec::new(),
        has_boxes: true,
    };
    let mut unknown = Vec::new();
    for item @ (name, arguments) in items {
        let arguments = arguments
            .split('~')
            .filter(|argument| !argument.is_empty())
            .collect_vec();
        if !draft
            .add(name, &arguments)
            .map_err(|cause| place(item, cause))?
        {
            unknown.push(name);
        }
    }
    unknown_rules(unknown).map_or_else(|| draft.finish(), Err)
}

fn size(shape: &str) -> Result<usize, String> {
    let sides = shape.split_once('x').and_then(|(rows, columns)| {
        Some((rows.parse::<usize>().ok()?, columns.parse::<usize>().ok()?))
    });
    match sides {
        Some((rows, columns)) if rows == columns && rows <= MAX_SIZE => Ok(rows),
        _ => Err(format!(
            "only a square shape up to {MAX_SIZE}x{MAX_SIZE} with its usual digits is supported"
        )),
    }
}

fn number(text: &str) -> Result<u16, String> {
    text.parse()
        .map_err(|_| format!("{} is not a whole number", excerpt(text)))
}

struct Draft {
    size: usize,
    rules: Vec<Rule>,
    allowed: Vec<Digits>,
    regions: Vec<Vec<Cell>>,
    has_boxes: bool,
}

impl Draft {
    fn cell(&self, text: &str) -> Result<Cell, String> {
        let index = |symbol: u8| char::from(symbol).to_digit(17).map(|index| index as u8);
        let cell = match *text.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => index(row)
                .zip(index(column))
                .map(|(row, column)| Cell::new(row, column)),
            _ => None,
        };
        let cell = cell.ok_or_else(|| format!("{} is not a cell such as R4C5", excerpt(text)))?;
        let is_inside = [cell.row, cell.column]
            .iter()
            .all(|&index| (1..=self.size).contains(&index.into()));
        if is_inside {
            Ok(cell)
        } else {
            Err(format!("{cell} is off the grid"))
        }
    }

    fn cells(&self, texts: &[&str]) -> Result<Vec<Cell>, String> {
        match texts.len() {
            0..=1000 => texts.iter().map(|text| self.cell(text)).collect(),
            count => Err(format!("it has {count} cells")),
        }
    }

    /// Says whether the type is known.
    fn add(&mut self, name: &str, arguments: &[&str]) -> Result<bool, String> {
        match (name, arguments) {
            ("Shape", _) => {}
            ("NoBoxes", []) => self.has_boxes = false,
            ("" | "Given", _) => arguments
                .iter()
                .try_for_each(|given| self.add_given(given))?,
            ("Jigsaw", [layout] | [_, layout]) => self.add_regions(layout)?,
            ("StrictKropki", []) => self
                .rules
                .extend([RuleKind::NonConsecutive, RuleKind::NegativeRatio].map(Rule::new)),
            ("NoBoxes" | "Jigsaw" | "StrictKropki", _) => return Err(MISFIT.into()),
            _ => match PAIRS.iter().find(|(known, ..)| *known == name) {
                Some(&(_, kind, value)) => {
                    let cells = self.cells(arguments)?.into_iter().unique().collect_vec();
                    let pairs = cells
                        .iter()
                        .enumerate()
                        .flat_map(|(index, &a)| cells[index + 1..].iter().map(move |&b| [a, b]));
                    let marks = pairs
                        .filter(|&[a, b]| are_adjacent(a, b))
                        .map(|pair| Rule::new(kind).with_cells(pair).with_value(value))
                        .collect_vec();
                    if marks.is_empty() {
                        return Err("no two of its cells are side by side".into());
                    }
                    self.rules.extend(marks);
                }
                None => match self.rule(name, arguments)? {
                    Some(rule) => self.rules.push(rule),
                    None => return Ok(false),
                },
            },
        }
        Ok(true)
    }

    fn rule(&self, name: &str, arguments: &[&str]) -> Result<Option<Rule>, String> {
        let on = |kind: RuleKind, cells: &[&str]| {
            self.cells(cells)
                .map(|cells| Rule::new(kind).with_cells(cells))
        };
        if let Some(&(_, kind)) = FLAGS.iter().find(|(known, _)| *known == name) {
            return if arguments.is_empty() {
                Ok(Some(Rule::new(kind)))
            } else {
                Err(MISFIT.into())
            };
        }
        if let Some(&(_, kind)) = LISTS.iter().find(|(known, _)| *known == name) {
            return on(kind, arguments).map(Some);
        }
        Ok(Some(match (name, arguments) {
            ("Diagonal", ["1"]) => Rule::new(RuleKind::DiagonalUp),
            ("Diagonal", ["-1"]) => Rule::new(RuleKind::DiagonalDown),
            ("Cage", [sum, cells @ ..]) => {
                on(RuleKind::Cage, cells)?.with_value(Some(number(sum)?).filter(|&sum| sum != 0))
            }
            ("Arrow", [bulb, shaft @ ..]) => {
                on(RuleKind::Arrow, &[bulb])?.with_others(self.cells(shaft)?)
            }
            ("PillArrow", [width @ ("2" | "3"), cells @ ..]) => {
                let (bulb, shaft) = cells
                    .split_at_checked(number(width)?.into())
                    .ok_or(MISFIT)?;
                Rule::new(RuleKind::Arrow)
                    .with_cells(self.cells(bulb)?.into_iter().sorted())
                    .with_others(self.cells(shaft)?)
            }
            ("Whisper", [first, ..]) if first.starts_with(['R', 'r']) => {
                on(RuleKind::Whisper, arguments)?.with_value(5)
            }
            ("Whisper", [gap, cells @ ..]) => {
                on(RuleKind::Whisper, cells)?.with_value(number(gap)?)
            }
            ("Quad", [corner, digits @ ..]) => {
                let Cell { row, column } = self.cell(corner)?;
                let digits: Vec<u8> = digits.iter().map(|digit| self.digit(digit)).try_collect()?;
                Rule::new(RuleKind::Quadruple)
                    .with_cells(Shape::rectangle((row - 1, column - 1), 2, 2))
                    .with_digits(digits)
            }
            ("Sandwich", [sum, line]) => {
                let cells = match line.split_at_checked(1) {
                    Some(("R" | "r", row)) => ray((number(row)?.into(), 1), (0, 1), self.size),
                    Some(("C" | "c", column)) => {
                        ray((1, number(column)?.into()), (1, 0), self.size)
                    }
                    _ => return Err(MISFIT.into()),
                };
                Rule::new(RuleKind::Sandwich)
                    .with_cells(cells)
                    .with_value(number(sum)?)
            }
            ("LittleKiller", [sum, first]) => {
                let first = self.cell(first)?;
                let cells = little_killer(first, self.size)
                    .ok_or_else(|| format!("{first} is not at the edge"))?;
                Rule::new(RuleKind::LittleKiller)
                    .with_cells(cells)
                    .with_value(number(sum)?)
            }
            (
                "Diagonal" | "Cage" | "Arrow" | "PillArrow" | "Whisper" | "Quad" | "Sandwich"
                | "LittleKiller",
                _,
            ) => return Err(MISFIT.into()),
            _ => return Ok(None),
        }))
    }

    fn digit(&self, text: &str) -> Result<u8, String> {
        let digit = text
            .parse()
            .ok()
            .filter(|&digit: &u8| (1..=self.size).contains(&digit.into()));
        digit.ok_or_else(|| format!("{} is not a digit from 1 to {}", excerpt(text), self.size))
    }

    fn add_given(&mut self, given: &str) -> Result<(), String> {
        let (cell, digits) = given
            .split_once('_')
            .ok_or_else(|| format!("{} is not a given such as R1C2_5", excerpt(given)))?;
        let Cell { row, column } = self.cell(cell)?;
        let digits: Digits = digits
            .split('_')
            .map(|digit| self.digit(digit))
            .try_collect()?;
        self.allowed[usize::from(row - 1) * self.size + usize::from(column - 1)] &= digits;
        Ok(())
    }

    fn add_regions(&mut self, layout: &str) -> Result<(), String> {
        let (size, labels) = (self.size, layout.chars().count());
        if labels != size * size {
            return Err(format!("it has {labels} labels, not {}", size * size));
        }
        let groups = regions::group(Shape::square(size).cells().into_iter().zip(layout.chars()));
        let (whole, others): (Vec<_>, Vec<_>) = groups
            .into_iter()
            .partition(|(_, cells)| cells.len() == size);
        // One label may stand for the cells that are in no region.
        if let [_, (label, cells), ..] = &others[..] {
            return Err(format!(
                "the region {label:?} at {} has {} cells, not {size}",
                cells[0],
                cells.len()
            ));
        }
        self.regions
            .extend(whole.into_iter().map(|(_, cells)| cells));
        Ok(())
    }

    fn finish(mut self) -> Result<Record, Error> {
        let usual = Shape::square(self.size);
        let is_jigsaw =
            self.regions.len() == self.size && self.regions.iter().flatten().all_unique();
        let shape = if is_jigsaw && (!self.has_boxes || *usual.boxes() == Boxes::None) {
            regions::with_regions(usual, self.regions)
        } else {
            self.rules.extend(
                self.regions
                    .into_iter()
                    .map(|cells| Rule::new(RuleKind::ExtraRegion).with_cells(cells)),
            );
            if self.has_boxes {
                usual
            } else {
                usual.with_boxes(Boxes::None)
            }
        };
        join_diagonals(&mut self.rules);
        with_allowed(shape, self.rules, &self.allowed).map(Record::from)
    }
}

const MISFIT: &str = "its arguments do not fit its type";

/// The diagonal that a little killer's first cell stands for.
pub(crate) fn little_killer(first: Cell, size: usize) -> Option<Vec<Cell>> {
    let (row, column, last) = (i32::from(first.row), i32::from(first.column), size as i32);
    let edges = [
        (column == 1, (1, 1)),
        (row == 1, (1, -1)),
        (column == last, (-1, -1)),
        (row == last, (-1, 1)),
    ];
    edges
        .into_iter()
        .find(|&(is_on, _)| is_on)
        .map(|(_, step)| ray((row, column), step, size))
}
