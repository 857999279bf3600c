//! Sudoku Maker's JSON, from a link or a file.

pub(in crate::formats) mod constraints;
mod negatives;
mod places;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::board::Board;
use super::editor::{self, at, is_set, items, list, needed, number, only};
use super::prose::excerpt;
use super::values;
use super::variants::join_diagonals;
use crate::base::Error;
use crate::formats::fog::Fog;
use crate::formats::{Record, advice, regions};
use crate::puzzle::rules::MAX_RULES;
use crate::puzzle::{Rule, RuleKind};

pub(in crate::formats) const GIVENS: u16 = 0;
pub(in crate::formats) const REGIONS: u16 = 1;
const SCRIPT: u16 = 1000;
/// Twice the grids of the largest layout.
const MAX_AREAS: usize = 26;
const DRAWINGS: [(u16, &str); 3] = [(2000, "lines"), (2001, "cages"), (2002, "symbols")];
pub(in crate::formats) const ROWS_AND_COLUMNS: u16 = 2003;
pub(in crate::formats) const FOG_LIGHTS: u16 = 4000;
pub(in crate::formats) const FOG_TRIGGERS: u16 = 4001;

#[rustfmt::skip]
const KEYS: [&str; 15] = [
    "name", "author", "comment", "type", "size", "width", "height", "minDigit", "maxDigit", "cells",
    "constraints", "messages", "export", "id", "creationTimestamp",
];

pub(super) fn is_document(object: &Map<String, Value>) -> bool {
    let is_inside = |key: &&str| {
        object
            .get(*key)
            .is_some_and(|puzzle| puzzle["cells"].is_array())
    };
    object.contains_key("formatVersion") && ["puzzle", "sudoku"].iter().any(is_inside)
}

pub(in crate::formats) fn read(document: &Value, skips_scripts: bool) -> Result<Record, Error> {
    let key = if is_set(&document["puzzle"]) {
        "puzzle"
    } else {
        "sudoku"
    };
    let (puzzle, version) = (&document[key], values::text(&document["formatVersion"]));
    if !version.starts_with("1.") {
        let version = excerpt(&version);
        return Err(Error::new(format!(
            "Sudoku Maker's format {version} is not known"
        )));
    }
    (only(document, &["formatVersion", key]).and_then(|()| only(puzzle, &KEYS)))
        .map_err(Error::new)?;
    let is_zero_blank = version == "1.0.0";
    let mut board = board(puzzle)?;
    let constraints = items(&puzzle["constraints"], |constraint| {
        Ok((needed(&constraint["type"])?, constraint.clone()))
    })
    .map_err(at("constraints"))?;
    let (drawn, active): (Vec<_>, Vec<_>) = (constraints.iter().zip(1..))
        .map(|((kind, constraint), index)| (*kind, constraint, index))
        .filter(|(_, constraint, _)| !is_set(&constraint["disabled"]))
        .partition(|(kind, constraint, _)| {
            is_set(&constraint["solverIgnored"])
                || DRAWINGS.iter().any(|(drawing, _)| drawing == kind)
        });

    let (mut rules, mut scripts, mut fog) = (Vec::new(), Vec::new(), None::<Fog>);
    for &(kind, constraint, index) in &active {
        let read = match kind {
            GIVENS => Ok(()),
            REGIONS => add_regions(&mut board, &mut rules, constraint),
            ROWS_AND_COLUMNS => add_lines(&mut board, &mut rules, constraint),
            SCRIPT => {
                scripts.push(excerpt(&values::text(&constraint["definition"]["name"])));
                Ok(())
            }
            FOG_LIGHTS | FOG_TRIGGERS => add_fog(fog.get_or_insert_default(), &board, constraint),
            _ => constraints::rules(kind, constraint, &board, is_zero_blank)
                .map(|read| rules.extend(read)),
        };
        read.map_err(at(format!("constraint {index} (type {kind})")))?;
    }
    let active = active
        .iter()
        .map(|&(kind, constraint, _)| (kind, constraint))
        .collect_vec();
    negatives::add(&mut rules, &active).map_err(at("negative"))?;
    join_diagonals(&mut rules);
    let noun = if scripts.len() == 1 {
        "script"
    } else {
        "scripts"
    };
    let scripts = scripts.iter().unique().take(12).join(", ");
    if !scripts.is_empty() && !skips_scripts {
        return Err(Error::new(format!(
            "the puzzle has rules in the {noun} {scripts}, and no script is run: to answer for the other rules alone, {}",
            advice::WITHOUT_SCRIPTS
        )));
    }

    let (givens, filled) = digits(puzzle, &board, is_zero_blank)?;
    let mut record = Record::from(board.puzzle(rules, &givens)?);
    for key in ["name", "author"] {
        record.about.offer(key, &values::text(&puzzle[key]));
    }
    editor::add_rules_text(&mut record, &values::text(&puzzle["comment"]));
    editor::keep_entered(&mut record, &filled);
    record.about.fog = fog.map(|fog| fog.to_string());
    if !scripts.is_empty() {
        editor::keep_unread(&mut record, &format!("scripts ({scripts})"));
    }
    let name = |kind: u16| match DRAWINGS.iter().find(|&&(drawing, _)| drawing == kind) {
        Some(&(_, name)) => name.into(),
        None => format!("type {kind}, which is hidden from the solver"),
    };
    editor::warn_of_drawings(&mut record, drawn.iter().map(|&(kind, ..)| name(kind)));
    editor::doubt_solution(&mut record);
    Ok(record)
}

fn board(puzzle: &Value) -> Result<Board, Error> {
    let or = |key: &str, usual: u16| {
        Ok::<u16, Error>(number(&puzzle[key]).map_err(at(key))?.unwrap_or(usual))
    };
    let size = or("size", 9)?;
    let mut board = Board::new(or("height", size)?.into(), or("width", size)?.into())?;
    let greatest = match values::text(&puzzle["type"]).as_str() {
        "" | "sudoku" => *board.digits.end(),
        "custom" => {
            board.has_lines = false;
            9
        }
        other => {
            return Err(Error::new(format!(
                "the type {} is not known",
                excerpt(other)
            )));
        }
    };
    let [least, greatest] = [or("minDigit", 1)?, or("maxDigit", greatest.into())?];
    if least > greatest || greatest > 99 {
        return Err(Error::new(format!(
            "the digits cannot run from {least} to {greatest}"
        )));
    }
    board.digits = least as u8..=greatest as u8;
    Ok(board)
}

/// The givens, and those together with what the setter has entered.
fn digits(puzzle: &Value, board: &Board, is_zero_blank: bool) -> Result<(Vec<u8>, Vec<u8>), Error> {
    let (squares, count) = (list(&puzzle["cells"]), board.cells().count());
    if squares.len() != count {
        return Err(Error::new(format!(
            "the grid has {} cells, not {count}",
            squares.len()
        )));
    }
    let read = |square: &Value| {
        if !square.is_null() {
            only(
                square,
                &[
                    "value",
                    "given",
                    "candidates",
                    "cornerPencilMarks",
                    "colors",
                ],
            )?;
        }
        Ok(
            match number(&square["value"])?.filter(|&face| face != 0 || !is_zero_blank) {
                None => (0, 0),
                Some(face) if is_set(&square["given"]) => (board.digit(face)?, board.digit(face)?),
                Some(face) => (0, board.digit(face).unwrap_or(0)),
            },
        )
    };
    (board.cells().zip(squares))
        .map(|(cell, square)| read(square).map_err(at(cell)))
        .collect()
}

/// The first set of regions is the boxes, and any other lies over it.
fn add_regions(board: &mut Board, rules: &mut Vec<Rule>, constraint: &Value) -> Result<(), String> {
    constraints::only_with(constraint, &["regions"])?;
    let label = |label: &Value| {
        values::number::<i64>(label).ok_or_else(|| "a region is not a number".to_string())
    };
    let (labels, count) = (items(&constraint["regions"], label)?, board.cells().count());
    if labels.len() != count {
        return Err(format!("it lists {} cells, not {count}", labels.len()));
    }
    let groups = regions::group(board.cells().zip(labels).filter(|&(_, label)| label >= 0));
    let groups = groups.into_iter().map(|(_, cells)| cells);
    if board.regions.is_empty() {
        board.regions.extend(groups);
    } else {
        rules.extend(groups.map(|cells| Rule::new(RuleKind::ExtraRegion).with_cells(cells)));
    }
    Ok(())
}

/// The rule of rows and columns, on the whole grid or in some rectangles of it.
fn add_lines(board: &mut Board, rules: &mut Vec<Rule>, constraint: &Value) -> Result<(), String> {
    constraints::only_with(constraint, &["areas"])?;
    if list(&constraint["areas"]).len() > MAX_AREAS || rules.len() > MAX_RULES {
        return Err("it has too many areas".into());
    }
    let areas = items(&constraint["areas"], |area| {
        let span = |start: &str, length: &str| {
            let start = u32::from(needed(&area[start])?);
            Ok::<_, String>(start + 1..=start + u32::from(needed(&area[length])?))
        };
        let (rows, columns) = (span("y", "height")?, span("x", "width")?);
        let inside = board.cells().filter(|cell| {
            rows.contains(&cell.row.into()) && columns.contains(&cell.column.into())
        });
        Ok(inside.collect_vec())
    })?;
    if areas.is_empty() || areas.iter().any(|area| area.len() == board.cells().count()) {
        board.has_lines = true;
        return Ok(());
    }
    for area in areas {
        let rows = regions::group(area.iter().map(|&cell| (cell, cell.row)));
        let columns = regions::group(area.iter().map(|&cell| (cell, cell.column)));
        let lines = rows.into_iter().chain(columns);
        rules.extend(lines.map(|(_, cells)| Rule::new(RuleKind::ExtraRegion).with_cells(cells)));
    }
    Ok(())
}

fn add_fog(fog: &mut Fog, board: &Board, constraint: &Value) -> Result<(), String> {
    fog.lit.extend(places::cells(&constraint["cells"], board)?);
    let effects = list(&constraint["effects"]).iter();
    let effects = effects.into_group_map_by(|effect| values::text(&effect["label"]));
    for trigger in list(&constraint["triggers"]).iter().take(1000) {
        let mut revealed = Vec::new();
        for effect in effects
            .get(&values::text(&trigger["label"]))
            .into_iter()
            .flatten()
        {
            revealed.extend(places::cells(&effect["cells"], board)?);
        }
        let revealed = revealed.into_iter().unique().collect();
        fog.triggers
            .push([places::cells(&trigger["cells"], board)?, revealed]);
    }
    Ok(())
}
