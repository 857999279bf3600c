//! Rules that put digits in order.

use itertools::{Itertools, iproduct};

use super::definer::neighbours;
use super::{Definer, Form, Look, Selection};
use crate::puzzle::{CellId, CellSet};

pub(super) const GREATER_THAN: Form = Form {
    id: "greater-than",
    aliases: &["greater"],
    name: "greater-than sign",
    summary: "A sign points at the smaller digit: its first cell is greater than its second.",
    cues: &[
        "greater than",
        "inequality",
        "points+smaller",
        "points+lower",
    ],
    look: Look::GREATER_THAN,
    cells: Selection::Pair,
    define: |rule| increase(rule, [[rule.cells[1], rule.cells[0]]]),
    ..Form::BARE
};

pub(super) const THERMOMETER: Form = Form {
    id: "thermometer",
    iss: "Thermo",
    aliases: &["thermo"],
    name: "thermometer",
    summary: "Digits increase along a thermometer from its bulb, the first cell.",
    fpuzzles: Some("thermometer"),
    sudokumaker: Some(300),
    cues: &["thermo+!slow", "bulb+increas+!slow+!same"],
    look: Look::THERMOMETER,
    cells: Selection::Line,
    define: |rule| increase(rule, neighbours(rule.cells)),
    ..Form::BARE
};

pub(super) const MINIMUM: Form = Form {
    id: "minimum",
    aliases: &["min"],
    name: "minimum",
    summary: "A minimum is smaller than each cell beside it that is not a minimum too.",
    fpuzzles: Some("minimum"),
    sudokumaker: Some(103),
    look: Look::MINIMUM,
    cells: Selection::Set,
    define: |rule| increase(rule, borders(rule)),
    ..Form::BARE
};

pub(super) const MAXIMUM: Form = Form {
    id: "maximum",
    aliases: &["max", "fortress"],
    name: "maximum",
    summary: "A maximum is greater than each cell beside it that is not a maximum too.",
    fpuzzles: Some("maximum"),
    sudokumaker: Some(102),
    look: Look::MAXIMUM,
    cells: Selection::Set,
    define: |rule| increase(rule, borders(rule).into_iter().map(|[a, b]| [b, a])),
    ..Form::BARE
};

fn increase(
    rule: &mut Definer<'_>,
    pairs: impl IntoIterator<Item = [CellId; 2]>,
) -> Result<(), String> {
    rule.relate(pairs, "increase", |a, b| a < b);
    Ok(())
}

/// Each of the rule's cells with each neighbour that no rule of its kind lists.
fn borders(rule: &Definer<'_>) -> Vec<[CellId; 2]> {
    let alike = (rule.geometry.rules().iter()).filter(|other| other.kind == rule.rule.kind);
    let listed: CellSet = (alike.flat_map(|other| &other.cells))
        .filter_map(|&cell| rule.geometry.id(cell))
        .collect();
    iproduct!(rule.cells, [(-1, 0), (0, -1), (0, 1), (1, 0)])
        .filter_map(|(&cell, step)| Some([cell, rule.step(cell, step)?]))
        .filter(|&[_, neighbour]| !listed.contains(neighbour))
        .collect_vec()
}

pub(super) const SLOW_THERMOMETER: Form = Form {
    id: "slow-thermometer",
    name: "slow thermometer",
    summary: "From the bulb of a slow thermometer, the digits rise or stay the same.",
    fpuzzles: Some("slowthermometer"),
    sudokumaker: Some(300),
    cues: &["slow", "thermo+stay the same", "thermo+not decrease"],
    aliases: &["slow-thermo"],
    look: Look::SLOW_THERMOMETER,
    define: |rule| {
        rule.relate(neighbours(rule.cells), "not decrease", |a, b| a <= b);
        Ok(())
    },
    ..Form::LINE
};
