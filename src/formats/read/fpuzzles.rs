//! f-puzzles JSON, which SudokuPad links hold too.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::board::Board;
use super::editor::{self, at, is_set, items, list, needed, number, only};
use super::prose::excerpt;
use super::values;
use super::variants::{join_diagonals, spell_out_disjoint_groups, square_cells, unknown_rules};
use crate::base::Error;
use crate::formats::fog::{Fog, cells_in};
use crate::formats::{Record, regions};
use crate::puzzle::rules::look::{EdgeMark, Frame, Mark};
use crate::puzzle::{Cell, Digits, Rule, RuleKind, Selection, Shape, ValueUse};

pub(in crate::formats) const NEGATIVES: [(&str, RuleKind); 2] = [
    ("ratio", RuleKind::NegativeRatio),
    ("xv", RuleKind::NegativeXv),
];
pub(in crate::formats) const DIRECTIONS: [(&str, [i32; 2]); 4] = [
    ("UL", [-1, -1]),
    ("UR", [-1, 1]),
    ("DL", [1, -1]),
    ("DR", [1, 1]),
];
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
#[rustfmt::skip]
const OTHER_KEYS: [&str; 17] = [
    "size", "grid", "title", "author", "ruleset", "solution", "negative", "disabledlogic",
    "truecandidatesoptions", "highlightConflicts", "successMessage", "fogofwar", "foglight",
    "triggereffect", "metadata", "metaData", "id",
];
#[rustfmt::skip]
const CELL_KEYS: [&str; 13] = [
    "value", "given", "region", "givenPencilMarks", "parity", "extreme", "centerPencilMarks",
    "cornerPencilMarks", "candidates", "c", "cArray", "highlight", "highlightArray",
];
#[rustfmt::skip]
const ENTRY_KEYS: [&str; 12] = [
    "cell", "cells", "lines", "value", "values", "direction", "cloneCells", "outlineC", "fontC",
    "baseC", "width", "height",
];

pub(super) fn is_board(object: &Map<String, Value>) -> bool {
    object
        .get("grid")
        .is_some_and(|grid| grid[0][0].is_object())
}

fn keyed_kinds() -> impl Iterator<Item = (&'static str, RuleKind)> {
    (RuleKind::ALL.iter()).filter_map(|&kind| Some((kind.form().fpuzzles?, kind)))
}

pub(in crate::formats) fn read(document: &Value) -> Result<Record, Error> {
    refuse_unknown(document)?;
    let rows = list(&document["grid"]);
    let size = (number(&document["size"]).map_err(at("size"))?).map_or(rows.len(), usize::from);
    let cells = square_cells(size)?;
    if rows.len() != size || rows.iter().any(|row| list(row).len() != size) {
        let cause = format!("the grid does not have {size} rows of {size} cells");
        return Err(Error::new(cause));
    }
    let squares = cells
        .into_iter()
        .zip(rows.iter().flat_map(list))
        .collect_vec();
    let metadata = editor::metadata(document, "cage");
    let mut board = Board::new(size, size)?;
    board.regions = regions(size, &squares)?;
    board.has_lines = !metadata.get("norowcol").is_some_and(is_set);

    let mut rules = rules(document, &metadata, &board)?;
    let (mut givens, mut filled, mut allowed) = (Vec::new(), Vec::new(), Vec::new());
    for &(cell, square) in &squares {
        let (given, digits) = start(square, &board).map_err(at(cell))?;
        rules.extend(rules_in_cell(cell, square).map_err(at(cell))?);
        givens.push(given);
        filled.push(digit(&square["value"], &board).unwrap_or(0));
        allowed.push(digits);
    }
    let boxes = Shape::square(board.rows.into()).box_cells();
    let is_doubtful = board.regions != boxes && spell_out_disjoint_groups(&mut rules, &boxes);
    let mut record = Record::from(board.puzzle(rules, &givens)?.restricted_to(allowed));
    if is_doubtful {
        record.warn("disjoint groups are read by the usual boxes, as f-puzzles does; SudokuPad goes by the regions");
    }

    for key in ["id", "title", "author"] {
        record.about.offer(key, &values::text(&document[key]));
    }
    editor::describe(&mut record, &metadata);
    for text in [document.get("ruleset"), metadata.get("rules")]
        .into_iter()
        .flatten()
    {
        editor::add_rules_text(&mut record, &values::text(text));
    }
    for solution in [metadata.get("solution"), document.get("solution")]
        .into_iter()
        .flatten()
    {
        record.set_solution(&solution_digits(solution));
    }
    editor::keep_entered(&mut record, &filled);
    record.about.fog = fog(document, &board).map(|fog| fog.to_string());
    let is_drawn = |key: &&str| !list(&document[*key]).iter().all(is_explained);
    editor::warn_of_drawings(
        &mut record,
        DRAWINGS.into_iter().filter(is_drawn).map(String::from),
    );
    editor::doubt_solution(&mut record);
    Ok(record)
}

fn refuse_unknown(document: &Value) -> Result<(), Error> {
    let is_known = |key: &str| {
        keyed_kinds().any(|(known, _)| known == key)
            || DRAWINGS.contains(&key)
            || OTHER_KEYS.contains(&key)
    };
    let keys = (document.as_object().into_iter().flatten())
        .filter(|(key, value)| !is_known(key) && is_set(value))
        .map(|(key, _)| key.clone());
    let negatives =
        items(&document["negative"], |name| Ok(values::text(name))).map_err(at("negative"))?;
    let is_unknown =
        |name: &String| name != "foglight" && NEGATIVES.iter().all(|(known, _)| known != name);
    let unknown = keys
        .chain(negatives.into_iter().filter(is_unknown))
        .collect_vec();
    unknown_rules(unknown.iter().map(String::as_str)).map_or(Ok(()), Err)
}

fn digit(value: &Value, board: &Board) -> Result<u8, String> {
    board.digit(needed(value)?)
}

fn cell(value: &Value) -> Result<Cell, String> {
    let text = values::text(value);
    (text.parse()).map_err(|_| format!("{} is not a cell such as R4C5", excerpt(&text)))
}

fn cells(value: &Value) -> Result<Vec<Cell>, String> {
    items(value, cell)
}

/// A cell's given, and the digits that it allows.
fn start(square: &Value, board: &Board) -> Result<(u8, Digits), String> {
    only(square, &CELL_KEYS)?;
    let is_given = is_set(&square["given"]) && is_set(&square["value"]) && square["value"] != 0;
    let given = if is_given {
        digit(&square["value"], board)?
    } else {
        0
    };
    Ok(
        match items(&square["givenPencilMarks"], |mark| digit(mark, board))? {
            marks if marks.is_empty() => (given, Digits::up_to(board.rows.into())),
            marks => (given, marks.into_iter().collect()),
        },
    )
}

/// Old links keep four of the rules in their cells.
fn rules_in_cell(cell: Cell, square: &Value) -> Result<Vec<Rule>, String> {
    let named = [
        ("parity", ["odd", "even"]),
        ("extreme", ["minimum", "maximum"]),
    ];
    let read = |(key, names): (&str, [&str; 2])| {
        let name = values::text(&square[key]).to_lowercase();
        let kind = name.parse().ok().filter(|_| names.contains(&name.as_str()));
        let kind = kind.ok_or_else(|| format!("the {key} {} is not known", excerpt(&name)))?;
        Ok(Rule::new(kind).with_cells([cell]))
    };
    named
        .into_iter()
        .filter(|(key, _)| is_set(&square[key]))
        .map(read)
        .collect()
}

fn regions(size: usize, squares: &[(Cell, &Value)]) -> Result<Vec<Vec<Cell>>, Error> {
    let usual = regions::box_numbers(&Shape::square(size));
    let mut labelled = Vec::new();
    for (index, &(cell, square)) in squares.iter().enumerate() {
        let region = match square.get("region") {
            None => Some(
                usual
                    .as_ref()
                    .map_or(index / size, |numbers| numbers[index]),
            ),
            Some(region) => {
                (number(region).map_err(at(format!("the region of {cell}")))?).map(usize::from)
            }
        };
        labelled.extend(region.map(|region| (cell, region)));
    }
    let groups = regions::group(labelled.into_iter()).into_iter();
    groups
        .map(|(_, cells)| match cells.len() {
            count if count == size => Ok(cells),
            count => Err(Error::new(format!(
                "the region at {} has {count} cells, not {size}",
                cells[0]
            ))),
        })
        .collect()
}

fn rules(
    document: &Value,
    metadata: &Map<String, Value>,
    board: &Board,
) -> Result<Vec<Rule>, Error> {
    let mut rules = Vec::new();
    for (key, kind) in keyed_kinds() {
        if kind.form().cells == Selection::None {
            let is_on = is_set(&document[key])
                || (key.starts_with("anti") && metadata.get(key).is_some_and(is_set));
            rules.extend(is_on.then(|| Rule::new(kind)));
            continue;
        }
        if is_set(&document[key]) && !document[key].is_array() {
            return Err(Error::new(format!("{key} is not a list")));
        }
        for (entry, index) in list(&document[key]).iter().zip(1..) {
            rules.extend(rules_of(kind, entry, board).map_err(at(format!("{key} {index}")))?);
        }
    }
    let negatives = NEGATIVES
        .iter()
        .filter(|&&(name, _)| list(&document["negative"]).contains(&name.into()));
    rules.extend(negatives.map(|&(_, kind)| Rule::new(kind)));
    join_diagonals(&mut rules);
    Ok(rules)
}

fn rules_of(kind: RuleKind, entry: &Value, board: &Board) -> Result<Vec<Rule>, String> {
    only(entry, &ENTRY_KEYS)?;
    let (form, text) = (
        kind.form(),
        values::text(&entry["value"]).to_ascii_uppercase(),
    );
    let value = match (form.look.mark, text.as_str()) {
        (Mark::Edge(EdgeMark::Numeral), "X") => Some(10),
        (Mark::Edge(EdgeMark::Numeral), "V") => Some(5),
        (Mark::Cage(_), "0") => None,
        _ => number(&entry["value"])?,
    };
    let digits = items(&entry["values"], |value| digit(value, board))?;
    if digits.len() > board.rows.into() {
        return Err(format!("it lists {} digits", digits.len()));
    }
    // An editor keeps a clue that the setter has placed but not filled in.
    if (form.value == ValueUse::Required && value.is_none()) || (form.digits && digits.is_empty()) {
        return Ok(Vec::new());
    }
    let on = |cells: Vec<Cell>| {
        Rule::new(kind)
            .with_cells(cells)
            .with_value(value)
            .with_digits(digits.clone())
    };
    let lines = items(&entry["lines"], cells)?
        .into_iter()
        .filter(|line| line.len() > 1);
    Ok(match (form.cells, form.others) {
        (Selection::Line, _) if entry.get("lines").is_none() => {
            return Err("it has no lines".into());
        }
        (Selection::Line, _) => lines.map(on).collect(),
        (Selection::Ray, _) => vec![on(clue_cells(form.look.mark, entry, board)?)],
        (_, Selection::Line) => {
            let bulb = cells(&entry["cells"])?;
            if bulb.len() > board.rows.into() {
                return Err(format!("its bulb has {} cells", bulb.len()));
            }
            (lines.map(|line| on(bulb.clone()).with_others(line.into_iter().skip(1)))).collect()
        }
        _ if entry.get("cells").is_none() => vec![on(vec![cell(&entry["cell"])?])],
        _ => vec![on(cells(&entry["cells"])?).with_others(cells(&entry["cloneCells"])?)],
    })
}

fn clue_cells(mark: Mark, entry: &Value, board: &Board) -> Result<Vec<Cell>, String> {
    let clue = cell(&entry["cell"])?;
    let margin = [clue.row, clue.column].map(i32::from);
    let cells = match DIRECTIONS
        .iter()
        .find(|(name, _)| entry["direction"] == *name)
    {
        _ if mark != Mark::Outside(Frame::Arrow) => board.line_from(margin),
        Some(&(_, step)) => board.ray(margin, step),
        None => return Err("its direction is not UL, UR, DL or DR".into()),
    };
    cells.ok_or_else(|| format!("the clue at {clue} does not point from the margin into the grid"))
}

/// A list of numbers, or their text with or without commas. What is no digit is a blank.
fn solution_digits(solution: &Value) -> Vec<u8> {
    let text = match solution {
        Value::Array(digits) => digits.iter().map(values::text).join(","),
        _ => values::text(solution),
    };
    let symbol = |symbol: char| symbol.to_digit(36).unwrap_or(0) as u8;
    match text.contains(',') {
        true => (text
            .split(',')
            .map(|digit| digit.trim().parse().unwrap_or(0)))
        .collect(),
        false => text.chars().map(symbol).collect(),
    }
}

fn fog(document: &Value, board: &Board) -> Option<Fog> {
    let named = |value: &Value| cells_in(&value.to_string());
    let caged = |name: &'static str| {
        let cages = list(&document["cage"])
            .iter()
            .filter(move |cage| cage["value"] == name);
        cages.flat_map(|cage| named(&cage["cells"]))
    };
    let lamps = caged("FOW")
        .chain(named(&document["fogofwar"]))
        .unique()
        .collect_vec();
    let is_near = |cell: &Cell| {
        (lamps.iter()).any(|lamp| {
            lamp.row
                .abs_diff(cell.row)
                .max(lamp.column.abs_diff(cell.column))
                <= 1
        })
    };
    let mut fog = Fog::default();
    fog.lit.extend(board.cells().filter(is_near));
    fog.lit
        .extend(caged("FOGLIGHT").chain(named(&document["foglight"])));
    editor::fog_triggers(&mut fog, document);
    (fog != Fog::default()).then_some(fog)
}

/// Whether a drawing only shows a rule that has a key, or holds metadata or a lamp.
fn is_explained(drawing: &Value) -> bool {
    let marks = [
        "fromConstraint",
        "isNewConstraint",
        "fromRangskSolver",
        "isLLConstraint",
    ];
    marks.iter().any(|mark| is_set(&drawing[mark]))
        || ["FOW", "FOGLIGHT"]
            .iter()
            .any(|name| drawing["value"] == *name)
        || (editor::note(drawing).is_some() && drawing.get("size").is_none())
}
