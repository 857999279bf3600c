//! f-puzzles JSON, which SudokuPad links hold too.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::json;
use super::lz;
use super::prose::excerpt;
use super::variants::{join_diagonals, ray, square_cells, unknown_rules};
use crate::base::Error;
use crate::formats::{Record, regions};
use crate::puzzle::{Cell, Digits, Puzzle, Rule, RuleKind, Shape, ValueUse};

/// Where a key's entries keep their cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entry {
    /// The key is `true`.
    Flag,
    Cell,
    Cells,
    Lines,
    Arrow,
    Clone,
    /// A cell in the margin, from which the rule's cells run across the grid.
    Clue,
}

pub(crate) const KEYS: &[(&str, RuleKind, Entry)] = &[
    ("diagonal+", RuleKind::DiagonalUp, Entry::Flag),
    ("diagonal-", RuleKind::DiagonalDown, Entry::Flag),
    ("antiknight", RuleKind::AntiKnight, Entry::Flag),
    ("antiking", RuleKind::AntiKing, Entry::Flag),
    ("disjointgroups", RuleKind::DisjointGroups, Entry::Flag),
    ("nonconsecutive", RuleKind::NonConsecutive, Entry::Flag),
    ("odd", RuleKind::Odd, Entry::Cell),
    ("even", RuleKind::Even, Entry::Cell),
    ("minimum", RuleKind::Minimum, Entry::Cell),
    ("maximum", RuleKind::Maximum, Entry::Cell),
    ("killercage", RuleKind::Cage, Entry::Cells),
    ("extraregion", RuleKind::ExtraRegion, Entry::Cells),
    ("difference", RuleKind::Difference, Entry::Cells),
    ("ratio", RuleKind::Ratio, Entry::Cells),
    ("xv", RuleKind::Xv, Entry::Cells),
    ("quadruple", RuleKind::Quadruple, Entry::Cells),
    ("thermometer", RuleKind::Thermometer, Entry::Lines),
    ("palindrome", RuleKind::Palindrome, Entry::Lines),
    ("renban", RuleKind::Renban, Entry::Lines),
    ("whispers", RuleKind::Whisper, Entry::Lines),
    ("betweenline", RuleKind::Between, Entry::Lines),
    ("regionsumline", RuleKind::RegionSum, Entry::Lines),
    ("arrow", RuleKind::Arrow, Entry::Arrow),
    ("clone", RuleKind::Clone, Entry::Clone),
    ("littlekillersum", RuleKind::LittleKiller, Entry::Clue),
    ("sandwichsum", RuleKind::Sandwich, Entry::Clue),
];
pub(crate) const NEGATIVES: [(&str, RuleKind); 2] = [
    ("ratio", RuleKind::NegativeRatio),
    ("xv", RuleKind::NegativeXv),
];
pub(crate) const DIRECTIONS: [(&str, (i32, i32)); 4] = [
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
const NOT_RULES: [&str; 15] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "negative",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
    "metadata",
    "id",
];

pub(crate) fn is_board(object: &Map<String, Value>) -> bool {
    object
        .get("grid")
        .is_some_and(|grid| grid[0][0].is_object())
}

pub(crate) fn read_packed(payload: &str) -> Result<Record, Error> {
    let text = lz::unpack(payload)?;
    match serde_json::from_str(&text) {
        Ok(Value::Object(object)) => read(&object),
        _ => Err(Error::new(
            "the link is damaged: it does not hold f-puzzles JSON",
        )),
    }
}

pub(crate) fn read(object: &Map<String, Value>) -> Result<Record, Error> {
    let is_known = |key: &str| {
        KEYS.iter().any(|&(known, ..)| known == key)
            || DRAWINGS.contains(&key)
            || NOT_RULES.contains(&key)
    };
    let unknown = object
        .iter()
        .filter(|(key, value)| !is_known(key) && is_set(value))
        .map(|(key, _)| key.as_str());
    let negatives = list(object.get("negative"))
        .iter()
        .map(|name| name.as_str().unwrap_or("negative"));
    let unknown_negatives = negatives
        .clone()
        .filter(|name| NEGATIVES.iter().all(|(known, _)| known != name) && *name != "foglight");
    if let Some(error) = unknown_rules(unknown.chain(unknown_negatives)) {
        return Err(error);
    }
    let rows = list(object.get("grid"));
    let size = object
        .get("size")
        .map_or(Ok(None), number)
        .map_err(|cause| Error::new(format!("size: {cause}")))?;
    let size = size.map_or(rows.len(), usize::from);
    let cells = square_cells(size)?;
    if rows.len() != size || rows.iter().any(|row| list(Some(row)).len() != size) {
        return Err(Error::new(format!(
            "the grid does not have {size} rows of {size} cells"
        )));
    }
    let squares = cells
        .into_iter()
        .zip(rows.iter().flat_map(|row| list(Some(row))))
        .collect_vec();

    let mut rules = Vec::new();
    for &(key, kind, entry) in KEYS {
        match object.get(key).filter(|value| is_set(value)) {
            Some(_) if entry == Entry::Flag => rules.push(Rule::new(kind)),
            Some(Value::Array(entries)) => {
                for (value, index) in entries.iter().zip(1..) {
                    let read = rules_of(kind, entry, value, size);
                    rules.extend(
                        read.map_err(|cause| Error::new(format!("{key} {index}: {cause}")))?,
                    );
                }
            }
            Some(_) => return Err(Error::new(format!("{key} is not a list"))),
            None => {}
        }
    }
    rules.extend(
        NEGATIVES
            .iter()
            .filter(|(name, _)| negatives.clone().contains(name))
            .map(|&(_, kind)| Rule::new(kind)),
    );
    join_diagonals(&mut rules);
    let shape = shape(size, &squares, &mut rules)?;
    let (givens, allowed): (Vec<u8>, Vec<Digits>) = squares
        .iter()
        .map(|&(cell, square)| start(cell, square, size))
        .process_results(|cells| cells.unzip())?;
    let mut record = Record::from(Puzzle::new(shape, rules, &givens)?.restricted_to(allowed));
    json::describe(&mut record, object);
    record
        .solution
        .take_if(|solution| solution.len() != size * size || solution.contains(['0', '.']));
    record.warnings.extend(doubts(object, &record));
    Ok(record)
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}

fn list(value: Option<&Value>) -> &[Value] {
    value.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Values come as strings or numbers, and an empty one is none.
fn number(value: &Value) -> Result<Option<u16>, String> {
    match json::text(value).as_str() {
        "" => Ok(None),
        text => text
            .parse()
            .map(Some)
            .map_err(|_| format!("the value {} is not a whole number", excerpt(text))),
    }
}

fn digit(value: &Value, size: usize) -> Result<u8, String> {
    let fitting = number(value)?.filter(|&digit| (1..=size).contains(&digit.into()));
    fitting.map(|digit| digit as u8).ok_or_else(|| {
        format!(
            "{} is not a digit from 1 to {size}",
            excerpt(&json::text(value))
        )
    })
}

fn cell(value: &Value) -> Result<Cell, String> {
    let text = json::text(value);
    text.parse()
        .map_err(|_| format!("{} is not a cell such as R4C5", excerpt(&text)))
}

fn cells(value: &Value) -> Result<Vec<Cell>, String> {
    list(Some(value)).iter().map(cell).collect()
}

/// A cell's given, and the digits that it allows.
fn start(cell: Cell, square: &Value, size: usize) -> Result<(u8, Digits), Error> {
    let read = || -> Result<_, String> {
        let is_given = is_set(&square["given"]) && is_set(&square["value"]) && square["value"] != 0;
        let given = if is_given {
            digit(&square["value"], size)?
        } else {
            0
        };
        let marks: Digits = list(square.get("givenPencilMarks"))
            .iter()
            .map(|mark| digit(mark, size))
            .try_collect()?;
        Ok((
            given,
            if marks.is_empty() {
                Digits::up_to(size)
            } else {
                marks
            },
        ))
    };
    read().map_err(|cause| Error::new(format!("{cell}: {cause}")))
}

/// Regions that leave cells out become extra regions of a grid without boxes.
fn shape(size: usize, squares: &[(Cell, &Value)], rules: &mut Vec<Rule>) -> Result<Shape, Error> {
    let usual = Shape::square(size);
    let numbers = regions::box_numbers(&usual);
    let region = |(index, &(cell, square)): (usize, &(Cell, &Value))| match square.get("region") {
        None => Ok((
            cell,
            Some(
                numbers
                    .as_ref()
                    .map_or(index / size, |numbers| numbers[index]),
            ),
        )),
        Some(region) => number(region)
            .map(|region| (cell, region.map(usize::from)))
            .map_err(|cause| Error::new(format!("the region of {cell}: {cause}"))),
    };
    let labelled: Vec<(Cell, Option<usize>)> =
        squares.iter().enumerate().map(region).try_collect()?;
    let groups = regions::group(
        labelled
            .into_iter()
            .filter_map(|(cell, region)| Some((cell, region?))),
    );
    if let Some((_, cells)) = groups.iter().find(|(_, cells)| cells.len() != size) {
        return Err(Error::new(format!(
            "the region at {} has {} cells, not {size}",
            cells[0],
            cells.len()
        )));
    }
    let groups = groups.into_iter().map(|(_, cells)| cells).collect_vec();
    if groups.len() == size {
        return Ok(regions::with_regions(usual, groups));
    }
    rules.extend(
        groups
            .into_iter()
            .map(|cells| Rule::new(RuleKind::ExtraRegion).with_cells(cells)),
    );
    Ok(usual.with_boxes(crate::puzzle::Boxes::None))
}

fn rules_of(
    kind: RuleKind,
    entry: Entry,
    fields: &Value,
    size: usize,
) -> Result<Vec<Rule>, String> {
    let value = match (
        kind,
        json::text(&fields["value"]).to_ascii_uppercase().as_str(),
    ) {
        (RuleKind::Xv, "X") => Some(10),
        (RuleKind::Xv, "V") => Some(5),
        _ if kind.form().value == ValueUse::None => None,
        _ => number(&fields["value"])?.filter(|&value| value != 0 || kind != RuleKind::Cage),
    };
    let digits: Vec<u8> = list(fields.get("values"))
        .iter()
        .map(|value| digit(value, size))
        .try_collect()?;
    if (kind.form().value == ValueUse::Required && value.is_none())
        || (kind.form().digits && digits.is_empty())
    {
        return Ok(Vec::new());
    }
    let on = |cells: Vec<Cell>| {
        Rule::new(kind)
            .with_cells(cells)
            .with_value(value)
            .with_digits(digits.clone())
    };
    let lines: Vec<Vec<Cell>> = list(fields.get("lines")).iter().map(cells).try_collect()?;
    let lines = lines.into_iter().filter(|line| line.len() > 1);
    Ok(match entry {
        Entry::Flag => Vec::new(),
        Entry::Cell => vec![on(vec![cell(&fields["cell"])?])],
        Entry::Cells => vec![on(cells(&fields["cells"])?)],
        Entry::Lines if fields.get("lines").is_none() => return Err("it has no lines".into()),
        Entry::Lines => lines.map(on).collect(),
        Entry::Arrow => {
            let bulb = cells(&fields["cells"])?;
            if bulb.len() > size {
                return Err(format!("its bulb has {} cells", bulb.len()));
            }
            lines
                .map(|line| on(bulb.clone()).with_others(line.into_iter().skip(1)))
                .collect()
        }
        Entry::Clone => {
            vec![on(cells(&fields["cells"])?).with_others(cells(&fields["cloneCells"])?)]
        }
        Entry::Clue => vec![on(clue_cells(kind, fields, size)?)],
    })
}

fn clue_cells(kind: RuleKind, fields: &Value, size: usize) -> Result<Vec<Cell>, String> {
    let clue = cell(&fields["cell"])?;
    let (row, column, beyond) = (i32::from(clue.row), i32::from(clue.column), size as i32 + 1);
    let inwards = |index: i32| i32::from(index == 0) - i32::from(index == beyond);
    let step = match DIRECTIONS
        .iter()
        .find(|(name, _)| fields["direction"] == *name)
    {
        _ if kind == RuleKind::Sandwich => (inwards(row), inwards(column)),
        Some(&(_, step)) => step,
        None => return Err("its direction is not UL, UR, DL or DR".into()),
    };
    let is_outside = (inwards(row), inwards(column)) != (0, 0);
    let cells = is_outside.then(|| ray((row + step.0, column + step.1), step, size));
    cells
        .filter(|cells| !cells.is_empty())
        .ok_or_else(|| format!("the clue at {clue} does not point from the margin into the grid"))
}

/// Drawings and prose mean nothing to a program, but a setter may have stated a rule with them.
fn doubts(object: &Map<String, Value>, record: &Record) -> Option<String> {
    let is_marked = |drawing: &Value| {
        ["fromConstraint", "isNewConstraint", "fromRangskSolver"]
            .iter()
            .any(|mark| is_set(&drawing[mark]))
    };
    let is_metadata = |drawing: &Value| {
        drawing["value"]
            .as_str()
            .is_some_and(|text| text.contains(": "))
    };
    let is_drawn = |key: &&str| {
        list(object.get(*key))
            .iter()
            .any(|drawing| !is_marked(drawing) && !is_metadata(drawing))
    };
    let drawings = DRAWINGS.into_iter().filter(is_drawn).join(", ");
    let prose = record
        .about
        .comment
        .as_deref()
        .unwrap_or_default()
        .to_lowercase();
    let is_usual = |sentence: &str| {
        sentence.trim().len() < 3 || (sentence.len() < 40 && sentence.contains("rules apply"))
    };
    match (drawings.is_empty(), prose.split(['.', '\n']).all(is_usual)) {
        (true, true) => None,
        (true, false) => Some(
            "the rules in prose are not read: only those that f-puzzles itself knows apply".into(),
        ),
        (false, _) => Some(format!(
            "drawings ({drawings}) and prose are not read, and may carry rules: only those that f-puzzles itself knows apply"
        )),
    }
}
