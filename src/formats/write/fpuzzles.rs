//! f-puzzles links, which SudokuPad opens too.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::Parts;
use super::rules::{cannot_hold, check_single_grid, take_allowed, write_each};
use crate::base::Error;
use crate::formats::read::fpuzzles::{DIRECTIONS, Entry, KEYS, NEGATIVES};
use crate::formats::read::variants::ray;
use crate::formats::regions::box_numbers;
use crate::puzzle::{Boxes, Cell, Rule, RuleKind, Shape};

const MAX_SIZE: usize = 25;

pub(super) fn write(parts: &mut Parts) -> Result<String, Error> {
    check_single_grid(&parts.puzzle, MAX_SIZE)?;
    let mut board = Map::new();
    board.insert("size".into(), parts.puzzle.size().into());
    let about = &parts.about;
    for (key, text) in [
        ("title", &about.title),
        ("author", &about.author),
        ("ruleset", &about.comment),
    ] {
        board.extend(text.iter().map(|text| (key.into(), text.as_str().into())));
    }
    board.insert("grid".into(), grid(parts)?);
    write_each(&parts.puzzle, |rule| {
        rule.kind == RuleKind::Candidates || add(&mut board, rule, parts.puzzle.size()).is_some()
    })?;
    let solution = parts
        .solution
        .as_deref()
        .and_then(|solution| parts.puzzle.geometry().read_line(solution).ok());
    board.extend(solution.map(|digits| ("solution".into(), digits.into())));
    let packed = lz_str::compress_to_base64(&Value::from(board).to_string());
    // Chat programs cut the padding off a link, and no reader needs it.
    Ok(format!(
        "https://f-puzzles.com/?load={}\n",
        packed.trim_end_matches('=')
    ))
}

fn grid(parts: &mut Parts) -> Result<Value, Error> {
    let allowed = take_allowed(parts, &[RuleKind::Candidates])?;
    let (shape, size) = (parts.puzzle.shape(), parts.puzzle.size());
    let rows = || (0..size * size).map(|cell| cell / size).collect_vec();
    let usual = box_numbers(&Shape::square(size)).unwrap_or_else(rows);
    let regions = match shape.boxes() {
        Boxes::None => rows(),
        _ => box_numbers(shape)
            .ok_or_else(|| cannot_hold("regions that overlap or leave cells out"))?,
    };
    let square = |cell: usize| {
        let mut square = Map::new();
        if let given @ 1.. = parts.givens()[cell] {
            square.extend([
                ("value".into(), given.into()),
                ("given".into(), true.into()),
            ]);
        }
        if allowed[cell].len() < size {
            square.insert("givenPencilMarks".into(), allowed[cell].iter().collect());
        }
        square.extend(
            (regions[cell] != usual[cell]).then(|| ("region".into(), regions[cell].into())),
        );
        Value::from(square)
    };
    Ok((0..size)
        .map(|row| {
            (row * size..(row + 1) * size)
                .map(square)
                .collect::<Value>()
        })
        .collect())
}

fn name(cell: &Cell) -> Value {
    cell.to_string().to_uppercase().into()
}

fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Value {
    cells.into_iter().map(name).collect()
}

fn add(board: &mut Map<String, Value>, rule: &Rule, size: usize) -> Option<()> {
    let mut append = |key: &str, entries: Vec<Value>| {
        board
            .entry(key)
            .or_insert_with(|| json!([]))
            .as_array_mut()
            .map(|list| list.extend(entries))
    };
    if let Some(&(name, _)) = NEGATIVES.iter().find(|&&(_, kind)| kind == rule.kind) {
        return append("negative", vec![name.into()]);
    }
    let &(key, _, entry) = KEYS.iter().find(|&&(_, kind, _)| kind == rule.kind)?;
    let mut fields = match entry {
        Entry::Flag => {
            board.insert(key.into(), true.into());
            return Some(());
        }
        Entry::Cell => {
            return append(
                key,
                rule.cells
                    .iter()
                    .map(|cell| json!({"cell": name(cell)}))
                    .collect(),
            );
        }
        Entry::Cells if rule.kind == RuleKind::Cage && rule.value == Some(0) => return None,
        Entry::Cells => json!({"cells": names(&rule.cells)}),
        Entry::Lines => json!({"lines": [names(&rule.cells)]}),
        Entry::Arrow => {
            json!({"cells": names(&rule.cells), "lines": [names(shaft_start(rule).into_iter().chain(&rule.others))]})
        }
        Entry::Clone => json!({"cells": names(&rule.cells), "cloneCells": names(&rule.others)}),
        Entry::Clue => clue(rule, size)?,
    };
    match (rule.kind, rule.value) {
        (RuleKind::Xv, Some(sum)) => fields["value"] = if sum == 10 { "X" } else { "V" }.into(),
        (_, Some(value)) => fields["value"] = value.to_string().into(),
        (_, None) => {}
    }
    if !rule.digits.is_empty() {
        fields["values"] = rule.digits.clone().into();
    }
    append(key, vec![fields])
}

/// The cell of the bulb from which the shaft is drawn.
fn shaft_start(rule: &Rule) -> Option<&Cell> {
    let first = rule.others.first()?;
    rule.cells.iter().min_by_key(|cell| {
        cell.row
            .abs_diff(first.row)
            .max(cell.column.abs_diff(first.column))
    })
}

/// The margin cell and direction from which the rule's cells run across the whole grid.
fn clue(rule: &Rule, size: usize) -> Option<Value> {
    let first = rule
        .cells
        .first()
        .map(|cell| (i32::from(cell.row), i32::from(cell.column)))?;
    let straight = [("", (0, 1)), ("", (1, 0)), ("", (0, -1)), ("", (-1, 0))];
    let directions = if rule.kind == RuleKind::Sandwich {
        straight
    } else {
        DIRECTIONS
    };
    directions.into_iter().find_map(|(direction, step)| {
        let before = (first.0 - step.0, first.1 - step.1);
        let mut fields = json!({"cell": format!("R{}C{}", before.0, before.1)});
        if !direction.is_empty() {
            fields["direction"] = direction.into();
            fields["cells"] = names(&rule.cells);
        }
        (ray(before, step, size).is_empty() && ray(first, step, size) == rule.cells)
            .then_some(fields)
    })
}
