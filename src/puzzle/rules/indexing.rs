//! Rules in which a digit is a position.

use super::machine::State;
use super::{Definer, Form, Look};
use crate::puzzle::CellId;

pub(super) const ROW_INDEX: Form = Form {
    id: "row-index",
    name: "row indexer",
    summary: "A row indexer's digit is the row in which its column holds the indexer's own row number.",
    fpuzzles: Some("rowindexer"),
    sudokumaker: Some(600),
    cues: &["index"],
    look: Look::ROW_INDEX,
    define: |rule| index_each(rule, rule.columns()?),
    ..Form::SET
};

pub(super) const COLUMN_INDEX: Form = Form {
    id: "column-index",
    name: "column indexer",
    summary: "A column indexer's digit is the column in which its row holds the indexer's own column number.",
    fpuzzles: Some("columnindexer"),
    sudokumaker: Some(601),
    cues: &["index", "159", "column 1+column 5"],
    look: Look::COLUMN_INDEX,
    define: |rule| index_each(rule, rule.rows()?),
    ..Form::SET
};

pub(super) const BOX_INDEX: Form = Form {
    id: "box-index",
    name: "box indexer",
    summary: "A box indexer's digit is the place at which its box holds the number of the indexer's own place.",
    fpuzzles: Some("boxindexer"),
    cues: &["box index"],
    look: Look::BOX_INDEX,
    define: |rule| index_each(rule, rule.boxes()),
    ..Form::SET
};

pub(super) const NUMBERED_ROOM: Form = Form {
    id: "numbered-room",
    name: "numbered room",
    summary: "The first digit from a numbered-room clue is the position at which the clue's digit stands.",
    sudokumaker: Some(504),
    cues: &["numbered room"],
    iss: "NumberedRoom",
    look: Look::NUMBERED_ROOM,
    define: |rule| {
        index(
            rule,
            rule.cells[0],
            rule.cells,
            rule.rule.value.unwrap_or(0),
        );
        Ok(())
    },
    ..Form::CLUE
};

pub(super) const VALUE_INDEX: Form = Form {
    id: "value-index",
    name: "indexing arrow",
    summary: "The first digit of an indexing arrow occurs again, as many cells beyond the second cell as the second digit says.",
    iss: "ValueIndexing",
    look: Look::VALUE_INDEX,
    define: |rule| {
        if rule.cells.len() < 3 {
            return Err("needs three cells".into());
        }
        let find = |[sought, steps, ..]: State, position, digit| match (position, steps) {
            (0, _) => Some([digit, 0, 0, 0]),
            (1, _) => (digit > 0).then_some([sought, digit, 0, 0]),
            (_, 0) => Some([0; 4]),
            (_, 1) => (digit == sought).then_some([0; 4]),
            _ => Some([sought, steps - 1, 0, 0]),
        };
        let words = "repeat the first digit where the second points";
        rule.machine(words, rule.cells, [0; 4], find, |[_, steps, ..]| steps == 0)
    },
    ..Form::LINE
};

fn index_each(rule: &mut Definer<'_>, lines: Vec<Vec<CellId>>) -> Result<(), String> {
    for &cell in rule.cells {
        let place_in = |line: &'_ Vec<CellId>| line.iter().position(|&other| other == cell);
        let (line, place) = (lines.iter().find_map(|line| Some((line, place_in(line)?))))
            .ok_or_else(|| {
                format!(
                    "has {}, which has nothing to point into",
                    rule.geometry.cell(cell)
                )
            })?;
        index(rule, cell, line, place as u16 + 1);
    }
    Ok(())
}

/// The pointer's digit is the one position of the line that holds `sought`.
fn index(rule: &mut Definer<'_>, pointer: CellId, line: &[CellId], sought: u16) {
    let positions = 1..=line.len();
    let (least, greatest) = rule.extremes();
    if !positions.contains(&least.into()) || !positions.contains(&greatest.into()) {
        let words = format!("be a position from 1 to {}", line.len());
        rule.restrict(&[pointer], &words, |digit| {
            positions.contains(&digit.into())
        });
    }
    for (&cell, position) in line.iter().zip(1..) {
        let words = format!("be {position} and {sought}, or neither");
        rule.relate([[pointer, cell]], &words, |own, digit| {
            (own == position) == (digit == sought)
        });
    }
}
